"""Serves a request in one visit to its thread."""

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase


class ThreadedHandler(ASGIHandler):
    """Every view and middleware is synchronous, but Django's handler would return to the event loop between them.

    A request would then wait, in the middle of its turn, behind everybody's new connections.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)
