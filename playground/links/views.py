"""A link's page and files."""

from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import conditional_page, require_safe

from playground.core.addresses import public_url
from playground.core.audience import for_audience
from playground.core.errors import RefusalError
from playground.core.language import say
from playground.core.sources import Source
from playground.engine import ask
from playground.links.previews import describe
from playground.links.results import result_bytes
from playground.links.saving import result_changed
from playground.links.sources import open_link, whole_scenario
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.scenarios.views.library import download
from playground.stage.class_steps import opening_slide
from playground.stage.page import stage_context
from playground.stage.pictures.responses import picture_response
from simulator.exercises.exercise import is_gradable
from simulator.explain.narration.frames import Frame, parse_frame
from simulator.explain.narration.moments import next_cycle_frame
from simulator.messages import Message

FEW_STEPS = 30


def link_context(request: HttpRequest, link_id: str, source: Source) -> dict[str, object]:
    return {
        "link_id": link_id,
        "url": public_url(request, request.get_full_path()),
        "picture": public_url(request, reverse("links:picture", args=[link_id])),
        "summary": say(describe(source.scenario)),
        "changed": result_changed(source.scenario),
    }


@require_safe
def page(request: HttpRequest, link_id: str) -> HttpResponse:
    source = open_link(request, link_id)
    context = link_context(request, link_id, source) | {"gradable": is_gradable(whole_scenario(link_id).exercise)}
    frame = opening_slide(source.scenario)
    return render_workbench(request, source, "links/page.html", context, WorkbenchOptions(frame=frame and str(frame)))


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": None})  # type: ignore[arg-type]  # its types know no view with arguments
def embed(request: HttpRequest, link_id: str) -> HttpResponse:
    """A browser would not show Podium's own error page in a frame, so a refusal is rendered here."""
    try:
        return player(request, link_id)
    except Http404:
        status, message = 404, str(Message("Its maker has deleted it, or its address is wrong."))
    except RefusalError as error:
        status, message = error.status, error.message
    return render(request, "links/embed_refused.html", {"message": message}, status=status)


def player(request: HttpRequest, link_id: str) -> HttpResponse:
    """Without a frame it opens at its first slide, or ready to play its first cycle."""
    source = open_link(request, link_id)
    frame = parse_frame(request.GET.get("frame")) or opening_slide(source.scenario)
    frame = frame or ask(source.scenario, next_cycle_frame, Frame(1, 0))
    context = {
        "source": source,
        "opening_frame": frame and str(frame),
        **link_context(request, link_id, source),
        **stage_context(source, frame and str(frame)),
    }
    return render(request, "links/embed.html", context)


@require_safe
def scenario_file(request: HttpRequest, link_id: str) -> HttpResponse:
    return download(request, f"link-{link_id}")


@require_safe
def result(request: HttpRequest, link_id: str) -> HttpResponse:
    scenario = open_link(request, link_id).scenario
    return HttpResponse(ask(scenario, result_bytes, heavy=len(scenario.steps) > FEW_STEPS), "application/json")


@require_safe
@conditional_page
def picture(request: HttpRequest, link_id: str) -> HttpResponse:
    """What a stranger may see, whoever asks. A browser must ask again each time, so it goes with the link."""
    return picture_response(Source(f"link-{link_id}", for_audience(whole_scenario(link_id))))
