"""What `podium simulate` prints."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playground.cli.files import for_each_file, read_file
from playground.cli.output import one_line, show, show_error
from simulator.limits import COMMAND_LINE
from simulator.messages import Message
from simulator.scenario_file import load_scenario
from simulator.simulation import Progress, Simulation, simulate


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
