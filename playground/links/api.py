"""The JSON API. No cookie counts here, so it needs no CSRF token."""

import secrets

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from playground.core.addresses import public_url
from playground.core.errors import RefusalError
from playground.core.language import say
from playground.core.throttle import throttle
from playground.links.models import Link
from playground.links.reviews import review_of
from playground.links.saving import save_link
from playground.links.sources import holds_token
from playground.scenarios.scenario_text import read_scenario
from simulator.exercises.exercise import is_gradable
from simulator.messages import Message, paragraph
from simulator.scenario import Scenario, ScenarioError


def posted_scenario(request: HttpRequest) -> Scenario:
    """curl's -d drops a file's line ends and its -F wraps the file, and the parser's words would not say so."""
    try:
        return read_scenario(request.body)
    except ScenarioError as error:
        if "form" in (request.content_type or "") and (request.body.startswith(b"----") or b"\n" not in request.body):
            advice = Message("With curl, send the file as --data-binary @FILE.")
            raise type(error)(paragraph(str(error), advice)) from error
        raise


def problems_of(exercise: Scenario) -> list[dict[str, object]]:
    return [{"text": say(problem.text), "is_error": problem.is_error} for problem in review_of(exercise).problems]


@csrf_exempt
@require_POST
def create(request: HttpRequest) -> HttpResponse:
    throttle(request, "create")
    scenario = posted_scenario(request)
    review = {"problems": problems_of(scenario)} if is_gradable(scenario.exercise) else {}
    token = secrets.token_urlsafe(24)
    link = save_link(scenario, delete_token=token)
    url = public_url(request, link.get_absolute_url())
    return JsonResponse(
        {"id": link.id, "url": url, "delete_token": token, **review}, status=201, headers={"Location": url}
    )


@csrf_exempt
@require_http_methods(["DELETE"])
def delete(request: HttpRequest, link_id: str) -> HttpResponse:
    link = get_object_or_404(Link, id=link_id)
    if not holds_token(request, link):
        raise RefusalError(403, Message("Send the link's delete token in the header Authorization: Bearer TOKEN."))
    link.delete()
    return HttpResponse(status=204)
