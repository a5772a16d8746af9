"""How many nodes, pods and steps a scenario may have."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.objects import Manifest
from simulator.limits import MEGABYTE, Limits
from simulator.messages import Message, Plural
from simulator.scenario import ScenarioError

WORTH_SKIMMING = MEGABYTE


def exceeded_limit(what: str, count: int, limits: Limits) -> Message | None:
    """The limit that so many of `what` pass, if any. `what` is "pods" or a key of the scenario."""
    if what == "nodes" and count > limits.nodes:
        return Plural("Podium's limit is {count:,} node", "Podium's limit is {count:,} nodes", count=limits.nodes)
    if what == "pods" and count > limits.pods:
        return Plural("Podium's limit is {count:,} pod", "Podium's limit is {count:,} pods", count=limits.pods)
    if what in ("setup", "steps") and count > limits.steps:
        return Plural("Podium's limit is {count:,} step", "Podium's limit is {count:,} steps", count=limits.steps)
    return None


def refuse_too_many(what: str, count: int, limits: Limits) -> None:
    if limit := exceeded_limit(what, count, limits):
        raise ScenarioError(Message("{problem}.", problem=limit))


def skim_counts(texts: Sequence[str], limits: Limits) -> None:
    """Refuses files that plainly have too many nodes or pods, since reading them would take long."""
    if sum(map(len, texts)) < WORTH_SKIMMING:
        return
    from simulator.manifests.skimming import exceeds_objects  # only here, so that a small file is read sooner

    for kind, what, most in (("Node", "nodes", limits.nodes), ("Pod", "pods", limits.pods)):
        if exceeds_objects(texts, kind, most):
            refuse_too_many(what, most + 1, limits)


def check_counts(data: Manifest, limits: Limits) -> None:
    """Runs before the keys are validated, so that a huge scenario is refused quickly."""
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    kinds = [item.get("kind") for item in lists.get("objects", ()) if isinstance(item, dict)]
    counts = {key: len(lists.get(key, ())) for key in ("nodes", "setup", "steps")} | {"pods": kinds.count("Pod")}
    counts["nodes"] += kinds.count("Node")
    for what, count in counts.items():
        if limit := exceeded_limit(what, count, limits):
            raise ScenarioError(Message("{limit}, and this scenario has {count:,}.", limit=limit, count=count))
