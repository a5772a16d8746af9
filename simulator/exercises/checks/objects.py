"""Expectations about the fields of objects."""

from __future__ import annotations

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from simulator.exercises.checks.look import Look, Verdict, described, objects_of
from simulator.kube.objects import FieldPath, Manifest, dig, key_of, path_text, template_path
from simulator.kube.quantity import QuantityError, parse_quantity

MOST_QUOTED = 240
NOT_THE_USERS = ("apiVersion", "kind", "metadata", "status")


def absent(look: Look, _: bool) -> Verdict:
    if found := objects_of(look.store, look.subject):
        return Verdict(False, f"{described(key_of(found[0]))} exists.")
    return Verdict(True, f"There is no {described(look.subject).removeprefix('every ')}.")


def has(look: Look, wanted: Manifest) -> Verdict:
    for manifest in objects_of(look.store, look.subject):
        key, fields = key_of(manifest), with_pod_spec(manifest)
        if (path := first_difference(fields, wanted)) is not None:
            value = trimmed(dig(fields, *path), dig(wanted, *path))
            found = f"In {described(key)}, {shown_path(manifest, path)} is {quoted(value)}."
            return Verdict(False, found, look.last_change(key))
    return Verdict(True, f"{described(look.subject)} has {', '.join(leaves('', wanted))}.")


def has_any(look: Look, alternatives: list[Manifest]) -> Verdict:
    verdicts = [has(look, wanted) for wanted in alternatives]
    return next((verdict for verdict in verdicts if verdict.passed), verdicts[0])


def between(look: Look, ranges: dict[str, list[object]]) -> Verdict:
    found = ""
    for manifest in objects_of(look.store, look.subject):
        for field, (least, most) in ranges.items():
            value = dig(with_pod_spec(manifest), *str(field).split("."))
            found = f"In {described(key_of(manifest))}, {field} is {quoted(value)}."
            low, size, high = map(size_of, (least, value, most))
            if low is None or size is None or high is None or not low <= size <= high:
                return Verdict(False, found, look.last_change(key_of(manifest)))
    return Verdict(bool(found), found or f"There is no {look.subject.kind}.")


def unchanged(look: Look, fields: bool | list[str]) -> Verdict:
    before, now = (
        {key_of(item): item for item in objects_of(store, look.subject)} for store in (look.start, look.store)
    )
    for key in sorted(before.keys() | now.keys()):
        if key not in before or key not in now:
            return Verdict(
                False, f"{described(key)} was {'added' if key in now else 'deleted'}.", look.last_change(key)
            )
        paths = (
            [tuple(field.split(".")) for field in fields]
            if isinstance(fields, list)
            else own_paths(before[key], now[key])
        )
        for path in paths:
            old, new = (plain(dig(with_pod_spec(side[key]), *path)) for side in (before, now))
            if old != new:
                return Verdict(
                    False, f"In {described(key)}, {shown_path(now[key], path)} was changed.", look.last_change(key)
                )
    return Verdict(True, "As at the start.")


def own_paths(old: Manifest, new: Manifest) -> list[tuple[str, ...]]:
    """What a user sets, a field at a time so that a finding can name it."""
    in_spec = [("spec", name) for name in old.get("spec", {}) | new.get("spec", {})]
    others = [(name,) for name in old | new if name not in (*NOT_THE_USERS, "spec")]
    return [("metadata", "labels"), *in_spec, *others]


def plain(value: Any) -> Any:
    """Without empty parts, nor the annotations that `kubectl apply` and `rollout restart` add."""
    if isinstance(value, dict):
        kept = {name: plain(item) for name, item in value.items() if name != "annotations"}
        return {name: item for name, item in kept.items() if item is not None} or None
    return [plain(item) for item in value] or None if isinstance(value, list) else value


def with_pod_spec(manifest: Manifest) -> Manifest:
    """Checks say `pod` for the pod's spec, wherever the kind keeps it."""
    template = template_path(manifest["kind"])
    return manifest if template is None else {**manifest, "pod": dig(manifest, *template, "spec")}


def shown_path(manifest: Manifest, path: FieldPath) -> str:
    if path[0] == "pod":
        path = (*(template_path(manifest["kind"]) or ()), "spec", *path[1:])
    return path_text(path)


def first_difference(found: Any, wanted: Any) -> FieldPath | None:
    """Mappings may have more keys, and lists more items. null means unset, and 0.5 equals 500m."""
    if isinstance(wanted, dict):
        for name, item in wanted.items():
            if (rest := first_difference(dig(found, name), item)) is not None:
                return (name, *rest)
        return None
    if isinstance(wanted, list):
        items = found if isinstance(found, list) else []
        same = all(any(first_difference(item, one) is None for item in items) for one in wanted)
    elif wanted is None or wanted is False:
        same = found is None or found is False
    else:
        same = found == wanted or (size_of(found) is not None and size_of(found) == size_of(wanted))
    return None if same else ()


def leaves(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for field, item in value.items():
            yield from leaves(f"{name}.{field}" if name in ("requests", "limits") else field, item)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(name, item)
    else:
        yield f"no {name}" if value is None else f"{name}: {quoted(value)}"


def trimmed(found: Any, wanted: Any) -> Any:
    """Only the fields that the check is about."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {name: trimmed(found[name], item) for name, item in wanted.items() if name in found}
    if isinstance(found, list) and isinstance(wanted, list) and wanted:
        return [trimmed(item, wanted[0]) for item in found]
    return found


def size_of(value: object) -> Fraction | None:
    try:
        return parse_quantity(str(value)).amount
    except QuantityError:
        return None


def quoted(value: object) -> str:
    text = "not set" if value is None else json.dumps(value, ensure_ascii=False).replace('"', "")
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"
