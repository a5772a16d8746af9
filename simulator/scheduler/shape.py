"""A configured curve from utilization to score, and Go's ways of rounding."""

from __future__ import annotations

import math
from itertools import pairwise

from simulator.messages import Message
from simulator.scheduler.fields import ConfigField

FunctionShape = tuple[tuple[int, int], ...]  # (utilization, score), both from 0 to 100


def read_shape(field: ConfigField) -> FunctionShape:
    points: list[tuple[int, int]] = []
    for point in field.entries():
        utilization = point.only("utilization", "score")["utilization"].number(0, 100, 0)
        if points and utilization <= points[-1][0]:
            point["utilization"].refuse(Message("must be higher than the one before"))
        points.append((utilization, 10 * point["score"].number(0, 10, 0)))
    if not points:
        field.refuse(Message("needs at least one point"))
    return tuple(points)


def score_on(shape: FunctionShape, utilization: int) -> int:
    if utilization <= shape[0][0]:
        return shape[0][1]
    for (left, left_score), (right, right_score) in pairwise(shape):
        if utilization <= right:
            return left_score + int((right_score - left_score) * (utilization - left) / (right - left))
    return shape[-1][1]


def percent_used(requested: int, capacity: int) -> int:
    return min(requested, capacity) * 100 // capacity if capacity else 100


def rounded(number: float) -> int:
    """Halves go up, where Python's `round` goes to the even neighbour."""
    return math.floor(number + 0.5)
