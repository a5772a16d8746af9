"""Volumes, claims and storage classes."""

from __future__ import annotations

from simulator.api.kinds.defaults import at_top, fill, in_spec
from simulator.api.kinds.kind import AGE, CREATED_AT, NAME, Column, Kind, field, flag, length
from simulator.kube.display import UNSET, access_modes, claim_of, joined
from simulator.kube.objects import Manifest, MutableManifest, dig, is_terminating
from simulator.kube.types import PersistentVolume, PersistentVolumeClaim
from simulator.kube.volumes import class_of, is_default_class

OLDER_DATA_SOURCES = (("", "PersistentVolumeClaim"), ("snapshot.storage.k8s.io", "VolumeSnapshot"))


def claim_defaults(claim: MutableManifest) -> None:
    """The two names for a data source are kept equal. The older one takes only a claim or a snapshot."""
    spec = claim["spec"]
    fill(spec, {"resources": {}, "volumeMode": "Filesystem"})
    source = (dig(spec, "dataSource", "apiGroup") or "", dig(spec, "dataSource", "kind"))
    if "dataSourceRef" not in spec and source not in OLDER_DATA_SOURCES:
        spec.pop("dataSource", None)
    if "namespace" in spec.get("dataSourceRef", ()):
        del spec["dataSourceRef"]  # a source in another namespace needs a feature that is off
    if given := spec.get("dataSource") or spec.get("dataSourceRef"):
        fill(spec, {"dataSource": given, "dataSourceRef": given})


def phase(item: PersistentVolume | PersistentVolumeClaim, _: float) -> str:
    return "Terminating" if is_terminating(item) else dig(item, "status", "phase") or ""


def claimed_capacity(claim: PersistentVolumeClaim, _: float) -> str:
    return (dig(claim, "status", "capacity", "storage") or "0") if claim["spec"].get("volumeName") else ""


def class_name(storage_class: Manifest, _: float) -> str:
    return f"{storage_class['metadata']['name']}{' (default)' * is_default_class(storage_class)}"


def token_audiences(driver: Manifest, _: float) -> str:
    return joined((request.get("audience", "") for request in dig(driver, "spec", "tokenRequests") or ()), UNSET)


CLASSES = (
    Column("StorageClass", lambda item, _: class_of(item)),
    field("VolumeAttributesClass", "spec.volumeAttributesClassName", UNSET),
)
VOLUME_MODE = field("VolumeMode", "spec.volumeMode", UNSET, wide=True)
KINDS = (
    Kind(
        "PersistentVolume",
        columns=(
            NAME,
            field("Capacity", "spec.capacity.storage", "0"),
            Column("Access Modes", lambda volume, _: access_modes(volume["spec"].get("accessModes"))),
            field("Reclaim Policy", "spec.persistentVolumeReclaimPolicy"),
            Column("Status", phase),
            Column("Claim", lambda volume, _: claim_of(volume)),
            *CLASSES,
            field("Reason", "status.reason"),
            AGE,
            VOLUME_MODE,
        ),
        defaults=in_spec(persistentVolumeReclaimPolicy="Retain", volumeMode="Filesystem"),
    ),
    Kind(
        "PersistentVolumeClaim",
        columns=(
            NAME,
            Column("Status", phase),
            field("Volume", "spec.volumeName"),
            Column("Capacity", claimed_capacity),
            Column("Access Modes", lambda claim, _: access_modes(dig(claim, "status", "accessModes"))),
            *CLASSES,
            AGE,
            VOLUME_MODE,
        ),
        defaults=claim_defaults,
    ),
    Kind(
        "StorageClass",
        columns=(
            Column("Name", class_name, format="name"),
            field("Provisioner", "provisioner"),
            field("ReclaimPolicy", "reclaimPolicy", "Delete"),
            field("VolumeBindingMode", "volumeBindingMode", "Immediate"),
            flag("AllowVolumeExpansion", "allowVolumeExpansion"),
            AGE,
        ),
        defaults=at_top(reclaimPolicy="Delete", volumeBindingMode="Immediate"),
    ),
    Kind(
        "VolumeAttachment",
        columns=(
            NAME,
            field("Attacher", "spec.attacher"),
            field("PV", "spec.source.persistentVolumeName"),
            field("Node", "spec.nodeName"),
            flag("Attached", "status.attached"),
            AGE,
        ),
    ),
    Kind("VolumeAttributesClass", columns=(NAME, field("DriverName", "driverName"), AGE)),
    Kind("CSINode", columns=(NAME, length("Drivers", "spec.drivers"), AGE)),
    Kind(
        "CSIDriver",
        columns=(
            NAME,
            flag("AttachRequired", "spec.attachRequired", unset=True),
            flag("PodInfoOnMount", "spec.podInfoOnMount"),
            flag("StorageCapacity", "spec.storageCapacity"),
            Column("TokenRequests", token_audiences),
            flag("RequiresRepublish", "spec.requiresRepublish"),
            Column("Modes", lambda driver, _: joined(dig(driver, "spec", "volumeLifecycleModes"), "Persistent")),
            AGE,
        ),
    ),
    Kind("CSIStorageCapacity", columns=(NAME, CREATED_AT)),
)
