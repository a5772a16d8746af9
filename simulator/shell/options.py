"""Options as GNU tools read them: grouped, attached or apart, and anywhere among the operands."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from simulator.messages import Caveat
from simulator.shell.invocation import CommandError, NotSimulatedError

WHOLE_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,19}\s*")


def whole_number(text: str) -> int | None:
    return int(text) if WHOLE_NUMBER.fullmatch(text) else None


def unsimulated_option(option: str) -> NotSimulatedError:
    return NotSimulatedError(Caveat("Podium does not simulate the option {option}.", option=option))


@dataclass
class ParsedOptions:
    given: dict[str, list[str]] = field(default_factory=dict)
    operands: list[str] = field(default_factory=list)

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def all(self, name: str) -> list[str]:
        return self.given.get(name, [])

    def get(self, name: str, default: str = "") -> str:
        return (self.all(name) or [default])[-1]

    def count(self, name: str, default: int, what: str = "number") -> int:
        """The value of an option that must be a whole number, and not negative."""
        number = whole_number(self.get(name, str(default)))
        if number is None or number < 0:
            raise CommandError(f"invalid {what}: '{self.get(name)}'")
        return number


def read_options(args: Sequence[str], spec: str, *, in_front: bool = False, bare_number: str = "") -> ParsedOptions:
    """`spec` lists options as in "v,invert-match n,lines: color?": the first spelling is the option's name.

    ":" needs a value, and "?" may have one attached. With `in_front`, the first operand ends the options.
    `bare_number` names the option that "-5" stands for.
    """
    known = {
        spelling: (entry.rstrip(":?").split(",")[0], entry[-1])
        for entry in spec.split()
        for spelling in entry.rstrip(":?").split(",")
    }
    options, words = ParsedOptions(), iter(args)
    for word in words:
        if word == "--":
            options.operands += words
        elif word == "-" or not word.startswith("-"):
            options.operands += [word, *words] if in_front else [word]
        else:
            found = (
                [long_option(word, words, known)] if word[1] == "-" else short_options(word, words, known, bare_number)
            )
            for name, value in found:
                options.given.setdefault(name, []).append(value)
    return options


def long_option(word: str, words: Iterator[str], known: Mapping[str, tuple[str, str]]) -> tuple[str, str]:
    spelling, equals, value = word[2:].partition("=")
    if spelling not in known or len(spelling) == 1:
        raise unsimulated_option(f"--{spelling}")
    name, kind = known[spelling]
    return name, next_value(words, f"option '{word}' requires an argument") if kind == ":" and not equals else value


def short_options(
    word: str, words: Iterator[str], known: Mapping[str, tuple[str, str]], bare_number: str
) -> Iterator[tuple[str, str]]:
    for letter in re.finditer("[0-9]+|." if bare_number else ".", word[1:100], re.DOTALL):
        if bare_number and letter[0][0] in "0123456789":
            yield bare_number, letter[0]
            continue
        if letter[0] not in known:
            raise unsimulated_option(f"-{letter[0]}")
        name, kind = known[letter[0]]
        if kind not in ":?":
            yield name, ""
            continue
        value = word[1 + letter.end() :]
        yield (
            name,
            value if value or kind == "?" else next_value(words, f"option requires an argument -- '{letter[0]}'"),
        )
        return


def next_value(words: Iterator[str], complaint: str) -> str:
    if (value := next(words, None)) is None:
        raise CommandError(complaint, 2)
    return value
