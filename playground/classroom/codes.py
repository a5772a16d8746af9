"""Finding a room by its code, in a way that trying many codes cannot."""

from django.http import HttpRequest
from limits import parse

from playground.classroom.models import Room
from playground.core.errors import RefusalError
from playground.core.throttle import limiter, network_asking
from playground.core.visitors import known_visitor

WRONG_CODES = parse("100 per 10 minutes")
JOINED = parse("1 per day")  # used up means that this network has been in this room


def tidy_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isalnum())


def find_room(code: str, network: str) -> Room:
    """A network past its wrong guesses finds only the rooms that it already knew, so a class keeps its own."""
    room = Room.objects.select_related("workspace").filter(code=tidy_code(code)).first()
    if room and (room.network == network or not limiter().test(JOINED, network, room.code)):
        return room
    if not limiter().test(WRONG_CODES, network):
        raise RefusalError(429, "Too many wrong codes came from this network. Check the code, or wait ten minutes.")
    if room is None:
        limiter().hit(WRONG_CODES, network)
        raise RefusalError(404, "No class has that code. Check it against the presenter's screen.")
    limiter().hit(JOINED, network, room.code)
    return room


def room_for(request: HttpRequest, code: str) -> Room:
    return find_room(code, network_asking(request))


def presents(request: HttpRequest, room: Room) -> bool:
    return room.presenters.filter(visitor=known_visitor(request.COOKIES)).exists()


def presented_room(request: HttpRequest, code: str) -> Room:
    room = room_for(request, code)
    if not presents(request, room):
        raise RefusalError(403, "Only the presenter can do that. To present from this device, open the control link.")
    return room
