"""A presenter's workbench. While a poll is open, it shows nothing that the asked step has printed or changed."""

import json
from dataclasses import replace

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from playground.classroom.codes import presented_room, presents, room_for, running_room
from playground.classroom.models import Room
from playground.classroom.places import revealed_steps
from playground.classroom.polls import open_poll
from playground.classroom.presenters import presenter_context
from playground.classroom.sources import presenter_source, source_until_question
from playground.core.sources import Source
from playground.engine import ask
from playground.scenarios.changes import State, Workbench, outcome_in
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.scenarios.views import changes
from playground.stage.page import stage_context
from playground.stage.viewpoint import not_revealed


def terminal_source(room: Room) -> Source:
    """Only to be shown: a change made to it would drop the steps that it holds back."""
    source = presenter_source(room)
    if (poll := open_poll(room)) is None:
        return source
    return replace(source, scenario=source.scenario.up_to(max(0, ask(source.scenario, revealed_steps, poll.frame))))


def shown_state(request: HttpRequest, room: Room) -> State:
    return Workbench(request, terminal_source(room)).state() | {"steps": room.workspace.step_count}


@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    room = presented_room(request, code)
    if room.replay:
        return redirect("classroom:projector", room.code)
    context, options = presenter_context(request, room), WorkbenchOptions(keep_url=True, frame=room.position)
    if poll := open_poll(room):
        context |= {"poll": poll, **stage_context(source_until_question(room, poll), room.position)}
    return render_workbench(request, terminal_source(room), "classroom/workbench.html", context, options)


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    """Brings a workbench up to date after the room has changed."""
    return JsonResponse(shown_state(request, running_room(request, code)))


@require_POST
def change(request: HttpRequest, code: str, action: str) -> HttpResponse:
    """Any workbench's change. If it comes during a poll, its answer is replaced by what the page may now show."""
    room = room_for(request, code)
    is_holding_back = presents(request, room) and open_poll(room) is not None
    response = changes.change(request, room.ref, action)
    if not is_holding_back:
        return response
    room, answer = room_for(request, code), json.loads(response.content)
    if "error" in answer:
        return JsonResponse(answer | {"state": shown_state(request, room)}, status=response.status_code)
    if answer["edit"] and open_poll(room):
        raise not_revealed()
    return JsonResponse(shown_state(request, room) | outcome_in(answer))
