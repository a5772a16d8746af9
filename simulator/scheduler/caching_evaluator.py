"""Gives the answers of `NodeEvaluator` without asking a rule what is already known.

Rules that read only the node have their answers remembered, so the next pod with equal rules asks again only about
the node that took the last one. Rules that read only counts are asked about one node of each group with equal counts.
A cycle then costs as much as there are different kinds of node, however many nodes there are of each.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, Generic, TypeVar

from simulator.scheduler.cache import Cache
from simulator.scheduler.costs import cost_per_node
from simulator.scheduler.evaluator import NodeEvaluator, NodesByStatus, RawScores
from simulator.scheduler.filtering import PreparedFilters, first_failure
from simulator.scheduler.framework import FilterRule, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, exclude, include, positions, within
from simulator.scheduler.preparing import Prepared

T = TypeVar("T")

Rules = Sequence[Prepared[FilterRule | ScoreRule]]

MOST_RULE_SETS = 64


class Answers(Generic[T]):
    """The nodes, grouped by what `ask` gives for them. Valid until the order of the nodes changes."""

    def __init__(self, cluster: Cache, ask: Callable[[NodeInfo], T], rules: Rules) -> None:
        self._cluster, self._ask, self._cost = cluster, ask, 2 + cost_per_node(rules, cluster)
        self._groups: dict[T, NodeSet] = {}
        self._answer_at: dict[int, T] = {}
        self._known: NodeSet = 0
        self._seen = len(cluster.changed_positions)

    def about(self, nodes: NodeSet) -> dict[T, NodeSet]:
        cluster = self._cluster
        ask, groups, answer_at = self._ask, self._groups, self._answer_at
        changed, self._seen = cluster.changed_positions[self._seen :], len(cluster.changed_positions)
        for position in changed:
            if position in answer_at:
                exclude(groups, answer_at.pop(position), 1 << position)
                self._known ^= 1 << position
        unknown = nodes & ~self._known
        cluster.spend(self._cost * unknown.bit_count() + (len(changed) + len(groups)) // 4)
        if unknown:
            order = cluster.order
            for position in positions(unknown):  # the scheduler's hottest loop, so `include` is written out
                answer = answer_at[position] = ask(order[position])
                groups[answer] = groups.get(answer, 0) | 1 << position
            self._known |= unknown
        return within(groups, nodes)


class CachingEvaluator(NodeEvaluator):
    def __init__(self, cluster: Cache) -> None:
        super().__init__(cluster)
        self._answers: dict[Rules, Answers[Any]] = {}
        self._order: Sequence[NodeInfo] = ()

    def filter(self, filters: PreparedFilters, nodes: NodeSet) -> NodesByStatus:
        statuses: NodesByStatus = {None: nodes}
        for _, stage in groupby(filters, key=attrgetter("reuse")):
            statuses |= self._filter_stage(tuple(stage), statuses.pop(None, 0))
        return statuses

    def _filter_stage(self, filters: PreparedFilters, nodes: NodeSet) -> NodesByStatus:
        if filters[0].reuse == "same node":
            return self._remembered(filters, lambda node: first_failure(filters, node)).about(nodes)
        statuses: NodesByStatus = {}
        for group, example in self._equivalent_nodes(filters, nodes):
            include(statuses, first_failure(filters, example), group)
        return statuses

    def score(self, scorers: Sequence[Prepared[ScoreRule]], nodes: NodeSet) -> RawScores:
        by_node = tuple([scorer for scorer in scorers if scorer.reuse == "same node"])
        others = [scorer for scorer in scorers if scorer.reuse != "same node"]
        rules = [scorer.rule for scorer in by_node]
        known = self._remembered(by_node, lambda node: tuple([rule.score(node) for rule in rules])).about(nodes)
        groups, rows = [], []
        for equivalent, example in self._equivalent_nodes(others, nodes):
            fresh = tuple([scorer.rule.score(example) for scorer in others])
            for remembered, group in within(known, equivalent).items():
                groups.append(group)
                rows.append(remembered + fresh)
            self.cluster.spend(len(known) // 8)
        self.cluster.spend(2 * len(rows))
        columns = dict(zip(map(id, [*by_node, *others]), zip(*rows, strict=True), strict=True))
        return groups, [columns[id(scorer)] for scorer in scorers]

    def _equivalent_nodes(self, rules: Rules, nodes: NodeSet) -> list[tuple[NodeSet, NodeInfo]]:
        """Groups of nodes that these rules cannot tell apart, each with one of its members."""
        groups = [nodes] if nodes else []
        for prepared in rules:
            if prepared.reuse != "same counts":
                groups = [1 << position for position in positions(nodes)]
                break
            for counter in prepared.counters:
                if len(sets := counter.by_count.values()) > 1:
                    groups = [part for group in groups for same in sets if (part := group & same)]
        self.cluster.spend(2 * cost_per_node(rules, self.cluster) * len(groups))
        order = self.cluster.order
        return [(group, order[group.bit_length() - 1]) for group in groups]

    def _remembered(self, rules: Rules, ask: Callable[[NodeInfo], T]) -> Answers[T]:
        """Rules that are frozen Structs compare by value, so pods of different templates can share answers."""
        if self._order is not self.cluster.order:
            self._order, self._answers = self.cluster.order, {}
        if (answers := self._answers.get(rules)) is None:
            if len(self._answers) == MOST_RULE_SETS:
                del self._answers[next(iter(self._answers))]
            answers = self._answers[rules] = Answers(self.cluster, ask, rules)
        return answers
