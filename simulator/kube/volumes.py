"""Which PersistentVolume suits a claim. The volume binder and the scheduler's VolumeBinding both ask."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.kube.objects import Manifest, annotations_of, dig, is_terminating, labels_of
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.kube.selectors import label_selector

BIND_COMPLETED = "pv.kubernetes.io/bind-completed"
BOUND_BY_CONTROLLER = "pv.kubernetes.io/bound-by-controller"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
OLD_CLASS = "volume.beta.kubernetes.io/storage-class"  # an annotation, which outranks storageClassName
DEFAULT_CLASS = ("storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class")


def is_default_class(storage_class: Manifest) -> bool:
    return "true" in map(annotations_of(storage_class).get, DEFAULT_CLASS)


def class_of(item: Manifest) -> str:
    """For a claim or a volume."""
    return annotations_of(item).get(OLD_CLASS, dig(item, "spec", "storageClassName") or "")


def names_storage_class(claim: Manifest) -> bool:
    """An empty name counts: it asks for a volume without a class."""
    return "storageClassName" in claim["spec"] or OLD_CLASS in annotations_of(claim)


def capacity_of(item: Manifest, part: str = "spec") -> int:
    """A volume has it in its spec, and a bound claim in its status."""
    return parse_quantity(dig(item, part, "capacity", "storage") or "0").value


def requested_storage(claim: Manifest) -> Quantity:
    return parse_quantity(dig(claim, "spec", "resources", "requests", "storage") or "0")


def request_of(claim: Manifest) -> int:
    return requested_storage(claim).value


def claim_from(template: Manifest, metadata: Manifest) -> Manifest:
    content = {"metadata": template.get("metadata", {}) | metadata, "spec": template.get("spec", {})}
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", **content}


def claim_reference(claim: Manifest) -> Manifest:
    identity = {field: claim["metadata"][field] for field in ("name", "namespace", "resourceVersion", "uid")}
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", **identity}


def is_reserved_for(volume: Manifest, claim: Manifest) -> bool:
    reference, metadata = volume["spec"].get("claimRef", {}), claim["metadata"]
    named = (reference.get("namespace"), reference.get("name")) == (metadata["namespace"], metadata["name"])
    return named and reference.get("uid", metadata["uid"]) == metadata["uid"]


def mismatch(volume: Manifest, claim: Manifest) -> str | None:
    """Why this volume cannot serve this claim, in the binder's words."""
    checks = {
        f'the volume is marked for deletion "{volume["metadata"]["name"]}"': is_terminating(volume),
        "requested PV is too small": capacity_of(volume) < request_of(claim),
        "storageClassName does not match": class_of(volume) != class_of(claim) and not is_reserved_for(volume, claim),
        "incompatible volumeMode": len({item["spec"].get("volumeMode", "Filesystem") for item in (volume, claim)}) > 1,
        "incompatible accessMode": bool(
            {*claim["spec"].get("accessModes", ())} - {*volume["spec"].get("accessModes", ())}
        ),
    }
    return next((reason for reason, fails in checks.items() if fails), None)


def suitable_volumes(volumes: Iterable[Manifest], claim: Manifest) -> list[Manifest]:
    """The volume that is reserved for the claim; else the free ones that suit it, smallest first."""
    selector, free = label_selector(claim["spec"].get("selector", {})), []
    for volume in volumes:
        if is_reserved_for(volume, claim) and not mismatch(volume, claim):
            return [volume]
        if "claimRef" not in volume["spec"] and not mismatch(volume, claim) and selector.matches(labels_of(volume)):
            free.append(volume)
    return sorted(free, key=capacity_of)
