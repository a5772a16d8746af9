"""Applies the three kinds of patch, and works out the one that `kubectl apply` sends."""

from __future__ import annotations

import json
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.protocol import PatchType
from simulator.kube.go_format import JSON_TYPES, go_text
from simulator.kube.objects import Manifest, MutableManifest, dig
from simulator.kube.schema import field_schema, reference_to
from simulator.kube.selectors import INTEGER
from simulator.limits import MAX_NESTING, Budget, LimitError, exceeds_nesting
from simulator.messages import Message

ORDER = "$setElementOrder/"
DELETIONS = "$deleteFromPrimitiveList/"
MERGE_KEY = "x-kubernetes-patch-merge-key"
MOST_COPIED_BYTES = 3_000_000
OPERATION_COST = 30
BYTES_A_UNIT = 4


def apply_patch(old: Manifest, patch: Any, patch_type: PatchType, budget: Budget) -> Any:
    """The result is unchecked. Raises ApiError for a patch that cannot be applied."""
    if not isinstance(patch, list if patch_type == "json" else dict):
        found = JSON_TYPES.get(type(patch), "number")
        wanted = "[]handlers.jsonPatchOp" if patch_type == "json" else "map[string]interface {}"
        hint = Message("A list of operations needs --type=json.") if isinstance(patch, list) else ""
        prefix = "" if patch_type == "strategic" else "error decoding patch: "
        raise ApiError(
            "BadRequest", f"{prefix}json: cannot unmarshal {found} into Go value of type {wanted}", hint=hint
        )
    if isinstance(patch, list):
        return json_patch(old, patch, budget)
    if patch_type == "merge":
        return merge_patch(old, patch)
    schema = reference_to(old["apiVersion"], old["kind"])
    if schema is None:
        accepted = "application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml"
        message = f"the body of the request was in an unknown format - accepted media types include: {accepted}"
        raise ApiError(
            "UnsupportedMediaType", message, hint=Message("A custom resource needs --type=merge or --type=json.")
        )
    return merge_fields(old, patch, schema)


