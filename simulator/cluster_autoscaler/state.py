"""All that the cluster autoscaler knows and says. It is stored as one object of an unserved kind."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from simulator.api.store import Store
from simulator.devices.publishing import slices_like
from simulator.kube.node_pools import POOL_LABELS
from simulator.kube.objects import Key, Manifest, labels_of
from simulator.kube.types import Node
from simulator.messages import Message

STATE_KEY = Key("ClusterAutoscaler", "", "state")
START_SECONDS = 60  # of a new node, unless its pool says otherwise


class NodeGroup(Struct, frozen=True):
    name: str
    least: int
    most: int
    start_seconds: int
    template: Node
    slices: tuple[Manifest, ...] = ()  # its devices
    attach_limits: Mapping[str, int] = {}  # its estimate leaves them out, as the real one does


class Arrival(NamedTuple):
    time: float
    group: str
    node: Node


class NodeVerdict(Struct, frozen=True):
    kind: Literal["needed", "blocked", "unneeded", "leaving"]
    sentence: Message
    since: float = 0  # it became unneeded, or began to leave


class AutoscalerState(NamedTuple):
    groups: tuple[NodeGroup, ...]
    arrivals: tuple[Arrival, ...] = ()
    shrinks_after: float = 0  # it pauses after growth, and after a failure
    pods: Mapping[Key, tuple[Message, ...]] = {}  # what it makes of each unschedulable one
    nodes: Mapping[str, NodeVerdict] = {}
    growth: Message | None = None  # the latest

    def members(self, store: Store) -> dict[str, list[Node]]:
        nodes = store.all("Node")
        return {group.name: [node for node in nodes if is_member(node, group.name)] for group in self.groups}

    def sizes(self, store: Store) -> dict[str, int]:
        """With the nodes that are on their way, and without those that are leaving."""
        return {
            name: sum(not self.is_leaving(node["metadata"]["name"]) for node in nodes)
            + sum(arrival.group == name for arrival in self.arrivals)
            for name, nodes in self.members(store).items()
        }

    def slices_of(self, group: str, node: Node) -> list[Manifest]:
        """Those of a new node."""
        return slices_like(next(item.slices for item in self.groups if item.name == group), node["metadata"]["name"])

    def is_leaving(self, node: str) -> bool:
        return node in self.nodes and self.nodes[node].kind == "leaving"

    def manifest(self) -> Manifest:
        return {"apiVersion": "v1", "kind": STATE_KEY.kind, "metadata": {"name": STATE_KEY.name}, "state": self}


def is_member(node: Node, group: str) -> bool:
    return group in map(labels_of(node).get, POOL_LABELS)


def state_in(store: Store) -> AutoscalerState | None:
    """None unless the scenario declares pools."""
    stored = store.get(STATE_KEY)
    return stored["state"] if stored else None
