"""Rate limits. A whole class shares one address, so an address is allowed much more than one visitor."""

from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Literal

from django.http import HttpRequest
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from playground.core.errors import RefusalError
from playground.core.visitors import known_visitor
from simulator.messages import Message

Action = Literal["step", "create", "search"]

# For one visitor, then for one address.
RATES = {
    "step": (parse("600/minute"), parse("30000/minute")),
    "create": (parse("60/minute"), parse("3000/minute")),
    "search": (parse("120/minute"), parse("6000/minute")),
}


@cache
def limiter() -> FixedWindowRateLimiter:
    """Each process counts for itself, so limits hold while Redis is away."""
    return FixedWindowRateLimiter(MemoryStorage())


def network_of(address: str) -> str:
    """One IPv6 customer holds a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def network_asking(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


def throttle(request: HttpRequest, action: Action) -> None:
    """Counts one action, and refuses with 429 past the limit."""
    own, shared = RATES[action]
    visitor, network = known_visitor(request.COOKIES), network_asking(request)
    # Scripts send no cookie. They count apart, so that one cannot use up what the browsers beside it need.
    kind = "browsers" if request.COOKIES else "scripts"
    if (visitor and not limiter().hit(own, action, visitor)) or not limiter().hit(shared, action, kind, network):
        raise RefusalError(429, Message("That was too many requests in one minute. Wait a moment and try again."))
