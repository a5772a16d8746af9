"""The scheduler's speed: never ask a rule what is already known.

Rules that read only the node have their answers remembered, so the next pod with equal rules asks again only about
the node that took the last one. Rules that read only counts are asked about one node of each group with equal counts.
A cycle then costs as much as there are different kinds of node, however many nodes there are of each.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from simulator.scheduler.cache import Cache
from simulator.scheduler.filtering import NamedFilters, first_refusal
from simulator.scheduler.framework import Rule, Scorer
from simulator.scheduler.judging import Judge, RawScores, Verdicts
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, exclude, include, positions, within

T = TypeVar("T")

MOST_RULE_SETS = 64


class Answers(Generic[T]):
    """The nodes, grouped by what one question gives for them. It holds until the order of the nodes changes."""

    def __init__(self, cluster: Cache, ask: Callable[[NodeInfo], T], rules: Iterable[Rule]) -> None:
        self._cluster, self._ask, self._cost = cluster, ask, 2 + sum(rule.cost for rule in rules)
        self._groups: dict[T, NodeSet] = {}
        self._answer_at: dict[int, T] = {}
        self._known: NodeSet = 0
        self._seen = len(cluster.touched)

    def about(self, nodes: NodeSet) -> dict[T, NodeSet]:
        cluster = self._cluster
        touched, self._seen = cluster.touched[self._seen :], len(cluster.touched)
        for position in touched:
            if position in self._answer_at:
                exclude(self._groups, self._answer_at.pop(position), 1 << position)
                self._known ^= 1 << position
        unknown, order = nodes & ~self._known, cluster.order
        cluster.spend(self._cost * unknown.bit_count() + (len(touched) + len(self._groups)) // 4)
        for position in positions(unknown):
            answer = self._answer_at[position] = self._ask(order[position])
            include(self._groups, answer, 1 << position)
        self._known |= unknown
        return within(self._groups, nodes)


class QuickJudge(Judge):
    def __init__(self, cluster: Cache) -> None:
        super().__init__(cluster)
        self._answers: dict[Hashable, Answers[Any]] = {}
        self._order: Sequence[NodeInfo] = ()

    def verdicts(self, filters: NamedFilters, nodes: NodeSet) -> Verdicts:
        verdicts: Verdicts = {None: nodes}
        for _, stage in groupby(filters, key=lambda named: not named[1].tallies):
            verdicts |= self._stage_verdicts(tuple(stage), verdicts.pop(None, 0))
        return verdicts

    def _stage_verdicts(self, filters: NamedFilters, nodes: NodeSet) -> Verdicts:
        rules = [rule for _, rule in filters]
        if not rules[0].tallies:
            return self._remembered(filters, lambda node: first_refusal(filters, node), rules).about(nodes)
        verdicts: Verdicts = {}
        for group, example in self._alike(rules, nodes):
            include(verdicts, first_refusal(filters, example), group)
        return verdicts

    def raw_scores(self, scorers: Sequence[Scorer], nodes: NodeSet) -> RawScores:
        local = tuple([scorer for scorer in scorers if not scorer.tallies])
        counting = [scorer for scorer in scorers if scorer.tallies]
        own = self._remembered(local, lambda node: tuple([scorer.score(node) for scorer in local]), local).about(nodes)
        groups, rows = [], []
        for alike, example in self._alike(counting, nodes):
            counted = tuple([scorer.score(example) for scorer in counting])
            for known, group in within(own, alike).items():
                groups.append(group)
                rows.append(known + counted)
            self.cluster.spend(len(own) // 8)
        self.cluster.spend(2 * len(rows))
        columns = dict(zip(map(id, [*local, *counting]), zip(*rows, strict=True), strict=True))
        return groups, [columns[id(scorer)] for scorer in scorers]

    def _alike(self, rules: Sequence[Rule], nodes: NodeSet) -> list[tuple[NodeSet, NodeInfo]]:
        """Groups of nodes that these counting rules cannot tell apart, each with one of its members."""
        groups, cost = [nodes] if nodes else [], 0
        for rule in rules:
            cost += rule.cost
            if rule.reads_node:
                groups = [1 << position for position in positions(nodes)]
            for tally in rule.tallies:
                groups = [part for group in groups for same in tally.by_count.values() if (part := group & same)]
        self.cluster.spend(2 * cost * len(groups))
        order = self.cluster.order
        return [(group, order[group.bit_length() - 1]) for group in groups]

    def _remembered(self, question: Hashable, ask: Callable[[NodeInfo], T], rules: Iterable[Rule]) -> Answers[T]:
        if self._order is not self.cluster.order:
            self._order, self._answers = self.cluster.order, {}
        if (answers := self._answers.get(question)) is None:
            if len(self._answers) == MOST_RULE_SETS:
                del self._answers[next(iter(self._answers))]
            answers = self._answers[question] = Answers(self.cluster, ask, rules)
        return answers
