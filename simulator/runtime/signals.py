"""What a signal does to a process."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from simulator.runtime.answers import ContainerKey
from simulator.runtime.programs.software import formatted
from simulator.runtime.state import KILLED, MAIN, TERMINATED, Process
from simulator.shell.language import syntax
from simulator.shell.outcome import Printed

if TYPE_CHECKING:
    from simulator.runtime.processes import Processes


def send(processes: Processes, key: ContainerKey, pid: int, signal: str, time: float) -> None:
    """From inside the container, where its first process cannot be killed."""
    if signal == "TERM":
        terminate(processes, key, pid, time)
    elif signal == "KILL" and pid != MAIN and (process := processes.state.containers[key].processes.get(pid)):
        processes.end(key, process, KILLED, time)


def terminate(processes: Processes, key: ContainerKey, pid: int, time: float) -> None:
    """SIGTERM. The first process of a container gets only the signals that it handles."""
    run = processes.state.containers[key]
    if not run.is_running or not (process := run.processes.get(pid)):
        return
    trap = term_trap(process)
    if trap:
        processes.stop_repeating(key, process, time)
        process = processes.state.containers[key].processes[pid]
        is_prompt = process.wait.on in ("jobs", "signal")
        wait = process.wait._replace(until=time) if is_prompt else process.wait
        processes.put(key, process._replace(wait=wait, pace=None, is_signalled=True))
    elif (process.listener.handles_term if process.listener else process.is_assumed) and is_last_command(process.rest):
        if process.listener:
            processes.deliver(key, process, [Printed("stderr", formatted(process.listener.farewell, time))], time)
        processes.end(key, process, 0, time)
    elif pid != MAIN and trap is None:
        processes.end(key, process, TERMINATED, time)


def term_trap(process: Process) -> str | None:
    login = process.rest.login if isinstance(process.rest, syntax.InSubshell) else process.login
    return dict(login.traps).get("TERM")


def with_trap_first(process: Process) -> Process:
    if not process.is_signalled:
        return process
    trap, rest = syntax.Unparsed(term_trap(process) or ""), process.rest
    if isinstance(rest, syntax.InSubshell):
        return process._replace(rest=replace(rest, body=syntax.Block((trap, rest.body))))
    return process._replace(rest=syntax.Block((trap, rest)))


def is_last_command(rest: syntax.SyntaxNode) -> bool:
    """A shell hands its pid to its last command."""
    while isinstance(rest, syntax.InSubshell | syntax.Redirected | syntax.InFunction):
        rest = rest.body
    return isinstance(rest, syntax.Simple) or rest == syntax.NOTHING
