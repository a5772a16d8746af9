"""The small filters: head, tail, wc, cut, tr and their like."""

from __future__ import annotations

import re
import string
from collections.abc import Sequence
from itertools import cycle, groupby, zip_longest
from operator import add

from simulator.shell.commands.input_files import InputFiles, lines_of, print_lines
from simulator.shell.escapes import character, unescape
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.meter import CHARACTERS_A_UNIT, Meter
from simulator.shell.options import ParsedOptions, read_options, whole_number
from simulator.shell.sizes import byte_count

CLASSES = {
    "lower": string.ascii_lowercase,
    "upper": string.ascii_uppercase,
    "alpha": string.ascii_uppercase + string.ascii_lowercase,
    "digit": string.digits,
    "alnum": string.digits + string.ascii_uppercase + string.ascii_lowercase,
    "punct": string.punctuation,
    "space": "\t\n\v\f\r ",
    "blank": "\t ",
}
SET_ITEM = re.compile(rf"\[:({'|'.join(CLASSES)}):\]|(.)(?:-(.))?", re.DOTALL)
SPAN = re.compile(r"([0-9]{1,9})?(-)?([0-9]{1,9})?")


def read_tail_options(args: Sequence[str], others: str = "") -> ParsedOptions:
    """Also head's. At the start, +5 stands for -n +5."""
    first = [re.sub(r"\A(?=\+[0-9]+\Z)", "-n", word) for word in args[:1]]
    return read_options([*first, *args[1:]], f"n,lines: c,bytes: q,quiet f,follow {others}", bare_number="n")


