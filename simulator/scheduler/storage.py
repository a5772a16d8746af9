"""What the volume plugins share: finding a pod's disks, claims and volumes, and why a claim is unusable."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, cast

from msgspec import Struct

from simulator.api.store import Store
from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.types import PersistentVolume, PersistentVolumeClaim
from simulator.kube.volumes import class_of
from simulator.messages import Message
from simulator.scheduler.pod_info import ClaimUse, PodInfo

ClaimProblem = Literal["missing", "ephemeral", "lost", "deleted", "unbound", "missing volume"]

MESSAGES: dict[ClaimProblem, str] = {
    "missing": 'persistentvolumeclaim "{claim}" not found',
    "ephemeral": 'waiting for ephemeral volume controller to create the persistentvolumeclaim "{claim}"',
    "lost": 'persistentvolumeclaim "{claim}" bound to non-existent persistentvolume "{volume}"',
    "deleted": 'persistentvolumeclaim "{claim}" is being deleted',
    "unbound": "pod has unbound immediate PersistentVolumeClaims",
    "missing volume": 'persistentvolume "{volume}" not found',
}
DISK_NAMES = {"gcePersistentDisk": "pdName", "awsElasticBlockStore": "volumeID", "iscsi": "iqn", "rbd": "image"}


class UnusableClaim(Struct):
    problem: ClaimProblem
    claim: Key
    field: FieldPath
    volume: str = ""

    resolvable = False

    def message(self) -> str:
        return MESSAGES[self.problem].format(claim=self.claim.name, volume=self.volume)

    def explain(self) -> Message:
        claim = self.claim.name
        match self.problem:
            case "missing":
                return Message("The claim {claim} does not exist.", claim=claim)
            case "ephemeral":
                return Message("The claim {claim} has not been created yet.", claim=claim)
            case "lost":
                return Message("The claim {claim} has lost its volume, {volume}.", claim=claim, volume=self.volume)
            case "deleted":
                return Message("The claim {claim} is being deleted.", claim=claim)
            case "unbound":
                return Message(
                    "The claim {claim} has no volume yet, and must get one before the pod is placed.", claim=claim
                )
            case "missing volume":
                return Message("The claim {claim} names {volume}, which is gone.", claim=claim, volume=self.volume)


class InlineDisk(Struct, frozen=True):
    kind: str
    name: str
    source: Manifest
    field: FieldPath

    def clashes_with(self, other: InlineDisk) -> bool:
        if (self.kind, self.name, self.source.get("pool")) != (other.kind, other.name, other.source.get("pool")):
            return False
        if self.kind == "rbd" and set(self.source.get("monitors", ())).isdisjoint(other.source.get("monitors", ())):
            return False
        return self.kind == "awsElasticBlockStore" or not (self.source.get("readOnly") and other.source.get("readOnly"))


def disks_of(pod: PodInfo) -> Iterator[InlineDisk]:
    for index, volume in enumerate(pod.spec.volumes):
        for kind, source in volume.items():
            if kind in DISK_NAMES:
                yield InlineDisk(kind, source.get(DISK_NAMES[kind], ""), source, ("spec", "volumes", index))


def claim_of(store: Store, use: ClaimUse) -> PersistentVolumeClaim | None:
    return store.claim(use.claim.namespace, use.claim.name)


def volume_of(store: Store, claim: PersistentVolumeClaim | None) -> PersistentVolume | None:
    name = claim["spec"].get("volumeName", "") if claim else ""
    return cast("PersistentVolume | None", store.get(Key("PersistentVolume", "", name)))


def storage_class_of(store: Store, claim: PersistentVolumeClaim) -> Manifest:
    return store.get(Key("StorageClass", "", class_of(claim))) or {}


def is_bound(claim: PersistentVolumeClaim | None) -> bool:
    return bool(dig(claim, "spec", "volumeName")) and dig(claim, "status", "phase") == "Bound"
