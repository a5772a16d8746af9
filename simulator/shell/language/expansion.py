"""Turns words into a command's arguments: braces, ~, parameters, substitutions, splitting and globs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache

from simulator.kube.hashing import stable_hash
from simulator.shell.filesystem import FileSystem
from simulator.shell.invocation import Shell
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.braces import expand_braces
from simulator.shell.language.syntax import Arithmetic, Parameter, ShellError, Substitution, Text, Word
from simulator.shell.language.trimming import TRIMS, replace_in, trim
from simulator.shell.patterns import glob_matcher, quote_glob
from simulator.shell.sizes import ARGUMENTS_TOO_LARGE, WORD_TOO_LARGE, check_size

WILDCARD = re.compile(r"\*|\?|\[[^\[\]]+\]")
DEFAULT_IFS = " \t\n"
CASE_CHANGES: dict[str, Callable[[str], str]] = {
    "^^": str.upper,
    ",,": str.lower,
    "^": lambda text: text[:1].upper() + text[1:],
    ",": lambda text: text[:1].lower() + text[1:],
}
FIELD_COST = 3


class PieceKind(Enum):
    QUOTED = 0
    TYPED = 1  # may be a glob
    EXPANDED = 2  # may be a glob, and is split
    BREAK = 3  # between the items of "$@"


Piece = tuple[str, PieceKind]


class Expander:
    def __init__(self, shell: Shell, substitute: Callable[[Substitution], str]) -> None:
        self.shell = shell
        self.meter = shell.meter
        self.substitute = substitute

    def fields(self, words: Iterable[Word]) -> list[str]:
        fields, size = [], 0
        for word in words:
            for choice in expand_braces(word, self.meter) if self.shell.expands_braces else (word,):
                for pieces in self.split(self.pieces(choice)):
                    text = "".join(text for text, _ in pieces)
                    size += len(text)
                    check_size(size, ARGUMENTS_TOO_LARGE)
                    wild = any(kind is not PieceKind.QUOTED and WILDCARD.search(text) for text, kind in pieces)
                    fields += (wild and find_paths(self.shell.files, pattern_of(pieces, quote_glob))) or [text]
        return fields

    def text(self, word: Word) -> str:
        """As one string, as in an assignment."""
        return "".join(text for text, _ in self.pieces(word))

    def pattern(self, word: Word, quote: Callable[[str], str] = quote_glob) -> str:
        return pattern_of(self.pieces(word), quote)

    def number(self, word: Word) -> int:
        return calculate(self.text(word), self.shell.session.variables, self.meter)

    def split(self, pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
        field: list[Piece] = []
        for text, kind in pieces:
            if kind is PieceKind.EXPANDED:
                separator = separator_of(self.shell.session.variables.get("IFS", DEFAULT_IFS)[:20])
                start = 0
                for gap in separator.finditer(text):
                    self.meter.spend(FIELD_COST)
                    if field or gap.start() > start or gap[0].strip(DEFAULT_IFS):
                        yield [*field, (text[start : gap.start()], kind)]
                    field, start = [], gap.end()
                field += [(text[start:], kind)] if text[start:] else []
            elif kind is not PieceKind.BREAK:
                field.append((text, kind))
            elif field:
                yield field
                field = []
        if field:
            yield field

    def pieces(self, word: Word) -> list[Piece]:
        pieces: list[Piece] = []
        size = 0
        for part in word:
            new: list[Piece]
            match part:
                case Text(text, False) if not pieces and (text == "~" or text.startswith("~/")):
                    new = [
                        (self.shell.session.variables.get("HOME", ""), PieceKind.QUOTED),
                        (text[1:], PieceKind.TYPED),
                    ]
                case Text(text, quoted):
                    new = [(text, PieceKind.QUOTED if quoted else PieceKind.TYPED)]
                case Arithmetic(expression):
                    new = [(str(self.number(expression)), PieceKind.QUOTED)]
                case Substitution():
                    new = [(self.substitute(part), PieceKind.QUOTED if part.quoted else PieceKind.EXPANDED)]
                case Parameter():
                    new = self.parameter(part)
            size += sum(len(self.meter.handle(text)) for text, _ in new)
            self.meter.spend(FIELD_COST)
            check_size(size, WORD_TOO_LARGE)
            pieces += new
        return pieces

    def parameter(self, part: Parameter) -> list[Piece]:
        kind = PieceKind.QUOTED if part.quoted else PieceKind.EXPANDED
        index = part.name if part.name in "@*" else None if part.subscript is None else self.text(part.subscript)
        many = index in ("@", "*")
        values = self.values(part.name, index)
        self.meter.spend(len(values))
        if part.operator.lstrip(":") in ("-", "=", "+", "?"):
            if (chosen := self.alternative(part, values)) is not None:
                return [(text, kind if old is PieceKind.TYPED else old) for text, old in chosen] or [("", kind)]
        elif not values and not many and "nounset" in self.shell.session.login.options:
            raise ShellError(f"{part.name}: unbound variable")
        elif part.operator == "length":
            return [(str(len(values) if many else len("".join(values))), kind)]
        elif part.operator == "keys":
            values = [str(position) for position in range(len(values))]
        elif part.operator == ":" and many:
            values = self.shell.session.login.arguments if part.name == index else values
            values = values[self.span(part.operands, len(values))]
        elif part.operator:
            values = [self.changed(value, part) for value in values]
        if index == "@" or (many and not part.quoted):
            return [piece for value in values for piece in ((" ", PieceKind.BREAK), (value, kind))][1:]
        check_size(sum(map(len, values)), WORD_TOO_LARGE)
        return [(self.shell.session.variables.get("IFS", " ")[:1].join(values), kind)]

    def values(self, name: str, index: str | None) -> Sequence[str]:
        """Empty for what is unset. Else one value, or all the items of "$@" or of an array."""
        session = self.shell.session
        login = session.login
        if name in "@*":
            return login.arguments[1:]
        if name.isdigit():
            return login.arguments[int(name) : int(name) + 1]
        if name in "?#$!":
            numbers = {"?": session.status, "#": len(login.arguments) - 1, "$": session.pid, "!": session.last_job}
            return [str(1000 + len(session.logins) if numbers[name] is None else numbers[name])]
        if name == "RANDOM":
            session.draws += 1
            return [str(stable_hash(name, session.draws) % 32768)]
        if name == "_":
            return [session.last_word]
        items = login.arrays.get(name, (login.variables[name],) if name in login.variables else ())
        if index in ("@", "*"):
            return items
        position = calculate(index, login.variables, self.meter) if index else 0
        return [items[position]] if -len(items) <= position < len(items) else []

    def alternative(self, part: Parameter, values: Sequence[str]) -> list[Piece] | None:
        """${x:-y} and the like. None means that the parameter's own value is used."""
        is_set = any(values) if part.operator[0] == ":" else bool(values)
        action, operand = part.operator[-1], part.operands[0]
        if action == "+":
            return self.pieces(operand) if is_set else []
        if is_set:
            return None
        if action == "?":
            raise ShellError(f"{part.name}: {self.text(operand) or 'parameter null or not set'}")
        pieces = self.pieces(operand)
        if action == "=":
            self.shell.session.variables[part.name] = "".join(text for text, _ in pieces)
        return pieces

    def span(self, operands: Sequence[Word], size: int) -> slice:
        if (start := self.number(operands[0])) < -size:
            return slice(0)
        if not operands[1:]:
            return slice(start, None)
        length = self.number(operands[1])
        return slice(start, length if length < 0 else None if start < 0 <= start + length else start + length)

    def changed(self, value: str, part: Parameter) -> str:
        self.meter.handle(value)
        if part.operator == ":":
            return value[self.span(part.operands, len(value))]
        if part.operator in CASE_CHANGES:
            return CASE_CHANGES[part.operator](value)
        pattern = self.pattern(part.operands[0])
        if part.operator in TRIMS:
            return trim(self.meter, value, part.operator, pattern)
        return replace_in(self.meter, value, part.operator, pattern, "".join(map(self.text, part.operands[1:])))


