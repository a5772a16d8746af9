"""The routes that start a room, and those that only its presenters may use."""

import secrets

import segno
from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from playground.classroom import actions
from playground.classroom.codes import presented_room, refuse_if_ended, room_for, running_room
from playground.classroom.exercises import by_topic, exercise_choices
from playground.classroom.models import Room
from playground.classroom.moves import MOVES, go
from playground.classroom.pace import pace_of, planned_minutes, start_on_plan
from playground.classroom.script import all_steps
from playground.classroom.students import live_context
from playground.core.addresses import public_url, reachable_origin
from playground.core.errors import RefusalError
from playground.core.sources import open_assisted
from playground.core.throttle import throttle
from playground.core.visitors import is_visitor, visitor_of
from playground.scenarios.change_keys import earlier_result
from playground.scenarios.forms.base import StepsField, validated
from playground.scenarios.workspaces import retry_if_overtaken
from simulator.explain.narration.frames import Frame, parse_frame
from simulator.messages import Message


class SavesForm(forms.Form):
    """The steps that would save the editor's text."""

    saves = StepsField(required=False)


@require_POST
def present(request: HttpRequest) -> HttpResponse:
    scenario = open_assisted(request, request.POST.get("ref", "")).scenario
    throttle(request, "create")
    frame = parse_frame(request.POST.get("frame")) or Frame(0)
    code = actions.open_new_room(request, scenario, frame, is_rehearsal=bool(request.POST.get("rehearse")))
    return JsonResponse({"code": code, "url": reverse("classroom:projector", args=[code])}, status=201)


def qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)


def presenter_context(request: HttpRequest, room: Room) -> dict[str, object]:
    reachable = reachable_origin(request)
    origin = reachable or public_url(request, "/").removesuffix("/")
    control_url = origin + reverse("classroom:control", args=[room.code, room.control_token])
    return {
        "room": room,
        "presents": True,
        "is_new": not (room.version or room.is_rehearsal) and is_visitor(request, room.host),
        "is_timed": planned_minutes(room) > 0,
        "reachable": reachable,
        "port": request.get_port(),
        "join_address": origin.removeprefix("https://").removeprefix("http://") + reverse("classroom:join"),
        "join_qr": qr_code(origin + room.get_absolute_url()),
        "control_url": control_url,
        "control_qr": qr_code(control_url),
        "topics": by_topic(exercise_choices(room)),
    }


@require_safe
def projector(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    return render(request, "classroom/projector.html", live_context(room) | presenter_context(request, room))


@require_http_methods(["GET", "POST"])
def control(request: HttpRequest, code: str, token: str) -> HttpResponse:
    """Only a POST grants control, since a chat program may fetch the link to preview it."""
    room = room_for(request, code)
    if not secrets.compare_digest(token, room.control_token):
        raise RefusalError(
            403, Message("This is not the room's control link. Copy it again from the presenter's menu.")
        )
    refuse_if_ended(room)
    if request.method == "GET":
        return render(request, "classroom/control.html", {"room": room})
    room.presenters.get_or_create(visitor=visitor_of(request))
    return redirect("classroom:projector", room.code)


@require_POST
def act(request: HttpRequest, code: str, action: str) -> HttpResponse:
    return retry_if_overtaken(lambda: try_to_act(request, code, action))


def try_to_act(request: HttpRequest, code: str, action: str) -> HttpResponse:
    """The answer has `played` when steps were stored: a prepared one, and before it the editor's text."""
    room = presented_room(request, code)
    if earlier_result(request) is not None:
        return JsonResponse({"frame": room.position})
    refuse_if_ended(room)
    throttle(request, "step")
    given, steps_before = request.POST, room.workspace.step_count
    saves = validated(SavesForm(given)).cleaned_data["saves"]
    if action in MOVES:
        actions.make_move(request, room, MOVES[action](room, saves))
    elif action == "go" and (frame := parse_frame(given.get("frame"))):
        actions.make_move(request, room, go(room, frame))
    elif action == "pace":
        actions.update(room, started=start_on_plan(room, room.frame.step))
    elif action == "withdraw":
        actions.withdraw(room)
    elif action == "exercise" and given.get("exercise") in ("", *exercise_choices(room)):
        actions.send_exercise(room, given["exercise"])
    elif action == "end":
        actions.end(request, room, saves)
    else:
        raise Http404
    played = {"played": True} if room.workspace.step_count > steps_before else {}
    return JsonResponse({"frame": room.position, **played})


@require_safe
def notes(request: HttpRequest, code: str) -> HttpResponse:
    room = running_room(request, code)
    steps, number = all_steps(room), room.frame.step
    context = {"now": steps[:number][-1:], "next": steps[number : number + 1], "number": number, "count": len(steps)}
    return render(request, "classroom/_notes.html", context)


@require_safe
def pace(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "classroom/_pace.html", {"pace": pace_of(running_room(request, code))})
