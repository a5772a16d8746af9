"""An attempt, a check of it or a solution, played on the stage."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from playground.engine import ask
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.attempts import (
    own_attempt,
)
from playground.study.sources import numbered, open_replay
from playground.study.views.attempts import attempt_context
from playground.study.views.decorators import learners_page
from simulator.exercises.checks.context import TimelinePosition
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.moments import cycle_frames
from simulator.simulation import Simulation


@require_safe
@learners_page
def page(request: HttpRequest, key: str, kind: str, number: int) -> HttpResponse:
    source, found = open_replay(request, f"{key}-{kind}-{number}"), own_attempt(request, key)
    context, frame = {**attempt_context(request, found), "kind": kind, "number": number}, "1.0"
    if kind == "solution":
        context["notes"] = [solution.note for solution in found.exercise.solutions]
    elif kind == "check" and found.grade:
        context["finding"] = finding = numbered(found.grade.findings, number)
        assert finding.evidence
        frame = ask(source.scenario, frame_at, finding.evidence.moment)
    return render_workbench(request, source, "study/replay.html", context, WorkbenchOptions(frame=frame))


def frame_at(simulation: Simulation, position: TimelinePosition) -> str:
    """The frame of a finding's cycle. If a later version of the engine lacks that cycle, the step's last frame."""
    cycles = cycle_frames(simulation, position.step) if position.cycle is not None else []
    return str(
        next((frame for index, (frame, _) in enumerate(cycles) if index == position.cycle), Frame(position.step))
    )
