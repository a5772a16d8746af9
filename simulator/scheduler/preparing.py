"""Asks the plugins for one pod's rules, and works out how far each rule's answers can be reused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import PodCounter
from simulator.scheduler.framework import FilterRule, Plugin, Reads, ScoreRule
from simulator.scheduler.pod_info import PodInfo

R = TypeVar("R", bound=FilterRule | ScoreRule, covariant=True)

# An answer holds for the same node until its pods change, or for all nodes with the same counts, or only once.
Reuse = Literal["same node", "same counts", "never"]


class Prepared(Struct, Generic[R], frozen=True, cache_hash=True):
    plugin: str
    rule: R
    counters: tuple[PodCounter, ...]  # those that the plugin asked for while it made the rule
    reuse: Reuse


def prepare(
    plugins: Sequence[Plugin], pod: PodInfo, cluster: Cache, point: str, ask: Callable[[Plugin], R | None]
) -> dict[str, Prepared[R]]:
    """By plugin, for those that have something to do for this pod."""

    def run(plugin: Plugin) -> Prepared[R] | None:
        counters = cluster.counters_used = []
        rule = ask(plugin)
        return Prepared(plugin.name, rule, tuple(counters), reuse_of(plugin.reads, counters)) if rule else None

    def for_equivalent_pods() -> list[tuple[Plugin, Prepared[R] | None]]:
        """The rules that placing a pod cannot outdate. None marks a plugin that is asked again for each pod."""
        rules = [(plugin, run(plugin) if plugin.reads is Reads.NODE else None) for plugin in plugins]
        return [(plugin, rule) for plugin, rule in rules if rule or plugin.reads is not Reads.NODE]

    known = cluster.per_equivalence_class(pod, point, for_equivalent_pods)
    return {plugin.name: prepared for plugin, kept in known if (prepared := kept or run(plugin))}


def reuse_of(reads: Reads, counters: Sequence[PodCounter]) -> Reuse:
    if reads is Reads.POD_COUNTS:
        return "same counts"
    return "never" if counters or reads is Reads.ANYTHING else "same node"
