"""What an unquoted scalar means, how a kind of file is read, and the errors of reading. It needs no parser."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import Any

from simulator.kube.objects import FieldPath
from simulator.limits import MAX_FILE_VALUES
from simulator.messages import Message, paragraph

Resolver = Callable[[str], Any]
Spans = dict[FieldPath, tuple[int, int]]

TOO_MANY_VALUES = Message("Podium's limit is {most:,} values in a file", most=MAX_FILE_VALUES)
# Aliases may add this many values, and one more for every ten characters of the file.
ALIAS_ALLOWANCE = 100_000
WORDS = {
    spelling: value
    for value, words in ((True, "yes true on"), (False, "no false off"), (None, "null ~"))
    for word in words.split()
    for spelling in (word, word.capitalize(), word.upper())
} | {"": None}
LETTERS = {"y": True, "Y": True, "n": False, "N": False}
INTEGER = re.compile(r"[-+]?(0[xX][0-9a-fA-F]{1,16}|0[oO]?[0-7]{1,22}|0[bB][01]{1,64}|[1-9][0-9]{0,18}|0)")
FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


def at_line(line: int, problem: str) -> Message:
    return Message("Line {line}: {problem}", line=line, problem=problem)


def is_like_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def with_unix_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n") if "\r" in text else text  # one character is found much sooner than two


def with_hint(problem: str, hint: str) -> str:
    """Ends a problem that has no full stop, and adds the hint."""
    return paragraph(Message("{problem}.", problem=problem), hint)


class ReadError(Exception):
    """`message` has no full stop. It is plain text where it is what kubectl or the parser says."""

    def __init__(self, message: str, line: int, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.hint = hint

    @property
    def sentence(self) -> str:
        return at_line(self.line, with_hint(self.message, self.hint))


class ReadLimitError(ReadError):
    """The text passes one of Podium's limits. It may be good YAML."""


class SeparatorError(ReadError):
    """Text follows `---`. kubectl finds this while it splits the file, before any YAML is parsed."""


def kubectl_scalar(text: str) -> Any:
    """An unquoted scalar, as kubectl reads it."""
    if text in WORDS or text in LETTERS:
        return WORDS.get(text, LETTERS.get(text))
    if text[0] not in "0123456789+-.":
        return text
    digits = text.replace("_", "")
    if INTEGER.fullmatch(digits):
        return int(digits, 8 if digits.lstrip("+-")[0] == "0" and digits.lstrip("+-").isdigit() else 0)
    if FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return text


class Dialect:
    """How a kind of file is read. The defaults are kubectl's."""

    def __init__(self, resolve: Resolver = kubectl_scalar, *, strict: bool = False) -> None:
        self.resolve = resolve
        self.strict = strict  # refuses what kubectl silently drops: the first of two equal keys, and text past the end

    def may_repeat(self, key: str) -> bool:
        """Whether a top-level key may be given twice, even when strict."""
        return False

    def exceeded_limit(self, key: str, length: int) -> Message | None:
        """Asked at each item of a top-level list, so that a list that is too long is not read to its end."""
        return None


class FileState:
    """What all the documents of one file share."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.dialect = dialect
        self.most_expanded = ALIAS_ALLOWANCE + len(text) // 10
        self.values = 0
        self.expanded = 0  # values added by aliases
