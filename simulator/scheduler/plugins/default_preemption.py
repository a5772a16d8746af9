"""When no node has room, finds the least harmful set of lower-priority pods whose eviction would make some."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from simulator.clock import parse_time
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Key, Manifest, condition_of, dig
from simulator.kube.selectors import Selector, label_selector
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import Field
from simulator.scheduler.filtering import Filters, Part, unavailable
from simulator.scheduler.framework import Plugin
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, include, positions
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Candidate, Preemption
from simulator.scheduler.wording import counted

PREEMPTED = "PreemptionByScheduler"
NOT_HELPFUL = "Preemption is not helpful for scheduling"
NO_VICTIMS = "No preemption victims found for incoming pod"
PLAIN_REFUSALS = {
    NOT_HELPFUL: "Evicting pods would not change what blocks this node.",
    NO_VICTIMS: "No pod here has a lower priority.",
}
STILL_BLOCKED = "The pod would not fit even without all the pods of lower priority."
NOT_STARTED = float("inf")
POD_COST = 10


class Outcome(NamedTuple):
    why: str
    message: Sequence[Part]
    hopeless: Mapping[tuple[str, ...], NodeSet] = {}  # the other nodes, by Kubernetes' messages about them
    candidates: tuple[Candidate, ...] = ()
    chosen: Candidate | None = None
    keeps_nomination: bool = False

    def report(self, cluster: Cache) -> Preemption:
        refusals = {
            node.name: PLAIN_REFUSALS.get(messages[0], STILL_BLOCKED)
            for messages, nodes in self.hopeless.items()
            for node in cluster.members(nodes)
        }
        return Preemption(self.candidates, refusals, self.chosen.node if self.chosen else None, self.why)


class DisruptionBudget(NamedTuple):
    namespace: str
    selector: Selector
    allowed: int

    def covers(self, pod: PodInfo) -> bool:
        has_labels = bool(pod.labels and self.selector.requirements)
        return has_labels and pod.key.namespace == self.namespace and self.selector.matches(pod.labels)


def read_budget(budget: Manifest) -> DisruptionBudget:
    selector, allowed = dig(budget, "spec", "selector"), dig(budget, "status", "disruptionsAllowed")
    return DisruptionBudget(budget["metadata"]["namespace"], label_selector(selector), allowed or 0)


def start_time(pod: Key, cluster: Cache) -> float:
    started = dig(cluster.store.get(pod), "status", "startTime")
    return parse_time(started) if started else NOT_STARTED


def protected_among(pods: Sequence[PodInfo], budgets: Sequence[DisruptionBudget]) -> set[Key]:
    """Those whose eviction, in this order, would overdraw a budget."""
    return {pod.key for budget in budgets for pod in list(filter(budget.covers, pods))[budget.allowed :]}


def dry_run(
    filters: Filters, node: NodeInfo, budgets: Sequence[DisruptionBudget], seed: int
) -> Candidate | tuple[str, ...]:
    """Take away every pod of lower priority, then give back as many as can stay. Returns messages if that fails."""
    cluster = filters.cluster
    lower = [pod for pod in node.pods if pod.spec.priority < filters.pod.spec.priority]
    cluster.spend(1 + len(node.pods) // 10 + len(lower) * (POD_COST + len(budgets)))
    if not lower:
        return (NO_VICTIMS,)
    with filters.trial(node) as trial:
        trial.remove(*lower)
        if refusal := filters.refusal(trial.node):
            return refusal.messages
        lower.sort(key=lambda pod: (-pod.spec.priority, start_time(pod.key, cluster), stable_hash(seed, pod.key)))
        protected = protected_among(lower, budgets)
        evicted = set()
        for pod in sorted(lower, key=lambda pod: pod.key not in protected):
            trial.add(pod)
            if filters.refusal(trial.node):
                trial.remove(pod)
                evicted.add(pod.key)
    priorities = {pod.key: pod.spec.priority for pod in lower}
    victims = tuple(key for key in priorities if key in evicted)
    reprieved = tuple(key for key in priorities if key not in evicted)
    return Candidate(node.name, victims, reprieved, priorities, len(evicted & protected))


def choose(candidates: Sequence[Candidate], cluster: Cache, draw: int) -> tuple[Candidate, str]:
    """The node, and the first rule that set it apart. Each candidate's victims stand most important first."""
    rules: dict[str, Callable[[Candidate], float]] = {
        "its victims break the fewest disruption budgets": lambda item: item.budget_violations,
        "its most important victim has the lowest priority": lambda item: item.priorities[item.victims[0]],
        # Each victim adds 2**31, so that negative priorities do not make more victims look better.
        "it has the fewest victims, or those of the lowest priorities": lambda item: sum(
            item.priorities[key] + 2**31 for key in item.victims
        ),
        "it has the fewest victims": lambda item: len(item.victims),
        "its most important victim started last": lambda item: -start_time(item.victims[0], cluster),
    }
    reason = "it is the only node where evicting pods makes room"
    for rule, harm in rules.items():
        if len(candidates) > 1:
            least = min(map(harm, candidates))
            candidates, reason = [item for item in candidates if harm(item) == least], rule
    if len(candidates) > 1:
        reason = f"it ties with {counted(len(candidates) - 1, 'other node')}, and won the draw"
    chosen = candidates[draw % len(candidates)]
    return chosen, f"{chosen.node} is chosen because {reason}."


