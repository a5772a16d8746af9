"""Some storage cannot be shared: a disk by two pods on one node, or a ReadWriteOncePod claim by any two pods."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from simulator.kube.objects import FieldPath, Key, Manifest
from simulator.scheduler.cache import Cache
from simulator.scheduler.counts import Query, Tally
from simulator.scheduler.framework import Filter, Plugin, Rejection, Role
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import ClaimUse, PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.storage import UnusableClaim
from simulator.scheduler.wording import pod_names

DISK_NAMES = {"gcePersistentDisk": "pdName", "awsElasticBlockStore": "volumeID", "iscsi": "iqn", "rbd": "image"}


class Disk(NamedTuple):
    kind: str
    name: str
    source: Manifest
    field: FieldPath

    def clashes_with(self, other: Disk) -> bool:
        if (self.kind, self.name, self.source.get("pool")) != (other.kind, other.name, other.source.get("pool")):
            return False
        if self.kind == "rbd" and set(self.source.get("monitors", ())).isdisjoint(other.source.get("monitors", ())):
            return False
        return self.kind == "awsElasticBlockStore" or not (self.source.get("readOnly") and other.source.get("readOnly"))


def disks_of(pod: PodInfo) -> Iterator[Disk]:
    for index, volume in enumerate(pod.spec.volumes):
        for kind, source in volume.items():
            if kind in DISK_NAMES:
                yield Disk(kind, source.get(DISK_NAMES[kind], ""), source, ("spec", "volumes", index))


@dataclass
class DiskConflict:
    disk: str
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) had no available disk"

    def explain(self) -> str:
        return f"The disk {self.disk} is in use here by {pod_names(self.pods)}."


@dataclass
class ClaimInUse:
    claim: Key
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"  # noqa: E501

    def explain(self) -> str:
        return f"The claim {self.claim.name} is ReadWriteOncePod, and is in use by {pod_names(self.pods)}."


class UnsharedStorage(Filter):
    first_reason_only = True

    def __init__(self, disks: Sequence[Disk], claims: Sequence[tuple[ClaimUse, Tally]]) -> None:
        self.disks, self.claims = disks, claims
        self.tallies = [tally for _, tally in claims]

    @property
    def reads_node(self) -> bool:
        return bool(self.disks)

    @property
    def cost(self) -> int:
        return 20 * len(self.disks) + 2 * len(self.claims)

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = []
        in_use: dict[str, list[tuple[Disk, Key]]] = {}
        for pod in node.pods if self.disks else ():
            for disk in disks_of(pod):
                in_use.setdefault(disk.name, []).append((disk, pod.key))
        for disk in self.disks:
            if users := tuple({pod: None for other, pod in in_use.get(disk.name, ()) if disk.clashes_with(other)}):
                reasons.append(DiskConflict(disk.name, users, disk.field))
        for use, tally in self.claims:
            if users := tuple(pod for pods in tally.pods.values() for pod in pods):
                reasons.append(ClaimInUse(use.claim, users, use.field))
        return reasons


class VolumeRestrictions(Plugin):
    points = ("preFilter", "filter")
    follows_placements = True
    as_filter = Role("Is no other pod using its disks?", "NoDiskConflict")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        exclusive = []
        for use in pod.claims:
            claim = cluster.store.get(use.claim)
            if claim is None and not use.ephemeral:
                return Rejection(UnusableClaim("missing", use.claim, use.field))
            if claim and "ReadWriteOncePod" in claim["spec"].get("accessModes", ()):
                exclusive.append((use, cluster.counts.tally(Query("", holding=use.claim))))
        disks = list(disks_of(pod))
        return UnsharedStorage(disks, exclusive) if disks or any(tally.pods for _, tally in exclusive) else None
