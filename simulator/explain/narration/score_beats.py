"""The Score phase: the totals grow one plugin at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from simulator.explain.narration.beats import Beat, ScorePanel, ScoreRow, Verdict
from simulator.explain.narration.wording import by_count, clause
from simulator.messages import listed
from simulator.scheduler.report import CycleDetail, PluginInfo, Points
from simulator.scheduler.wording import counted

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
        race = race_sentence(before, totals, is_final) if is_final or count > flat else ""
        nodes = sorted(dict.fromkeys([featured, *shown]), key=lambda node: (-totals[node], node))
        rows = [
            ScoreRow(node, {item.name: points_of(detail, node, item) for item in plugins[:count]}, totals[node])
            for node in nodes
        ]
        yield replace(
            base,
            headline=f"{award} {race}".strip(),
            progress=f"{count} of {len(plugins)}",
            verdicts={**base.verdicts, **standings(totals, is_final)},
            nodes=(featured,),
            cause=earned[featured].field,
            brief=not race,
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


def flat_sentence(plugins: Sequence[PluginInfo]) -> str:
    names = listed(plugin.name for plugin in plugins)
    return by_count(
        len(plugins), f"{names} gives every node the same points.", f"{names} give every node the same points."
    )


def award_sentence(plugin: PluginInfo, earned: Mapping[str, Points], favourite: str) -> str:
    most = earned[favourite].weighted
    award = f"{plugin.name} gives {counted(most, 'point')} to {favourite}: {clause(earned[favourite].summary)}"
    equals = [node for node, points in earned.items() if points.weighted == most and node != favourite]
    if not equals:
        return award
    return by_count(len(equals), f"{award} {equals[0]} gets as many.", f"{award} {len(equals):,} others get as many.")


def race_sentence(before: Mapping[str, int], totals: Mapping[str, int], is_final: bool) -> str:
    first, *level = leaders = leaders_of(totals)
    if level and is_final:
        return f"It is a tie: {listed(leaders)} have {totals[first]} points each."
    if level:
        return f"{len(leaders):,} nodes share the lead."
    margin = totals[first] - max(total for node, total in totals.items() if node != first)
    return f"{first} stays {margin} ahead." if leaders_of(before) == leaders else f"{first} now leads by {margin}."


def victory_sentence(detail: CycleDetail, winner: str, loser: str, subject: str = "") -> str:
    def gain(plugin: PluginInfo) -> int:
        return points_of(detail, winner, plugin).weighted - points_of(detail, loser, plugin).weighted

    margin, decisive = counted(detail.total(winner) - detail.total(loser), "point"), max(detail.scorers, key=gain)
    why = clause(points_of(detail, winner, decisive).summary)
    return f"{subject or winner} beats {loser} by {margin}, most of all through {decisive.name}: {why}"
