"""Refuses a long wait early, when the cluster keeps so busy that it would meet the limit on work in the end."""

from __future__ import annotations

from simulator.limits import Budget, LimitError
from simulator.messages import Message, paragraph

SAMPLE_SECONDS = 600  # twice the longest back-off
SAMPLES_A_STEP = 20
ADVICE = Message("Wait for a shorter time, or first remove what keeps failing or repeating.")


class Forecast:
    """It goes by the latest stretch of the wait, and never by the first, which may hold a burst such as a rollout."""

    def __init__(self, budget: Budget, now: float, end: float) -> None:
        self.budget, self.end = budget, end
        self.since, self.spent = now, budget.spent
        self.is_first = True

    def check(self, now: float) -> None:
        budget, most = self.budget, self.budget.limits.step_work
        seconds, work = now - self.since, budget.spent - self.spent
        if seconds < SAMPLE_SECONDS or work < most // SAMPLES_A_STEP:
            return
        expected = budget.spent - budget.spent_before_step + work * (self.end - now) / seconds
        if expected > most and not self.is_first:
            limit = Message(
                "Podium's limit is {most:,} units of work in one step. At the cluster's pace, this wait would pass it.",
                most=most,
            )
            raise LimitError(paragraph(limit, ADVICE))
        self.since, self.spent, self.is_first = now, budget.spent, False
