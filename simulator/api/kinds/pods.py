"""Pods."""

from __future__ import annotations

from simulator.api.kinds.defaults import with_pod_defaults
from simulator.api.kinds.kind import AGE, NAME, Column, Kind, SelectableField, field, selectable
from simulator.kube.container_statuses import statuses_of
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
from simulator.kube.types import ContainerStatus, Pod
from simulator.messages import Message


def pod_defaults(manifest: MutableManifest) -> None:
    manifest["spec"] = with_pod_defaults(manifest["spec"])


def pod_status(pod: Pod, _: float) -> str:
    status = pod["status"]
    if is_terminating(pod) and not is_finished(pod):
        return "Unknown" if status.get("reason") == "NodeLost" else "Terminating"
    initializing = init_status(pod)
    if initializing and not has_condition(pod, "Initialized"):
        return initializing
    if dig(condition_of(pod, "PodScheduled"), "reason") == "SchedulingGated":
        return "SchedulingGated"
    containers = status.get("containerStatuses", ())
    reason = next(filter(None, map(stop_reason, containers)), "")
    if reason != "Completed":
        return str(reason or initializing or status.get("reason") or status.get("phase", ""))
    is_serving = any(container.get("ready") for container in containers)
    if is_serving and is_ready(pod):
        return "Running"
    errors = (stop_reason(container) for container in containers if dig(container, "state", "terminated", "exitCode"))
    return next(errors, "NotReady" if is_serving else reason)


def stop_reason(container: ContainerStatus) -> str:
    if ended := dig(container, "state", "terminated"):
        how = f"Signal:{ended['signal']}" if ended.get("signal") else f"ExitCode:{ended.get('exitCode', 0)}"
        return str(ended.get("reason") or how)
    return dig(container, "state", "waiting", "reason") or ""


def init_progress(pod: Pod) -> int:
    """How many init containers have succeeded, or started if they are sidecars, before the first that has not."""
    statuses = pod["status"].get("initContainerStatuses", ())
    sidecars = {container["name"] for container in pod["spec"].get("initContainers", ()) if is_sidecar(container)}
    for index, item in enumerate(statuses):
        if dig(item, "state", "terminated", "exitCode") != 0 and not (item.get("started") and item["name"] in sidecars):
            return index
    return len(statuses)


def init_status(pod: Pod) -> str:
    statuses = pod["status"].get("initContainerStatuses")
    if not statuses or (index := init_progress(pod)) == len(statuses):
        return ""
    reason, progress = stop_reason(statuses[index]), f"{index}/{len(pod['spec'].get('initContainers', ()))}"
    return f"Init:{progress if reason in ('', 'PodInitializing') else reason}"


def lasting_containers(pod: Pod) -> list[ContainerStatus]:
    """The status of each container and sidecar, which is empty before it starts."""
    spec, known = pod["spec"], {item["name"]: item for item in statuses_of(pod)}
    containers = (*filter(is_sidecar, spec.get("initContainers", ())), *spec["containers"])
    return [known.get(container["name"], {}) for container in containers]


def ready(pod: Pod, _: float) -> str:
    lasting = lasting_containers(pod)
    return f"{sum(bool(container.get('ready')) for container in lasting)}/{len(lasting)}"


def restarts(pod: Pod, now: float) -> str:
    """Those of the init containers count only until the pod is initialised."""
    if init_status(pod) and not has_condition(pod, "Initialized"):
        counted = pod["status"]["initContainerStatuses"][: init_progress(pod) + 1]
    else:
        counted = lasting_containers(pod)
    count = sum(container.get("restartCount", 0) for container in counted)
    last = count and max(dig(container, "lastState", "terminated", "finishedAt") or "" for container in counted)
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
        instead_of_scaling=Message("A pod has no replicas. Scale its Deployment."),
    ),
)
