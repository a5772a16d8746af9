"""Refuses an applied manifest that cannot be taken apart into fields. No unknown field is tolerated."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from simulator.api.decoding import PYTHON_TYPES, DecodeError, Decoder
from simulator.api.errors import ApiError
from simulator.api.ownership.fields import declared_fields, element_of, element_text, is_granular
from simulator.api.rest_mapper import Resource
from simulator.kube.custom_schema import KEEPS_UNKNOWN, LIST_TYPE
from simulator.kube.go_format import GO_TYPES, go_text
from simulator.kube.objects import Manifest, dig
from simulator.kube.schema import QUANTITY, name_of, resolve
from simulator.limits import Budget

VALUE_COST = 40  # for all the walks of one apply
PLACE_CHARACTERS_A_UNIT = 4  # a fault or a conflict repeats every key above its value
NUMBER = "expected numeric (int or float), got {type}"
MISMATCHES = {
    "array": "expected list, got &{{{value}}}",
    "boolean": "expected boolean, got &{{{value}}}",
    "integer": NUMBER,
    "number": NUMBER,
    "object": "expected map, got &{{{value}}}",
    "string": "expected string, got &value.valueUnstructured{{Value:{value}}}",
}


def check_applied(resource: Resource, applied: Manifest, schema: Manifest, budget: Budget) -> None:
    if dig(applied, "metadata", "managedFields"):
        raise ApiError("BadRequest", "metadata.managedFields must be nil", path=("metadata", "managedFields"))
    kind = f"{resource.group}/{resource.version}, Kind={resource.kind}"
    address = "/".join(go_text(dig(applied, "metadata", part) or "") for part in ("namespace", "name"))
    faults = list(typing_faults(applied, schema, "", budget))
    listed = faults[0] if len(faults) == 1 else "\n  ".join(["errors:", *faults])
    message = f"failed to create typed patch object ({address}; {kind}): {listed}"
    try:
        decoder = Decoder()  # it knows the line at fault, and what was probably meant
        decoder.manifest(applied)
        decoder.refuse_unknown_fields()
    except DecodeError as error:
        if not faults:
            message = (
                f"failed to convert new object ({address}; {kind}) to proper version: "
                f"unable to convert unstructured object to {kind}: {error.unstructured}"
            )
        raise ApiError("", message, path=error.path, hint=error.hint) from error
    if faults:
        raise ApiError("", message)


def typing_faults(value: Any, schema: Manifest, place: str, budget: Budget) -> Iterator[str]:
    budget.spend(VALUE_COST + len(place) // PLACE_CHARACTERS_A_UNIT)
    definition = resolve(schema)
    if value is None or name_of(schema) == QUANTITY or definition.get("format") == "int-or-string":
        return
    expected = definition.get("type", "")
    if expected in MISMATCHES and type(value) not in PYTHON_TYPES.get(expected, (int, float)):
        yield f"{place}: " + MISMATCHES[expected].format(value=go_text(value), type=GO_TYPES.get(type(value)))
    elif isinstance(value, list):
        yield from item_faults(value, schema, place, budget)
    elif isinstance(value, dict):
        fields = declared_fields(schema)
        is_closed = fields and not definition.get(KEEPS_UNKNOWN)
        for name, item in value.items():
            if is_closed and name not in fields:
                yield f"{place}.{name}: field not declared in schema"
                return
            field = fields.get(name, definition.get("additionalProperties", {}))
            yield from typing_faults(item, field, f"{place}.{name}", budget)


def item_faults(items: list[Any], schema: Manifest, place: str, budget: Budget) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for index, item in enumerate(items):
        if schema.get(LIST_TYPE) == "map" and not isinstance(item, dict):
            yield f"{place}: element {index}: associative list with keys may not have non-map elements"
            return
        key = element_text(element_of(item, schema)) if is_granular(items, schema) else f"[{index}]"
        seen[key] += 1
        if seen[key] > 1:
            yield f"{place}: duplicate entries for key {key}"
        yield from typing_faults(item, schema.get("items", {}), place + key, budget)
