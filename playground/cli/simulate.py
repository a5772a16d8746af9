"""What `podium simulate` prints, and the handling of files that the other commands share."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playground.cli.output import one_line, show, show_error
from simulator.limits import COMMAND_LINE, LimitError
from simulator.messages import Message
from simulator.scenario import ScenarioError
from simulator.scenario_file import load_scenario
from simulator.simulation import Progress, Simulation, simulate


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough to refuse a file."""
    try:
        with path.open("rb") as file:
            return file.read(COMMAND_LINE.scenario_bytes + 1)
    except OSError as error:
        raise ScenarioError(f"{error.strerror}.") from error


def in_file(path: Path, problem: str) -> Message:
    return Message("{file}: {problem}", file=str(path), problem=problem)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=Message("Scheduling"), unit=Message(" pods"), delay=0.5, leave=False) as bar:

        def show(tried: int, queued: int) -> None:
            bar.total = tried + queued
            bar.update(tried - bar.n)

        yield show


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


def print_simulations(paths: list[Path], *, as_json: bool) -> int:
    def handle(path: Path) -> None:
        with progress_bar() as progress:
            simulation = simulate(load_scenario(read_file(path), COMMAND_LINE), COMMAND_LINE, progress)
        if as_json:
            from simulator.results import result_line

            sys.stdout.writelines(result_line(simulation))
        else:
            print_transcript(simulation)

    return for_each_file(paths, handle, as_json=as_json)


def print_transcript(simulation: Simulation) -> None:
    for result in simulation.timeline:
        if result.step:
            show(f"{result.prompt.rstrip()} {result.command}")
        for stream, text in result.outcome.printed:
            show(text, end="", file=getattr(sys, stream))
        for notice in result.notices:
            show_error(f"# {one_line(notice)}")
