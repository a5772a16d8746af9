"""Volumes, claims, their classes, and what drivers publish."""

from __future__ import annotations

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.rules import (
    NOT_NEGATIVE,
    QUALIFIED_NAME,
    REQUIRED,
    SELECTOR,
    SUBDOMAIN,
    TOKEN_LIFETIME,
    EvenIfMissing,
    Rule,
    all_of,
    banned,
    each,
    fields,
    has,
    lacks,
    missing,
    needed,
    one_of,
    spec,
    unindexed,
    unique,
    when,
)
from simulator.api.validation.tables.volumes import CLAIM_SPEC, DRIVER_NAME, TEMPLATE_METADATA, persistent_source
from simulator.kube.objects import FieldPath, Manifest, MapKey
from simulator.kube.quantity import parse_quantity


def capacity(path: FieldPath, amounts: Manifest) -> Faults:
    if list(amounts or ()) != ["storage"]:
        yield faults.unsupported(path, faults.shown(amounts or {}), ["storage"], "")
    for name, text in (amounts or {}).items():
        if parse_quantity(text).amount <= 0:
            yield faults.invalid((*path, MapKey(name)), text, "must be greater than zero")


def any_case(rule: Rule) -> Rule:
    return lambda path, name: rule(path, name.lower())


ONE_SOURCE = "must specify exactly one of inlineVolumeSpec and persistentVolumeName"
RULES: dict[str, Rule] = {
    "PersistentVolumeClaim": spec(CLAIM_SPEC),
    "PersistentVolume": spec(
        persistent_source,
        when(
            has("volumeAttributesClassName"),
            fields(csi=needed(why="has to be specified when using volumeAttributesClassName")),
        ),
        capacity=EvenIfMissing(capacity),
        storageClassName=when(bool, SUBDOMAIN),
        volumeAttributesClassName=SUBDOMAIN,
    ),
    "StorageClass": fields(
        provisioner=when(bool, any_case(QUALIFIED_NAME)),
        allowedTopologies=each(
            matchLabelExpressions=all_of(each(key=QUALIFIED_NAME, values=needed(unique())), unique("key"))
        ),
    ),
    "VolumeAttributesClass": fields(
        driverName=needed(any_case(QUALIFIED_NAME)), parameters=needed(why="must contain at least one key/value pair")
    ),
    "VolumeAttachment": spec(
        attacher=DRIVER_NAME,
        source=fields(
            when(has("inlineVolumeSpec", "persistentVolumeName"), banned(ONE_SOURCE)),
            when(lacks("inlineVolumeSpec", "persistentVolumeName"), missing(ONE_SOURCE)),
            persistentVolumeName=SUBDOMAIN,
        ),
        nodeName=SUBDOMAIN,
    ),
    "CSIDriver": spec(
        fsGroupPolicy=one_of("File", "None", "ReadWriteOnceWithFSType"),
        tokenRequests=all_of(each(expirationSeconds=TOKEN_LIFETIME), unique("audience")),
        volumeLifecycleModes=unindexed(one_of("Persistent", "Ephemeral")),
    ),
    "CSINode": spec(
        drivers=all_of(each(name=DRIVER_NAME, nodeID=REQUIRED, allocatable=fields(count=NOT_NEGATIVE)), unique("name"))
    ),
    "ResourceClaimTemplate": spec(metadata=TEMPLATE_METADATA),
    "CSIStorageCapacity": fields(nodeTopology=SELECTOR, storageClassName=SUBDOMAIN),
}
