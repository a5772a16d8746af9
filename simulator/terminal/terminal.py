"""The terminal as the simulation sees it: lines go in, outcomes come out."""

from __future__ import annotations

import copy
import posixpath
from collections.abc import Mapping

from simulator.api.server import ApiServer
from simulator.limits import Budget
from simulator.machine.machine import machine_of
from simulator.messages import Message
from simulator.scenario import ScenarioError, Step
from simulator.shell.disks import cost_of_keeping, file_system_of
from simulator.shell.filesystem import FileError
from simulator.shell.host import Host
from simulator.shell.interactive import InteractiveShell
from simulator.shell.invocation import EditorOpened, Software
from simulator.shell.language.interpreter import Interpreter
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT
from simulator.shell.outcome import Completion, Outcome, SavedEdit, failure
from simulator.shell.pasting import paste_mistake_in
from simulator.shell.recursion import raised_recursion_limit
from simulator.shell.session import OWN_HOME, OWN_MACHINE, Session, log_in
from simulator.shell.sizes import SESSION_TOO_LARGE, check_size
from simulator.shell.streams import Keyboard, Screen, ScreenOutput, Streams
from simulator.terminal.recall import with_recalls
from simulator.terminal.software import software_for

HISTORY_LENGTH = 500


class Terminal:
    def __init__(self, api: ApiServer, host: Host, files: Mapping[str, str]) -> None:
        self.api = api
        self.host = host
        self.session = Session([log_in(None, "user", self.software.profile)])
        self.files: Mapping[str, str] = {}  # those at home by relative name, the others by absolute path
        self.allows_hints = True
        shell = Interpreter(api, host, self.session, self.software)
        try:
            for path, text in files.items():
                self._save(shell, path, text)
        except FileError as error:
            raise ScenarioError(
                Message("{where}: {problem}", where=f"files: {error.path}", problem=error.reason)
            ) from error
        self._publish({})

    def fork(self, api: ApiServer, host: Host) -> Terminal:
        twin = copy.copy(self)
        twin.api, twin.host, twin.session = api, host, self.session.fork()
        return twin

    def end_setup(self) -> None:
        """Advice that a scenario's setup has turned off, as an exam's does, cannot be turned on again."""
        self.allows_hints = Interpreter(self.api, self.host, self.session, self.software).gives_hints

    @property
    def software(self) -> Software:
        return software_for(self.api.settings.rules)

    @property
    def prompt(self) -> str:
        if self.session.attached:
            return self.session.attached.prompt
        login = self.session.login
        at_home = f"{login.folder}/".startswith(f"{login.home}/")
        folder = "~" + login.folder.removeprefix(login.home) if at_home else login.folder
        return f"{login.user}@{login.hostname}:{folder}{'#' if login.user == 'root' else '$'} "

    def run(self, step: Step) -> Outcome:
        session, screen, edit = self.session, Screen(), None
        typed = step.run.encode(errors="replace").decode().replace("\r\n", "\n")
        if (text := with_recalls(typed, session)) != typed:
            screen.show("stderr", f"{text}\n")
        edited = None if step.saved is None else SavedEdit(step.saved, step.opened)
        shell, disk = InteractiveShell(self.api, self.host, session, self.software, edited), session.disk
        shell.gives_hints &= self.allows_hints
        shell.downloads.fetched = step.fetched
        session.history = (*session.history[-HISTORY_LENGTH:], text)
        streams = Streams(Keyboard(), ScreenOutput(screen, "stdout"), ScreenOutput(screen, "stderr"))
        try:
            with raised_recursion_limit:
                shell.run_typed(text, streams)
        except EditorOpened as opened:
            session.status, edit = 0, opened.request
        if shell.gives_hints and (mistake := paste_mistake_in(text)):
            streams.stderr.write_line(mistake)
        check_size(sum(login.size for login in session.logins), SESSION_TOO_LARGE)
        self._publish(disk)
        printed = screen.printed
        self.api.budget.spend(sum(len(piece.text) for piece in printed) // KEPT_CHARACTERS_A_UNIT)
        return Outcome(
            session.status, printed, edit or shell.reopened, shell.clears_screen, tuple(shell.downloads.wanted)
        )

    def write(self, path: str, text: str) -> Outcome:
        disk = self.session.disk
        try:
            self._save(Interpreter(self.api, self.host, self.session, self.software), path, text)
        except FileError as error:
            return failure(Message("cannot save {path}: {reason}", path=error.path, reason=error.reason))
        self._publish(disk)
        return Outcome()

    def complete(self, line: str) -> Completion:
        """For Tab at the end of `line`."""
        from simulator.terminal.completion import complete  # it loads much that running a scenario does not need

        api = copy.copy(self.api)
        api.budget = Budget(api.budget.limits)  # looking must not change what later steps may spend
        return complete(Interpreter(api, self.host, self.session.fork(), self.software), line)

    def _save(self, shell: Interpreter, path: str, text: str) -> None:
        """A relative path is in the user's own home, HOST:PATH on that host, and a new absolute one where they are."""
        node, colon, rest = path.partition(":")
        if colon and rest.startswith("/"):
            if machine_of(self.api.store, node):
                login, path = log_in(node, "root"), rest
            elif node == OWN_MACHINE:
                login, path = log_in(None, "user"), rest
            else:
                raise FileError(path, Message("there is no node named {node}", node=node))
        elif path.startswith("/") and path not in self.session.disk:
            login = self.session.login
        else:
            login, path = log_in(None, "user"), path.removeprefix("~/")
        files = file_system_of(shell, login)
        if not files.exists(folder := posixpath.dirname(files.absolute(path))):
            files.make_folder(folder, parents=True)
        files.write(path, text.encode(errors="replace").decode())

    def _publish(self, before: Mapping[str, str]) -> None:
        disk = self.session.disk
        if disk is not before:
            self.api.budget.spend(len(disk) * 10 + cost_of_keeping(before, disk))
            self.files = {path.removeprefix(f"{OWN_HOME}/"): text for path, text in disk.items() if path[-1] != "/"}
