"""Preemption's search over the nodes. The plugin says which pods to evict from a node, and which node is best."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Manifest, dig
from simulator.kube.selectors import Selector, label_selector
from simulator.messages import Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.filtering import Filters, MessageSpan
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, include, positions
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Candidate, Preemption

POD_COST = 10


class NotACandidate(Struct, frozen=True):
    """Why evicting pods from a node would not let the pod in."""

    messages: tuple[str, ...]  # Kubernetes' words
    why: Message


NO_VICTIMS = NotACandidate(
    ("No preemption victims found for incoming pod",), Message("No pod here has a lower priority.")
)


class PostFilterResult(Struct, frozen=True):
    why: Message
    message: Sequence[MessageSpan]
    other_nodes: Mapping[NotACandidate, NodeSet] = {}
    candidates: tuple[Candidate, ...] = ()
    chosen: Candidate | None = None
    keeps_nomination: bool = False
    is_error: bool = False  # a filter failed while it tried a node

    def report(self, cluster: Cache) -> Preemption:
        refusals = {
            node.name: cause.why for cause, nodes in self.other_nodes.items() for node in cluster.members(nodes)
        }
        return Preemption(self.candidates, refusals, self.chosen.node if self.chosen else None, self.why)


class DisruptionBudget(Struct, frozen=True):
    namespace: str
    selector: Selector
    allowed: int

    def covers(self, pod: PodInfo) -> bool:
        has_labels = bool(pod.labels and self.selector.requirements)
        return has_labels and pod.key.namespace == self.namespace and self.selector.matches(pod.labels)


def read_budget(budget: Manifest) -> DisruptionBudget:
    selector, allowed = dig(budget, "spec", "selector"), dig(budget, "status", "disruptionsAllowed")
    return DisruptionBudget(budget["metadata"]["namespace"], label_selector(selector), allowed or 0)


# Given a node, its pods of lower priority and every budget.
SelectVictims = Callable[[NodeInfo, list[PodInfo], Sequence[DisruptionBudget]], Candidate | NotACandidate]


def find_candidates(
    filters: Filters, nodes: NodeSet, wanted: int, draw: int, select_victims: SelectVictims
) -> tuple[list[Candidate], dict[NotACandidate, NodeSet]]:
    """In a large cluster it starts anywhere, and stops when it has enough candidates."""
    cluster, priority = filters.cluster, filters.pod.spec.priority
    if all(placed >= priority for placed in cluster.placed_priorities):
        return [], {NO_VICTIMS: nodes}
    order = positions(nodes)
    start = stable_hash(draw) % len(order) if len(order) > wanted else 0
    budgets = list(map(read_budget, cluster.store.all("PodDisruptionBudget")))
    cluster.spend(3 * len(order) + POD_COST * len(budgets))

    def try_node(node: NodeInfo) -> Candidate | NotACandidate:
        lower = [pod for pod in node.pods if pod.spec.priority < priority]
        cluster.spend(1 + len(node.pods) // 10 + len(lower) * (POD_COST + len(budgets)))
        return select_victims(node, lower, budgets) if lower else NO_VICTIMS

    result_on = filters.memoized("victims", try_node)
    candidates: list[Candidate] = []
    other_nodes: dict[NotACandidate, NodeSet] = {}
    for position in order[start:] + order[:start]:
        result = result_on(cluster.order[position])
        if isinstance(result, NotACandidate):
            include(other_nodes, result, 1 << position)
            continue
        candidates.append(result)
        if len(candidates) >= wanted and not all(item.budget_violations for item in candidates):
            break
    return candidates, other_nodes
