"""What the volume plugins share: finding a claim's volume and class, and refusing a pod whose claim is unusable."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from simulator.api.store import Store
from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.volumes import class_of

Problem = Literal["missing", "ephemeral", "lost", "deleted", "unbound", "missing volume"]

# Kubernetes' message, then the plain sentence.
PROBLEMS: dict[Problem, tuple[str, str]] = {
    "missing": ('persistentvolumeclaim "{claim}" not found', "The claim {claim} does not exist."),
    "ephemeral": (
        'waiting for ephemeral volume controller to create the persistentvolumeclaim "{claim}"',
        "The claim {claim} has not been created yet.",
    ),
    "lost": (
        'persistentvolumeclaim "{claim}" bound to non-existent persistentvolume "{volume}"',
        "The claim {claim} has lost its volume, {volume}.",
    ),
    "deleted": ('persistentvolumeclaim "{claim}" is being deleted', "The claim {claim} is being deleted."),
    "unbound": (
        "pod has unbound immediate PersistentVolumeClaims",
        "The claim {claim} has no volume yet, and must get one before the pod is placed.",
    ),
    "missing volume": ('persistentvolume "{volume}" not found', "The claim {claim} names {volume}, which is gone."),
}


@dataclass
class UnusableClaim:
    problem: Problem
    claim: Key
    field: FieldPath
    volume: str = ""

    resolvable = False

    def message(self) -> str:
        return PROBLEMS[self.problem][0].format(claim=self.claim.name, volume=self.volume)

    def explain(self) -> str:
        return PROBLEMS[self.problem][1].format(claim=self.claim.name, volume=self.volume)


def volume_of(store: Store, claim: Manifest | None) -> Manifest | None:
    return store.get(Key("PersistentVolume", "", dig(claim, "spec", "volumeName") or ""))


def storage_class_of(store: Store, claim: Manifest) -> Manifest:
    return store.get(Key("StorageClass", "", class_of(claim))) or {}


def is_bound(claim: Manifest | None) -> bool:
    return bool(dig(claim, "spec", "volumeName")) and dig(claim, "status", "phase") == "Bound"
