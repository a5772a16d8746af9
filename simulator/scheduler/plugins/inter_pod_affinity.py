"""Places a pod near other pods or away from them. "Near" means on a node with the same value of the topology key."""

from __future__ import annotations

from dataclasses import dataclass

from simulator.kube.objects import FieldPath, Key
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import Query, Tally
from simulator.scheduler.fields import Field
from simulator.scheduler.framework import MAX_SCORE, Explanation, Filter, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import AffinityTerm, PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.wording import counted, place, pod_names, signed

Counted = list[tuple[AffinityTerm, Tally]]


@dataclass
class AffinityUnmet:
    term: AffinityTerm
    domain: str | None  # None when the node lacks the topology key
    all_terms: tuple[AffinityTerm, ...]  # one and the same pod must match them all

    resolvable = False

    @property
    def field(self) -> FieldPath:
        return self.term.field

    def message(self) -> str:
        return "node(s) didn't match pod affinity rules"

    def explain(self) -> str:
        if self.domain is None:
            return f"It has no {self.term.topology_key} label, which the pod's affinity needs."
        wanted = listed(dict.fromkeys(str(term.pods) for term in self.all_terms))
        pods = self.term.pods
        scope = f" of namespace {listed(pods.namespaces, 'or')}" if pods.namespace_selector.matches_nothing else ""
        return f"No pod{scope} with {wanted} runs {place(self.term.topology_key, self.domain)}."


@dataclass
class AntiAffinityClash:
    term: AffinityTerm
    domain: str
    pods: tuple[Key, ...]

    resolvable = True

    @property
    def field(self) -> FieldPath:
        return self.term.field

    def message(self) -> str:
        return "node(s) didn't match pod anti-affinity rules"

    def explain(self) -> str:
        where = place(self.term.topology_key, self.domain)
        return f"The pod avoids pods with {self.term.pods}, and finds {pod_names(self.pods)} {where}."


@dataclass
class RepelledByOthers:
    term: AffinityTerm  # of the pods that are already there
    domain: str
    pods: tuple[Key, ...]

    field = ("metadata", "labels")
    resolvable = True

    def message(self) -> str:
        return "node(s) didn't satisfy existing pods anti-affinity rules"

    def explain(self) -> str:
        where = place(self.term.topology_key, self.domain)
        return f"The anti-affinity of {pod_names(self.pods)} allows no pod with {self.term.pods} {where}."


class RequiredCompany(Filter):
    first_reason_only = True

    def __init__(self, wanted: Counted, avoided: Counted, repelling: Counted, matches_itself: bool) -> None:
        self.wanted, self.avoided, self.repelling, self.matches_itself = wanted, avoided, repelling, matches_itself
        self.wanted_terms = tuple([term for term, _ in wanted])
        self.tallies = [tally for _, tally in (*wanted, *avoided, *repelling)]

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        is_first = self.wanted and self.is_first_of_its_kind()
        for term, tally in self.wanted:
            count = tally.at(node)
            if count is None or not (count or is_first):
                reasons.append(AffinityUnmet(term, node.labels.get(term.topology_key), self.wanted_terms))
        for term, tally in self.avoided:
            if tally.at(node):
                reasons.append(AntiAffinityClash(term, node.labels[term.topology_key], tally.pods_near(node)))
        for term, tally in self.repelling:
            if tally.at(node):
                reasons.append(RepelledByOthers(term, node.labels[term.topology_key], tally.pods_near(node)))
        return reasons

    def is_first_of_its_kind(self) -> bool:
        """Replicas that want each other could never start, unless the first may go anywhere."""
        return self.matches_itself and not any(tally.occupied_domains for _, tally in self.wanted)


