"""Checks a pruned custom resource against its schema, in the API server's words."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from typing import Any

from simulator.api.custom.scalars import UNCHECKED_FORMATS, format_faults, is_known_format, number_faults
from simulator.api.decoding_hints import field_hint
from simulator.api.errors import FieldError
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.objects import MOST_FAULTS
from simulator.devices.cel.errors import EvaluationError
from simulator.devices.cel.functions import pattern
from simulator.kube.custom_schema import (
    EMBEDDED,
    INT_OR_STRING,
    LIST_KEYS,
    LIST_TYPE,
    VALIDATIONS,
    field_keywords,
    keywords,
)
from simulator.kube.go_format import JSON_TYPES, compact_json, quoted
from simulator.kube.objects import FieldPath, Manifest, dig, path_text
from simulator.limits import Budget
from simulator.messages import Caveat

VALUE_COST = 15
COMPILE_COST = 5_000
NEW = object()  # stands for the old value where there is none
TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
GO_NUMBERS = {int: "int64", float: "float64"}


class Validator:
    def __init__(self, budget: Budget, *, body_starts_at: int = 0) -> None:
        self.budget = budget
        self.body_starts_at = body_starts_at  # a write to the status names its fields from there
        self.unchecked: set[Caveat] = set()
        self.patterns: dict[str, Any] = {}

    def check(self, value: Any, old: Any, schema: Manifest, path: FieldPath) -> Faults:
        """What an update leaves unchanged passes, even if the schema has become stricter."""
        self.budget.spend(VALUE_COST + len(schema.get("enum", ())) + len(schema.get("required", ())))
        if (value == old and type(value) is type(old)) or (value is None and schema.get("nullable")):
            return
        if schema.get(VALIDATIONS):
            self.unchecked.add(
                Caveat("Podium does not check the x-kubernetes-validations rules that a real cluster would apply here.")
            )
        yield from self.type_faults(value, schema, path)
        if value is not None:
            yield from self.combined_faults(value, schema, path)
        if isinstance(value, str):
            yield from self.string_faults(value, schema, path)
        elif type(value) in GO_NUMBERS:
            yield from (self.in_body(path, value, rule) for rule in number_faults(value, schema))
        elif isinstance(value, list):
            yield from self.list_faults(value, old, schema, path)
        if (choices := schema.get("enum")) and value not in choices:
            names = [choice if isinstance(choice, str) else compact_json(choice) for choice in choices]
            hint = faults.value_hint(value, names) if isinstance(value, str) else ""
            yield faults.unsupported(path, faults.shown(value), names, hint)
        if isinstance(value, dict):
            yield from self.object_faults(value, old, schema, path)

    def name(self, path: FieldPath) -> str:
        return path_text(path[self.body_starts_at :])

    def in_body(self, path: FieldPath, value: Any, rule: str, hint: str = "") -> FieldError:
        return faults.invalid(path, value, f"{self.name(path)} in body {rule}", hint)

    def unplaced(self, path: FieldPath, detail: str) -> FieldError:
        return faults.invalid(path, "", detail)._replace(field=path_text(path[: self.body_starts_at]) or "<nil>")

    def type_faults(self, value: Any, schema: Manifest, path: FieldPath) -> Faults:
        found = TYPE_NAMES.get(type(value), "null")
        wanted = "integer,string" if schema.get(INT_OR_STRING) else schema.get("type", found)
        if found in wanted.split(",") or (found, wanted) == ("integer", "number"):
            return
        if found == "number" and "integer" in wanted and value.is_integer():
            return
        is_explained = wanted in TYPE_NAMES.values() and wanted != "number" and path and isinstance(path[-1], str)
        hint = field_hint(str(path[-1]), wanted, JSON_TYPES.get(type(value), "")) if is_explained else ""
        if wanted == "string" and is_known_format(schema.get("format", "")) and found not in ("array", "null"):
            wanted, found = schema["format"], GO_NUMBERS.get(type(value), "")
        yield self.in_body(path, found, f'must be of type {wanted}: "{found}"', hint)

    def combined_faults(self, value: Any, schema: Manifest, path: FieldPath) -> Faults:
        def tried(part: Any) -> list[FieldError]:
            return list(islice(self.check(value, NEW, keywords(part), path), MOST_FAULTS))

        name = quoted(self.name(path))
        any_of, one_of, all_of = (list(map(tried, schema.get(word, ()))) for word in ("anyOf", "oneOf", "allOf"))
        if any_of and all(any_of):
            yield self.unplaced(path, f"{name} must validate at least one schema (anyOf)")
            yield from min(any_of, key=len)
        if one_of and (valid := one_of.count([])) != 1:
            found = f"{valid} valid alternatives" if valid else "none valid"
            yield self.unplaced(path, f"{name} must validate one and only one schema (oneOf). Found {found}")
            yield from min(one_of, key=len)
        if any(all_of):
            yield from (fault for broken in all_of for fault in broken)
            none = ". None validated" if all(all_of) else ""
            yield self.unplaced(path, f"{name} must validate all the schemas (allOf){none}")
        if "not" in schema and not tried(schema["not"]):
            yield self.unplaced(path, f"{name} must not validate the schema (not)")

    def string_faults(self, text: str, schema: Manifest, path: FieldPath) -> Faults:
        if len(text) > (most := schema.get("maxLength", len(text))):
            yield faults.fault(path, "Too long", f"may not be more than {most} byte{'s' * (most != 1)}")
        elif len(text) < schema.get("minLength", 0):
            yield self.in_body(path, text, f"should be at least {schema['minLength']} chars long")
        elif "pattern" in schema and not self.matches(schema["pattern"], text):
            yield self.in_body(path, text, f"should match '{schema['pattern']}'")
        if name := schema.get("format"):
            self.budget.spend(len(text) // 10)
            yield from (self.in_body(path, text, rule) for rule in format_faults(text, name))
            if UNCHECKED_FORMATS.fullmatch(name):
                self.unchecked.add(Caveat("Podium does not check that a value has the format {name}.", name=name))

    def matches(self, source: str, text: str) -> bool:
        if source not in self.patterns:
            self.budget.spend(COMPILE_COST + len(source))
            try:
                self.patterns[source] = pattern(source)
            except EvaluationError:
                self.patterns[source] = None
                self.unchecked.add(
                    Caveat("Podium cannot compile the pattern {text}, so it is not checked.", text=source)
                )
        if (compiled := self.patterns[source]) is None:
            return True
        self.budget.spend(len(text) * compiled.programsize // 150)
        return compiled.search(text) is not None

    def size_faults(self, size: int, schema: Manifest, path: FieldPath, parts: str) -> Faults:
        if size < (least := schema.get(f"min{parts}", 0)):
            yield self.in_body(path, size, f"should have at least {least} {parts.lower()}")
        if size > (most := schema.get(f"max{parts}", size)):
            yield faults.fault(path, "Too many", str(size), f"must have at most {most} item{'s' * (most != 1)}")

    def list_faults(self, items: list[Any], old: Any, schema: Manifest, path: FieldPath) -> Faults:
        def key(item: Any) -> str:
            text = compact_json({name: item[name] for name in item if name in names} if is_keyed(item) else item)
            self.budget.spend(len(text) // 10)
            return text

        def is_keyed(item: Any) -> bool:
            return schema.get(LIST_TYPE) == "map" and isinstance(item, dict)

        self.budget.spend(len(schema.get(LIST_KEYS, ())))
        names, of_items = set(map(str, schema.get(LIST_KEYS, ()))), keywords(schema.get("items"))
        before = {key(item): item for item in old if is_keyed(item)} if isinstance(old, list) else {}
        for index, item in enumerate(items):
            yield from self.check(item, before.get(key(item), NEW) if before else NEW, of_items, (*path, index))
        yield from self.size_faults(len(items), schema, path, "Items")
        seen: Counter[str] = Counter()
        for index, item in enumerate(items) if schema.get(LIST_TYPE) in ("map", "set") else ():
            if schema[LIST_TYPE] == "map" and not isinstance(item, dict | None):
                yield faults.invalid((*path, index), item, "must be an object for an array of list-type map")
                return
            seen[text := key(item)] += 1
            if seen[text] == 2:
                yield faults.fault((*path, index), "Duplicate value", text)

    def object_faults(self, fields: Manifest, old: Any, schema: Manifest, path: FieldPath) -> Faults:
        yield from self.size_faults(len(fields), schema, path, "Properties")
        for name, item in fields.items():
            if field := field_keywords(schema, name):
                yield from self.check(item, old.get(name, NEW) if isinstance(old, dict) else NEW, field, (*path, name))
        required = map(str, schema.get("required", ()))
        yield from (faults.required((*path, name)) for name in required if name not in fields)
        if path and schema.get(EMBEDDED):
            yield from (faults.required((*path, name)) for name in ("apiVersion", "kind") if not fields.get(name))
            yield from faults.labels((*path, "metadata", "labels"), dig(fields, "metadata", "labels"))
