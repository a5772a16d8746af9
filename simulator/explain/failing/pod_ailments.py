"""Why a pod that its kubelet has taken up is not running and ready."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.clock import parse_time
from simulator.explain.failing.ailment import Ailment, Milestone
from simulator.explain.failing.exit_ailments import command_field, exit_ailment
from simulator.explain.failing.observed import ObservedCluster, ObservedContainer, ObservedPod
from simulator.explain.failing.probe_ailments import killed_by_probe, unready_ailment
from simulator.explain.failing.start_ailments import config_ailment, image_ailment, volume_ailment
from simulator.explain.narration.wording import duration
from simulator.kube.objects import condition_of, dig, is_ready, is_terminating
from simulator.kube.types import Pod
from simulator.messages import Message, listed


def pod_ailments(observed: ObservedPod) -> list[Ailment]:
    """Empty for a pod that is well. Faults come first, and among them the one that stops the pod earliest."""
    pod = observed.pod
    if is_terminating(pod):
        return [deletion_ailment(observed)] if is_stuck_terminating(observed.cluster, pod) else []
    if pod["status"].get("phase") == "Succeeded":
        return []
    if whole := kubelet_verdict(observed) or node_ailment(observed) or volume_ailment(observed):
        return [whole]
    found = sorted(container_ailments(observed), key=lambda item: (item.fault == "starting", item.stopped_at))
    return found or ([] if is_ready(pod) else [remaining_ailment(observed)])


def is_stuck_terminating(cluster: ObservedCluster, pod: Pod) -> bool:
    """Only a pod that a dump shows so: Podium's own take the time that they should. One that never ran counts too."""
    original = cluster.dump and cluster.dump.original_of(pod)
    if not (cluster.dump and original and is_terminating(original)):
        return False
    is_overdue = parse_time(original["metadata"]["deletionTimestamp"]) < cluster.dump.time
    return is_overdue or pod["status"].get("phase") == "Pending"


def deletion_ailment(observed: ObservedPod) -> Ailment:
    pod = observed.pod
    node = observed.cluster.store.node(name := pod["spec"].get("nodeName", ""))
    if node and not is_ready(node):
        cause = Message(
            "It is being deleted, but its node, {node}, is NotReady, so no kubelet confirms that it has stopped.",
            node=name,
        )
        return Ailment("node", cause, message=dig(condition_of(node, "Ready"), "message") or "")
    if finalizers := pod["metadata"].get("finalizers"):
        cause = Message(
            "It is being deleted, and stays until its finalizers are removed: {names}.", names=listed(finalizers)
        )
        return Ailment("other", cause, field=("metadata", "finalizers"))
    cause = Message("It is being deleted, and its kubelet has not confirmed that it has stopped.")
    return Ailment(
        "other", cause, message=next((item.message for item in observed.events if item.type == "Warning"), "")
    )


def kubelet_verdict(observed: ObservedPod) -> Ailment | None:
    """The kubelet failed the pod as a whole."""
    spec, status = observed.pod["spec"], observed.pod["status"]
    if status.get("phase") != "Failed" or not (reason := status.get("reason")):
        return None
    node, message = spec.get("nodeName"), status.get("message", "").strip()
    if reason == "DeadlineExceeded":
        cause = Message(
            "The pod may be active for {duration} at most, so the kubelet ended it.",
            duration=duration(spec.get("activeDeadlineSeconds", 0)),
        )
        return Ailment("other", cause, Milestone.READY, ("spec", "activeDeadlineSeconds"), message)
    if message.startswith("Pod was rejected"):
        cause = Message("The kubelet on {node} checked the pod for itself, and refused it.", node=node)
        return Ailment("other", cause, Milestone.SCHEDULED, ("spec", "nodeName"), message)
    cause = Message("The kubelet on {node} ended the pod, with the reason `{reason}`.", node=node, reason=reason)
    return Ailment("other", cause, Milestone.READY, message=message)


def node_ailment(observed: ObservedPod) -> Ailment | None:
    pod = observed.pod
    node = observed.cluster.store.node(pod["spec"].get("nodeName", ""))
    if not node or is_ready(node) or is_ready(pod) or pod["status"].get("phase") == "Failed":
        return None
    cause = Message(
        "Its node, {node}, is NotReady, so nobody knows how its containers are, and the pod counts as not ready.",
        node=node["metadata"]["name"],
    )
    return Ailment("node", cause, Milestone.READY, message=dig(condition_of(node, "Ready"), "message") or "")


def container_ailments(observed: ObservedPod) -> Iterator[Ailment]:
    for container in observed.containers():
        if container.must_finish and dig(container.status, "state", "terminated", "exitCode") == 0:
            continue
        if found := container_ailment(container):
            yield found
        if container.must_finish:
            return


def container_ailment(container: ObservedContainer) -> Ailment | None:
    is_holding_others = container.path[1] == "initContainers" and not is_initialised(container.owner)
    starting = Milestone.INITIALISED if is_holding_others else Milestone.STARTED
    running = Milestone.INITIALISED if is_holding_others else Milestone.READY
    if (since := container.running_since) is None:
        found = image_ailment(container) or config_ailment(container, starting) or exit_ailment(container, running)
        return found or (waiting_ailment(container, starting) if container.owner.is_imported else None)
    present = killed_by_probe(container, running, since) or unready_ailment(container, running, since)
    if present and present.fault != "starting":
        return present
    return exit_ailment(container, running) or present or running_init_container(container, since)


def waiting_ailment(container: ObservedContainer, stopped_at: Milestone) -> Ailment | None:
    """A real kubelet has more reasons than Podium's."""
    if (reason := container.waiting.get("reason")) in (None, "PodInitializing"):
        return None
    cause = Message("`{container}` waits, with the reason `{reason}`.", container=container.name, reason=reason)
    return Ailment("other", cause, stopped_at, message=container.waiting.get("message", ""), container=container.name)


def is_initialised(observed: ObservedPod) -> bool:
    return bool(dig(condition_of(observed.pod, "Initialized"), "status") != "False")


def running_init_container(container: ObservedContainer, since: float) -> Ailment | None:
    if not container.must_finish:
        return None
    cause = Message(
        "The init container `{container}` has been running for {duration}. Nothing after it starts until it finishes.",
        container=container.name,
        duration=duration(container.owner.cluster.now - since),
    )
    field = (*container.path, *written) if (written := command_field(container)) else ()
    return Ailment("starting", cause, Milestone.INITIALISED, field, container=container.name, log="current")


def remaining_ailment(observed: ObservedPod) -> Ailment:
    ready = condition_of(observed.pod, "Ready") or {}
    if ready.get("reason") == "ReadinessGatesNotReady":
        cause = Message(
            "Its containers are ready, but a readiness gate is closed. Something outside the pod must open it."
        )
        return Ailment("other", cause, Milestone.READY, ("spec", "readinessGates"), ready.get("message", ""))
    for container in observed.containers():
        if "postStart" in container.spec.get("lifecycle", ()) and container.waiting:
            cause = Message("The postStart hook of `{container}` has not finished.", container=container.name)
            return Ailment("starting", cause, Milestone.STARTED, (*container.path, "lifecycle", "postStart"))
    cause = Message("The pod is not ready. Podium cannot tell why, because its status names no cause that it knows.")
    reached = Milestone.STARTED if observed.pod["status"].get("phase") == "Pending" else Milestone.READY
    return Ailment("other", cause, reached, message=ready.get("message", ""))
