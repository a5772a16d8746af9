"""Why here, and not there: two nodes in one cycle, side by side."""

from __future__ import annotations

from typing import NamedTuple

from simulator.explain.narration.score_beats import advantage_of, points_of, ranking
from simulator.messages import Message, Plural, paragraph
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


def best_other_node(detail: CycleDetail, node: str) -> str | None:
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
        return Comparison(nodes, paragraph(*(filter_sentence(detail, node) for node in nodes)), filters, [], ())
    pairs = [(plugin, [points_of(detail, node, plugin) for node in nodes]) for plugin in detail.scorers]
    scores = [
        ScoreDifference(plugin, (one, other), one.weighted - other.weighted)
        for plugin, (one, other) in pairs
        if one.weighted or other.weighted
    ]
    return Comparison(nodes, score_sentence(detail, first, second), filters, scores, tuple(map(detail.total, nodes)))


def refusal(detail: CycleDetail, node: str, plugin: PluginInfo) -> str:
    return paragraph(*(reason.explain() for reason in detail.blockers.get(node, {}).get(plugin.name, ())))


def filter_sentence(detail: CycleDetail, node: str) -> Message:
    if plugin := detail.rejected_by.get(node):
        return Message("{node} is struck out by {plugin}, so it gets no score.", node=node, plugin=plugin)
    if node in detail.feasible:
        return Message("{node} passes every filter.", node=node)
    return Message("The search never looked at {node}.", node=node)


def score_sentence(detail: CycleDetail, first: str, second: str) -> Message:
    loser, winner = sorted((first, second), key=detail.total)
    if detail.total(winner) == detail.total(loser):
        return Message(
            "{first} and {second} are tied. Only luck could choose between them.", first=first, second=second
        )
    margin, plugin, reason = advantage_of(detail, winner, loser)
    return Plural(
        "{winner} beats {loser} by {count} point, most of all through {plugin}. {reason}",
        "{winner} beats {loser} by {count} points, most of all through {plugin}. {reason}",
        count=margin,
        winner=winner,
        loser=loser,
        plugin=plugin,
        reason=reason,
    )
