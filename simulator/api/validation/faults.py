"""The kinds of field error, and checks that many kinds of object share."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from simulator.api.errors import FieldError
from simulator.kube.go_format import compact_json, quoted
from simulator.kube.names import label_key_errors, label_value_errors, syntax_rule
from simulator.kube.objects import FieldPath, Manifest, dig, path_text
from simulator.kube.spelling import LOOSELY_ALIKE, did_you_mean
from simulator.messages import Message

Faults = Iterator[FieldError]
NOT_NEGATIVE = "must be greater than or equal to 0"
RECREATE = Message("This cannot change. Delete the object and create it again, or use kubectl replace --force -f FILE.")


def shown(value: Any) -> str:
    return quoted(value) if isinstance(value, str) else compact_json(value)


def fault(path: FieldPath, error_type: str, *details: str, hint: str = "") -> FieldError:
    return FieldError(path, path_text(path), error_type, ": ".join(filter(None, details)), hint)


def invalid(path: FieldPath, value: Any, detail: str, hint: str = "") -> FieldError:
    return fault(path, "Invalid value", shown(value), detail, hint=hint)


def required(path: FieldPath, detail: str = "", hint: str = "") -> FieldError:
    return fault(path, "Required value", detail, hint=hint)


def forbidden(path: FieldPath, detail: str, hint: str = "") -> FieldError:
    return fault(path, "Forbidden", detail, hint=hint)


def duplicate(path: FieldPath, value: Any) -> FieldError:
    return fault(path, "Duplicate value", shown(value))


def not_found(path: FieldPath, value: str, hint: str = "") -> FieldError:
    return fault(path, "Not found", shown(value), hint=hint)


def too_long(path: FieldPath, text: str, most: int) -> Faults:
    if len(text.encode()) > most:
        yield fault(path, "Too long", f"may not be more than {most} bytes")


def value_hint(value: str, choices: Collection[str]) -> str:
    return did_you_mean(value, choices, LOOSELY_ALIKE)


def unsupported(path: FieldPath, value_text: str, choices: Collection[str], hint: str) -> FieldError:
    return fault(
        path, "Unsupported value", value_text, f"supported values: {', '.join(map(quoted, choices))}", hint=hint
    )


def supported(path: FieldPath, value: str | None, choices: Collection[str]) -> Faults:
    if value is not None and value not in choices:
        yield unsupported(path, shown(value), choices, value_hint(value, choices))


def syntax(path: FieldPath, value: str | None, errors: Callable[[str], list[str]]) -> Faults:
    for detail in errors(value) if value is not None else ():
        yield invalid(path, value, detail)


def not_negative(path: FieldPath, holder: Manifest, *names: str) -> Faults:
    for name in names:
        if holder.get(name, 0) < 0:
            yield invalid((*path, name), holder[name], NOT_NEGATIVE)


def immutable(new: Manifest, old: Manifest, *path: str) -> Faults:
    if dig(new, *path) != dig(old, *path):
        yield invalid(path, dig(new, *path), "field is immutable", RECREATE)


def each(path: FieldPath, holder: Manifest | None, name: str) -> Iterable[tuple[FieldPath, Any]]:
    return (((*path, name, index), item) for index, item in enumerate((holder or {}).get(name, ())))


def labels(path: FieldPath, pairs: dict[str, str] | None) -> Faults:
    for key, value in (pairs or {}).items():
        yield from syntax(path, key, label_key_errors)
        yield from syntax(path, value, label_value_errors)


def annotation_keys(path: FieldPath, pairs: dict[str, str] | None) -> Faults:
    for key in pairs or ():
        yield from syntax(path, key, lambda text: label_key_errors(text.lower()))
    if sum(len(key) + len(value) for key, value in (pairs or {}).items()) > 262_144:
        yield fault(path, "Too long", "may not be more than 262144 bytes")


def set_values(path: FieldPath, expression: Manifest) -> Faults:
    operator, has_values = expression["operator"], "values" in expression
    if operator in ("In", "NotIn") and not has_values:
        yield required((*path, "values"), "must be specified when `operator` is 'In' or 'NotIn'")
    if operator in ("Exists", "DoesNotExist") and has_values:
        yield forbidden((*path, "values"), "may not be specified when `operator` is 'Exists' or 'DoesNotExist'")


def expression_syntax(path: FieldPath, expression: Manifest) -> Faults:
    yield from syntax((*path, "key"), expression["key"], label_key_errors)
    for at, value in each(path, expression, "values"):
        yield from syntax(at, value, label_value_errors)


def selector(path: FieldPath, label_selector: Manifest | None) -> Faults:
    yield from labels((*path, "matchLabels"), dig(label_selector, "matchLabels"))
    for at, expression in each(path, label_selector, "matchExpressions"):
        if expression["operator"] not in ("In", "NotIn", "Exists", "DoesNotExist"):
            hint = Message("A label selector takes In, NotIn, Exists and DoesNotExist. Gt and Lt are for nodes only.")
            yield invalid((*at, "operator"), expression["operator"], "not a valid selector operator", hint)
        yield from set_values(at, expression)
        yield from expression_syntax(at, expression)


def count_or_percent(path: FieldPath, value: int | str | None, *, at_most_all: bool = True) -> Faults:
    if isinstance(value, int) and value < 0:
        yield invalid(path, value, NOT_NEGATIVE)
    elif isinstance(value, str) and not re.fullmatch("[0-9]{1,9}%", value):
        rule = "a valid percent string must be a numeric string followed by an ending '%'"
        yield invalid(path, value, syntax_rule(rule, "[0-9]+%", "1%", "93%"), Message("Write a number without quotes."))
    elif isinstance(value, str) and at_most_all and int(value[:-1]) > 100:
        yield invalid(path, value, "must not be greater than 100%")
