"""Notices nodes whose heartbeats stop, and keeps each node's taints in step with its conditions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import NodeChange
from simulator.clock import Due, format_time
from simulator.controllers.controller import Controller
from simulator.controllers.indexes import LabelIndex
from simulator.kube.objects import (
    REGION,
    ZONE,
    Key,
    Manifest,
    dig,
    is_ready,
    key_of,
    labels_of,
    with_condition,
    with_field,
)
from simulator.kube.taints import CONDITION_PREFIX, CORDON, NODE_FAILURE_KEYS, Taint, taints_of
from simulator.kube.types import Node
from simulator.machine.machine import MACHINE, is_unreachable
from simulator.messages import Message

GRACE_SECONDS = 50
MONITOR_SECONDS = 5
LARGE_ZONE = 50
CONDITION_TAINTS = {
    ("Ready", "False"): "not-ready",
    ("Ready", "Unknown"): "unreachable",
    ("MemoryPressure", "True"): "memory-pressure",
    ("DiskPressure", "True"): "disk-pressure",
    ("PIDPressure", "True"): "pid-pressure",
    ("NetworkUnavailable", "True"): "network-unavailable",
}
MANAGED = {f"{CONDITION_PREFIX}{name}" for name in (*CONDITION_TAINTS.values(), "unschedulable")}
EVICTION_PASS = Key("", "", "eviction pass")


def condition_taints(node: Node) -> list[Taint]:
    """The NoSchedule taints that the node's state calls for."""
    states = ((item["type"], item["status"]) for item in node["status"].get("conditions", ()))
    taints = [
        Taint(CONDITION_PREFIX + CONDITION_TAINTS[state], "", "NoSchedule")
        for state in states
        if state in CONDITION_TAINTS
    ]
    return [*taints, CORDON] if node["spec"].get("unschedulable") else taints


def is_managed(taint: Taint) -> bool:
    return taint.key in MANAGED and (taint.effect == "NoSchedule" or is_evicting(taint))


def is_evicting(taint: Taint) -> bool:
    return taint.key in NODE_FAILURE_KEYS and taint.effect == "NoExecute"


def evicting_taint(node: Node) -> Taint | None:
    return next(
        (item._replace(effect="NoExecute") for item in condition_taints(node) if item.key in NODE_FAILURE_KEYS), None
    )


def zone_of(node: Node) -> str:
    return f"{labels_of(node).get(REGION, '')}/{labels_of(node).get(ZONE, '')}"


def taint_state(node: Node) -> tuple[object, ...]:
    return condition_taints(node), list(filter(is_managed, taints_of(node)))


