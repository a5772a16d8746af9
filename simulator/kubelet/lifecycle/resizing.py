"""Whether a node grants a pod's new size, and what its kubelet reports of that."""

from __future__ import annotations

import json
import math
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.usage import PodUsage
from simulator.kube.objects import Manifest, condition_of, dig, with_condition
from simulator.kube.pod_resources import CONTAINER_LISTS, containers_of, pod_limits, qos_class
from simulator.kube.resizing import DEFERRED, INFEASIBLE, RESIZE_PENDING, needs_restart, sizes_of
from simulator.kube.types import Pod, PodSpec, PodStatus
from simulator.kubelet.admission import AdmissionFailure, NodeAdmission, Requested, priority_of, requested_by
from simulator.kubelet.lifecycle.state import PodState
from simulator.messages import Caveat

QOS_ORDER = ("Guaranteed", "Burstable", "BestEffort")
REFUSED_SOONER = Caveat(
    "From Kubernetes 1.36 the API server refuses a resize that the node could never hold. Podium does not simulate "
    "that check: it lets the kubelet answer Infeasible, as earlier versions do."
)
LOWERS_LIMIT_ANYWAY = Caveat(
    "A real kubelet does not lower a running container's memory limit below what it uses: the resize stays in "
    "progress. Podium lowers it at once."
)


def resize_failure(admission: NodeAdmission, wanted: Requested, others: Requested) -> AdmissionFailure | None:
    """`others` is what the node's other pods have been granted."""
    for name in ("memory", "cpu"):
        amount, whole = wanted.amounts.get(name, 0), admission.allocatable.get(name, 0)
        if amount > whole:
            numbers = f"requested: {amount}, capacity: {whole}"
            return AdmissionFailure(INFEASIBLE, f"Node didn't have enough capacity: {name}, {numbers}")
    shortage = admission.shortage(wanted, others)
    return admission.out_of(next(iter(shortage)), wanted, others) if shortage else None


def retry_order(pod: Pod, granted: Requested) -> tuple[bool, int, int, str]:
    """Those that need no more room come first, then the most important, then those that have waited longest."""
    grows = any(amount > granted.amounts.get(name, 0) for name, amount in requested_by(pod["spec"]).amounts.items())
    since = dig(condition_of(pod, RESIZE_PENDING), "lastTransitionTime") or ""
    return grows, -priority_of(pod), QOS_ORDER.index(qos_class(pod["spec"])), since


def report_pending(api: ApiServer, pod: Pod, failure: AdmissionFailure) -> Pod:
    reason, generation = INFEASIBLE if failure.reason == INFEASIBLE else DEFERRED, pod["metadata"].get("generation", 1)
    known = condition_of(pod, RESIZE_PENDING) or {}
    if (known.get("reason"), known.get("observedGeneration")) != (reason, generation):
        if api.settings.kubernetes_rules.reports_every_resize:
            message = f"Pod resize {failure.reason}: {summary_of(api, pod, failure.message)}"
            api.record(pod, "Warning", f"Resize{reason}", message, "kubelet")
        if reason == INFEASIBLE and api.settings.kubernetes_rules.checks_resize_on_admission:
            api.notice(REFUSED_SOONER)
    condition = {"type": RESIZE_PENDING, "status": "True", "reason": reason, "message": failure.message}
    status = with_condition(pod["status"], {**condition, "observedGeneration": generation}, api.clock.timestamp)
    return cast("Pod", api.put({**pod, "status": status}))


def note_lower_memory_limit(api: ApiServer, pod: Pod, old: PodSpec) -> None:
    limit = pod_limits(pod["spec"]).get("memory", math.inf)
    if limit < pod_limits(old).get("memory", math.inf) and limit < PodUsage(api).own(pod).get("memory", 0):
        api.notice(LOWERS_LIMIT_ANYWAY)


def without_pending(pod: Pod) -> Pod:
    conditions = [item for item in pod["status"].get("conditions", ()) if item["type"] != RESIZE_PENDING]
    return {**pod, "status": {**pod["status"], "conditions": conditions}}


def record_progress(api: ApiServer, pod: Pod, stage: str) -> None:
    """`stage` is Started or Completed."""
    if stage == "Completed" or api.settings.kubernetes_rules.reports_every_resize:
        api.record(pod, "Normal", f"Resize{stage}", f"Pod resize {stage.lower()}: {summary_of(api, pod)}", "kubelet")


def summary_of(api: ApiServer, pod: Pod, error: str = "") -> str:
    def sizes(field: str) -> list[Manifest]:
        containers = dig(pod, "spec", field) or ()
        return [{"name": item["name"], "resources": in_order(item.get("resources", {}))} for item in containers]

    generation = api.settings.kubernetes_rules.reports_every_resize and pod["metadata"].get("generation")
    parts = {**{field: sizes(field) for field in CONTAINER_LISTS}, "generation": generation, "error": error}
    return json.dumps({name: value for name, value in parts.items() if value}, separators=(",", ":"))


def in_order(resources: Manifest) -> Manifest:
    return {side: dict(sorted(resources[side].items())) for side in ("limits", "requests") if side in resources}


def with_restarts_due(state: PodState, old: PodSpec, new: PodSpec) -> PodState:
    """A running container whose resizePolicy asks for a restart keeps its old size until then."""
    sizes, containers = sizes_of(old), []
    for container, known in zip(containers_of(new), state.containers, strict=True):
        before = sizes[container["name"]]
        is_due = known.is_running and known.old_size is None and needs_restart(container, before)
        containers.append(known._replace(old_size=before) if is_due else known)
    return state._replace(containers=tuple(containers), is_resizing=True)


def status_after_resize(pod: Pod, old: PodSpec, now: str) -> PodStatus:
    """For an imported pod, whose containers Podium cannot run: they take their new size at once."""
    containers, before = {item["name"]: item for item in containers_of(pod["spec"])}, sizes_of(old)

    def resized(status: Manifest) -> Manifest:
        if (container := containers.get(status["name"])) is None:
            return status
        size = container.get("resources", {})
        status = {**status, "resources": size, "allocatedResources": size.get("requests", {})}
        if "running" in status.get("state", ()) and needs_restart(container, before[status["name"]]):
            return status | {
                "restartCount": status.get("restartCount", 0) + 1,
                "state": {"running": {"startedAt": now}},
            }
        return status

    fields = ("initContainerStatuses", "containerStatuses")
    lists = {field: list(map(resized, items)) for field in fields if (items := dig(pod, "status", field))}
    return cast("PodStatus", {**pod["status"], **lists})
