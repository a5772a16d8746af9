"""Which pod and container a verb such as logs or exec means."""

from __future__ import annotations

from collections.abc import Callable

from simulator.kube.objects import Manifest, annotations_of, dig, is_ready, labels_of
from simulator.kube.pod_resources import containers_of
from simulator.kube.selectors import Selector, equality_selector, label_selector
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.messages import Message

DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container"
SELECTORS: dict[str, Callable[[Manifest], Selector]] = {
    **dict.fromkeys(("ReplicationController", "Service"), equality_selector),
    **dict.fromkeys(("DaemonSet", "Deployment", "Job", "ReplicaSet", "StatefulSet"), label_selector),
}


def pods_of(call: Call, owner: Manifest, doing: str) -> list[Pod]:
    """The best one to look at comes first."""
    kind, given = owner["kind"], dig(owner, "spec", "selector")
    if kind not in SELECTORS or not given:
        raise KubectlError(f"cannot {doing} *v1.{kind}: selector for *v1.{kind} not implemented")
    selector = SELECTORS[kind](given)
    pods = [pod for pod in call.client.pods(call.namespace) if selector.matches(labels_of(pod))]
    if not pods:
        hint = Message("{word} has no pods.", word=call.args[0])
        raise KubectlError("timed out waiting for the condition", hint=hint)
    return sorted(pods, key=rank) if call.rules.runs_containers else pods


def rank(pod: Pod) -> tuple[object, ...]:
    is_running = pod["status"].get("phase") == "Running"
    restarts = max((item.get("restartCount", 0) for item in pod["status"].get("containerStatuses", ())), default=0)
    started = pod["metadata"]["creationTimestamp"]
    return not pod["spec"].get("nodeName"), not is_running, not is_ready(pod), -restarts, started


def default_container(call: Call, pod: Pod) -> str:
    spec = pod["spec"]
    names = [container["name"] for container in containers_of(spec)]
    if (chosen := annotations_of(pod).get(DEFAULT_CONTAINER)) in names:
        return str(chosen)
    listed = [item["name"] for item in spec["containers"]]
    listed += [f"{item['name']} (init)" for item in spec.get("initContainers", ())]
    if listed[1:] and call.rules.runs_containers and not call.on("quiet"):
        call.warn(f'Defaulted container "{listed[0]}" out of: {", ".join(listed)}')
    return listed[0]
