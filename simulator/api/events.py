"""Events, kept beside the store as light records: a large run has several for each pod."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from msgspec import Struct

from simulator.clock import format_time, parse_time
from simulator.kube.hashing import make_uid, stable_hash
from simulator.kube.objects import Manifest, dig

EventType = Literal["Normal", "Warning"]
LIFETIME_SECONDS = 3600
# What events.k8s.io calls the fields of a core Event.
EVENTS_API_NAMES = {
    "count": "deprecatedCount",
    "firstTimestamp": "deprecatedFirstTimestamp",
    "involvedObject": "regarding",
    "lastTimestamp": "deprecatedLastTimestamp",
    "message": "note",
    "reportingComponent": "reportingController",
    "source": "deprecatedSource",
}
COMBINED = "(combined from similar events): "
MOST_WORDINGS, COMBINING_SECONDS = 9, 600
BURST, REFILL_SECONDS = 25, 300
OF_SCHEDULER = ("Scheduled", "FailedScheduling", "Preempted")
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
    field_path: str = ""  # of the container that it is about, such as "spec.containers{web}"
    serial: int = 0  # a kubelet's place in the log, since it records many events in one instant
    period: float = 0  # it happens again at this interval, until the next record of its series
    occurrences: int = 1  # 0 for a record that only ends such a repetition

    def ended(self, now: float) -> Event:
        return self._replace(time=now, period=0, occurrences=0)


class Series(Struct, frozen=True):
    first: Event
    occurrences: int
    last_time: float
    last_message: str


def event_manifests(events: Sequence[Event], now: float, uid: str | None = None) -> list[Manifest]:
    """The last hour's events, oldest first, for one object or all. Repeats are counted, not listed."""
    start = bisect_left(events, True, key=lambda event: now - event.time < LIFETIME_SECONDS)
    # Some events may still be repeating, so their counts go back further than the hour.
    earlier = (event for event in events[:start] if event.serial or event.period or not event.occurrences)
    counted = [*earlier, *events[start:]]
    if uid is not None:
        counted = [event for event in counted if event.about["metadata"]["uid"] == uid]
    records: dict[tuple[str, ...], list[Event]] = {}
    for event in correlated(counted):
        wording = (COMBINED,) if event.message.startswith(COMBINED) else (event.message, event.field_path)
        records.setdefault((event.about["metadata"]["uid"], event.reason, *wording), []).append(event)
    found = (series_of(repeats, now) for repeats in records.values())
    return [event_manifest(series) for series in found if now - series.last_time < LIFETIME_SECONDS]


def correlated(events: Iterable[Event]) -> Iterator[Event]:
    """What a component's recorder sends. From the tenth wording of one reason on, it combines an object's events."""
    wordings: dict[tuple[str, ...], tuple[float, list[str]]] = {}
    limiter = EventLimiter()
    for event in events:
        # The scheduler has a recorder of another kind, and a dump's events have been through one already.
        if event.reason in OF_SCHEDULER or not event.revision or event.period or not event.occurrences:
            yield event
            continue
        similar = (event.about["metadata"]["uid"], event.source, event.type, event.reason)
        last, known = wordings.get(similar, (event.time, []))
        known = known if event.time - last <= COMBINING_SECONDS else []
        known = known if event.message in known else [*known, event.message]
        wordings[similar] = event.time, known[-MOST_WORDINGS:]
        sent = event._replace(message=COMBINED + event.message, field_path="") if len(known) > MOST_WORDINGS else event
        # A kubelet's repeats are not listed one by one, so its allowance is unknown.
        yield from [sent] if sent.serial else limiter.passed(sent)


class EventLimiter:
    """A recorder drops what it has to say of an object too often. The next event that it sends counts those too."""

    def __init__(self) -> None:
        self.allowances: dict[tuple[str, ...], tuple[float, float]] = {}  # the events left, and when
        self.dropped: Counter[tuple[str, ...]] = Counter()

    def passed(self, event: Event) -> Iterator[Event]:
        sender = (event.about["metadata"]["uid"], event.source, event.type)
        series = (*sender, event.reason, COMBINED if event.message.startswith(COMBINED) else event.message)
        left, then = self.allowances.get(sender, (BURST, event.time))
        left = min(BURST, left + (event.time - then) / REFILL_SECONDS)
        self.allowances[sender] = left - (left >= 1), event.time
        if left >= 1:
            yield event._replace(occurrences=event.occurrences + self.dropped.pop(series, 0))
        else:
            self.dropped[series] += event.occurrences


def series_of(records: list[Event], now: float) -> Series:
    count, last = 0, -math.inf
    for record, following in zip_longest(records, records[1:]):
        repeats = 0
        if record.period and following:
            repeats = max(0, math.ceil((following.time - record.time) / record.period) - 1)
        elif record.period:
            repeats = int((now - record.time) // record.period)
        if record.occurrences:
            count, last = count + record.occurrences + repeats, record.time + repeats * record.period
    return Series(records[0], count, last, records[-1].message)


def event_manifest(series: Series) -> Manifest:
    first, about = series.first, series.first.about
    identity = {field: about["metadata"][field] for field in ("name", "namespace", "uid") if field in about["metadata"]}
    part = {"fieldPath": first.field_path} if first.field_path else {}
    mark = f"ff{first.serial:06x}" if first.serial else f"{stable_hash(first.reason, first.message) % 256:02x}"
    serial = f"{int(first.time):08x}{first.revision:06x}{mark}"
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
        "involvedObject": {"apiVersion": about["apiVersion"], "kind": about["kind"], **identity, **part},
        "type": first.type,
        "reason": first.reason,
        "message": series.last_message,
        "count": series.occurrences,
        "firstTimestamp": format_time(first.time),
        "lastTimestamp": format_time(series.last_time),
        "source": {"component": first.source, **({"host": about["spec"]["nodeName"]} if first.serial else {})},
        "reportingComponent": first.source,
    }


def in_events_api(event: Manifest) -> Manifest:
    """A real server leaves `eventTime` null for most, though its schema requires it and strict clients then fail."""
    shown = {EVENTS_API_NAMES.get(name, name): value for name, value in event.items()}
    timed = {"eventTime": first.replace("Z", ".000000Z")} if (first := event.get("firstTimestamp")) else {}
    return timed | shown | {"apiVersion": "events.k8s.io/v1"}


def in_core_api(event: Manifest) -> Manifest:
    """One that a client wrote through events.k8s.io is stored with the names that it has there."""
    core_names = {name: core for core, name in EVENTS_API_NAMES.items()}
    return {core_names.get(name, name): value for name, value in event.items()} | {"apiVersion": "v1"}


def dumped_event(manifest: Manifest, about: Manifest, now: float) -> list[Event]:
    """The records of an Event of a dump: its first occurrence, then all the others."""
    times = (dig(manifest, "series", "lastObservedTime"), manifest.get("lastTimestamp"), manifest.get("eventTime"))
    last = next((parse_time(time) for time in times if time), now)
    began = manifest.get("firstTimestamp") or manifest.get("eventTime")
    count = manifest.get("count") or dig(manifest, "series", "count") or 1
    first = Event(
        min(parse_time(began), last) if began and count > 1 else last,
        0,
        about,
        "Warning" if manifest.get("type") == "Warning" else "Normal",
        manifest.get("reason", ""),
        manifest.get("message", ""),
        dig(manifest, "source", "component") or manifest.get("reportingComponent", ""),
        field_path=dig(manifest, "involvedObject", "fieldPath") or "",
    )
    return [first, first._replace(time=last, occurrences=count - 1)] if count > 1 else [first]
