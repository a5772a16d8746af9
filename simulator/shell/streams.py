"""Standard input and output. A pipeline's commands run one after another, so a stream is just text."""

from __future__ import annotations

from typing import NamedTuple

from simulator.messages import Caveat, Message
from simulator.shell.outcome import Printed, StreamName
from simulator.shell.sizes import OUTPUT_TOO_LARGE, SCREEN_TOO_LARGE, byte_count, check_size

NO_TYPING = Caveat("Podium does not simulate typing into a running command. Use a pipe, a file or <<EOF.")


class Input:
    def __init__(self, text: str = "") -> None:
        self._text = text
        self._position = 0

    @property
    def unread(self) -> int:
        return len(self._text) - self._position

    def read(self) -> str:
        start, self._position = self._position, len(self._text)
        return self._text[start:]

    def read_line(self) -> str:
        """With its newline. Empty at the end."""
        start = self._position
        self._position = self._text.find("\n", start) + 1 or len(self._text)
        return self._text[start : self._position]


class Keyboard(Input):
    """Always empty, since a step cannot wait for typing."""

    was_read = False

    def read(self) -> str:
        self.was_read = True
        return ""

    read_line = read


class Output:
    """Collects what goes into a pipe, a substitution or a file."""

    is_screen = False

    def __init__(self, too_large: Message = OUTPUT_TOO_LARGE) -> None:
        self._too_large = too_large
        self._pieces: list[str] = []
        self._size = 0

    def write(self, text: str) -> None:
        self._size += byte_count(text)
        check_size(self._size, self._too_large)
        self._pieces.append(text)

    def write_line(self, *pieces: str) -> None:
        """The pieces and a line end. They are not joined, so a Message among them reaches the screen whole."""
        for piece in (*pieces, "\n"):
            self.write(piece)

    @property
    def text(self) -> str:
        return "".join(self._pieces)


class Screen:
    """Both streams of a step, in the order of their printing. A Message stays a piece of its own."""

    def __init__(self) -> None:
        self._runs: list[tuple[StreamName, Message | list[str]]] = []
        self._size = 0

    def show(self, stream: StreamName, text: str) -> None:
        self._size += byte_count(text)
        check_size(self._size, SCREEN_TOO_LARGE)
        if isinstance(text, Message):
            self._runs.append((stream, text))
        elif self._runs and (last := self._runs[-1])[0] == stream and isinstance(last[1], list):
            last[1].append(text)
        elif text:
            self._runs.append((stream, [text]))

    @property
    def printed(self) -> tuple[Printed, ...]:
        return tuple(Printed(stream, run if isinstance(run, Message) else "".join(run)) for stream, run in self._runs)


class ScreenOutput(Output):
    is_screen = True

    def __init__(self, screen: Screen, stream: StreamName) -> None:
        self._screen = screen
        self._stream: StreamName = stream

    def write(self, text: str) -> None:
        self._screen.show(self._stream, text)


class Streams(NamedTuple):
    stdin: Input
    stdout: Output
    stderr: Output
