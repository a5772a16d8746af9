"""For each reason that a filter gives, the changes that would remove it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from simulator.explain.fixes import (
    device_changes,
    node_changes,
    request_changes,
    rule_changes,
    storage_changes,
    storage_limit_changes,
)
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, kubectl, name_of
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import Key, controller_of, is_finished, key_of, labels_of
from simulator.kube.pod_resources import pod_requests
from simulator.kube.selectors import Requirement, required_node_affinity
from simulator.kube.types import Node, Pod
from simulator.messages import Message
from simulator.scheduler.device_reasons import AllocationFailed, ClaimElsewhere, NoDevices, UnusableDeviceClaim
from simulator.scheduler.plugins.inter_pod_affinity import AffinityUnmet, AntiAffinityClash, ExistingAntiAffinityClash
from simulator.scheduler.plugins.node_affinity import ConflictingNames, EnforcedMismatch, SelectorMismatch
from simulator.scheduler.plugins.node_ports import PortTaken
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.plugins.node_unschedulable import Cordoned
from simulator.scheduler.plugins.node_volume_limits import TooManyVolumes
from simulator.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from simulator.scheduler.plugins.taint_toleration import UntoleratedTaints
from simulator.scheduler.plugins.volume_binding import NotEnoughStorage, NoVolumeToBind, VolumeOutOfReach
from simulator.scheduler.plugins.volume_restrictions import ClaimInUse, DiskConflict
from simulator.scheduler.plugins.volume_zone import WrongZone
from simulator.scheduler.report import Reason
from simulator.scheduler.storage import UnusableClaim
from simulator.scheduler.wording import pod_names

MOST_DELETED = 3


def grouped_by_class(reasons: Iterable[Reason]) -> list[list[Reason]]:
    """Reasons of one class are removed together."""
    groups: dict[type, list[Reason]] = {}
    for reason in reasons:
        groups.setdefault(type(reason), []).append(reason)
    return list(groups.values())


def changes_for(context: FixContext, pod: Pod, node: Node, reasons: Sequence[Any]) -> Iterator[ProposedChange]:
    name = node["metadata"]["name"]
    match reason := reasons[0]:
        case Cordoned():
            yield node_changes.uncordon(name)
        case UntoleratedTaints():
            yield from node_changes.for_taints(context, node, reason.taints)
        case SelectorMismatch():
            selector, terms = required_node_affinity(pod["spec"])
            choices = [(*selector.requirements, *term) for term in node_changes.alternatives(terms, name)]
            harm = node_changes.harm_of_joining(context)
            yield from rule_changes.correct_selector(context)
            yield from node_changes.relabel(context, node, choices or [selector.requirements], harm)
            yield from rule_changes.relax_node_rules(context, reason)
        case ConflictingNames():
            yield from rule_changes.relax_node_rules(context, SelectorMismatch(name, {}, (), ()))
        case EnforcedMismatch():
            yield from node_changes.relabel(context, node, node_changes.alternatives(reason.unmet_terms, name))
        case Shortage():
            yield from request_changes.take_back_resizes(context, reasons)
            yield from request_changes.start_sidecars_last(context)
            yield from request_changes.lower_requests(context, pod, reasons)
            yield from request_changes.raise_priority(context, pod, name)
            yield from delete_pods(context, pods_to_delete(context, name, reasons))
        case PortTaken():
            yield from rule_changes.free_host_ports(context, [item.field for item in reasons])
        case AffinityUnmet():
            yield from add_topology_labels(
                context, node, [item.term.topology_key for item in reasons if item.domain is None]
            )
            yield from rule_changes.search_all_namespaces(context, reason.all_terms)
            yield from rule_changes.relax_pod_rules(context, reason.all_terms)
        case AntiAffinityClash():
            yield from rule_changes.relax_pod_rules(context, [item.term for item in reasons])
        case MissingTopologyLabel() | TooSkewed():
            missing = [item.topology_key for item in reasons if isinstance(item, MissingTopologyLabel)]
            yield from add_topology_labels(context, node, missing)
            yield from rule_changes.relax_spreading(context, reason)
        case UnusableDeviceClaim():
            yield from device_changes.for_unusable_claim(context, pod, reason)
        case AllocationFailed():
            yield from device_changes.for_failed_search(context, pod, reason)
        case ClaimElsewhere():
            yield from device_changes.own_claim(context, reason)
        case NoDevices():
            yield from device_changes.for_no_devices(context, pod, reason)
            yield from delete_pods(context, device_changes.pods_to_free(context, reason))
        case UnusableClaim(problem="missing"):
            yield storage_changes.create_claim(reason.claim)
        case UnusableClaim():
            yield from storage_changes.create_volume(context, reason.claim, None)
        case TooManyVolumes():
            yield from storage_limit_changes.remove_leftovers(context, reason)
            yield from delete_pods(context, storage_limit_changes.holders_to_delete(context, reason))
        case NotEnoughStorage():
            yield storage_limit_changes.add_storage(context, pod, reason, node)
            yield from storage_limit_changes.shrink_claim(context, reason)
        case VolumeOutOfReach() | WrongZone():
            yield from storage_changes.claim_anew(context, reason.claim)
        case NoVolumeToBind():
            yield from storage_changes.allow_topology(context, reason, node)
            yield from storage_changes.create_volume(context, reason.claim, node)
    if isinstance(reason, PortTaken | AntiAffinityClash | ExistingAntiAffinityClash | DiskConflict | ClaimInUse):
        yield from delete_pods(context, [key for item in reasons for key in item.pods])


def add_topology_labels(context: FixContext, node: Node, keys: list[str]) -> list[ProposedChange]:
    """Give a node the topology labels that it lacks, with values that other nodes have."""
    others = [labels_of(other) for other in context.store.all("Node")] if keys else []
    known = {key: tuple(sorted({labels[key] for labels in others if key in labels})) for key in keys}
    return node_changes.relabel(
        context, node, [[Requirement(key, "In", values or ("a",)) for key, values in known.items()]]
    )


def pods_to_delete(context: FixContext, node: str, shortages: Sequence[Shortage]) -> list[Key]:
    """The largest bare pods on the node, as many as make room. One with an owner would only come back."""
    pods = [pod for pod in context.store.pods_on(node) if not controller_of(pod) and not is_finished(pod)]
    sizes = {key_of(pod): {"pods": 1, **pod_requests(pod["spec"])} for pod in pods}
    chosen: list[Key] = []
    for shortage in shortages:
        name, lacking = shortage.resource, shortage.requested + shortage.used - shortage.allocatable
        for key in sorted(sizes, key=lambda key: (key not in chosen, -sizes[key].get(name, 0), key)):
            if lacking > 0:
                lacking -= sizes[key].get(name, 0)
                chosen += [] if key in chosen else [key]
        if lacking > 0:
            return []
    return chosen


def delete_pods(context: FixContext, keys: list[Key]) -> list[ProposedChange]:
    pods = [context.get("Pod", key.name, key.namespace) for key in sorted(set(keys))]
    if not 0 < len(pods) <= MOST_DELETED or not all(pods):
        return []
    if key_of(context.workload) in {top_owner(context.store, key) for key in keys}:
        return []  # that would only make a sibling wait instead
    line = " && ".join(kubectl("delete", *name_of(pod)) for pod in pods)
    return [ProposedChange(Message("delete {pods}", pods=pod_names(set(keys))), line, Harm.DISRUPTS, "delete")]
