"""A pod's resource claims, and what allocating and reserving them writes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key, Manifest, dig, with_field

RESOURCE_API = "resource.k8s.io/v1"
CLAIM, TEMPLATE, SLICE, CLASS = "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice", "DeviceClass"
NAMING_FIELDS = {CLAIM: "resourceClaimName", TEMPLATE: "resourceClaimTemplateName"}  # in a pod's resourceClaims
FINALIZER = "resource.kubernetes.io/delete-protection"
EXTENDED_STATUS = "extendedResourceClaimStatus"


class DeviceId(NamedTuple):
    driver: str
    pool: str
    device: str


class PodClaim(Struct, frozen=True):
    name: str  # within the pod
    claim: Key | None  # None until one is made from the template
    template: Key | None
    field: FieldPath


def pod_claims(pod: Manifest) -> Iterator[PodClaim]:
    namespace = pod["metadata"]["namespace"]
    made = {item["name"]: item.get("resourceClaimName") for item in dig(pod, "status", "resourceClaimStatuses") or ()}
    for index, entry in enumerate(pod["spec"].get("resourceClaims", ())):
        template = entry.get("resourceClaimTemplateName")
        name = made.get(entry["name"]) if template else entry.get("resourceClaimName")
        if name or (template and entry["name"] not in made):  # a status without a name means that none is needed
            yield PodClaim(
                entry["name"],
                Key(CLAIM, namespace, name) if name else None,
                Key(TEMPLATE, namespace, template) if template else None,
                ("spec", "resourceClaims", index),
            )


def claim_keys(pod: Manifest) -> list[Key]:
    """With the one that the scheduler made for its extended resources."""
    extended = dig(pod, "status", EXTENDED_STATUS, "resourceClaimName")
    own = [Key(CLAIM, pod["metadata"]["namespace"], extended)] if extended else []
    return [use.claim for use in pod_claims(pod) if use.claim] + own


def allocation_of(claim: Manifest) -> Manifest | None:
    allocation: Manifest | None = dig(claim, "status", "allocation")
    return allocation


def results_of(claim: Manifest) -> list[Manifest]:
    return dig(claim, "status", "allocation", "devices", "results") or []


def held_by(claim: Manifest) -> Iterator[DeviceId]:
    """Administrative access takes a device from nobody."""
    for result in results_of(claim):
        if not result.get("adminAccess"):
            yield DeviceId(result["driver"], result["pool"], result["device"])


def consumers_of(claim: Manifest) -> list[Manifest]:
    return dig(claim, "status", "reservedFor") or []


def is_pod(consumer: Manifest) -> bool:
    return consumer["resource"] == "pods" and not consumer.get("apiGroup")


def pods_using(claim: Manifest) -> list[Key]:
    return [Key("Pod", claim["metadata"]["namespace"], item["name"]) for item in consumers_of(claim) if is_pod(item)]


def allocated(claim: Manifest, allocation: Manifest) -> Manifest:
    finalizers = list(dict.fromkeys([*claim["metadata"].get("finalizers", ()), FINALIZER]))
    return with_field(with_field(claim, ("metadata", "finalizers"), finalizers), ("status", "allocation"), allocation)


def reserved(claim: Manifest, pod: Manifest) -> Manifest:
    consumers, metadata = consumers_of(claim), pod["metadata"]
    if any(item["uid"] == metadata["uid"] for item in consumers):
        return claim
    consumer = {"name": metadata["name"], "resource": "pods", "uid": metadata["uid"]}
    return with_field(claim, ("status", "reservedFor"), [*consumers, consumer])


def deallocated(claim: Manifest) -> Manifest:
    finalizers = [name for name in claim["metadata"].get("finalizers", ()) if name != FINALIZER]
    return {**with_field(claim, ("metadata", "finalizers"), finalizers or None), "status": {}}
