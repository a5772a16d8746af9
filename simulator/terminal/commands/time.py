"""Commands about the simulated clock."""

from __future__ import annotations

import re
from datetime import UTC, datetime

from simulator.limits import MAX_CLOCK_SECONDS, LimitError
from simulator.terminal.invocation import Command, CommandError, Invocation
from simulator.terminal.options import read_options

INTERVAL = re.compile(r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?|inf|infinity)([smhd]?)")
UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
SHORTHANDS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "D": "%m/%d/%y", "R": "%H:%M", "N": "000000000", "n": "\n", "t": "\t"}
SLEEP_COST = 50


def seconds_in(text: str) -> float:
    if not (found := INTERVAL.fullmatch(text[:100])):
        raise CommandError(f"invalid time interval '{text}'")
    return float(found[1]) * UNITS[found[2]]


def sleep(call: Invocation) -> int:
    if not call.args:
        raise CommandError("missing operand")
    seconds = sum(map(seconds_in, call.args))
    if seconds > MAX_CLOCK_SECONDS:
        raise LimitError(f"Podium's limit is {MAX_CLOCK_SECONDS // UNITS['d']} days of simulated time.")
    call.meter.spend(SLEEP_COST)
    call.host.wait(seconds)
    return 0


def date(call: Invocation) -> int:
    options = read_options(call.args, "u,utc I,iso-8601?")
    now = datetime.fromtimestamp(int(call.api.clock.now), UTC)
    default = ("+%FT%T+00:00" if options.get("I") else "+%F") if "I" in options else "+%a %b %e %T %Z %Y"
    form = (options.operands or [default])[0]
    if not form.startswith("+"):
        raise CommandError(f"invalid date '{form}'")
    call.meter.spend(3 * form.count("%"))

    def field(directive: re.Match[str]) -> str:
        letter = directive[1]
        if letter in "se":
            return str(int(now.timestamp())) if letter == "s" else f"{now.day:2}"
        known = letter in SHORTHANDS or letter in "aAbBdHIjmMpSwyYzZ%"
        return now.strftime(SHORTHANDS.get(letter, directive[0])) if known else directive[0]

    call.out(re.sub("%(.)", field, form[1:]) + "\n")
    return 0


def watch(call: Invocation) -> int:
    options = read_options(call.args, "n,interval: d,differences? t,no-title", in_front=True)
    if not options.operands:
        raise CommandError("Usage: watch [options] command")
    command, login = " ".join(options.operands), call.session.login
    if "t" not in options:
        call.out(f"Every {seconds_in(options.get('n', '2')):.1f}s: {command}\n\n")
    if (status := call.run_script(command, login.child("sh"))) == 0:
        call.hint("Podium's watch runs once, since the cluster rests between commands. sleep lets time pass.")
    return status


def timeout(call: Invocation) -> int:
    """Commands here end by themselves."""
    words = read_options(call.args, "s,signal: k,kill-after: preserve-status", in_front=True).operands
    if not words[1:]:
        raise CommandError("missing operand", 125)
    seconds = seconds_in(words[0])
    if words[1] == "sleep" and sum(map(seconds_in, words[2:])) > seconds:
        call.call(["sleep", words[0]])
        return 124
    return call.call(words[1:])


COMMANDS: dict[str, Command] = {"sleep": sleep, "date": date, "watch": watch, "timeout": timeout, "wait": lambda _: 0}
