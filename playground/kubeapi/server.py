"""Serves /k/SECRET/... in front of Django, which would log the path of an error, and keep a thread for each watch."""

import asyncio
import io
import logging
from collections.abc import Iterable
from functools import partial
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from playground.core.body_limit import MOST_DISCARDED
from playground.core.errors import RefusalError
from playground.core.hang_ups import notice_hang_ups
from playground.core.interfaces import Application, Receive, Send
from playground.core.sockets import headers_of
from playground.core.visitors import ACTS_FOR, Principal
from playground.kubeapi.connections import PREFIX, connection_with
from playground.kubeapi.exchanges import exchange
from playground.kubeapi.feeds import Feed, Follower
from playground.kubeapi.models import Connection
from playground.kubeapi.streams import later_parts
from playground.kubeapi.visits import REVOKED, Answer, in_order, in_turn, refusal
from playground.scenarios.workspaces import wait_while_held
from simulator.messages import Message
from simulator.rest import calls
from simulator.rest.bodies import MAX_BODY_BYTES

HEADERS = {"Cache-Control": "no-cache, private", "X-Content-Type-Options": "nosniff", "X-Accel-Buffering": "no"}
MISTAKE = Message("Podium made a mistake. The error is in the server's log.")

logger = logging.getLogger(__name__)
Scope = dict[str, Any]


def with_kubernetes_api(others: Application) -> Application:
    serve_http = notice_hang_ups(serve)

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_api = scope.get("path", "").startswith(PREFIX)
        application = others if not is_api else serve_http if scope["type"] == "http" else refuse_socket
        await application(scope, receive, send)

    return route


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    if (body := await read_body(receive)) is None:
        return
    responding = asyncio.create_task(respond(scope, body, send))
    hanging_up = asyncio.ensure_future(receive())
    try:
        await asyncio.wait([responding, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        if responding.done():
            responding.result()
    finally:
        responding.cancel()
        hanging_up.cancel()


async def read_body(receive: Receive) -> bytes | None:
    """Keeps just enough of an oversized body to refuse it. None if the client has gone."""
    body, size = bytearray(), 0
    while (message := await receive())["type"] == "http.request":
        size += len(message["body"])
        body += message["body"][: MAX_BODY_BYTES + 1 - len(body)]
        if not message.get("more_body") or size > MOST_DISCARDED:
            return bytes(body)
    return None


async def respond(scope: Scope, body: bytes, send: Send) -> None:
    request = ASGIRequest(scope, io.BytesIO())
    connection, answer = await in_order(secret_and_path(scope)[0], partial(first_answer, request, scope, body))
    if connection and answer.rest:
        follower = Follower(request, waits=True, follows_log=answer.rest.verb != "watch")
        try:
            with Feed.following(connection.workspace_id, follower) as feed:
                await send_head(send, answer.status_code, answer.reply.headers)
                await send({"type": "http.response.body", "body": answer.reply.body, "more_body": True})
                async for part in later_parts(request, feed, connection, answer):
                    await send({"type": "http.response.body", "body": part, "more_body": True})
            await send({"type": "http.response.body"})
            return
        except RefusalError as error:
            answer = refusal(error.status, error.message)
    await send_whole(send, answer)


def secret_and_path(scope: Scope) -> tuple[str, str]:
    secret, _, path = scope["raw_path"].decode("latin-1").removeprefix(PREFIX).partition("/")
    return secret, f"/{path}"


def first_answer(request: HttpRequest, scope: Scope, body: bytes) -> tuple[Connection | None, Answer]:
    secret, path = secret_and_path(scope)
    target = f"{path}?{scope['query_string'].decode('latin-1')}"
    http = calls.HttpRequest(request.method or "", target, headers_of(scope), body)
    try:
        if (connection := connection_with(secret)) is None:
            return None, in_turn(request, lambda: refusal(401, REVOKED))
        request.META[ACTS_FOR] = Principal(connection.visitor, connection.browser)
        if request.method != "GET":  # helm writes without a pause, and a line typed in the page must get in between
            wait_while_held(connection.workspace_id)
        return connection, in_turn(request, partial(exchange, request, connection.workspace, http))
    except Exception:
        logger.exception("The Kubernetes API failed at %s %r", request.method, path)
        return None, refusal(500, MISTAKE)


async def refuse_socket(scope: Scope, receive: Receive, send: Send) -> None:
    """kubectl opens one for exec, attach and port-forward. It gets the answer that a plain request would."""
    as_http = scope | {"method": "GET"}
    work = partial(first_answer, ASGIRequest(as_http, io.BytesIO()), as_http, b"")
    _, answer = await in_order(secret_and_path(scope)[0], work)
    await send_whole(lambda event: send({**event, "type": f"websocket.{event['type']}"}), answer)


async def send_whole(send: Send, answer: Answer) -> None:
    code, headers, body = answer.reply
    await send_head(send, code, [*headers, ("Content-Length", str(len(body)))])
    await send({"type": "http.response.body", "body": body})


async def send_head(send: Send, code: int, headers: Iterable[tuple[str, str]]) -> None:
    own = list(headers)
    every = [*own, *(header for header in HEADERS.items() if header[0] not in dict(own))]
    await send({"type": "http.response.start", "status": code, "headers": [(k.encode(), v.encode()) for k, v in every]})
