"""What the terminal needs from the simulation around it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from simulator.clock import Due


class Host(Protocol):
    def settle(self) -> None:
        """Let the cluster work until it rests. The clock stands still."""

    def due(self) -> Sequence[Due]:
        """What the cluster will do later, soonest first."""

    def wait(self, seconds: float, until: Callable[[], bool] = ...) -> bool:
        """Let time pass, stopping early once `until` holds. Returns whether it did."""
