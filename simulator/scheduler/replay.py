"""Runs a cycle again, with every detail, when someone looks at it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.kube.objects import Key, Manifest
from simulator.messages import Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.caching_evaluator import CachingEvaluator
from simulator.scheduler.config import Profile, load_config
from simulator.scheduler.cycle import Decision
from simulator.scheduler.evaluator import NodeEvaluator, range_of
from simulator.scheduler.framework import PluginRole, ScoreRule
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.plugins.pod_topology_spread import PodTopologySpread
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Cycle, CycleDetail, MessagePart, PluginInfo, Points


def explain_cycle(api: ApiServer, cycle: Cycle, config: Manifest | None) -> CycleDetail:
    """Under another `config` than the cycle's, the detail's `cycle` tells what would have been decided."""
    cache = cache_of(api.store.at(cycle.revision))
    return explain(api, cycle, cache.pods[cycle.pod], cache, config)


def explain_now(api: ApiServer, pod: Key, config: Manifest | None, cache: Cache | None = None) -> CycleDetail:
    """A trial cycle in the present cluster. A bound pod is tried as if it had left its node. `cache` is used up.

    Raises LookupError for a pod that is gone or finished, or whose schedulerName no profile has.
    """
    cache = cache or cache_of(api.store)
    unbound = structs.replace(cache.pods[pod], node="")
    cache.set_pod(pod, unbound)
    return explain(api, Cycle(pod, api.store.revision, api.store.revision, api.clock.now), unbound, cache, config)


def cycle_scores(api: ApiServer, cycles: Iterable[Cycle]) -> Iterator[dict[str, dict[str, int]]]:
    """Each cycle's weighted points, by node and plugin. The cycles must come in the order in which they ran."""
    profiles: dict[str, Profile] = {}
    evaluator = None
    for cycle in cycles:
        if cycle.node is None:
            yield {}
            continue
        evaluator = evaluator or CachingEvaluator(cache_of(api.store.at(cycle.revision)))
        cache = evaluator.cluster
        for change in api.store.log[cache.store.revision : cycle.revision]:
            cache.store.append(change)
        cache.catch_up()
        pod = cache.pods[cycle.pod]
        name = pod.spec.scheduler_name
        if name not in profiles or profiles[name].config != cycle.config:
            profiles[name] = load_config(cycle.config, api.settings.kubernetes, api.settings.version)[name]
            cache.forget()
        profile = profiles[name]
        scores = Decision(pod, profile, evaluator, api.settings.seed, cycle.start_index).scores
        yield scores.by_node() if scores else {}


def uncounted(units: int) -> None:
    """Looking at a cycle takes nothing from the scenario's budget."""


def cache_of(store: Store) -> Cache:
    cache = Cache(store, uncounted)
    cache.catch_up()
    return cache


def explain(api: ApiServer, cycle: Cycle, pod: PodInfo, cache: Cache, config: Manifest | None) -> CycleDetail:
    profile = load_config(config, api.settings.kubernetes, api.settings.version)[pod.spec.scheduler_name]
    decision = Decision(pod, profile, NodeEvaluator(cache), api.settings.seed, cycle.start_index)
    rejected = {
        node.name: status.plugin for status, nodes in decision.failures().items() for node in cache.members(nodes)
    }
    rejected_by = {name: rejected[name] for name in cache.nodes if name in rejected}
    chosen = decision.chosen_for_preemption
    feasible = names_in(decision.feasible, cache)
    examined = {*feasible, *rejected_by}
    spread = profile.plugins["PodTopologySpread"]
    assert isinstance(spread, PodTopologySpread)
    return CycleDetail(
        cycle=replace(
            cycle,
            node=decision.node,
            message=decision.message,
            nominated=chosen.node if chosen else None,
            victims=chosen.victims if chosen else (),
        ),
        pod=cache.store.pod(pod.key) or {},
        profile=profile.name,
        nodes=tuple(cache.nodes),
        examined=tuple(name for name in cache.nodes if name in examined),
        filters=filter_infos(profile, decision),
        blockers={name: decision.filters.blockers(cache.nodes[name]) for name in rejected_by},
        rejected_by=rejected_by,
        feasible=feasible,
        scorers=scorer_infos(profile, decision),
        scores=points_by_node(decision),
        best=names_in(decision.best, cache),
        message_parts=tuple(MessagePart(text, names_in(nodes, cache)) for text, nodes in decision.message_parts),
        spread=spread.tables(pod, cache) if spread.name in (*profile.filters, *profile.weights) else (),
        preemption=decision.preemption.report(cache) if decision.preemption else None,
        unsimulated=tuple(profile.unsimulated(pod, cache)),
    )


def names_in(nodes: NodeSet, cache: Cache) -> tuple[str, ...]:
    """In the order of the scenario, not of the search."""
    names = {node.name for node in cache.members(nodes)}
    return tuple(name for name in cache.nodes if name in names)


def plugin_info(name: str, role: PluginRole | None, *, skipped: bool, weight: int = 0) -> PluginInfo:
    assert role
    return PluginInfo(name, role.classic_name, role.question, skipped, weight)


def filter_infos(profile: Profile, decision: Decision) -> tuple[PluginInfo, ...]:
    prepared = decision.filters.prepared
    names = dict.fromkeys([*profile.filters, *decision.filters.refusing_early])
    return tuple(plugin_info(name, profile.plugins[name].as_filter, skipped=name not in prepared) for name in names)


def scorer_infos(profile: Profile, decision: Decision) -> tuple[PluginInfo, ...]:
    used = decision.scores.scorers if decision.scores else {}
    return tuple(
        plugin_info(plugin.name, plugin.as_scorer, skipped=plugin.name not in used, weight=profile.weights[plugin.name])
        for plugin in profile.scoring
    )


def points_by_node(decision: Decision) -> dict[str, dict[str, Points]]:
    if not (scores := decision.scores):
        return {}
    nodes = decision.cluster.members(decision.feasible)
    table: dict[str, dict[str, Points]] = {name: {} for name in names_in(decision.feasible, decision.cluster)}
    for plugin, scorer in scores.scorers.items():
        bounds = range_of(scores.raw[plugin])
        for node, raw in zip(nodes, scores.raw[plugin], strict=True):
            table[node.name][plugin] = points(scorer.rule, node, raw, bounds, scores.weights[plugin])
    return table


def points(scorer: ScoreRule, node: NodeInfo, raw: int | None, bounds: tuple[int, int], weight: int) -> Points:
    summary, arithmetic, field = scorer.explain(node)
    normalized = 0 if raw is None else scorer.normalize(raw, *bounds)
    normalizing = None if raw is None else scorer.explain_normalizing(raw, *bounds)
    weighting = Message(
        "with the plugin's weight: {score} × {weight} = {points}",
        score=normalized,
        weight=weight,
        points=normalized * weight,
    )
    lines = (*arithmetic, normalizing, weighting)
    return Points(raw or 0, normalized, weight, summary, tuple(filter(None, lines)), field)
