"""Spreads matching pods evenly over zones, nodes or any other domains."""

from __future__ import annotations

import math

from msgspec import Struct

from simulator.kube.objects import HOSTNAME, ZONE, FieldPath
from simulator.kube.types import TopologySpreadConstraint
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import MAX_SCORE, Explanation, FilterRule, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Reason, SpreadTable
from simulator.scheduler.shape import rounded
from simulator.scheduler.spread_constraints import HARD, SOFT, Constraint, ConstraintReader
from simulator.scheduler.wording import domain_name

SYSTEM_DEFAULTS: list[TopologySpreadConstraint] = [
    {"topologyKey": HOSTNAME, "maxSkew": 3, "whenUnsatisfiable": SOFT},
    {"topologyKey": ZONE, "maxSkew": 5, "whenUnsatisfiable": SOFT},
]
POLICIES = ("nodeAffinityPolicy", "nodeTaintsPolicy")


def matching_pods(count: int, topology_key: str, domain: str) -> Message:
    if topology_key == HOSTNAME:
        return Plural("{count} matching pod on this node", "{count} matching pods on this node", count=count)
    name = domain_name(topology_key, domain)
    return Plural("{count} matching pod in {domain}", "{count} matching pods in {domain}", count=count, domain=name)


class MissingTopologyLabel(Struct):
    topology_key: str
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return "node(s) didn't match pod topology spread constraints (missing required label)"

    def explain(self) -> Message:
        return Message("It has no {key} label, which the pod spreads over.", key=self.topology_key)


class TooSkewed(Struct):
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

    def explain(self) -> Message:
        pods, skew = matching_pods(self.count, self.topology_key, self.domain), self.count - self.minimum
        if self.unmet_min_domains > 1:
            return Plural(
                "With the pod there would be {pods}, against 0 while there is fewer than {count} domain: "
                "skew {skew}, above maxSkew {max_skew}.",
                "With the pod there would be {pods}, against 0 while there are fewer than {count} domains: "
                "skew {skew}, above maxSkew {max_skew}.",
                count=self.unmet_min_domains,
                pods=pods,
                skew=skew,
                max_skew=self.max_skew,
            )
        return Message(
            "With the pod there would be {pods}, against {minimum} in the emptiest domain: "
            "skew {skew}, above maxSkew {max_skew}.",
            pods=pods,
            minimum=self.minimum,
            skew=skew,
            max_skew=self.max_skew,
        )


class HardSpread(FilterRule):
    first_reason_only = True

    def __init__(self, constraints: list[Constraint]) -> None:
        self.constraints = constraints

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        for item in self.constraints:
            key, count = item.topology_key, item.counter.at(node)
            if count is None:
                reasons.append(MissingTopologyLabel(key, item.field))
            elif item.skew_with_pod(count) > item.max_skew:
                count, unmet = count + item.matches_itself, item.min_domains * item.lacks_domains
                reasons.append(TooSkewed(key, node.labels[key], count, item.minimum, item.max_skew, unmet, item.field))
        return reasons


def explain_crowding(constraint: Constraint, domain: str, pods: int, domains: int, weight: float) -> Message:
    formula = Plural(
        "{pods} × ln({count} domain + 2) + maxSkew {max_skew} − 1 = {crowding}",
        "{pods} × ln({count} domains + 2) + maxSkew {max_skew} − 1 = {crowding}",
        count=domains,
        pods=pods,
        max_skew=constraint.max_skew,
        crowding=f"{pods * weight + constraint.max_skew - 1:.2f}",
    )
    if constraint.topology_key == HOSTNAME:
        return Message("on this node: {formula}", formula=formula)
    return Message("in {domain}: {formula}", domain=domain_name(constraint.topology_key, domain), formula=formula)


