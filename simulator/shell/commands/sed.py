"""sed."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable

from simulator.shell.commands.input_files import InputFiles, lines_of
from simulator.shell.commands.sed_script import LAST_LINE, Address, CaseChange, Instruction, LineAddress, ScriptReader
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options
from simulator.shell.patterns import Match, Regex
from simulator.shell.sizes import LINE_TOO_LARGE, check_size
from simulator.shell.streams import Output

CASES: dict[str, Callable[[str], str]] = {"U": str.upper, "L": str.lower, "E": str}


class StreamEditor:
    def __init__(self, call: Invocation, program: list[Instruction], text: str, quiet: bool) -> None:
        self.call = call
        self.program = program
        self.quiet = quiet
        self.lines = deque(lines_of(call.meter, text, 3))
        self.ends_in_newline = text.endswith("\n")
        self.output = Output()
        self.lacks_newline = False
        self.number = 0
        self.space = self.hold = ""
        self.appended: list[str] = []
        self.substituted = False
        for instruction in program:
            # 0,/x/ is a range that is open before the first line.
            instruction.range_start = -(instruction.first == LineAddress(0))

    def run(self) -> str:
        while self.lines:
            self.space, self.substituted = self.next_line(), False
            if self.cycle() and not self.quiet:
                self.print(self.space)
            self.flush()
        return self.output.text.removesuffix("\n" * self.lacks_newline)

    def next_line(self) -> str:
        self.number += 1
        return self.lines.popleft()

    def print(self, line: str) -> None:
        self.output.write(self.call.meter.handle(f"{line}\n"))
        self.lacks_newline = line is self.space and not self.lines and not self.ends_in_newline

    def flush(self) -> None:
        for text in self.appended:
            self.print(text)
        self.appended = []

    def at(self, address: Address | None) -> bool:
        if address is None or isinstance(address, Regex):
            return address is None or address.search(self.space) is not None
        if address.step:
            return self.number >= address.number and (self.number - address.number) % address.step == 0
        return not self.lines if address.number == LAST_LINE else self.number == address.number

    def selects(self, instruction: Instruction) -> bool:
        last, opens = instruction.last, not instruction.range_start
        if last is None or (opens and not self.at(instruction.first)):
            return last is None and self.at(instruction.first)
        start = instruction.range_start or self.number
        if isinstance(last, LineAddress) and last.number != LAST_LINE:
            closes = self.number >= last.number + start * last.relative
        else:
            closes = (not opens or isinstance(last, LineAddress)) and self.at(last)
        instruction.range_start = 0 if closes else start
        return True

    def cycle(self) -> bool:
        """Run the script on one line. Returns whether that line is still to be printed."""
        position = 0
        while position < len(self.program):
            instruction, position = self.program[position], position + 1
            self.call.meter.spend(2 + len(self.space) // 500)
            check_size(len(self.space) + len(self.hold), LINE_TOO_LARGE)
            letter = instruction.letter
            if self.selects(instruction) == instruction.negated:
                position = instruction.jump if letter == "{" else position
            elif letter == "b" or (letter == "t" and self.substituted):
                position, self.substituted = instruction.jump, self.substituted and letter == "b"
            elif letter == "D" and "\n" in self.space:
                position, self.space = 0, self.space.partition("\n")[2]
            elif letter in "dDc":
                if letter == "c" and not instruction.range_start:
                    self.print(instruction.text)
                return False
            elif letter in "qQ" or (letter in "nN" and not self.lines):
                self.ends_in_newline |= bool(self.lines)
                self.lines.clear()
                return letter != "Q"
            else:
                self.perform(instruction)
        return True

    def perform(self, instruction: Instruction) -> None:
        match instruction.letter:
            case "s":
                self.substitute(instruction)
            case "y":
                self.call.meter.spend(len(self.space) // 20)
                self.space = self.space.translate(instruction.table or {})
            case "a":
                self.appended.append(instruction.text)
            case "r" if self.call.files.is_file(instruction.text):
                self.appended += lines_of(self.call.meter, self.call.files.read(instruction.text))
            case "i" | "p" | "P" | "=" as letter:
                texts = {"i": instruction.text, "p": self.space, "P": self.space.partition("\n")[0]}
                self.print(texts.get(letter, str(self.number)))
            case "n":
                if not self.quiet:
                    self.print(self.space)
                self.flush()
                self.space = self.next_line()
            case "N":
                self.space += "\n" + self.next_line()
            case "g" | "G" as letter:
                self.space = f"{self.space}\n" * (letter == "G") + self.hold
            case "h" | "H" as letter:
                self.hold = f"{self.hold}\n" * (letter == "H") + self.space
            case "x":
                self.space, self.hold = self.hold, self.space

    def substitute(self, instruction: Instruction) -> None:
        def replacement(match: Match) -> str:
            self.call.meter.spend(2 * len(instruction.replacement))
            pieces, lasting, once = Output(LINE_TOO_LARGE), "E", "E"
            for part in instruction.replacement:
                if isinstance(part, CaseChange):
                    lasting, once = (lasting, part.letter.upper()) if part.letter.islower() else (part.letter, once)
                elif text := CASES[lasting](
                    self.call.meter.handle(part if isinstance(part, str) else match[part] or "")
                ):
                    pieces.write(CASES[once](text[0]) + text[1:])
                    once = "E"
            return pieces.text

        assert instruction.regex
        flags = instruction.text
        first = int(re.sub("[^0-9]", "", flags) or 1)
        self.space, count = instruction.regex.substitute(self.space, replacement, first, every="g" in flags)
        self.substituted |= count > 0
        if count and "p" in flags:
            self.print(self.space)


def one_stream(texts: list[str]) -> str:
    """A file's end is also the end of its last line."""
    return "\n".join([*(text.removesuffix("\n") for text in texts[:-1]), *texts[-1:]])


def sed(call: Invocation) -> int:
    options = read_options(call.args, "n,quiet,silent E,r,regexp-extended e,expression: f,file: i,in-place?")
    paths, scripts = options.operands, options.all("e") + [call.read(path) for path in options.all("f")]
    if not scripts and not paths:
        raise CommandError("Usage: sed [OPTION]... {script-only-if-no-other-script} [input-file]...")
    reader = ScriptReader("\n".join(scripts or [paths.pop(0)]), call.meter, "extended" if "E" in options else "basic")
    program, sources = reader.read(), InputFiles(call, paths, "can't read {}")
    if "i" not in options:
        call.out(StreamEditor(call, program, one_stream([text for _, text in sources if text]), "n" in options).run())
    elif not paths:
        raise CommandError("no input files")
    else:
        for path, text in sources:
            if backup := options.get("i"):
                call.files.write(path + backup, text)
            call.files.write(path, StreamEditor(call, program, text, "n" in options).run())
    return 2 * sources.status


COMMANDS: dict[str, CommandFunction] = {"sed": sed}
