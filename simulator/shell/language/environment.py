"""What a script runs in, and what its commands may ask for: files, subshells, other commands and the cluster."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable

from msgspec.structs import replace

from simulator.api.server import ApiServer
from simulator.shell.commands.dispatch import BUILTINS, dispatch, is_command
from simulator.shell.disks import file_system_of
from simulator.shell.downloads import Downloads
from simulator.shell.filesystem import FileSystem
from simulator.shell.host import Host
from simulator.shell.invocation import CommandError, Invocation, Software
from simulator.shell.language import syntax
from simulator.shell.language.control import Exit, LeaveLoop, Return
from simulator.shell.language.suspension import Suspended
from simulator.shell.language.syntax import ShellError, SyntaxNode
from simulator.shell.meter import Meter
from simulator.shell.outcome import EditRequest, SavedEdit
from simulator.shell.session import Login, Session
from simulator.shell.streams import Output, Streams

COMMAND_COST = 25
SUBSHELL_COST = 30


class ExecutionEnvironment(ABC):
    def __init__(
        self, api: ApiServer, host: Host, session: Session, software: Software, saved: SavedEdit | None = None
    ) -> None:
        self.api = api
        self.host = host
        self.session = session
        self.software = software
        self.saved = saved
        self.reopened: EditRequest | None = None
        self.downloads = Downloads()
        self.meter = Meter(api.budget, api.store.count("Node") + api.store.count("Pod"))
        self.clears_screen = False
        self.gives_hints = session.logins[0].variables.get("PODIUM_HINTS") != "off"
        self.is_last_command = False
        self.shadowed: list[dict[str, str | None]] = []
        self._pipes: dict[str, object] = {}
        self._settled = api.store.revision

    @abstractmethod
    def run(self, node: SyntaxNode, streams: Streams) -> int: ...

    @abstractmethod
    def run_text(self, text: str, streams: Streams) -> int: ...

    @property
    def files(self) -> FileSystem:
        login = self.session.login
        files = file_system_of(self, login)
        files.views = ChainMap(self._pipes, {login.kubeconfig_path: self.session.kubeconfig})
        return files

    @property
    def now(self) -> float:
        return self.api.clock.now

    @property
    def expands_braces(self) -> bool:
        return True

    def program_path(self, name: str) -> str:
        known = is_command(self, name) and name not in BUILTINS
        on_node = name == "kubelet" and self.session.login.node is not None
        return f"/usr/bin/{name}" if known or on_node else ""

    def report(self, error: Exception, stderr: Output, command: str = "") -> int:
        """Print the error of a command, or else of the shell itself. Returns the exit status."""
        speakers = ["bash"] * (not command or command in BUILTINS) + [command] * bool(command)
        stderr.write_line("".join(f"{name}: " for name in speakers), str(error))
        return error.status if isinstance(error, ShellError | CommandError) else 1

    def guarded(self, action: Callable[[], int], streams: Streams) -> int:
        try:
            return action()
        except (ShellError, CommandError) as error:
            return self.report(error, streams.stderr)
        except Return as leaving:
            return leaving.status
        except LeaveLoop:
            return 0

    def in_subshell(self, action: Callable[[], int], streams: Streams, login: Login | None = None) -> int:
        logins = self.session.logins
        self.meter.spend(SUBSHELL_COST + self.session.login.name_count // 20)
        inner = login or replace(logins[-1].copy(), traps=())
        self.session.logins = [inner]
        shadowed, self.shadowed = self.shadowed, [{}]
        try:
            return self.until_exit(action, streams)
        except Suspended as suspended:
            suspended.leave_subshell(inner)
            raise
        finally:
            self.session.logins, self.shadowed = logins, shadowed

    def until_exit(self, action: Callable[[], int], streams: Streams) -> int:
        status, login = self._exit_status(action, streams), self.session.login
        if not (script := dict(login.traps).get("EXIT")):
            return status
        login.traps, self.session.status = (), status
        farewell = syntax.Block((syntax.Unparsed(script), syntax.command_of("exit", str(status))))
        return self._exit_status(lambda: self.run(farewell, streams), streams)

    def _exit_status(self, action: Callable[[], int], streams: Streams) -> int:
        try:
            return self.guarded(action, streams)
        except Exit as leaving:
            return leaving.status

    def call(self, invocation: Invocation) -> int:
        self.meter.spend(COMMAND_COST + sum(min(len(word), 100) if word[:1] == "-" else 1 for word in invocation.args))
        with self.meter:
            status = self.dispatch(invocation)
        self.settle()
        return status

    def dispatch(self, invocation: Invocation) -> int:
        return dispatch(invocation)

    def settle(self) -> None:
        """The next command finds the cluster at rest, whether a command changed it or a file on a node did."""
        if self._settled != self.api.store.revision:
            self.host.settle()
            self._settled = self.api.store.revision
