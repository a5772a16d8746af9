"""Runs filters and scorers over many nodes, the plain way. `shortcuts` gives the same answers faster."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from simulator.scheduler.filtering import NamedFilters, Refusal, first_refusal
from simulator.scheduler.framework import Scorer
from simulator.scheduler.node_info import NodeInfo


class RawScores(NamedTuple):
    """Nodes that are known to score alike share a row."""

    row_of_each_node: Sequence[Hashable]
    rows: Sequence[Hashable]
    by_scorer: Sequence[Sequence[int | None]]  # for each scorer, the raw score in each row


class Judge:
    def refusals(self, filters: NamedFilters, nodes: Sequence[NodeInfo]) -> list[Refusal | None]:
        return [first_refusal(filters, node) for node in nodes]

    def raw_scores(self, scorers: Sequence[Scorer], nodes: Sequence[NodeInfo]) -> RawScores:
        return RawScores(nodes, nodes, [[scorer.score(node) for node in nodes] for scorer in scorers])


def range_of(raw: Sequence[int | None]) -> tuple[int, int]:
    ranked = [score for score in raw if score is not None] or [0]
    return min(ranked), max(ranked)


def weighted(scorer: Scorer, weight: int, raw: Sequence[int | None]) -> list[int]:
    lowest, highest = range_of(raw)
    return [0 if score is None else weight * scorer.normalize(score, lowest, highest) for score in raw]


class Scores:
    def __init__(
        self, scorers: Mapping[str, Scorer], weights: Mapping[str, int], nodes: Sequence[NodeInfo], judge: Judge
    ) -> None:
        self.scorers, self.nodes = scorers, nodes
        self.raw = judge.raw_scores(list(scorers.values()), nodes)
        self.points = [
            weighted(scorer, weights[name], raw)
            for (name, scorer), raw in zip(scorers.items(), self.raw.by_scorer, strict=True)
        ]

    def best(self) -> list[str]:
        totals = list(map(sum, zip(*self.points, strict=True))) or [0] * len(self.raw.rows)
        top = max(totals)
        rows = {row for row, total in zip(self.raw.rows, totals, strict=True) if total == top}
        return [node.name for node, row in zip(self.nodes, self.raw.row_of_each_node, strict=True) if row in rows]

    def by_node(self) -> dict[str, dict[str, int]]:
        table = {
            row: {name: points[index] for name, points in zip(self.scorers, self.points, strict=True)}
            for index, row in enumerate(self.raw.rows)
        }
        return {node.name: table[row] for node, row in zip(self.nodes, self.raw.row_of_each_node, strict=True)}
