"""kubectl as a command of the shell."""

from __future__ import annotations

from simulator.terminal.invocation import Command, Invocation
from simulator.terminal.kubectl.main import run

STARTUP_COST = 300


def kubectl(call: Invocation) -> int:
    call.meter.spend(STARTUP_COST)
    with call.meter.cluster_command():
        status = run(call)
        call.shell.settle()
    return status


COMMANDS: dict[str, Command] = {"kubectl": kubectl}
