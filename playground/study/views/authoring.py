"""For the author of an exercise."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from playground.core.sources import open_source
from playground.core.throttle import throttle
from playground.links.reviews import review_of
from simulator.exercises.exercise import is_gradable


@require_POST
def review(request: HttpRequest, ref: str) -> HttpResponse:
    """A source has the checks only when its author opens it."""
    scenario = open_source(request, ref).scenario
    if not is_gradable(scenario.exercise):
        raise Http404
    throttle(request, "search")
    return JsonResponse({"html": render_to_string("study/_review.html", {"review": review_of(scenario)})})