class NodeLifecycleController(Controller):
    source = "node-controller"
    watches = ("Node", MACHINE)

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.zone_sizes: Counter[str] = Counter()
        self.down: dict[Key, str] = {}  # each with its zone
        self.taints_to_sync: dict[Key, None] = {}  # nodes whose conditions or condition taints have changed
        self.joined: dict[Key, None] = {}
        self.relabelled: dict[Key, None] = {}
        self.queue: dict[Key, float] = {}  # when each may get its NoExecute taint
        self.last_tainted: dict[str, float] = {}  # by zone

    def observe(self, change: Change) -> None:
        key = Key("Node", "", change.key.name)
        self.dirty[key] = None
        if change.key.kind == MACHINE:
            return
        _, old, new, _ = cast("NodeChange", change)
        for node, sign in ((old, -1), (new, 1)):
            if node:
                self.zone_sizes[zone_of(node)] += sign
        self.down.pop(key, None)
        if new and evicting_taint(new):
            self.down[key] = zone_of(new)
        if new and not old and self.api.settings.kubeadm:
            self.joined[key] = None
        # A new node keeps the taints that it was given, so only a change is synced.
        if old and new and taint_state(old) != taint_state(new):
            self.taints_to_sync[key] = None
        if new and not self.starting and labels_of(old or {}) != labels_of(new):
            self.relabelled[key] = None
        if self.queue:
            self.dirty[EVICTION_PASS] = None

    def sync(self, key: Key) -> None:
        if key == EVICTION_PASS:
            self.taint_for_eviction()
        elif node := self.api.store.node(key.name):
            if key in self.joined:
                del self.joined[key]
                self.record(node, "RegisteredNode", f"Node {key.name} event: Registered Node {key.name} in Controller")
            if key in self.taints_to_sync:
                del self.taints_to_sync[key]
                self.sync_taints(key, node)
            elif node["spec"].get("unschedulable"):
                self.change_taints(node, add=[CORDON])
            if key in self.relabelled:
                del self.relabelled[key]
                self.copy_platform_labels(self.node_at(key))
            self.watch_heartbeat(key)

    def node_at(self, key: Key) -> Node:
        return cast("Node", self.api.get(key))

    def copy_platform_labels(self, node: Node) -> None:
        labels = labels_of(node)
        beta = {f"beta.{name}": labels[name] for name in ("kubernetes.io/arch", "kubernetes.io/os") if name in labels}
        if not beta.items() <= labels.items():
            self.api.put(with_field(node, ("metadata", "labels"), labels | beta))

    def watch_heartbeat(self, key: Key) -> None:
        node, since = self.node_at(key), dig(self.api.store.get(Key(MACHINE, "", key.name)), "silentSince")
        if since is None or is_unreachable(node):
            return
        if self.api.clock.now < since + GRACE_SECONDS:
            what = Message(
                "{node} is marked NotReady, as its kubelet has been silent for {seconds} seconds.",
                node=key.name,
                seconds=GRACE_SECONDS,
            )
            self.timers[key] = Due(since + GRACE_SECONDS, what, node=key.name)
            return
        status: Manifest = node["status"]
        unknown = {
            "status": "Unknown",
            "reason": "NodeStatusUnknown",
            "message": "Kubelet stopped posting node status.",
        }
        for name in ("MemoryPressure", "DiskPressure", "PIDPressure", "Ready"):
            heartbeat = {"lastHeartbeatTime": format_time(since)}
            status = with_condition(status, {"type": name, **unknown, **heartbeat}, self.api.clock.timestamp)
        self.api.set_status(key, status)
        self.record(node, "NodeNotReady", f"Node {key.name} status is now: NodeNotReady")
        # When it is the kubelet that reports NotReady, its pods keep their readiness.
        self.mark_pods_not_ready(key.name)

    def sync_taints(self, key: Key, node: Node) -> None:
        wanted, evicting = condition_taints(node), evicting_taint(node)
        present = [taint for taint in taints_of(node) if is_managed(taint)]
        if evicting and any(map(is_evicting, present)):
            wanted.append(evicting)
        self.change_taints(
            node, add=wanted, remove=[taint for taint in present if taint._replace(value="") not in wanted]
        )
        if evicting:
            self.queue.setdefault(key, self.api.clock.now + MONITOR_SECONDS)
            self.dirty[EVICTION_PASS] = None

    def change_taints(self, node: Node, add: Sequence[Taint] = (), remove: Sequence[Taint] = ()) -> None:
        given = zip(node["spec"].get("taints", ()), taints_of(node), strict=True)
        kept = [item for item, taint in given if taint not in remove]
        present = {(item["key"], item["effect"]) for item in kept}
        added = [taint.manifest() for taint in add if (taint.key, taint.effect) not in present]
        taints = [*kept, *({**item, "timeAdded": self.api.clock.timestamp} for item in added)]
        self.api.put(with_field(node, ("spec", "taints"), taints or None))

    def mark_pods_not_ready(self, node: str) -> None:
        for pod in list(filter(is_ready, self.api.store.pods_on(node))):
            status = with_condition(pod["status"], {"type": "Ready", "status": "False"}, self.api.clock.timestamp)
            self.api.set_status(key_of(pod), status)
            self.warn(pod, "NodeNotReady", "Node is not ready")

    def taint_for_eviction(self) -> None:
        """One node of a zone at a time, and none when so many are down that the fault is more likely elsewhere."""
        self.api.budget.spend(5 * len(self.down))
        self.queue = {key: time for key, time in self.queue.items() if key in self.down}
        all_down, down_in, now = (
            len(self.down) == self.zone_sizes.total(),
            Counter(self.down.values()),
            self.api.clock.now,
        )
        for key, time in self.queue.items():
            node, zone = self.node_at(key), self.down[key]
            taint, pause = evicting_taint(node), pause_between_taints(down_in[zone], self.zone_sizes[zone])
            if all_down:
                self.change_taints(node, remove=list(filter(is_evicting, taints_of(node))))
            elif taint and pause and not any(map(is_evicting, taints_of(node))):
                time = max(time, self.last_tainted.get(zone, 0) + pause)
                if time <= now:
                    self.last_tainted[zone] = now
                    self.change_taints(node, add=[taint])
                else:
                    what = Message(
                        "{node} gets the taint {taint}, which starts evicting its pods.",
                        node=key.name,
                        taint=str(taint),
                    )
                    due = Due(time, what, node=key.name)
                    self.timers[EVICTION_PASS] = min(self.timers.get(EVICTION_PASS, due), due)


def pause_between_taints(down: int, size: int) -> int | None:
    if 3 <= down < size and down / size >= 0.55:
        return 100 if size > LARGE_ZONE else None
    return 10
