"""Places a pod near other pods or away from them. "Near" means on a node with the same value of the topology key."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import HOSTNAME, FieldPath, Key
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import CountQuery, PodCounter
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import MAX_SCORE, Explanation, FilterRule, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import AffinityTerm, PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.wording import domain_name, pod_names, signed

CountedTerms = list[tuple[AffinityTerm, PodCounter]]


class AffinityUnmet(Struct):
    term: AffinityTerm
    domain: str | None  # None when the node lacks the topology key
    all_terms: tuple[AffinityTerm, ...]  # one and the same pod must match them all

    resolvable = False

    @property
    def field(self) -> FieldPath:
        return self.term.field

    def message(self) -> str:
        return "node(s) didn't match pod affinity rules"

    def explain(self) -> Message:
        key, domain = self.term.topology_key, self.domain
        if domain is None:
            return Message("It has no {key} label, which the pod's affinity needs.", key=key)
        labels = listed(dict.fromkeys(str(term.pods) for term in self.all_terms))
        if not self.term.pods.namespace_selector.matches_nothing:
            if key == HOSTNAME:
                return Message("No pod with {labels} runs on this node.", labels=labels)
            return Message("No pod with {labels} runs in {domain}.", labels=labels, domain=domain_name(key, domain))
        namespaces = listed(self.term.pods.namespaces, "or")
        if key == HOSTNAME:
            return Message(
                "No pod of namespace {namespaces} with {labels} runs on this node.",
                namespaces=namespaces,
                labels=labels,
            )
        return Message(
            "No pod of namespace {namespaces} with {labels} runs in {domain}.",
            namespaces=namespaces,
            labels=labels,
            domain=domain_name(key, domain),
        )


class AntiAffinityClash(Struct):
    term: AffinityTerm
    domain: str
    pods: tuple[Key, ...]

    resolvable = True

    @property
    def field(self) -> FieldPath:
        return self.term.field

    def message(self) -> str:
        return "node(s) didn't match pod anti-affinity rules"

    def explain(self) -> Message:
        key, labels, pods = self.term.topology_key, str(self.term.pods), pod_names(self.pods)
        if key == HOSTNAME:
            return Message(
                "The pod avoids pods with {labels}, and finds {pods} on this node.", labels=labels, pods=pods
            )
        return Message(
            "The pod avoids pods with {labels}, and finds {pods} in {domain}.",
            labels=labels,
            pods=pods,
            domain=domain_name(key, self.domain),
        )


class ExistingAntiAffinityClash(Struct):
    term: AffinityTerm  # of the pods that are already there
    domain: str
    pods: tuple[Key, ...]

    field = ("metadata", "labels")
    resolvable = True

    def message(self) -> str:
        return "node(s) didn't satisfy existing pods anti-affinity rules"

    def explain(self) -> Message:
        key, labels, pods = self.term.topology_key, str(self.term.pods), pod_names(self.pods)
        if key == HOSTNAME:
            return Message(
                "The anti-affinity of {pods} allows no pod with {labels} on this node.", pods=pods, labels=labels
            )
        return Message(
            "The anti-affinity of {pods} allows no pod with {labels} in {domain}.",
            pods=pods,
            labels=labels,
            domain=domain_name(key, self.domain),
        )


class RequiredAffinity(FilterRule):
    first_reason_only = True

    def __init__(
        self,
        affinity: CountedTerms,
        anti_affinity: CountedTerms,
        existing_anti_affinity: CountedTerms,
        matches_itself: bool,
    ) -> None:
        self.affinity, self.anti_affinity, self.existing_anti_affinity = affinity, anti_affinity, existing_anti_affinity
        self.affinity_terms = tuple([term for term, _ in affinity])
        self.matches_itself = matches_itself

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        is_first = self.affinity and self.is_first_of_its_kind()
        for term, counter in self.affinity:
            count = counter.at(node)
            if count is None or not (count or is_first):
                reasons.append(AffinityUnmet(term, node.labels.get(term.topology_key), self.affinity_terms))
        for term, counter in self.anti_affinity:
            if counter.at(node):
                reasons.append(AntiAffinityClash(term, node.labels[term.topology_key], counter.pods_in_domain(node)))
        for term, counter in self.existing_anti_affinity:
            if counter.at(node):
                reasons.append(
                    ExistingAntiAffinityClash(term, node.labels[term.topology_key], counter.pods_in_domain(node))
                )
        return reasons

    def is_first_of_its_kind(self) -> bool:
        """Replicas with affinity for each other could never start, unless the first may go anywhere."""
        return self.matches_itself and not any(counter.occupied_domains for _, counter in self.affinity)


class WeightedTerm(NamedTuple):
    term: AffinityTerm
    counter: PodCounter
    weight: int  # what each counted pod adds or takes away

    @property
    def is_own(self) -> bool:
        """Whether the new pod has the term. Otherwise the counted pods have it."""
        return not self.counter.query.holding

    def counted_pods(self, count: int) -> Message:
        if self.is_own:
            return Plural(
                "{count} pod with {labels}", "{count} pods with {labels}", count=count, labels=str(self.term.pods)
            )
        if self.term.is_anti:
            return Plural(
                "{count} pod whose own anti-affinity selects this pod",
                "{count} pods whose own anti-affinity selects this pod",
                count=count,
            )
        return Plural(
            "{count} pod whose own affinity selects this pod",
            "{count} pods whose own affinity selects this pod",
            count=count,
        )

    def explain(self, node: NodeInfo, count: int) -> Message:
        key, pods = self.term.topology_key, self.counted_pods(count)
        formula = f"{count} × {signed(self.weight)} = {signed(count * self.weight)}"
        if key == HOSTNAME:
            return Message("{pods}, on this node: {formula}", pods=pods, formula=formula)
        domain = domain_name(key, node.labels[key])
        return Message("{pods}, in {domain}: {formula}", pods=pods, domain=domain, formula=formula)


def preference_summary(attracting: str, repelling: str) -> Message:
    if attracting and repelling:
        return Message(
            "The pod is drawn here by {pods}, and pushed away by {others}.", pods=attracting, others=repelling
        )
    if attracting:
        return Message("The pod is drawn here by {pods}.", pods=attracting)
    if repelling:
        return Message("The pod is pushed away by {pods}.", pods=repelling)
    return Message("No pod nearby draws it or pushes it away.")


class PreferredAffinity(ScoreRule):
    def __init__(self, preferred_terms: list[WeightedTerm]) -> None:
        self.preferred_terms = preferred_terms

    def score(self, node: NodeInfo) -> int:
        return sum(weight * (counter.at(node) or 0) for _, counter, weight in self.preferred_terms)

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return int(MAX_SCORE * ((raw - lowest) / (highest - lowest))) if highest > lowest else 0

    def explain(self, node: NodeInfo) -> Explanation:
        lines = []
        attracting: set[Key] = set()
        repelling: set[Key] = set()
        for item in self.preferred_terms:
            if pods := item.counter.pods_in_domain(node):
                (repelling if item.term.is_anti else attracting).update(pods)
                lines.append(item.explain(node, len(pods)))
        lines.append(Message("sum: {total}", total=signed(self.score(node))))
        field = next((item.term.field[:-1] for item in self.preferred_terms if item.is_own), ("metadata", "labels"))
        return Explanation(preference_summary(pod_names(attracting), pod_names(repelling)), lines, field)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message:
        if highest == lowest:
            return Message("every node has the same sum, so each gets 0")
        return Message(
            "its place between the lowest sum, {lowest}, and the highest, {highest}: {formula}",
            lowest=signed(lowest),
            highest=signed(highest),
            formula=f"100 × {raw - lowest} ÷ {highest - lowest} = {self.normalize(raw, lowest, highest)}",
        )


def pods_selected_by(term: AffinityTerm, cluster: Cache) -> PodCounter:
    return cluster.count(CountQuery(term.topology_key, matching=(term.pods,)))


def pods_with_term(term: AffinityTerm, cluster: Cache) -> PodCounter:
    return cluster.count(CountQuery(term.topology_key, holding=term))


class InterPodAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    reads = Reads.POD_COUNTS
    as_filter = PluginRole(
        Message("Are the pods nearby the ones that it needs, and none that it clashes with?"), "MatchInterPodAffinity"
    )
    as_scorer = PluginRole(Message("Do the pods nearby draw it or push it away?"), "InterPodAffinityPriority")
    arguments = ("hardPodAffinityWeight", "ignorePreferredTermsOfExistingPods")

    def configure(self, args: ConfigField) -> None:
        self.hard_weight = args["hardPodAffinityWeight"].number(0, 100, 1)
        self.ignores_others = args["ignorePreferredTermsOfExistingPods"].flag()

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        purpose = (self, "filter", cluster.counts.term_count)
        rule = cluster.per_equivalence_class(pod, purpose, lambda: self.required_affinity(pod, cluster))
        is_bound_by_others = any(counter.occupied_domains for _, counter in rule.existing_anti_affinity)
        return rule if rule.affinity or rule.anti_affinity or is_bound_by_others else None

    def required_affinity(self, pod: PodInfo, cluster: Cache) -> RequiredAffinity:
        counts = cluster.counts
        required = [term for term in pod.spec.affinity_terms if term.is_required]
        existing = [
            (term, pods_with_term(term, cluster))
            for term in counts.terms_about(pod)
            if term.is_anti and term.is_required
        ]
        selected = tuple({term.pods: None for term in required if not term.is_anti})
        affinity = [
            (term, cluster.count(CountQuery(term.topology_key, selected))) for term in required if not term.is_anti
        ]
        anti_affinity = [(term, pods_selected_by(term, cluster)) for term in required if term.is_anti]
        matches_itself = all(pods.matches(pod, counts.namespace_labels) for pods in selected)
        return RequiredAffinity(affinity, anti_affinity, existing, matches_itself)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        purpose = (self, "score", cluster.counts.term_count)
        terms = cluster.per_equivalence_class(pod, purpose, lambda: self.weighted_terms(pod, cluster))
        preferred = [term for term in terms if term.counter.occupied_domains]
        return PreferredAffinity(preferred) if preferred else None

    def weighted_terms(self, pod: PodInfo, cluster: Cache) -> list[WeightedTerm]:
        terms = [(term, pods_selected_by(term, cluster)) for term in pod.spec.affinity_terms if not term.is_required]
        if terms or not self.ignores_others:
            existing = cluster.counts.terms_about(pod)
            terms += [(term, pods_with_term(term, cluster)) for term in existing if self.weight_of(term)]
        return [WeightedTerm(term, counter, self.weight_of(term)) for term, counter in terms]

    def may_fit_after_pod_added(self, pod: PodInfo) -> bool:
        return any(not term.is_anti and term.is_required for term in pod.spec.affinity_terms)

    def weight_of(self, term: AffinityTerm) -> int:
        """A running pod's required affinity does not bind a new pod. It scores hardPodAffinityWeight instead."""
        return -term.weight if term.is_anti else term.weight or self.hard_weight
