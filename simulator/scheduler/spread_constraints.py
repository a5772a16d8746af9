"""Reads a pod's topology spread constraints, or gives it the default ones, each with the count of its pods."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from simulator.kube.objects import HOSTNAME, FieldPath, dig
from simulator.kube.selectors import NOTHING, Selector, equality_selector, label_selector
from simulator.kube.types import TopologySpreadConstraint
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import CountQuery, NodeScope, PodCounter
from simulator.scheduler.listers import service_selectors
from simulator.scheduler.pod_info import PodInfo, PodMatch
from simulator.scheduler.report import SpreadTable

HARD, SOFT = "DoNotSchedule", "ScheduleAnyway"


class Constraint(Struct, frozen=True):
    topology_key: str
    max_skew: int
    min_domains: int
    selector: Selector
    matches_itself: bool
    counter: PodCounter
    field: FieldPath  # empty for a default constraint

    @property
    def lacks_domains(self) -> bool:
        return len(self.counter.domains) < self.min_domains

    @property
    def minimum(self) -> int:
        return 0 if self.lacks_domains else self.counter.minimum

    def skew_with_pod(self, count: int) -> int:
        return count + self.matches_itself - self.minimum

    def table(self, *, hard: bool) -> SpreadTable:
        counts = {domain: len(self.counter.pods.get(domain, ())) for domain in sorted(self.counter.domains)}
        skews = {domain: self.skew_with_pod(count) for domain, count in counts.items()}
        key, selector = self.topology_key, str(self.selector)
        return SpreadTable(key, self.max_skew, hard, not self.field, selector, counts, self.minimum, skews, self.field)


def default_selector(pod: PodInfo, cluster: Cache) -> Selector:
    """The pods that share this one's Services and controller."""
    services = service_selectors(cluster)
    shared: dict[str, str] = {}
    for key, value in pod.labels.items():
        for selector in services.get((pod.key.namespace, key, value), ()):
            if selector.items() <= pod.labels.items():
                shared.update(selector)
    requirements = equality_selector(shared).requirements
    if pod.owner and (owned := dig(cluster.store.get(pod.owner), "spec", "selector")):
        if pod.owner.kind == "ReplicationController":
            requirements += equality_selector(owned).requirements
        elif pod.owner.kind in ("ReplicaSet", "StatefulSet"):
            requirements += label_selector(owned).requirements
    return Selector(tuple(dict.fromkeys(requirements)))


def own_selector(entry: TopologySpreadConstraint, pod: PodInfo) -> Selector:
    selector = label_selector(entry.get("labelSelector"))
    same = equality_selector({key: pod.labels[key] for key in entry.get("matchLabelKeys", ()) if key in pod.labels})
    return selector._replace(requirements=tuple(dict.fromkeys(selector.requirements + same.requirements)))


class ConstraintReader:
    def __init__(self, defaults: Sequence[TopologySpreadConstraint], system_defaults: bool) -> None:
        self.defaults, self.system_defaults = defaults, system_defaults

    def entries(self, pod: PodInfo) -> Sequence[TopologySpreadConstraint]:
        return pod.spec.raw.get("topologySpreadConstraints") or self.defaults

    def needs_every_key(self, pod: PodInfo) -> bool:
        """The built-in defaults must also work in a cluster without zones."""
        return bool(pod.spec.raw.get("topologySpreadConstraints")) or not self.system_defaults

    def constraints(self, pod: PodInfo, cluster: Cache, action: str) -> list[Constraint]:
        """Those whose `whenUnsatisfiable` is `action`."""
        return cluster.per_equivalence_class(pod, (self, action), lambda: self._read(pod, cluster, action))

    def _read(self, pod: PodInfo, cluster: Cache, action: str) -> list[Constraint]:
        own = pod.spec.raw.get("topologySpreadConstraints")
        entries = {index: item for index, item in enumerate(self.entries(pod)) if item["whenUnsatisfiable"] == action}
        if not entries or not (own or (default := default_selector(pod, cluster)).requirements):
            return []
        keys = tuple(entry["topologyKey"] for entry in entries.values()) if self.needs_every_key(pod) else ()
        constraints = []
        for index, entry in entries.items():
            key, selector = entry["topologyKey"], own_selector(entry, pod) if own else default
            scope = NodeScope(
                keys,
                pod.spec.required_nodes if entry.get("nodeAffinityPolicy") != "Ignore" else None,
                pod.spec.tolerations if entry.get("nodeTaintsPolicy") == "Honor" else None,
            )
            # Here an empty selector counts no pod at all.
            pods = PodMatch(selector if selector.requirements else NOTHING, (pod.key.namespace,))
            by_node = action == SOFT and key == HOSTNAME
            query = CountQuery(key, (pods,), scope=None if by_node else scope, with_terminating=False, by_node=by_node)
            field = ("spec", "topologySpreadConstraints", index) if own else ()
            skew, domains, counter = entry["maxSkew"], entry.get("minDomains", 1), cluster.count(query)
            constraints.append(Constraint(key, skew, domains, selector, selector.matches(pod.labels), counter, field))
        return constraints
