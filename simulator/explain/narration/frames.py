"""A frame is a place in a scenario's story. Its text stands in links, so it must keep its meaning."""

from __future__ import annotations

import re
from typing import NamedTuple

LAST = 999_999_999
SHAPE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,2}")


class Frame(NamedTuple):
    """A step has moments, and a moment has beats. A number past the end means the last one."""

    step: int
    moment: int = LAST
    beat: int = 0

    def __str__(self) -> str:
        return str(self.step) if self.moment == LAST else f"{self.step}.{self.moment}.{self.beat}"


def parse_frame(text: str | None) -> Frame | None:
    return Frame(*map(int, text.split("."))) if text and SHAPE.fullmatch(text) else None
