"""diff, in its normal and unified formats."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher

from simulator.shell.commands.files import destination_of
from simulator.shell.commands.input_files import InputFiles
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.meter import Meter
from simulator.shell.options import read_options

Opcode = tuple[str, int, int, int, int]


class MeteredMatcher(SequenceMatcher[str]):
    def __init__(self, meter: Meter, old: list[str], new: list[str]) -> None:
        super().__init__(None, old, new, autojunk=False)
        counts = Counter(new)
        self.meter = meter
        self.costs = [1 + counts[line] for line in old]

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None) -> Match:
        self.meter.spend(sum(self.costs[alo:ahi]) // 4)
        return super().find_longest_match(alo, ahi, blo, bhi)


def marked(mark: str, lines: Sequence[str]) -> Iterator[str]:
    return (mark + line + "\n\\ No newline at end of file\n" * (line[-1] != "\n") for line in lines)


def normal(changes: Sequence[Opcode], old: list[str], new: list[str]) -> Iterator[str]:
    def span(start: int, end: int) -> str:
        return f"{start + 1},{end}" if end - start > 1 else str(end)

    for kind, start, end, new_start, new_end in changes:
        if kind != "equal":
            yield (
                span(start, end)
                + {"replace": "c", "delete": "d", "insert": "a"}[kind]
                + f"{span(new_start, new_end)}\n"
            )
            yield from marked("< ", old[start:end])
            yield "---\n" * (kind == "replace")
            yield from marked("> ", new[new_start:new_end])


def unified(changes: Sequence[Opcode], old: list[str], new: list[str]) -> Iterator[str]:
    def span(start: int, end: int) -> str:
        return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"

    yield f"@@ -{span(changes[0][1], changes[-1][2])} +{span(changes[0][3], changes[-1][4])} @@\n"
    for kind, start, end, new_start, new_end in changes:
        yield from marked(" " if kind == "equal" else "-", old[start:end])
        yield from marked("+", [] if kind == "equal" else new[new_start:new_end])


def diff(call: Invocation) -> int:
    options = read_options(call.args, "u,unified? U: q,brief s w,ignore-all-space color?")
    if len(options.operands) != 2:
        reason = f"extra operand '{options.operands[2]}'" if options.operands[2:] else ""
        raise CommandError(reason or f"missing operand after '{[call.name, *options.operands][-1]}'", 2)
    first, second = options.operands
    sources = InputFiles(call, [first, destination_of(first, second, call.files)])
    texts = [text for _, text in sources]
    if sources.status:
        return 2
    call.meter.spend(sum(text.count("\n") for text in texts) * 3)
    old, new = (re.findall(r".*\n|.+", text) for text in texts)
    compared = [["".join(line.split()) for line in lines] if "w" in options else lines for lines in (old, new)]
    if compared[0] == compared[1]:
        call.out(f"Files {first} and {second} are identical\n" * ("s" in options))
        return 0
    matcher = MeteredMatcher(call.meter, *compared)
    if "q" in options:
        call.out(f"Files {first} and {second} differ\n")
    elif "u" in options or "U" in options:
        stamp = call.api.clock.timestamp.replace("T", " ").replace("Z", ".000000000 +0000")
        call.out(f"--- {first}\t{stamp}\n+++ {second}\t{stamp}\n")
        for group in matcher.get_grouped_opcodes(options.count("U", 3, "context length")):
            call.out("".join(unified(group, old, new)))
    else:
        call.out("".join(normal(matcher.get_opcodes(), old, new)))
    return 1


COMMANDS: dict[str, CommandFunction] = {"diff": diff}
