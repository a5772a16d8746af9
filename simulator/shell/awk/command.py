"""awk: its options, and the loop over its input."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from simulator.shell.awk.machine import Jump, Machine
from simulator.shell.awk.parser import Parser, Rule
from simulator.shell.awk.values import InputText, is_true, to_text
from simulator.shell.commands.sources import Sources, lines_of
from simulator.shell.escapes import unescape
from simulator.shell.invocation import Command, CommandError, Invocation
from simulator.shell.options import read_options

SETTING = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)


def records(machine: Machine, sources: Sources) -> Iterator[str]:
    for path, text in sources:
        machine.variables |= {"FILENAME": path, "FNR": 0.0}
        separator = machine.setting("RS")
        if separator == "\n":
            yield from lines_of(machine.meter, text, 4)
        elif separator:
            yield from map(to_text, machine.split(text.removesuffix(separator), separator.replace(" ", "[ ]")))
        else:
            yield from map(to_text, machine.split(text.strip("\n"), "\n\n+"))


def apply_rules(machine: Machine, rules: Sequence[Rule], open_ranges: set[int]) -> None:
    try:
        for index, (first, last, action) in enumerate(rules):
            if index in open_ranges or first is None or is_true(machine.run(first)):
                (open_ranges.add if last and not is_true(machine.run(last)) else open_ranges.discard)(index)
                machine.run(action)
    except Jump as jump:
        if jump.word == "exit":
            raise


def awk(call: Invocation) -> int:
    options = read_options(call.args, "F: v: f:", in_front=True)
    words = options.operands
    if "f" not in options and not words:
        raise CommandError("usage: awk [-F value] [-v var=value] 'program text' [file ...]", 2)
    program = Parser(call.read(options.get("f")) if "f" in options else words.pop(0), call.meter).program()
    machine, open_ranges = Machine(call), set[int]()
    machine.arrays["ENVIRON"].update(call.session.login.environment)
    for word in [*(f"FS={text}" for text in options.all("F")), *options.all("v"), *words]:
        if setting := SETTING.fullmatch(word):
            machine.variables[setting[1]] = InputText(unescape(setting[2]))
    sources = Sources(call, [word for word in words if not SETTING.fullmatch(word)], "cannot open {}")
    machine.records = records(machine, sources)
    with suppress(Jump):
        machine.do_block(*program.begin)
        while (program.rules or program.end) and machine.do_getline():
            apply_rules(machine, program.rules, open_ranges)
    with suppress(Jump):
        machine.do_block(*program.end)
    return 2 if sources.status else machine.status


COMMANDS: dict[str, Command] = dict.fromkeys(("awk", "gawk", "mawk"), awk)
