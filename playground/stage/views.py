"""The stage's fragments. Each shows a source at a frame, and nothing that the source holds back."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from playground.core.sources import Source, open_assisted
from playground.core.throttle import throttle
from playground.engine import ask
from playground.stage import pending_sheets, problem_sheets, sheets
from playground.stage.forms import SubjectForm, WeightsForm, valid
from playground.stage.page import viewpoint_of
from playground.stage.scene import render_moment
from playground.stage.viewpoint import Viewpoint


def fragment(view: Callable[[HttpRequest, Source, Viewpoint], str]) -> Callable[[HttpRequest, str], HttpResponse]:
    @require_GET
    @never_cache
    def respond(request: HttpRequest, ref: str) -> HttpResponse:
        source = open_assisted(request, ref)
        return HttpResponse(view(request, source, viewpoint_of(source, request.GET.get("frame"))))

    return respond


@fragment
def moment(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    return ask(source.scenario, render_moment, viewpoint)


@fragment
def pod(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    return ask(source.scenario, sheets.render_pod, viewpoint, valid(SubjectForm(request.GET)).key)


@fragment
def node(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    return ask(
        source.scenario, sheets.render_node, viewpoint, request.GET.get("name", ""), request.GET.get("other", "")
    )


@fragment
def weights(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    return ask(source.scenario, sheets.render_weights, viewpoint, valid(WeightsForm(request.GET)).tuning)


@fragment
def seeds(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    if "run" not in request.GET:
        return sheets.render_seeds_waiting(viewpoint)
    throttle(request, "search")
    return ask(source.scenario.up_to(viewpoint.frame.step), sheets.render_seeds, viewpoint, heavy=True)


@fragment
def problems(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    return ask(source.scenario.up_to(viewpoint.frame.step), problem_sheets.render_problems, viewpoint)


@fragment
def pending(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    subject = valid(SubjectForm(request.GET)).key
    return ask(source.scenario.up_to(viewpoint.frame.step), pending_sheets.render_pending, viewpoint, subject)


@fragment
def fixes(request: HttpRequest, source: Source, viewpoint: Viewpoint) -> str:
    throttle(request, "search")
    subject, present = valid(SubjectForm(request.GET)).key, viewpoint_of(source, None)
    latest = source.scenario.up_to(present.frame.step)
    is_present = ask(latest, pending_sheets.is_unchanged_since, present, viewpoint.frame.step)
    if is_present:
        viewpoint = present
    scenario = source.scenario.up_to(viewpoint.frame.step)
    return ask(scenario, pending_sheets.render_fixes, viewpoint, subject, is_present, heavy=True)
