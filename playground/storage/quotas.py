"""How much a visitor and an address may store. Whatever a request stores counts towards its sender's quotas."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import NamedTuple

from django.conf import settings
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from playground.core.errors import RefusalError
from playground.core.interfaces import View
from playground.core.throttle import network_asking
from playground.core.visitors import visitor_charged
from playground.storage.models import Holding, SharedStart
from simulator.limits import MEGABYTE
from simulator.messages import Message

# Large writes cannot take the last of an address's quota, so a class types on after someone has filled it with uploads.
LARGE_WRITE = 100_000
SHARE_FOR_LARGE_WRITES = 0.8

current_request: ContextVar[HttpRequest | None] = ContextVar("current_request", default=None)


class Sender(NamedTuple):
    visitor: str
    network: str


@contextlib.contextmanager
def sent_by(request: HttpRequest) -> Iterator[None]:
    token = current_request.set(request)
    try:
        yield
    finally:
        current_request.reset(token)


def note_sender(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        with sent_by(request):
            return get_response(request)

    return middleware


def current_sender() -> Sender | None:
    """An address's requests without cookies count as one visitor."""
    if (request := current_request.get()) is None:
        return None
    network = salted_hmac("quota", network_asking(request), algorithm="sha256").hexdigest()
    return Sender(visitor_charged(request) or network, network)


def bytes_held(**sender: str) -> int:
    """A shared start counts once, however many of these holdings have it."""
    holdings = Holding.objects.filter(**sender)
    starts = SharedStart.objects.filter(hash__in=holdings.values("start"))
    return sum(rows.aggregate(total=Sum("size"))["total"] or 0 for rows in (holdings, starts))


def check_quotas(added: int) -> None:
    """After a write that added so many bytes, in its transaction."""
    if added <= 0 or (sender := current_sender()) is None:
        return
    if bytes_held(visitor=sender.visitor) > settings.VISITOR_QUOTA_MB * MEGABYTE:
        raise RefusalError(
            413,
            Message(
                "This was not saved, because one visitor may store {size:,} MB here. "
                "Delete scenarios or links that you no longer need, and try again.",
                size=settings.VISITOR_QUOTA_MB,
            ),
        )
    share = SHARE_FOR_LARGE_WRITES if added > LARGE_WRITE else 1
    if bytes_held(network=sender.network) > share * settings.ADDRESS_QUOTA_MB * MEGABYTE:
        raise RefusalError(
            413,
            Message(
                "This was not saved, because too little is left of the {size:,} MB that visitors from your network "
                "may store here. Delete scenarios or links, or ask the server's operator for more.",
                size=settings.ADDRESS_QUOTA_MB,
            ),
        )
