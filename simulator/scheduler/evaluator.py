"""Asks every rule about every node. `caching_evaluator` gives the same answers faster."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import add

from simulator.scheduler.cache import Cache
from simulator.scheduler.filtering import FilterStatus, PreparedFilters, first_failure
from simulator.scheduler.framework import ScoreRule
from simulator.scheduler.node_sets import NodeSet, include, positions
from simulator.scheduler.preparing import Prepared

NodesByStatus = dict[FilterStatus | None, NodeSet]  # under None, the nodes that pass
RawScores = tuple[list[NodeSet], list[Sequence[int | None]]]  # groups that score alike; each scorer's score for each


class NodeEvaluator:
    def __init__(self, cluster: Cache) -> None:
        self.cluster = cluster
        self.last_reach = 0  # how many nodes the last search needed, which is a good guess for the next

    def filter(self, filters: PreparedFilters, nodes: NodeSet) -> NodesByStatus:
        statuses: NodesByStatus = {}
        for position in positions(nodes):
            include(statuses, first_failure(filters, self.cluster.order[position]), 1 << position)
        return statuses

    def score(self, scorers: Sequence[Prepared[ScoreRule]], nodes: NodeSet) -> RawScores:
        members = self.cluster.members(nodes)
        scores: list[Sequence[int | None]] = [list(map(scorer.rule.score, members)) for scorer in scorers]
        return [1 << position for position in positions(nodes)], scores


def range_of(raw: Sequence[int | None]) -> tuple[int, int]:
    ranked = [score for score in set(raw) if score is not None] or [0]
    return min(ranked), max(ranked)


def weighted(scorer: ScoreRule, weight: int, raw: Sequence[int | None]) -> list[int]:
    lowest, highest = range_of(raw)
    return [0 if score is None else weight * scorer.normalize(score, lowest, highest) for score in raw]


class Scores:
    def __init__(
        self,
        scorers: Mapping[str, Prepared[ScoreRule]],
        weights: Mapping[str, int],
        nodes: NodeSet,
        evaluator: NodeEvaluator,
    ) -> None:
        self.scorers, self.weights, self.cluster = scorers, weights, evaluator.cluster
        self.groups, raw = evaluator.score(list(scorers.values()), nodes)
        self.raw = dict(zip(scorers, raw, strict=True))

    def points(self, plugin: str) -> list[int]:
        return weighted(self.scorers[plugin].rule, self.weights[plugin], self.raw[plugin])

    def best(self) -> NodeSet:
        totals = [0] * len(self.groups)
        for plugin, raw in self.raw.items():
            if raw.count(raw[0]) < len(raw):  # the same points for all would change nothing
                totals = list(map(add, totals, self.points(plugin)))
        top = max(totals)
        return sum([group for group, total in zip(self.groups, totals, strict=True) if total == top])

    def by_node(self) -> dict[str, dict[str, int]]:
        columns = {plugin: self.points(plugin) for plugin in self.scorers}
        rows = [{plugin: points[index] for plugin, points in columns.items()} for index in range(len(self.groups))]
        members = map(self.cluster.members, self.groups)
        return {node.name: row for nodes, row in zip(members, rows, strict=True) for node in nodes}
