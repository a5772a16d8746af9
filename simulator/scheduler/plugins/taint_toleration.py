"""A taint repels the pods that do not tolerate it: for good, or only by a lower score."""

from __future__ import annotations

from msgspec import Struct

from simulator.kube.taints import HARD_EFFECTS, ParsedToleration, Taint, untolerated
from simulator.messages import Message, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import MAX_SCORE, Explanation, FilterRule, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo

SOFT_EFFECTS = ("PreferNoSchedule",)
TOLERATIONS = ("spec", "tolerations")


class UntoleratedTaints(Struct):
    taints: tuple[Taint, ...]

    field = TOLERATIONS
    resolvable = False

    def message(self) -> str:
        return "node(s) had untolerated taint(s)"

    def explain(self) -> Message:
        return Message("The pod does not tolerate {taints}.", taints=listed(self.taints, "or"))


class Tolerations(FilterRule, ScoreRule, Struct, frozen=True):
    tolerations: tuple[ParsedToleration, ...]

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
        line = Message("untolerated PreferNoSchedule taints: {number}", number=len(taints))
        if not taints:
            return Explanation(Message("No PreferNoSchedule taint puts the pod off."), [line], TOLERATIONS)
        return Explanation(UntoleratedTaints(taints).explain(), [line], TOLERATIONS)

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message:
        if not highest:
            return Message("no node has any, so each gets 100")
        formula = f"100 − 100 × {raw} ÷ {highest} = {self.normalize(raw, lowest, highest)}"
        return Message("against the most on any node: {formula}", formula=formula)


class TaintToleration(Plugin):
    points = ("filter", "preScore", "score")
    reads = Reads.NODE
    as_filter = PluginRole(Message("Does the pod tolerate the node's taints?"), "PodToleratesNodeTaints")
    as_scorer = PluginRole(Message("How few soft taints put the pod off?"), "TaintTolerationPriority")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule:
        return Tolerations(pod.spec.tolerations)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule:
        return Tolerations(pod.spec.tolerations)
