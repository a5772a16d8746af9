"""Prefers a node whose CPU and memory would be equally full, so that neither is left stranded."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from simulator.kube.objects import FieldPath
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import Field
from simulator.scheduler.framework import MAX_SCORE, Explanation, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.plugins.node_resources_fit import BASIC_RESOURCES, scored_resources
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.wording import resource_name


def deviation(fractions: Sequence[float]) -> float:
    if len(fractions) == 2:
        return abs(fractions[0] - fractions[1]) / 2
    if len(fractions) < 2:
        return 0
    mean = sum(fractions) / len(fractions)
    return math.sqrt(sum((fraction - mean) ** 2 for fraction in fractions) / len(fractions))


def balance(fractions: Sequence[float]) -> int:
    return int((1 - deviation(fractions)) * MAX_SCORE)


def balance_formula(fractions: Sequence[float]) -> str:
    shown = [f"{fraction:.4g}" for fraction in fractions]
    spread = f"|{shown[0]} − {shown[1]}| ÷ 2" if len(shown) == 2 else f"standard deviation of [{', '.join(shown)}]"
    return f"(1 − {spread}) × 100 = {balance(fractions)}"


@dataclass(frozen=True)
class Balance(Scorer):
    requests: tuple[tuple[str, int], ...]
    scores_change: bool
    field: FieldPath

    cost = 2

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
        names = [resource_name(resource) for resource, _ in self.requests if node.allocatable.get(resource)]
        shares = listed(f"{share:.0%} of its {name}" for name, share in zip(names, after, strict=True)) or "nothing"
        summary = f"With the pod, {shares} would be requested"
        lines = [f"balance with the pod: {balance_formula(after)}"]
        if self.scores_change:
            change = balance(after) - balance(before)
            summary += f", {'more even than' if change > 0 else 'less even than' if change else 'as even as'} now"
            lines.append(f"balance without it: {balance_formula(before)}")
            lines.append(
                f"change (75 is none): 50 + (50 + {balance(after)} − {balance(before)}) ÷ 2 = {self.score(node)}"
            )
        return Explanation(f"{summary}.", lines, self.field)


class NodeResourcesBalancedAllocation(Plugin):
    points = ("preScore", "score")
    as_scorer = Role("How evenly would its CPU and memory be used?", "BalancedResourceAllocation")
    arguments = ("resources",)

    def configure(self, args: Field) -> None:
        self.resources = list(scored_resources(args["resources"], 1))

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer | None:
        wanted = pod.spec.requests
        if not any(name in wanted for name in self.resources):
            return None
        requests = tuple((name, wanted.get(name, 0)) for name in self.resources if name in (*BASIC_RESOURCES, *wanted))
        return Balance(requests, self.version.scores_change_in_balance, pod.spec.request_field("cpu")[:-2])
