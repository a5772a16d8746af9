"""Bounds the shell's own work in one step, far below the step's budget, so that a runaway line is refused at once."""

from __future__ import annotations

from simulator.limits import MAX_NESTING, Budget, LimitError

MAX_SHELL_WORK = 1_000_000
CHARACTERS_A_UNIT = 100


class Meter:
    """Also counts nesting: `with meter:` goes one level deeper."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._start = budget.spent
        self._own = 0
        self._depth = 0

    def spend(self, units: int) -> None:
        self._own += units
        # What a large cluster took to print, the shell may take again to filter.
        if self._own > MAX_SHELL_WORK + (self._budget.spent + units - self._start - self._own):
            self._budget.spend(min(units, MAX_SHELL_WORK))
            raise LimitError(f"Podium's limit is {MAX_SHELL_WORK:,} units of the shell's work in one step.")
        self._budget.spend(units)

    def check_loop(self, since: int) -> None:
        """A loop that may never end gets no more of the cluster's work than the shell has of its own."""
        if self._budget.spent - since > MAX_SHELL_WORK:
            raise LimitError(f"Podium's limit is {MAX_SHELL_WORK:,} units of work in a loop that may never end.")

    def handle(self, text: str) -> str:
        """Pay for copying or scanning a text."""
        self.spend(1 + len(text) // CHARACTERS_A_UNIT)
        return text

    def __enter__(self) -> None:
        check_nesting(self._depth + 1)
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise LimitError(f"Podium's limit is a nesting of {MAX_NESTING}.")
