"""What the terminal needs from the simulation around it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from simulator.api.handler.scope import Containers
from simulator.api.protocol import ProcessId, Stream
from simulator.clock import Due


class NodeContainers(Containers, Protocol):
    """What can also be done on a node, or once a stream is open."""

    def stream(self, process: ProcessId) -> Stream: ...

    def stop(self, uid: str, container: str) -> bool:
        """Returns whether the runtime has it."""

    def files_on(self, node: str) -> Mapping[str, str]:
        """Those that containers have written there."""

    def keep_files_on(self, node: str, files: Mapping[str, str]) -> None: ...


class ContainerRuntime(Protocol):
    @property
    def streaming(self) -> NodeContainers: ...


class Host(Protocol):
    @property
    def runtime(self) -> ContainerRuntime: ...

    def settle(self) -> None:
        """Let the cluster work until it rests. The clock stands still."""

    def due(self) -> Sequence[Due]:
        """What the cluster will do later, soonest first."""

    def wait(self, seconds: float, until: Callable[[], bool] = ...) -> bool:
        """Let time pass, stopping early once `until` holds. Returns whether it did."""
