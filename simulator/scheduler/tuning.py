"""Changes a configuration for a what-if."""

from __future__ import annotations

from collections.abc import Mapping

from simulator.kube.objects import Manifest, dig, with_field
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER


def with_weights(config: Manifest | None, profile: str, weights: Mapping[str, int], strategy: str | None) -> Manifest:
    """Weight 0 turns a scorer off. What is not given stays as it is."""
    profiles = [
        with_strategy(reweighted(entry, weights), strategy)
        if (entry.get("schedulerName") or DEFAULT_SCHEDULER) == profile
        else entry
        for entry in (item or {} for item in dig(config, "profiles") or [{}])
    ]
    return {**(config or {}), "profiles": profiles}


def reweighted(profile: Manifest, weights: Mapping[str, int]) -> Manifest:
    def others(side: str) -> list[Manifest]:
        return [entry for entry in dig(profile, "plugins", "score", side) or () if entry["name"] not in weights]

    enabled = [{"name": name, "weight": weight} for name, weight in weights.items() if weight]
    disabled = [{"name": name} for name, weight in weights.items() if not weight]
    score = {"enabled": others("enabled") + enabled, "disabled": others("disabled") + disabled}
    return with_field(profile, ("plugins", "score"), score)


def with_strategy(profile: Manifest, strategy: str | None) -> Manifest:
    if not strategy:
        return profile
    entries = {entry["name"]: entry for entry in profile.get("pluginConfig") or ()}
    fit = entries.get("NodeResourcesFit", {"name": "NodeResourcesFit"})
    entries["NodeResourcesFit"] = with_field(fit, ("args", "scoringStrategy", "type"), strategy)
    return {**profile, "pluginConfig": list(entries.values())}
