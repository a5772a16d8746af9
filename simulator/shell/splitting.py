"""Cuts typed or pasted text into commands, without running any."""

from __future__ import annotations

from typing import NamedTuple

from simulator.limits import Budget, LimitError, Limits
from simulator.shell.language.parser import Parser
from simulator.shell.language.syntax import IncompleteError, ShellError
from simulator.shell.meter import Meter
from simulator.shell.recursion import raised_recursion_limit

MOST_LINES_SPLIT = 300


class TypedCommands(NamedTuple):
    commands: list[str]
    unfinished: str  # the lines of a here-document or a quote that is still open


def is_complete(text: str, limits: Limits) -> bool:
    """False when a terminal would ask for another line."""
    try:
        parser = Parser(text.replace("\r\n", "\n"), Meter(Budget(limits)), dict)
        with raised_recursion_limit:
            while parser.next_line() is not None:
                pass
    except (ShellError, LimitError) as error:
        return not isinstance(error, IncompleteError)
    return not parser.wants_more


def split_commands(text: str, limits: Limits) -> TypedCommands:
    """A very long paste stays one script, because an open command is parsed again for each further line."""
    lines = text.split("\n")
    commands: list[str] = []
    open_lines: list[str] = []
    for line in lines if len(lines) <= MOST_LINES_SPLIT else [text]:
        open_lines.append(line)
        if is_complete(command := "\n".join(open_lines), limits):
            commands += [command] if command.strip() else []
            open_lines = []
    return TypedCommands(commands, "\n".join(open_lines))
