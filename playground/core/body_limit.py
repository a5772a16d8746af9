"""Django reads a whole body to disk before it looks at the size, so the size is checked in front of it."""

import io
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation

from playground.core.errors import TOO_LARGE, error_response
from playground.core.interfaces import Application, AsgiEvent, Receive, Send
from simulator.limits import MEGABYTE

MOST_DISCARDED = 500 * MEGABYTE


def limit_body(application: Application) -> Application:
    async def limited(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        room = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

        async def counted() -> AsgiEvent:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room >= 0:
                return message
            # Many clients read no answer until they have sent everything, so the rest is thrown away first.
            while message.get("more_body") and room > -MOST_DISCARDED:
                message = await receive()
                room -= len(message.get("body", b""))
            await refuse(ASGIRequest(scope, io.BytesIO()), send)
            return {"type": "http.disconnect"}

        await application(scope, counted, send)

    return limited


async def refuse(request: ASGIRequest, send: Send) -> None:
    with translation.override(translation.get_language_from_request(request)):
        response = error_response(request, 413, TOO_LARGE)
    headers = [(b"content-type", response["Content-Type"].encode())]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
