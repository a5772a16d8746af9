"""The limit on the size of any one text in the shell, and its refusals."""

from __future__ import annotations

from simulator.limits import MAX_TERMINAL_BYTES, MEGABYTE, LimitError
from simulator.messages import Message

SIZE = MAX_TERMINAL_BYTES // MEGABYTE
ARGUMENTS_TOO_LARGE = Message("Podium's limit is {size} MB for a command's arguments.", size=SIZE)
FILE_TOO_LARGE = Message("Podium's limit is {size} MB for a file.", size=SIZE)
LINE_TOO_LARGE = Message("Podium's limit is {size} MB for a line.", size=SIZE)
OUTPUT_TOO_LARGE = Message("Podium's limit is {size} MB for a command's output.", size=SIZE)
SCREEN_TOO_LARGE = Message("Podium's limit is {size} MB for a step's output.", size=SIZE)
SESSION_TOO_LARGE = Message("Podium's limit is {size} MB for all variables and aliases together.", size=SIZE)
VARIABLE_TOO_LARGE = Message("Podium's limit is {size} MB for a variable.", size=SIZE)
WORD_TOO_LARGE = Message("Podium's limit is {size} MB for a word.", size=SIZE)


def check_size(size: int, refusal: Message) -> None:
    if size > MAX_TERMINAL_BYTES:
        raise LimitError(refusal)


def byte_count(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))
