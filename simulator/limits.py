"""Limits on size and work. They count and never time, so a refusal is repeatable."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from simulator.messages import Message, paragraph

MEGABYTE = 1_000_000
MAX_NESTING = 100
MAX_FILE_VALUES = 5_000_000
MAX_FILE_DOCUMENTS = 100_000
MAX_TERMINAL_BYTES = 20 * MEGABYTE
MAX_CLOCK_SECONDS = 365 * 24 * 3600
TOO_DEEP = Message("Podium's limit is {most} levels of nesting", most=MAX_NESTING)
TOO_MUCH_TIME = Message("Podium's limit is {days} days of simulated time.", days=MAX_CLOCK_SECONDS // (24 * 3600))
REWIND_ADVICE = Message("Rewind past its costly steps, or start another.")


class LimitError(Exception):
    """A refusal whose message names the limit. The step that raises it is undone."""


@dataclass(frozen=True)
class Limits:
    nodes: int
    pods: int
    steps: int
    changes: int  # the store keeps every one, at about 1.3 kB
    scenario_bytes: int
    step_work: int
    total_work: int
    dump_bytes: int = 100 * MEGABYTE  # unpacked. Most of a dump is dropped
    cron_runs: int = 1_500  # in one step: a day of a CronJob that runs every minute


WEB = Limits(
    nodes=1_000,
    pods=10_000,
    steps=2_000,
    changes=300_000,
    scenario_bytes=20 * MEGABYTE,
    step_work=30_000_000,
    total_work=60_000_000,
)
COMMAND_LINE = Limits(
    nodes=5_000,
    pods=50_000,
    steps=100_000,
    changes=500_000,
    scenario_bytes=100 * MEGABYTE,
    step_work=1_000_000_000,
    total_work=4_000_000_000,
    dump_bytes=500 * MEGABYTE,
    cron_runs=20_000,
)


@dataclass
class Budget:
    """Counts work in units that each cost about a microsecond."""

    limits: Limits
    spent: int = 0
    spent_before_step: int = 0
    cron_runs: int = 0  # in this step

    def begin_step(self) -> None:
        self.spent_before_step, self.cron_runs = self.spent, 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent - self.spent_before_step > self.limits.step_work:
            raise LimitError(
                Message("Podium's limit is {most:,} units of work in one step.", most=self.limits.step_work)
            )
        if self.spent > self.limits.total_work:
            limit = Message("Podium's limit is {most:,} units of work in one scenario.", most=self.limits.total_work)
            raise LimitError(paragraph(limit, REWIND_ADVICE))

    def count_cron_run(self) -> None:
        self.cron_runs += 1
        if self.cron_runs > self.limits.cron_runs:
            limit = Message("Podium's limit is {most:,} runs of CronJobs in one step.", most=self.limits.cron_runs)
            raise LimitError(paragraph(limit, Message("Wait for less time, or suspend the CronJob first.")))

    def check_changes(self, made: int) -> None:
        if made > self.limits.changes:
            limit = Message("Podium's limit is {most:,} changes to objects in one scenario.", most=self.limits.changes)
            raise LimitError(paragraph(limit, REWIND_ADVICE))

    def fork(self) -> Budget:
        return replace(self)


def exceeds_nesting(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        holders = [item for item in level if isinstance(item, (dict, list))]
        if not (level := gc.get_referents(*holders)):  # what they hold, many times sooner than a loop finds it
            return False
    return True


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """While a large file becomes objects that all stay, which each collection would walk again for nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
