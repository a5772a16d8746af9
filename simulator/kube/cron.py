"""A CronJob's schedule, with the syntax and the refusals of the library that Kubernetes uses.

Python's cron libraries follow Debian's cron, which differs in how */2 days meet weekdays and when the clocks change.
"""

from __future__ import annotations

import re
from datetime import UTC, datetime, tzinfo
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from simulator.clock import datetime_at
from simulator.kube.durations import DAY, HOUR, MINUTE, YEAR, parse_duration
from simulator.kube.go_format import quoted

LONGEST_SEARCH = 5 * YEAR
DESCRIPTORS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}


class Bounds(NamedTuple):
    least: int
    most: int
    names: tuple[str, ...] = ()


FIELDS = (
    Bounds(0, 59),
    Bounds(0, 23),
    Bounds(1, 31),
    Bounds(1, 12, ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")),
    Bounds(0, 6, ("sun", "mon", "tue", "wed", "thu", "fri", "sat")),
)


class Field(NamedTuple):
    values: frozenset[int]
    is_star: bool


class Calendar(NamedTuple):
    minutes: Field
    hours: Field
    days: Field
    months: Field
    weekdays: Field
    zone: tzinfo

    def has_day(self, local: datetime) -> bool:
        """When both the day and the weekday are restricted, either is enough."""
        matches = (local.day in self.days.values, local.isoweekday() % 7 in self.weekdays.values)
        needs_both = self.days.is_star or self.weekdays.is_star
        return local.month in self.months.values and (all(matches) if needs_both else any(matches))

    def next_after(self, time: float) -> float | None:
        moment = (time // MINUTE + 1) * MINUTE
        while moment < time + LONGEST_SEARCH:
            local = datetime_at(moment).astimezone(self.zone)
            hour = moment - local.minute * MINUTE
            if not self.has_day(local):
                moment = hour + max(22 - local.hour, 1) * HOUR  # short of midnight, since a day may have 23 hours
            elif local.hour in self.hours.values and local.minute <= max(self.minutes.values, default=-1):
                return hour + min(minute for minute in self.minutes.values if minute >= local.minute) * MINUTE
            else:
                moment = hour + HOUR
        return None

    def latest(self, after: float, until: float) -> float | None:
        """It looks back from the end, so that a long pause costs no more than a short one."""
        span, found = MINUTE, None
        while not (found and found <= until):
            start = max(until - span, after)
            found = self.next_after(start)
            if start == after and not (found and found <= until):
                return None
            span *= 2
        while (following := self.next_after(found)) and following <= until:
            found = following
        return found


class Interval(NamedTuple):
    """@every 90s."""

    seconds: int

    def next_after(self, time: float) -> float | None:
        return time // 1 + self.seconds if self.seconds < 100 * YEAR else None

    def latest(self, after: float, until: float) -> float | None:
        count = (until - after // 1) // self.seconds
        return after // 1 + count * self.seconds if count > 0 else None


Schedule = Calendar | Interval


def search_cost(start: float, found: float | None) -> int:
    """In units of work, for one call of `next_after`."""
    return 30 + 10 * int(min(found - start if found else LONGEST_SEARCH, LONGEST_SEARCH) // DAY)


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime"})


@lru_cache(maxsize=256)
def parse_schedule(text: str, zone: str | None = None) -> Schedule:
    """Raises ValueError, in Kubernetes' words. `zone` must be one of `zone_names`."""
    if text.startswith("@every "):
        try:
            return Interval(max(int(parse_duration(text.removeprefix("@every "))), 1))
        except ValueError as error:
            raise ValueError(f"failed to parse duration {text}: {error}") from error
    if text.startswith("@") and text not in DESCRIPTORS:
        raise ValueError(f"unrecognized descriptor: {text}")
    parts = DESCRIPTORS.get(text, text).split()
    if len(parts) != len(FIELDS):
        raise ValueError(f"expected exactly 5 fields, found {len(parts)}: [{' '.join(parts)}]")
    minutes, hours, days, months, weekdays = map(parse_field, parts, FIELDS)
    return Calendar(minutes, hours, days, months, weekdays, ZoneInfo(zone) if zone else UTC)


def parse_field(text: str, bounds: Bounds) -> Field:
    ranges = [parse_range(part, bounds) for part in dict.fromkeys(text.split(",")) if part]
    return Field(frozenset().union(*(item.values for item in ranges)), any(item.is_star for item in ranges))


def parse_range(text: str, bounds: Bounds) -> Field:
    span, *steps = text.split("/")
    first, *rest = span.split("-")
    is_star = first in ("*", "?")
    start, end = bounds.least, bounds.most
    if not is_star:
        start = parse_number(first, bounds)
        if len(rest) > 1:
            raise ValueError(f"too many hyphens: {text}")
        end = parse_number(rest[0], bounds) if rest else bounds.most if steps else start
    if len(steps) > 1:
        raise ValueError(f"too many slashes: {text}")
    step = parse_number(steps[0], Bounds(0, 0)) if steps else 1
    for is_wrong, problem in (
        (start < bounds.least, f"beginning of range ({start}) below minimum ({bounds.least})"),
        (end > bounds.most, f"end of range ({end}) above maximum ({bounds.most})"),
        (start > end, f"beginning of range ({start}) beyond end of range ({end})"),
        (step == 0, "step of range should be a positive number"),
    ):
        if is_wrong:
            raise ValueError(f"{problem}: {text}")
    return Field(frozenset(range(start, end + 1, step)), is_star and step == 1)


def parse_number(text: str, bounds: Bounds) -> int:
    if text.lower() in bounds.names:
        return bounds.least + bounds.names.index(text.lower())
    if not re.fullmatch(r"\+?[0-9]{1,18}", text):
        raise ValueError(f"failed to parse int from {text}: strconv.Atoi: parsing {quoted(text)}: invalid syntax")
    return int(text)
