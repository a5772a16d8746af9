"""journalctl."""

from __future__ import annotations

import re
from collections.abc import Collection

from simulator.clock import datetime_at, parse_time
from simulator.machine.machine import SERVICES, journal_of
from simulator.messages import Message
from simulator.shell.commands.input_files import print_lines
from simulator.shell.commands.time import UNIT_SECONDS
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.node.login import current_node
from simulator.shell.options import read_options
from simulator.shell.patterns import Regex

AGO = re.compile(r"-?([0-9]{1,9}) ?([smhd])[a-z]*(?: ago)?")


def journal_lines(call: Invocation, node: str, units: Collection[str], since: float = 0) -> list[str]:
    journal = journal_of(call.api.store, node)
    call.meter.spend(5 * len(journal))
    return [
        f"{datetime_at(line.time):%b %d %H:%M:%S} {node} {line.process}: {line.text}"
        for line in journal
        if line.unit in units and line.time >= since
    ]


def moment_of(call: Invocation, text: str) -> float:
    now, today = call.api.clock.now, call.api.clock.timestamp[:10]
    if found := AGO.fullmatch(text):
        return now - int(found[1]) * UNIT_SECONDS[found[2]]
    if text in ("now", "today", "yesterday"):
        return now if text == "now" else parse_time(f"{today}T00:00Z") - UNIT_SECONDS["d"] * (text == "yesterday")
    try:
        return parse_time(f"{today}T{text}Z" if "-" not in text else f"{text}Z" if ":" in text else f"{text}T00:00Z")
    except (ValueError, OverflowError):
        raise CommandError(f"Failed to parse timestamp: {text}") from None


def journalctl(call: Invocation) -> int:
    spec = (
        "u,unit,t,identifier: n,lines: S,since: g,grep: p,priority: r,reverse f,follow e,pager-end x,catalog b,boot "
        "l,full no-pager"
    )
    options, node = read_options(call.args, spec), current_node(call)
    if options.operands:
        call.err(f"Failed to add match '{options.operands[0]}': Invalid argument\n")
        call.hint(Message("Name a service with -u: journalctl -u {unit}", unit=options.operands[0]))
        return 1
    units = [unit.removesuffix(".service") for unit in options.all("u")] or SERVICES
    lines = journal_lines(call, node, units, moment_of(call, options.get("S")) if "S" in options else 0)
    if options.get("p", "info") not in ("info", "debug", "6", "7"):
        lines = [line for line in lines if ".service: Failed" in line]
        call.hint(
            Message(
                "To the journal, all that the kubelet prints is info. Its errors start with E: add | grep ' E[0-9]'."
            )
        )
    if pattern := options.get("g"):
        lines = list(filter(Regex(call.meter, pattern, "perl", ignore_case=pattern.islower()).search, lines))
    count = options.count("n", 10 if "f" in options else len(lines), "number of lines")
    print_lines(call, lines[max(len(lines) - count, 0) :][:: -1 if "r" in options else 1] or ["-- No entries --"])
    return 0


COMMANDS: dict[str, CommandFunction] = {"journalctl": journalctl}
