"""Lengths of time, as Kubernetes and Go write them."""

import re

MINUTE, HOUR, DAY, YEAR = 60, 3600, 86400, 365 * 86400
# Below each bound, an age is written in these units.
AGE_UNITS = (
    (2 * MINUTE, "s"),
    (10 * MINUTE, "ms"),
    (3 * HOUR, "m"),
    (8 * HOUR, "hm"),
    (2 * DAY, "h"),
    (8 * DAY, "dh"),
    (2 * YEAR, "d"),
    (8 * YEAR, "yd"),
)
UNIT = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY, "y": YEAR}
UNIT_SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
DURATION_PART = re.compile(r"([0-9]{1,18}(?:\.[0-9]{0,18})?|\.[0-9]{1,18})([a-z]*)")


class MissingUnitError(ValueError):
    pass


def human_duration(seconds: float) -> str:
    if seconds <= -2:
        return "<invalid>"
    whole = max(int(seconds), 0)
    units = next((units for bound, units in AGE_UNITS if whole < bound), "y")
    major, rest = divmod(whole, UNIT[units[0]])
    minor = rest // UNIT[units[-1]]
    return f"{major}{units[0]}" + (f"{minor}{units[-1]}" if minor else "")


def exact_duration(seconds: float) -> str:
    """As Go writes one: 90 seconds are 1m30s."""
    if 0 < seconds < 1:
        return f"{seconds * 1000:g}ms"
    minutes, rest = divmod(seconds, MINUTE)
    hours, minutes = divmod(int(minutes), 60)
    return (f"{hours}h" if hours else "") + (f"{minutes}m" if hours or minutes else "") + f"{rest:g}s"


def parse_duration(text: str) -> float:
    body = text.lstrip("+-")
    if body == "0":
        return 0.0
    if not body or DURATION_PART.sub("", body):
        raise ValueError(f'time: invalid duration "{text}"')
    seconds = 0.0
    for number, unit in DURATION_PART.findall(body):
        if not unit:
            raise MissingUnitError(f'time: missing unit in duration "{text}"')
        if unit not in UNIT_SECONDS:
            raise ValueError(f'time: unknown unit "{unit}" in duration "{text}"')
        seconds += float(number) * UNIT_SECONDS[unit]
    return -seconds if text.startswith("-") else seconds
