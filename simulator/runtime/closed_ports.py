"""Services that have endpoints and still refuse every connection, because their pods listen on other ports."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from simulator.kube.endpoints import SERVICE_NAME
from simulator.kube.objects import Key, Manifest, labels_of
from simulator.runtime.network import Network, ready_endpoints
from simulator.runtime.processes import Processes


class ClosedPort(NamedTuple):
    name: str  # of the Service's port
    target: int
    open_ports: tuple[int, ...]  # of the same pod


def closed_ports(processes: Processes) -> dict[Key, ClosedPort]:
    """By Service. A pod that listens nowhere is left out: it is starting, or only stands in for a server."""
    slices: defaultdict[Key, list[Manifest]] = defaultdict(list)
    for part in processes.api.store.all("EndpointSlice"):
        slices[Key("Service", part["metadata"]["namespace"], labels_of(part).get(SERVICE_NAME, ""))].append(part)
    return {service: found for service, parts in slices.items() if (found := closed_port(processes, parts))}


def closed_port(processes: Processes, slices: list[Manifest]) -> ClosedPort | None:
    found, network = None, Network(processes)
    for address, port in targets_in(slices):
        uid = processes.state.by_address.get(address)
        if not uid or network.peer_in(uid, port["port"]).outcome != "refused":
            return None
        if not (others := open_ports(processes, uid)):
            return None
        found = found or ClosedPort(port.get("name", ""), port["port"], others)
    return found


def targets_in(slices: list[Manifest]) -> Iterator[tuple[str, Manifest]]:
    for part in slices:
        ports = [port for port in part.get("ports") or () if "port" in port and port.get("protocol", "TCP") == "TCP"]
        yield from ((endpoint["addresses"][0], port) for endpoint in ready_endpoints(part) for port in ports)


def open_ports(processes: Processes, uid: str) -> tuple[int, ...]:
    runs = (processes.state.containers[key] for key in processes.sandbox(uid).containers)
    listeners = (process.listener for run in runs if run.is_running for process in run.processes.values())
    return tuple(sorted({port for listener in listeners if listener for port in listener.ports}))
