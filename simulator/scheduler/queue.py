"""The pods that wait for a node: the active ones, and those that were found unschedulable."""

from __future__ import annotations

import copy
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Hashable
from itertools import islice
from typing import NamedTuple

from simulator.kube.objects import Key
from simulator.scheduler.pod_info import PodInfo

NEXT_PODS_SHOWN = 5


class QueuedPod(NamedTuple):
    """They sort by priority, then by arrival."""

    minus_priority: int
    arrival: int
    pod: PodInfo
    attempts: int = 0
    message: str | None = None  # as last reported
    quiet: bool = False  # a retry that leaves no cycle if it fails again


class SchedulingQueue:
    """Unschedulable pods are grouped by equivalence class, and a retry tries only the first of a class.

    If that one fails, so would the rest. If it succeeds, the next becomes active.
    """

    def __init__(self, *, groups_pods: bool) -> None:
        self.active: deque[QueuedPod] = deque()
        self._groups_pods = groups_pods
        self._by_key: dict[Key, QueuedPod] = {}
        self._unschedulable: dict[Hashable, deque[QueuedPod]] = {}
        self._arrivals = 0

    def fork(self) -> SchedulingQueue:
        twin = copy.copy(self)
        twin.active, twin._by_key = self.active.copy(), self._by_key.copy()
        twin._unschedulable = {name: group.copy() for name, group in self._unschedulable.items()}
        return twin

    def class_of(self, pod: PodInfo) -> Hashable:
        return pod.equivalence_class if self._groups_pods else pod.key

    def add(self, pod: PodInfo) -> None:
        """A new pod, or a changed one, which keeps its place."""
        self._arrivals += 1
        old = self.remove(pod.key)
        if old and old.pod.incarnation == pod.incarnation:
            self._activate(old._replace(pod=pod, quiet=False))
        else:
            self._activate(QueuedPod(-pod.spec.priority, self._arrivals, pod))

    def remove(self, key: Key) -> QueuedPod | None:
        queued = self._by_key.pop(key, None)
        if queued and not take_out(self.active, queued):
            self._remove_unschedulable(queued)
        return queued

    def pop(self) -> QueuedPod:
        return self._by_key.pop(self.active.popleft().pod.key)

    def next_pods(self) -> tuple[Key, ...]:
        return tuple([queued.pod.key for queued in islice(self.active, NEXT_PODS_SHOWN)])

    def add_unschedulable(self, queued: QueuedPod) -> None:
        self._by_key[queued.pod.key] = queued
        put_in(self._unschedulable.setdefault(self.class_of(queued.pod), deque()), queued)

    def unschedulable(self) -> list[QueuedPod]:
        return [queued for group in self._unschedulable.values() for queued in group]

    def first_of_each_class(self) -> list[QueuedPod]:
        return [group[0] for group in self._unschedulable.values()]

    def first_equivalent_to(self, pod: PodInfo) -> QueuedPod | None:
        group = self._unschedulable.get(self.class_of(pod))
        return group[0] if group else None

    def retry(self, queued: QueuedPod, *, quiet: bool) -> None:
        self._remove_unschedulable(queued)
        self._activate(queued._replace(quiet=quiet))

    def _remove_unschedulable(self, queued: QueuedPod) -> None:
        equivalence_class = self.class_of(queued.pod)
        take_out(self._unschedulable[equivalence_class], queued)
        if not self._unschedulable[equivalence_class]:
            del self._unschedulable[equivalence_class]

    def _activate(self, queued: QueuedPod) -> None:
        self._by_key[queued.pod.key] = queued
        put_in(self.active, queued)


def put_in(pods: deque[QueuedPod], queued: QueuedPod) -> None:
    if pods and queued < pods[-1]:
        insort(pods, queued)
    else:
        pods.append(queued)


def take_out(pods: deque[QueuedPod], queued: QueuedPod) -> bool:
    index = bisect_left(pods, queued)
    if found := index < len(pods) and pods[index] is queued:
        del pods[index]
    return found
