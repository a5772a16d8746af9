"""Renders one moment with all its beats. The browser moves between them without asking again."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string

from playground.core.markdown import render_inline
from playground.stage.board import Spell, board_of, spells
from playground.stage.viewpoint import Viewpoint
from simulator.clock import format_time
from simulator.explain.narration.beats import Beat, Phase
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.source_lines import Lines, Origin, origin_of
from simulator.explain.narration.story import Story
from simulator.explain.narration.wording import amounts_text
from simulator.kube.pod_resources import pod_requests
from simulator.scheduler.report import PluginInfo, Points
from simulator.simulation import Simulation
from simulator.timeline import StepResult

PHASES: tuple[Phase, ...] = ("queue", "filter", "score", "bind")
STEPS_IN_VIEW = 6
LONGEST_COMMAND = 200


class Pill(NamedTuple):
    beat: int | None  # its first
    states: str
    labels: list[Spell[str]]


class Formula(NamedTuple):
    node: str
    plugin: PluginInfo
    points: Points
    lines: Lines | None
    beats: str  # those that feature it


class Mark(NamedTuple):
    step: int
    label: str
    left_pending: bool


class Timeline(NamedTuple):
    marks: list[Mark]
    earlier: int | None  # the nearest step out of view
    later: int | None


def render_moment(simulation: Simulation, viewpoint: Viewpoint) -> str:
    story, last_step = viewpoint.story(simulation), viewpoint.until.step
    result = simulation.timeline[story.frame.step]
    origin = origin_of(story.store, story.pod, simulation.timeline[last_step].files) if story.pod else None
    board = board_of(story, simulation.api.store.log)
    context = {
        "story": story,
        "board": board,
        "domains": json.dumps(board.domains),
        "script": json.dumps(script_of(story, origin)),
        "beats": [(beat, origin and origin.lines_of(beat.cause)) for beat in story.beats],
        "clocks": spells(format_time(beat.time)[11:19] for beat in story.beats),
        "command": result.command[:LONGEST_COMMAND],
        "caption": render_inline(result.step.caption) if result.step else "",
        "timeline": timeline_of(simulation, story.frame.step, viewpoint.until),
        "is_latest": story.frame.step == last_step,
    }
    if story.pod:
        context |= {
            "chip": board.subject,
            "needs": " · ".join(amounts_text(pod_requests(story.pod["spec"]))).replace(" memory", ""),
            "pills": [pill_of(phase, story.beats) for phase in PHASES],
            "formulas": list(formulas_of(story.beats, origin)),
        }
    return render_to_string("stage/_moment.html", context)


def script_of(story: Story, origin: Origin | None) -> dict[str, object]:
    """What static/stage/moment.js reads."""

    def cue(beat: Beat) -> dict[str, object]:
        lines = origin.lines_of(beat.cause) if origin else None
        file, spans = (lines.file, [[lines.first, lines.last]]) if lines else (None, [])
        return {"phase": beat.phase, "brief": beat.brief, "file": file, "lines": spans}

    return {
        "step": story.frame.step,
        "index": story.frame.moment,
        "opening": story.frame.beat,
        "cues": [cue(beat) for beat in story.beats],
        "previous": story.previous and str(story.previous),
        "next": story.next and str(story.next),
        "stops": story.stops,
    }


def pill_of(phase: Phase, beats: Sequence[Beat]) -> Pill:
    states, labels = [], []
    label = phase.title()
    for beat in beats:
        if beat.phase == phase:
            label = beat.progress if phase == "bind" and beat.progress else f"{phase.title()} {beat.progress}".strip()
            states.append("failed" if beat.progress == "Pending" else "now")
        elif PHASES.index(beat.phase) < PHASES.index(phase):
            states.append("ahead")
        else:
            states.append("done" if {"now", "done"} & set(states) else "passed-over")
        labels.append(label)
    first = next((index for index, beat in enumerate(beats) if beat.phase == phase), None)
    return Pill(first, " ".join(states), spells(labels))


def formulas_of(beats: Sequence[Beat], origin: Origin | None) -> Iterator[Formula]:
    """One for each piece of a bar."""
    panels = {index: beat.scores for index, beat in enumerate(beats) if beat.scores}
    pieces = {
        (row.node, plugin): row.points[plugin.name]
        for panel in panels.values()
        for row in panel.rows
        for plugin in panel.plugins
    }
    for (node, plugin), points in pieces.items():
        featuring = [
            str(index) for index, panel in panels.items() if (panel.featured, panel.plugins[-1]) == (node, plugin)
        ]
        yield Formula(node, plugin, points, origin.lines_of(points.field) if origin else None, " ".join(featuring))


def timeline_of(simulation: Simulation, step: int, until: Frame) -> Timeline:
    """Steps come in pages, counted back from the last, so that they stand still while one is scrubbed."""
    last_step = until.step
    last = last_step - (last_step - step) // STEPS_IN_VIEW * STEPS_IN_VIEW
    first = max(0, last - STEPS_IN_VIEW + 1)
    marks = [
        Mark(number, label_of(result.command), Frame(number) <= until and leaves_pending(result))
        for number, result in enumerate(simulation.timeline[first : last + 1], first)
    ]
    return Timeline(marks, first - 1 if first else None, last + 1 if last < last_step else None)


def leaves_pending(result: StepResult) -> bool:
    """Whether a pod that the scheduler first saw in this step found no node in it."""
    refused = {cycle.pod for cycle in result.cycles if cycle.attempt == 1 and not cycle.node}
    return bool(refused - {cycle.pod for cycle in result.cycles if cycle.node})


def label_of(command: str) -> str:
    return command[:LONGEST_COMMAND].removeprefix("kubectl ").removeprefix("k ").removeprefix("# ") or "start"
