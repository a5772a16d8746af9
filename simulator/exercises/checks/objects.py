"""Expectations about the fields of objects."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator
from typing import Any

from simulator.api.decoding import DROPPED_WHEN_ZERO
from simulator.exercises.checks.context import CheckContext, CheckResult, objects_of
from simulator.exercises.checks.equivalence import LABEL_MAPS, canonical, normal_selector, same_value, size_of
from simulator.exercises.checks.wording import described, quoted
from simulator.kube.objects import FieldPath, Key, Manifest, dig, key_of, path_text, template_path, with_field
from simulator.messages import Message, comma_separated, listed

NOT_COMPARED = ("apiVersion", "kind", "metadata", "status")
CONTAINER_LISTS = ("containers", "initContainers")
PROBED_PORTS = [
    (probe, action, "port")
    for probe in ("startupProbe", "readinessProbe", "livenessProbe")
    for action in ("httpGet", "tcpSocket")
]


def absent(context: CheckContext, _: bool) -> CheckResult:
    if found := objects_of(context.store, context.subject):
        return CheckResult(False, Message("{object} exists.", object=described(key_of(found[0]))))
    return CheckResult(True, missing(context.subject))


def missing(key: Key) -> Message:
    if key.name:
        return Message("There is no {kind} {name}.", kind=key.kind, name=key.name)
    return Message("There is no {kind}.", kind=key.kind)


def not_found(key: Key) -> Message:
    if not key.namespace:
        return missing(key)
    return Message(
        "There is no {kind} {name} in the namespace {namespace}.", kind=key.kind, name=key.name, namespace=key.namespace
    )


def field_value(key: Key, field: str, value: object) -> Message:
    if value is None:
        return Message("In {object}, {field} is not set.", object=described(key), field=field)
    return Message("In {object}, {field} is {value}.", object=described(key), field=field, value=quoted(value))


def difference(manifest: Manifest, path: FieldPath, value: object) -> Message:
    key, field = key_of(manifest), shown_path(manifest, path)
    if key.kind == "Secret" and path[0] == "data" and isinstance(value, str):  # base64 would hide a line break
        text = quoted(b64decode(value).decode(errors="replace"))
        return Message("In {object}, {field} decodes to {value}.", object=described(key), field=field, value=text)
    return field_value(key, field, value)


def has(context: CheckContext, wanted: Manifest) -> CheckResult:
    for manifest in objects_of(context.store, context.subject):
        key, fields = key_of(manifest), with_names_resolved(with_pod_spec(manifest))
        if (path := first_difference(fields, wanted)) is not None:
            value = trimmed(dig(fields, *path), dig(wanted, *path))
            return CheckResult(False, difference(manifest, path, value), context.last_change(key))
    shown = shown_fields(wanted)
    found = Message("{subject} has {fields}.", subject=described(context.subject), fields=shown)
    return CheckResult(True, found, found_again=Message("It has {fields}.", fields=shown))


def has_any(context: CheckContext, alternatives: list[Manifest]) -> CheckResult:
    results = [has(context, wanted) for wanted in alternatives]
    return next((result for result in results if result.passed), results[0])


def lacks(context: CheckContext, unwanted: Manifest) -> CheckResult:
    shown = shown_fields(unwanted)
    for manifest in objects_of(context.store, context.subject):
        if first_difference(with_names_resolved(with_pod_spec(manifest)), unwanted) is None:
            found = Message("{subject} has {fields}.", subject=described(key_of(manifest)), fields=shown)
            return CheckResult(False, found, context.last_change(key_of(manifest)))
    if required := [name for name, value in leaves("", unwanted) if value is None]:
        return CheckResult(True, Message("No {field} is missing.", field=listed(required, "or")))
    if context.subject.name:
        found = Message("{subject} does not have {fields}.", subject=described(context.subject), fields=shown)
        return CheckResult(True, found)
    return CheckResult(True, Message("None has {fields}.", fields=shown))


def between(context: CheckContext, ranges: dict[str, list[object]]) -> CheckResult:
    found = ""
    for manifest in objects_of(context.store, context.subject):
        for field, (least, most) in ranges.items():
            holder, value = None, with_pod_spec(manifest)
            for name in str(field).split("."):
                holder, value = value, dig(value, int(name) if isinstance(value, list) and name.isdecimal() else name)
            found = field_value(key_of(manifest), field, value)
            is_dropped_zero = value is None and holder and name in DROPPED_WHEN_ZERO
            low, size, high = map(size_of, (least, 0 if is_dropped_zero else value, most))
            if low is None or size is None or high is None or not low <= size <= high:
                return CheckResult(False, found, context.last_change(key_of(manifest)))
    return CheckResult(bool(found), found or missing(context.subject._replace(name="")))


def unchanged(context: CheckContext, fields: bool | list[str]) -> CheckResult:
    before, now = (
        {key_of(item): item for item in objects_of(store, context.subject)} for store in (context.start, context.store)
    )
    for key in sorted(before.keys() | now.keys()):
        if key not in before:
            return CheckResult(False, Message("{object} was added.", object=described(key)), context.last_change(key))
        if key not in now:
            return CheckResult(False, Message("{object} was deleted.", object=described(key)), context.last_change(key))
        paths = (
            [tuple(field.split(".")) for field in fields]
            if isinstance(fields, list)
            else own_paths(before[key], now[key])
        )
        for path in paths:
            old, new = (canonical(dig(with_pod_spec(side[key]), *path), *path[:-3:-1]) for side in (before, now))
            if old != new:
                field = shown_path(now[key], path)
                found = Message("In {object}, {field} was changed.", object=described(key), field=field)
                return CheckResult(False, found, context.last_change(key))
    return CheckResult(True, Message("As at the start."))


def own_paths(old: Manifest, new: Manifest) -> list[tuple[str, ...]]:
    """What a user sets, a field at a time so that a finding can name it."""
    in_spec = [("spec", name) for name in old.get("spec", {}) | new.get("spec", {})]
    others = [(name,) for name in {**old, **new} if name not in (*NOT_COMPARED, "spec")]
    return [("metadata", "labels"), *in_spec, *others]


def with_pod_spec(manifest: Manifest) -> Manifest:
    """Checks say `pod` for the pod's spec, wherever the kind keeps it."""
    template = template_path(manifest["kind"])
    return manifest if template is None else {**manifest, "pod": dig(manifest, *template, "spec")}


