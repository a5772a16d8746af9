"""Lists and numbers inside sentences."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.kube.objects import HOSTNAME, ZONE, Key
from simulator.messages import listed


def pod_names(pods: Iterable[Key]) -> str:
    return listed(pod.name if pod.namespace == "default" else pod for pod in sorted(pods))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def resource_name(resource: str) -> str:
    return "CPU" if resource == "cpu" else resource


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def place(topology_key: str, domain: str) -> str:
    if topology_key == HOSTNAME:
        return "on this node"
    return f"in zone {domain}" if topology_key == ZONE else f"in {topology_key}={domain}"
