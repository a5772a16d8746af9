"""The changes that are worth trying next for one waiting pod."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from simulator.api.kinds.defaults import with_pod_defaults
from simulator.api.store import Store
from simulator.explain.fixes import cause_changes
from simulator.explain.fixes.blocker_changes import changes_for, grouped_by_class
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange
from simulator.explain.fixes.new_nodes import more_nodes
from simulator.explain.pending.devices import device_distance
from simulator.explain.pending.diagnosis import trial_cycle
from simulator.explain.pending.suitable_nodes import suitable_nodes
from simulator.explain.pending.workloads import PodOrWorkload, template_of
from simulator.kube.objects import key_of
from simulator.kube.types import Node, Pod, PodSpec
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.taint_toleration import UntoleratedTaints
from simulator.scheduler.report import Reason

MOST_NODES, FEWEST_NODES = 12, 2  # that a change is aimed at
# Trials are counted and not timed, so the same cluster always gets the same fixes. A larger one gets fewer trials.
OBJECTS_IN_ALL_TRIALS = 30_000


class NextChange(NamedTuple):
    """A change to try next, the node that it aims for, and the least harm still to come after it."""

    change: ProposedChange
    node: str | None
    harm_ahead: int = 0


def affordable_trials(store: Store) -> int:
    return OBJECTS_IN_ALL_TRIALS // (store.count("Node") + store.count("Pod") + 1)


def next_changes_for(context: FixContext, target: str | None) -> Iterator[NextChange]:
    if (pod := context.pod) is None:
        yield from (NextChange(change, None) for change in cause_changes.for_refused_pods(context))
    elif (changes := cause_changes.before_the_filters(context, pod)) is not None:
        yield from (NextChange(change, None) for change in changes)
    else:
        yield from (NextChange(change, None) for change in cause_changes.for_stalled_rollout(context, pod))
        yield from next_changes_for_nodes(context, pod, target)


def next_changes_for_nodes(context: FixContext, pod: Pod, target: str | None) -> Iterator[NextChange]:
    detail = trial_cycle(context.simulation, key_of(pod))
    reasons = detail.reasons_by_node() if detail else {}
    context = replace(context, reasons=reasons)
    spare_devices = context.suitable.spare_devices
    wanted = max(FEWEST_NODES, min(MOST_NODES, affordable_trials(context.store) // MOST_NODES))
    for name in [target] if target in reasons and target else least_blocked_nodes(reasons, spare_devices):
        node = cast("Node", context.store.node(name))
        options = [list(changes_for(context, pod, node, group)) for group in grouped_by_class(reasons[name])]
        if options and all(options):
            ahead = sum(min(change.harm for change in changes) ** 2 for changes in options[1:])
            ahead += Harm.RELAXES**2 if name in spare_devices else 0
            yield from (NextChange(change, name, ahead) for change in options[0])
            if not (wanted := wanted - 1):
                break
    if target is None or opens_a_pool(context):
        yield from (NextChange(change, name) for name, change in more_nodes(context, pod["spec"]))


def opens_a_pool(context: FixContext) -> bool:
    """Whether the changes so far gave the pod its first nodes. They may be full, and then their pool must grow."""
    before = suitable_nodes(context.store, original_spec(context.original))
    return bool(context.suitable.tolerated) and not before.tolerated


def original_spec(workload: PodOrWorkload) -> PodSpec:
    """As its pods have it, where a limit is also a request."""
    return cast("PodSpec", with_pod_defaults(template_of(workload)["spec"]))


def least_blocked_nodes(reasons: Mapping[str, Sequence[Reason]], spare_devices: Mapping[str, object]) -> list[str]:
    """The least blocked nodes, taking one of each kind of blockage before a second of any."""
    taints = {
        node: tuple(item.taints for item in reasons[node] if isinstance(item, UntoleratedTaints)) for node in reasons
    }
    sharing = Counter(taints.values())  # a taint that few nodes have keeps them for something special

    def distance(node: str) -> tuple[float, bool, int, int, float]:
        shortages = (item for item in reasons[node] if isinstance(item, Shortage))
        lacking = sum(1 - (item.allocatable - item.used) / item.requested for item in shortages)
        return (
            device_distance(reasons[node]),
            node in spare_devices,
            len(reasons[node]),
            -sharing[taints[node]],
            lacking,
        )

    seen: dict[tuple[str, ...], int] = {}
    ranks = {}
    for node in sorted(reasons, key=distance):
        blockage = tuple(reason.message() for reason in reasons[node])
        ranks[node] = seen[blockage] = seen.get(blockage, 0) + 1
    return sorted(ranks, key=ranks.__getitem__)[:MOST_NODES]
