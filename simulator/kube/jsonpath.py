"""Kubernetes' JSONPath, which differs from the standard's: a template of texts and {actions}, with range and end."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from simulator.kube.go_format import GO_TYPES, compact_json, go_text
from simulator.kube.jsonpath_syntax import (
    Field,
    Filter,
    JsonPathError,
    Keyword,
    Literal,
    Meter,
    Path,
    Slice,
    Step,
    Union,
    read_template,
)

OPERATORS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
RELAXED = re.compile(r"\{\.?([^{}]+)\}|\.?([^{}]+)")


def relaxed(path: str) -> str:
    """The template for a path as custom columns and --sort-by take it: braces and the first dot are optional."""
    if found := RELAXED.fullmatch(path):
        return f"{{.{found[1] or found[2]}}}"
    if path:
        forms = "'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'"
        raise JsonPathError(f"unexpected path string, expected a {forms}")
    return path


def field_reader(path: str, meter: Meter) -> Callable[[Any], list[Any]]:
    """Finds the values at a relaxed path. It raises JsonPathError, as does making it."""
    template = Template(read_template(relaxed(path), meter), meter)
    return lambda item: [value for results in template.find(item) for value in results]


def to_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e21:
        return str(int(value))
    return compact_json(value)


@dataclass
class Template:
    paths: list[Path]
    meter: Meter

    def find(self, value: Any, *, allow_missing: bool = True) -> list[list[Any]]:
        """A list of values for each action or text."""
        return list(Search(self, allow_missing).actions(value, 0, in_range=False))


class Search:
    def __init__(self, template: Template, allow_missing: bool) -> None:
        self.paths = template.paths
        self.meter = template.meter
        self.allow_missing = allow_missing
        self.last_end = 0

    def actions(self, value: Any, position: int, *, in_range: bool) -> Iterator[list[Any]]:
        while position < len(self.paths):
            path = self.paths[position]
            results, position = self.follow([value], path), position + 1
            words = [step.word for step in path if isinstance(step, Keyword)]
            if "end" in words:
                if not in_range:
                    raise JsonPathError("not in range, nothing to end")
                self.last_end = position
                return
            if "range" not in words:
                yield results
                continue
            with self.meter:
                # A range over nothing is walked once, unprinted, to find its end.
                for item in results or [None]:
                    found = list(self.actions(item, position, in_range=True))
                    yield from found if results else ()
            position = max(position, self.last_end)

    def follow(self, values: list[Any], path: Path) -> list[Any]:
        self.meter.spend(2)
        for step in path:
            values = self.take(values, step)
            self.meter.spend(1 + len(values) // 4)
        return values

    def take(self, values: list[Any], step: Step) -> list[Any]:
        match step:
            case Field(name):
                found = [value[name] for value in values if isinstance(value, dict) and name in value]
                if values and not found and not self.allow_missing:
                    raise JsonPathError(f"{name} is not found")
                return found
            case Literal(literal):
                return [literal] * (1 if isinstance(literal, str) else len(values))
            case Slice():
                return self.sliced(values, step)
            case Union(paths):
                return [found for path in paths for found in self.follow(values, path)]
            case Filter():
                return [item for value in values for item in self.filtered(value, step)]
            case Keyword("*"):
                return [child for value in values for child in self.children(value)]
            case Keyword(".."):
                return self.containers(values)
            case Keyword(word) if word not in ("range", "end"):
                raise JsonPathError(f"unrecognized identifier {word}")
        return values

    def children(self, value: Any) -> list[Any]:
        items = [value[key] for key in sorted(value)] if isinstance(value, dict) else value
        if not isinstance(items, list):
            return []
        self.meter.spend(1 + len(items) // 4)
        return items

    def containers(self, values: list[Any]) -> list[Any]:
        found, stack = [], values[::-1]
        while stack:
            if children := self.children(value := stack.pop()):
                found.append(value)
                stack += reversed(children)
        return found

    def sliced(self, values: list[Any], step: Slice) -> list[Any]:
        found: list[Any] = []
        for items in (value for value in values if value is not None):
            if not isinstance(items, list):
                raise JsonPathError(f"{GO_TYPES[type(items)]} is not array or slice")
            length = len(items)
            self.meter.spend(2 + length // 20)
            start = step.start + length * (step.start < 0)
            end = start + 1 if step.single else length if step.end is None else step.end + length * (step.end < 0)
            if start == end:
                break  # as kubectl does, even when later lists have items
            if not 0 <= start < length or not 0 <= end <= length:
                index = end - 1 if 0 <= start < length else start
                raise JsonPathError(f"array index out of bounds: index {index}, length {length}")
            if start > end:
                raise JsonPathError(f"starting index {start} is greater than ending index {end}")
            if step.step <= 0:
                raise JsonPathError("step must be > 0")
            found += items[start : end : step.step]
        return found

    def filtered(self, items: Any, test: Filter) -> list[Any]:
        if not isinstance(items, list):
            raise JsonPathError(f"{go_text(items)} is not array or slice and cannot be filtered")
        return [item for item in items if self.passes(item, test)]

    def passes(self, item: Any, test: Filter) -> bool:
        sides = []
        for path in (test.left, test.right):
            found = self.follow([item], path)
            if not found or not test.operator:
                return bool(found)
            if found[1:]:
                raise JsonPathError("can only compare one element at a time")
            sides += found
        return compare(sides[0], test.operator, sides[1])


def compare(left: Any, sign: str, right: Any) -> bool:
    if sign not in OPERATORS:
        raise JsonPathError(f"unrecognized filter operator {sign}")
    if not all(isinstance(side, str | int | float) for side in (left, right)):
        raise JsonPathError("invalid type for comparison")
    if type(left) is not type(right):
        raise JsonPathError("incompatible types for comparison")
    if isinstance(left, bool) and sign not in ("==", "!="):
        raise JsonPathError("invalid type for comparison")
    return bool(OPERATORS[sign](left, right))
