"""sort and uniq, in the order of the C locale."""

from __future__ import annotations

import re
from itertools import groupby
from typing import Any, NamedTuple

from simulator.shell.commands.input_files import InputFiles, print_lines
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options

KEY = re.compile(r"([1-9][0-9]{0,8})(?:\.([0-9]{1,9}))?([bfghnrV]*)(?:,([1-9][0-9]{0,8})([bfghnrV]*))?")
FIELD = re.compile(r"[ \t]*+[^ \t]+|[ \t]+")
NUMBER = re.compile(r"[ \t]*(-?(?:[0-9]+\.?[0-9]*|\.[0-9]+))([kKMGTPE]?)")
ORDERINGS = "bfghnrV"


class SortKey(NamedTuple):
    first: int = 1
    last: int | None = None
    offset: int = 0
    flags: str = ""

    def of(self, line: str, separator: str) -> Any:
        fields = line.split(separator) if separator else FIELD.findall(line)
        text = separator.join(fields[self.first - 1 : self.last])
        text = (text.lstrip(" \t") if "b" in self.flags else text)[self.offset :]
        if "n" in self.flags or "g" in self.flags or "h" in self.flags:
            number, unit = found.groups() if (found := NUMBER.match(text)) else ("0", "")
            return " KMGTPE".index(unit.upper() or " ") if "h" in self.flags else 0, float(number)
        if "V" in self.flags:
            return [
                (len(piece.lstrip("0")), piece.lstrip("0")) if index % 2 else (0, piece)
                for index, piece in enumerate(re.split("([0-9]+)", text))
            ]
        return text.upper() if "f" in self.flags else text


def read_key(text: str, general: str) -> SortKey:
    if not (found := KEY.fullmatch(text)):
        raise CommandError(f"invalid field specification '{text}'", 2)
    first, offset, flags, last, more = found.groups()
    return SortKey(
        int(first), int(last) if last else None, max(int(offset or 1) - 1, 0), flags + (more or "") or general
    )


def write_lines(call: Invocation, path: str, lines: list[str]) -> None:
    """To standard output if there is no path."""
    if path:
        call.files.write(path, "".join(f"{line}\n" for line in lines))
    else:
        print_lines(call, lines)


def sort(call: Invocation) -> int:
    options = read_options(
        call.args,
        "b,ignore-leading-blanks f,ignore-case g h,human-numeric-sort n,numeric-sort r,reverse V,version-sort "
        "u,unique s,stable k,key: t,field-separator: o,output:",
    )
    general = "".join(flag for flag in ORDERINGS if flag in options)
    keys = [read_key(text, general) for text in options.all("k")] or [SortKey(flags=general)]
    separator = options.get("t")
    if len(separator) > 1:
        raise CommandError(f"multi-character tab '{separator}'", 2)
    sources = InputFiles(call, options.operands, "cannot read: {}")
    lines = sources.lines(6 * len(keys))
    if sources.status:
        return 2
    call.meter.spend(sum(map(len, lines)) * len(keys) // 15)
    if "u" not in options and "s" not in options:
        lines.sort(reverse="r" in options)  # lines with equal keys are compared whole
    for key in reversed(keys):
        lines.sort(key=lambda line: key.of(line, separator), reverse="r" in key.flags)
    if "u" in options:
        lines = [next(run) for _, run in groupby(lines, lambda line: [key.of(line, separator) for key in keys])]
    write_lines(call, options.get("o"), lines)
    return 0


def uniq(call: Invocation) -> int:
    options = read_options(call.args, "c,count d,repeated u,unique i,ignore-case")
    sources, counted = InputFiles(call, options.operands[:1]), "c" in options
    keeps_single, keeps_repeated = "d" not in options, "u" not in options
    kept = []
    for _, group in groupby(sources.lines(2), str.lower if "i" in options else None):
        first, *others = group
        if keeps_repeated if others else keeps_single:
            kept.append(f"{1 + len(others):7} " * counted + first)
    if not sources.status:
        write_lines(call, "".join(options.operands[1:2]), kept)
    return sources.status


COMMANDS: dict[str, CommandFunction] = {"sort": sort, "uniq": uniq}
