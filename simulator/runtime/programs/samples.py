"""The programs of the sample images in Kubernetes' own documentation."""

from __future__ import annotations

import math
import re

from simulator.kube.objects import dig
from simulator.kube.quantity import parse_quantity
from simulator.runtime.container_shell import unsimulated_program
from simulator.runtime.network import hostname_of
from simulator.runtime.programs.software import shell_of
from simulator.runtime.state import KILLED, Listener, Route
from simulator.shell.commands.time import seconds_in
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.language.control import Exit
from simulator.shell.language.suspension import Suspended, Wait
from simulator.shell.language.syntax import command_of
from simulator.shell.options import read_options

HEALTHY_SECONDS = 10
UNHEALTHY = "liveness, once it fails"
SIZE = re.compile(r"([0-9]{1,15})([BKMG]?)", re.IGNORECASE)


def agnhost(call: Invocation) -> int:
    shell, mode = shell_of(call), "".join(call.args[:1]) or "pause"
    if mode in ("liveness", UNHEALTHY):
        health = Route("/healthz", body="ok") if mode == "liveness" else Route("/healthz", status=500)
        waiting = shell.listening(Listener("agnhost", {8080: (health,)}))
        if mode == "liveness":
            waiting.wait, waiting.rest = Wait(shell.time + HEALTHY_SECONDS), command_of("agnhost", UNHEALTHY)
        raise waiting
    if mode not in ("netexec", "serve-hostname", "pause"):
        raise NotSimulatedError(unsimulated_program(f"agnhost {mode}"))
    port = read_options(call.args[1:], "port,http-port: udp-port:").count("port", 8080 if mode == "netexec" else 9376)
    name = hostname_of(shell.sandbox.pod)
    routes = (Route("/hostname", body=name), Route("/", body=name if mode == "serve-hostname" else ""))
    raise shell.listening(Listener("agnhost", {} if mode == "pause" else {port: routes}))


def stress(call: Invocation) -> int:
    """It takes its memory at once."""
    shell = shell_of(call)
    options = read_options(call.args, "m,vm: vm-bytes: vm-hang: vm-keep c,cpu: i,io: t,timeout: v,verbose q,quiet")
    if not (size := SIZE.fullmatch(options.get("vm-bytes", "256M"))):
        raise CommandError(f"FAIL: [1] invalid vm byte value: {options.get('vm-bytes')}")
    cpu, io, vm = (options.count(name, 0) for name in "cim")
    call.out(f"stress: info: [1] dispatching hogs: {cpu} cpu, {io} io, {vm} vm, 0 hdd\n")
    limit = dig(shell.container.spec, "resources", "limits", "memory")
    taken = vm * int(size[1]) * 1024 ** "BKMG".index(size[2].upper() or "B")
    if limit and 0 < parse_quantity(str(limit)).value <= taken:
        shell.is_out_of_memory = True
        raise Exit(KILLED, logs_out=False)
    raise Suspended(Wait(shell.time_after(seconds_in(options.get("t", "0")) or math.inf)))


COMMANDS: dict[str, CommandFunction] = {"agnhost": agnhost, "stress": stress}
