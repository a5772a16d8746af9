"""Reading the files that a command is given, and saying which one is at fault."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

from playground.cli.output import show, show_error
from simulator.limits import COMMAND_LINE, LimitError
from simulator.messages import Message
from simulator.scenario import ScenarioError


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough to refuse a file."""
    try:
        with path.open("rb") as file:
            return file.read(COMMAND_LINE.scenario_bytes + 1)
    except OSError as error:
        raise ScenarioError(f"{error.strerror}.") from error


def in_file(path: Path, problem: str) -> Message:
    return Message("{file}: {problem}", file=str(path), problem=problem)


def for_each_file(paths: list[Path], handle: Callable[[Path], None], *, as_json: bool) -> int:
    failed = False
    for path in paths:
        if len(paths) > 1 and not as_json:
            show(f"==> {path} <==")
        try:
            handle(path)
        except (ScenarioError, LimitError) as error:
            failed = True
            if as_json:
                print(json.dumps({"error": str(error)}))
            else:
                show_error(in_file(path, str(error)))
    return int(failed)
