"""Prefers a node whose CPU and memory would be equally full, so that neither is left stranded."""

from __future__ import annotations

import math
from collections.abc import Sequence

from msgspec import Struct

from simulator.kube.objects import FieldPath
from simulator.messages import Message, comma_separated, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import MAX_SCORE, Explanation, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.plugins.node_resources_fit import BASIC_RESOURCES, scored_resources
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.wording import share_of


def deviation(fractions: Sequence[float]) -> float:
    if len(fractions) == 2:
        return abs(fractions[0] - fractions[1]) / 2
    if len(fractions) < 2:
        return 0
    mean = sum(fractions) / len(fractions)
    return math.sqrt(sum((fraction - mean) ** 2 for fraction in fractions) / len(fractions))


def balance(fractions: Sequence[float]) -> int:
    return int((1 - deviation(fractions)) * MAX_SCORE)


def balance_formula(fractions: Sequence[float]) -> Message:
    shown, score = [f"{fraction:.4g}" for fraction in fractions], balance(fractions)
    if len(shown) == 2:
        return Message("(1 − |{first} − {second}| ÷ 2) × 100 = {score}", first=shown[0], second=shown[1], score=score)
    return Message("(1 − standard deviation of [{shares}]) × 100 = {score}", shares=comma_separated(shown), score=score)


def balance_summary(shares: str, change: int | None) -> Message:
    """`change` is None in the versions that do not score it."""
    if not shares:
        if change is None:
            return Message("With the pod, nothing would be requested.")
        return Message("With the pod, nothing would be requested, as even as now.")
    if change is None:
        return Message("With the pod, {shares} would be requested.", shares=shares)
    if change > 0:
        return Message("With the pod, {shares} would be requested, more even than now.", shares=shares)
    if change < 0:
        return Message("With the pod, {shares} would be requested, less even than now.", shares=shares)
    return Message("With the pod, {shares} would be requested, as even as now.", shares=shares)


class Balance(ScoreRule, Struct, frozen=True):
    requests: tuple[tuple[str, int], ...]
    scores_change: bool
    field: FieldPath

    def fractions(self, node: NodeInfo) -> tuple[list[float], list[float]]:
        """How full each resource that the node has is, without the pod and with it."""
        before, after = [], []
        for resource, amount in self.requests:
            if whole := node.allocatable.get(resource):
                used = node.requested.get(resource, 0)
                before.append(used / whole if used < whole else 1.0)
                after.append((used + amount) / whole if used + amount < whole else 1.0)
        return before, after

    def score(self, node: NodeInfo) -> int:
        before, after = self.fractions(node)
        return 50 + (50 + balance(after) - balance(before)) // 2 if self.scores_change else balance(after)

    def explain(self, node: NodeInfo) -> Explanation:
        before, after = self.fractions(node)
        names = [resource for resource, _ in self.requests if node.allocatable.get(resource)]
        shares = listed(share_of(name, round(100 * share)) for name, share in zip(names, after, strict=True))
        lines = [Message("balance with the pod: {formula}", formula=balance_formula(after))]
        if not self.scores_change:
            return Explanation(balance_summary(shares, None), lines, self.field)
        formula = f"50 + (50 + {balance(after)} − {balance(before)}) ÷ 2 = {self.score(node)}"
        lines.append(Message("balance without it: {formula}", formula=balance_formula(before)))
        lines.append(Message("change (75 is none): {formula}", formula=formula))
        return Explanation(balance_summary(shares, balance(after) - balance(before)), lines, self.field)


class NodeResourcesBalancedAllocation(Plugin):
    points = ("preScore", "score")
    reads = Reads.NODE
    as_scorer = PluginRole(Message("How evenly would its CPU and memory be used?"), "BalancedResourceAllocation")
    arguments = ("resources",)

    def configure(self, args: ConfigField) -> None:
        self.resources = list(scored_resources(args["resources"], 1))

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        wanted = pod.spec.requests
        if not any(name in wanted for name in self.resources):
            return None
        requests = tuple((name, wanted.get(name, 0)) for name in self.resources if name in (*BASIC_RESOURCES, *wanted))
        return Balance(requests, self.version.scores_change_in_balance, pod.spec.request_field("cpu")[:-2])
