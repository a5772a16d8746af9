"""Reads a sed script into a flat list of commands."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from simulator.messages import Caveat
from simulator.shell.escapes import NAMED, unescape
from simulator.shell.invocation import CommandError, NotSimulatedError
from simulator.shell.meter import Meter
from simulator.shell.patterns import BRACKET, Dialect, Regex

SEPARATORS = re.compile(r"(?:[\s;]+|#.*)*+")
BLANKS = re.compile(r"[ \t]*")
LINE_ADDRESS = re.compile(r"(\+)?([0-9]{1,9})(?:~([0-9]{1,9}))?|\$")
TEXT = re.compile(r"[ \t]*(?:\\\n?)?((?:\\.|[^\\\n])*+)", re.DOTALL)
REPLACEMENT_PART = re.compile(r"\\(.)|(&)|([^\\&]+)", re.DOTALL)
LABEL = re.compile(r"[ \t]*([^\s;}]*)")
PLAIN_COMMANDS = "dDgGhHnNpPqQx={}"
LAST_LINE = -1


class LineAddress(NamedTuple):
    number: int
    step: int = 0
    relative: bool = False


class CaseChange(NamedTuple):
    letter: str  # U and L last until E; u and l change one character


Address = LineAddress | Regex


@dataclass
class Instruction:
    first: Address | None
    last: Address | None
    negated: bool
    letter: str
    text: str = ""  # to add, or a label, or the flags of s
    regex: Regex | None = None
    replacement: tuple[str | int | CaseChange, ...] = ()
    table: dict[int, str] | None = None
    jump: int = 0  # for a branch, and past a block
    range_start: int = 0  # the line on which its range began, while it lasts


class ScriptReader:
    def __init__(self, script: str, meter: Meter, dialect: Dialect) -> None:
        self.script = script
        self.meter = meter
        self.dialect = dialect
        self.position = 0
        self.last_regex: Regex | None = None

    def error(self, reason: str) -> CommandError:
        return CommandError(f"-e expression #1, char {self.position}: {reason}")

    def scan(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.script, self.position)
        self.position = found.end() if found else self.position
        return found[found.lastindex or 0] if found else ""

    def take(self, marks: str) -> str:
        self.scan(BLANKS)
        mark = self.script[self.position : self.position + 1]
        self.position += len(mark) * (mark in marks)
        return mark * (mark in marks)

    def next_character(self) -> str:
        mark = self.script[self.position : self.position + 1]
        self.position += len(mark)
        return mark

    def read(self) -> list[Instruction]:
        program: list[Instruction] = []
        open_blocks: list[Instruction] = []
        while self.scan(SEPARATORS) or self.position < len(self.script):
            if self.position == len(self.script):
                break
            self.meter.spend(15)
            program.append(instruction := self.instruction())
            if instruction.letter == "{":
                open_blocks.append(instruction)
            elif instruction.letter == "}":
                if not open_blocks:
                    raise self.error("unexpected `}'")
                open_blocks.pop().jump = len(program)
        if open_blocks:
            raise CommandError("-e expression #1, char 0: unmatched `{'")
        labels = {item.text: index for index, item in enumerate(program) if item.letter == ":"} | {"": len(program)}
        for branch in (item for item in program if item.letter in "bt"):
            if branch.text not in labels:
                raise CommandError(f"can't find label for jump to `{branch.text}'")
            branch.jump = labels[branch.text]
        return program

    def instruction(self) -> Instruction:
        first, last = self.address(), None
        if first and self.take(",") and not (last := self.address()):
            raise self.error("unexpected `,'")
        negated = bool(self.take("!"))
        self.scan(BLANKS)
        instruction = Instruction(first, last, negated, self.next_character())
        self.operands(instruction)
        self.scan(BLANKS)
        if instruction.letter != "{" and self.script[self.position : self.position + 1] not in ("", *";\n}#"):
            self.position += 1
            raise self.error("unknown option to `s'" if instruction.letter == "s" else "extra characters after command")
        return instruction

    def address(self) -> Address | None:
        if mark := self.take("/\\"):
            source = self.until(
                mark if mark == "/" else self.next_character(), "unterminated address regex", regex=True
            )
            return self.regex(source, bool(self.take("I")))
        if not (found := LINE_ADDRESS.match(self.script, self.position)):
            return None
        self.position = found.end()
        return LineAddress(int(found[2] or LAST_LINE), int(found[3] or 0), bool(found[1]))

    def regex(self, source: str, ignore_case: bool) -> Regex:
        if source:
            self.last_regex = Regex(self.meter, source, self.dialect, ignore_case=ignore_case)
        if self.last_regex is None:
            raise self.error("no previous regular expression")
        return self.last_regex

    def until(self, delimiter: str, complaint: str, *, regex: bool = False) -> str:
        mark, brackets = re.escape(delimiter), f"{BRACKET}|" * regex
        self.meter.spend(100 + (len(self.script) - self.position) * self.script.count("[", self.position) * regex // 50)
        found = re.compile(rf"((?:{brackets}\\.|(?!{mark})[^\\\n])*+){mark}", re.DOTALL).match(
            self.script, self.position
        )
        if not found or not delimiter:
            self.position = len(self.script)
            raise self.error(complaint)
        self.position = found.end()
        literal = delimiter if regex and delimiter not in ".*^$" else f"\\{delimiter}"
        return re.sub(r"\\(.)", lambda escape: literal if escape[1] == delimiter else escape[0], found[1])

    def operands(self, instruction: Instruction) -> None:
        letter = instruction.letter
        if letter in ("", "\n", ";"):
            raise self.error("missing command")
        if letter == "s":
            self.substitution(instruction)
        elif letter == "y":
            delimiter = self.next_character()
            texts = [self.until(delimiter, "unterminated `y' command") for _ in range(2)]
            old, new = (unescape(self.meter, text, delimiter) for text in texts)
            if len(old) != len(new):
                raise self.error("strings for `y' command are different lengths")
            instruction.table = dict(zip(map(ord, old), new, strict=True))
        elif letter in "aic":
            if not (text := self.scan(TEXT)):
                raise self.error("expected \\ after `a', `c' or `i'")
            instruction.text = re.sub(
                r"(?s)\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), text
            )
        elif letter in ":btr":
            instruction.text = self.scan(LABEL)
        elif letter in "elwzFRTWv":
            raise NotSimulatedError(Caveat("Podium does not simulate sed's command {letter}.", letter=letter))
        elif letter not in PLAIN_COMMANDS:
            raise self.error(f"unknown command: `{letter}'")

    def substitution(self, instruction: Instruction) -> None:
        delimiter, complaint = self.next_character(), "unterminated `s' command"
        source, replacement = self.until(delimiter, complaint, regex=True), self.until(delimiter, complaint)
        instruction.text = self.scan(re.compile("[gpiI0-9]{0,9}"))
        instruction.regex = regex = self.regex(source, "i" in instruction.text.lower())
        parts: list[str | int | CaseChange] = []
        self.meter.spend(len(replacement))
        for escaped, whole, text in REPLACEMENT_PART.findall(replacement):
            if escaped in tuple("ULulE"):
                parts.append(CaseChange(escaped))
                continue
            if escaped in tuple("123456789") and int(escaped) > regex.groups:
                raise self.error(f"invalid reference \\{escaped} on `s' command's RHS")
            is_group = whole or escaped in tuple("0123456789")
            parts.append(int(escaped or 0) if is_group else text or (NAMED[escaped] if escaped in "ntr" else escaped))
        instruction.replacement = tuple(parts)
