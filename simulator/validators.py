"""Validates what people write by hand: scenarios, scheduler configurations, exercises and lessons.

A validator takes a value and its path. It returns the value to use, or raises KeyFaultError.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any

from simulator.kube.objects import FieldPath, MutableManifest, path_text
from simulator.kube.spelling import LOOSELY_ALIKE, nearest
from simulator.messages import Message, Plural, comma_separated, paragraph
from simulator.scenario import ScenarioError

Validator = Callable[[Any, FieldPath], Any]

LONGEST_QUOTE = 40
MOST_CHOICES_LISTED = 10


class KeyFaultError(ScenarioError):
    """Keeps the path, so that the reader of a file can add the line."""

    def __init__(self, path: FieldPath, problem: str) -> None:
        """A Message is the whole sentence. Plain text, as programs pass it, follows the field's name."""
        super().__init__(problem if isinstance(problem, Message) else f"{field_name(path)} {problem}")
        self.path = path

    def __reduce__(self) -> tuple[Any, ...]:
        return ScenarioError.__new__, (type(self), *self.args), vars(self)


def field_name(path: FieldPath) -> str:
    return path_text(path) or Message("The scenario")


def shortened(value: object) -> str:
    return str(value)[:LONGEST_QUOTE]


def text(value: Any, path: FieldPath) -> str:
    if not isinstance(value, str):
        raise KeyFaultError(path, Message("{field} must be text. Put it in quotes.", field=field_name(path)))
    return value


def prose(value: Any, path: FieldPath) -> str:
    if "\0" in (words := str(value) if type(value) is int else text(value, path)):
        raise KeyFaultError(path, Message("{field} must not hold a NUL character.", field=field_name(path)))
    return words


def nonblank_text(value: Any, path: FieldPath) -> str:
    if value is None or not text(value, path).strip():
        raise KeyFaultError(path, Message("{field} must not be empty.", field=field_name(path)))
    return text(value, path)


def flag(value: Any, path: FieldPath) -> bool:
    if not isinstance(value, bool):
        raise KeyFaultError(path, Message("{field} must be true or false.", field=field_name(path)))
    return value


def whole_number(value: Any, path: FieldPath) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        problem = Message("{field} must be a whole number, 0 or more, without quotes.", field=field_name(path))
        raise KeyFaultError(path, problem)
    return value


def number_between(least: int, most: int) -> Validator:
    def validate(value: Any, path: FieldPath) -> int:
        if type(value) is not int or not least <= value <= most:
            problem = Message(
                "{field} must be a whole number from {least} to {most}.", field=field_name(path), least=least, most=most
            )
            raise KeyFaultError(path, problem)
        return value

    return validate


def one_of(*choices: str) -> Validator:
    def validate(value: Any, path: FieldPath) -> str:
        if str(value) in choices:
            return str(value)
        field, given = field_name(path), shortened(value)
        if len(choices) > MOST_CHOICES_LISTED and (close := nearest(str(value), choices, LOOSELY_ALIKE)):
            problem = Message(
                '{field}: "{value}" is not known. Did you mean "{close}"?', field=field, value=given, close=close
            )
        else:
            problem = Message(
                "{field} must be one of {choices}, not {value}.",
                field=field,
                value=given,
                choices=comma_separated(choices),
            )
        raise KeyFaultError(path, problem)

    return validate


def sequence(value: Any, path: FieldPath) -> list[Any]:
    if not isinstance(value, list):
        problem = Message("{field} must be a list: start each item with a dash.", field=field_name(path))
        raise KeyFaultError(path, problem)
    return value


def list_of(item: Validator) -> Validator:
    return lambda value, path: [item(entry, (*path, index)) for index, entry in enumerate(sequence(value, path))]


def short_list_of(item: Validator, most: int) -> Validator:
    def validate(value: Any, path: FieldPath) -> Any:
        if len(sequence(value, path)) > most:
            problem = Plural(
                "{field} takes at most {count} item.",
                "{field} takes at most {count} items.",
                count=most,
                field=field_name(path),
            )
            raise KeyFaultError(path, problem)
        return list_of(item)(value, path)

    return validate


def one_or_list_of(item: Validator, most: int) -> Validator:
    """Gives a list either way."""
    several = short_list_of(item, most)
    return lambda value, path: several(value, path) if isinstance(value, list) else [item(value, path)]


def mapping(value: Any, path: FieldPath) -> MutableManifest:
    if not isinstance(value, dict):
        raise KeyFaultError(path, Message("{field} must be a mapping of key: value lines.", field=field_name(path)))
    return value


def map_of(item: Validator) -> Validator:
    def validate(value: Any, path: FieldPath) -> MutableManifest:
        return {key: item("" if entry is None else entry, (*path, key)) for key, entry in mapping(value, path).items()}

    return validate


def refuse_unknown_keys(value: Any, path: FieldPath, known: Collection[str]) -> None:
    for key in mapping(value, path):
        if key not in known:
            if close := nearest(str(key), known, LOOSELY_ALIKE):
                advice = Message("Did you mean {key}?", key=close)
            else:
                advice = Message("The keys here are {keys}.", keys=comma_separated(known))
            unknown = (*path, str(key))
            raise KeyFaultError(
                unknown, paragraph(Message("{field} is not a known key.", field=field_name(unknown)), advice)
            )


def missing_key(path: FieldPath, key: str) -> KeyFaultError:
    return KeyFaultError(path, Message("{field} needs the key {key}.", field=field_name(path), key=key))


def record(
    value: Any, path: FieldPath, keys: Mapping[str, Validator], required: Collection[str] = ()
) -> MutableManifest:
    """A mapping with known keys. A key without a value counts as absent."""
    refuse_unknown_keys(value, path, keys)
    for key in required:
        if value.get(key) in (None, ""):
            raise missing_key(path, key)
    return {key: keys[key](entry, (*path, key)) for key, entry in value.items() if entry is not None}
