"""A container's variables: its image's, its namespace's Services', and those of its spec."""

from __future__ import annotations

import base64
import math
import re
from collections.abc import Iterable, Mapping

from simulator.api.server import ApiServer
from simulator.kube.go_format import quoted
from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.pod_resources import containers_of
from simulator.kube.quantity import parse_quantity
from simulator.kube.types import Container, Pod
from simulator.runtime.answers import Addresses, CreateFailure
from simulator.shell.sizes import VARIABLE_TOO_LARGE, check_size

REFERENCE = re.compile(r"\$\$|\$\(([^)$]*)\)")
SUBSCRIPT = re.compile(r"metadata\.(labels|annotations)\['(.*)'\]")
SOURCES = {"configMap": "ConfigMap", "secret": "Secret"}
CHARACTERS_A_UNIT = 20


class ConfigError(Exception):
    def __init__(self, message: str, path: FieldPath, missing: Key | None = None) -> None:
        self.failure = CreateFailure("CreateContainerConfigError", message, path, missing)


def expanded(api: ApiServer, text: str, variables: Mapping[str, str]) -> str:
    """$(NAME) stays as it is when there is no such variable, and $$ stands for $."""

    def value(found: re.Match[str]) -> str:
        replacement = "$" if found[1] is None else variables.get(found[1], found[0])
        api.budget.spend(1 + len(replacement) // CHARACTERS_A_UNIT)
        return replacement

    text = REFERENCE.sub(value, text)
    check_size(len(text), VARIABLE_TOO_LARGE)
    return text


def data_of(manifest: Manifest, *, with_binary: bool = False) -> dict[str, str]:
    """A ConfigMap's or a Secret's values, as text."""
    data = manifest.get("data") or {}
    if manifest["kind"] == "Secret":
        return decoded(data)
    return {**data, **(decoded(manifest.get("binaryData") or {}) if with_binary else {})}


def decoded(data: Mapping[str, str]) -> dict[str, str]:
    return {key: base64.b64decode(text).decode(errors="replace") for key, text in data.items()}


def not_found(key: Key) -> str:
    return f'{key.kind.lower()} "{key.name}" not found'


def declared_variables(
    api: ApiServer, pod: Pod, container: Container, addresses: Addresses, links: Mapping[str, str]
) -> dict[str, str]:
    """Raises ConfigError."""
    variables = dict(links)
    for index, source in enumerate(container.get("envFrom", ())):
        for field, kind in SOURCES.items():
            if reference := source.get(f"{field}Ref"):
                data = data_named(api, pod, kind, reference, ("envFrom", index, f"{field}Ref")) or {}
                variables |= {source.get("prefix", "") + name: text for name, text in data.items()}
    for index, entry in enumerate(container.get("env", ())):
        api.budget.spend(2)
        source = entry.get("valueFrom") or {}
        if "fieldRef" in source:
            variables[entry["name"]] = field_value(pod, source["fieldRef"]["fieldPath"], addresses)
        elif "resourceFieldRef" in source:
            variables[entry["name"]] = resource_value(api, pod, source["resourceFieldRef"], container["name"])
        elif not source:
            variables[entry["name"]] = expanded(api, entry.get("value", ""), variables)
        elif (value := key_value(api, pod, source, ("env", index, "valueFrom"))) is not None:
            variables[entry["name"]] = value
    return variables


def data_named(api: ApiServer, pod: Pod, kind: str, reference: Manifest, path: FieldPath) -> dict[str, str] | None:
    key = Key(kind, pod["metadata"]["namespace"], reference.get("name", ""))
    if found := api.store.get(key):
        data = data_of(found)
        api.budget.spend(len(data) + (sum(map(len, data.values())) // CHARACTERS_A_UNIT if kind == "Secret" else 0))
        return data
    if reference.get("optional") or api.is_taken_to_exist(key):
        return None
    raise ConfigError(not_found(key), (*path, "name"), key)


def key_value(api: ApiServer, pod: Pod, source: Manifest, path: FieldPath) -> str | None:
    for field, kind in SOURCES.items():
        if reference := source.get(f"{field}KeyRef"):
            data = data_named(api, pod, kind, reference, (*path, f"{field}KeyRef"))
            if data is None:
                return None
            if reference["key"] in data or reference.get("optional"):
                return data.get(reference["key"])
            key = Key(kind, pod["metadata"]["namespace"], reference.get("name", ""))
            message = f"couldn't find key {reference['key']} in {kind} {key.namespace}/{key.name}"
            raise ConfigError(message, (*path, f"{field}KeyRef", "key"), key)
    return None


def field_value(pod: Pod, path: str, addresses: Addresses) -> str:
    if found := SUBSCRIPT.fullmatch(path):
        return str(dig(pod, "metadata", found[1], found[2]) or "")
    if path.startswith("status."):
        return addresses.host if path.startswith("status.hostIP") else addresses.pod
    value = dig(pod, *path.split("."))
    if isinstance(value, dict):
        return "\n".join(f"{name}={quoted(text)}" for name, text in sorted(value.items()))
    return str(value or "")


def resource_value(api: ApiServer, pod: Pod, reference: Manifest, own_name: str = "") -> str:
    """A limit that is not set reads as all that the node can give."""
    name = reference.get("containerName") or own_name
    container = next((item for item in containers_of(pod["spec"]) if item["name"] == name), None)
    side, _, resource = reference["resource"].partition(".")
    text = dig(container, "resources", side, resource)
    if not text and side == "limits":
        text = dig(api.store.node(pod["spec"]["nodeName"]), "status", "allocatable", resource)
    divisor = parse_quantity(str(reference.get("divisor", 1))).amount or 1
    return str(math.ceil(parse_quantity(str(text or 0)).amount / divisor))


def service_links(services: Iterable[Manifest]) -> dict[str, str]:
    variables: dict[str, str] = {}
    for service in services:
        address, ports = service["spec"].get("clusterIP"), service["spec"].get("ports")
        if not address or address == "None" or not ports:
            continue
        prefix = variable_name(service["metadata"]["name"])
        variables |= {f"{prefix}_SERVICE_HOST": address, f"{prefix}_SERVICE_PORT": str(ports[0]["port"])}
        for port in ports:
            number, protocol = str(port["port"]), port.get("protocol", "TCP")
            link, url = f"{prefix}_PORT_{number}_{protocol}", f"{protocol.lower()}://{address}:{number}"
            if port.get("name"):
                variables[f"{prefix}_SERVICE_PORT_{variable_name(port['name'])}"] = number
            variables.setdefault(f"{prefix}_PORT", url)
            variables |= {link: url, f"{link}_PROTO": protocol.lower(), f"{link}_PORT": number, f"{link}_ADDR": address}
    return variables


def variable_name(name: str) -> str:
    return name.upper().replace("-", "_")
