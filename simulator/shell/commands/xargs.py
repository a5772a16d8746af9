"""xargs."""

from __future__ import annotations

import re
from functools import partial

from msgspec.structs import replace

from simulator.messages import Message
from simulator.shell.commands.dispatch import is_command
from simulator.shell.commands.input_files import lines_of
from simulator.shell.escapes import unescape
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import ParsedOptions, read_options
from simulator.shell.sizes import ARGUMENTS_TOO_LARGE, check_size
from simulator.shell.streams import Input

ITEM = re.compile(r"""(?:[^ \t\n'"\\]+|'[^'\n]*'|"[^"\n]*"|\\.)++|(['"])""", re.DOTALL)
QUOTING = re.compile(r"""'([^']*)'|"([^"]*)"|\\(.)""", re.DOTALL)
SOME_FAILED = 123


def unquoted(call: Invocation, text: str) -> str:
    call.meter.spend(2 + len(text) // 4)
    return QUOTING.sub(r"\1\2\3", text)


def items_in(call: Invocation, line: str) -> list[str]:
    items = []
    for found in ITEM.finditer(line):
        call.meter.spend(2)
        if found[1]:
            kind = "single" if found[1] == "'" else "double"
            raise CommandError(
                f"unmatched {kind} quote; by default quotes are special to xargs unless you use the -0 option"
            )
        items.append(unquoted(call, found[0]))
    return items


def batches(call: Invocation, options: ParsedOptions) -> list[list[str]]:
    text, by_line = call.stdin.read(), "I" in options or "i" in options or "L" in options
    if delimiter := "\0" if "0" in options else unescape(call.meter, options.get("d")[:4]):
        call.meter.spend(text.count(delimiter))
        rows = [[item] for item in text.removesuffix(delimiter).split(delimiter) if text]
    elif by_line and "L" not in options:
        rows = [[unquoted(call, line.lstrip())] for line in lines_of(call.meter, text) if line.strip()]
    else:
        rows = [row for line in lines_of(call.meter, text) if (row := items_in(call, line))]
    if not by_line:
        rows = [[item] for row in rows for item in row]
    size = options.count("L", 1) if by_line else options.count("n", len(rows) or 1)
    if not size:
        raise CommandError(f"value 0 for -{'L' if by_line else 'n'} option should be >= 1")
    return [[item for row in rows[start : start + size] for item in row] for start in range(0, len(rows), size)]


def xargs(call: Invocation) -> int:
    spec = "n,max-args: L,max-lines: I: i,replace? d,delimiter: 0,null r,no-run-if-empty t,verbose P,max-procs:"
    options = read_options(call.args, spec, in_front=True)
    command, status = options.operands or ["echo"], 0
    name, aliases = command[0], call.session.login.aliases
    if name in aliases and not is_command(call.shell, name):
        call.complain(f"{name}: No such file or directory")
        call.hint(
            Message("{name} is an alias, which xargs cannot see. Write {command}.", name=name, command=aliases[name])
        )
        return 127
    mark = options.get("I") or options.get("i") or "{}" * ("i" in options)
    inner = replace(call, stdin=Input())
    for batch in batches(call, options) or [[]] * (not mark and "r" not in options):
        line = " ".join(batch)
        check_size(len(line) * sum(word.count(mark) for word in command) if mark else 0, ARGUMENTS_TOO_LARGE)
        words = [call.meter.handle(word.replace(mark, line)) for word in command] if mark else [*command, *batch]
        if "t" in options:
            call.err(" ".join(words) + "\n")
        result = call.shell.in_subshell(partial(inner.call, words), inner.streams)
        if result == 127:
            return result
        status = SOME_FAILED if result else status
    return status


COMMANDS: dict[str, CommandFunction] = {"xargs": xargs}
