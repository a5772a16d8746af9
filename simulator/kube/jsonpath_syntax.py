"""Reads a JSONPath template as kubectl does. `jsonpath` runs it."""

from __future__ import annotations

import re
from typing import NamedTuple, Protocol

UNTIL_TERMINATOR = r"[^ \t\r\n.,\[\]$@{}]"
FIELD = re.compile(rf"(?:\\.|{UNTIL_TERMINATOR})*+", re.DOTALL)
WORD = re.compile(f"{UNTIL_TERMINATOR}+")
NUMBER = re.compile(r"[+-]?[0-9.]*")
QUOTED = re.compile(r"""(["'])((?:(?!\1).|(?<=\\)\1)*+)\1""")
GO_ESCAPE = re.compile(r"""\\(?:[abfnrtv\\"']|[0-3][0-7]{2}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4})""")
GO_STRING = re.compile(rf"(?:[^\\]|{GO_ESCAPE.pattern})*+")
SUBSCRIPT = re.compile(r"\[([^\]\n]*)\]")
FILTER = re.compile(r"""\[\?\(((?:[^)"'\n]|"(?:\\.|[^"\n])*+"|'(?:\\.|[^'\n])*+')*+)\)""")
COMPARISON = re.compile(r"([^!<>=]+)([!<>=]+)(.+)")
SLICE = re.compile(r"(-?[0-9]*)(?::(-?[0-9]*))?(?::(-?[0-9]*))?")
STEP_COST = 4


class Meter(Protocol):
    """Bounds the work of a user's path. `with meter:` goes one level deeper."""

    def spend(self, units: int) -> None: ...

    def __enter__(self) -> None: ...

    def __exit__(self, *_: object) -> None: ...


class JsonPathError(Exception):
    pass


class Literal(NamedTuple):
    value: str | int | float | bool


class Field(NamedTuple):
    name: str


class Keyword(NamedTuple):
    word: str  # "*", "..", or an identifier such as range


class Slice(NamedTuple):
    start: int
    end: int | None
    step: int
    single: bool


class Union(NamedTuple):
    paths: tuple[Path, ...]


class Filter(NamedTuple):
    left: Path
    operator: str  # empty when it only asks whether `left` exists
    right: Path


Step = Literal | Field | Keyword | Slice | Union | Filter
Path = tuple[Step, ...]


def read_template(template: str, meter: Meter) -> list[Path]:
    """One path for each action, and for each text between them."""
    reader, paths = Reader(template, meter), list[Path]()
    while reader.position < len(template):
        start, brace = reader.position, template.find("{", reader.position)
        if brace == start:
            reader.position += 1
            paths.append(reader.action())
        else:
            reader.position = brace if brace > 0 else len(template)
            paths.append((Literal(template[start : reader.position]),))
    return paths


class Reader:
    def __init__(self, text: str, meter: Meter) -> None:
        meter.spend(len(text) // 10)
        self.text = text
        self.meter = meter
        self.position = 0

    def scan(self, pattern: re.Pattern[str], complaint: str = "") -> re.Match[str]:
        if not (found := pattern.match(self.text, self.position)):
            raise JsonPathError(complaint)
        self.position = found.end()
        return found

    def inner(self, text: str) -> Path:
        with self.meter:
            return Reader(text + "}", self.meter).action()

    def action(self) -> Path:
        steps: list[Step] = []
        while (ahead := self.text[self.position : self.position + 3])[:1] != "}":
            self.meter.spend(STEP_COST)
            if ahead[:1] in ("", "\n", "\r"):
                raise JsonPathError("unclosed action")
            if ahead[:2] == ".." and steps and isinstance(steps[-1], Keyword) and steps[-1].word == "..":
                raise JsonPathError("invalid multiple recursive descent")
            steps += self.steps(ahead)
        self.position += 1
        return tuple(steps)

    def steps(self, ahead: str) -> Path:
        mark = ahead[0]
        if ahead == "[?(":
            return (self.filter(),)
        if mark == "[":
            return self.subscript(self.scan(SUBSCRIPT, "unterminated array")[1])
        if ahead[:2] == "..":
            self.position += 2
            return (Keyword(".."), self.field()) if ahead[2:].isalnum() or ahead[2:] == "_" else (Keyword(".."),)
        if mark in ". @$":
            self.position += 1
            return (self.field(),) if mark == "." else ()
        if mark in "\"'":
            return (self.quoted(),)
        if mark in "+-0123456789":
            return (number(self.scan(NUMBER)[0]),)
        if mark.isalnum() or mark == "_":
            word = self.scan(WORD)[0]
            return (Literal(word == "true") if word in ("true", "false") else Keyword(word),)
        shown = f" '{mark}'" if mark.isprintable() else ""
        raise JsonPathError(f"unrecognized character in action: U+{ord(mark):04X}{shown}")

    def field(self) -> Step:
        name = self.scan(FIELD)[0]
        return Keyword("*") if name == "*" else Field(name.replace("\\", ""))

    def quoted(self) -> Step:
        found = self.scan(QUOTED, "unterminated quoted string")
        if not GO_STRING.fullmatch(found[2]):
            raise JsonPathError(f"unquote string {found[0]} error invalid syntax")
        return Literal(GO_ESCAPE.sub(unescaped, found[2]))

    def filter(self) -> Step:
        text = self.scan(FILTER, "unterminated filter")[1]
        self.scan(re.compile(r"\]"), "unclosed array expect ]")
        if found := COMPARISON.fullmatch(text):
            return Filter(self.inner(found[1]), found[2], self.inner(found[3]))
        return Filter(self.inner(text), "", ())

    def subscript(self, text: str) -> Path:
        if "," in text:
            return (Union(tuple(self.inner(f"[{item.strip(' ')}]") for item in text.split(","))),)
        if key := re.fullmatch("'([^']*)'", text):
            return self.inner(f".{key[1]}")
        if not (found := SLICE.fullmatch(":" if text == "*" else text)):
            raise JsonPathError(f"invalid array index {text}")
        for part in found.groups(""):
            if part == "-" or len(part) > 18:
                raise JsonPathError(f"array index {part} is not a number")
        start, end, step = found.groups()
        return (Slice(int(start or 0), int(end) if end else None, int(step or 1), single=end is None),)


def unescaped(escape: re.Match[str]) -> str:
    character = escape[0].encode().decode("unicode_escape")
    return "\ufffd" if "\ud800" <= character <= "\udfff" else character


def number(text: str) -> Literal:
    try:
        return Literal(float(text) if "." in text or len(text) > 18 else int(text))
    except ValueError:
        raise JsonPathError(f"cannot parse number {text}") from None
