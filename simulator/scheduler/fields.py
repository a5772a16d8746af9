"""Walks a scheduler configuration field by field, so that each plugin validates its own arguments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn

from simulator import validators
from simulator.kube.objects import FieldPath
from simulator.messages import Message
from simulator.validators import KeyFaultError, Validator, field_name


class ConfigField:
    """A value and its path. An absent value is None, and reads as empty or as the default."""

    def __init__(self, value: Any = None, path: FieldPath = ("scheduler",)) -> None:
        self.value, self.path = value, path

    def __getitem__(self, name: str) -> ConfigField:
        return ConfigField(self._read(validators.mapping, {}).get(name), (*self.path, name))

    def __bool__(self) -> bool:
        return self.value is not None

    def refuse(self, problem: str) -> NoReturn:
        raise KeyFaultError(self.path, Message("{field}: {problem}", field=field_name(self.path), problem=problem))

    def only(self, *names: str) -> ConfigField:
        if self:
            validators.refuse_unknown_keys(self.value, self.path, names)
        return self

    def entries(self) -> list[ConfigField]:
        return [
            ConfigField(item, (*self.path, index)) for index, item in enumerate(self._read(validators.sequence, []))
        ]

    def text(self, default: str | None = None) -> str:
        return str(self._read(validators.text, default))

    def flag(self) -> bool:
        return bool(self._read(validators.flag, False))

    def number(self, low: int, high: int, default: int | None = None) -> int:
        return int(self._read(validators.number_between(low, high), default))

    def choice(self, choices: Sequence[str], default: str | None = None) -> str:
        return str(self._read(validators.one_of(*choices), default))

    def _read(self, validate: Validator, default: Any) -> Any:
        """A field without a default is required."""
        if self.value is None and default is None:
            raise validators.missing_key(self.path[:-1], str(self.path[-1]))
        return validate(default if self.value is None else self.value, self.path)
