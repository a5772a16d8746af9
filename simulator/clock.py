"""Simulated time, in seconds since 1970."""

from __future__ import annotations

import math
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from simulator.messages import Message

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
DEFAULT_START = "2026-01-01T09:00:00Z"


class Clock:
    def __init__(self, now: float) -> None:
        self.now = now

    @property
    def timestamp(self) -> str:
        return format_time(self.now)


class Due(NamedTuple):
    """Something that a component will do when the clock reaches `time`."""

    time: float
    what: Message  # such as "web-1 is evicted from node01."
    pod: str | None = None  # namespace/name
    node: str | None = None
    is_routine: bool = False  # such as a probe: it may change something, but is not worth showing


def datetime_at(seconds: float) -> datetime:
    """Not `datetime.fromtimestamp`, which on Windows refuses a time before 1970 or after 3000."""
    return EPOCH + timedelta(seconds=seconds)


@lru_cache(maxsize=4096)
def format_time(seconds: float) -> str:
    return datetime_at(int(seconds)).isoformat().replace("+00:00", "Z")


@lru_cache(maxsize=4096)
def parse_time(text: str) -> float:
    """Raises ValueError unless `text` is an RFC 3339 time."""
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        raise ValueError(f"{text} has no time zone")
    return moment.timestamp()


def next_turn(first: float, period: float, now: float, not_before: float = 0) -> float:
    """Of a loop that began at `first`: its next turn after `now`."""
    return first + period * max((now - first) // period + 1, math.ceil((not_before - first) / period), 0)
