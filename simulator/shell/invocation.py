"""The one argument of every command: its words, its streams, and the shell that runs it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from simulator.api.server import ApiServer
from simulator.messages import Caveat, Message
from simulator.shell.downloads import Downloads
from simulator.shell.filesystem import FileSystem
from simulator.shell.host import Host
from simulator.shell.meter import Meter
from simulator.shell.outcome import EditRequest, SavedEdit
from simulator.shell.session import Login, LoginProfile, Session
from simulator.shell.streams import Input, Output, Streams


class CommandError(Exception):
    """Ends a command. The shell prints "NAME: message"."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class NotSimulatedError(CommandError):
    def __init__(self, caveat: Caveat) -> None:
        super().__init__(caveat, 2)


class EditorOpened(Exception):  # noqa: N818
    """Ends the line. If the user saves, a new step runs the line again with the saved text."""

    def __init__(self, request: EditRequest) -> None:
        self.request = request


class Software(NamedTuple):
    """What a shell is given on top of its own commands."""

    commands: Mapping[str, CommandFunction]
    profile: LoginProfile
    alternatives: Mapping[str, Message]  # for programs that are not simulated, what to use in their place
    suggest: Callable[[Invocation], Message] | None  # the hint after "command not found"
    file_complaints: Mapping[str, str] = {}  # by command, where it words a file's fault otherwise than GNU's does


class Shell(Protocol):
    """What a command may ask of the interpreter that runs it."""

    api: ApiServer
    host: Host
    session: Session
    software: Software
    saved: SavedEdit | None
    reopened: EditRequest | None
    downloads: Downloads
    clears_screen: bool
    gives_hints: bool
    is_last_command: bool
    meter: Meter
    shadowed: list[dict[str, str | None]]  # for each running function, what its local variables hide

    @property
    def files(self) -> FileSystem: ...

    @property
    def now(self) -> float: ...

    @property
    def expands_braces(self) -> bool: ...

    def call(self, invocation: Invocation) -> int: ...

    def program_path(self, name: str) -> str:
        """Empty if there is no such program."""

    def report(self, error: Exception, stderr: Output, command: str = "") -> int: ...

    def settle(self) -> None: ...

    def run_text(self, text: str, streams: Streams) -> int: ...

    def in_subshell(self, action: Callable[[], int], streams: Streams, login: Login | None = None) -> int: ...


class Invocation(Struct, frozen=True):
    name: str
    args: Sequence[str]  # without the name
    stdin: Input
    stdout: Output
    stderr: Output
    shell: Shell

    @property
    def program(self) -> str:
        """The name without its folder: mv for /bin/mv."""
        return self.name.rpartition("/")[2]

    @property
    def api(self) -> ApiServer:
        return self.shell.api

    @property
    def host(self) -> Host:
        return self.shell.host

    @property
    def session(self) -> Session:
        return self.shell.session

    @property
    def files(self) -> FileSystem:
        """Those of the machine that the user is on. Its methods raise FileError."""
        return self.shell.files

    @property
    def meter(self) -> Meter:
        return self.shell.meter

    @property
    def saved(self) -> SavedEdit | None:
        return self.shell.saved

    @property
    def downloads(self) -> Downloads:
        return self.shell.downloads

    @property
    def streams(self) -> Streams:
        return Streams(self.stdin, self.stdout, self.stderr)

    @property
    def namespace(self) -> str:
        """That of the current context."""
        return self.session.kubeconfig.namespace()

    def out(self, text: str) -> None:
        self.stdout.write(text)

    def err(self, text: str) -> None:
        self.stderr.write(text)

    def complain(self, message: object) -> None:
        """Print an error without ending the command."""
        self.stderr.write_line(f"{self.name}: ", str(message))

    def complain_of_file(self, complaint: str, path: str, reason: str) -> None:
        """`complaint` is GNU's, such as "cannot open '{}'"."""
        complaint = self.shell.software.file_complaints.get(self.program, complaint)
        self.complain(f"{complaint.format(path)}: {reason}")

    def hint(self, sentence: str) -> None:
        """One line of Podium's own help. Only the screen gets it, never a pipe or a file.

        With hints off, only a Caveat is shown.
        """
        if self.stderr.is_screen and (self.shell.gives_hints or isinstance(sentence, Caveat)):
            self.stderr.write_line(sentence)

    def read(self, path: str) -> str:
        """A file, or standard input for "-". Raises FileError."""
        return self.stdin.read() if path in ("-", "/dev/stdin") else self.files.read(path)

    def edit(self, request: EditRequest) -> str:
        """What the user saved. If this step has nothing saved, it opens the editor and does not return."""
        saved, self.shell.saved = self.shell.saved, None
        if saved is None:
            raise EditorOpened(request)
        return saved.text

    def reopen(self, request: EditRequest) -> None:
        """Offers the page to open the editor again, in place of keeping this step."""
        self.shell.reopened = request._replace(is_reopened=True)

    def call(self, words: Sequence[str]) -> int:
        """Run another command on the same streams."""
        return self.shell.call(replace(self, name=words[0], args=words[1:]))

    def run_script(self, text: str, login: Login) -> int:
        """In a shell of its own."""
        return self.shell.in_subshell(lambda: self.shell.run_text(text, self.streams), self.streams, login)


CommandFunction = Callable[[Invocation], int]
