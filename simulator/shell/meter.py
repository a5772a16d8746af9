"""Bounds the shell's own work in one step, far below the step's budget, so that a runaway line is refused at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from simulator.limits import MAX_NESTING, Budget, LimitError
from simulator.messages import Message

MAX_SHELL_WORK = 1_000_000
CHARACTERS_A_UNIT = 100
# Text that is kept costs more than text that only passes through. This bounds a scenario's memory.
KEPT_CHARACTERS_A_UNIT = 4
# More commands than these in one step come from a loop, whose work is bounded by the size of the cluster.
TYPED_COMMANDS = 20
LOOP_WORK_AN_OBJECT = 3_000


class Meter:
    """Also counts nesting: `with meter:` goes one level deeper."""

    def __init__(self, budget: Budget, objects: int = 0, most: int | None = None) -> None:
        """`objects` counts the cluster's nodes and pods."""
        self._budget = budget
        self._most = most or MAX_SHELL_WORK
        self._loop_limit = MAX_SHELL_WORK // 2 + LOOP_WORK_AN_OBJECT * objects
        self._loop_work = 0
        self._cluster_commands = 0
        self._start = budget.spent
        self._own = 0
        self.handled = 0  # characters
        self._depth = 0

    def spend(self, units: int) -> None:
        self._own += units
        # The limit grows by the cluster's work in this step, so that the output of a large cluster can be filtered.
        if self._own > self._most + (self._budget.spent + units - self._start - self._own):
            self._budget.spend(min(units, self._most))
            raise LimitError(
                Message("Podium's limit is {most:,} units of the shell's work in one step.", most=self._most)
            )
        self._budget.spend(units)

    def check_loop(self, since: int) -> None:
        """In a loop that may never end, the cluster's work counts against the shell's limit too."""
        if self._budget.spent - since > MAX_SHELL_WORK:
            raise LimitError(
                Message("Podium's limit is {most:,} units of work in a loop that may never end.", most=MAX_SHELL_WORK)
            )

    @contextmanager
    def cluster_command(self) -> Iterator[None]:
        """Around a command that works on the cluster, and the cluster's coming to rest."""
        before = self._budget.spent
        yield
        self._cluster_commands += 1
        if self._cluster_commands > TYPED_COMMANDS:
            self._loop_work += self._budget.spent - before
        if self._loop_work > self._loop_limit:
            raise LimitError(
                Message(
                    "Podium's limit is {most:,} units of work for a loop of kubectl on a cluster of this size.",
                    most=self._loop_limit,
                )
            )

    def handle(self, text: str) -> str:
        """Pay for copying or scanning a text."""
        self.handled += len(text)
        self.spend(1 + len(text) // CHARACTERS_A_UNIT)
        return text

    def __enter__(self) -> None:
        check_nesting(self._depth + 1)
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise LimitError(Message("Podium's limit is a nesting of {most}.", most=MAX_NESTING))
