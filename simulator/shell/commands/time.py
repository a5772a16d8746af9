"""Commands about the simulated clock."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulator.clock import Clock, Due, datetime_at
from simulator.limits import MAX_CLOCK_SECONDS, TOO_MUCH_TIME, LimitError
from simulator.messages import Caveat, Message
from simulator.shell.host import ContainerRuntime, Host
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.options import read_options

INTERVAL = re.compile(r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?|inf|infinity)([smhd]?)")
UNIT_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
SHORTHANDS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "D": "%m/%d/%y", "R": "%H:%M", "N": "000000000", "n": "\n", "t": "\t"}
SLEEP_COST = 50
TIMED_OUT = 124


def seconds_in(text: str) -> float:
    if not (found := INTERVAL.fullmatch(text[:100])):
        raise CommandError(f"invalid time interval '{text}'")
    return float(found[1]) * UNIT_SECONDS[found[2]]


def sleep(call: Invocation) -> int:
    if not call.args:
        raise CommandError("missing operand")
    seconds = sum(map(seconds_in, call.args))
    if seconds > MAX_CLOCK_SECONDS and not isinstance(call.host, Deadline):
        raise LimitError(TOO_MUCH_TIME)
    call.meter.spend(SLEEP_COST)
    call.host.wait(seconds)
    return 0


def date(call: Invocation) -> int:
    options = read_options(call.args, "u,utc I,iso-8601?")
    now = datetime_at(int(call.shell.now))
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
        call.hint(Caveat("Podium's watch runs once, since the cluster rests between commands. sleep lets time pass."))
    return status


def time(call: Invocation) -> int:
    """Only waiting takes time here."""
    start = call.api.clock.now
    status = call.shell.run_text(shlex.join(call.args), call.streams)
    minutes, seconds = divmod(call.api.clock.now - start, 60)
    call.err(f"\nreal\t{minutes:.0f}m{seconds:.3f}s\nuser\t0m0.000s\nsys\t0m0.000s\n")
    return status


class TimedOutError(Exception):
    pass


@dataclass
class Deadline:
    """A host on which waiting past `end` stops the command."""

    host: Host
    clock: Clock
    end: float

    @property
    def runtime(self) -> ContainerRuntime:
        return self.host.runtime

    def settle(self) -> None:
        self.host.settle()

    def due(self) -> Sequence[Due]:
        """With something after the end, so that a command with nothing to wait for waits for that."""
        return [*self.host.due(), Due(self.end + 1, Message("The command times out."))]

    def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> bool:
        left = self.end - self.clock.now
        holds = self.host.wait(min(seconds, left), until)
        if not holds and seconds > left:
            raise TimedOutError(self)
        return holds


def read_timeout(call: Invocation) -> tuple[float, list[str]]:
    """The seconds, of which 0 means no limit, and the command."""
    words = read_options(call.args, "s,signal: k,kill-after: preserve-status", in_front=True).operands
    if not words[1:]:
        raise CommandError("missing operand", 125)
    return seconds_in(words[0]), words[1:]


def timeout(call: Invocation) -> int:
    seconds, command = read_timeout(call)
    if not seconds:
        return call.call(command)
    deadline = call.shell.host = Deadline(call.host, call.api.clock, call.api.clock.now + seconds)
    try:
        return call.call(command)
    except TimedOutError as error:
        if error.args[0] is not deadline:
            raise
        return TIMED_OUT
    finally:
        call.shell.host = deadline.host


COMMANDS: dict[str, CommandFunction] = {
    "sleep": sleep,
    "date": date,
    "watch": watch,
    "time": time,
    "timeout": timeout,
    "wait": lambda _: 0,
}