def json_patch(old: Manifest, operations: list[Any], budget: Budget) -> Any:
    import jsonpatch  # only here, to keep start-up short

    refusal = "the server rejected our request due to an error in our request"
    # Through JSON, so that parts shared with other objects are not changed along with this one.
    result, copied = json.loads(json.dumps(old)), 0
    for number, operation in enumerate(json.loads(json.dumps(operations)), 1):
        try:
            operation["path"] = counted_from_start(result, operation["path"], inserts=operation["op"] == "add")
            if operation["op"] == "replace" and isinstance(parent_of(result, operation["path"]), dict):
                operation["op"] = "add"  # Kubernetes replaces a key that is not there
            result = jsonpatch.apply_patch(result, [operation], in_place=True)
        except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, LookupError, TypeError) as error:
            hint = Message("Operation {number} is incomplete, or its path does not exist in the object.", number=number)
            raise ApiError("Invalid", refusal, hint=hint) from error
        size = len(json.dumps(result))
        budget.spend(OPERATION_COST + size // BYTES_A_UNIT)  # the whole result is looked at after each operation
        copied += size if operation["op"] == "copy" else 0
        if copied > MOST_COPIED_BYTES:
            raise LimitError(Message("Podium's limit is {most:,} bytes copied by one patch.", most=MOST_COPIED_BYTES))
        if exceeds_nesting(result):
            raise LimitError(Message("Podium's limit is {most} levels of nesting.", most=MAX_NESTING))
    return result


def counted_from_start(document: Any, pointer: Any, *, inserts: bool) -> str:
    """Kubernetes takes -1 for a list's last item, which the standard does not."""
    import jsonpatch

    parts = jsonpatch.JsonPointer(str(pointer)).parts
    for depth, part in enumerate(parts):
        step = int(part) if isinstance(document, list) and INTEGER.fullmatch(part) else part
        if isinstance(step, int) and step < 0:
            places = len(document) + (inserts and depth == len(parts) - 1)
            step = range(places)[step]
            parts[depth] = str(step)
        document = dig(document, step)
    return str(jsonpatch.JsonPointer.from_parts(parts).path)


def parent_of(document: Any, pointer: Any) -> Any:
    import jsonpatch

    return jsonpatch.JsonPointer(str(pointer).rpartition("/")[0]).resolve(document, None)


def merge_patch(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    result = dict(old) if isinstance(old, dict) else {}
    for name, value in patch.items():
        if value is None:
            result.pop(name, None)
        else:
            result[name] = merge_patch(result.get(name), value)
    return result


def is_merged_list(schema: Manifest) -> bool:
    return "merge" in schema.get("x-kubernetes-patch-strategy", "")


def is_replaced(schema: Manifest) -> bool:
    """Such a field is sent whole by every apply, which then never says "unchanged"."""
    return "replace" in schema.get("x-kubernetes-patch-strategy", "")


def identity(item: Any, schema: Manifest) -> str:
    """What makes two items of a merged list the same item."""
    key = schema.get(MERGE_KEY)
    if key and isinstance(item, dict):
        if key not in item:
            message = f"map: {go_text(item)} does not contain declared merge key: {key}"
            raise ApiError("", message, hint=Message("Each item of this list needs its {key}.", key=key))
        item = item[key]
    return go_text(item)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def merge_fields(old: Any, patch: Manifest, schema: Manifest) -> Manifest:
    directive = patch.get("$patch")
    if directive == "delete":
        return {}
    if directive not in (None, "replace"):
        raise ApiError("", f"unknown patch type: {go_text(directive)} in map: {go_text(patch)}")
    result = dict(old) if isinstance(old, dict) and directive != "replace" else {}
    if "$retainKeys" in patch:
        result = {name: value for name, value in result.items() if name in listed(patch["$retainKeys"])}
    for name in dict.fromkeys(key.removeprefix(ORDER).removeprefix(DELETIONS) for key in patch):
        if name in ("$patch", "$retainKeys"):
            continue
        field, value = field_schema(schema, name), patch.get(name, [])
        if value is None:
            result.pop(name, None)
        elif isinstance(value, dict):
            result[name] = merge_fields(None if is_replaced(field) else result.get(name), value, field)
        elif isinstance(value, list) and is_merged_list(field):
            kept = [item for item in listed(result.get(name)) if item not in listed(patch.get(DELETIONS + name))]
            result[name] = merge_items(kept, value, listed(patch.get(ORDER + name)), field)
        elif name in patch:
            result[name] = value
    return result


def merge_items(old: list[Any], patch: list[Any], order: list[Any], schema: Manifest) -> list[Any]:
    if {"$patch": "replace"} in patch:
        return [item for item in patch if item != {"$patch": "replace"}]
    before = [identity(item, schema) for item in old]
    # Items that share a key, such as one port for TCP and UDP, are all kept; a patch changes the first.
    items: dict[str, list[Any]] = {}
    for name, item in zip(before, old, strict=True):
        items.setdefault(name, []).append(item)
    for item in patch:
        name = identity(item, schema)
        if not isinstance(item, dict):
            items[name] = [item]
        elif item.get("$patch") == "delete":
            items.pop(name, None)
        else:
            first, *rest = items.get(name, [None])
            items[name] = [merge_fields(first, item, schema["items"]), *rest]
    named = dict.fromkeys(identity(item, schema) for item in order or patch)
    others = [name for name in items if name not in named]
    names = interleave([name for name in named if name in items], others, before)
    return [item for name in names for item in items[name]]


def interleave(named: list[str], others: list[str], before: list[str]) -> list[str]:
    """The patch's items keep its order. One that it does not name goes ahead of them only where it stood ahead."""
    place = {name: index for index, name in enumerate(before)}
    result, waiting = [], others[::-1]
    for name in named:
        while waiting and place.get(waiting[-1], len(before)) < place.get(name, -1):
            result.append(waiting.pop())
        result.append(name)
    return result + waiting[::-1]


def three_way_patch(last_applied: Manifest | None, wanted: Manifest, live: Manifest) -> tuple[Manifest, PatchType]:
    """Set what differs from the live object, and remove what the last applied manifest had but this one lacks."""
    schema = reference_to(live["apiVersion"], live["kind"])
    return diff_fields(last_applied, wanted, live, schema or {}), "strategic" if schema else "merge"


def diff_fields(last: Any, wanted: Manifest, live: Manifest, schema: Manifest, *, retains: bool = False) -> Manifest:
    last = last if isinstance(last, dict) else {}
    patch: MutableManifest = {name: None for name in last if name not in wanted}
    for name, value in wanted.items():
        field, current = field_schema(schema, name), live.get(name)
        retaining = "retainKeys" in field.get("x-kubernetes-patch-strategy", "")
        if is_replaced(field):
            patch[name] = value
        elif isinstance(value, dict) and isinstance(current, dict):
            if inner := diff_fields(last.get(name), value, current, field, retains=retaining):
                patch[name] = inner
        elif isinstance(value, list) and isinstance(current, list) and is_merged_list(field):
            patch |= diff_items(name, listed(last.get(name)), value, current, field, retains=retaining)
        elif name not in live or value != current or type(value) is not type(current):
            patch[name] = value
    if retains and (patch or live.keys() - wanted.keys()) and wanted:
        patch["$retainKeys"] = sorted(name for name, value in wanted.items() if value is not None)
    return patch


def diff_items(
    name: str, last: list[Any], wanted: list[Any], live: list[Any], schema: Manifest, *, retains: bool
) -> Manifest:
    key = schema.get(MERGE_KEY)
    if key and not all(isinstance(item, dict) for item in (*last, *wanted)):
        return {name: wanted}  # decoding will name the fault
    before, after, current = (
        {identity(item, schema): item for item in reversed(side)} for side in (last, wanted, live)
    )
    changed = []
    for item_name, item in reversed(after.items()):
        if item_name not in current:
            changed.append(item)
        elif key and (
            inner := diff_fields(before.get(item_name), item, current[item_name], schema["items"], retains=retains)
        ):
            changed.append({**inner, key: item[key]})
    removed = [item for item_name, item in before.items() if item_name not in after]
    if key:
        changed += [{"$patch": "delete", key: item[key]} for item in removed]
    patch: MutableManifest = {name: changed} if changed else {}
    if removed and not key:
        patch[DELETIONS + name] = removed
    if wanted and (patch or list(after) != list(current)):
        patch[ORDER + name] = [{key: item[key]} if key else item for item in wanted]
    return patch
