"""Finds the manifests and patches in a step, wherever its author put them, and puts changed ones back."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from shlex import quote
from typing import Any, NamedTuple

from simulator.exercises.checks.wording import quoted
from simulator.kube.objects import FieldPath, Manifest, dig, with_field
from simulator.manifests.reading import read_documents
from simulator.manifests.writing import to_yaml
from simulator.messages import Message
from simulator.scenario import Step

HERE_DOCUMENT = re.compile(r"<<-?\s*['\"]?(?P<end>\w+)['\"]?[^\n]*\n(?P<text>.*?\n)\s*(?P=end)\b", re.DOTALL)
QUOTED_JSON = re.compile(r"'(?P<text>[{\[][^']*)'")
MAPPINGS = ("nodeSelector", "matchLabels", "affinity")
LISTS_OF_MAPPINGS = ("containers", "volumes", "volumeMounts", "tolerations", "matchExpressions")


class Embedded(NamedTuple):
    document: Manifest
    step_with: Callable[[Manifest], Step]


class Edit(NamedTuple):
    """Sets one field of a document, or removes it when `value` is None."""

    name: str
    path: FieldPath
    value: Any
    change: str = ""  # where the field's old and new value would not say it well

    def applied_to(self, document: Manifest) -> Manifest:
        return with_field(document, self.path, self.value) if self.path else self.value

    def described(self, document: Manifest) -> str:
        field, old = field_of(self.path), quoted(dig(document, *self.path))
        if self.change:
            return self.change
        if self.value is None:
            return Message("It leaves out {old} in {field}.", field=field, old=old)
        return Message("It has {new} in place of {old} in {field}.", field=field, old=old, new=quoted(self.value))


def field_of(path: FieldPath) -> str:
    """A list's item goes by the list's name."""
    return next((part for part in reversed(path) if isinstance(part, str)), "")


def parts_of(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    yield path, value
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for name, item in items:
        yield from parts_of(item, (*path, name))


def documents_in(step: Step) -> Iterator[Embedded]:
    """Not a file of some other format, in which Kubernetes' field names may hold anything."""
    for found in mappings_in(step):
        if all(is_well_formed(path, value) for path, value in parts_of(found.document)):
            yield found


def is_well_formed(path: FieldPath, value: Any) -> bool:
    field = field_of(path)
    if field in LISTS_OF_MAPPINGS and path[-1] != field:
        if field == "matchExpressions":
            return all(isinstance(dig(value, name), str) for name in ("key", "operator"))
        return isinstance(value, dict)
    if field == "values" and "matchExpressions" in path:
        return isinstance(value, list if path[-1] == field else str)
    if value is not None and (field in LISTS_OF_MAPPINGS or field in MAPPINGS):
        return isinstance(value, dict if field in MAPPINGS else list)
    return True


def mappings_in(step: Step) -> Iterator[Embedded]:
    if step.write is not None:
        yield from in_text(step.text, lambda text: replace(step, text=text))
    if step.saved is not None:
        yield from in_text(step.saved, lambda text: replace(step, saved=text))
    if here := HERE_DOCUMENT.search(step.run):
        yield from in_text(here["text"], partial(spliced, step, here.span("text"), str))
        return
    for found in QUOTED_JSON.finditer(step.run):
        yield from in_text(found["text"], partial(spliced, step, found.span(), quote), json.dumps)


def spliced(step: Step, span: tuple[int, int], quoting: Callable[[str], str], text: str) -> Step:
    return replace(step, run=f"{step.run[: span[0]]}{quoting(text)}{step.run[span[1] :]}")


def as_yaml(value: Any) -> str:
    return to_yaml(value, sort_keys=False)


def in_text(text: str, step_with: Callable[[str], Step], write: Callable[[Any], str] = as_yaml) -> Iterator[Embedded]:
    documents = read_documents(text)
    values = [] if any(document.error for document in documents) else [document.value for document in documents]

    def with_value(index: int, value: Any) -> Step:
        return step_with("---\n".join(map(write, [*values[:index], value, *values[index + 1 :]])))

    for index, value in enumerate(values):
        if isinstance(value, dict):
            yield Embedded(value, partial(with_value, index))
        elif isinstance(value, list):
            yield from in_json_patch(value, partial(with_value, index))


def in_json_patch(operations: list[Any], step_with: Callable[[Any], Step]) -> Iterator[Embedded]:
    """What an operation sets is seen as a document of that one field."""

    def with_fields(index: int, fields: Manifest) -> Step:
        operation = operations[index]
        parent, _, last = operation["path"].rpartition("/")
        if is_item(last):
            changed = [{**operation, "value": item} for item in fields.get(parent.rpartition("/")[2]) or ()]
        else:
            changed = [{"op": "add", "path": f"{parent}/{name}", "value": item} for name, item in fields.items()]
        return step_with([*operations[:index], *changed, *operations[index + 1 :]])

    for index, operation in enumerate(operations):
        if isinstance(dig(operation, "path"), str) and dig(operation, "op") in ("add", "replace"):
            parent, _, last = operation["path"].rpartition("/")
            value = operation.get("value")
            fields = {parent.rpartition("/")[2]: [value]} if is_item(last) else {last: value}
            yield Embedded(fields, partial(with_fields, index))


def is_item(pointer_part: str) -> bool:
    return pointer_part == "-" or pointer_part.isdigit()
