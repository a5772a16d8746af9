"""Reads a scheduler configuration field by field, so that each error names its field."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NoReturn

from simulator.kube.objects import FieldPath, path_text
from simulator.messages import listed


class ConfigError(Exception):
    """A KubeSchedulerConfiguration that cannot be used. The message names the field."""


class Field:
    """A value and where it stands. An absent one is None, and reads as empty or as the default."""

    def __init__(self, value: Any = None, path: FieldPath = ("scheduler",)) -> None:
        self.value, self.path = value, path

    def __getitem__(self, name: str) -> Field:
        return Field(self._typed(dict, "a mapping", {}).get(name), (*self.path, name))

    def __bool__(self) -> bool:
        return self.value is not None

    def refuse(self, problem: str) -> NoReturn:
        raise ConfigError(f"{path_text(self.path)}: {problem}")

    def only(self, *names: str) -> Field:
        for name in self._typed(dict, "a mapping", {}):
            if name not in names:
                self[str(name)].refuse(f"unknown field.{suggestion(str(name), names)}")
        return self

    def entries(self) -> list[Field]:
        return [Field(item, (*self.path, index)) for index, item in enumerate(self._typed(list, "a list", []))]

    def text(self, default: str | None = None) -> str:
        return str(self._typed(str, "a string", default))

    def flag(self) -> bool:
        return bool(self._typed(bool, "true or false", False))

    def number(self, low: int, high: int, default: int | None = None) -> int:
        number = int(self._typed(int, "a whole number", default))
        if not low <= number <= high:
            self.refuse(f"must be from {low} to {high}, not {number}")
        return number

    def choice(self, choices: Sequence[str], default: str | None = None) -> str:
        if (text := self.text(default)) not in choices:
            self.refuse(f'"{text}" is not known.{suggestion(text, choices)}')
        return text

    def _typed(self, kind: type, described: str, default: Any) -> Any:
        if self.value is None:
            return self.refuse("is required") if default is None else default
        if not isinstance(self.value, kind) or (kind is int and isinstance(self.value, bool)):
            self.refuse(f"must be {described}")
        return self.value


def suggestion(word: str, choices: Collection[str]) -> str:
    from difflib import get_close_matches

    if close := get_close_matches(word[:100], choices, n=1):
        return f' Did you mean "{close[0]}"?'
    return f" Use {listed(choices, 'or')}." if choices else ""


def without_nulls(value: Any) -> Any:
    """As in Kubernetes, a field that is null is absent, and a null in a list is an empty entry."""
    if isinstance(value, dict):
        return {name: without_nulls(item) for name, item in value.items() if item is not None}
    return [{} if item is None else without_nulls(item) for item in value] if isinstance(value, list) else value
