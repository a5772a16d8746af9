"""A running kube-scheduler, and which of several gets to work."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from simulator.kube.objects import Key, Manifest

DEFAULT_LEASE = "kube-system/kube-scheduler"


class SchedulerProcess(Struct, frozen=True):
    pod: Key | None  # None for the scenario's own, in a cluster that shows no control plane
    config: Manifest | None
    profiles: tuple[str, ...]
    lease: str = DEFAULT_LEASE  # empty without leader election


def leaders(processes: Iterable[SchedulerProcess]) -> tuple[SchedulerProcess, ...]:
    """Of those that want the same lease, the first has it, and the others stand by."""
    holders: dict[object, SchedulerProcess] = {}
    for process in processes:
        holders.setdefault(process.lease or process.pod, process)
    return tuple(holders.values())
