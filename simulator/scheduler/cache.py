"""The scheduler's picture of the cluster, kept up to date from the store's log."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain, zip_longest
from typing import Any, TypeVar

from simulator.api.store import Store
from simulator.kube.objects import ZONE, Key, Manifest, controller_of, is_finished, is_terminating, labels_of
from simulator.scheduler.counts import Counts
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, positions
from simulator.scheduler.pod_info import PodInfo, PodSpec

T = TypeVar("T")

REGION = "topology.kubernetes.io/region"
OLD_LABELS = {ZONE: "failure-domain.beta.kubernetes.io/zone", REGION: "failure-domain.beta.kubernetes.io/region"}
OTHER_WATCHED_KINDS = {"Namespace", "Service", "PersistentVolume", "PersistentVolumeClaim", "StorageClass", "CSINode"}
SPEC_COST = 60
RULE_COST = 25  # of an affinity term, a spread constraint or a volume


class Cache:
    def __init__(self, store: Store, spend: Callable[[int], None]) -> None:
        self.store = store
        self.spend = spend
        self.revision = 0
        self.changes = 0  # rises with anything that could change a decision
        self.openings = 0  # rises with those changes that could make room for a pod: all but a placement
        self.nodes: dict[str, NodeInfo] = {}  # oldest first
        self.pods: dict[Key, PodInfo] = {}  # bound or not, until they finish
        self.nominated: dict[str, tuple[PodInfo, ...]] = {}  # by node
        self.placed_priorities: Counter[int] = Counter()
        self._removals: Counter[Key] = Counter()
        self._orphans: dict[str, tuple[PodInfo, ...]] = {}  # by the missing node that they are bound to
        self.forget()

    def forget(self) -> None:
        """Drop all that can be worked out again."""
        self._specs: dict[tuple[int, str], PodSpec] = {}
        self._forget_layout()

    def _forget_layout(self) -> None:
        self.position: Mapping[str, int] = {}
        self.touched: list[int] = []  # the position of each node that gained or lost a pod, in turn
        self._order: list[NodeInfo] = []
        self._counts: Counts | None = None
        self._derived: dict[str, dict[object, Any]] = {}
        self._kin: Hashable = None
        self._for_kin: dict[Hashable, Any] = {}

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
                zone = tuple(node.labels.get(old) or node.labels.get(new, "") for new, old in OLD_LABELS.items())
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
    def counts(self) -> Counts:
        if self._counts is None:
            namespaces = {item["metadata"]["name"]: labels_of(item) for item in self.store.all("Namespace")}
            self._counts = Counts(self.order, namespaces, self.spend)
            for pod in chain.from_iterable(self.nominated.values()):
                self._counts.note_terms(pod)
        return self._counts

    def derived(self, kind: str, derive: Callable[[Cache], T]) -> T:
        """What `derive` makes of the objects of one watched kind. It runs again only after one of them changes."""
        results = self._derived.setdefault(kind, {})
        if derive not in results:
            self.spend(5 * self.store.count(kind))
            results[derive] = derive(self)
        result: T = results[derive]
        return result

    def shared(self, pod: PodInfo, purpose: Hashable, work_out: Callable[[], T]) -> T:
        """Worked out once for a run of pods that are kin, while pods are only placed and removed."""
        if (kin := pod.kin) != self._kin:
            self._kin, self._for_kin = kin, {}
        if purpose not in self._for_kin:
            self._for_kin[purpose] = work_out()
            self.spend(SPEC_COST)
        result: T = self._for_kin[purpose]
        return result

    def catch_up(self) -> list[Key]:
        """Returns the pods that came, went or changed in a way that matters."""
        pods: dict[Key, Manifest | None] = {}
        for key, old, new, _ in self.store.changes_since(self.revision):
            if key.kind == "Pod":
                pods[key] = new
                if new is None:
                    self._removals[key] += 1
                elif old and old["status"].get("startTime") != new["status"].get("startTime"):
                    self._kin = None
                continue
            self._kin = None
            if key.kind == "Node":
                self._set_node(key.name, new)
            elif key.kind in OTHER_WATCHED_KINDS:
                self._derived.pop(key.kind, None)
                self._note_opening()
                if key.kind == "Namespace" and labels_of(old or {}) != labels_of(new or {}):
                    self._counts = None
        self.revision = self.store.revision
        return [key for key, pod in pods.items() if self.set_pod(key, self._read(key, pod))]

    def set_pod(self, key: Key, new: PodInfo | None) -> bool:
        """Returns whether that is news."""
        old = self.pods.get(key)
        if old == new:
            return False
        if old:
            self._withdraw(old)
        if new:
            self._enter(new)
        return True

    def _read(self, key: Key, pod: Manifest | None) -> PodInfo | None:
        if pod is None or is_finished(pod):
            return None
        spec, owner, known = pod["spec"], controller_of(pod), self.pods.get(key)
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
        )

    def _read_spec(self, spec: Manifest, namespace: str) -> PodSpec:
        # The pods of one template share its list of containers.
        template = (id(spec["containers"]), namespace)
        known = self._specs.get(template)
        if known is None or not is_same_spec(known.raw, spec):
            self.spend(SPEC_COST)
            known = self._specs[template] = PodSpec(spec, namespace)
        return known

    def _enter(self, pod: PodInfo) -> None:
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

    def _withdraw(self, pod: PodInfo) -> None:
        del self.pods[pod.key]
        if pod.node or pod.nominated:
            self._note_opening()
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
            self.touched.append(self.position[node.name])

    def _set_node(self, name: str, manifest: Manifest | None) -> None:
        old = self.nodes.get(name)
        if manifest is None:
            self._orphans[name] = self.nodes.pop(name).pods
        else:
            node = NodeInfo.empty(manifest)
            if old and old.traits == node.traits:
                return
            # Pods can be bound to a node before it exists.
            for pod in old.pods if old else self._orphans.pop(name, ()):
                node = node.with_pod(pod)
            self.nodes[name] = node
        self._forget_layout()
        self._note_opening()

    def _note_opening(self) -> None:
        self.changes += 1
        self.openings += 1


def is_same_spec(first: Manifest, second: Manifest) -> bool:
    """Wherever either is bound."""
    return first is second or {**first, "nodeName": ""} == {**second, "nodeName": ""}
