"""An event's age and order, as describe and kubectl events show them."""

from __future__ import annotations

from simulator.kube.display import age
from simulator.kube.objects import Manifest


def event_interval(event: Manifest, now: float) -> str:
    last = age(event["lastTimestamp"], now)
    return f"{last} (x{event['count']} over {age(event['firstTimestamp'], now)})" if event["count"] > 1 else last


def event_order(event: Manifest) -> tuple[str, int]:
    return event["lastTimestamp"], int(event["metadata"]["resourceVersion"])
