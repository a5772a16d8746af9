"""Reads a definition's schema. Below `items` and `additionalProperties`, decoding lets it hold anything."""

from __future__ import annotations

from typing import Any

from simulator.kube.objects import Manifest

EMBEDDED = "x-kubernetes-embedded-resource"
INT_OR_STRING = "x-kubernetes-int-or-string"
KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
LIST_KEYS = "x-kubernetes-list-map-keys"
LIST_TYPE = "x-kubernetes-list-type"
MAP_TYPE = "x-kubernetes-map-type"
VALIDATIONS = "x-kubernetes-validations"
TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("format", "pattern", "type"), (str,)),
    **dict.fromkeys(("allOf", "anyOf", "enum", "oneOf", "required", LIST_KEYS), (list,)),
    **dict.fromkeys(("items", "not", "properties"), (dict,)),
    **dict.fromkeys(("maximum", "minimum", "multipleOf"), (int, float)),
    **{end + size: (int,) for end in ("min", "max") for size in ("Items", "Length", "Properties")},
}


def keywords(schema: Any) -> Manifest:
    """Those whose values are of the right type."""
    given = schema.items() if isinstance(schema, dict) else ()
    return {name: value for name, value in given if name not in TYPES or type(value) in TYPES[name]}


def field_keywords(schema: Manifest, name: str) -> Manifest | None:
    """None for a field that the schema does not know."""
    if name in schema.get("properties", ()):
        return keywords(schema["properties"][name])
    return keywords(schema["additionalProperties"]) if schema.get("additionalProperties") else None