class SoftSpread(ScoreRule):
    """The raw score measures crowding, so less is better."""

    def __init__(self, constraints: list[Constraint], needs_every_key: bool, feasible: NodeSet) -> None:
        self.constraints, self.needs_every_key = constraints, needs_every_key
        counters = [constraint.counter for constraint in constraints]
        for counter in counters if needs_every_key else ():
            feasible &= counter.topology.labelled
        self.sizes = [
            feasible.bit_count() if counter.query.by_node else counter.topology.domains_among(feasible)
            for counter in counters
        ]
        # One pod more matters more where there are many domains to choose from.
        self.weights = [math.log(size + 2) for size in self.sizes]

    def score(self, node: NodeInfo) -> int | None:
        crowding = 0.0
        for constraint, weight in zip(self.constraints, self.weights, strict=True):
            if (count := constraint.counter.at(node)) is not None:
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
            summary = Message("It has no {keys} label to spread over.", keys=listed(missing, "or"))
            return Explanation(summary, [Message("not ranked: 0")], field)
        found, lines = [], []
        for constraint, size, weight in zip(self.constraints, self.sizes, self.weights, strict=True):
            if (count := constraint.counter.at(node)) is not None:
                key = constraint.topology_key
                found.append(matching_pods(count, key, node.labels[key]))
                lines.append(explain_crowding(constraint, node.labels[key], count, size, weight))
        if found:
            summary = Message("The pod would join {pods}.", pods=listed(found))
        else:
            summary = Message("It has none of the labels to spread over.")
        return Explanation(summary, [*lines, Message("crowding, rounded: {score}", score=self.score(node))], field)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message:
        if not highest:
            return Message("no node is crowded, so each gets 100")
        formula = f"100 × ({highest} + {lowest} − {raw}) ÷ {highest} = {self.normalize(raw, lowest, highest)}"
        return Message("against the most and the least crowded: {formula}", formula=formula)


class PodTopologySpread(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    reads = Reads.POD_COUNTS
    as_filter = PluginRole(Message("Would the pods stay spread evenly enough?"), "EvenPodsSpread")
    as_scorer = PluginRole(Message("How few pods of its kind are already there?"), "SelectorSpreadPriority")
    arguments = ("defaultConstraints", "defaultingType")

    def configure(self, args: ConfigField) -> None:
        system_defaults = args["defaultingType"].choice(("System", "List"), "System") == "System"
        entries = args["defaultConstraints"].entries()
        if entries and system_defaults:
            args["defaultingType"].refuse(Message("must be List when there are defaultConstraints"))
        for entry in entries:
            if entry["labelSelector"]:
                entry["labelSelector"].refuse(Message("must be left out: it is worked out for each pod"))
            entry.only("maxSkew", "topologyKey", "whenUnsatisfiable", "minDomains", "matchLabelKeys", *POLICIES)
            entry["topologyKey"].text()
            entry["whenUnsatisfiable"].choice((HARD, SOFT))
            entry["maxSkew"].number(1, 2**31 - 1)
            entry["minDomains"].number(1, 2**31 - 1, 1)
            for policy in POLICIES:
                entry[policy].choice(("Honor", "Ignore"), "Honor")
        defaults = SYSTEM_DEFAULTS if system_defaults else [entry.value for entry in entries]
        self.reader = ConstraintReader(defaults, system_defaults)

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        constraints = self.reader.constraints(pod, cluster, HARD)
        return HardSpread(constraints) if constraints else None

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        constraints = self.reader.constraints(pod, cluster, SOFT)
        return SoftSpread(constraints, self.reader.needs_every_key(pod), feasible) if constraints else None

    def may_fit_after_pod_added(self, pod: PodInfo) -> bool:
        return any(entry["whenUnsatisfiable"] == HARD for entry in self.reader.entries(pod))

    def tables(self, pod: PodInfo, cluster: Cache) -> tuple[SpreadTable, ...]:
        tables = (
            item.table(hard=kind == HARD)
            for kind in (HARD, SOFT)
            for item in self.reader.constraints(pod, cluster, kind)
        )
        return tuple(table for table in tables if table.counts or not table.is_default)
