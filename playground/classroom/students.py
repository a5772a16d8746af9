"""The routes that anyone with a room's code may use."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from playground.classroom.codes import presents, room_for
from playground.classroom.exercises import OWN, assignment_of, sent_scenario
from playground.classroom.models import Room
from playground.classroom.nicknames import nickname_in
from playground.classroom.payloads import stage_html
from playground.classroom.sources import revealed_source, staged_source
from playground.classroom.votes import cast_vote, mark_seen
from playground.core.errors import RefusalError
from playground.core.language import content
from playground.core.throttle import throttle
from playground.core.visitors import known_visitor, visitor_of
from playground.scenarios.changes import new_workspace_once
from playground.stage.page import context_around
from playground.study.attempts import start_attempt
from simulator.messages import Message


def live_context(room: Room) -> dict[str, object]:
    """A whole class opens this at once, so it takes the moment that the sockets send."""
    source, moment = staged_source(room), stage_html(room, get_language())
    return {"room": room, "title": content(source.scenario.title), **context_around(moment, source)}


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    code, problem = request.GET.get("code", ""), None
    try:
        if code:
            return redirect(room_for(request, code))
    except RefusalError as refusal:
        problem = refusal
    own_rooms = Room.objects.filter(presenters__visitor=known_visitor(request.COOKIES), is_rehearsal=False)
    context = {
        "code": code,
        "problem": problem,
        "rooms": own_rooms.select_related("workspace").order_by("-updated")[:10],
    }
    return render(request, "classroom/join.html", context, status=problem.status if problem else 200)


@require_safe
def follow(request: HttpRequest, code: str) -> HttpResponse:
    room = room_for(request, code)
    visitor_of(request)  # sets the cookie by which the socket finds this student's votes
    own = {"presents": presents(request, room), "nickname": nickname_in(request, room)}
    return render(request, "classroom/follow.html", live_context(room) | own)


@require_POST
def vote(request: HttpRequest, code: str) -> HttpResponse:
    room, visitor = room_for(request, code), known_visitor(request.COOKIES)
    if not visitor:
        raise RefusalError(
            403, Message("Voting needs a cookie, so that each student has one vote. Allow it and reload.")
        )
    throttle(request, "step")
    token, choice = request.POST.get("poll", ""), request.POST.get("choice", "")
    cast_vote(room, token, visitor, choice)
    return JsonResponse({token: choice})


@require_POST
def seen(request: HttpRequest, code: str) -> HttpResponse:
    """The student has read a poll's verdict."""
    room = room_for(request, code)
    throttle(request, "step")
    mark_seen(room, request.POST.get("poll", ""), known_visitor(request.COOKIES))
    return JsonResponse({})


@require_POST
def fork(request: HttpRequest, code: str) -> HttpResponse:
    room = room_for(request, code)
    return redirect(new_workspace_once(request, revealed_source(room).scenario, room.ref))


@require_POST
def attempt(request: HttpRequest, code: str) -> HttpResponse:
    room = room_for(request, code)
    if not room.exercise:
        raise RefusalError(409, Message("The presenter has taken the exercise back."))
    name = "" if room.exercise == OWN else room.exercise
    group = assignment_of(room, room.exercise).group
    return redirect(start_attempt(request, sent_scenario(room, room.exercise), name, group))