def pattern_of(pieces: Iterable[Piece], quote: Callable[[str], str]) -> str:
    return "".join(quote(text) if kind is PieceKind.QUOTED else text for text, kind in pieces)


@lru_cache(maxsize=16)
def separator_of(ifs: str) -> re.Pattern[str]:
    """Blanks of $IFS run together. Each of its other characters ends a field."""
    blank, other = (one_of(mark for mark in ifs if (mark in DEFAULT_IFS) == is_blank) for is_blank in (True, False))
    # It starts with a plain set of characters, which Python finds much faster in a long text.
    return re.compile(f"{one_of(ifs)}(?:(?<={blank}){blank}*+{other})?{blank}*")


def one_of(marks: Iterable[str]) -> str:
    return f"[{listed}]" if (listed := re.escape("".join(marks))) else r"[^\s\S]"


def find_paths(files: FileSystem, pattern: str) -> list[str]:
    paths = ["/" if pattern.startswith("/") else ""]
    for segment in filter(None, pattern.split("/")):
        if not WILDCARD.search(segment) and "[" not in segment:
            paths = [f"{path}{segment}/" for path in paths if files.exists(path + segment)]
            continue
        matches = glob_matcher(files.meter, segment)
        paths = [
            f"{path}{name}/"
            for path in paths
            if files.is_dir(path or ".")
            for name in files.list(path or ".")
            if matches(name) and (segment[0] == "." or name[0] != ".")
        ]
    return [path for path in paths if files.is_dir(path)] if pattern.endswith("/") else [path[:-1] for path in paths]
