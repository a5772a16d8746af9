"""awk: its options, and the loop over its input."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from simulator.shell.awk.evaluator import Evaluator, Jump
from simulator.shell.awk.parser import AwkParser, PatternAction
from simulator.shell.awk.values import InputText, is_true, to_text
from simulator.shell.commands.input_files import InputFiles, lines_of
from simulator.shell.escapes import unescape
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options

SETTING = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)


def records(evaluator: Evaluator, sources: InputFiles) -> Iterator[str]:
    for path, text in sources:
        evaluator.variables |= {"FILENAME": path, "FNR": 0.0}
        separator = evaluator.setting("RS")
        if separator == "\n":
            yield from lines_of(evaluator.meter, text, 4)
        elif separator:
            yield from map(to_text, evaluator.split(text.removesuffix(separator), separator.replace(" ", "[ ]")))
        else:
            yield from map(to_text, evaluator.split(text.strip("\n"), "\n\n+"))


def apply_rules(evaluator: Evaluator, rules: Sequence[PatternAction], open_ranges: set[int]) -> None:
    try:
        for index, (first, last, action) in enumerate(rules):
            if index in open_ranges or first is None or is_true(evaluator.run(first)):
                (open_ranges.add if last and not is_true(evaluator.run(last)) else open_ranges.discard)(index)
                evaluator.run(action)
    except Jump as jump:
        if jump.word == "exit":
            raise


def awk(call: Invocation) -> int:
    options = read_options(call.args, "F: v: f:", in_front=True)
    words = options.operands
    if "f" not in options and not words:
        raise CommandError("usage: awk [-F value] [-v var=value] 'program text' [file ...]", 2)
    program = AwkParser(call.read(options.get("f")) if "f" in options else words.pop(0), call.meter).program()
    evaluator, open_ranges = Evaluator(call), set[int]()
    evaluator.arrays["ENVIRON"].update(call.session.login.environment)
    for word in [*(f"FS={text}" for text in options.all("F")), *options.all("v"), *words]:
        if setting := SETTING.fullmatch(word):
            evaluator.variables[setting[1]] = InputText(unescape(call.meter, setting[2]))
    sources = InputFiles(call, [word for word in words if not SETTING.fullmatch(word)], "cannot open {}")
    evaluator.records = records(evaluator, sources)
    with suppress(Jump):
        evaluator.do_block(*program.begin)
        while (program.rules or program.end) and evaluator.do_getline():
            apply_rules(evaluator, program.rules, open_ranges)
    with suppress(Jump):
        evaluator.do_block(*program.end)
    return 2 if sources.status else evaluator.status


COMMANDS: dict[str, CommandFunction] = dict.fromkeys(("awk", "gawk", "mawk"), awk)
