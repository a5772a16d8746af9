"""One-word summaries of objects, shared by get and describe."""

from __future__ import annotations

from simulator.api.server import ApiServer
from simulator.kube.objects import Manifest, condition_of, dig, is_finished, is_ready, is_terminating, labels_of
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.selectors import label_selector
from simulator.kubectl.printers.text import NONE, age, joined

ROLE_PREFIX = "node-role.kubernetes.io/"
ACCESS_MODES = {"ReadWriteOnce": "RWO", "ReadOnlyMany": "ROX", "ReadWriteMany": "RWX", "ReadWriteOncePod": "RWOP"}


def holds(item: Manifest, condition: str) -> bool:
    return bool(dig(condition_of(item, condition), "status") == "True")


def pod_status(pod: Manifest) -> str:
    status = pod["status"]
    if is_terminating(pod) and not is_finished(pod):
        return "Unknown" if status.get("reason") == "NodeLost" else "Terminating"
    if not holds(pod, "Initialized") and (initializing := init_status(pod)):
        return initializing
    if dig(condition_of(pod, "PodScheduled"), "reason") == "SchedulingGated":
        return "SchedulingGated"
    containers = status.get("containerStatuses", ())
    reason = next(filter(None, map(stop_reason, containers)), "")
    if reason == "Completed" and any(container.get("ready") for container in containers):
        return "Running" if is_ready(pod) else "NotReady"
    return str(reason or status.get("reason") or status.get("phase", ""))


def stop_reason(container: Manifest) -> str:
    if ended := dig(container, "state", "terminated"):
        return str(ended.get("reason") or f"ExitCode:{ended.get('exitCode', 0)}")
    return dig(container, "state", "waiting", "reason") or ""


def init_status(pod: Manifest) -> str:
    for index, container in enumerate(pod["status"].get("initContainerStatuses", ())):
        if dig(container, "state", "terminated", "exitCode") != 0 and not container.get("started"):
            reason = stop_reason(container)
            progress = f"{index}/{len(pod['spec'].get('initContainers', ()))}"
            return f"Init:{progress if reason in ('', 'PodInitializing') else reason}"
    return ""


def lasting_containers(pod: Manifest) -> list[Manifest]:
    """The status of each container and sidecar, which is empty before it starts."""
    spec, status = pod["spec"], pod["status"]
    known = {
        item["name"]: item for field in ("initContainerStatuses", "containerStatuses") for item in status.get(field, ())
    }
    containers = (*filter(is_sidecar, spec.get("initContainers", ())), *spec["containers"])
    return [known.get(container["name"], {}) for container in containers]


def node_status(node: Manifest) -> str:
    ready = "Unknown" if not condition_of(node, "Ready") else "Ready" if is_ready(node) else "NotReady"
    return ready + ",SchedulingDisabled" * bool(node["spec"].get("unschedulable"))


def node_roles(node: Manifest) -> str:
    labels = labels_of(node)
    roles = {key.removeprefix(ROLE_PREFIX) for key in labels if key.startswith(ROLE_PREFIX)}
    return joined(sorted({*roles, labels.get("kubernetes.io/role", "")} - {""}))


def job_status(job: Manifest) -> str:
    ended = next((name for name in ("Complete", "Failed") if holds(job, name)), None)
    return ended or ("Terminating" if is_terminating(job) else "Suspended" if holds(job, "Suspended") else "Running")


def storage_phase(item: Manifest) -> str:
    return "Terminating" if is_terminating(item) else dig(item, "status", "phase") or ""


def access_modes(modes: list[str] | None) -> str:
    return ",".join(short for mode, short in ACCESS_MODES.items() if mode in (modes or ()))


def claim_of(volume: Manifest) -> str:
    claim = dig(volume, "spec", "claimRef")
    return f"{claim.get('namespace', '')}/{claim.get('name', '')}" if claim else ""


def selector_text(selector: Manifest | None) -> str:
    return str(label_selector(selector)) or NONE


def event_source(event: Manifest) -> str:
    return ", ".join(filter(None, (dig(event, "source", "component"), dig(event, "source", "host"))))


def event_interval(api: ApiServer, event: Manifest) -> str:
    last = age(api, event["lastTimestamp"])
    return f"{last} (x{event['count']} over {age(api, event['firstTimestamp'])})" if event["count"] > 1 else last


def event_order(event: Manifest) -> tuple[str, int]:
    return event["lastTimestamp"], int(event["metadata"]["resourceVersion"])
