"""Standard input and output. A pipeline's commands run one after another, so a stream is just text."""

from __future__ import annotations

from typing import NamedTuple

from simulator.limits import MAX_TERMINAL_BYTES, MEGABYTE, LimitError
from simulator.shell.outcome import Printed, Stream


def check_size(size: int, what: str) -> None:
    if size > MAX_TERMINAL_BYTES:
        raise LimitError(f"Podium's limit is {MAX_TERMINAL_BYTES // MEGABYTE} MB for {what}.")


def byte_count(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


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

    def __init__(self, what: str = "a command's output") -> None:
        self._what = what
        self._pieces: list[str] = []
        self._size = 0

    def write(self, text: str) -> None:
        self._size += byte_count(text)
        check_size(self._size, self._what)
        self._pieces.append(text)

    @property
    def text(self) -> str:
        return "".join(self._pieces)


class Screen:
    """Both streams of a step, in the order of their printing."""

    def __init__(self) -> None:
        self._runs: list[tuple[Stream, list[str]]] = []
        self._size = 0

    def show(self, stream: Stream, text: str) -> None:
        self._size += byte_count(text)
        check_size(self._size, "a step's output")
        if self._runs and self._runs[-1][0] == stream:
            self._runs[-1][1].append(text)
        elif text:
            self._runs.append((stream, [text]))

    @property
    def printed(self) -> tuple[Printed, ...]:
        return tuple(Printed(stream, "".join(pieces)) for stream, pieces in self._runs)


class ScreenOutput(Output):
    is_screen = True

    def __init__(self, screen: Screen, stream: Stream) -> None:
        self._screen = screen
        self._stream: Stream = stream

    def write(self, text: str) -> None:
        self._screen.show(self._stream, text)


class Streams(NamedTuple):
    stdin: Input
    stdout: Output
    stderr: Output
