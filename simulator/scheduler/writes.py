"""What the scheduler writes to the API server."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from simulator.api.server import ApiServer
from simulator.kube.objects import Key, Manifest, labels_of, with_condition, with_field
from simulator.scheduler.plugins.default_preemption import PREEMPTED
from simulator.scheduler.pod_info import PodInfo


def bind(api: ApiServer, pod: PodInfo, node: str) -> PodInfo:
    """Returns it as it is afterwards: binding may add labels."""
    bound = api.bind(pod.key, node)
    api.record(bound, "Normal", "Scheduled", f"Successfully assigned {pod.key} to {node}", pod.spec.scheduler_name)
    return replace(pod, node=node, nominated="", labels=labels_of(bound))


def reserve(api: ApiServer, manifest: Manifest) -> None:
    """A claim that a plugin has just made up has no creation time yet."""
    api.put({**manifest, "metadata": {"creationTimestamp": api.clock.timestamp, **manifest["metadata"]}})


def deallocate(api: ApiServer, claim: Key) -> None:
    api.set_status(claim, {})


def report_failure(api: ApiServer, pod: PodInfo, reason: str, message: str, nominated: str) -> None:
    condition = {"type": "PodScheduled", "status": "False", "reason": reason, "message": message}
    status = with_condition(api.get(pod.key)["status"], condition, api.clock.timestamp)
    failed = api.set_status(pod.key, with_nomination(status, nominated))
    api.record(failed, "Warning", "FailedScheduling", message, pod.spec.scheduler_name)


def preempt(api: ApiServer, pod: PodInfo, node: str, victims: Iterable[Key], nominated: Iterable[PodInfo]) -> None:
    source = pod.spec.scheduler_name
    message = f"{source}: preempting to accommodate a higher priority pod"
    condition = {"type": "DisruptionTarget", "status": "True", "reason": PREEMPTED, "message": message}
    event = f"Preempted by pod {api.get(pod.key)['metadata']['uid']} on node {node}"
    for key in victims:
        victim = api.set_status(key, with_condition(api.get(key)["status"], condition, api.clock.timestamp))
        api.delete(key)
        api.record(victim, "Normal", "Preempted", event, source)
    # The room that was kept there for less important pods is now this one's.
    for other in nominated:
        if other.spec.priority < pod.spec.priority:
            api.set_status(other.key, with_nomination(api.get(other.key)["status"], ""))


def with_nomination(status: Manifest, node: str) -> Manifest:
    return with_field(status, ("nominatedNodeName",), node or None)
