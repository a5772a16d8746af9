"""The pages that are a workbench, and the gallery."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from playground.engine import ask
from playground.scenarios.examples import HOME, OPENINGS, examples
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.scenarios.sources import open_example, open_workspace, workspaces_of
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.moments import next_cycle_frame


def render_example(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    """An example opens with its first pod at the head of the queue, ready for Play."""
    source = open_example(request, name)
    frame = OPENINGS.get(name) or ask(source.scenario, next_cycle_frame, Frame(1, 0, 0))
    return render_workbench(
        request, source, context=context, options=WorkbenchOptions(frame=str(frame) if frame else None)
    )


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render_example(request, HOME, is_home=True, latest=workspaces_of(request).first())


@require_safe
def example(request: HttpRequest, name: str) -> HttpResponse:
    return render_example(request, name)


@require_safe
def workspace(request: HttpRequest, key: str) -> HttpResponse:
    return render_workbench(request, open_workspace(request, key))


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    return render(
        request, "scenarios/gallery.html", {"section": "playground", "page": "gallery", "examples": examples()}
    )
