"""Podium's shell inside a container. One is made for each turn of a process, which lasts until it waits or ends."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from msgspec.structs import replace

from simulator.limits import MAX_CLOCK_SECONDS, Budget, LimitError
from simulator.messages import Caveat
from simulator.runtime import dialects
from simulator.runtime.answers import ContainerKey, RunningExec
from simulator.runtime.disks import PROGRAM_FOLDERS, ContainerFiles, MountedDisk, mount_of
from simulator.runtime.images.image import Dialect
from simulator.runtime.state import MAIN, ContainerRun, Listener, Process, Sandbox
from simulator.runtime.steadiness import endlessness_of, parts_of, with_sleeps_joined
from simulator.shell.commands.dispatch import BUILTINS, dispatch, modules_by_command
from simulator.shell.filesystem import LONGEST_PATH, FileError, FileSystem
from simulator.shell.host import Host
from simulator.shell.invocation import CommandError, Invocation, Software
from simulator.shell.kubeconfig import Kubeconfig
from simulator.shell.language import syntax
from simulator.shell.language.interpreter import Interpreter
from simulator.shell.language.suspension import Suspended, Wait
from simulator.shell.language.syntax import ShellError, SyntaxNode
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT, Meter
from simulator.shell.outcome import Printed, StreamName
from simulator.shell.session import Login, Session
from simulator.shell.streams import Input, Output, Streams

if TYPE_CHECKING:
    from simulator.runtime.processes import Processes

TURN_COST = 25
MOST_WORK_A_TURN = 300_000
# A loop that has cost this much without waiting is looked at, in case it only spins.
SPINNING_WORK = 3_000
LITTLE_TEXT = 2_000  # a turn that handles no more characters cannot keep much
SHORTEST_WAIT = 0.01  # starting a program takes time too
NO_KUBECONFIG = Kubeconfig()
NO_HOST = cast("Host", None)  # a container's commands wait by suspending it
OWN_BUILTINS = BUILTINS - {"help", "logout", "complete"} | {"exec", "kill", "trap", "readonly", "ulimit", "umask"}
UNSIMULATED_BUILTINS = frozenset("bg fg getopts hash jobs mapfile popd pushd readarray shopt".split())
ONLY_IN_TERMINAL = frozenset("crictl journalctl nano scp service ssh su sudo systemctl time vi vim watch".split())

Standing = Literal["program", "script", "missing", "denied", "assumed"]


@dataclass
class Effects:
    """What a turn did, besides its printing."""

    reads_clock: bool = False  # or anything else that changes by itself
    reads_files: bool = False
    names_used: frozenset[str] = frozenset()  # of files
    writes_files: bool = False
    leaves_pod: bool = False
    has_rivals: bool = False  # it reached one of a Service's several endpoints
    uses_network: bool = False
    answers: tuple[str, ...] = ()
    starts_job: bool = False
    logged_by: ContainerKey | None = None  # a server that logged its request

    @property
    def is_repeatable(self) -> bool:
        return not (self.reads_clock or self.writes_files or self.starts_job)


class ProcessOutput(Output):
    def __init__(self, printed: list[Printed], stream: StreamName, meter: Meter) -> None:
        self._printed = printed
        self._stream: StreamName = stream
        self._meter = meter

    def write(self, text: str) -> None:
        self._meter.spend(len(text) // 4)
        self._printed.append(Printed(self._stream, text))


class InputAwaited(Exception):  # noqa: N818
    pass


class OpenInput(Input):
    def read(self) -> str:
        raise InputAwaited

    read_line = read


def unsimulated_program(name: str) -> Caveat:
    return Caveat("Podium does not simulate the program {name}.", name=name)


def text_held_by(process: Process, budget: Budget) -> int:
    """In its variables, and in what is left of its script, which has the contents of its pipes."""
    parts = [process.login, *parts_of(process.rest)]
    budget.spend(len(parts))
    texts = (part.text if isinstance(part, syntax.Text) else part for part in parts)
    return sum(part.size if isinstance(part, Login) else len(part) for part in texts if isinstance(part, Login | str))


class ContainerShell(Interpreter):
    def __init__(
        self, processes: Processes, software: Software, key: ContainerKey, process: Process, time: float
    ) -> None:
        session = Session([process.login.copy()], {}, NO_KUBECONFIG, status=process.status, draws=process.draws)
        session.pid, session.last_job = process.pid, process.last_job
        super().__init__(processes.api, NO_HOST, session, software)
        self.meter = Meter(self.api.budget, most=MOST_WORK_A_TURN)
        self.processes = processes
        self.key = key
        self.process = process
        self.image = processes.state.containers[key].image
        self.time = time
        self.disk = MountedDisk(processes.disks, key, lambda text: processes.log(key, text, time))
        self.effects = Effects()
        self.printed: list[Printed] = []
        self.typed = process.typed
        self.stdin = OpenInput() if process.has_input else Input(process.typed or "")
        self.is_out_of_memory = False
        self.signals: list[tuple[int, str]] = []  # each with its pid; they arrive after the turn
        self.listener: Listener | None = None
        self.assumption: Caveat | None = None
        self._last_round: object = None

    @property
    def container(self) -> ContainerRun:
        return self.processes.state.containers[self.key]

    @property
    def sandbox(self) -> Sandbox:
        return self.processes.state.sandboxes[self.key.pod_uid]

    @property
    def dialect(self) -> Dialect:
        return dialects.dialect_of(self.image, self.session.login)

    @property
    def files(self) -> FileSystem:
        return ContainerFiles(self.disk, self.session.login.folder, self.meter)

    @property
    def expands_braces(self) -> bool:
        return self.dialect == "bash"

    @property
    def now(self) -> float:
        self.effects.reads_clock = True
        return self.time

    @property
    def is_users(self) -> bool:
        """Whether a person typed the command, and can be told that it is not simulated."""
        pipe = self.processes.state.pipes.get(RunningExec(self.key, self.process.output))
        return pipe is not None and not pipe.is_kubelets and (self.process.output != MAIN or self.process.has_input)

    def time_after(self, seconds: float) -> float:
        """Every wait moves the clock, however short it is."""
        return self.time + max(seconds, SHORTEST_WAIT)

    def settle(self) -> None:
        pass

    def take_turn(self) -> Process | int:
        """The process as it waits again, or its exit status."""
        after, effects = self._run_turn(), self.effects
        effects.reads_files, effects.writes_files = self.disk.was_read, bool(self.disk.written)
        effects.names_used = frozenset(self.disk.names_used)
        if self.disk.lacked_file and self.is_users:
            self.api.notice(self._unknown_files())
        effects.reads_clock |= self.session.draws != self.process.draws
        if isinstance(after, Process) and self.meter.handled > LITTLE_TEXT:
            growth = text_held_by(after, self.api.budget) - text_held_by(self.process, self.api.budget)
            self.api.budget.spend(max(growth, 0) // KEPT_CHARACTERS_A_UNIT)
        return after

    def _run_turn(self) -> Process | int:
        process, started = self.process, self.time
        streams = Streams(self.stdin, *(ProcessOutput(self.printed, name, self.meter) for name in ("stdout", "stderr")))
        self.meter.spend(TURN_COST + process.login.name_count // 20)
        try:
            status = self.until_exit(lambda: self.run(process.rest, streams), streams)
        except Suspended as suspended:
            return self._waiting(suspended.wait, suspended.rest)
        except LimitError:
            self.api.budget.spend(0)  # if the step's own limit is the cause, this raises it again
            self.assumption = Caveat("Podium stopped working out this command, which is too much work for it.")
            return self._waiting(Wait(), syntax.NOTHING)
        if status and self.disk.lacked_file and not self.is_users:
            self.assumption = self._unknown_files()
            return self._waiting(Wait(), syntax.NOTHING)
        return (
            status if self.time == started else self._waiting(Wait(self.time), syntax.command_of("exit", str(status)))
        )

    def _unknown_files(self) -> Caveat:
        return Caveat("Podium does not know the files of {image}.", image=self.container.spec["image"])

    def _waiting(self, wait: Wait, rest: SyntaxNode) -> Process:
        return self.process._replace(
            login=self.session.logins[0],
            rest=rest,
            wait=wait,
            typed=None,
            has_run=True,
            status=self.session.status,
            draws=self.session.draws,
            last_job=self.session.last_job or 0,
            listener=self.listener,
            is_assumed=self.assumption is not None,
            is_signalled=False,
        )

    def give_up(self, caveat: Caveat, stderr: Output) -> int:
        """At something that Podium cannot interpret."""
        if self.is_users:
            stderr.write_line(caveat)
            return 127
        self.assumption = caveat
        raise Suspended(Wait())

    def listening(self, listener: Listener) -> Suspended:
        self.listener = listener
        return Suspended(Wait())

    def standing_of(self, word: str) -> Standing:
        folder, slash, name = word.rpartition("/")
        if len(word) > LONGEST_PATH:
            return "missing"
        if slash and word not in (*self.image.entrypoint[:1], *self.image.command[:1]):
            mount = mount_of(self.container, self.files.absolute(word))
            if self.files.absolute(word) in self.disk.load():
                return "denied" if mount and not mount.volume.is_executable else "script"
            if self.files.is_dir(word):
                return "denied"
            if mount or (folder not in PROGRAM_FOLDERS and not self.image.is_assumed):
                return "missing"
        if not self.image.has(name):
            return "missing"
        is_known = name in self.software.commands or (name in modules_by_command() and name not in ONLY_IN_TERMINAL)
        is_elsewhere = slash and folder not in PROGRAM_FOLDERS and self.image.is_assumed
        return "program" if is_known and not is_elsewhere else "assumed"

    def program_path(self, name: str) -> str:
        folder = "/bin" if self.image.userland.is_busybox else "/usr/bin"
        return f"{folder}/{name}" if self.image.has(name) else ""

    def dispatch(self, invocation: Invocation) -> int:
        try:
            return self._dispatch(invocation)
        except InputAwaited:
            raise Suspended(Wait(on="input"), syntax.command_of(invocation.name, *invocation.args)) from None

    def _dispatch(self, call: Invocation) -> int:
        word, name = call.name, call.program
        is_own = " " in word and word in self.software.commands
        if is_own or (word in OWN_BUILTINS and dialects.has_builtin(self.dialect, word)):
            return dispatch(call)
        match "assumed" if word in UNSIMULATED_BUILTINS else self.standing_of(word):
            case "program":
                return dispatch(
                    call if name in ("sh", "bash") and word.startswith("/bin/") else replace(call, name=name)
                )
            case "script":
                return self._run_script(call)
            case "assumed":
                return self.give_up(unsimulated_program(word), call.stderr)
            case "denied":
                self.complain(f"{word}: Permission denied", word, call.stderr)
                return 126
        self.complain(dialects.not_found(self.dialect, word), word, call.stderr)
        return 127

    def _run_script(self, call: Invocation) -> int:
        script = self.files.read(call.name)
        first = script[:200].partition("\n")[0]
        interpreter = first[2:].split() if first.startswith("#!") else []
        return call.call([*(interpreter or ["sh"]), call.name, *call.args])

    def complain(self, text: str, about: str, stderr: Output) -> None:
        self.meter.handle(self.session.login.script)
        stderr.write_line(dialects.prefix_of(self.dialect, self.session.login, about), text)

    def report(self, error: Exception, stderr: Output, command: str = "") -> int:
        if isinstance(caveat := error.args[0], Caveat):
            return self.give_up(caveat, stderr)
        if command and command not in OWN_BUILTINS:
            return super().report(error, stderr, command)
        if isinstance(error, FileError):
            text, status = dialects.file_fault(self.dialect, error, command)
            self.complain(text, error.path, stderr)
            return status
        self.complain(f"{command}: {dialects.reworded(self.dialect, str(error))}".removeprefix(": "), command, stderr)
        return (
            error.status
            if isinstance(error, CommandError) or (self.dialect == "bash" and isinstance(error, ShellError))
            else 2
        )

    def run_block(self, statements: Sequence[SyntaxNode], streams: Streams) -> int:
        has_job = any(isinstance(statement, syntax.Background) for statement in statements)
        return super().run_block(with_sleeps_joined(statements) if has_job else statements, streams)

    def run_timed(self, node: syntax.InTimeout, streams: Streams) -> int:
        """busybox's timeout kills its own process, which the shell reports."""
        if self.time >= node.end and self.image.userland.is_busybox and self.session.login.script:
            streams.stderr.write("Terminated\n")
        return super().run_timed(node, streams)

    def start_job(self, body: SyntaxNode, streams: Streams, *, is_daemon: bool = False) -> int:
        login = replace(self.session.login.copy(), traps=())
        words = tuple(map(syntax.plain, body.words)) if isinstance(body, syntax.Simple) else self.process.words
        job = Process(0, words, login, body, Wait(self.time), 0 if is_daemon else self.process.pid, self.process.output)
        self.session.last_job = self.processes.add(self.key, job, self.meter)
        self.effects.starts_job = True
        return 0

    def check_loop(self, loop: syntax.While, since: int) -> None:
        """A loop that never waits would keep the clock from moving. It waits here for what could end it."""
        if self.api.budget.spent - since < SPINNING_WORK:
            return
        login, before = self.session.login, self._last_round
        self.meter.spend(login.name_count // 10)
        self._last_round = (loop, login.copy(), self.session.draws, self.disk.saves)
        endless = endlessness_of(loop, login, self.meter)
        if endless and not endless.uses_network:
            self.assumption = Caveat("Podium worked out only the first rounds of a loop that never waits.")
            raise Suspended(Wait())
        if endless or before == self._last_round:
            if self.printed and self.process.output == MAIN:
                self.processes.state.change(self.key, log=self.container.log.with_gap(math.inf))
            raise Suspended(Wait(self.time + 1), loop.body)

    def substitute(self, part: syntax.Substitution, streams: Streams) -> str:
        """A word cannot be suspended half expanded, so the process runs ahead of the clock instead."""
        inner, body = streams._replace(stdout=Output()), part.body
        while True:
            try:
                return self.substitute_into(replace(part, body=body), inner)
            except Suspended as suspended:
                if suspended.wait.until > self.api.clock.now + MAX_CLOCK_SECONDS:
                    self.assumption = self.assumption or Caveat("Podium does not simulate such waiting inside $(...).")
                    raise Suspended(Wait()) from None
                self.time, body = suspended.wait.until, suspended.rest
