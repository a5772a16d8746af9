"""What is wrong, how far the pod got, and what proves it."""

from __future__ import annotations

from enum import IntEnum
from typing import Literal, NamedTuple

from simulator.kube.objects import FieldPath, Key
from simulator.messages import Message


class Milestone(IntEnum):
    ADMITTED = 0
    SCHEDULED = 1
    MOUNTED = 2
    PULLED = 3
    INITIALISED = 4
    STARTED = 5
    READY = 6

    @property
    def before(self) -> Milestone:
        return Milestone(self - 1)


MILESTONE_NAMES = {
    Milestone.ADMITTED: Message("Admitted"),
    Milestone.SCHEDULED: Message("Scheduled"),
    Milestone.MOUNTED: Message("Mounted"),
    Milestone.PULLED: Message("Pulled"),
    Milestone.INITIALISED: Message("Initialised"),
    Milestone.STARTED: Message("Started"),
    Milestone.READY: Message("Ready"),
}

# What a fix could aim at. "starting" is no fault: it may only need time.
Fault = Literal[
    "starting",
    "image",
    "reference",
    "root",
    "program",
    "exit",
    "finishes",
    "memory",
    "probe",
    "selector",
    "port name",
    "closed port",
    "attachment",
    "node",
    "other",
]


class Ailment(NamedTuple):
    fault: Fault
    cause: str
    stopped_at: Milestone | None = None  # None for a Job or a Service
    field: FieldPath = ()  # of the manifest, where the cause is written
    message: str = ""  # Kubernetes' own
    container: str = ""
    log: Literal["", "current", "previous"] = ""  # of that container, when it holds the proof
    see_also: Key | None = None  # a pod whose own ailment is behind this one
