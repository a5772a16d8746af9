"""Well-known ways in which sound-looking rules combine to block a pod. The verdicts hold the facts; this names them."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Store
from simulator.kube.objects import Key, dig, labels_of
from simulator.kube.volumes import class_of
from simulator.messages import listed
from simulator.scheduler.plugins.inter_pod_affinity import AntiAffinityClash, RepelledByOthers
from simulator.scheduler.plugins.pod_topology_spread import TooSkewed
from simulator.scheduler.plugins.volume_binding import VolumeOutOfReach
from simulator.scheduler.plugins.volume_zone import WrongZone
from simulator.scheduler.report import CycleDetail, Reason
from simulator.scheduler.wording import pod_names

CLOSED_BY = {"TaintToleration", "NodeUnschedulable"}


def surprises_in(store: Store, detail: CycleDetail) -> list[str]:
    reasons = [
        (node, reason) for node, plugins in detail.blockers.items() for group in plugins.values() for reason in group
    ]
    found = (
        closed_domains(store, detail, reasons),
        early_volumes(store, reasons),
        distant_victims(store, detail, reasons),
    )
    return [sentence for sentences in found if (sentence := next(sentences, None))]


def closed_domains(store: Store, detail: CycleDetail, reasons: list[tuple[str, Reason]]) -> Iterator[str]:
    skewed = {reason.field[:3] for _, reason in reasons if isinstance(reason, TooSkewed)}
    open_nodes = [node for node in detail.nodes if not CLOSED_BY & detail.blockers.get(node, {}).keys()]
    for table in (table for table in detail.spread if table.hard and table.field[:3] in skewed):
        usable = {labels_of(store.get(Key("Node", "", node)) or {}).get(table.topology_key) for node in open_nodes}
        emptiest = [domain for domain, count in table.counts.items() if count == table.minimum]
        if emptiest and usable.isdisjoint(emptiest):
            yield (
                f"The spreading counts {listed(emptiest)} as the emptiest domain, although a taint or a cordon keeps "
                "the pod out of it. Tainted nodes count unless the constraint has nodeTaintsPolicy: Honor."
            )


def early_volumes(store: Store, reasons: list[tuple[str, Reason]]) -> Iterator[str]:
    for _, reason in reasons:
        if isinstance(reason, VolumeOutOfReach | WrongZone) and (claim := store.get(reason.claim)):
            storage_class = store.get(Key("StorageClass", "", class_of(claim)))
            if dig(storage_class, "volumeBindingMode") != "WaitForFirstConsumer":
                yield (
                    f"The claim {reason.claim.name} was bound to {reason.volume} at once, with no regard to where this "
                    "pod may run. A StorageClass with volumeBindingMode: WaitForFirstConsumer chooses the volume and "
                    "the node together, but only for a new claim."
                )


def distant_victims(store: Store, detail: CycleDetail, reasons: list[tuple[str, Reason]]) -> Iterator[str]:
    priority = detail.pod["spec"].get("priority", 0)
    for node, reason in reasons:
        if isinstance(reason, AntiAffinityClash | RepelledByOthers):
            rivals = {key: dig(store.get(key), "spec") or {} for key in reason.pods}
            elsewhere = [key for key, spec in rivals.items() if spec.get("nodeName") != node]
            if elsewhere and all(spec.get("priority", 0) < priority for spec in rivals.values()):
                yield (
                    "Its higher priority does not help, because preemption evicts pods from one node only. Whatever "
                    f"left {node}, {pod_names(elsewhere)} on another node of the same domain would still block it."
                )
