"""Sharing from the workbench, and the list of a visitor's own links."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.html import escape
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from playground.core.addresses import public_url, reachable_origin
from playground.core.audience import for_audience
from playground.core.errors import RefusalError
from playground.core.sources import open_assisted
from playground.core.throttle import throttle
from playground.core.visitors import is_visitor, known_visitor, visitor_of
from playground.links.models import Link
from playground.links.saving import save_link
from playground.scenarios.change_keys import earlier_result, once
from simulator.exercises.exercise import is_gradable
from simulator.explain.narration.frames import parse_frame
from simulator.messages import Message

MOST_LISTED = 200
IFRAME = '<iframe src="{}" title="{}" width="100%" height="600"></iframe>'


@require_POST
def share(request: HttpRequest) -> HttpResponse:
    source = open_assisted(request, request.POST.get("ref", ""))
    throttle(request, "create")
    kind, _, key = source.ref.partition("-")
    scenario, frame = source.scenario, parse_frame(request.POST.get("frame"))
    # What its author has typed in an exercise is most often a trial of the answer.
    trial_steps = len(scenario.steps) if kind != "link" and is_gradable(scenario.exercise) else 0
    if trial_steps and "with_steps" not in request.POST:
        scenario, frame = scenario.up_to(0), None
    link = get_object_or_404(Link, id=key) if kind == "link" else save_link(scenario, maker=visitor_of(request))
    address, query = public_url(request, link.get_absolute_url()), f"?frame={frame}" if frame else ""
    context = {
        "link": link,
        "trial_steps": trial_steps,
        "is_exercise": is_gradable(link.scenario.exercise),
        "holds_more_than_it_shows": for_audience(scenario) != scenario,
        "url": address + query,
        "iframe": IFRAME.format(f"{address}/embed{query}", escape(link.title)),
        "local": reachable_origin(request) is None,
    }
    return JsonResponse({"html": render_to_string("links/_shared.html", context)})


@require_safe
@never_cache
def mine(request: HttpRequest) -> HttpResponse:
    links = Link.objects.filter(maker=known_visitor(request.COOKIES)).exclude(maker="")
    return render(request, "links/mine.html", {"links": links.order_by("-created")[:MOST_LISTED]})


@require_POST
def delete(request: HttpRequest, link_id: str) -> HttpResponse:
    if earlier_result(request) is None:  # a second press finds it gone
        link = get_object_or_404(Link, id=link_id)
        if not is_visitor(request, link.maker):
            raise RefusalError(403, Message("Only its maker can delete a link, from the browser that made it."))
        once(request, lambda: str(link.delete()[0]))
    return redirect("links:mine")
