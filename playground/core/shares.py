"""Whose share of the server a request uses, and how much each share has used lately."""

import threading
import time
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from django.http import HttpRequest

from playground.core.newcomers import ANSWERS_AS_NEWCOMER, answers_to, browser_of
from playground.core.throttle import network_asking

HALF_LIFE_SECONDS = 2.0
FADE_EVERY_SECONDS = 0.1
FORGOTTEN_SECONDS = 0.001
BUSY_SECONDS = 0.5  # of fading use, which a sixth of a core keeps up
ORDINARY_SECONDS = 0.05


class Share(NamedTuple):
    """Time is shared out between networks, then between a network's groups, then between a group's browsers.

    A browser is a group by itself once it has had a few answers. Until then it is in one group with the other
    newcomers of its network, so a script gains nothing by dropping its cookies or by taking new ones.
    """

    network: str
    browser: str  # "" without cookies
    answers: int

    @property
    def is_newcomer(self) -> bool:
        return self.answers < ANSWERS_AS_NEWCOMER

    @property
    def group(self) -> tuple[str, str]:
        return self.network, "" if self.is_newcomer else self.browser

    @property
    def levels(self) -> tuple[Hashable, ...]:
        return self.network, self.group, (*self.group, self.browser)


def share_of(request: HttpRequest) -> Share:
    browser = browser_of(request)
    return Share(network_asking(request), browser, answers_to(browser))


class Usage:
    """Seconds of work by key, which fade."""

    def __init__(self) -> None:
        self._seconds: dict[Hashable, float] = {}
        self._faded = time.monotonic()
        self._lock = threading.Lock()

    def __getitem__(self, key: Hashable) -> float:
        return self._seconds.get(key, 0.0)

    def add(self, key: Hashable, seconds: float) -> None:
        self.fade()
        with self._lock:
            self._seconds[key] = self[key] + seconds

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._seconds.pop(key, None)

    def fade(self) -> None:
        with self._lock:
            if (elapsed := time.monotonic() - self._faded) >= FADE_EVERY_SECONDS:
                left = 0.5 ** (elapsed / HALF_LIFE_SECONDS)
                self._seconds = {key: used * left for key, used in self._seconds.items() if used > FORGOTTEN_SECONDS}
                self._faded += elapsed


class Used(NamedTuple):
    network: float
    group: float
    browser: float


class Ledger:
    """What each share has had of one queue since it last had nothing in it. The queue's lock guards it."""

    def __init__(self) -> None:
        self.open: Counter[Hashable] = Counter()
        self._usage = Usage()

    def enter(self, share: Share) -> None:
        self.open.update(share.levels)

    def leave(self, share: Share) -> None:
        self.open.subtract(share.levels)
        for level in share.levels:
            if not self.open[level]:
                del self.open[level]
                self._usage.forget(level)

    def charge(self, share: Share, seconds: float) -> None:
        for level in share.levels:
            self._usage.add(level, seconds)

    def used(self, share: Share) -> Used:
        return Used(*(self._usage[level] for level in share.levels))


recent_work = Usage()  # by group, in this process and in its pool


def counts_as_work(share: Share, seconds: float) -> bool:
    """A class that arrives together is one group for a moment, and its ordinary requests must not make that busy."""
    return not share.is_newcomer or seconds >= ORDINARY_SECONDS


def is_busy(share: Share) -> bool:
    """A busy group gives way to the others, and does all but ordinary commands in the pool."""
    return recent_work[share.group] > BUSY_SECONDS
