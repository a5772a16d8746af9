"""Changes the words of a command line: values, flags and the lists inside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from simulator.exercises.variations.documents import HERE_DOCUMENT, QUOTED_JSON
from simulator.exercises.variations.solution import Solution
from simulator.exercises.variations.values import AMOUNT, other_values, respelled
from simulator.kube.taints import EFFECTS
from simulator.messages import Message
from simulator.scenario import Step

EFFECT = "|".join(EFFECTS)
PLAIN = r"[^\s=,'\"|;&<>]"
SPACED_FLAGS = "image|replicas|value|min-available|max-unavailable|preemption-policy"
# The last `=` of a word, or the space after a flag that takes a value. A taint's effect is a value of its own.
ASSIGNMENT = re.compile(
    rf"(?:--(?P<flag>{SPACED_FLAGS}) +|(?<!{PLAIN})-*(?P<key>{PLAIN}+)=)"
    rf"(?P<value>{PLAIN}+?)(?=:(?:{EFFECT})|[\s,'\"|;&<>]|$)"
)
TAINT_EFFECT = re.compile(rf"(?<=:)(?:{EFFECT})")
WORD = re.compile(r"(?<!\S)[\w.%-]+(?!\S)")
FLAG = re.compile(r" (?:-(?P<short>n) +\S+|--(?P<long>[\w-]+)(?:=\S+|(?= -|$)))")
LIST = re.compile(rf"(?<==)(?:{PLAIN}+={PLAIN}+,)+{PLAIN}+={PLAIN}+")
SELECTOR = re.compile(rf"(?:--selector[= ]| -l )(?P<key>{PLAIN}+)(?P<value>={PLAIN}+)")
IMAGE_ASSIGNMENT = re.compile(r"\bset +image\b")


class Splice(NamedTuple):
    name: str
    span: tuple[int, int]
    text: str

    def applied_to(self, step: Step) -> Step:
        return replace(step, run=f"{step.run[: self.span[0]]}{self.text}{step.run[self.span[1] :]}")

    def described(self, step: Step) -> str:
        return Message("It runs “{command}”.", command=self.applied_to(step).run.partition("\n")[0])


def words_of(step: Step) -> str:
    """The line with its documents blanked out, since those are changed as documents."""
    line = step.run
    for pattern in (HERE_DOCUMENT, QUOTED_JSON):
        line = pattern.sub(lambda found: "\0" * len(found[0]), line)
    return line


def assignments(line: str) -> Iterator[tuple[str, re.Match[str]]]:
    for found in ASSIGNMENT.finditer(line):
        if "\0" not in found["value"]:
            yield "image" if IMAGE_ASSIGNMENT.search(line) else found["flag"] or found["key"], found


def line_mutants(step: Step, solution: Solution) -> Iterator[Splice]:
    line, nodes = words_of(step), solution.node_labels
    for field, found in assignments(line):
        for verb, other in other_values(field, found["value"], nodes):
            yield Splice(f"{verb} {field}", found.span("value"), other)
    for found in TAINT_EFFECT.finditer(line):
        yield from (Splice("change effect", found.span(), effect) for effect in EFFECTS if effect != found[0])
    for found in WORD.finditer(line):
        if found[0] in nodes or AMOUNT.fullmatch(found[0]):
            field = "node" if found[0] in nodes else "number"
            for verb, other in other_values(field, found[0], nodes):
                yield Splice(f"{verb} {field}", found.span(), other)
    for found in FLAG.finditer(line):
        yield Splice(f"drop {found['long'] or 'namespace'}", found.span(), "")
    for found in LIST.finditer(line):
        for item in (items := found[0].split(",")):
            rest = ",".join(other for other in items if other != item)
            yield Splice(f"drop {item.partition('=')[0]}", found.span(), rest)
    for found in SELECTOR.finditer(line):
        yield Splice("weaken selector", found.span("value"), "")


def line_rewritings(step: Step) -> Iterator[Splice]:
    line = words_of(step)
    for field, found in assignments(line):
        is_label = re.search(r"\b(label|taint|annotate)\b", line)
        if not is_label and (same := respelled(field, found["value"])):
            yield Splice(same[0], found.span("value"), same[1])
    for found in LIST.finditer(line):
        yield Splice("other order", found.span(), ",".join(reversed(found[0].split(","))))
