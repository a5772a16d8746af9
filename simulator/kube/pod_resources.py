"""What a pod takes from its node: resources and host ports. Amounts are those of `amount_of`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from typing import Literal

from msgspec import Struct

from simulator.kube.objects import Manifest
from simulator.kube.quantity import amount_of
from simulator.kube.types import Container, PodSpec

Amounts = dict[str, int]
Side = Literal["requests", "limits"]
SIDES: tuple[Side, ...] = ("requests", "limits")
CONTAINER_LISTS = ("initContainers", "containers")
ANY_ADDRESS = "0.0.0.0"


def amounts(quantities: Mapping[str, str] | None) -> Amounts:
    return {name: amount_of(name, text) for name, text in (quantities or {}).items()}


def allocatable_of(node: Manifest) -> Amounts:
    return amounts(node["status"].get("allocatable"))


def added(first: Amounts, second: Amounts) -> Amounts:
    return {name: first.get(name, 0) + second.get(name, 0) for name in first | second}


def larger(first: Amounts, second: Amounts) -> Amounts:
    return {name: max(first.get(name, 0), second.get(name, 0)) for name in first | second}


def is_sidecar(init_container: Container) -> bool:
    return init_container.get("restartPolicy") == "Always"


def containers_of(spec: Manifest) -> list[Container]:
    return [*spec.get("initContainers", ()), *spec.get("containers", ())]


def container_peak(spec: Manifest, side: Side, unset: Amounts | None = None) -> Amounts:
    """The most that the containers hold at once. A sidecar runs on beside all that starts after it."""

    def own(container: Container) -> Amounts:
        return (unset or {}) | amounts(container.get("resources", {}).get(side))

    running: Amounts = {}
    peak: Amounts = {}
    for container in spec.get("initContainers", ()):
        with_this = added(running, own(container))
        peak = larger(peak, with_this)
        if is_sidecar(container):
            running = with_this
    for container in spec.get("containers", ()):
        running = added(running, own(container))
    return larger(running, peak)


def pod_requests(spec: Manifest, unset: Amounts | None = None) -> Amounts:
    """`unset` is counted for each container that leaves a request out. Pod-level requests replace the containers'."""
    total = container_peak(spec, "requests", unset) | amounts(spec.get("resources", {}).get("requests"))
    return added(total, amounts(spec.get("overhead")))


def footprint(pod: Manifest) -> Amounts:
    """What it takes of a node: its requests, and one of the places for pods."""
    return {**pod_requests(pod["spec"]), "pods": 1}


def pod_limits(spec: Manifest) -> Amounts:
    total = container_peak(spec, "limits") | amounts(spec.get("resources", {}).get("limits"))
    overhead = amounts(spec.get("overhead"))
    return {name: amount + overhead.get(name, 0) for name, amount in total.items()}


def container_shares(containers: list[Container], usage: Amounts) -> list[Amounts]:
    """A pod's usage, shared out as its containers' requests are."""
    requests = [amounts(container.get("resources", {}).get("requests")) for container in containers]
    whole: Amounts = reduce(added, requests, {})
    return [
        {
            name: used * own.get(name, 0) // whole[name] if whole.get(name) else used // len(containers)
            for name, used in usage.items()
        }
        for own in requests
    ]


def qos_class(spec: PodSpec) -> str:
    holders = [spec] if spec.get("resources") else containers_of(spec)
    pairs = [
        (amounts(resources.get("requests")).get(name, 0), amounts(resources.get("limits")).get(name, 0))
        for resources in (holder.get("resources", {}) for holder in holders)
        for name in ("cpu", "memory")
    ]
    if not any(request or limit for request, limit in pairs):
        return "BestEffort"
    return "Guaranteed" if all(limit and request == limit for request, limit in pairs) else "Burstable"


class HostPort(Struct, frozen=True):
    address: str
    protocol: str
    port: int

    def clashes_with(self, other: HostPort) -> bool:
        overlaps = self.address == other.address or ANY_ADDRESS in (self.address, other.address)
        return overlaps and (self.protocol, self.port) == (other.protocol, other.port)


def host_ports(spec: Manifest) -> tuple[HostPort, ...]:
    lasting = [*filter(is_sidecar, spec.get("initContainers", ())), *spec.get("containers", ())]
    return tuple(
        HostPort(port.get("hostIP") or ANY_ADDRESS, port.get("protocol") or "TCP", port["hostPort"])
        for container in lasting
        for port in container.get("ports", ())
        if port.get("hostPort")
    )
