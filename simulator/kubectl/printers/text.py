"""Columns, ages and values as kubectl prints them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from simulator.api.server import ApiServer
from simulator.clock import parse_time

NONE = "<none>"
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
WIDEST_PADDING = 500


def table(rows: Iterable[Sequence[object]]) -> str:
    return aligned([[str(cell) for cell in row] for row in rows], gap=3, narrowest=6)


def aligned(rows: Sequence[Sequence[str]], gap: int, narrowest: int = 0) -> str:
    """Elastic tab stops: a column's width is shared by the neighbouring rows that have a cell after it."""
    lines: list[list[str]] = [[] for _ in rows]
    for column in range(max(map(len, rows), default=0)):
        block: list[int] = []
        for index, row in enumerate((*rows, ())):
            if column < len(row) - 1:
                block.append(index)
                continue
            if block:
                width = min(max(narrowest, *(len(rows[member][column]) + gap for member in block)), WIDEST_PADDING)
                for member in block:
                    lines[member].append((rows[member][column] + " " * gap).ljust(width))
                block = []
            if column < len(row):
                lines[index].append(row[column])
    return "".join("".join(line) + "\n" for line in lines)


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


def age(api: ApiServer, timestamp: str | None) -> str:
    return human_duration(api.clock.now - parse_time(timestamp)) if timestamp else "<unknown>"


def pairs(mapping: Mapping[str, Any] | None) -> list[str]:
    return [f"{key}={value}" for key, value in sorted((mapping or {}).items())]


def joined(items: Iterable[object] | None, empty: str = NONE) -> str:
    return ",".join(map(str, items or ())) or empty
