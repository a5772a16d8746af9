"""kubectl as a command of the shell."""

from __future__ import annotations

from simulator.kubectl.main import run
from simulator.shell.invocation import Command, Invocation

STARTUP_COST = 300


def kubectl(call: Invocation) -> int:
    call.meter.spend(STARTUP_COST)
    with call.meter.cluster_command():
        status = run(call)
        call.shell.settle()
    return status


COMMANDS: dict[str, Command] = {"kubectl": kubectl}
