"""Opens the ref `room-CODE`: all of it for a presenter, and what has been revealed for anyone else."""

from django.http import HttpRequest

from playground.classroom.codes import presents, room_for
from playground.classroom.models import Room
from playground.classroom.places import revealed_steps
from playground.core.audience import for_audience
from playground.core.errors import RefusalError
from playground.core.sources import Source
from playground.engine import ask
from simulator.messages import Message


def staged_source(room: Room) -> Source:
    """Includes the step that is being played. Only the stage may use it, because the stage stops at `until`."""
    scenario = for_audience(room.workspace.scenario, revealed_steps=room.frame.step)
    return Source(room.ref, scenario, until=room.position)


def revealed_source(room: Room) -> Source:
    """Only whole steps, so that running it cannot answer a question that is still to be asked."""
    scenario = staged_source(room).scenario
    steps = ask(scenario, revealed_steps, room.frame)
    if steps < 0:
        raise RefusalError(409, Message("The presenter is still placing the first pods. Try again after that."))
    return Source(room.ref, for_audience(scenario, revealed_steps=steps))


def presenter_source(room: Room) -> Source:
    return Source(room.ref, for_audience(room.workspace.scenario, author=True), room.workspace_id)


def open_room(request: HttpRequest, code: str) -> Source:
    room = room_for(request, code)
    if presents(request, room) and not room.replay:
        return presenter_source(room)
    on_stage = request.resolver_match is not None and request.resolver_match.namespace == "stage"
    return staged_source(room) if on_stage else revealed_source(room)
