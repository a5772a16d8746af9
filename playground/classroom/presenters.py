"""The routes that start a room, and those that only its presenters may use."""

import secrets

import segno
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from playground.classroom import actions
from playground.classroom.codes import presented_room, room_for
from playground.classroom.exercises import attempts_group, choices_by_topic, exercise_choices, sent_scenario
from playground.classroom.models import Room
from playground.classroom.sources import presenter_source
from playground.classroom.students import live_context
from playground.core.addresses import public_url, reachable_origin
from playground.core.errors import RefusalError
from playground.core.sources import open_to_copy
from playground.core.throttle import network_asking, throttle
from playground.core.visitors import visitor_of
from playground.scenarios.changes import Workbench
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.attempts import group_progress
from simulator.explain.narration.frames import Frame, parse_frame
from simulator.messages import Message

MOVES = {"forward": actions.forward, "back": actions.back, "skip": actions.skip, "ask": actions.ask_class}


@require_POST
def present(request: HttpRequest) -> HttpResponse:
    scenario = open_to_copy(request, request.POST.get("ref", "")).scenario
    throttle(request, "create")
    frame = parse_frame(request.POST.get("frame")) or Frame(0)
    room = actions.open_new_room(scenario, frame, visitor_of(request), network_asking(request))
    return JsonResponse({"code": room.code, "url": reverse("classroom:projector", args=[room.code])}, status=201)


def qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)


def presenter_context(request: HttpRequest, room: Room) -> dict[str, object]:
    reachable = reachable_origin(request)
    origin = reachable or public_url(request, "/").removesuffix("/")
    control_url = origin + reverse("classroom:control", args=[room.code, room.control_token])
    return {
        "room": room,
        "reachable": reachable,
        "port": request.get_port(),
        "join_address": origin.removeprefix("https://").removeprefix("http://") + reverse("classroom:join"),
        "join_qr": qr_code(origin + room.get_absolute_url()),
        "control_url": control_url,
        "control_qr": qr_code(control_url),
        "topics": choices_by_topic(room),
    }


@require_safe
def projector(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    return render(request, "classroom/projector.html", live_context(room) | presenter_context(request, room))


@require_safe
def workbench(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    if room.replay:
        return redirect("links:page", room.replay)
    context, options = presenter_context(request, room), WorkbenchOptions(keep_url=True, frame=room.position)
    return render_workbench(request, presenter_source(room), "classroom/workbench.html", context, options)


@require_http_methods(["GET", "POST"])
def control(request: HttpRequest, code: str, token: str) -> HttpResponse:
    """Only a POST grants control, since a chat program may fetch the link to preview it."""
    room = room_for(request, code)
    if not secrets.compare_digest(token, room.control_token):
        raise RefusalError(
            403, Message("This is not the room's control link. Copy it again from the presenter's menu.")
        )
    if request.method == "GET":
        return render(request, "classroom/control.html", {"room": room})
    room.presenters.get_or_create(visitor=visitor_of(request))
    return redirect("classroom:projector", room.code)


@require_POST
def act(request: HttpRequest, code: str, action: str) -> HttpResponse:
    room = presented_room(request, code)
    if room.replay:
        raise RefusalError(409, Message("This class has ended."))
    throttle(request, "step")
    given = request.POST
    if action in MOVES:
        MOVES[action](room)
    elif action == "go" and (frame := parse_frame(given.get("frame"))):
        actions.go(room, frame)
    elif action == "exercise" and given.get("exercise") in ("", *exercise_choices(room)):
        actions.send_exercise(room, given["exercise"])
    elif action == "end":
        actions.end(room, visitor_of(request))
    else:
        raise Http404
    return JsonResponse({"frame": room.position})


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    """Brings a workbench up to date after another device has changed the room."""
    return JsonResponse(Workbench(request, presenter_source(presented_room(request, code))).state())


@require_safe
def notes(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    steps, number = (*room.workspace.scenario.steps, *actions.upcoming(room)), room.frame.step
    context = {"now": steps[:number][-1:], "next": steps[number : number + 1], "number": number, "count": len(steps)}
    return render(request, "classroom/_notes.html", context)


@require_safe
def progress(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    context = {"progress": group_progress(attempts_group(room), sent_scenario(room))} if room.exercise else {}
    return render(request, "classroom/_progress.html", context)
