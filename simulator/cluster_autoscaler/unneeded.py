"""Which nodes the cluster could do without, and what keeps each of the others."""

from __future__ import annotations

from msgspec.structs import replace

from simulator.api.store import Store
from simulator.cluster_autoscaler.state import AutoscalerState, NodeGroup, NodeVerdict
from simulator.cluster_autoscaler.trial import EXPENDABLE_BELOW, Trial
from simulator.devices.claims import claim_keys
from simulator.kube.objects import MIRROR_ANNOTATION, Manifest, annotations_of, controller_of, dig, labels_of
from simulator.kube.selectors import label_selector
from simulator.kube.types import Node
from simulator.messages import Caveat, Message
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo

SAFE_TO_EVICT = "cluster-autoscaler.kubernetes.io/safe-to-evict"
SCALE_DOWN_DISABLED = "cluster-autoscaler.kubernetes.io/scale-down-disabled"
NEEDED_PERCENT = 50


def percent_requested(node: NodeInfo) -> int:
    """Of CPU or of memory, whichever is more."""
    return max(node.requested.get(name, 0) * 100 // max(1, node.allocatable.get(name, 0)) for name in ("cpu", "memory"))


def goes_with_node(pod: Manifest) -> bool:
    return dig(controller_of(pod), "kind") == "DaemonSet" or MIRROR_ANNOTATION in annotations_of(pod)


def must_move(pod: PodInfo, store: Store) -> bool:
    return not (goes_with_node(store.get(pod.key) or {}) or pod.terminating or pod.spec.priority < EXPENDABLE_BELOW)


def has_local_data(pod: Manifest) -> bool:
    safe = annotations_of(pod).get(f"{SAFE_TO_EVICT}-local-volumes", "").split(",")
    return any(
        "hostPath" in volume or ("emptyDir" in volume and dig(volume, "emptyDir", "medium") != "Memory")
        for volume in pod["spec"].get("volumes", ())
        if volume["name"] not in safe
    )


def obstacle_in(pod: PodInfo, store: Store) -> Message | None:
    manifest, name = store.get(pod.key) or {}, pod.key.name
    permission = annotations_of(manifest).get(SAFE_TO_EVICT)
    budgets = [
        budget
        for budget in store.all("PodDisruptionBudget", pod.key.namespace)
        if label_selector(budget["spec"].get("selector")).matches(labels_of(manifest))
    ]
    if tight := [budget["metadata"]["name"] for budget in budgets if budget["status"].get("disruptionsAllowed", 0) < 1]:
        return Message("The disruption budget `{budget}` does not let `{pod}` go.", budget=tight[0], pod=name)
    if permission == "true":
        return None
    if permission == "false":
        return Message("`{pod}` is annotated as not safe to evict.", pod=name)
    if not pod.owner:
        return Message("`{pod}` has no controller to replace it.", pod=name)
    if pod.key.namespace == "kube-system" and not budgets:
        return Message("`{pod}` is in kube-system, and has no disruption budget.", pod=name)
    if has_local_data(manifest):
        return Message("`{pod}` keeps data on the node, in an emptyDir or a hostPath.", pod=name)
    return None


class Review:
    """One scan. Each node that is found unneeded leaves its pods on the others, which then have less room."""

    def __init__(self, state: AutoscalerState, trial: Trial, store: Store, now: float) -> None:
        self.state, self.trial, self.store, self.now = state, trial, store, now
        self.percents = {name: percent_requested(node) for name, node in trial.cache.nodes.items()}
        self.sizes = state.sizes(store)
        self.going = {name for name in state.nodes if state.is_leaving(name)}

    def verdicts(self) -> dict[str, NodeVerdict]:
        members, earlier = self.state.members(self.store), self.state.nodes
        nodes = {node["metadata"]["name"]: (node, group) for group in self.state.groups for node in members[group.name]}
        # Those whose time is running keep their place.
        order = sorted(nodes, key=lambda name: (not (name in earlier and earlier[name].since), self.percents[name]))
        return {name: earlier[name] if name in self.going else self.judge(*nodes[name]) for name in order}

    def judge(self, node: Node, group: NodeGroup) -> NodeVerdict:
        name = node["metadata"]["name"]
        percent = self.percents[name]
        if percent >= NEEDED_PERCENT:
            return NodeVerdict("needed", Message("Its pods request {percent}% of it.", percent=percent))
        if self.sizes[group.name] <= group.least:
            return NodeVerdict("needed", Message("Its pool may not fall below {least}.", least=group.least))
        if annotations_of(node).get(SCALE_DOWN_DISABLED) == "true":
            return NodeVerdict("blocked", Message("Its annotation scale-down-disabled keeps it."))
        pods = [pod for pod in self.trial.cache.nodes[name].pods if must_move(pod, self.store)]
        obstacles = (obstacle_in(pod, self.store) for pod in pods)
        if obstacle := next(filter(None, obstacles), None) or self.rehouse(pods, name):
            return NodeVerdict("blocked", obstacle)
        self.going.add(name)
        self.sizes[group.name] -= 1
        sentence = Message("Its pods request {percent}% of it, and none needs to stay.", percent=percent)
        earlier = self.state.nodes.get(name)
        return NodeVerdict("unneeded", sentence, earlier.since if earlier and earlier.kind == "unneeded" else self.now)

    def rehouse(self, pods: list[PodInfo], node: str) -> Message | None:
        """Moves them all, or none and says why."""
        others = [name for name in self.trial.cache.nodes if name != node and name not in self.going]
        for pod in pods:
            self.trial.move(pod, "")
        for pod in pods:
            if not self.trial.place(replace(pod, node=""), others):
                for moved in pods:
                    self.trial.move(moved, node)
                if claim_keys(self.store.get(pod.key) or {}):
                    return Caveat("`{pod}` holds devices, and Podium does not try it with others.", pod=pod.key.name)
                return Message("No other node would take `{pod}`.", pod=pod.key.name)
        return None
