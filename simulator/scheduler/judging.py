"""Runs filters and scorers over many nodes, the plain way. `shortcuts` gives the same answers faster."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import add

from simulator.scheduler.cache import Cache
from simulator.scheduler.filtering import NamedFilters, Refusal, first_refusal
from simulator.scheduler.framework import Scorer
from simulator.scheduler.node_sets import NodeSet, include, positions

Verdicts = dict[Refusal | None, NodeSet]  # under None, the nodes that pass
RawScores = tuple[list[NodeSet], list[Sequence[int | None]]]  # groups that score alike; each scorer's score for each


class Judge:
    def __init__(self, cluster: Cache) -> None:
        self.cluster = cluster

    def verdicts(self, filters: NamedFilters, nodes: NodeSet) -> Verdicts:
        verdicts: Verdicts = {}
        for position in positions(nodes):
            include(verdicts, first_refusal(filters, self.cluster.order[position]), 1 << position)
        return verdicts

    def raw_scores(self, scorers: Sequence[Scorer], nodes: NodeSet) -> RawScores:
        members = self.cluster.members(nodes)
        return [1 << position for position in positions(nodes)], [list(map(item.score, members)) for item in scorers]


def range_of(raw: Sequence[int | None]) -> tuple[int, int]:
    ranked = [score for score in raw if score is not None] or [0]
    return min(ranked), max(ranked)


def weighted(scorer: Scorer, weight: int, raw: Sequence[int | None]) -> list[int]:
    lowest, highest = range_of(raw)
    return [0 if score is None else weight * scorer.normalize(score, lowest, highest) for score in raw]


class Scores:
    def __init__(self, scorers: Mapping[str, Scorer], weights: Mapping[str, int], nodes: NodeSet, judge: Judge) -> None:
        self.scorers, self.weights, self.cluster = scorers, weights, judge.cluster
        self.groups, raw = judge.raw_scores(list(scorers.values()), nodes)
        self.raw = dict(zip(scorers, raw, strict=True))

    def points(self, plugin: str) -> list[int]:
        return weighted(self.scorers[plugin], self.weights[plugin], self.raw[plugin])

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
