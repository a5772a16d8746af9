"""The scheduler's picture of the cluster, kept up to date from the store's log."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain, zip_longest
from typing import Any, TypeVar, cast

from simulator.api.store import Store
from simulator.kube.objects import REGION, ZONE, Key, controller_of, is_finished, is_terminating, labels_of
from simulator.kube.resizing import counted_spec, running_sizes, surplus_of
from simulator.kube.types import Node, Pod, PodSpec
from simulator.scheduler.counts import CounterIndex, CountQuery, PodCounter
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, positions
from simulator.scheduler.pod_info import PodInfo, SpecInfo

T = TypeVar("T")

OLD_LABELS = {ZONE: "failure-domain.beta.kubernetes.io/zone", REGION: "failure-domain.beta.kubernetes.io/region"}
OTHER_WATCHED_KINDS = {
    "Namespace",
    "Service",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "StorageClass",
    "CSIDriver",
    "CSINode",
    "CSIStorageCapacity",
    "VolumeAttachment",
    "DeviceClass",
    "ResourceClaim",
    "ResourceSlice",
}
NO_SURPLUS: Mapping[str, int] = {}
SPEC_COST = 60
RULE_COST = 25  # of an affinity term, a spread constraint or a volume


class Cache:
    def __init__(self, store: Store, spend: Callable[[int], None]) -> None:
        self.store = store
        self.spend = spend
        self.revision = 0
        self.changes = 0  # rises with anything that could change a decision
        self.changes_besides_placements = 0  # only these can make room on a node
        self.nodes: dict[str, NodeInfo] = {}  # oldest first
        self.pods: dict[Key, PodInfo] = {}  # bound or not, until they finish
        self.nominated: dict[str, tuple[PodInfo, ...]] = {}  # by node
        self.placed_priorities: Counter[int] = Counter()
        self._removals: Counter[Key] = Counter()
        self._orphans: dict[str, tuple[PodInfo, ...]] = {}  # by the missing node that they are bound to
        self.forget()

    def forget(self) -> None:
        """Drop all that can be worked out again."""
        self._specs: dict[tuple[int, str], SpecInfo] = {}
        self._forget_layout()

    def _forget_layout(self) -> None:
        self.position: Mapping[str, int] = {}
        self.changed_positions: list[int] = []  # of each node that gained or lost a pod, in turn
        self._order: list[NodeInfo] = []
        self._counts: CounterIndex | None = None
        self._per_kind: dict[str, dict[object, Any]] = {}
        self._equivalence_class: Hashable = None
        self._per_class: dict[Hashable, tuple[Any, list[PodCounter]]] = {}
        self.counters_used: list[PodCounter] = []  # by the plugin that is making its rule

    def fork(self, store: Store, spend: Callable[[int], None]) -> Cache:
        twin = copy.copy(self)
        twin.store, twin.spend = store, spend
        twin.nodes, twin.pods, twin.nominated = self.nodes.copy(), self.pods.copy(), self.nominated.copy()
        twin.placed_priorities, twin._removals = self.placed_priorities.copy(), self._removals.copy()
        twin._orphans = self._orphans.copy()
        twin.forget()
        return twin

    @property
    def order(self) -> list[NodeInfo]:
        """The order of a search: a node from each zone in turn."""
        if not self._order:
            zones: dict[tuple[str, ...], list[NodeInfo]] = {}
            for node in self.nodes.values():
                zone = tuple([node.labels.get(old) or node.labels.get(new, "") for new, old in OLD_LABELS.items()])
                zones.setdefault(zone, []).append(node)
            self._order = list(filter(None, chain.from_iterable(zip_longest(*zones.values()))))
            self.position = {node.name: index for index, node in enumerate(self._order)}
            self.spend(2 * len(self._order))
        return self._order

    @property
    def all_nodes(self) -> NodeSet:
        return (1 << len(self.nodes)) - 1

    def members(self, nodes: NodeSet) -> list[NodeInfo]:
        return list(map(self.order.__getitem__, positions(nodes)))

    def node_set(self, names: Iterable[str]) -> NodeSet:
        return sum(1 << self.position[name] for name in names if name in self.nodes) if self.order else 0

    @property
    def counts(self) -> CounterIndex:
        if self._counts is None:
            namespaces = {item["metadata"]["name"]: labels_of(item) for item in self.store.all("Namespace")}
            self._counts = CounterIndex(self.order, namespaces, self.spend)
            for pod in chain.from_iterable(self.nominated.values()):
                self._counts.note_terms(pod)
        return self._counts

    def count(self, query: CountQuery) -> PodCounter:
        """It stays up to date, also while preemption tries a node without some of its pods."""
        counter = self.counts.counter(query)
        self.counters_used.append(counter)
        return counter

    def per_kind(self, kind: str, summarize: Callable[[Cache], T]) -> T:
        """What `summarize` makes of the objects of one watched kind. It runs again only after one of them changes."""
        results = self._per_kind.setdefault(kind, {})
        if summarize not in results:
            self.spend(5 * self.store.count(kind))
            results[summarize] = summarize(self)
        result: T = results[summarize]
        return result

    def per_equivalence_class(self, pod: PodInfo, purpose: Hashable, work_out: Callable[[], T]) -> T:
        """Worked out once for consecutive pods of one class, while pods are only placed and removed."""
        if (equivalence_class := pod.equivalence_class) != self._equivalence_class:
            self._equivalence_class, self._per_class = equivalence_class, {}
        if purpose not in self._per_class:
            used_by_caller, self.counters_used = self.counters_used, []
            self._per_class[purpose] = work_out(), self.counters_used
            self.counters_used = used_by_caller
            self.spend(SPEC_COST)
        result: T
        result, counters = self._per_class[purpose]
        self.counters_used += counters
        return result

    def catch_up(self) -> list[Key]:
        """Returns the pods that came, went or changed in a way that matters."""
        pods: dict[Key, Any] = {}
        for key, old, new, _ in self.store.changes_since(self.revision):
            if key.kind == "Pod":
                pods[key] = new
                if new is None:
                    self._removals[key] += 1
                elif old and old["status"].get("startTime") != new["status"].get("startTime"):
                    self._equivalence_class = None  # remembered victims were chosen by their start times
                continue
            self._equivalence_class = None
            if key.kind == "Node":
                self._set_node(key.name, cast("Node | None", new))
            elif key.kind in OTHER_WATCHED_KINDS:
                self._per_kind.pop(key.kind, None)
                self.note_change()
                if key.kind == "Namespace" and labels_of(old or {}) != labels_of(new or {}):
                    self._counts = None
        self.revision = self.store.revision
        return [key for key, pod in pods.items() if self.set_pod(key, self._read(key, pod))]

    def set_pod(self, key: Key, new: PodInfo | None) -> bool:
        """Returns whether anything changed."""
        old = self.pods.get(key)
        if old == new:
            return False
        if old:
            self._remove_pod(old)
        if new:
            self._add_pod(new)
        return True

    def _read(self, key: Key, pod: Pod | None) -> PodInfo | None:
        if pod is None or is_finished(pod):
            return None
        reports_sizes = bool(running_sizes(pod))
        spec = counted_spec(pod) if reports_sizes else pod["spec"]
        owner, known = controller_of(pod), self.pods.get(key)
        node = spec.get("nodeName", "")
        read = known.spec if known and is_same_spec(known.spec.raw, spec) else self._read_spec(spec, key.namespace)
        if not known:
            # Paid on arrival, so that a flood of heavy pods is refused before the first of them is scheduled.
            self.spend(RULE_COST * read.rule_count)
        return PodInfo(
            key,
            read,
            labels_of(pod),
            Key(owner["kind"], key.namespace, owner["name"]) if owner else None,
            node,
            "" if node else pod["status"].get("nominatedNodeName", ""),
            is_terminating(pod),
            self._removals.get(key, 0),
            surplus_of(pod) if reports_sizes else NO_SURPLUS,
        )

    def _read_spec(self, spec: PodSpec, namespace: str) -> SpecInfo:
        # The pods of one template share its list of containers.
        template = (id(spec["containers"]), namespace)
        known = self._specs.get(template)
        if known is None or not is_same_spec(known.raw, spec):
            self.spend(SPEC_COST)
            known = self._specs[template] = SpecInfo(spec, namespace)
        return known

    def _add_pod(self, pod: PodInfo) -> None:
        self.pods[pod.key] = pod
        if pod.node or pod.nominated:
            self.changes += 1
        if pod.node:
            self.placed_priorities[pod.spec.priority] += 1
        if node := self.nodes.get(pod.node):
            self._replace(node.with_pod(pod))
            if self._counts:
                self._counts.add(pod, node)
        elif pod.node:
            self._orphans[pod.node] = (*self._orphans.get(pod.node, ()), pod)
        elif pod.nominated:
            self.nominated[pod.nominated] = (*self.nominated.get(pod.nominated, ()), pod)
            if self._counts:
                self._counts.note_terms(pod)

    def _remove_pod(self, pod: PodInfo) -> None:
        del self.pods[pod.key]
        if pod.node or pod.nominated:
            self.note_change()
        if pod.node:
            self.placed_priorities[pod.spec.priority] -= 1
            if not self.placed_priorities[pod.spec.priority]:
                del self.placed_priorities[pod.spec.priority]
        if node := self.nodes.get(pod.node):
            self._replace(node.without_pod(pod))
            if self._counts:
                self._counts.remove(pod, node)
        elif pod.node:
            self._orphans[pod.node] = tuple(item for item in self._orphans[pod.node] if item is not pod)
        elif pod.nominated and (others := tuple(item for item in self.nominated.pop(pod.nominated) if item is not pod)):
            self.nominated[pod.nominated] = others

    def _replace(self, node: NodeInfo) -> None:
        self.nodes[node.name] = node
        if self._order:
            self._order[self.position[node.name]] = node
            self.changed_positions.append(self.position[node.name])

    def _set_node(self, name: str, manifest: Node | None) -> None:
        old = self.nodes.get(name)
        if manifest is None:
            self._orphans[name] = self.nodes.pop(name).pods
        else:
            node = NodeInfo.empty(manifest)
            if old and old.own_fields == node.own_fields:
                return
            # Pods can be bound to a node before it exists.
            for pod in old.pods if old else self._orphans.pop(name, ()):
                node = node.with_pod(pod)
            self.nodes[name] = node
        self._forget_layout()
        self.note_change()

    def note_change(self) -> None:
        """Of any kind but a placement."""
        self.changes += 1
        self.changes_besides_placements += 1


def is_same_spec(first: PodSpec, second: PodSpec) -> bool:
    """Apart from `nodeName`."""
    return first is second or {**first, "nodeName": ""} == {**second, "nodeName": ""}
