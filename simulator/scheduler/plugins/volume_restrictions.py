"""Some storage cannot be shared: a disk by two pods on one node, or a ReadWriteOncePod claim by any two pods."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key
from simulator.messages import Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import CountQuery, PodCounter
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, PreFilterRejection, Reads
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import ClaimUse, PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.storage import InlineDisk, UnusableClaim, claim_of, disks_of
from simulator.scheduler.wording import pod_names


class DiskConflict(Struct):
    disk: str
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) had no available disk"

    def explain(self) -> Message:
        return Message("The disk {disk} is in use here by {pods}.", disk=self.disk, pods=pod_names(self.pods))


class ClaimInUse(Struct):
    claim: Key
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"  # noqa: E501

    def explain(self) -> Message:
        return Message(
            "The claim {claim} is ReadWriteOncePod, and is in use by {pods}.",
            claim=self.claim.name,
            pods=pod_names(self.pods),
        )


class UnsharedStorage(FilterRule):
    first_reason_only = True

    def __init__(self, disks: Sequence[InlineDisk], claims: Sequence[tuple[ClaimUse, PodCounter]]) -> None:
        self.disks, self.claims = disks, claims

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        in_use: dict[str, list[tuple[InlineDisk, Key]]] = {}
        for pod in node.pods if self.disks else ():
            for disk in disks_of(pod):
                in_use.setdefault(disk.name, []).append((disk, pod.key))
        for disk in self.disks:
            if users := tuple({pod: None for other, pod in in_use.get(disk.name, ()) if disk.clashes_with(other)}):
                reasons.append(DiskConflict(disk.name, users, disk.field))
        for use, counter in self.claims:
            if users := tuple(pod for pods in counter.pods.values() for pod in pods):
                reasons.append(ClaimInUse(use.claim, users, use.field))
        return reasons


class VolumeRestrictions(Plugin):
    points = ("preFilter", "filter")
    reads = Reads.NODE_AND_POD_COUNTS
    as_filter = PluginRole(Message("Is no other pod using its disks?"), "NoDiskConflict")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        if not pod.spec.volumes:
            return None
        exclusive = []
        for use in pod.claims:
            claim = claim_of(cluster.store, use)
            if claim is None and not use.ephemeral:
                return PreFilterRejection(UnusableClaim("missing", use.claim, use.field))
            if claim and "ReadWriteOncePod" in claim["spec"].get("accessModes", ()):
                exclusive.append((use, cluster.count(CountQuery("", holding=use.claim))))
        disks = list(disks_of(pod))
        return UnsharedStorage(disks, exclusive) if disks or any(counter.pods for _, counter in exclusive) else None

    def may_fit_after_pod_added(self, pod: PodInfo) -> bool:
        """One more pod never frees a disk or a claim."""
        return False
