"""Reads a CustomResourceDefinition's schema. Below `items` and `additionalProperties`, it may hold anything."""

from __future__ import annotations

from typing import Any

from simulator.kube.objects import Manifest, dig

EMBEDDED = "x-kubernetes-embedded-resource"
INT_OR_STRING = "x-kubernetes-int-or-string"
KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
LIST_KEYS = "x-kubernetes-list-map-keys"
LIST_TYPE = "x-kubernetes-list-type"
MAP_TYPE = "x-kubernetes-map-type"
VALIDATIONS = "x-kubernetes-validations"
TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("description", "format", "pattern", "type"), (str,)),
    **dict.fromkeys(("allOf", "anyOf", "enum", "oneOf", "required", LIST_KEYS), (list,)),
    **dict.fromkeys(("items", "not", "properties"), (dict,)),
    **dict.fromkeys(("maximum", "minimum", "multipleOf"), (int, float)),
    **{end + size: (int,) for end in ("min", "max") for size in ("Items", "Length", "Properties")},
}


def declared_schema(definition: Manifest | None, version: str) -> Manifest:
    """As it was written. Empty where there is none."""
    entries = (entry for entry in dig(definition, "spec", "versions") or () if entry["name"] == version)
    return dig(next(entries, None), "schema", "openAPIV3Schema") or {}


def keywords(schema: Any) -> Manifest:
    """Those whose values are of the right type."""
    given = schema.items() if isinstance(schema, dict) else ()
    return {name: value for name, value in given if name not in TYPES or type(value) in TYPES[name]}


def field_keywords(schema: Manifest, name: str) -> Manifest | None:
    """None for a field that the schema does not know."""
    if name in schema.get("properties", ()):
        return keywords(schema["properties"][name])
    return keywords(schema["additionalProperties"]) if schema.get("additionalProperties") else None


def well_formed(schema: Any) -> Manifest:
    """`keywords` at every depth, for code that also walks the built-in schema and so would follow a $ref."""
    if not isinstance(schema, dict):
        return {}
    result = {name: value for name, value in keywords(schema).items() if name != "$ref"}
    result |= {name: well_formed(result[name]) for name in ("items", "additionalProperties") if name in result}
    result["properties"] = {name: well_formed(field) for name, field in result.get("properties", {}).items()}
    if not all(isinstance(key, str) for key in result.get(LIST_KEYS, ())):
        del result[LIST_KEYS]
    return result
