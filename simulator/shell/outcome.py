"""What a line typed in the terminal gives back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

StreamName = Literal["stdout", "stderr"]


class Printed(NamedTuple):
    """A run of plain text, or one Message of Podium's own. A Message's line end starts the next piece."""

    stream: StreamName
    text: str


class EditRequest(NamedTuple):
    """A command wants an editor. Saving appends `{write: path, text}`, or `{run: line, saved: text}` without a path."""

    title: str
    text: str
    path: str | None = None
    editor: str = "vi"
    is_object: bool = False  # of the API, and not a file
    is_reopened: bool = False  # the saved text was refused, and this one says why


class SavedEdit(NamedTuple):
    text: str
    opened: str | None = None  # what the editor showed at first, if that is known


class Completion(NamedTuple):
    """A choice replaces `line[start:]`. One that ends in "/" or "=" takes no space after it."""

    start: int
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    exit: int = 0
    printed: tuple[Printed, ...] = ()
    edit: EditRequest | None = None
    clears_screen: bool = False
    wanted_addresses: tuple[str, ...] = ()  # those that the line read, and whose text its step lacks

    def text(self, stream: StreamName) -> str:
        return "".join(piece.text for piece in self.printed if piece.stream == stream)


def failure(message: str) -> Outcome:
    """Of a step that no command ran for, or that was undone."""
    return Outcome(1, tuple(Printed("stderr", piece) for piece in ("error: ", message, "\n")))
