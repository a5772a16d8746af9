"""Skips rounds of an endless loop that nobody watched, and moves its counters on as if they had run."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from simulator.runtime.state import Process
from simulator.shell.language import syntax
from simulator.shell.language.syntax import SyntaxNode
from simulator.shell.options import whole_number
from simulator.shell.session import Login

MOST_PLACES = 100
MOST_KEPT = 500  # turns after a skip


class Sample(NamedTuple):
    time: float
    turns: int
    variables: dict[str, str]


class Skip(NamedTuple):
    process: Process
    is_exact: bool  # its rounds were all alike


def first_part(node: SyntaxNode) -> SyntaxNode | None:
    match node:
        case syntax.InSubshell(first) | syntax.Redirected(first) | syntax.InFunction(first):
            return first
        case syntax.Block((first, *_)) | syntax.Pipeline((first, *_)) | syntax.Chain(((_, first), *_)):
            return first
    return None


def running_loop(node: SyntaxNode, login: Login) -> tuple[SyntaxNode, Login]:
    """The outermost loop that the script is in, and the shell that runs it."""
    while (first := first_part(node)) is not None:
        node, login = first, node.login if isinstance(node, syntax.InSubshell) else login
    return node, login


def with_login(node: SyntaxNode, old: Login, new: Login) -> SyntaxNode:
    match node:
        case syntax.InSubshell(body, login) if login is old:
            return syntax.InSubshell(body, new)
        case syntax.InSubshell(body) | syntax.Redirected(body) | syntax.InFunction(body):
            return replace(node, body=with_login(body, old, new))
        case syntax.Block((first, *later)) | syntax.Pipeline((first, *later)):
            return type(node)((with_login(first, old, new), *later))
        case syntax.Chain(((_, first), *links)):
            return syntax.Chain((("", with_login(first, old, new)), *links))
    return node


class Rhythm:
    """Watches one process while it catches up."""

    def __init__(self, most_turns: int) -> None:
        self.most_turns = most_turns
        self.turns = 0
        self.places: list[tuple[SyntaxNode, list[Sample]]] = []
        self.is_measured = False

    def skip(self, process: Process, until: float) -> Skip | None:
        """Call it before each turn. It skips to where the turns that are kept begin."""
        self.turns += 1
        if self.turns > 2 * self.most_turns + MOST_PLACES and process.wait.until < until:
            return Skip(process._replace(wait=process.wait._replace(until=until)), is_exact=False)
        if self.is_measured:
            return None
        loop, login = running_loop(process.rest, process.login)
        samples = next((samples for place, samples in self.places if place == loop), None)
        if samples is None:
            samples = []
            self.places = [*self.places[-MOST_PLACES:], (loop, samples)]
        samples.append(Sample(process.wait.until, self.turns, login.variables))
        if len(samples) < 4 + self.most_turns // 40:
            return None
        self.is_measured = True
        return self._skipped(process, login, samples, until)

    def _skipped(self, process: Process, login: Login, samples: list[Sample], until: float) -> Skip | None:
        first, last, count = samples[0], samples[-1], len(samples) - 1
        period = round((last.time - first.time) / count, 6)
        behind, turns_a_round = (until - last.time) / period, (last.turns - first.turns) / count
        rounds = int(behind - min(self.most_turns, MOST_KEPT) / turns_a_round)
        if behind * turns_a_round <= self.most_turns or rounds <= 0:
            return None
        is_exact = all(abs(after.time - before.time - period) < 1e-4 for before, after in pairwise(samples))
        moved = login.copy()
        for name in login.variables:
            numbers = [whole_number(sample.variables.get(name, "")) for sample in samples[1:]]
            known = [number for number in numbers if number is not None]
            steps = {after - before for before, after in pairwise(known)} if len(known) == count else {0}
            if len(steps) > 1:
                is_exact = False
            elif step := steps.pop():
                moved.variables[name] = str(known[-1] + step * rounds)
        skipped = process._replace(
            login=moved if process.login is login else process.login,
            rest=with_login(process.rest, login, moved),
            wait=process.wait._replace(until=last.time + period * rounds),
        )
        return Skip(skipped, is_exact)
