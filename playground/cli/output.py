"""Printing text that may come from a file."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from simulator.messages import Message

BAD_INPUT = 2  # an exit code

# All but the tab and the line feed. A terminal would obey them.
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str, *, end: str = "\n", file: TextIO | None = None) -> None:
    printable = CONTROL_CHARACTERS.sub(lambda found: f"\\x{ord(found[0]):02x}", text.replace("\r\n", "\n"))
    print(printable, end=end, file=file, flush=True)


def show_error(text: str) -> None:
    show(text, file=sys.stderr)


def refuse(message: str) -> int:
    show_error(Message("error: {problem}", problem=message))
    return BAD_INPUT


@contextmanager
def activity(description: str) -> Iterator[None]:
    """Shows what goes on in a terminal's last line, which is cleared afterwards. Print nothing meanwhile."""
    if not sys.stderr.isatty():
        yield
        return
    from tqdm import tqdm

    with tqdm(desc=description, bar_format="{desc}", leave=False):
        yield


def one_line(text: str) -> str:
    """So that a name with a line break cannot pass for a line of Podium's."""
    return text.replace("\n", "\\n")
