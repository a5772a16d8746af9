"""What a kubelet serves to people: logs, exec and attach, and the files that containers keep on its node."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from simulator.api.errors import ApiError
from simulator.api.protocol import LogText, Options, ProcessId, StreamState
from simulator.clock import format_time
from simulator.messages import Caveat
from simulator.runtime.answers import ContainerKey, RunningExec
from simulator.runtime.execs import exec_failure, launch, start_fault
from simulator.runtime.logs import Log, LogLines, read_log
from simulator.runtime.network import hostname_of
from simulator.runtime.processes import MOST_TURNS, Processes
from simulator.runtime.programs.jobs import PROMPT
from simulator.runtime.sandboxes import Sandboxes
from simulator.runtime.signals import terminate
from simulator.runtime.state import KILLED, MAIN, DiskKey, Endless, Pipe, Process
from simulator.runtime.steadiness import endless_part
from simulator.shell.following import INTERRUPTED, PATIENCE_SECONDS
from simulator.shell.language import syntax
from simulator.shell.language.suspension import Wait
from simulator.shell.outcome import Printed

LONGEST_GLANCE = 100
AT_PROMPT = syntax.command_of(PROMPT)


class Streaming:
    def __init__(self, processes: Processes) -> None:
        self.processes = processes
        self.api, self.state = processes.api, processes.state

    def log(self, uid: str, container: str, options: Options) -> LogText | None:
        key = ContainerKey(uid, container)
        run = Sandboxes(self.processes).container(key)
        if not run or run.is_adopted:
            return None
        lines, caveat = LogLines(())
        if options.tail_lines != 0:
            lines, caveat = self._glance(key, options) or self._read(self.processes, key, options, MOST_TURNS)
        run = self.state.containers[key]
        text = "".join(f"{stamp(time)} {line}" if options.timestamps else line for time, line in lines)
        main = run.processes.get(MAIN)
        if main and main.is_assumed and run.assumptions:
            caveat = Caveat("{assumption} Its real log would have more.", assumption=run.assumptions[-1])
        may_end = run.is_running and any(
            not item.pace and wakes_soon(self.processes, item) for item in run.processes.values()
        )
        return LogText(text, caveat, may_end)

    def _read(self, processes: Processes, key: ContainerKey, options: Options, most_turns: int) -> LogLines:
        if not options.previous:
            processes.catch_up(key, self.api.clock.now, with_log=True, most=most_turns)
        log = processes.state.previous.get(key, Log()) if options.previous else processes.state.containers[key].log
        is_open = self.state.containers[key].is_running and not options.previous
        since = -math.inf if options.since is None else options.since
        found = read_log(log, since, options.tail_lines, is_open=is_open)
        self.api.budget.spend(len(log.entries) + len(found.lines) * (1 + 3 * options.timestamps))
        return found

    def _glance(self, key: ContainerKey, options: Options) -> LogLines | None:
        """A short tail needs only the last rounds. They run on a copy, so that the others can still be worked out."""
        is_behind = any(isinstance(process.pace, Endless) for process in self.state.containers[key].processes.values())
        tail = options.tail_lines
        if not is_behind or tail is None or tail > LONGEST_GLANCE or self.processes.written_unwatched(key):
            return None
        self.api.budget.spend(len(self.state.containers) // 5)
        found = self._read(Processes(self.api, self.state.fork()), key, options, tail + 2)
        return None if found.caveat else found

    def exec(self, uid: str, container: str, options: Options) -> ProcessStream | None:
        """None unless the container runs."""
        key, processes = ContainerKey(uid, container), self.processes
        run = Sandboxes(processes).container(key)
        if not run or not run.is_running:
            return None
        processes.catch_up(key, self.api.clock.now)
        if fault := start_fault(processes, key, options.command):
            cause = f"error executing command in container: {exec_failure(key, fault)}"
            raise ApiError("InternalError", f"Internal error occurred: Internal error occurred: {cause}")
        running = launch(processes, key, options.command, Pipe(), has_input=options.stdin)
        processes.run_due()
        return ProcessStream(processes, running)

    def attach(self, uid: str, container: str) -> ProcessStream | None:
        key = ContainerKey(uid, container)
        run = Sandboxes(self.processes).container(key)
        if not run or not run.is_running:
            return None
        self.processes.catch_up(key, self.api.clock.now, with_log=True)
        self.state.pipes[RunningExec(key, MAIN)] = Pipe()
        for process in self.state.containers[key].processes.values():
            self.processes.put(key, process._replace(pace=None))
        return ProcessStream(self.processes, RunningExec(key, MAIN))

    def stop(self, uid: str, container: str) -> bool:
        if not Sandboxes(self.processes).container(key := ContainerKey(uid, container)):
            return False
        terminate(self.processes, key, MAIN, self.api.clock.now)
        self.processes.end_container(key, KILLED, self.api.clock.now)
        return True

    def stream(self, process: ProcessId) -> ProcessStream:
        return ProcessStream(self.processes, RunningExec(ContainerKey(process.pod_uid, process.container), process.pid))

    def files_on(self, node: str) -> Mapping[str, str]:
        disk = DiskKey("node", node)
        self.processes.catch_up_disks([disk], self.api.clock.now)
        return self.state.disks.get(disk, {})

    def keep_files_on(self, node: str, files: Mapping[str, str]) -> None:
        disk = DiskKey("node", node)
        if disk in self.state.disks or disk in self.state.disk_users:
            self.state.disks[disk] = files
            self.processes.note_write(disk, self.api.clock.now)


def wakes_soon(processes: Processes, process: Process) -> bool:
    return process.wait.until <= processes.api.clock.now + PATIENCE_SECONDS


def stamp(time: float) -> str:
    return f"{format_time(time)[:-1]}.{int(time % 1 * 1000):03}000000Z"


class ProcessStream:
    def __init__(self, processes: Processes, running: RunningExec) -> None:
        self.processes = processes
        self.running = running
        self.id = ProcessId(*running.container, running.pid)

    @property
    def _process(self) -> Process | None:
        state = self.processes.state
        pipe, run = state.pipes.get(self.running), state.containers.get(self.running.container)
        return run.processes.get(self.running.pid) if run and pipe and pipe.status is None else None

    def read(self) -> Sequence[Printed]:
        pipes = self.processes.state.pipes
        pipe = pipes.get(self.running, Pipe())
        if pipe.printed:
            pipes[self.running] = pipe._replace(printed=())
        return pipe.printed

    def state(self) -> StreamState:
        if not (process := self._process):
            return StreamState(self.processes.state.pipes.get(self.running, Pipe(status=KILLED)).status)
        wait, rest = process.wait, process.rest
        is_at_prompt = wait.on == "input" and isinstance(rest, syntax.InSubshell) and rest.body == AT_PROMPT
        may_end = (wakes_soon(self.processes, process) or wait.on == "jobs") and endless_part(rest) is None
        return StreamState(
            None, may_end, wait.on == "input", self._prompt(process) if is_at_prompt else None, process.status
        )

    def _prompt(self, process: Process) -> str:
        assert isinstance(process.rest, syntax.InSubshell)
        state, login, key = self.processes.state, process.rest.login, self.running.container
        folder, mark = "~" if login.folder == "/root" else login.folder, "#" if login.user == "root" else "$"
        if login.program == "bash":
            return f"{login.user}@{hostname_of(state.sandboxes[key.pod_uid].pod)}:{folder}{mark} "
        return f"{folder} {mark} " if state.containers[key].image.userland.sh == "ash" else f"{mark} "

    def write(self, text: str, *, is_last: bool = False) -> None:
        if process := self._process:
            wait = Wait(self.processes.api.clock.now) if process.wait.on == "input" else process.wait
            self.processes.put(self.running.container, process._replace(typed=text, has_input=not is_last, wait=wait))
            self.processes.run_due()

    def interrupt(self) -> None:
        """Ctrl-C, which brings a shell back to its prompt."""
        if (process := self._process) and isinstance(process.rest, syntax.InSubshell):
            rest = replace(process.rest, body=AT_PROMPT)
            back = process._replace(rest=rest, wait=Wait(on="input"), status=INTERRUPTED, listener=None)
            self.processes.put(self.running.container, back)
            self.processes.note_listeners(self.running.container, self.processes.api.clock.now)

    def close(self) -> None:
        """A command of exec ends with its stream. The container's own goes on."""
        if (process := self._process) and process.pid != MAIN:
            self.processes.end(self.running.container, process, INTERRUPTED, self.processes.api.clock.now)
        self.processes.state.pipes.pop(self.running, None)
