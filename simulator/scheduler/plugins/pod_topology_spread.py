"""Spreads matching pods evenly over zones, nodes or any other domains."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from simulator.kube.objects import HOSTNAME, ZONE, FieldPath, Manifest, dig
from simulator.kube.selectors import NOTHING, Selector, equality_selector, label_selector
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import NodeScope, Query, Tally
from simulator.scheduler.fields import Field
from simulator.scheduler.framework import MAX_SCORE, Explanation, Filter, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo, PodMatch
from simulator.scheduler.report import Reason, SpreadTable
from simulator.scheduler.shape import rounded
from simulator.scheduler.wording import counted, place

HARD, SOFT = "DoNotSchedule", "ScheduleAnyway"
SYSTEM_DEFAULTS: list[Manifest] = [
    {"topologyKey": HOSTNAME, "maxSkew": 3, "whenUnsatisfiable": SOFT},
    {"topologyKey": ZONE, "maxSkew": 5, "whenUnsatisfiable": SOFT},
]
POLICIES = ("nodeAffinityPolicy", "nodeTaintsPolicy")


class Constraint(NamedTuple):
    topology_key: str
    max_skew: int
    min_domains: int
    selector: Selector
    matches_itself: bool
    tally: Tally
    field: FieldPath  # empty for a default constraint

    @property
    def lacks_domains(self) -> bool:
        return len(self.tally.domains) < self.min_domains

    @property
    def minimum(self) -> int:
        return 0 if self.lacks_domains else self.tally.minimum

    def skew_with_pod(self, count: int) -> int:
        return count + self.matches_itself - self.minimum

    def table(self, *, hard: bool) -> SpreadTable:
        counts = {domain: len(self.tally.pods.get(domain, ())) for domain in sorted(self.tally.domains)}
        skews = {domain: self.skew_with_pod(count) for domain, count in counts.items()}
        key, selector = self.topology_key, str(self.selector)
        return SpreadTable(key, self.max_skew, hard, not self.field, selector, counts, self.minimum, skews, self.field)


@dataclass
class MissingTopologyLabel:
    topology_key: str
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return "node(s) didn't match pod topology spread constraints (missing required label)"

    def explain(self) -> str:
        return f"It has no {self.topology_key} label, which the pod spreads over."


@dataclass
class TooSkewed:
    topology_key: str
    domain: str
    count: int  # with the new pod, if it matches
    minimum: int
    max_skew: int
    unmet_min_domains: int  # minDomains when there are fewer domains than that, else 0
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) didn't match pod topology spread constraints"

    def explain(self) -> str:
        pods = f"{counted(self.count, 'matching pod')} {place(self.topology_key, self.domain)}"
        floor = f"{self.minimum} in the emptiest domain"
        if self.unmet_min_domains > 1:
            floor = f"0 while there are fewer than {self.unmet_min_domains} domains"
        skew = f"skew {self.count - self.minimum}, above maxSkew {self.max_skew}"
        return f"With the pod there would be {pods}, against {floor}: {skew}."


class HardSpread(Filter):
    first_reason_only = True

    def __init__(self, constraints: list[Constraint]) -> None:
        self.constraints = constraints
        self.tallies = [constraint.tally for constraint in constraints]

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        for rule in self.constraints:
            key, count = rule.topology_key, rule.tally.at(node)
            if count is None:
                reasons.append(MissingTopologyLabel(key, rule.field))
            elif rule.skew_with_pod(count) > rule.max_skew:
                count, unmet = count + rule.matches_itself, rule.min_domains * rule.lacks_domains
                reasons.append(TooSkewed(key, node.labels[key], count, rule.minimum, rule.max_skew, unmet, rule.field))
        return reasons


class SoftSpread(Scorer):
    """The raw score measures crowding, so less is better."""

    def __init__(self, constraints: list[Constraint], needs_every_key: bool, feasible: NodeSet) -> None:
        self.constraints, self.needs_every_key = constraints, needs_every_key
        self.tallies = [constraint.tally for constraint in constraints]
        for tally in self.tallies if needs_every_key else ():
            feasible &= tally.topology.labelled
        self.sizes = [
            feasible.bit_count() if tally.query.by_node else tally.topology.domains_among(feasible)
            for tally in self.tallies
        ]
        # One pod more matters more where there are many domains to choose from.
        self.weights = [math.log(size + 2) for size in self.sizes]

    def score(self, node: NodeInfo) -> int | None:
        crowding = 0.0
        for constraint, weight in zip(self.constraints, self.weights, strict=True):
            if (count := constraint.tally.at(node)) is not None:
                crowding += count * weight + (constraint.max_skew - 1)
            elif self.needs_every_key:
                return None
        return rounded(crowding)

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return MAX_SCORE * (highest + lowest - raw) // highest if highest else MAX_SCORE

    def explain(self, node: NodeInfo) -> Explanation:
        field = self.constraints[0].field[:-1]
        if self.score(node) is None:
            missing = (item.topology_key for item in self.constraints if item.topology_key not in node.labels)
            return Explanation(f"It has no {listed(missing, 'or')} label to spread over.", ["not ranked: 0"], field)
        found, lines = [], []
        for constraint, size, weight in zip(self.constraints, self.sizes, self.weights, strict=True):
            if (count := constraint.tally.at(node)) is not None:
                where = place(constraint.topology_key, node.labels[constraint.topology_key])
                found.append(f"{counted(count, 'matching pod')} {where}")
                formula = f"{count} × ln({counted(size, 'domain')} + 2) + maxSkew {constraint.max_skew} − 1"
                lines.append(f"{where}: {formula} = {count * weight + constraint.max_skew - 1:.2f}")
        summary = f"The pod would join {listed(found)}." if found else "It has none of the labels to spread over."
        return Explanation(summary, [*lines, f"crowding, rounded: {self.score(node)}"], field)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> str:
        if not highest:
            return "no node is crowded, so each gets 100"
        formula = f"100 × ({highest} + {lowest} − {raw}) ÷ {highest} = {self.normalize(raw, lowest, highest)}"
        return f"against the most and the least crowded: {formula}"


def service_selectors(cluster: Cache) -> dict[tuple[str, str, str], list[Manifest]]:
    """Filed under the namespace and one of their labels."""
    filed: dict[tuple[str, str, str], list[Manifest]] = {}
    for service in cluster.store.all("Service"):
        if selector := dig(service, "spec", "selector"):
            filed.setdefault((service["metadata"]["namespace"], *min(selector.items())), []).append(selector)
    return filed


def siblings_of(pod: PodInfo, cluster: Cache) -> Selector:
    """The pods that share this one's Services and controller."""
    services, shared = cluster.derived("Service", service_selectors), {}
    for key, value in pod.labels.items():
        for selector in services.get((pod.key.namespace, key, value), ()):
            if selector.items() <= pod.labels.items():
                shared.update(selector)
    requirements = equality_selector(shared).requirements
    if pod.owner and (selector := dig(cluster.store.get(pod.owner), "spec", "selector")):
        if pod.owner.kind == "ReplicationController":
            requirements += equality_selector(selector).requirements
        elif pod.owner.kind in ("ReplicaSet", "StatefulSet"):
            requirements += label_selector(selector).requirements
    return Selector(tuple(dict.fromkeys(requirements)))


