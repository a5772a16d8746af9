"""The ways out of a loop, a function and a shell."""

from __future__ import annotations


class LeaveLoop(Exception):  # noqa: N818
    def __init__(self, levels: int, *, goes_on: bool) -> None:
        self.levels = levels
        self.goes_on = goes_on  # `continue`, not `break`


class Return(Exception):  # noqa: N818
    def __init__(self, status: int) -> None:
        self.status = status


class Exit(Exception):  # noqa: N818
    def __init__(self, status: int, *, logs_out: bool) -> None:
        self.status = status
        self.logs_out = logs_out
