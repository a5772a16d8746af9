"""An object as a set of fields that can each have owners. A schema says which values are taken apart, and how."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from simulator.api.resources import definition_of
from simulator.api.rest_mapper import Resource
from simulator.api.store import Store
from simulator.kube.custom_schema import KEEPS_UNKNOWN, LIST_KEYS, LIST_TYPE, MAP_TYPE, declared_schema, well_formed
from simulator.kube.go_format import go_text, quoted
from simulator.kube.objects import Manifest, MutableManifest
from simulator.kube.schema import OBJECT_META, reference_to, resolve

# Each element is spelled as in managedFields: f:NAME for a field, k:{KEYS} for an item, and v:VALUE for one of a set.
Path = tuple[str, ...]
Fields = frozenset[Path]

COLLECTIONS = (dict, list)
KEY_DEFAULTS = {"protocol": "TCP"}  # the vendored schema has no defaults
as_element = json.JSONEncoder(separators=(",", ":"), sort_keys=True, ensure_ascii=False).encode


class Part(NamedTuple):
    value: Any
    schema: Manifest


def schema_of(store: Store, resource: Resource) -> Manifest:
    if reference := reference_to(resource.api_version, resource.kind):
        return reference
    declared = well_formed(declared_schema(definition_of(store, resource.qualified_plural), resource.version))
    common = {"apiVersion": {"type": "string"}, "kind": {"type": "string"}, "metadata": {"$ref": OBJECT_META}}
    properties = declared["properties"]
    return {KEEPS_UNKNOWN: not properties, **declared, "properties": properties | common}


def declared_fields(schema: Manifest) -> Manifest:
    fields: Manifest = resolve(schema).get("properties", {})
    return fields


def key_of_item(item: Manifest, schema: Manifest) -> Manifest:
    """The values that tell it from the other items of its list. One that it lacks is None."""
    fields = declared_fields(schema.get("items", {}))
    return {
        key: item.get(key, fields.get(key, {}).get("default", KEY_DEFAULTS.get(key)))
        for key in schema.get(LIST_KEYS, ())
    }


def element_of(item: Any, schema: Manifest) -> str:
    if schema[LIST_TYPE] == "map" and isinstance(item, dict):
        keys = {key: value for key, value in key_of_item(item, schema).items() if value is not None}
        return f"k:{as_element(keys)}"
    return f"v:{as_element(item)}"


def is_granular(value: Any, schema: Manifest) -> bool:
    """Otherwise it is owned, and replaced, as a whole."""
    if isinstance(value, dict):
        return (schema.get(MAP_TYPE) or resolve(schema).get(MAP_TYPE)) != "atomic"
    return isinstance(value, list) and schema.get(LIST_TYPE) in ("map", "set")


def parts_of(value: Any, schema: Manifest) -> dict[str, Part]:
    if not is_granular(value, schema):
        return {}
    if isinstance(value, list):
        return {element_of(item, schema): Part(item, schema.get("items", {})) for item in value}
    fields, other = declared_fields(schema), resolve(schema).get("additionalProperties", {})
    return {f"f:{name}": Part(item, fields.get(name, other)) for name, item in value.items()}


def is_declared(element: str, schema: Manifest) -> bool:
    """Whether it is a field that its schema names, and no item of a list or key of a map."""
    return element.startswith("f:") and element[2:] in declared_fields(schema)


def stated_fields(value: Any, schema: Manifest, path: Path = ()) -> Iterator[Path]:
    """What applying this would own. A declared field that only holds others is not itself stated."""
    for element, part in parts_of(value, schema).items():
        if not is_declared(element, schema) or not is_granular(*part) or part.value == {}:
            yield (*path, element)
        yield from stated_fields(*part, (*path, element))


class Difference:
    def __init__(self, old: Manifest, new: Manifest, schema: Manifest) -> None:
        self.changed: set[Path] = set()  # added ones too
        self.removed: set[Path] = set()
        self._compare(old, new, schema, ())

    def _compare(self, old: Any, new: Any, schema: Manifest, path: Path) -> None:
        if old == new:
            return
        if new is None:
            self.removed.add(path)
        elif type(old) is not type(new) or not is_granular(new, schema):
            self.changed.add(path)
        if not isinstance(old, COLLECTIONS) and not isinstance(new, COLLECTIONS):
            return  # most values are neither
        before = parts_of(old, schema)
        for element, part in parts_of(new, schema).items():
            was = before.pop(element, None)
            self._compare(was and was.value, part.value, part.schema, (*path, element))
        for element, part in before.items():
            self._compare(part.value, None, part.schema, (*path, element))


def as_fields_v1(fields: Iterable[Path]) -> Manifest:
    tree: MutableManifest = {}
    for path in sorted(fields, reverse=True):  # each after those below it
        node = tree
        for element in path:
            node = node.setdefault(element, {})
        if node:
            node["."] = {}
    return tree


def from_fields_v1(tree: Any, path: Path = ()) -> Iterator[Path]:
    """Raises ValueError for what is no such tree."""
    if not isinstance(tree, dict):
        raise ValueError(tree)
    if path and (not tree or "." in tree):
        yield path
    for element in tree.keys() - {"."}:
        element_text(element)
        yield from from_fields_v1(tree[element], (*path, element))


def fields_text(path: Path) -> str:
    """Such as .spec.containers[name="main"].image."""
    return "".join(map(element_text, path))


def element_text(element: str) -> str:
    kind, _, rest = element.partition(":")
    if kind == "f":
        return f".{rest}"
    value = json.loads(rest)
    named = value.items() if kind == "k" and isinstance(value, dict) else [("", value)]
    pairs = (f"{name}={quoted(one) if isinstance(one, str) else go_text(one)}" for name, one in named)
    return f"[{','.join(pairs)}]"
