"""A pod's containers: names, ports, mounts, probes and resources."""

from __future__ import annotations

from collections import Counter

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults, duplicate, each, forbidden, invalid, required, supported, syntax
from simulator.kube.names import dns_label_errors, label_key_errors
from simulator.kube.objects import FieldPath, Manifest, MapKey, dig
from simulator.kube.pod_resources import container_peak, is_sidecar
from simulator.kube.quantity import amount_of, exact_text, parse_quantity
from simulator.kube.types import PodSpec
from simulator.messages import Message

STANDARD_RESOURCES = ("cpu", "memory", "ephemeral-storage")
PORT_RANGE = "must be between 1 and 65535, inclusive"
PROBES = ("livenessProbe", "readinessProbe", "startupProbe")
PROBE_HANDLERS = {"exec", "grpc", "httpGet", "tcpSocket"}


def is_extended(resource: str) -> bool:
    return "/" in resource and "kubernetes.io/" not in resource


def amount(path: FieldPath, name: str, text: str) -> Faults:
    value = parse_quantity(text).amount
    if value.numerator < 0:
        yield invalid(path, text, faults.NOT_NEGATIVE)
    if (name == "pods" or (is_extended(name) and not name.startswith("requests."))) and value.denominator != 1:
        yield invalid(path, text, "must be an integer")


def resource_name(path: FieldPath, name: str) -> Faults:
    yield from syntax(path, name, label_key_errors)
    if "/" not in name and name not in STANDARD_RESOURCES and not name.startswith("hugepages-"):
        hint = faults.value_hint(name, STANDARD_RESOURCES) or Message(
            "Other resources have a prefix, as in example.com/gpu."
        )
        yield invalid(path, name, "must be a standard resource type or fully qualified", hint)
        yield invalid(path, name, "must be a standard resource for containers")


def resources(path: FieldPath, requirements: Manifest) -> Faults:
    for side in ("limits", "requests"):
        for name, text in requirements.get(side, {}).items():
            yield from resource_name((*path, side, MapKey(name)), name)
            yield from amount((*path, side, MapKey(name)), name, text)
    for name, text in requirements.get("requests", {}).items():
        limit = requirements.get("limits", {}).get(name)
        exact = is_extended(name) or name.startswith("hugepages-")
        if limit is None:
            if exact:
                yield required((*path, "limits"), "Limit must be set for non overcommitable resources")
        elif exact and parse_quantity(text).amount != parse_quantity(limit).amount:
            yield invalid((*path, "requests"), text, f"must be equal to {name} limit of {limit}")
        elif parse_quantity(text).amount > parse_quantity(limit).amount:
            yield invalid((*path, "requests"), text, f"must be less than or equal to {name} limit of {limit}")


def pod_level_resources(path: FieldPath, spec: PodSpec) -> Faults:
    own = spec.get("resources", {})
    for side in ("limits", "requests"):
        for name in dig(own, side) or ():
            if not name.startswith("hugepages-"):
                yield from supported((*path, side, MapKey(name)), name, ("cpu", "hugepages-", "memory"))
    yield from resources(path, own)
    peak = container_peak(spec, "requests") if own else {}
    for name, text in own.get("requests", {}).items():
        if name in peak and amount_of(name, text) < peak[name]:
            why = f"must be greater than or equal to aggregate container requests of {exact_text(name, peak[name])}"
            yield invalid((*path, "requests", MapKey(name)), text, why)


def ports(path: FieldPath, container: Manifest) -> Faults:
    for at, port in each(path, container, "ports"):
        if not port["containerPort"]:
            yield required((*at, "containerPort"))
        for field in ("containerPort", "hostPort"):
            if not 0 <= port.get(field, 0) <= 65535:
                yield invalid((*at, field), port[field], PORT_RANGE)
        yield from supported((*at, "protocol"), port["protocol"], ("SCTP", "TCP", "UDP"))


def probes(path: FieldPath, container: Manifest, *, runs_to_completion: bool) -> Faults:
    for name in PROBES:
        if name in container and runs_to_completion:
            yield forbidden((*path, name), "may not be set for init containers without restartPolicy=Always")
        elif name in container and not PROBE_HANDLERS & container[name].keys():
            yield required((*path, name), "must specify a handler type")


def container(path: FieldPath, item: Manifest, volumes: set[str]) -> Faults:
    if item["name"]:
        yield from syntax((*path, "name"), item["name"], dns_label_errors)
    else:
        yield required((*path, "name"))
    if "image" not in item:
        yield required((*path, "image"))
    yield from ports(path, item)
    yield from (required((*at, "name")) for at, variable in each(path, item, "env") if not variable["name"])
    for at, mount in each(path, item, "volumeMounts"):
        if mount["name"] not in volumes:
            yield faults.not_found((*at, "name"), mount["name"], Message("List it under volumes."))
        if not mount["mountPath"]:
            yield required((*at, "mountPath"))
    yield from supported((*path, "imagePullPolicy"), item["imagePullPolicy"], ("Always", "IfNotPresent", "Never"))
    yield from resources((*path, "resources"), item["resources"])


def containers(path: FieldPath, spec: PodSpec) -> Faults:
    if not spec["containers"]:
        yield required((*path, "containers"))
    volumes = {volume["name"] for volume in spec.get("volumes", ())}
    seen: Counter[str] = Counter()
    for group in ("containers", "initContainers"):
        for at, item in each(path, spec, group):
            yield from container(at, item, volumes)
            seen[item["name"]] += 1
            if seen[item["name"]] > 1:
                yield duplicate((*at, "name"), item["name"])
            yield from probes(at, item, runs_to_completion=group == "initContainers" and not is_sidecar(item))
            if group == "initContainers":
                yield from supported(
                    (*at, "restartPolicy"), item.get("restartPolicy"), ("Always", "Never", "OnFailure")
                )
    yield from host_ports(path, spec)


def host_ports(path: FieldPath, spec: PodSpec) -> Faults:
    taken = set()
    for container_path, item in each(path, spec, "containers"):
        for at, port in each(container_path, item, "ports"):
            if "hostPort" not in port:
                continue
            if (claim := f"{port['protocol']}/{port.get('hostIP', '')}/{port['hostPort']}") in taken:
                yield duplicate((*at, "hostPort"), claim)
            taken.add(claim)
            if spec.get("hostNetwork") and port["hostPort"] != port["containerPort"]:
                yield invalid(
                    (*at, "hostPort"), port["hostPort"], "must match `containerPort` when `hostNetwork` is true"
                )
