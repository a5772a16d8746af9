"""LimitRanger: a namespace's default requests and limits, and its bounds on them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from simulator.api.admission.refusal import AdmissionError
from simulator.api.errors import aggregated
from simulator.api.quota import as_quantity
from simulator.kube.objects import Manifest, dig
from simulator.kube.pod_resources import SIDES, Side, container_peak, containers_of
from simulator.kube.quantity import parse_quantity
from simulator.kube.types import Container, PodSpec
from simulator.messages import Message

ANNOTATION = "kubernetes.io/limit-ranger"
GROUPS: tuple[tuple[Literal["containers", "initContainers"], str], ...] = (
    ("containers", "container"),
    ("initContainers", "init container"),
)
DEFAULTED: tuple[tuple[Side, str, str], ...] = (
    ("requests", "defaultRequest", "request"),
    ("limits", "default", "limit"),
)


def with_default_resources(ranges: list[Manifest], spec: PodSpec) -> tuple[PodSpec, str]:
    """The completed spec, and the annotation that says what was set."""
    items = [item for found in reversed(ranges) for item in found["spec"]["limits"] if item["type"] == "Container"]
    result, notes = spec.copy(), []
    for group, word in GROUPS:
        completed: list[Container] = []
        for container in spec.get(group, ()):
            resources = container["resources"].copy()
            for side, field, noun in DEFAULTED:
                defaults = {name: amount for item in items for name, amount in item.get(field, {}).items()}
                if missing := sorted(defaults.keys() - resources.get(side, {}).keys()):
                    resources[side] = defaults | resources.get(side, {})
                    notes.append(f"{', '.join(missing)} {noun} for {word} {container['name']}")
            completed.append({**container, "resources": resources})
        if completed:
            result[group] = completed
    return result, f"LimitRanger plugin set: {'; '.join(notes)}" if notes else ""


def check_bounds(ranges: list[Manifest], manifest: Manifest) -> None:
    for found in ranges:
        faults = [
            fault
            for item in found["spec"]["limits"]
            for resources in measured(item["type"], manifest)
            for fault in breaches(item, resources.get("requests", {}), resources.get("limits", {}))
        ]
        if faults:
            metadata = found["metadata"]
            hint = Message(
                "See the bounds with kubectl describe limitrange {name} -n {namespace}",
                name=metadata["name"],
                namespace=metadata["namespace"],
            )
            raise AdmissionError(aggregated(faults), hint=hint)


def measured(limit_type: str, manifest: Manifest) -> list[Manifest]:
    spec = manifest["spec"]
    if manifest["kind"] == limit_type == "PersistentVolumeClaim":
        return [spec["resources"]]
    if manifest["kind"] == limit_type == "Pod":
        return [{side: pod_totals(spec, side) for side in SIDES}]
    return [container["resources"] for container in containers_of(spec)] if limit_type == "Container" else []


def pod_totals(spec: PodSpec, side: Side) -> dict[str, str]:
    peak = {name: str(as_quantity(spec, side, name, amount)) for name, amount in container_peak(spec, side).items()}
    return peak | (dig(spec, "resources", side) or {})


def breaches(item: Manifest, requests: dict[str, str], limits: dict[str, str]) -> Iterator[str]:
    per, values = item["type"], {"request": requests, "limit": limits}
    upper = ("request",) if per == "PersistentVolumeClaim" else ("limit", "request")
    for field, word, nouns, sign in (("min", "minimum", ("request", "limit"), -1), ("max", "maximum", upper, 1)):
        for name, bound in item.get(field, {}).items():
            rule = f"{word} {name} usage per {per} is {bound}"
            given = [(noun, values[noun][name]) for noun in nouns if name in values[noun]]
            beyond = [
                pair for pair in given if sign * (parse_quantity(pair[1]).amount - parse_quantity(bound).amount) > 0
            ]
            if name not in values[nouns[0]]:
                yield f"{rule}.  No {nouns[0]} is specified"
            elif beyond:
                yield f"{rule}, but {beyond[0][0]} is {beyond[0][1]}"
    for name, bound in item.get("maxLimitRequestRatio", {}).items():
        rule = f"{name} max limit to request ratio per {per} is {bound}"
        request, limit = (parse_quantity(side.get(name, "0")).amount for side in (requests, limits))
        if not request or not limit:
            noun = "limit" if request else "request"
            yield f"{rule}, but no {noun} is specified or {noun} is 0"
        elif limit / request > parse_quantity(bound).amount:
            yield f"{rule}, but provided ratio is {float(limit / request):f}"
