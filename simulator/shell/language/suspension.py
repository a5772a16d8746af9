"""How a script stops at a command that waits, and goes on later.

The command raises `Suspended`. On the way out, each construct around it adds what it had left to do. The result is a
script again, so it can be shared between forks and run like any other.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from simulator.shell.language import syntax
from simulator.shell.language.syntax import SyntaxNode, plain
from simulator.shell.session import Login

LINE_FILTERS = ("awk", "cat", "cut", "egrep", "grep", "sed", "tee", "tr")


class Wait(NamedTuple):
    until: float = math.inf
    on: Literal["", "files", "jobs", "input", "signal"] = ""  # a change in these ends the wait sooner


class Suspended(Exception):  # noqa: N818
    def __init__(self, wait: Wait, rest: SyntaxNode = syntax.NOTHING) -> None:
        self.wait = wait
        self.rest = rest
        self.replaces_shell = False  # after `exec`, nothing else of its shell is left

    def leave_subshell(self, login: Login) -> None:
        has_more_to_do = bool(login.traps) or not isinstance(self.rest, syntax.InSubshell)
        if has_more_to_do and not self.replaces_shell:
            self.rest = syntax.InSubshell(self.rest, login)
        self.replaces_shell = False


class resumed_as:  # noqa: N801
    """Around the inside of a construct. `wrap` gets what is left of the inside, and gives what is left of the whole."""

    def __init__(self, wrap: Callable[[SyntaxNode], SyntaxNode]) -> None:
        self._wrap = wrap

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Suspended) and not error.replaces_shell:
            error.rest = self._wrap(error.rest)


def followed_by(rest: SyntaxNode, later: Iterable[SyntaxNode]) -> SyntaxNode:
    statements = (rest, *later)
    return syntax.Block(statements) if statements[1:] else rest


def fed(body: SyntaxNode, text: str) -> SyntaxNode:
    return syntax.Redirected(body, (syntax.Redirect(0, "<<", syntax.literal(text)),))


def streaming(readers: Sequence[SyntaxNode]) -> list[SyntaxNode] | None:
    """A pipeline's readers as they must run on each later piece of their input. None if one needs it all at once."""
    again: list[SyntaxNode] = []
    for reader in readers:
        match reader:
            case syntax.While():
                again.append(reader)
            case syntax.Simple(assignments, (name, *words), redirects) if plain(name) in LINE_FILTERS:
                append = [syntax.literal("-a")] * (plain(name) == "tee" and syntax.literal("-a") not in words)
                appending = (
                    syntax.Redirect(item.descriptor, ">>" if item.operator == ">" else item.operator, item.target)
                    for item in redirects
                )
                again.append(syntax.Simple(assignments, (name, *append, *words), tuple(appending)))
            case _:
                return None
    return again
