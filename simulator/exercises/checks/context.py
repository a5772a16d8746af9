"""What an expectation is given, and what it answers."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from simulator.api.store import Store
from simulator.exercises.exercise import Check
from simulator.kube.objects import Key, Manifest, is_finished, is_terminating, key_of
from simulator.kube.types import Pod
from simulator.scheduler.report import Cycle
from simulator.simulation import Simulation


class TimelinePosition(NamedTuple):
    step: int
    cycle: int | None = None  # among that step's cycles


class CheckResult(NamedTuple):
    passed: bool
    found: str
    position: TimelinePosition | None = None  # where a failure can be seen
    found_again: str = ""  # the same with "It", for when the sentence before has named the subject
    may_pass_soon: bool = False  # pods are still starting, and the clock moves only when a command moves it


@dataclass(frozen=True)
class CheckContext:
    simulation: Simulation  # after the check's look-ahead
    start: Store
    check: Check
    subject: Key
    recreated_at: int  # the first step of the last `recreate`

    @property
    def store(self) -> Store:
        return self.simulation.api.store

    @property
    def runs_containers(self) -> bool:
        return self.simulation.api.settings.rules.runs_containers

    @cached_property
    def pods(self) -> list[Pod]:
        return pods_of(self.store, self.subject)

    def cycles(self, since: int = 0) -> Iterator[tuple[TimelinePosition, Cycle]]:
        for step, result in enumerate(self.simulation.timeline[since:], since):
            for index, cycle in enumerate(result.cycles):
                yield TimelinePosition(step, index), cycle

    @cached_property
    def creations(self) -> dict[Key, int]:
        return creations_in(self.store)

    @cached_property
    def last_cycles(self) -> dict[Key, tuple[TimelinePosition, Cycle]]:
        return {cycle.pod: (position, cycle) for position, cycle in self.cycles()}

    def newest(self, pods: list[Pod]) -> Pod:
        return max(pods, key=lambda pod: self.creations[key_of(pod)])

    def last_cycle(self, pod: Pod) -> TimelinePosition:
        """The pod's last cycle, or the step that made it if the scheduler never saw it."""
        key = key_of(pod)
        made, seen = self.creations[key], self.last_cycles.get(key)
        return seen[0] if seen and seen[1].revision > made else self.step_of(made)

    def last_change(self, key: Key) -> TimelinePosition | None:
        log = self.store.log
        index = next((index for index in reversed(range(len(log))) if log[index].key == key), None)
        return None if index is None else self.step_of(index)

    def step_of(self, log_index: int) -> TimelinePosition:
        return TimelinePosition(bisect_right(self.simulation.timeline, log_index, key=lambda result: result.revision))


def objects_of(store: Store, key: Key) -> list[Manifest]:
    if not key.name:
        return store.all(key.kind, key.namespace)
    found = store.get(key)
    return [found] if found else []


def pods_of(store: Store, key: Key) -> list[Pod]:
    """A workload's live pods, by ownership: a bare pod with the same labels does not count."""

    def below(owner: Manifest) -> Iterator[Manifest]:
        for child in store.owned_by(owner["metadata"]["uid"]):
            if child["kind"] == "Pod" and not is_finished(child):
                yield child
            elif (owner["kind"], child["kind"]) == ("Deployment", "ReplicaSet"):
                yield from below(child)

    found = objects_of(store, key)
    pods = found if key.kind == "Pod" else [pod for owner in found for pod in below(owner)]
    return sorted((cast(Pod, pod) for pod in pods if not is_terminating(pod)), key=key_of)


def creations_in(store: Store) -> dict[Key, int]:
    """Where in the log each object was last made."""
    return {change.key: index for index, change in enumerate(store.log) if change.old is None}


def name_of(manifest: Manifest) -> str:
    return str(manifest["metadata"]["name"])
