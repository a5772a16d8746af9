"""Rate limits. A whole class shares one address, so an address is allowed much more than one visitor."""

import threading
import time
from collections.abc import Callable
from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple

from cachetools import TLRUCache
from django.http import HttpRequest

from playground.core.errors import RefusalError
from playground.core.newcomers import ANSWERS_AS_NEWCOMER, answers_to, browser_of
from playground.core.visitors import visitor_charged
from simulator.messages import Message

MINUTE = 60


class Rate(NamedTuple):
    most: int
    seconds: int


Action = Literal["step", "create", "search"]
Key = tuple[Rate, tuple[str, ...]]

MOST_WINDOWS = 200_000

# For one visitor, then for one address.
RATES = {
    "step": (Rate(600, MINUTE), Rate(30_000, MINUTE)),
    "create": (Rate(60, MINUTE), Rate(3_000, MINUTE)),
    "search": (Rate(120, MINUTE), Rate(6_000, MINUTE)),
}


class Limiter:
    """Counts in fixed windows. Each process counts for itself, so limits hold while Redis is away."""

    def __init__(self, timer: Callable[[], float] = time.monotonic) -> None:
        self._windows: TLRUCache[Key, list[int]] = TLRUCache(
            MOST_WINDOWS, lambda key, _, now: now + key[0].seconds, timer
        )
        self._lock = threading.Lock()

    def hit(self, rate: Rate, *names: str) -> bool:
        """Counts one, and says whether that was within the rate."""
        with self._lock:
            count = self._windows.setdefault((rate, names), [0])  # a list, since storing again would renew the window
            count[0] += 1
            return count[0] <= rate.most

    def test(self, rate: Rate, *names: str) -> bool:
        """Whether one more would be within the rate."""
        with self._lock:
            return self._windows.get((rate, names), [0])[0] < rate.most


@cache
def limiter() -> Limiter:
    return Limiter()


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
    visitor, browser, network = visitor_charged(request), browser_of(request), network_asking(request)
    # A script sends no cookie, or ever new ones. Each kind counts apart, so it cannot use up what a class needs.
    kind = "scripts" if not browser else "newcomers" if answers_to(browser) < ANSWERS_AS_NEWCOMER else "browsers"
    if (visitor and not limiter().hit(own, action, visitor)) or not limiter().hit(shared, action, kind, network):
        raise RefusalError(429, Message("That was too many requests in one minute. Wait a moment and try again."))
