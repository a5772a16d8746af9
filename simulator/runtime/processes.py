"""Runs the processes of containers on the simulated clock.

A process runs when its time comes only if that could be seen. One that is `Endless` or `Repeating` falls behind, and
catches up when someone reads its log or uses its files.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from simulator.api.server import ApiServer
from simulator.kube.pod_resources import is_sidecar
from simulator.limits import LimitError
from simulator.messages import Caveat, Message
from simulator.runtime.answers import ContainerExit, ContainerKey, ExecResult, ExitReason, RunningExec
from simulator.runtime.container_shell import ContainerShell, Effects
from simulator.runtime.disks import Disks, root_disk
from simulator.runtime.logs import Entry
from simulator.runtime.pacing import affordable_turns, count_loop_work, pace_of
from simulator.runtime.programs.software import software_of
from simulator.runtime.signals import send, with_trap_first
from simulator.runtime.skipping import Rhythm
from simulator.runtime.state import (
    KILLED,
    MAIN,
    DiskKey,
    Endless,
    Process,
    Repeating,
    RuntimeState,
    Sandbox,
)
from simulator.runtime.termination_message import termination_message
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT, Meter
from simulator.shell.outcome import Printed
from simulator.shell.recursion import raised_recursion_limit

MOST_PROCESSES = 100
MOST_TURNS = 4_000  # a loop that is further behind skips rounds


class Processes:
    def __init__(self, api: ApiServer, state: RuntimeState) -> None:
        self.api = api
        self.state = state
        self.disks = Disks(api, state)
        self.last_turn = Effects()

    def sandbox(self, uid: str) -> Sandbox:
        """With all that was deferred."""
        sandbox = self.state.sandboxes[uid]
        if sandbox.deferred:
            sandbox.deferred.make(self, sandbox)
        return self.state.sandboxes[uid]

    def add(self, key: ContainerKey, process: Process, meter: Meter | None = None) -> int:
        """Gives it the next pid. It runs when its container next catches up."""
        run = self.state.containers[key]
        if len(run.processes) >= MOST_PROCESSES:
            raise LimitError(Message("Podium's limit is {most} processes in one container.", most=MOST_PROCESSES))
        (meter or self.api.budget).spend(10 + len(run.processes))
        self.state.change(key, next_pid=run.next_pid + 1)
        self.put(key, process._replace(pid=run.next_pid))
        return run.next_pid

    def put(self, key: ContainerKey, process: Process) -> None:
        self.state.put_process(key, process)
        if process.pace is None and process.wait.until < math.inf:
            heapq.heappush(self.state.alarms, (process.wait.until, key))

    def next_alarm(self) -> tuple[float, ContainerKey] | None:
        alarms = self.state.alarms
        while alarms:
            time, key = alarms[0]
            run = self.state.containers.get(key)
            if run and run.is_running and any(p.wait.until == time and not p.pace for p in run.processes.values()):
                return time, key
            heapq.heappop(alarms)
        return None

    def run_due(self) -> None:
        while (alarm := self.next_alarm()) and alarm[0] <= self.api.clock.now:
            self.catch_up(alarm[1], alarm[0])

    def run_clients(self) -> None:
        for key in list(self.state.clients):
            run = self.state.containers.get(key)
            if run and run.is_running:
                self.catch_up(key, self.api.clock.now)
            else:
                del self.state.clients[key]

    def disks_of(self, key: ContainerKey) -> list[DiskKey]:
        mounts = self.state.containers[key].mounts
        return [root_disk(key), *(mount.volume.disk for mount in mounts)]

    def users_of(self, disk: DiskKey) -> Sequence[ContainerKey]:
        users = (
            [ContainerKey(disk.owner, disk.name)] if disk.kind == "container" else self.state.disk_users.get(disk, ())
        )
        self.api.budget.spend(len(users))
        return users

    def behind_on(self, disks: Iterable[DiskKey]) -> dict[ContainerKey, list[Endless]]:
        """The containers with loops that use these disks, or a disk that such a loop uses."""
        found: dict[ContainerKey, list[Endless]] = {}
        seen = dict.fromkeys(disks)
        waiting = list(seen)
        while waiting:
            for key in self.users_of(waiting.pop()):
                paces = (process.pace for process in self.state.containers[key].processes.values())
                if key not in found and (loops := [p for p in paces if isinstance(p, Endless) and p.reads_files]):
                    found[key] = loops
                    waiting += [disk for disk in self.disks_of(key) if disk not in seen]
                    seen |= dict.fromkeys(waiting)
        return found

    def written_unwatched(self, key: ContainerKey) -> set[str]:
        """The names of the files that the container sees, and that may change without news."""
        behind = self.behind_on(self.disks_of(key))
        return {name for loops in behind.values() for loop in loops for name in loop.written}

    def catch_up(self, key: ContainerKey, until: float, *, with_log: bool = False, most: int = MOST_TURNS) -> None:
        """Run the container, and the loops that share its files, up to a time."""
        self._run_all({key: None, **self.behind_on(self.disks_of(key))}, until, key, key if with_log else None, most)
        if with_log:
            for process in self.state.containers[key].processes.values():
                self._repeat(key, process, until)

    def catch_up_disks(self, disks: Iterable[DiskKey], until: float) -> None:
        self._run_all(self.behind_on(disks), until, None, None, MOST_TURNS)

    def _run_all(
        self,
        keys: Iterable[ContainerKey],
        until: float,
        own: ContainerKey | None,
        logged: ContainerKey | None,
        most: int,
    ) -> None:
        def waiting() -> Iterator[tuple[float, int, ContainerKey, int]]:
            for order, key in enumerate(keys):
                run = self.state.containers[key]
                for pid, process in run.processes.items():
                    if isinstance(pace := process.pace, Endless) and not pace.uses_network:
                        is_wanted = pace.reads_files or key == logged
                    else:
                        is_wanted = key == own and not isinstance(pace, Repeating)
                    if is_wanted and process.wait.until <= min(until, run.ended):
                        yield process.wait.until, order, key, pid

        most = affordable_turns(self, most)
        rhythms: dict[tuple[ContainerKey, int], Rhythm] = {}
        while due := list(waiting()):
            self.api.budget.spend(len(due))
            time, _, key, pid = min(due)
            run = self.state.containers[key]
            process, end = run.processes[pid], min(until, run.ended)
            is_loop = process.pace and process.wait.on != "files"
            with raised_recursion_limit:  # comparing two scripts goes as deep as running them
                if is_loop and (skip := rhythms.setdefault((key, pid), Rhythm(most)).skip(process, end)):
                    self.state.put_process(key, skip.process)
                    self._note_gap(key, keys, process, skip.process.wait.until if skip.is_exact else math.inf)
                else:
                    self._take_turn(key, process, time)

    def _note_gap(self, key: ContainerKey, group: Iterable[ContainerKey], process: Process, until: float) -> None:
        writes = isinstance(process.pace, Endless) and process.pace.written
        for other in group if writes else (key,):
            self.state.change(other, log=self.state.containers[other].log.with_gap(until))
        if writes:
            self.assume(
                key, Caveat("Podium skipped rounds of a long loop, so the files that it writes lack some lines.")
            )

    def _repeat(self, key: ContainerKey, process: Process, until: float) -> Process:
        """Log the rounds that a repeating process would have made."""
        run, pace = self.state.containers[key], process.pace
        if not isinstance(pace, Repeating) or process.wait.until > min(until, run.ended):
            return process
        count = int((min(until, run.ended) - process.wait.until) / pace.period) + 1
        if pace.text and process.output == MAIN:
            self.state.change(key, log=run.log.with_entries([Entry(process.wait.until, pace.text, count, pace.period)]))
        process = process._replace(wait=process.wait._replace(until=process.wait.until + count * pace.period))
        self.state.put_process(key, process)
        return process

    def _take_turn(self, key: ContainerKey, process: Process, time: float) -> None:
        run = self.state.containers[key]
        shell = ContainerShell(self, software_of(run.image), key, with_trap_first(process), time)
        spent = self.api.budget.spent
        after = shell.take_turn()
        if process.has_run or process.output != process.pid:  # jobs that start jobs are a loop too
            count_loop_work(self, key, self.api.budget.spent - spent, can_skip=process.pace is not None)
        self.last_turn = shell.effects
        self.deliver(key, process, shell.printed, time)
        for disk in shell.disk.written:
            self.note_write(disk, time, is_news=not isinstance(process.pace, Endless))
        if shell.is_out_of_memory:  # the kernel kills all of the container's processes
            self.end_container(key, KILLED, time, "OOMKilled")
        elif isinstance(after, int):
            self.end(key, process, after, time)
        elif shell.assumption:
            self.go_on_assuming(key, after, shell.assumption, time)
        else:
            self._wait_again(shell, process, after, time)
        for pid, signal in shell.signals:
            send(self, key, pid, signal, time)

    def go_on_assuming(self, key: ContainerKey, process: Process, cause: Caveat, time: float) -> None:
        pod, spec = self.state.sandboxes[key.pod_uid].pod, self.state.containers[key].spec
        init_names = [item["name"] for item in pod["spec"].get("initContainers", ())]
        is_init = key.name in init_names and not is_sidecar(spec)
        pipe = self.state.pipes.get(RunningExec(key, process.pid))
        if pipe and process.pid != MAIN and not pipe.is_kubelets:
            self.deliver(key, process, [Printed("stderr", cause), Printed("stderr", "\n")], time)
            self.end(key, process, 1, time)
        elif process.pid == MAIN and is_init:
            self.assume(key, Caveat("{cause} It assumed that the init container succeeds.", cause=cause))
            self.end(key, process, 0, time)
        elif pipe and pipe.is_kubelets:
            self.assume(key, Caveat("{cause} It assumed that the probe or hook succeeds.", cause=cause))
            self.end(key, process, 0, time)
        else:
            self.assume(key, Caveat("{cause} It assumed that the container keeps running and answers.", cause=cause))
            self.put(key, process._replace(pace=None))
            self.note_listeners(key, time)

    def _wait_again(self, shell: ContainerShell, before: Process, after: Process, time: float) -> None:
        key, effects = shell.key, shell.effects
        is_same = effects.is_repeatable and not (before.is_signalled or shell.signals)
        is_same = is_same and (not effects.has_rivals or effects.answers == before.answers)
        is_same = is_same and (after.rest, after.login, after.status) == (before.rest, before.login, before.status)
        after = after._replace(same_rounds=before.same_rounds + 1 if is_same else 0, pace=None, answers=effects.answers)
        if RunningExec(key, after.output) not in self.state.pipes:
            after = after._replace(pace=pace_of(self, shell, before, after, time))
        if after.wait.on == "files" and not after.pace and self.written_unwatched(key):
            after = after._replace(wait=after.wait._replace(until=min(after.wait.until, time + 1)))
        self.put(key, after)
        if isinstance(after.pace, Endless) and after.pace.uses_network:
            self.state.clients[key] = None
        if after.listener != before.listener:
            self.note_listeners(key, time)
        if isinstance(after.pace, Endless) and after.pace.written and not before.pace:
            for disk in self.disks_of(key):
                self.note_write(disk, time)

    def deliver(self, key: ContainerKey, process: Process, printed: Sequence[Printed], time: float) -> None:
        running = RunningExec(key, process.output)
        if printed and (pipe := self.state.pipes.get(running)):
            self.state.pipes[running] = pipe._replace(printed=(*pipe.printed, *joined(printed)))
        if process.output == MAIN:
            self.log(key, "".join(piece.text for piece in printed), time)

    def log(self, key: ContainerKey, text: str, time: float) -> None:
        if text:
            log = self.state.containers[key].log
            self.api.budget.spend(len(log.entries) // 200 + len(text) // (10 * KEPT_CHARACTERS_A_UNIT))
            self.state.change(key, log=log.with_entries([Entry(time, text)]))

    def assume(self, key: ContainerKey, caveat: Caveat) -> None:
        run = self.state.containers[key]
        if caveat not in run.assumptions:
            self.state.change(key, assumptions=(*run.assumptions, caveat))
        self.notice_once(caveat)

    def notice_once(self, caveat: Caveat) -> None:
        if caveat not in self.state.noticed:
            self.state.noticed[caveat] = None
            self.api.notice(caveat)

    def note_write(self, disk: DiskKey, time: float, *, is_news: bool = True) -> None:
        """An endless loop's writes are no news: no answer that depends on them was given as lasting."""
        for key in self.users_of(disk):
            if is_news:
                self.state.changed[key.pod_uid] = None
            for process in self.state.containers[key].processes.values():
                if process.wait.on == "files" and process.wait.until > time:
                    self.put(key, process._replace(wait=process.wait._replace(until=time)))
                elif isinstance(process.pace, Repeating) and process.pace.reads_files:
                    self.stop_repeating(key, process, time)
                elif process.listener:
                    self.note_network_change(time)

    def note_listeners(self, key: ContainerKey, time: float) -> None:
        self.state.changed[key.pod_uid] = None
        self.note_network_change(time)

    def note_network_change(self, time: float) -> None:
        users, self.state.network_users = self.state.network_users, {}
        for key in users:
            for process in self.state.containers[key].processes.values() if key in self.state.containers else ():
                self.stop_repeating(key, process, time)

    def stop_repeating(self, key: ContainerKey, process: Process, time: float) -> None:
        if isinstance(process.pace, Repeating):
            self.put(key, self._repeat(key, process, time)._replace(pace=None))

    def end(self, key: ContainerKey, process: Process, status: int, time: float) -> None:
        others = {pid: item for pid, item in self.state.containers[key].processes.items() if pid != process.pid}
        self.state.change(key, processes=others)
        self.close_pipe(RunningExec(key, process.pid), status)
        if process.listener or process.is_assumed:
            self.note_listeners(key, time)
        if process.pid == MAIN:
            self.end_container(key, status, time)
        elif parent := others.get(process.parent):
            wait = parent.wait._replace(until=time) if parent.wait.on == "jobs" else parent.wait
            self.put(key, parent._replace(job_status=status, wait=wait))

    def end_container(self, key: ContainerKey, status: int, time: float, reason: ExitReason = "Error") -> None:
        """Loops that are behind stay, so that their last lines can still be worked out."""
        run = self.state.containers[key]
        if not run.is_running:
            return
        behind = {pid: process for pid, process in run.processes.items() if process.pace}
        self.state.change(key, processes=behind, ended=time)
        for pid, process in run.processes.items():
            self.close_pipe(RunningExec(key, pid), status if pid == MAIN else KILLED)
            if process.listener or process.is_assumed:
                self.note_listeners(key, time)
        message = termination_message(self, key, run, status, time)
        self.state.exits.append(ContainerExit(key, status, reason if status else "Completed", time, message))

    def close_pipe(self, running: RunningExec, status: int) -> None:
        if not (pipe := self.state.pipes.get(running)) or pipe.status is not None:
            return
        if pipe.is_kubelets:
            del self.state.pipes[running]
            self.state.finished.append((running, ExecResult(status, "".join(piece.text for piece in pipe.printed))))
        else:
            self.state.pipes[running] = pipe._replace(status=status)


def joined(printed: Iterable[Printed]) -> Iterator[Printed]:
    """Podium's own sentences stay whole."""
    for (stream, is_sentence), pieces in groupby(
        printed, lambda piece: (piece.stream, isinstance(piece.text, Message))
    ):
        group = list(pieces)
        yield from group if is_sentence else [Printed(stream, "".join(piece.text for piece in group))]