def shown_path(manifest: Manifest, path: FieldPath) -> str:
    if path[0] == "pod":
        path = (*(template_path(manifest["kind"]) or ()), "spec", *path[1:])
    return path_text(path)


def with_names_resolved(fields: Manifest) -> Manifest:
    """Names are the learner's to choose, so checks say `volume` in a mount and a number for a probe's port."""
    if not isinstance(spec := fields.get("pod"), dict):
        return fields
    volumes = {volume["name"]: volume for volume in spec.get("volumes", ())}

    def resolved(container: Manifest) -> Manifest:
        mounts = [{**mount, "volume": volumes.get(mount["name"])} for mount in container.get("volumeMounts", ())]
        return with_probed_ports({**container, "volumeMounts": mounts} if mounts else container)

    lists = {name: list(map(resolved, spec[name])) for name in CONTAINER_LISTS if name in spec}
    return {**fields, "pod": spec | lists}


def with_probed_ports(container: Manifest) -> Manifest:
    numbers = {port.get("name"): port["containerPort"] for port in container.get("ports", ())}
    for path in PROBED_PORTS:
        if (name := dig(container, *path)) and name in numbers:
            container = with_field(container, path, numbers[name])
    return container


def first_difference(found: Any, wanted: Any, field: object = "", holder: object = "") -> FieldPath | None:
    """Mappings may have more keys, and lists more items. null means unset, and values compare by meaning."""
    if isinstance(wanted, dict):
        found, wanted = normal_selector(field, found), normal_selector(field, wanted)
        for name, item in wanted.items():
            if (rest := first_difference(dig(found, name), item, name, field)) is not None:
                return (name, *rest)
        return None
    if isinstance(wanted, list):
        items = found if isinstance(found, list) else []
        if field in CONTAINER_LISTS and is_the_sole_container(items, wanted):  # a finding can then name the very field
            rest = first_difference(items[0], wanted[0])
            return None if rest is None else (0, *rest)
        same = all(any(first_difference(item, one) is None for item in items) for one in wanted)
    elif wanted is None or (wanted is False and holder not in LABEL_MAPS):
        same = found is None or found is False or found in ({}, [])
    else:
        same = same_value(found, wanted, holder, field)
    return None if same else ()


def is_the_sole_container(found: list[Any], wanted: list[Any]) -> bool:
    return len(found) == len(wanted) == 1 and dig(wanted[0], "name") in (None, dig(found[0], "name"))


def shown_fields(fields: Manifest) -> str:
    return comma_separated(
        Message("no {field}", field=name) if value is None else f"{name}: {quoted(value)}"
        for name, value in leaves("", fields)
    )


def leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for field, item in value.items():
            yield from leaves(f"{name}.{field}" if name in ("requests", "limits") else field, item)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(name, item)
    else:
        yield name, value


def trimmed(found: Any, wanted: Any) -> Any:
    """Only the fields that the check is about, or what stands in their place if there is none of them."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {name: trimmed(found[name], item) for name, item in wanted.items() if name in found} or found
    if isinstance(found, list) and isinstance(wanted, list) and wanted:
        return [trimmed(item, wanted[0]) for item in found]
    return found
