"""Pods."""

from __future__ import annotations

from simulator.api.kinds.defaults import with_pod_defaults
from simulator.api.kinds.kind import (
    AGE,
    NAME,
    Column,
    Kind,
    SelectableField,
    field,
    selectable,
)
from simulator.kube.display import NONE, age
from simulator.kube.objects import (
    MutableManifest,
    condition_of,
    dig,
    has_condition,
    is_finished,
    is_ready,
    is_terminating,
)
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.types import (
    ContainerStatus,
    Pod,
)
from simulator.messages import Message


def pod_defaults(manifest: MutableManifest) -> None:
    manifest["spec"] = with_pod_defaults(manifest["spec"])


def pod_status(pod: Pod, _: float) -> str:
    status = pod["status"]
    if is_terminating(pod) and not is_finished(pod):
        return "Unknown" if status.get("reason") == "NodeLost" else "Terminating"
    if not has_condition(pod, "Initialized") and (initializing := init_status(pod)):
        return initializing
    if dig(condition_of(pod, "PodScheduled"), "reason") == "SchedulingGated":
        return "SchedulingGated"
    containers = status.get("containerStatuses", ())
    reason = next(filter(None, map(stop_reason, containers)), "")
    if reason == "Completed" and any(container.get("ready") for container in containers):
        return "Running" if is_ready(pod) else "NotReady"
    return str(reason or status.get("reason") or status.get("phase", ""))


def stop_reason(container: ContainerStatus) -> str:
    if ended := dig(container, "state", "terminated"):
        return str(ended.get("reason") or f"ExitCode:{ended.get('exitCode', 0)}")
    return dig(container, "state", "waiting", "reason") or ""


def init_status(pod: Pod) -> str:
    for index, container in enumerate(pod["status"].get("initContainerStatuses", ())):
        if dig(container, "state", "terminated", "exitCode") != 0 and not container.get("started"):
            reason = stop_reason(container)
            progress = f"{index}/{len(pod['spec'].get('initContainers', ()))}"
            return f"Init:{progress if reason in ('', 'PodInitializing') else reason}"
    return ""


def lasting_containers(pod: Pod) -> list[ContainerStatus]:
    """The status of each container and sidecar, which is empty before it starts."""
    spec, status = pod["spec"], pod["status"]
    known = {
        item["name"]: item for item in (*status.get("initContainerStatuses", ()), *status.get("containerStatuses", ()))
    }
    containers = (*filter(is_sidecar, spec.get("initContainers", ())), *spec["containers"])
    return [known.get(container["name"], {}) for container in containers]


def ready(pod: Pod, _: float) -> str:
    lasting = lasting_containers(pod)
    return f"{sum(bool(container.get('ready')) for container in lasting)}/{len(lasting)}"


def restarts(pod: Pod, now: float) -> str:
    lasting = lasting_containers(pod)
    count = sum(container.get("restartCount", 0) for container in lasting)
    last = count and max(dig(container, "lastState", "terminated", "finishedAt") or "" for container in lasting)
    return f"{count} ({age(last, now)} ago)" if last else str(count)


def readiness_gates(pod: Pod, _: float) -> str:
    gates = [has_condition(pod, gate["conditionType"]) for gate in pod["spec"].get("readinessGates", ())]
    return f"{sum(gates)}/{len(gates)}" if gates else NONE


KINDS = (
    Kind(
        "Pod",
        columns=(
            NAME,
            Column("Ready", ready),
            Column("Status", pod_status),
            Column("Restarts", restarts),
            AGE,
            field("IP", "status.podIP", NONE, wide=True),
            field("Node", "spec.nodeName", NONE, wide=True),
            field("Nominated Node", "status.nominatedNodeName", NONE, wide=True),
            Column("Readiness Gates", readiness_gates, wide=True),
        ),
        defaults=pod_defaults,
        selectable_fields=(
            *selectable("spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName"),
            SelectableField("spec.hostNetwork", unset="false"),
            *selectable("status.phase", "status.podIP", "status.nominatedNodeName"),
        ),
        subresources=("binding", "eviction", "log"),
        instead_of_scaling=Message("A pod has no replicas. Scale its Deployment."),
    ),
)
