"""What the terminal needs from the simulation around it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol


class Host(Protocol):
    def settle(self) -> None:
        """Let the cluster work until it rests. The clock stands still."""

    def wait(self, seconds: float, until: Callable[[], bool] = ...) -> bool:
        """Let time pass, stopping early once `until` holds. Returns whether it did."""
