"""The Score phase: the totals grow one plugin at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from simulator.explain.narration.beats import Beat, ScorePanel, ScoreRow, Verdict
from simulator.explain.narration.wording import clause
from simulator.scheduler.report import CycleDetail, PluginInfo, Points
from simulator.scheduler.wording import counted, listed

MOST_ROWS = 6


def score_beats(detail: CycleDetail, filtered: Beat) -> Iterator[Beat]:
    if not detail.feasible:
        return
    base = replace(filtered, phase="score", filters=(), spread=(), cause=(), nodes=detail.feasible)
    plugins = scoring_order(detail)
    if not plugins:
        only = f"With only {detail.feasible[0]} left there is nothing to compare, so scoring is skipped."
        headline = (
            only if len(detail.feasible) == 1 else "No plugin gives any points, so all the nodes that fit are tied."
        )
        yield replace(base, headline=headline, progress="skipped")
        return
    shown = ranking(detail)[:MOST_ROWS]
    idle = tuple(plugin for plugin in detail.scorers if plugin not in plugins)
    before = dict.fromkeys(detail.feasible, 0)
    for count, plugin in enumerate(plugins, 1):
        earned = {node: points_of(detail, node, plugin) for node in detail.feasible}
        totals = {node: total + earned[node].weighted for node, total in before.items()}
        featured, headline = score_sentence(plugin, earned, before, totals)
        leaders = leaders_of(totals)
        if count == len(plugins) and len(leaders) > 1:
            headline = f"After {plugin.name} it is a tie: {listed(leaders)} have {totals[leaders[0]]} points each."
        nodes = sorted(dict.fromkeys([featured, *shown]), key=lambda node: (-totals[node], node))
        rows = [
            ScoreRow(node, {item.name: points_of(detail, node, item) for item in plugins[:count]}, totals[node])
            for node in nodes
        ]
        yield replace(
            base,
            headline=headline,
            progress=f"{count} of {len(plugins)}",
            verdicts={**base.verdicts, **standings(totals, is_final=count == len(plugins))},
            nodes=(featured,),
            cause=earned[featured].field,
            brief=is_flat(detail, plugin) and count < len(plugins),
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

    def reach(plugin: PluginInfo) -> int:
        earned = [points_of(detail, node, plugin).weighted for node in detail.scores]
        return max(earned) - min(earned)

    giving = [
        plugin for plugin in detail.scorers if any(points_of(detail, node, plugin).weighted for node in detail.scores)
    ]
    return sorted(giving, key=reach)


def leaders_of(totals: Mapping[str, int]) -> list[str]:
    best = max(totals.values())
    return [node for node, total in totals.items() if total == best]


def standings(totals: Mapping[str, int], is_final: bool) -> dict[str, Verdict]:
    leaders = leaders_of(totals)
    verdicts = {node: Verdict("fits", "Fits", total=total) for node, total in totals.items()}
    if is_final or len(leaders) < len(totals):
        title = "Fits · leading" if len(leaders) == 1 else "Fits · tied"
        verdicts |= {node: Verdict("leading", title, total=totals[node]) for node in leaders}
    return verdicts


def score_sentence(
    plugin: PluginInfo, earned: Mapping[str, Points], before: Mapping[str, int], totals: Mapping[str, int]
) -> tuple[str, str]:
    """The node that a plugin's points say most about, and what they do to the race."""
    ahead, leaders = leaders_of(before), leaders_of(totals)
    node = max(leaders, key=lambda name: earned[name].weighted)
    points, why = earned[node].weighted, clause(earned[node].summary)
    if all(other.weighted == points for other in earned.values()):
        return node, f"{plugin.name} gives every node {counted(points, 'point')}, so it favours none of them."
    if len(leaders) > 1:
        return node, f"{plugin.name} leaves {listed(leaders)} level in the lead. Take {node}: {why}"
    if node not in ahead:
        rival = ahead[0]
        gain, deficit = counted(points - earned[rival].weighted, "point"), before[rival] - before[node]
        catching_up = f"That gains {gain} on {rival}, which was {deficit} ahead."
        return node, f"{plugin.name} puts {node} in the lead: {why} {catching_up}"
    margin = counted(totals[node] - max(total for name, total in totals.items() if name != node), "point")
    if len(ahead) > 1:
        return node, f"{plugin.name} puts {node} in the lead, by {margin}: {why}"
    favourite = max(earned, key=lambda name: earned[name].weighted)
    if earned[favourite].weighted > points:
        return favourite, (
            f"{plugin.name} favours {favourite}: {clause(earned[favourite].summary)} "
            f"That is not enough, and {node} stays ahead by {margin}."
        )
    return node, f"{plugin.name} keeps {node} ahead, by {margin}: {why}"


def victory_sentence(detail: CycleDetail, winner: str, loser: str) -> str:
    def gain(plugin: PluginInfo) -> int:
        return points_of(detail, winner, plugin).weighted - points_of(detail, loser, plugin).weighted

    margin, decisive = counted(detail.total(winner) - detail.total(loser), "point"), max(detail.scorers, key=gain)
    why = clause(points_of(detail, winner, decisive).summary)
    return f"{winner} beats {loser} by {margin}, most of all through {decisive.name}: {why}"
