"""Ages and values as kubectl prints them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from simulator.api.server import ApiServer
from simulator.clock import parse_time
from simulator.kube.durations import human_duration

NONE = "<none>"


def age(api: ApiServer, timestamp: str | None) -> str:
    return human_duration(api.clock.now - parse_time(timestamp)) if timestamp else "<unknown>"


def pairs(mapping: Mapping[str, Any] | None) -> list[str]:
    return [f"{key}={value}" for key, value in sorted((mapping or {}).items())]


def joined(items: Iterable[object] | None, empty: str = NONE) -> str:
    return ",".join(map(str, items or ())) or empty
