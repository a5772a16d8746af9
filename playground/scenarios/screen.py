"""Questions to the engine about the terminal: what is on its screen, and how it reads what was typed."""

import shlex
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from simulator.shell.outcome import EditRequest, Printed
from simulator.simulation import Simulation
from simulator.timeline import StepResult

MOST_ENTRIES = 200
MOST_HISTORY = 500
MOST_CHARACTERS = 200_000  # of output in one answer
MOST_LINES_SPLIT = 300


class Typed(NamedTuple):
    commands: list[str]
    unfinished: str  # the lines of a here-document or a quote that is still open


class Entry(NamedTuple):
    number: int
    result: StepResult
    printed: list[Printed]
    characters_left_out: int


def split_typed(simulation: Simulation, text: str) -> Typed:
    """Each command is a step of its own. A very long paste is one script, since each cut reads the command again."""
    lines = text.split("\n")
    commands: list[str] = []
    open_lines: list[str] = []
    for line in lines if len(lines) <= MOST_LINES_SPLIT else [text]:
        open_lines.append(line)
        if simulation.terminal.is_complete(command := "\n".join(open_lines)):
            commands += [command] if command.strip() else []
            open_lines = []
    return Typed(commands, "\n".join(open_lines))


def complete_line(simulation: Simulation, line: str) -> dict[str, Any]:
    completion = simulation.terminal.complete(line)
    return {"start": completion.start, "choices": list(completion.choices)}


def first_edit(simulation: Simulation, since: int) -> tuple[int, EditRequest] | None:
    """The first of the steps after `since` that opens an editor, counted from 0."""
    edits = enumerate(result.outcome.edit for result in simulation.timeline[since + 1 :])
    return next(((index, edit) for index, edit in edits if edit), None)


def screen_since(simulation: Simulation, since: int | None) -> dict[str, Any]:
    """What a page that shows `since` steps lacks. With None it lacks everything."""
    timeline = simulation.timeline
    first = 0 if since is None else since + 1
    results = timeline[first:]
    cleared = max((number for number, result in enumerate(results, first) if result.outcome.clears_screen), default=0)
    shown = range(max(first, cleared, len(timeline) - MOST_ENTRIES), len(timeline))
    files, known = timeline[-1].files, {} if since is None else timeline[since].files
    failure = results[-1].outcome if results and results[-1].outcome.exit else None
    return {
        "screen": render_to_string("scenarios/_entries.html", {"entries": entries(timeline, shown)}),
        "clears": since is None or cleared > 0,
        "prompt": simulation.terminal.prompt,
        "history": [result.step.run for result in results[-MOST_HISTORY:] if result.step and result.step.run],
        "files": [(name, files.get(name)) for name in {**known, **files} if files.get(name) != known.get(name)],
        "saved": [] if since is None else [name for result in results if (name := file_saved(result))],
        "failed": (failure.text("stderr")[:2_000] or "The command failed.") if failure else "",
        "suggestion": suggestion(simulation),
    }


def file_saved(result: StepResult) -> str | None:
    return result.step.write if result.step and not result.outcome.exit else None


def entries(timeline: list[StepResult], numbers: range) -> list[Entry]:
    """The newest output has the first claim on the room."""
    room, found = MOST_CHARACTERS, []
    for number in reversed(numbers):
        printed, left_out = [], 0
        for stream, text in timeline[number].outcome.printed:
            if kept := text[:room]:
                printed.append(Printed(stream, kept))
            left_out += len(text) - len(kept)
            room -= len(kept)
        found.append(Entry(number, timeline[number], printed, left_out))
    return found[::-1]


def suggestion(simulation: Simulation) -> str:
    """For a newcomer: apply a manifest that came with the scenario and that no command has named."""
    if len(simulation.timeline) > 5:
        return ""
    typed = " ".join(result.step.run for result in simulation.timeline if result.step)
    unused = (name for name in simulation.start.files if name.endswith(".yaml") and name not in typed)
    return next((shlex.join(["kubectl", "apply", "-f", name]) for name in unused), "")
