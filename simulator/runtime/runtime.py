"""Every node's container runtime, as a kubelet sees it."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence

from simulator.api.server import ApiServer
from simulator.clock import Due
from simulator.kube.types import Container, Pod
from simulator.messages import Caveat
from simulator.runtime.answers import (
    Addresses,
    ContainerExit,
    ContainerKey,
    CreateFailure,
    ExecResult,
    MountFailure,
    News,
    Pull,
    Reply,
    RunningExec,
    Signal,
)

KILLED = 137


class Runtime:
    def __init__(self, api: ApiServer) -> None:
        self.api = api
        self._running: dict[ContainerKey, None] = {}
        self._exits: tuple[ContainerExit, ...] = ()

    def fork(self, api: ApiServer) -> Runtime:
        twin = copy.copy(self)
        twin.api, twin._running = api, self._running.copy()
        return twin

    def work(self) -> None:
        """Follow the store and the clock."""

    def due(self) -> Iterable[Due]:
        """Only the next moment at which something may happen that a kubelet can see."""
        return ()

    def take_news(self) -> News:
        """All that happened since the last call. Any other method may add to it."""
        exits, self._exits = self._exits, ()
        return News(exits)

    def pull_image(self, image: str) -> Pull:
        """What the registry would answer. It keeps no state: the kubelet knows which images its node has."""
        return Pull("assumed", image)

    def run_sandbox(self, pod: Pod, addresses: Addresses) -> tuple[MountFailure, ...]:
        """Make the pod's network and volumes. After a failure nothing is kept, so call it again."""
        return ()

    def remove_sandbox(self, pod_uid: str) -> None:
        """Once the pod is gone from the API. Its containers end without news, and their logs go too."""
        self._running = {key: None for key in self._running if key.pod_uid != pod_uid}

    def start_container(self, pod: Pod, container: Container) -> CreateFailure | ContainerExit | None:
        """Also restarts one. Only a StartError is returned as an exit: all others come as news, perhaps at once."""
        self._running[ContainerKey(pod["metadata"]["uid"], container["name"])] = None
        return None

    def adopt(self, pod: Pod, addresses: Addresses) -> None:
        """In place of the two calls above, for a pod that came with a status. What runs in it idles until TERM."""
        for container in pod["spec"]["containers"]:
            self.start_container(pod, container)

    def signal(self, container: ContainerKey, signal: Signal) -> None:
        """An exit comes as news: at once for KILL, and perhaps never for TERM."""
        if container in self._running:
            del self._running[container]
            now = self.api.clock.now
            self._exits += (
                ContainerExit(container, KILLED, "Error", now)
                if signal == "KILL"
                else ContainerExit(container, 0, "Completed", now),
            )

    def exec(self, container: ContainerKey, command: Sequence[str]) -> ExecResult | RunningExec:
        return ExecResult(0, "", is_lasting=True)

    def cancel_exec(self, running: RunningExec) -> None:
        """As when a probe times out. No news follows."""

    def connect(self, pod_uid: str, port: int) -> Reply:
        return Reply(is_connected=True, is_lasting=True)

    def http_get(self, pod_uid: str, port: int, path: str) -> Reply:
        return Reply(is_connected=True, status=200, is_lasting=True)

    def assumptions(self, pod_uid: str) -> dict[str, tuple[Caveat, ...]]:
        """What Podium assumed about each of the pod's containers."""
        return {}
