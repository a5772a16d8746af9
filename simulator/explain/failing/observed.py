"""A pod and its containers as `kubectl describe` shows them. Nothing here asks the kubelet, so a dump serves too."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from simulator.api.dump import LoadedDump, workload_of
from simulator.api.events import Event
from simulator.api.store import Store
from simulator.clock import parse_time
from simulator.kube.container_statuses import last_exit
from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.types import Container, ContainerStatus, Pod
from simulator.runtime.closed_ports import ClosedPort

GROUPS: tuple[
    tuple[Literal["initContainers", "containers"], Literal["initContainerStatuses", "containerStatuses"]], ...
] = (
    ("initContainers", "initContainerStatuses"),
    ("containers", "containerStatuses"),
)


@dataclass(frozen=True)
class ObservedCluster:
    store: Store
    events: Sequence[Event]
    now: float
    runs_containers: bool
    closed_ports: Mapping[Key, ClosedPort]
    dump: LoadedDump | None = None


@dataclass(frozen=True)
class ObservedPod:
    cluster: ObservedCluster
    pod: Pod

    @property
    def is_imported(self) -> bool:
        """Then its commands, variables and probes were dropped, and its log is not known."""
        return self.cluster.dump is not None and workload_of(self.pod) in self.cluster.dump.pods

    @cached_property
    def events(self) -> list[Event]:
        """The latest first."""
        uid = self.pod["metadata"]["uid"]
        return [event for event in reversed(self.cluster.events) if event.about["metadata"].get("uid") == uid]

    def containers(self) -> Iterator[ObservedContainer]:
        for group, status_group in GROUPS:
            statuses = {status["name"]: status for status in self.pod["status"].get(status_group, ())}
            for index, spec in enumerate(self.pod["spec"].get(group, ())):
                yield ObservedContainer(self, spec, statuses.get(spec["name"], {}), ("spec", group, index))


@dataclass(frozen=True)
class ObservedContainer:
    owner: ObservedPod
    spec: Container
    status: ContainerStatus
    path: FieldPath

    @property
    def name(self) -> str:
        return self.spec["name"]

    @property
    def must_finish(self) -> bool:
        """An init container that is no sidecar."""
        return self.path[1] == "initContainers" and not is_sidecar(self.spec)

    @property
    def waiting(self) -> Manifest:
        return dig(self.status, "state", "waiting") or {}

    @property
    def running_since(self) -> float | None:
        started = dig(self.status, "state", "running", "startedAt")
        return parse_time(started) if started else None

    @property
    def last_exit(self) -> Manifest:
        return last_exit(self.status)

    def event(self, reason: str, words: str = "", since: float = 0, until: float = math.inf) -> Event | None:
        """The latest for that reason whose message has these words."""
        field_path = f"spec.{self.path[1]}{{{self.name}}}"
        own = (event for event in self.owner.events if event.field_path == field_path and event.reason == reason)
        return next((event for event in own if words in event.message and since <= event.time <= until), None)