class PreferredCompany(Scorer):
    def __init__(self, pulls: list[tuple[AffinityTerm, Tally, int]]) -> None:
        self.pulls = pulls  # the weight is what each counted pod adds or takes away
        self.tallies = [tally for _, tally, _ in pulls]

    def score(self, node: NodeInfo) -> int:
        return sum(weight * (tally.at(node) or 0) for _, tally, weight in self.pulls)

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return int(MAX_SCORE * ((raw - lowest) / (highest - lowest))) if highest > lowest else 0

    def explain(self, node: NodeInfo) -> Explanation:
        lines: list[str] = []
        near: dict[bool, set[Key]] = {False: set(), True: set()}
        for term, tally, weight in self.pulls:
            if pods := tally.pods_near(node):
                near[term.anti].update(pods)
                theirs = f"whose own {'anti-' * term.anti}affinity selects this pod"
                which = f"{counted(len(pods), 'pod')} {theirs if tally.query.holding else f'with {term.pods}'}"
                where = place(term.topology_key, node.labels[term.topology_key])
                lines.append(f"{which}, {where}: {len(pods)} × {signed(weight)} = {signed(len(pods) * weight)}")
        effects = [
            f"{'pushed away' if anti else 'drawn here'} by {pod_names(pods)}" for anti, pods in near.items() if pods
        ]
        summary = f"The pod is {', and '.join(effects)}." if effects else "No pod nearby draws it or pushes it away."
        own = next(
            (term.field[:-1] for term, tally, _ in self.pulls if not tally.query.holding), ("metadata", "labels")
        )
        return Explanation(summary, [*lines, f"sum: {signed(self.score(node))}"], own)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> str:
        if highest == lowest:
            return "every node has the same sum, so each gets 0"
        formula = f"100 × {raw - lowest} ÷ {highest - lowest} = {self.normalize(raw, lowest, highest)}"
        return f"its place between the lowest sum, {signed(lowest)}, and the highest, {signed(highest)}: {formula}"


def selected_by(term: AffinityTerm, cluster: Cache) -> Tally:
    return cluster.counts.tally(Query(term.topology_key, matching=(term.pods,)))


def holders_of(term: AffinityTerm, cluster: Cache) -> Tally:
    return cluster.counts.tally(Query(term.topology_key, holding=term))


class InterPodAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    follows_placements = True
    as_filter = Role(
        "Are the pods nearby the ones that it needs, and none that it clashes with?", "MatchInterPodAffinity"
    )
    as_scorer = Role("Do the pods nearby draw it or push it away?", "InterPodAffinityPriority")
    arguments = ("hardPodAffinityWeight", "ignorePreferredTermsOfExistingPods")

    def configure(self, args: Field) -> None:
        self.hard_weight = args["hardPodAffinityWeight"].number(0, 100, 1)
        self.ignores_others = args["ignorePreferredTermsOfExistingPods"].flag()

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        counts = cluster.counts
        required = [term for term in pod.spec.affinity_terms if not term.weight]
        theirs = [
            (term, holders_of(term, cluster)) for term in counts.terms_about(pod) if term.anti and not term.weight
        ]
        if not required and not any(tally.occupied_domains for _, tally in theirs):
            return None
        company = tuple({term.pods: None for term in required if not term.anti})
        wanted = [(term, counts.tally(Query(term.topology_key, company))) for term in required if not term.anti]
        avoided = [(term, selected_by(term, cluster)) for term in required if term.anti]
        matches_itself = all(pods.matches(pod, counts.namespace_labels) for pods in company)
        return RequiredCompany(wanted, avoided, theirs, matches_itself)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer | None:
        terms = [(term, selected_by(term, cluster)) for term in pod.spec.affinity_terms if term.weight]
        if terms or not self.ignores_others:
            theirs = cluster.counts.terms_about(pod)
            terms += [(term, holders_of(term, cluster)) for term in theirs if self.pull_of(term)]
        pulls = [(term, tally, self.pull_of(term)) for term, tally in terms if tally.occupied_domains]
        return PreferredCompany(pulls) if pulls else None

    def may_gain_from_company(self, pod: PodInfo) -> bool:
        return any(not term.anti and not term.weight for term in pod.spec.affinity_terms)

    def pull_of(self, term: AffinityTerm) -> int:
        """A running pod's required affinity cannot force a newcomer, but it draws it a little."""
        return -term.weight if term.anti else term.weight or self.hard_weight
