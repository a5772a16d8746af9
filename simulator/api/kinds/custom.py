"""The columns that a custom resource's definition asks for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from simulator.api.errors import ApiError
from simulator.api.kinds.kind import NAME, Column, since
from simulator.kube.jsonpath import field_reader, to_text
from simulator.kube.jsonpath_syntax import JsonPathError
from simulator.kube.objects import Manifest
from simulator.limits import MAX_NESTING, Budget, LimitError
from simulator.messages import Message

MAX_COLUMN_WORK = 1_000_000


@dataclass
class ColumnMeter:
    """Bounds the paths of one table, far below the step's budget, so that a runaway one is refused at once."""

    budget: Budget
    spent: int = 0
    depth: int = 0

    def spend(self, units: int) -> None:
        self.spent += units
        self.budget.spend(units)
        if self.spent > MAX_COLUMN_WORK:
            raise LimitError(
                Message(
                    "Podium's limit is {most:,} units of work for a custom resource's columns.", most=MAX_COLUMN_WORK
                )
            )

    def __enter__(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitError(Message("Podium's limit is {most} levels of nesting.", most=MAX_NESTING))

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


def printer_columns(declared: Sequence[Manifest], budget: Budget) -> list[Column]:
    meter = ColumnMeter(budget)
    return [NAME, *(printer_column(column, meter) for column in declared)]


def printer_column(declared: Manifest, meter: ColumnMeter) -> Column:
    name, path, wide = declared.get("name", ""), declared.get("jsonPath", ""), bool(declared.get("priority"))
    if path == ".metadata.creationTimestamp":
        return since(name, "metadata.creationTimestamp", wide=wide)
    with as_server_error():
        read = field_reader(path, meter)

    def cell(item: Manifest, _: float) -> str:
        with as_server_error():
            values = read(item)
        return to_text(values[0]) if values else ""

    return Column(name, cell, wide)


@contextmanager
def as_server_error() -> Iterator[None]:
    try:
        yield
    except JsonPathError as error:
        raise ApiError("", str(error)) from error
