"""Reads one word of a script: its quotes, escapes and expansions."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod

from simulator.messages import Caveat
from simulator.shell.escapes import unescape
from simulator.shell.language.syntax import (
    NAME,
    Arithmetic,
    IncompleteError,
    Parameter,
    ShellError,
    Substitution,
    SyntaxNode,
    Text,
    Word,
    WordPart,
)
from simulator.shell.meter import Meter

WORD_ENDS = " \t\n;&|<>()"
ORDINARY = re.compile(r"[^ \t\n;&|<>()\\'\"$`}/:\]]+")
ORDINARY_IN_QUOTES = re.compile(r"[^\\'\"$`}/:()\];]+")
SHORT_PARAMETER = re.compile(rf"{NAME.pattern}|[0-9?#@*$!]")
LONG_PARAMETER = re.compile(rf"([#!](?!}}))?({NAME.pattern}|[0-9]{{1,4}}|[?#@*$!])")
OPERATOR = re.compile(r":?[-=+?]|##?|%%?|/[/#%]?|\^\^?|,,?|:")
ANSI_QUOTED = re.compile(r"\$'((?:[^'\\]|\\.)*+)'", re.DOTALL)
BACKTICKED = re.compile(r"`((?:[^`\\]|\\.)*+)`", re.DOTALL)
PART_COST = 4


def unclosed(mark: str) -> IncompleteError:
    return IncompleteError(f"unexpected EOF while looking for matching `{mark}'")


class WordReader(ABC):
    def __init__(self, text: str, meter: Meter) -> None:
        self.text = text
        self.position = 0
        self.meter = meter
        self.wants_more = False  # it could run as it is, but a terminal would ask for another line

    @abstractmethod
    def script_in_parentheses(self) -> SyntaxNode: ...

    @abstractmethod
    def script_of(self, text: str) -> SyntaxNode: ...

    def peek(self, length: int = 1) -> str:
        return self.text[self.position : self.position + length]

    def take(self, expected: str) -> bool:
        if found := self.text.startswith(expected, self.position):
            self.position += len(expected)
        return found

    def scan(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def word(self, ends: str = WORD_ENDS) -> Word:
        parts: list[WordPart] = []
        while (mark := self.peek()) and (mark not in ends or self.peek(2) == "<("):
            self.meter.spend(PART_COST)
            if self.take("\\\n"):
                self.wants_more |= not self.peek()
            elif self.take("\\"):
                self.wants_more |= not self.peek()
                parts.append(Text(self.peek() or "\\", True))
                self.position += len(self.peek())
            elif mark == "'":
                parts.append(self.single_quoted())
            elif self.take('"') or self.take('$"'):
                parts += self.closed_by('"', self.quoted('"')) or [Text("", True)]
            elif found := self.scan(ANSI_QUOTED):
                parts.append(Text(unescape(self.meter, found[1], "'\""), True))
            elif self.take("<("):
                with self.meter:
                    parts.append(Substitution(self.script_in_parentheses(), True, as_file=True))
            else:
                parts.append(self.expansion(quoted=False) or self.ordinary(ORDINARY, quoted=False))
        return joined(parts)

    def quoted(self, ends: str, escaped: str = '$`"\\') -> Word:
        """As within double quotes or a here-document, up to one of `ends` that no parenthesis encloses."""
        parts: list[WordPart] = []
        depth = 0
        while (mark := self.peek()) and (mark not in ends or (depth and ")" in ends)):
            self.meter.spend(PART_COST)
            depth += (mark == "(") - (mark == ")")
            if self.take("\\\n"):
                continue
            if mark == "\\" and (following := self.peek(2)[1:]) and following in escaped:
                parts.append(Text(following, True))
                self.position += 2
            elif ends and self.take('"'):
                parts += self.closed_by('"', self.quoted('"'))
            else:
                parts.append(self.expansion(quoted=True) or self.ordinary(ORDINARY_IN_QUOTES, quoted=True))
        return joined(parts)

    def closed_by(self, mark: str, word: Word) -> Word:
        if not self.take(mark):
            raise unclosed(mark[0]) if len(self.peek(2)) < len(mark) else ShellError(f"`{mark}' expected")
        return word

    def ordinary(self, pattern: re.Pattern[str], *, quoted: bool) -> Text:
        start = self.position
        if not self.scan(pattern):
            self.position += 1
        return Text(self.text[start : self.position], quoted)

    def single_quoted(self) -> Text:
        start, self.position = self.position + 1, self.text.find("'", self.position + 1) + 1
        if not self.position:
            raise unclosed("'")
        return Text(self.text[start : self.position - 1], True)

    def expansion(self, *, quoted: bool) -> WordPart | None:
        if self.peek() not in "$`":
            return None
        with self.meter:
            if self.peek() == "`":
                if not (found := self.scan(BACKTICKED)):
                    raise unclosed("`")
                return Substitution(self.script_of(re.sub(r"\\([`$\\])", r"\1", found[1])), quoted)
            if self.take("$(("):
                return Arithmetic(self.closed_by("))", self.quoted(")")))
            if self.take("$("):
                return Substitution(self.script_in_parentheses(), quoted)
            if self.take("${"):
                return self.braced_parameter(quoted)
        if name := SHORT_PARAMETER.match(self.text, self.position + 1):
            self.position = name.end()
            return Parameter(name[0], quoted)
        return None

    def braced_parameter(self, quoted: bool) -> Parameter:
        start = self.position - 2
        name = self.scan(LONG_PARAMETER)
        index = self.closed_by("]", self.quoted("]")) if self.take("[") else None
        operator = found[0] if (found := self.scan(OPERATOR)) else ""
        if operator == ":" or operator.startswith("/"):
            divider = operator[0]
            operands = (self.word("}" + divider), *([self.word("}")] if self.take(divider) else []))
        else:
            operands = (self.quoted("}") if quoted and operator[-1:] in "-=+?" else self.word("}"),)
        self.closed_by("}", ())
        if not name or (not operator and operands[0]) or (name[1] and operator):
            raise ShellError(f"{self.text[start : self.position]}: bad substitution")
        if name[1] == "!" and index is None:
            raise ShellError(Caveat("Podium does not simulate ${{!name}}."))
        return Parameter(name[2], quoted, {"#": "length", "!": "keys"}.get(name[1], operator), operands, index)


def joined(parts: list[WordPart]) -> Word:
    """With neighbouring texts of the same quoting as one."""
    result: list[WordPart] = []
    run: list[str] = []
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        if not isinstance(part, Text):
            result.append(part)
            continue
        run.append(part.text)
        if not (isinstance(following, Text) and following.quoted == part.quoted):
            result.append(Text("".join(run), part.quoted))
            run = []
    return tuple(result)