def head_or_tail(call: Invocation) -> int:
    options = read_tail_options(call.args)
    amount = options.get("c", options.get("n", "10"))
    if (count := whole_number(amount)) is None:
        raise CommandError(f"invalid number of {'bytes' if 'c' in options else 'lines'}: '{amount}'")
    if call.program == "head":
        kept = slice(None if amount == "-0" else count)
    else:
        kept = slice(max(count - 1, 0), None) if amount[0] == "+" else slice(-abs(count), None if count else 0)
    sources = InputFiles(call, options.operands, "cannot open '{}' for reading")
    for position, (path, text) in enumerate(sources):
        if options.operands[1:] and "q" not in options:
            call.out("\n" * bool(position) + f"==> {path} <==\n")
        if "c" in options:
            call.out(text.encode()[kept].decode(errors="replace"))
        else:
            call.meter.spend(text.count("\n") // 3)
            call.out("".join(re.findall(r".*\n|.+", text)[kept]))
    return sources.status


def wc(call: Invocation) -> int:
    options = read_options(call.args, "l,lines w,words m,chars c,bytes")
    chosen = [letter for letter in "lwmc" if letter in options] or ["l", "w", "c"]
    sources, rows, size = InputFiles(call, options.operands), [], 0
    for path, text in sources:
        call.meter.spend(len(text) // 20 * ("w" in chosen))
        counts = {
            "l": text.count("\n"),
            "w": "w" in chosen and len(text.split()),
            "m": len(text),
            "c": byte_count(text),
        }
        rows.append(([counts[letter] for letter in chosen], f" {path}" if options.operands else ""))
        size += counts["c"]
    width = 1 if len(chosen) == len(sources.paths) == 1 else len(str(size)) if options.operands else 7
    if options.operands[1:]:
        rows.append(([sum(row[column] for row, _ in rows) for column in range(len(chosen))], " total"))
    print_lines(call, (" ".join(f"{count:{width}}" for count in row) + name for row, name in rows))
    return sources.status


def cut(call: Invocation) -> int:
    options = read_options(
        call.args, "d,delimiter: f,fields: c,characters,b,bytes: s,only-delimited complement output-delimiter:"
    )
    if "f" not in options and "c" not in options:
        raise CommandError("you must specify a list of bytes, characters, or fields")
    if len(delimiter := options.get("d", "\t")) != 1:
        raise CommandError("the delimiter must be a single character")
    by_field, complement, strict = "f" in options, "complement" in options, "s" in options
    call.meter.spend(len(options.get("f", options.get("c"))))
    spans = [span_of(text) for text in options.get("f", options.get("c")).split(",")]
    joint = options.get("output-delimiter", delimiter) if by_field else ""
    sources = InputFiles(call, options.operands)
    for line in sources.lines():
        if by_field and delimiter not in line:
            print_lines(call, [] if strict else [line])
            continue
        call.meter.spend(2 + (line.count(delimiter) if by_field else len(line)) * (len(spans) + len(joint) // 50) // 8)
        items = line.split(delimiter) if by_field else line
        chosen = {index for span in spans for index in range(len(items))[span]}
        print_lines(call, [joint.join(item for index, item in enumerate(items) if (index in chosen) != complement)])
    return sources.status


def span_of(text: str) -> slice:
    if not (found := SPAN.fullmatch(text)) or not (found[1] or found[3]):
        raise CommandError(f"invalid field value '{text}'")
    if (first := int(found[1] or 1)) == 0:
        raise CommandError("fields are numbered from 1")
    return slice(first - 1, int(found[3]) if found[3] else None if found[2] else first)


def tr(call: Invocation) -> int:
    options = read_options(call.args, "d,delete s,squeeze-repeats c,C,complement", in_front=True)
    sets = [characters_in(call.meter, text) for text in options.operands]
    if len(sets) < 1 + (("d" in options) == ("s" in options)):
        raise CommandError(f"missing operand after '{options.operands[0]}'" if sets else "missing operand")
    if sets[2:]:
        raise CommandError(f"extra operand '{options.operands[2]}'")
    text = call.stdin.read()
    call.meter.spend(len(text) // (8 if "s" in options else 20))
    if "c" in options:
        sets[0] = "".join(sorted(set(text) - set(sets[0])))
    if "d" in options:
        text = text.translate(dict.fromkeys(map(ord, sets[0])))
    elif sets[1:]:
        if not sets[1]:
            raise CommandError("when not truncating set1, string2 must be non-empty")
        text = text.translate(dict(zip(map(ord, sets[0]), sets[1].ljust(len(sets[0]), sets[1][-1]), strict=False)))
    if "s" in options:
        squeezed = set(sets[-1])
        text = "".join(mark if mark in squeezed else "".join(run) for mark, run in groupby(text))
    call.out(text)
    return 0


def characters_in(meter: Meter, text: str) -> str:
    meter.spend(len(text))
    pieces = []
    for name, first, last in SET_ITEM.findall(unescape(meter, text, also=string.punctuation)):
        codes = range(0) if name else range(ord(first), ord(last or first) + 1)
        if not name and not codes:
            raise CommandError(f"range-endpoints of '{first}-{last}' are in reverse collating sequence order")
        meter.spend(len(codes))
        pieces.append(CLASSES[name] if name else "".join(map(character, codes)))
    return "".join(pieces)


def tac(call: Invocation) -> int:
    sources = InputFiles(call, read_options(call.args, "").operands)
    for _, text in sources:
        print_lines(call, reversed(lines_of(call.meter, text)))
    return sources.status


def rev(call: Invocation) -> int:
    sources = InputFiles(call, call.args)
    print_lines(call, (line[::-1] for line in sources.lines(2)))
    return sources.status


def number_lines(call: Invocation) -> int:
    options, number = read_options(call.args, "b:"), 0
    sources, counts_empty = InputFiles(call, options.operands), options.get("b") == "a"
    for line in sources.lines(2):
        number += bool(line or counts_empty)
        call.out(f"{number:6}\t{line}\n" if line or counts_empty else " " * 7 + "\n")
    return sources.status


def paste(call: Invocation) -> int:
    options = read_options(call.args, "s,serial d,delimiters:")
    sources, joints = InputFiles(call, options.operands), unescape(call.meter, options.get("d", "\t")) or [""]
    columns = [lines_of(call.meter, text) for _, text in sources]
    # Each "-" takes the next line of the one input in turn.
    shared = [index for index, path in enumerate(sources.paths) if path == "-"] if not sources.status else []
    piped = columns[shared[0]] if shared else []
    for turn, index in enumerate(shared):
        columns[index] = piped[turn :: len(shared)]
    call.meter.spend(len(columns) * max(map(len, columns), default=0) // 10)
    for row in columns if "s" in options else zip_longest(*columns, fillvalue=""):
        print_lines(call, ["".join([*map(add, row[:-1], cycle(joints)), *row[-1:]])])
    return sources.status


def column(call: Invocation) -> int:
    options = read_options(call.args, "t,table s,separator:")
    sources = InputFiles(call, options.operands)
    rows = [line.split(options.get("s")[:1] or None) for line in sources.lines(3) if line.strip()]
    call.meter.spend(len(rows) * max(map(len, rows), default=0))
    widths = [max(map(len, cells)) for cells in zip_longest(*rows, fillvalue="")]
    call.meter.spend(len(rows) * sum(widths[:-1]) // CHARACTERS_A_UNIT)
    print_lines(call, ("  ".join([*map(str.ljust, row[:-1], widths), row[-1]]).rstrip() for row in rows))
    return sources.status


def pager(call: Invocation) -> int:
    """The terminal scrolls, so a pager just prints."""
    return call.call(["cat", *(word for word in call.args if not word.startswith("-"))])


COMMANDS: dict[str, CommandFunction] = {
    "head": head_or_tail,
    "tail": head_or_tail,
    "wc": wc,
    "cut": cut,
    "tr": tr,
    "tac": tac,
    "rev": rev,
    "nl": number_lines,
    "paste": paste,
    "column": column,
    "less": pager,
    "more": pager,
}
