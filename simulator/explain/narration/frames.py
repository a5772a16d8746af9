"""A frame is a place in a scenario's story. Its text stands in links, so it must keep its meaning."""

from __future__ import annotations

import re
from typing import NamedTuple

from simulator.explain.narration.editions import LATER_EDITIONS

LAST = 999_999_999
MOMENTS_PER_EDITION = 1_000_000
SHAPE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,2}")


class Frame(NamedTuple):
    """A step has moments, and a moment has beats. A number past the end means the last one.

    The millions of `moment` are the edition whose moments and beats it counts. Only frames of one edition compare.
    """

    step: int
    moment: int = LAST
    beat: int = 0

    @property
    def edition(self) -> int:
        return self.moment // MOMENTS_PER_EDITION

    def __str__(self) -> str:
        return str(self.step) if self.moment == LAST else f"{self.step}.{self.moment}.{self.beat}"


def first_frame(step: int) -> Frame:
    """Where the step begins today, which may be before its first released beat."""
    return Frame(step, len(LATER_EDITIONS) * MOMENTS_PER_EDITION)


def parse_frame(text: str | None) -> Frame | None:
    """`STEP.0` names no beat, and means the step's beginning."""
    if not text or not SHAPE.fullmatch(text):
        return None
    step, *within = map(int, text.split("."))
    return first_frame(step) if within == [0] else Frame(step, *within)
