"""Why here, and not there: two nodes in one cycle, side by side."""

from __future__ import annotations

from typing import NamedTuple

from simulator.explain.narration.score_beats import points_of, ranking, victory_sentence
from simulator.explain.narration.wording import sentence
from simulator.scheduler.report import CycleDetail, PluginInfo, Points


class FilterDifference(NamedTuple):
    plugin: PluginInfo
    reasons: tuple[str, ...]  # for each node; empty where it passes


class ScoreDifference(NamedTuple):
    plugin: PluginInfo
    points: tuple[Points, ...]
    gap: int  # in the first node's favour


class Comparison(NamedTuple):
    nodes: tuple[str, str]
    headline: str
    filters: list[FilterDifference]
    scores: list[ScoreDifference]
    totals: tuple[int, ...]


def rival_of(detail: CycleDetail, node: str) -> str | None:
    """The best of the other nodes."""
    return next((name for name in (*ranking(detail), *detail.feasible, *detail.nodes) if name != node), None)


def compare(detail: CycleDetail, first: str, second: str) -> Comparison:
    nodes = (first, second)
    filters = [
        FilterDifference(plugin, reasons)
        for plugin in detail.filters
        if any(reasons := tuple(refusal(detail, node, plugin) for node in nodes))
    ]
    if not all(node in detail.scores for node in nodes):
        return Comparison(nodes, " ".join(fate_of(detail, node) for node in nodes), filters, [], ())
    pairs = [(plugin, [points_of(detail, node, plugin) for node in nodes]) for plugin in detail.scorers]
    scores = [
        ScoreDifference(plugin, (one, other), one.weighted - other.weighted)
        for plugin, (one, other) in pairs
        if one.weighted or other.weighted
    ]
    return Comparison(nodes, verdict_between(detail, nodes), filters, scores, tuple(map(detail.total, nodes)))


def refusal(detail: CycleDetail, node: str, plugin: PluginInfo) -> str:
    return " ".join(sentence(reason.explain()) for reason in detail.blockers.get(node, {}).get(plugin.name, ()))


def fate_of(detail: CycleDetail, node: str) -> str:
    if node in detail.struck_by:
        return f"{node} is struck out by {detail.struck_by[node]}, so it gets no score."
    return f"{node} passes every filter." if node in detail.feasible else f"The search never looked at {node}."


def verdict_between(detail: CycleDetail, nodes: tuple[str, str]) -> str:
    loser, winner = sorted(nodes, key=detail.total)
    if detail.total(winner) == detail.total(loser):
        return f"{nodes[0]} and {nodes[1]} are tied. Only luck could choose between them."
    return victory_sentence(detail, winner, loser)
