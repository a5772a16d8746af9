"""kubectl as a command of the shell. Only this module sees the API server: the rest gets a Connection."""

from __future__ import annotations

from simulator.api.handler.routing import Handler
from simulator.api.server import ApiServer
from simulator.kubectl.client import Client, Connection
from simulator.kubectl.main import run
from simulator.machine.kubelet_client import KUBELET_CLIENT
from simulator.shell.invocation import Invocation

STARTUP_COST = 300


def connect(api: ApiServer) -> Connection:
    return Connection(
        Client(Handler(api, KUBELET_CLIENT).handle),
        api.clock,
        api.budget,
        api.notice,
        api.settings.wording,
        api.settings.rules,
    )


def kubectl(call: Invocation) -> int:
    call.meter.spend(STARTUP_COST)
    with call.meter.cluster_command():
        status = run(call, connect(call.api))
        call.shell.settle()
    return status