def own_selector(entry: Manifest, pod: PodInfo) -> Selector:
    selector = label_selector(entry.get("labelSelector"))
    same = equality_selector({key: pod.labels[key] for key in entry.get("matchLabelKeys", ()) if key in pod.labels})
    return selector._replace(requirements=tuple(dict.fromkeys(selector.requirements + same.requirements)))


class PodTopologySpread(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    follows_placements = True
    as_filter = Role("Would the pods stay spread evenly enough?", "EvenPodsSpread")
    as_scorer = Role("How few pods of its kind are already there?", "SelectorSpreadPriority")
    arguments = ("defaultConstraints", "defaultingType")

    def configure(self, args: Field) -> None:
        self.system_defaults = args["defaultingType"].choice(("System", "List"), "System") == "System"
        entries = args["defaultConstraints"].entries()
        if entries and self.system_defaults:
            args["defaultingType"].refuse("must be List when there are defaultConstraints")
        for entry in entries:
            if entry["labelSelector"]:
                entry["labelSelector"].refuse("must be left out: it is worked out for each pod")
            entry.only("maxSkew", "topologyKey", "whenUnsatisfiable", "minDomains", "matchLabelKeys", *POLICIES)
            entry["topologyKey"].text()
            entry["whenUnsatisfiable"].choice((HARD, SOFT))
            entry["maxSkew"].number(1, 2**31 - 1)
            entry["minDomains"].number(1, 2**31 - 1, 1)
            for policy in POLICIES:
                entry[policy].choice(("Honor", "Ignore"), "Honor")
        self.defaults = SYSTEM_DEFAULTS if self.system_defaults else [entry.value for entry in entries]

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        constraints = self.constraints(pod, cluster, HARD)
        return HardSpread(constraints) if constraints else None

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer | None:
        constraints = self.constraints(pod, cluster, SOFT)
        return SoftSpread(constraints, self.needs_every_key(pod), feasible) if constraints else None

    def may_gain_from_company(self, pod: PodInfo) -> bool:
        entries = pod.spec.raw.get("topologySpreadConstraints") or self.defaults
        return any(entry["whenUnsatisfiable"] == HARD for entry in entries)

    def needs_every_key(self, pod: PodInfo) -> bool:
        """The built-in defaults must also work in a cluster without zones."""
        return bool(pod.spec.raw.get("topologySpreadConstraints")) or not self.system_defaults

    def constraints(self, pod: PodInfo, cluster: Cache, action: str) -> list[Constraint]:
        return cluster.shared(pod, (self, action), lambda: self.read_constraints(pod, cluster, action))

    def read_constraints(self, pod: PodInfo, cluster: Cache, action: str) -> list[Constraint]:
        own = pod.spec.raw.get("topologySpreadConstraints")
        entries = {
            index: item for index, item in enumerate(own or self.defaults) if item["whenUnsatisfiable"] == action
        }
        if not entries or not (own or (siblings := siblings_of(pod, cluster)).requirements):
            return []
        keys = tuple(entry["topologyKey"] for entry in entries.values()) if self.needs_every_key(pod) else ()
        constraints = []
        for index, entry in entries.items():
            key, selector = entry["topologyKey"], own_selector(entry, pod) if own else siblings
            scope = NodeScope(
                keys,
                pod.spec.required_nodes if entry.get("nodeAffinityPolicy") != "Ignore" else None,
                pod.spec.tolerations if entry.get("nodeTaintsPolicy") == "Honor" else None,
            )
            # Here an empty selector counts no pod at all.
            pods = PodMatch(selector if selector.requirements else NOTHING, (pod.key.namespace,))
            by_node = action == SOFT and key == HOSTNAME
            query = Query(key, (pods,), scope=None if by_node else scope, with_terminating=False, by_node=by_node)
            field = ("spec", "topologySpreadConstraints", index) if own else ()
            skew, domains, tally = entry["maxSkew"], entry.get("minDomains", 1), cluster.counts.tally(query)
            constraints.append(Constraint(key, skew, domains, selector, selector.matches(pod.labels), tally, field))
        return constraints

    def tables(self, pod: PodInfo, cluster: Cache) -> tuple[SpreadTable, ...]:
        tables = (
            item.table(hard=kind == HARD) for kind in (HARD, SOFT) for item in self.constraints(pod, cluster, kind)
        )
        return tuple(table for table in tables if table.counts or not table.is_default)
