"""Strict reading of the mappings that lessons and exercises are written in."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from simulator.scenario import ScenarioError


class Shape(NamedTuple):
    name: str  # completes "must be ..."
    accepts: Callable[[Any], bool]


def whole(least: int, most: int) -> Shape:
    return Shape(f"a whole number from {least} to {most}", lambda value: type(value) is int and least <= value <= most)


def list_of(item: Shape, most: int = 1000) -> Shape:
    return Shape(
        f"a list of up to {most} items, each {item.name}",
        lambda value: isinstance(value, list) and len(value) <= most and all(map(item.accepts, value)),
    )


def mapping_of(item: Shape) -> Shape:
    return Shape(
        f"a mapping, each value {item.name}",
        lambda value: (
            isinstance(value, dict) and all(map(TEXT.accepts, value)) and all(map(item.accepts, value.values()))
        ),
    )


def either(first: Shape, second: Shape) -> Shape:
    return Shape(f"{first.name}, or {second.name}", lambda value: first.accepts(value) or second.accepts(value))


def one_of(words: Collection[str]) -> Shape:
    return Shape(f"one of {', '.join(words)}", lambda value: isinstance(value, str) and value in words)


TEXT = Shape("text", lambda value: isinstance(value, str) and bool(value.strip()))
TEXTS = list_of(TEXT)
TRUE = Shape("true", lambda value: value is True)
MAPPING = Shape("a mapping", lambda value: isinstance(value, dict))
STEPS = list_of(either(TEXT, MAPPING), 50)


def checked(data: Any, where: str, shapes: Mapping[str, Shape], required: Collection[str] = ()) -> dict[str, Any]:
    """`data` itself, once each of its keys is known and has its shape. Raises ScenarioError."""
    if not isinstance(data, dict):
        raise ScenarioError(f"{where} must be a mapping.")
    for key, value in data.items():
        if key not in shapes:
            close = get_close_matches(str(key), shapes, 1)
            advice = f'Did you mean "{close[0]}"?' if close else f"The keys are {', '.join(shapes)}."
            raise ScenarioError(f'{where} has the unknown key "{key}". {advice}')
        if not shapes[key].accepts(value):
            raise ScenarioError(f"{where}.{key} must be {shapes[key].name}.")
    for key in required:
        if key not in data:
            raise ScenarioError(f'{where} needs the key "{key}".')
    return data
