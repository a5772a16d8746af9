"""A taint repels the pods that do not tolerate it: for good, or only by a lower score."""

from __future__ import annotations

from dataclasses import dataclass

from simulator.kube.taints import HARD_EFFECTS, Taint, Toleration, untolerated
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import MAX_SCORE, Explanation, Filter, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo

SOFT_EFFECTS = ("PreferNoSchedule",)
TOLERATIONS = ("spec", "tolerations")


@dataclass
class UntoleratedTaints:
    taints: tuple[Taint, ...]

    field = TOLERATIONS
    resolvable = False

    def message(self) -> str:
        return "node(s) had untolerated taint(s)"

    def explain(self) -> str:
        return f"The pod does not tolerate {listed(self.taints, 'or')}."


@dataclass(frozen=True)
class Tolerations(Filter, Scorer):
    tolerations: tuple[Toleration, ...]
    most_taints: int  # on any node

    @property
    def cost(self) -> int:
        return 1 + self.most_taints * (2 + len(self.tolerations)) // 4

    def filter(self, node: NodeInfo) -> list[UntoleratedTaints]:
        blocking = node.taints and untolerated(node.taints, self.tolerations, HARD_EFFECTS)
        return [UntoleratedTaints(blocking)] if blocking else []

    def score(self, node: NodeInfo) -> int:
        return len(node.taints and untolerated(node.taints, self.tolerations, SOFT_EFFECTS))

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        """Fewer taints score higher. Divide first, to round as Kubernetes does."""
        return MAX_SCORE - MAX_SCORE * raw // (highest or 1)

    def explain(self, node: NodeInfo) -> Explanation:
        taints = untolerated(node.taints, self.tolerations, SOFT_EFFECTS)
        summary = UntoleratedTaints(taints).explain() if taints else "No PreferNoSchedule taint puts the pod off."
        return Explanation(summary, [f"untolerated PreferNoSchedule taints: {len(taints)}"], TOLERATIONS)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> str:
        if not highest:
            return "no node has any, so each gets 100"
        return f"against the most on any node: 100 − 100 × {raw} ÷ {highest} = {self.normalize(raw, lowest, highest)}"


def most_taints(cluster: Cache) -> int:
    return max((len(node.taints) for node in cluster.nodes.values()), default=0)


class TaintToleration(Plugin):
    points = ("filter", "preScore", "score")
    as_filter = Role("Does the pod tolerate the node's taints?", "PodToleratesNodeTaints")
    as_scorer = Role("How few soft taints put the pod off?", "TaintTolerationPriority")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter:
        return Tolerations(pod.spec.tolerations, cluster.derived("Node", most_taints))

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer:
        return Tolerations(pod.spec.tolerations, cluster.derived("Node", most_taints))
