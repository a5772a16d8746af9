"""Starting a program in a container, as runc does."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.go_format import quoted
from simulator.kube.hashing import stable_hash
from simulator.machine.containers import runtime_id
from simulator.runtime.answers import ContainerKey, RunningExec
from simulator.runtime.container_shell import ContainerShell
from simulator.runtime.processes import Processes
from simulator.runtime.programs.software import software_of
from simulator.runtime.state import MAIN, ContainerRun, Pipe, Process
from simulator.shell.language.suspension import Wait
from simulator.shell.language.syntax import NOTHING, command_of

START_FAILED = (
    "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: "
    "unable to start container process: {}: unknown"
)
START_ERROR = 128
MOST_DRAWS = 2**40  # each process starts elsewhere in the series of $RANDOM


def idle_process(run: ContainerRun) -> Process:
    return Process(MAIN, run.command, run.login, NOTHING, Wait(), is_assumed=True)


def start_fault(processes: Processes, key: ContainerKey, command: Sequence[str]) -> str:
    """Why the program cannot start, if it cannot."""
    run, word = processes.state.containers[key], "".join(command[:1])
    if word and (
        word in (*run.image.entrypoint[:1], *run.image.command[:1])
        or ("/" not in word and " " not in word and run.image.has(word))
    ):
        return ""
    shell = ContainerShell(processes, software_of(run.image), key, idle_process(run), processes.api.clock.now)
    match "missing" if not word or ("/" not in word and " " in word) else shell.standing_of(word):
        case "missing" if "/" in word:
            return f"exec: {quoted(word)}: stat {word}: no such file or directory"
        case "missing":
            return f"exec: {quoted(word)}: executable file not found in $PATH"
        case "denied":
            return f"exec: {quoted(word)}: permission denied"
    return ""


def exec_failure(key: ContainerKey, fault: str) -> str:
    return (
        f'failed to exec in container: failed to start exec "{runtime_id(key, fault)}": OCI runtime exec failed: '
        f"exec failed: unable to start container process: {fault}: unknown"
    )


def launch(
    processes: Processes,
    key: ContainerKey,
    command: Sequence[str],
    pipe: Pipe | None = None,
    *,
    has_input: bool = False,
    time: float | None = None,
) -> RunningExec:
    """It runs when its container next catches up."""
    run = processes.state.containers[key]
    running = RunningExec(key, run.next_pid)
    wait = Wait(processes.api.clock.now if time is None else time)
    draws = stable_hash(key, running.pid, wait.until) % MOST_DRAWS
    process = Process(0, tuple(command), run.login, command_of(*command), wait, 0, running.pid, has_input, draws=draws)
    processes.add(key, process)
    if pipe:
        processes.state.pipes[running] = pipe
    return running
