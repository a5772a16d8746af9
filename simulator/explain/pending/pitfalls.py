"""Well-known ways in which rules that look right combine to block a pod, recognised from the filters' reasons."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Store
from simulator.explain.pending.device_pitfalls import device_pitfalls
from simulator.kube.objects import Key, dig, labels_of
from simulator.kube.volumes import class_of
from simulator.messages import Message, listed
from simulator.scheduler.plugins.inter_pod_affinity import AntiAffinityClash, ExistingAntiAffinityClash
from simulator.scheduler.plugins.pod_topology_spread import TooSkewed
from simulator.scheduler.plugins.volume_binding import VolumeOutOfReach
from simulator.scheduler.plugins.volume_zone import WrongZone
from simulator.scheduler.report import CycleDetail, Reason
from simulator.scheduler.wording import pod_names

TAINT_FILTERS = {"TaintToleration", "NodeUnschedulable"}


def pitfalls_in(store: Store, detail: CycleDetail) -> list[str]:
    refusals = detail.reasons_by_node()
    reasons = [(node, reason) for node, own in refusals.items() for reason in own]
    found: tuple[Iterator[str], ...] = (
        tainted_emptiest_domains(store, detail, reasons),
        immediately_bound_volumes(store, reasons),
        victims_on_other_nodes(store, detail, reasons),
        device_pitfalls(store, refusals),
    )
    return [sentence for sentences in found if (sentence := next(sentences, None))]


def tainted_emptiest_domains(store: Store, detail: CycleDetail, reasons: list[tuple[str, Reason]]) -> Iterator[Message]:
    skewed = {reason.field[:3] for _, reason in reasons if isinstance(reason, TooSkewed)}
    tolerated_nodes = [node for node in detail.nodes if not TAINT_FILTERS & detail.blockers.get(node, {}).keys()]
    for table in (table for table in detail.spread if table.hard and table.field[:3] in skewed):
        usable = {labels_of(store.node(node) or {}).get(table.topology_key) for node in tolerated_nodes}
        emptiest = [domain for domain, count in table.counts.items() if count == table.minimum]
        if emptiest and usable.isdisjoint(emptiest):
            yield Message(
                "The spreading counts {domains} as the emptiest domain, although a taint or a cordon keeps "
                "the pod out of it. Tainted nodes count unless the constraint has nodeTaintsPolicy: Honor.",
                domains=listed(emptiest),
            )


def immediately_bound_volumes(store: Store, reasons: list[tuple[str, Reason]]) -> Iterator[Message]:
    for _, reason in reasons:
        if isinstance(reason, VolumeOutOfReach | WrongZone) and (
            claim := store.claim(reason.claim.namespace, reason.claim.name)
        ):
            storage_class = store.get(Key("StorageClass", "", class_of(claim)))
            if dig(storage_class, "volumeBindingMode") != "WaitForFirstConsumer":
                yield Message(
                    "The claim {claim} was bound to {volume} at once, with no regard to where this "
                    "pod may run. A StorageClass with volumeBindingMode: WaitForFirstConsumer chooses the volume and "
                    "the node together, but only for a new claim.",
                    claim=reason.claim.name,
                    volume=reason.volume,
                )


def victims_on_other_nodes(store: Store, detail: CycleDetail, reasons: list[tuple[str, Reason]]) -> Iterator[Message]:
    priority = detail.pod["spec"].get("priority", 0)
    for node, reason in reasons:
        if isinstance(reason, AntiAffinityClash | ExistingAntiAffinityClash):
            blocking = {key: dig(store.get(key), "spec") or {} for key in reason.pods}
            elsewhere = [key for key, spec in blocking.items() if spec.get("nodeName") != node]
            if elsewhere and all(spec.get("priority", 0) < priority for spec in blocking.values()):
                yield Message(
                    "Its higher priority does not help, because preemption evicts pods from one node only. Whatever "
                    "left {node}, {pods} on another node of the same domain would still block it.",
                    node=node,
                    pods=pod_names(elsewhere),
                )
