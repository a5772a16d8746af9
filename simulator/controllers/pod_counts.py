"""Counts of a workload's pods."""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections import Counter

from msgspec import Struct, field

from simulator.clock import parse_time
from simulator.kube.objects import condition_of, is_finished, is_terminating, labels_of
from simulator.kube.types import DaemonSet, Pod, StatefulSet


def is_active(pod: Pod) -> bool:
    return not is_terminating(pod) and not is_finished(pod)


def ready_since(pod: Pod) -> float | None:
    ready = condition_of(pod, "Ready")
    if ready is None or ready["status"] != "True":
        return None
    return parse_time(ready.get("lastTransitionTime") or pod["metadata"]["creationTimestamp"])


def is_available(pod: Pod, owner: DaemonSet | StatefulSet, now: float) -> bool:
    since, wait = ready_since(pod), owner["spec"].get("minReadySeconds", 0)
    return since is not None and (not wait or since + wait <= now)


class PodCounts(Struct):
    active: int = 0
    terminating: int = 0
    ready_times: list[float] = field(default_factory=list)  # of the active pods, in order
    label_sets: Counter[tuple[tuple[str, str], ...]] = field(default_factory=Counter)

    def copy(self) -> PodCounts:
        return PodCounts(self.active, self.terminating, self.ready_times.copy(), self.label_sets.copy())

    def count(self, pod: Pod, sign: int) -> None:
        if is_finished(pod):
            return
        if is_terminating(pod):
            self.terminating += sign
            return
        self.active += sign
        self.label_sets[tuple(labels_of(pod).items())] += sign
        self.count_ready(ready_since(pod), sign)

    def count_ready(self, since: float | None, sign: int) -> None:
        if since is None:
            return
        if sign > 0:
            insort(self.ready_times, since)
        else:
            del self.ready_times[bisect_left(self.ready_times, since)]

    def ready_for(self, seconds: int, now: float) -> int:
        return bisect_right(self.ready_times, now - seconds) if seconds else len(self.ready_times)

    def labelled(self, labels: dict[str, str]) -> int:
        return sum(count for pairs, count in self.label_sets.items() if labels.items() <= set(pairs))
