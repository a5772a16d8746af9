"""Drops the fields and the nulls that a schema does not allow, and fills in its defaults."""

from __future__ import annotations

from typing import Any

from simulator.api.decoding import MOST_UNKNOWN_FIELDS, Decoder
from simulator.kube.custom_schema import EMBEDDED, KEEPS_UNKNOWN, field_keywords, keywords
from simulator.kube.objects import FieldPath, Manifest, MutableManifest, dig
from simulator.kube.schema import OBJECT_META
from simulator.limits import Budget

VALUE_COST = 10
HEADER = ("apiVersion", "kind", "metadata")
Unknown = list[tuple[FieldPath, Manifest]]  # each field, with the known ones beside it


def prune(manifest: Manifest, schema: Manifest, budget: Budget) -> tuple[MutableManifest, Unknown]:
    pruner = Pruner(budget)
    return pruner.pruned_fields(manifest, schema, ()), pruner.unknown + pruner.embedded.unknown


class Pruner:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.unknown: Unknown = []
        self.nulls: list[tuple[FieldPath, Manifest]] = []  # those dropped, with their schemas
        self.embedded = Decoder()  # for the metadata of embedded resources

    def pruned(self, value: Any, schema: Manifest, path: FieldPath) -> Any:
        self.budget.spend(VALUE_COST)  # as it goes, since defaults within defaults multiply
        if value is None and not schema.get("nullable"):
            value = schema.get("default")
        if isinstance(value, list):
            of_items = {KEEPS_UNKNOWN: schema.get(KEEPS_UNKNOWN), **keywords(schema.get("items"))}
            return [self.pruned(item, of_items, (*path, index)) for index, item in enumerate(value)]
        return self.pruned_fields(value, schema, path) if isinstance(value, dict) else value

    def pruned_fields(self, value: Manifest, schema: Manifest, path: FieldPath) -> MutableManifest:
        known, result = schema.get("properties", {}), {}
        self.budget.spend(len(known))
        defaults = {name: default for name, field in known.items() if (default := dig(field, "default")) is not None}
        for name, item in sorted({**defaults, **value}.items()):
            at, field = (*path, name), field_keywords(schema, name)
            if name == "metadata" and path and schema.get(EMBEDDED):
                result[name] = self.embedded.value(item, {"$ref": OBJECT_META}, at, "")
            elif name in HEADER and (not path or schema.get(EMBEDDED)):
                result[name] = item
            elif field is not None:
                if (kept := self.pruned(item, field, at)) is not None or field.get("nullable"):
                    result[name] = kept
                else:
                    self.nulls.append((at, field))
            elif schema.get(KEEPS_UNKNOWN):
                result[name] = item
            elif len(self.unknown) < MOST_UNKNOWN_FIELDS:
                self.unknown.append((at, {field: {} for field in known}))
        return result
