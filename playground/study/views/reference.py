"""The one-page reference, and the live example of each entry."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from playground.engine import ask
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.reference import entries
from playground.study.sources import open_reference
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.moments import next_cycle_frame


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {"section": "lessons", "page": "reference", "entries": entries().values()}
    return render(request, "study/reference.html", context)


@require_safe
def example(request: HttpRequest, name: str) -> HttpResponse:
    source = open_reference(request, name)
    frame = ask(source.scenario, next_cycle_frame, Frame(len(source.scenario.steps), 0, 0))
    context = {"section": "lessons", "entry": entries()[name]}
    return render_workbench(
        request, source, "study/example.html", context, WorkbenchOptions(frame=frame and str(frame))
    )
