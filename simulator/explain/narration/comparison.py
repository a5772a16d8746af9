"""Why here, and not there: two nodes in one cycle, side by side."""

from __future__ import annotations

from typing import NamedTuple

from simulator.explain.narration.cycle_beats import reasons_text
from simulator.explain.narration.score_beats import points_of, ranking
from simulator.explain.narration.wording import sentence
from simulator.scheduler.report import CycleDetail, PluginInfo, Points
from simulator.scheduler.wording import counted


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
    return Comparison(nodes, verdict_between(nodes, scores), filters, scores, tuple(map(detail.total, nodes)))


def refusal(detail: CycleDetail, node: str, plugin: PluginInfo) -> str:
    return reasons_text(detail, node, plugin.name) if plugin.name in detail.blockers.get(node, ()) else ""


def fate_of(detail: CycleDetail, node: str) -> str:
    if node in detail.struck_by:
        return f"{node} is struck out by {detail.struck_by[node]}, so it gets no score."
    return f"{node} passes every filter." if node in detail.feasible else f"The search never looked at {node}."


def verdict_between(nodes: tuple[str, str], scores: list[ScoreDifference]) -> str:
    gap = sum(difference.gap for difference in scores)
    if not gap:
        return f"{nodes[0]} and {nodes[1]} are tied. Only luck chooses between them."
    side = 0 if gap > 0 else 1
    decisive = max(scores, key=lambda difference: difference.gap * gap)
    return (
        f"{nodes[side]} beats {nodes[1 - side]} by {counted(abs(gap), 'point')}. "
        f"It gains most from {decisive.plugin.name}. {sentence(decisive.points[side].summary)}"
    )
