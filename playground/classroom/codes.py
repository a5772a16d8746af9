"""Finds a room by its code, and limits how many wrong codes a network may try."""

from django.http import HttpRequest

from playground.classroom.models import Room
from playground.core.errors import RefusalError
from playground.core.throttle import MINUTE, Rate, limiter, network_asking
from playground.core.visitors import known_visitor
from simulator.messages import Message

WRONG_CODES = Rate(100, 10 * MINUTE)
JOINED = Rate(1, 24 * 60 * MINUTE)  # a hit on this limit records that a network has joined a room


def tidy_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isalnum())


def find_room(code: str, network: str) -> Room:
    """After too many wrong codes, a network still finds the rooms that it has joined, so no class is locked out."""
    room = Room.objects.select_related("workspace").filter(code=tidy_code(code)).first()
    if room and (room.network == network or not limiter().test(JOINED, network, room.code)):
        return room
    if not limiter().test(WRONG_CODES, network):
        raise RefusalError(
            429, Message("Too many wrong codes came from this network. Check the code, or wait ten minutes.")
        )
    if room is None:
        limiter().hit(WRONG_CODES, network)
        raise RefusalError(404, Message("No class has that code. Check it against the presenter's screen."))
    limiter().hit(JOINED, network, room.code)
    return room


def room_for(request: HttpRequest, code: str) -> Room:
    return find_room(code, network_asking(request))


def presents(request: HttpRequest, room: Room) -> bool:
    return room.presenters.filter(visitor=known_visitor(request.COOKIES)).exists()


def presented_room(request: HttpRequest, code: str) -> Room:
    room = room_for(request, code)
    if not presents(request, room):
        raise RefusalError(
            403, Message("Only the presenter can do that. To present from this device, open the control link.")
        )
    return room


def refuse_if_ended(room: Room) -> None:
    if room.replay:
        raise RefusalError(409, Message("This class has ended."))


def running_room(request: HttpRequest, code: str) -> Room:
    """For a presenter, whose control and notes end with the class."""
    room = presented_room(request, code)
    refuse_if_ended(room)
    return room
