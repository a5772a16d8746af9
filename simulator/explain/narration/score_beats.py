"""The Score phase: the totals grow one plugin at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from simulator.explain.narration.beats import Beat, NodeResult, ScorePanel, ScoreRow
from simulator.messages import Message, Plural, listed, paragraph
from simulator.scheduler.report import CycleDetail, PluginInfo, Points

MOST_ROWS = 6
FITS = Message("Fits")


class Advantage(NamedTuple):
    margin: int
    plugin: str  # the one that adds most to the margin
    reason: str  # both sides, since the winner may only be the less bad


def score_beats(detail: CycleDetail, filtered: Beat) -> Iterator[Beat]:
    if not detail.feasible:
        return
    base = replace(filtered, phase="score", filters=(), spread=(), cause=(), nodes=detail.feasible)
    plugins = scoring_order(detail)
    if not plugins:
        headline = Message("No plugin gives any points, so all the nodes that fit are tied.")
        if detail.scoring_failed:
            headline = Message("A plugin cannot read the pod's preferences, so no node gets a score.")
        elif len(detail.feasible) == 1:
            headline = Message(
                "With only {node} left there is nothing to compare, so scoring is skipped.", node=detail.feasible[0]
            )
        yield replace(base, headline=headline, progress=Message("skipped"))
        return
    shown = ranking(detail)[:MOST_ROWS]
    idle = tuple(plugin for plugin in detail.scorers if plugin not in plugins)
    flat = sum(is_flat(detail, plugin) for plugin in plugins)  # these come first, and share a beat
    before = dict.fromkeys(detail.feasible, 0)
    for count, plugin in enumerate(plugins, 1):
        earned = {node: points_of(detail, node, plugin) for node in detail.feasible}
        totals = {node: total + earned[node].weighted for node, total in before.items()}
        if count < flat:
            before = totals
            continue
        featured = max(totals, key=lambda node: (earned[node].weighted, totals[node]))
        is_final = count == len(plugins)
        award = flat_sentence(plugins[:flat]) if count == flat else award_sentence(plugin, earned, featured)
        lead = lead_sentence(before, totals, is_final) if is_final or count > flat else ""
        nodes = sorted(dict.fromkeys([featured, *shown]), key=lambda node: (-totals[node], node))
        rows = [
            ScoreRow(node, {item.name: points_of(detail, node, item) for item in plugins[:count]}, totals[node])
            for node in nodes
        ]
        yield replace(
            base,
            headline=paragraph(award, lead),
            progress=Message("{done} of {total}", done=count, total=len(plugins)),
            node_results={**base.node_results, **standings(totals, is_final)},
            nodes=(featured,),
            cause=earned[featured].field,
            brief=not lead,
            scores=ScorePanel(
                tuple(plugins[:count]), idle, tuple(rows), len(totals) - len(rows), detail.total(shown[0]), featured
            ),
            spread=tuple(table for table in detail.spread if not table.hard and plugin.name == "PodTopologySpread"),
        )
        before = totals


def points_of(detail: CycleDetail, node: str, plugin: PluginInfo) -> Points:
    return detail.scores[node].get(plugin.name) or Points(0, 0, plugin.weight, "", (), ())


def ranking(detail: CycleDetail) -> list[str]:
    return sorted(detail.scores, key=lambda node: (-detail.total(node), node != detail.cycle.node, node))


def is_flat(detail: CycleDetail, plugin: PluginInfo) -> bool:
    return len({points_of(detail, node, plugin).weighted for node in detail.scores}) == 1


def scoring_order(detail: CycleDetail) -> list[PluginInfo]:
    """The plugins that give points. A sum has no order, so the one that sets the nodes furthest apart is told last."""

    def score_range(plugin: PluginInfo) -> int:
        earned = [points_of(detail, node, plugin).weighted for node in detail.scores]
        return max(earned) - min(earned)

    giving = [
        plugin for plugin in detail.scorers if any(points_of(detail, node, plugin).weighted for node in detail.scores)
    ]
    return sorted(giving, key=score_range)


def leaders_of(totals: Mapping[str, int]) -> list[str]:
    best = max(totals.values())
    return [node for node, total in totals.items() if total == best]


def standings(totals: Mapping[str, int], is_final: bool) -> dict[str, NodeResult]:
    leaders = leaders_of(totals)
    node_results = {node: NodeResult("fits", FITS, total=total) for node, total in totals.items()}
    if is_final or len(leaders) < len(totals):
        title = Message("Fits · leading") if len(leaders) == 1 else Message("Fits · tied")
        node_results |= {node: NodeResult("leading", title, total=totals[node]) for node in leaders}
    return node_results


def flat_sentence(plugins: Sequence[PluginInfo]) -> Message:
    names = listed(plugin.name for plugin in plugins)
    if len(plugins) == 1:
        return Message("{plugin} gives every node the same points.", plugin=names)
    return Message("{plugins} give every node the same points.", plugins=names)


def award_sentence(plugin: PluginInfo, earned: Mapping[str, Points], best: str) -> str:
    most = earned[best].weighted
    award = Plural(
        "{plugin} gives {node} the most, {count} point: {reason}",
        "{plugin} gives {node} the most, {count} points: {reason}",
        count=most,
        plugin=plugin.name,
        node=best,
        reason=earned[best].summary,
    )
    equals = [node for node, points in earned.items() if points.weighted == most and node != best]
    if not equals:
        return award
    if len(equals) == 1:
        return paragraph(award, Message("{node} gets as many.", node=equals[0]))
    return paragraph(award, Plural("{count:,} other gets as many.", "{count:,} others get as many.", count=len(equals)))


def lead_sentence(before: Mapping[str, int], totals: Mapping[str, int], is_final: bool) -> Message:
    first, *tied = leaders = leaders_of(totals)
    if tied and is_final:
        return Plural(
            "It is a tie: {nodes} have {count} point each.",
            "It is a tie: {nodes} have {count} points each.",
            count=totals[first],
            nodes=listed(leaders),
        )
    if tied:
        return Plural("{count:,} node has the lead.", "{count:,} nodes share the lead.", count=len(leaders))
    margin = totals[first] - max(total for node, total in totals.items() if node != first)
    if leaders_of(before) == leaders:
        return Message("{node} stays {margin} ahead.", node=first, margin=margin)
    return Message("{node} now leads by {margin}.", node=first, margin=margin)


def advantage_of(detail: CycleDetail, winner: str, loser: str) -> Advantage:
    def gain(plugin: PluginInfo) -> int:
        return points_of(detail, winner, plugin).weighted - points_of(detail, loser, plugin).weighted

    decisive = max(detail.scorers, key=gain)
    margin = detail.total(winner) - detail.total(loser)
    sides = (
        Message("On {node}: {reason}", node=node, reason=summary)
        for node in (winner, loser)
        if (summary := points_of(detail, node, decisive).summary)
    )
    return Advantage(margin, decisive.name, paragraph(*sides))
