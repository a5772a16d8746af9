"""The progress page, and moving progress to another device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from playground.core.errors import RefusalError
from playground.core.throttle import throttle
from playground.core.visitors import is_visitor, known_visitor, visitor_of
from playground.study.progress import HANDOVER_DAYS, StudyProgress, find_handover, new_handover, take_over
from simulator.messages import Message


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    context = {"section": "practice", "page": "progress", "days": HANDOVER_DAYS}
    if request.method == "POST":
        throttle(request, "create")
        context["link"] = request.build_absolute_uri(
            reverse("study:handover", args=[new_handover(visitor_of(request))])
        )
    return render(
        request, "study/progress.html", {**context, "progress": StudyProgress(known_visitor(request.COOKIES))}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def handover(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link moves nothing, since a chat's preview may open it first."""
    found = find_handover(secret)
    if found is None:
        raise RefusalError(
            404, Message("This link has been used or has expired. Make a new one where your progress is.")
        )
    is_here = is_visitor(request, found.owner)
    if request.method == "POST" and not is_here:
        take_over(found, visitor_of(request))
        return redirect("study:progress")
    return render(request, "study/handover.html", {"section": "practice", "is_here": is_here})
