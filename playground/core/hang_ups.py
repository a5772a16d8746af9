"""Tells a request's thread that its client has gone. Django cancels only coroutines."""

from concurrent.futures import Future
from typing import Any

from django.http import HttpRequest

from playground.core.errors import RefusalError
from playground.core.interfaces import Application, AsgiEvent, Receive, Send
from simulator.messages import Message

HUNG_UP = "podium.hung_up"


class AbandonedError(RefusalError):
    def __init__(self) -> None:
        super().__init__(400, Message("The connection closed before the answer was ready."))


def notice_hang_ups(application: Application) -> Application:
    async def watched(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        hung_up: Future[None] = Future()

        async def heard() -> AsgiEvent:
            message = await receive()
            if message["type"] == "http.disconnect" and not hung_up.done():
                hung_up.set_result(None)
            return message

        await application(scope | {HUNG_UP: hung_up}, heard, send)

    return watched


def hang_up_of(request: HttpRequest) -> Future[None]:
    return getattr(request, "scope", {}).get(HUNG_UP) or Future()
