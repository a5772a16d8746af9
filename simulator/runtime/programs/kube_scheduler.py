"""How kube-scheduler starts: it reads its flags and its configuration, once. The scheduler then does its work."""

from __future__ import annotations

from simulator.kube.objects import key_of
from simulator.kube.schedulers import DEFAULT_LEASE
from simulator.machine.flags import SCHEDULER_FLAGS, flags_of
from simulator.machine.program_log import StartError, failure_line, log_line
from simulator.runtime.programs.software import shell_of
from simulator.runtime.scheduler_start import (
    election_lines,
    kubeconfig_of,
    start_scheduler,
    unchecked_permissions,
)
from simulator.runtime.state import Listener, Route
from simulator.shell.invocation import CommandFunction, Invocation
from simulator.shell.options import whole_number

SECURE_PORT = 10259


def kube_scheduler(call: Invocation) -> int:
    """In an ordinary pod. The kubelet starts a static one by itself."""
    shell, flags = shell_of(call), flags_of(list(call.args))
    api, state = shell.processes.api, shell.processes.state
    pod, path = key_of(shell.sandbox.pod), flags.get("config", "")
    if unknown := next((name for name in flags if name not in SCHEDULER_FLAGS), None):
        call.err(f"Error: unknown flag: --{unknown}\n")
        return 1
    try:
        process = start_scheduler(api, pod, flags, call.files.read(path) if call.files.is_file(path) else None)
        if (kubeconfig := kubeconfig_of(process, flags)) and not call.files.is_file(kubeconfig):
            raise StartError(f"stat {kubeconfig}: no such file or directory")
    except StartError as error:
        call.err(f"{failure_line(shell.now, error)}\n")
        return 1
    started = f'"Starting Kubernetes Scheduler" version="{api.settings.release}"'
    elected = election_lines(shell.now, process, wins=process.lease != DEFAULT_LEASE)
    call.err("".join(f"{line}\n" for line in (log_line(shell.now, "I", "server.go:175", started), *elected)))
    api.notice(unchecked_permissions(pod))
    port = whole_number(flags["secure-port"]) if "secure-port" in flags else SECURE_PORT
    state.schedulers[shell.key] = None
    ports = {port: (Route("/", body="ok"),)} if port else {}
    raise shell.listening(Listener("kube-scheduler", ports, tls_ports=tuple(ports), scheduler=process))


COMMANDS: dict[str, CommandFunction] = {"kube-scheduler": kube_scheduler}
