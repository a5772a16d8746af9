"""What a pod's status says of its containers."""

from __future__ import annotations

from simulator.kube.objects import Manifest, dig
from simulator.kube.types import ContainerStatus


def statuses_of(pod: Manifest) -> list[ContainerStatus]:
    """Those of its init containers come first."""
    status = pod.get("status") or {}
    return [*(status.get("initContainerStatuses") or ()), *(status.get("containerStatuses") or ())]


def status_of(pod: Manifest, container: str) -> ContainerStatus:
    unreported: ContainerStatus = {}
    return next((item for item in statuses_of(pod) if item["name"] == container), unreported)


def runs_a_container(pod: Manifest) -> bool:
    """A pod whose containers all wait for a restart has the phase Running, but uses nothing."""
    statuses = pod["status"].get("containerStatuses")
    return not statuses or any("running" in item.get("state", ()) for item in statuses)


def last_exit(status: ContainerStatus) -> Manifest:
    """How its latest instance to end did so. Empty if none has."""
    return dig(status, "state", "terminated") or dig(status, "lastState", "terminated") or {}
