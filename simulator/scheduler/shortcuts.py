"""The scheduler's speed: never ask a rule what is already known.

A rule that reads only the node has its answer remembered for that NodeInfo, so the next pod with equal rules asks
again only about the node that took the last one. A rule that reads only counts is asked about one node for each
distinct set of counts. All the rest is dictionary look-ups inside `map`, which run without the interpreter.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from simulator.scheduler.filtering import NamedFilters, Refusal, first_refusal
from simulator.scheduler.framework import Rule, Scorer
from simulator.scheduler.judging import Judge, RawScores
from simulator.scheduler.node_info import NodeInfo

T = TypeVar("T")

MOST_RULE_SETS = 64
MOST_ANSWERS = 12_000  # for each set of rules; those about nodes that have since changed only take up room
LOOK_UPS_PER_UNIT = 4


class Answers(dict[NodeInfo, T], Generic[T]):
    def __init__(self, ask: Callable[[NodeInfo], T]) -> None:
        self.ask = ask

    def __missing__(self, node: NodeInfo) -> T:
        answer = self[node] = self.ask(node)
        return answer


def counts_of(rules: Sequence[Rule], nodes: Sequence[NodeInfo]) -> list[Iterator[Hashable]]:
    names = [node.name for node in nodes] if rules else []
    return [tally.at_each(names) for rule in rules for tally in rule.tallies]


def side_by_side(columns: Sequence[Any]) -> list[Hashable]:
    return list(columns[0] if len(columns) == 1 else zip(*columns, strict=True))


class QuickJudge(Judge):
    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._answers: dict[Hashable, Answers[Any]] = {}

    def refusals(self, filters: NamedFilters, nodes: Sequence[NodeInfo]) -> list[Refusal | None]:
        found: list[Refusal | None] = []
        for _, stage in groupby(filters, key=lambda named: (named[1].reads_node, not named[1].tallies)):
            refusals = self._stage_refusals(tuple(stage), nodes)
            found = [first or second for first, second in zip(found, refusals, strict=True)] if any(found) else refusals
        return found or [None] * len(nodes)

    def _stage_refusals(self, filters: NamedFilters, nodes: Sequence[NodeInfo]) -> list[Refusal | None]:
        rules = [rule for _, rule in filters]
        if not rules[0].tallies:
            return self._remembered(filters, rules, lambda node: first_refusal(filters, node), nodes)
        rows = nodes if rules[0].reads_node else side_by_side(counts_of(rules, nodes))
        examples = self._examples(rows, rules, nodes)
        refusals = {row: first_refusal(filters, node) for row, node in examples.items()}
        return list(map(refusals.__getitem__, rows))

    def raw_scores(self, scorers: Sequence[Scorer], nodes: Sequence[NodeInfo]) -> RawScores:
        local = tuple([scorer for scorer in scorers if not scorer.tallies])
        counting = [scorer for scorer in scorers if scorer.tallies]
        own = self._remembered(local, local, lambda node: tuple([scorer.score(node) for scorer in local]), nodes)
        rows = side_by_side([own, *counts_of(counting, nodes)])
        examples = self._examples(rows, counting, nodes)
        known = zip(*([row[0] for row in examples] if counting else examples), strict=True)
        raw = [list(map(scorer.score, examples.values())) if scorer.tallies else next(known) for scorer in scorers]
        self._spend(len(examples) * len(scorers) // 2)
        return RawScores(rows, list(examples), raw)

    def _examples(self, rows: Sequence[Any], rules: Sequence[Rule], nodes: Sequence[NodeInfo]) -> dict[Any, NodeInfo]:
        """One node for each distinct row."""
        examples = dict(zip(rows, nodes, strict=True))
        cost = sum([rule.cost for rule in rules])
        self._spend(cost * (len(examples) + len(nodes) // (4 * LOOK_UPS_PER_UNIT)))
        return examples

    def _remembered(
        self, question: Hashable, rules: Sequence[Rule], ask: Callable[[NodeInfo], T], nodes: Sequence[NodeInfo]
    ) -> list[T]:
        answers = self._answers.get(question)
        if answers is None or len(answers) > MOST_ANSWERS:
            if len(self._answers) >= MOST_RULE_SETS:
                del self._answers[next(iter(self._answers))]
            answers = self._answers[question] = Answers(ask)
        known = len(answers)
        found = list(map(answers.__getitem__, nodes))
        self._spend(len(nodes) // LOOK_UPS_PER_UNIT + (len(answers) - known) * sum([rule.cost for rule in rules]))
        return found
