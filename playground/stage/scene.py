"""Renders one moment with all its beats. The browser moves between them without asking again."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string

from playground.core.language import content
from playground.core.markdown import render_inline
from playground.stage.board import BeatValue, board_of, by_beat
from playground.stage.class_steps import class_context, step_label
from playground.stage.viewpoint import Viewpoint
from simulator.clock import format_time
from simulator.explain.failing.assumptions import standing_assumptions
from simulator.explain.narration.beats import Beat, Phase
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.source_lines import LineRange, Origin, origin_of
from simulator.explain.narration.story import Story
from simulator.explain.narration.wording import amount_text, nonzero_amounts
from simulator.kube.pod_resources import pod_requests
from simulator.kube.quantity import readable_text
from simulator.kube.types import Pod
from simulator.messages import Message
from simulator.scenario import Step
from simulator.scheduler.report import PluginInfo, Points
from simulator.simulation import Simulation
from simulator.timeline import StepResult

PHASE_NAMES: dict[Phase, Message] = {
    "queue": Message("Queue"),
    "filter": Message("Filter"),
    "score": Message("Score"),
    "bind": Message("Bind"),
}
PHASES = tuple(PHASE_NAMES)
STEPS_IN_VIEW = 6
MOST_ASSUMPTIONS = 4
LONGEST_COMMAND = 200


class PhaseButton(NamedTuple):
    beat: int | None  # the phase's first
    states: str
    labels: tuple[BeatValue[str], ...]


class Formula(NamedTuple):
    node: str
    plugin: PluginInfo
    points: Points
    lines: LineRange | None
    beats: str  # those that feature it


class StepMark(NamedTuple):
    step: int
    label: str
    left_pending: bool


class TimelinePage(NamedTuple):
    marks: list[StepMark]
    earlier: int | None  # the nearest step out of view
    later: int | None


def render_moment(simulation: Simulation, viewpoint: Viewpoint) -> str:
    simulation = simulation.during(viewpoint.frame.step)
    story, last_step = viewpoint.story(simulation), viewpoint.until.step
    result = simulation.timeline[story.frame.step]
    pod = story.detail.pod if story.detail else None
    origin = origin_of(story.store, pod, simulation.timeline[last_step].files) if pod else None
    board = board_of(story, simulation.api.store.log)
    for_class, step = class_context(simulation, story), result.step
    context = {
        **for_class,
        "label": step_label(step) if step and (step.only_shows or step.start) else "",
        "is_silent": story.is_question or bool(step and step.only_shows),
        "story": story,
        "board": board,
        "in_cycle": pod is not None,
        "domains": json.dumps(board.domains),
        "script": json.dumps(script_of(story, origin, waits=bool(for_class))),
        "beats": [(beat, origin and origin.lines_of(beat.cause)) for beat in story.beats],
        "clocks": by_beat(format_time(beat.time)[11:19] for beat in story.beats),
        "command": result.command[:LONGEST_COMMAND],
        "caption": render_inline(content(result.step.caption)) if result.step else "",
        "timeline": timeline_of(simulation, story.frame.step, viewpoint.until),
        "runs_containers": simulation.api.settings.rules.runs_containers,
        "is_latest": story.frame.step == last_step,
    }
    # The runtime knows only the present. At earlier steps, each assumption is a notice of the step that made it.
    if story.beats[-1].rest and result is simulation.timeline[-1]:
        context["assumptions"] = standing_assumptions(simulation, besides=result.notices)[:MOST_ASSUMPTIONS]
    if pod:
        context |= {
            "badge": board.subject,
            "requests": short_requests(pod),
            "phase_buttons": [phase_button(phase, story.beats) for phase in PHASES],
            "formulas": list(formulas_of(story.beats, origin)),
        }
    return render_to_string("stage/_moment.html", context)


def short_requests(pod: Pod) -> list[str]:
    """Memory goes without its name, since its unit shows what it is."""
    return [
        readable_text(resource, amount) if resource == "memory" else amount_text(resource, amount)
        for resource, amount in nonzero_amounts(pod_requests(pod["spec"]))
    ]


def script_of(story: Story, origin: Origin | None, *, waits: bool) -> dict[str, object]:
    """What static/stage/moment.js reads. With `waits`, Play stops at the last beat, which has something to read."""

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
        "waits": waits,
    }


def phase_button(phase: Phase, beats: Sequence[Beat]) -> PhaseButton:
    states, labels = [], []
    label: str = PHASE_NAMES[phase]
    for beat in beats:
        if beat.phase == phase:
            label = phase_label(beat)
            states.append("failed" if beat.failed else "now")
        elif PHASES.index(beat.phase) < PHASES.index(phase):
            states.append("ahead")
        else:
            states.append("done" if {"now", "done"} & set(states) else "passed-over")
        labels.append(label)
    first = next((index for index, beat in enumerate(beats) if beat.phase == phase), None)
    return PhaseButton(first, " ".join(states), by_beat(labels))


def phase_label(beat: Beat) -> str:
    name = PHASE_NAMES[beat.phase]
    if not beat.progress:
        return name
    return beat.progress if beat.phase == "bind" else Message("{phase} {progress}", phase=name, progress=beat.progress)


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


def timeline_of(simulation: Simulation, step: int, until: Frame) -> TimelinePage:
    """Steps come in pages, counted back from the last, so that they do not shift while the slider moves."""
    last_step = until.step
    last = last_step - (last_step - step) // STEPS_IN_VIEW * STEPS_IN_VIEW
    first = max(0, last - STEPS_IN_VIEW + 1)
    marks = [
        StepMark(
            number,
            label_of(result.step),
            Frame(number) <= until and leaves_pending(result),
        )
        for number, result in enumerate(simulation.timeline[first : last + 1], first)
    ]
    return TimelinePage(marks, first - 1 if first else None, last + 1 if last < last_step else None)


def leaves_pending(result: StepResult) -> bool:
    """Whether a pod that the scheduler first saw in this step found no node in it."""
    refused = {cycle.pod for cycle in result.cycles if cycle.attempt == 1 and not cycle.node}
    return bool(refused - {cycle.pod for cycle in result.cycles if cycle.node})


def label_of(step: Step | None) -> str:
    command = step_label(step) if step else ""
    return command[:LONGEST_COMMAND].removeprefix("# ").removeprefix("kubectl ").removeprefix("k ") or Message("start")
