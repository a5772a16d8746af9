"""A viewer's socket. It only listens: every change is an HTTP request, answered once it is stored."""

import asyncio
import contextlib
import json
from typing import Any
from urllib.parse import parse_qsl

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http.cookie import parse_cookie

from playground.classroom.codes import find_room
from playground.classroom.hub import Hub, Viewer
from playground.classroom.votes import own_votes
from playground.core.background import in_thread
from playground.core.errors import RefusalError
from playground.core.socket_protocol import writer_of
from playground.core.sockets import REFUSED, headers_of, same_origin
from playground.core.throttle import network_of
from playground.core.visitors import known_visitor

MOST_VIEWERS = 5_000  # of one room, in one process


def admit(code: str, network: str, visitor: str) -> tuple[int, bool]:
    room = find_room(code, network)
    return room.id, room.presenters.filter(visitor=visitor).exists()


def language_asked(query: bytes) -> str:
    """The page names its own, so that the two agree however it was chosen."""
    asked = dict(parse_qsl(query.decode("latin-1"))).get("language", "").lower()
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None  # the hub listens once for all of a process's viewers
    following: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        headers = headers_of(self.scope)
        if not same_origin(headers):
            await self.close()
            return
        await self.accept()
        visitor = known_visitor(parse_cookie(headers.get("cookie", "")))
        network = network_of(self.scope["client"][0])
        try:
            room_id, presenting = await in_thread(admit)(self.scope["url_route"]["kwargs"]["code"], network, visitor)
        except RefusalError as refusal:
            await self.close(REFUSED + refusal.status)
        else:
            self.following = asyncio.create_task(self.follow(room_id, visitor, presenting))

    async def follow(self, room_id: int, visitor: str, presenting: bool) -> None:
        """Sends whatever is newest when the socket is ready for more, so a slow viewer skips and delays nobody."""
        language = language_asked(self.scope["query_string"])
        hub, viewer = Hub.of(room_id), Viewer(None if presenting else visitor or self, language, writer_of(self.scope))
        status, votes, own = "", None, None
        with hub.serving(viewer), contextlib.suppress(OSError):
            if len(hub.viewers) > MOST_VIEWERS:
                await self.close(REFUSED + 503)
                return
            while not hub.gone:
                if not (frame := hub.frames.get(language, viewer.frame)):
                    await hub.next_update(viewer)
                elif viewer.frame is not frame:
                    viewer.frame = frame
                    await self.send(bytes_data=frame)
                elif votes is not hub.votes:
                    votes = hub.votes
                    if (newest := own_votes(votes or {}, visitor)) != own:
                        await self.send(text_data=json.dumps({"votes": (own := newest)}))
                elif status != hub.status:
                    await self.send(text_data=(status := hub.status))
                else:
                    await hub.next_update(viewer)
            await self.close(REFUSED + 404)

    async def receive(self, **message: Any) -> None:
        await self.disconnect(REFUSED + 405)
        await self.close(REFUSED + 405)

    async def disconnect(self, code: int) -> None:
        if self.following:
            self.following.cancel()


class NoSuchSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()
