"""The status that a kubelet reports for a pod."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from simulator.clock import format_time
from simulator.kube.go_format import quoted
from simulator.kube.objects import Manifest, condition_of, is_terminating
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.types import Container, ContainerStatus, Pod, PodStatus
from simulator.kubelet.lifecycle.state import ContainerState, PodState
from simulator.kubelet.pod_status import STARTED_CONDITIONS
from simulator.machine.machine import runtime_id

NEVER_MADE = {
    "exitCode": 137,
    "finishedAt": None,
    "message": "The container could not be located when the pod was terminated",
    "reason": "ContainerStatusUnknown",
    "startedAt": None,
}


class Truth(NamedTuple):
    """A condition without its type and time."""

    holds: bool
    reason: str = ""
    message: str = ""


TRUE = Truth(holds=True)


def container_id(uid: str, name: str, instances: int) -> str:
    return f"containerd://{runtime_id(uid, name, instances - 1)}"


@lru_cache(maxsize=256)
def image_id(reference: str) -> str:
    if "@" in reference:
        return reference
    repository, colon, tag = reference.rpartition(":")
    return f"{repository if colon and '/' not in tag else reference}@sha256:{runtime_id(reference)}"


def reported_status(pod: Pod, state: PodState, now: str) -> PodStatus:
    spec, uid, (address, host) = pod["spec"], pod["metadata"]["uid"], state.addresses
    first, has_stopped = spec.get("initContainers", ()), state.has_stopped
    creating = "PodInitializing" if first else "ContainerCreating"
    statuses = [
        container_status(uid, container, known, creating)
        for container, known in zip((*first, *spec["containers"]), state.containers, strict=True)
    ]
    for container, known, item in zip(first, state.containers, statuses, strict=False):
        item["ready"] = known.is_ready if is_sidecar(container) else known.has_succeeded
    status: PodStatus = {
        **pod["status"],
        "phase": phase_of(state.containers[len(first) :], state, has_stopped=has_stopped),
        "startTime": format_time(state.start_time),
        "containerStatuses": statuses[len(first) :],
    }
    status.pop("nominatedNodeName", None)
    if first:
        status["initContainerStatuses"] = statuses[: len(first)]
    if generation := pod["metadata"].get("generation"):
        status["observedGeneration"] = generation
    if host:
        status["hostIP"], status["hostIPs"] = host, [{"ip": host}]
    if state.has_sandbox:
        status["podIP"], status["podIPs"] = address, [{"ip": address}]
    if has_stopped and (state.failure or is_terminating(pod)):
        for item in status["containerStatuses"] if state.passed >= len(first) else ():
            if "containerID" not in item:
                item["state"] = {"terminated": NEVER_MADE}
    if has_stopped and state.failure:
        status["reason"], status["message"] = state.failure.reason, state.failure.message
    status["conditions"] = conditions_of(pod, state, status, now)
    return status


def container_status(uid: str, container: Container, state: ContainerState, creating: str) -> ContainerStatus:
    is_hidden = state.is_starting
    instances, last = state.instances - is_hidden, state.previous
    if state.running_since is not None and not is_hidden:
        current: Manifest = {"running": {"startedAt": format_time(state.running_since)}}
    elif state.ended and (state.is_done or not state.waiting):
        current = {"terminated": state.ended}
    else:
        current, last = {"waiting": state.waiting or {"reason": creating}}, state.ended or last
    status: ContainerStatus = {
        "name": container["name"],
        "image": state.reference if instances else container.get("image", ""),
        "imageID": image_id(state.reference) if instances else "",
        "lastState": {"terminated": last} if last else {},
        "ready": state.is_ready,
        "restartCount": max(instances - 1, 0),
        "started": state.is_started,
        "state": current,
    }
    if instances:
        status["containerID"] = container_id(uid, container["name"], instances)
    return status


def phase_of(main: Sequence[ContainerState], state: PodState, *, has_stopped: bool) -> str:
    if has_stopped:
        return "Succeeded" if not state.failure and all(item.has_succeeded for item in main) else "Failed"
    has_run = (item.ended or item.previous or (item.is_running and not item.is_starting) for item in main)
    return "Running" if all(has_run) else "Pending"


def conditions_of(pod: Pod, state: PodState, status: PodStatus, now: str) -> list[Manifest]:
    """The kubelet's own come last, in a fixed order."""
    before = {condition["type"]: condition for condition in pod["status"].get("conditions", ())}
    containers_ready = containers_ready_truth(pod, status)
    truths = (
        Truth(state.has_sandbox and not state.has_stopped),
        initialized_truth(pod, state, status),
        gates_truth(pod) if containers_ready.holds else containers_ready,
        containers_ready,
        TRUE,
    )
    own = list(zip(STARTED_CONDITIONS, truths, strict=True))
    if state.failure and state.failure.is_eviction:
        own.insert(0, ("DisruptionTarget", Truth(True, "TerminationByKubelet", state.failure.message)))
    conditions = []
    for name, truth in own:
        old = before.pop(name, None)
        is_unchanged = old and (old["status"] == "True") == truth.holds
        conditions.append(condition(name, truth, old.get("lastTransitionTime", now) if old and is_unchanged else now))
    return [*before.values(), *conditions]


@lru_cache(maxsize=256)
def condition(name: str, truth: Truth, since: str) -> Manifest:
    words = {field: text for field, text in (("reason", truth.reason), ("message", truth.message)) if text}
    return {"type": name, "status": str(truth.holds), "lastTransitionTime": since, **words}


def initialized_truth(pod: Pod, state: PodState, status: PodStatus) -> Truth:
    if incomplete := [container["name"] for container in pod["spec"].get("initContainers", ())[state.passed :]]:
        return Truth(False, "ContainersNotInitialized", f"containers with incomplete status: [{' '.join(incomplete)}]")
    return Truth(True, "PodCompleted") if status["phase"] == "Succeeded" else TRUE


def containers_ready_truth(pod: Pod, status: PodStatus) -> Truth:
    if status["phase"] in ("Succeeded", "Failed"):
        return Truth(False, "PodCompleted" if status["phase"] == "Succeeded" else "PodFailed")
    first = zip(pod["spec"].get("initContainers", ()), status.get("initContainerStatuses", ()), strict=True)
    lasting = (*(item for container, item in first if is_sidecar(container)), *status["containerStatuses"])
    if unready := [item["name"] for item in lasting if not item["ready"]]:
        return Truth(False, "ContainersNotReady", f"containers with unready status: [{' '.join(unready)}]")
    return TRUE


def gates_truth(pod: Pod) -> Truth:
    closed = "readinessGates" in pod["spec"] and ", ".join(closed_gates(pod))
    return Truth(False, "ReadinessGatesNotReady", closed) if closed else TRUE


def closed_gates(pod: Pod) -> Iterator[str]:
    for name in (gate.get("conditionType", "") for gate in pod["spec"]["readinessGates"]):
        if not (found := condition_of(pod, name)):
            yield f"corresponding condition of pod readiness gate {quoted(name)} does not exist."
        elif found["status"] != "True":
            yield f'the status of pod readiness gate {quoted(name)} is not "True", but {found["status"]}'
