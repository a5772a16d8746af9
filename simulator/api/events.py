"""Events, kept beside the store as light records: a large run has several for each pod."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, NamedTuple

from simulator.clock import format_time
from simulator.kube.hashing import make_uid, stable_hash
from simulator.kube.objects import Manifest

EventType = Literal["Normal", "Warning"]
LIFETIME_SECONDS = 3600
EVENT_COST = 20  # to make its manifest


class Event(NamedTuple):
    time: float
    revision: int
    about: Manifest
    type: EventType
    reason: str
    message: str
    source: str
    related: str = ""  # the name of the pod that a controller made or deleted


def event_manifests(events: Sequence[Event], now: float, uid: str | None = None) -> list[Manifest]:
    """The last hour's events, oldest first, for one object or all. Repeats are counted, not listed."""
    recent = events[bisect_left(events, True, key=lambda event: now - event.time < LIFETIME_SECONDS) :]
    if uid is not None:
        recent = [event for event in recent if event.about["metadata"]["uid"] == uid]
    series: dict[tuple[str, str, str], list[Event]] = {}
    for event in recent:
        series.setdefault((event.about["metadata"]["uid"], event.reason, event.message), []).append(event)
    return [event_manifest(repeats) for repeats in series.values()]


def event_manifest(repeats: list[Event]) -> Manifest:
    first, about = repeats[0], repeats[0].about
    identity = {field: about["metadata"][field] for field in ("name", "namespace", "uid") if field in about["metadata"]}
    serial = f"{int(first.time):08x}{first.revision:06x}{stable_hash(first.reason, first.message) % 256:02x}"
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {
            "name": f"{identity['name']}.{serial}",
            "namespace": identity.get("namespace", "default"),
            "creationTimestamp": format_time(first.time),
            "resourceVersion": str(first.revision),
            "uid": make_uid(identity["uid"], serial),
        },
        "involvedObject": {"apiVersion": about["apiVersion"], "kind": about["kind"], **identity},
        "type": first.type,
        "reason": first.reason,
        "message": first.message,
        "count": len(repeats),
        "firstTimestamp": format_time(first.time),
        "lastTimestamp": format_time(repeats[-1].time),
        "source": {"component": first.source},
        "reportingComponent": first.source,
    }