def awaits_victims(pod: PodInfo, cluster: Cache, resolvable: NodeSet) -> bool:
    return any(
        dig(condition_of(cluster.store.get(other.key) or {}, "DisruptionTarget"), "reason") == PREEMPTED
        for node in cluster.members(resolvable & cluster.node_set([pod.nominated]))
        for other in node.pods
        if other.terminating and other.spec.priority < pod.spec.priority
    )


def not_eligible(cause: str, why: str) -> Outcome:
    return Outcome(why, [Part(f" preemption: not eligible due to {cause}.")], keeps_nomination=True)


class DefaultPreemption(Plugin):
    points = ("preEnqueue", "postFilter")
    arguments = ("minCandidateNodesPercentage", "minCandidateNodesAbsolute")

    def configure(self, args: Field) -> None:
        self.percentage = args["minCandidateNodesPercentage"].number(0, 100, 10)
        self.at_least = args["minCandidateNodesAbsolute"].number(0 if self.percentage else 1, 2**31 - 1, 100)

    def post_filter(self, filters: Filters, resolvable: NodeSet, seed: int, draw: int) -> Outcome:
        pod, cluster = filters.pod, filters.cluster
        if pod.spec.raw.get("preemptionPolicy") == "Never":
            return not_eligible("preemptionPolicy=Never", "The pod's preemptionPolicy is Never, so it evicts nobody.")
        if awaits_victims(pod, cluster, resolvable):
            why = f"The pod waits for its victims to leave {pod.nominated}."
            return not_eligible("a terminating pod on the nominated node", why)
        candidates, hopeless = self.search(filters, resolvable, seed, draw)
        hopeless[NOT_HELPFUL,] = cluster.all_nodes - resolvable
        if not candidates:
            why = "There is no node where evicting pods of lower priority makes room."
            return Outcome(why, [Part(" preemption: "), *unavailable(len(cluster.nodes), hopeless.items())], hopeless)
        chosen, why = choose(candidates, cluster, draw)
        placement = (
            f"found a potential placement for pod on node {chosen.node}, preempting {len(chosen.victims)} victims"
        )
        message = [Part(f" preemption: {placement}", cluster.node_set([chosen.node]))]
        return Outcome(why, message if self.version.announces_preemption else [], hopeless, tuple(candidates), chosen)

    def search(
        self, filters: Filters, nodes: NodeSet, seed: int, draw: int
    ) -> tuple[list[Candidate], dict[tuple[str, ...], NodeSet]]:
        """In a large cluster it starts anywhere, and stops when it has enough candidates."""
        cluster = filters.cluster
        if all(priority >= filters.pod.spec.priority for priority in cluster.placed_priorities):
            return [], {(NO_VICTIMS,): nodes}
        order = positions(nodes)
        wanted = max(self.at_least, len(order) * self.percentage // 100)
        start = stable_hash(draw) % len(order) if len(order) > wanted else 0
        budgets = list(map(read_budget, cluster.store.all("PodDisruptionBudget")))
        cluster.spend(3 * len(order) + POD_COST * len(budgets))
        try_node = filters.remembering("victims", lambda node: dry_run(filters, node, budgets, seed))
        candidates: list[Candidate] = []
        hopeless: dict[tuple[str, ...], NodeSet] = {}
        for position in order[start:] + order[:start]:
            result = try_node(cluster.order[position])
            if not isinstance(result, Candidate):
                include(hopeless, result, 1 << position)
                continue
            candidates.append(result)
            if len(candidates) >= wanted and not all(item.budget_violations for item in candidates):
                break
        return candidates, hopeless
