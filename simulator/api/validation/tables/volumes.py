"""The sources of volumes, in a pod and in a PersistentVolume."""

from __future__ import annotations

import re
from collections.abc import Iterable

from simulator.api.errors import FieldError
from simulator.api.validation import faults, storage
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.references import field_reference, resource_reference
from simulator.api.validation.tables.rules import (
    ANYTHING,
    DNS_LABEL,
    REQUIRED,
    SUBDOMAIN,
    TOKEN_LIFETIME,
    Rule,
    all_of,
    banned,
    between,
    called,
    each,
    fields,
    has,
    lacks,
    missing,
    must,
    needed,
    one_of,
    present,
    text,
    unindexed,
    union,
    when,
)
from simulator.kube.names import subdomain_errors
from simulator.kube.objects import FieldPath, Manifest, dig
from simulator.kube.quantity import parse_quantity

NO_BACKSTEPS = must(lambda path: ".." not in path.split("/"), "must not contain '..'")
RELATIVE_PATH = all_of(must(lambda path: not path.startswith("/"), "must be a relative path"), NO_BACKSTEPS)
FILE_PATH = needed(
    RELATIVE_PATH, must(lambda path: not path.startswith("..") or path[:3] in ("..", "../"), "must not start with '..'")
)
MODE = between(0, 0o777, "must be a number between 0 and 0777 (octal), both inclusive")
KEYS_TO_PATHS = each(key=REQUIRED, path=FILE_PATH, mode=MODE)
DRIVER_NAME = needed(
    lambda path, name: faults.too_long(path, name, 63), text(lambda name: subdomain_errors(name.lower()))
)
PARTITION = between(0, 255, "must be between 1 and 255, inclusive")
LUN = between(0, 255)
SECRET_REFERENCE = fields(name=needed(SUBDOMAIN), namespace=needed(DNS_LABEL))
HOST_PATH_TYPES = ("", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket")
DISK_ADDRESSES = {
    True: (
        "/subscriptions/",
        "/subscriptions/{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}",
    ),
    False: ("https://", "https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd"),
}


def either(one: str, other: str, if_neither: str) -> Rule:
    both = f"{one} and {other} can not be specified simultaneously"
    return all_of(
        when(has(one, other), lambda path, _: [faults.invalid(path, "resource", both)]),
        when(lacks(one, other), missing(if_neither)),
    )


def azure_disk(path: FieldPath, disk: Manifest) -> Faults:
    prefix, form = DISK_ADDRESSES[disk.get("kind") == "Managed"]
    if not disk["diskURI"].startswith(prefix):
        yield from faults.supported((*path, "diskURI"), disk["diskURI"], [form])


def fibre_channel(path: FieldPath, source: Manifest) -> Faults:
    if "targetWWNs" not in source and "wwids" not in source:
        yield faults.required((*path, "targetWWNs"), "must specify either targetWWNs or wwids, but not both")
    elif "targetWWNs" in source:
        if "wwids" in source:
            why = "targetWWNs and wwids can not be specified simultaneously"
            yield faults.invalid((*path, "targetWWNs"), source["targetWWNs"], why)
        if "lun" not in source:
            yield faults.required((*path, "lun"), "lun is required if targetWWNs is specified")
        yield from LUN((*path, "lun"), source.get("lun", 0))


def iscsi(why: str) -> Rule:
    name = must(lambda name: name.startswith(("iqn", "eui", "naa")), why)
    uses_chap = when(lambda it: it.get("chapAuthDiscovery") or it.get("chapAuthSession"), has_secret)
    return fields(uses_chap, targetPortal=REQUIRED, iqn=needed(name), lun=LUN, initiatorName=name)


def has_secret(path: FieldPath, source: Manifest) -> Iterable[FieldError]:
    return () if "secretRef" in source else [faults.required((*path, "secretRef"))]


def projected_paths(path: FieldPath, projected: Manifest) -> Faults:
    seen = set()
    for source in projected.get("sources", ()):
        if dig(source, "serviceAccountToken", "path") == "":
            yield faults.required((*path, "path"))
        for projection in (source[name] for name in ("secret", "configMap", "downwardAPI") if name in source):
            for file in filter(None, (item["path"] for item in projection.get("items", ()))):
                if file in seen:
                    yield faults.invalid(path, projection.get("name", file), "conflicting duplicate paths")
                seen.add(file)


def data_source(path: FieldPath, source: Manifest) -> Faults:
    yield from present("name", "kind")(path, source)
    if source.get("apiGroup"):
        yield from SUBDOMAIN((*path, "apiGroup"), source["apiGroup"])
    elif source["kind"] != "PersistentVolumeClaim":
        why = "must be 'PersistentVolumeClaim' when referencing the default apiGroup"
        yield faults.invalid(path, source["kind"], why)


def one_data_source(path: FieldPath, claim: Manifest) -> Faults:
    one, other = ([claim[name].get(part) for part in ("apiGroup", "kind", "name")] for name in DATA_SOURCES)
    if one != other:
        yield faults.invalid(path, path[-1], "must match dataSourceRef")


DATA_SOURCES = ("dataSource", "dataSourceRef")
CLAIM_SPEC = fields(
    when(has(*DATA_SOURCES), one_data_source),
    storageClassName=when(bool, SUBDOMAIN),
    dataSource=data_source,
    dataSourceRef=data_source,
    volumeAttributesClassName=when(bool, SUBDOMAIN),
)
TEMPLATE_METADATA = fields(
    **dict.fromkeys(
        ("name", "generateName", "namespace", "ownerReferences", "finalizers"),
        banned("cannot be set"),
    ),
    labels=faults.labels,
    annotations=faults.annotation_keys,
)
DOWNWARD_FILE = fields(
    either("fieldRef", "resourceFieldRef", "one of fieldRef and resourceFieldRef is required"),
    when(lacks("fieldRef"), fields(resourceFieldRef=all_of(present("containerName"), resource_reference))),
    path=FILE_PATH,
    fieldRef=field_reference(*(f"metadata.{name}" for name in ("annotations", "labels", "name", "namespace", "uid"))),
    mode=MODE,
)
PROJECTION = fields(
    when(
        lambda it: len(it) > 1,
        banned("may not specify more than 1 volume type per source"),
    ),
    secret=fields(name=REQUIRED, items=KEYS_TO_PATHS),
    configMap=fields(name=REQUIRED, items=KEYS_TO_PATHS),
    downwardAPI=lambda path, source: unindexed(DOWNWARD_FILE)(path, source.get("items", ())),
    serviceAccountToken=fields(expirationSeconds=TOKEN_LIFETIME),
)
SHARED_SOURCES: dict[str, Rule] = {
    "hostPath": fields(path=needed(NO_BACKSTEPS), type=one_of(*HOST_PATH_TYPES)),
    "gcePersistentDisk": called("persistentDisk", fields(pdName=REQUIRED, partition=PARTITION)),
    "awsElasticBlockStore": fields(volumeID=REQUIRED, partition=PARTITION),
    "nfs": fields(present("server", "path"), path=must(lambda path: path.startswith("/"), "must be an absolute path")),
    "glusterfs": present("endpoints", "path"),
    "flocker": fields(
        either("datasetName", "datasetUUID", "one of datasetName and datasetUUID is required"),
        datasetName=must(lambda name: "/" not in name, "must not contain '/'"),
    ),
    "rbd": present("monitors", "image"),
    "cinder": fields(volumeID=REQUIRED, secretRef=present("name")),
    "cephfs": present("monitors"),
    "quobyte": fields(
        registry=needed(
            must(
                lambda pairs: all(re.fullmatch(r"[^:]*:[^:]*|\[.*]:[^:]*", pair) for pair in pairs.split(",")),
                "must be a host:port pair or multiple pairs separated by commas",
            ),
            why="must be a host:port pair or multiple pairs separated by commas",
        ),
        volume=REQUIRED,
    ),
    "fc": fibre_channel,
    "flexVolume": present("driver"),
    "azureFile": present("secretName", "shareName"),
    "vsphereVolume": present("volumePath"),
    "photonPersistentDisk": present("pdID"),
    "portworxVolume": present("volumeID"),
    "azureDisk": fields(
        present("diskName", "diskURI"), azure_disk, cachingMode=one_of("None", "ReadOnly", "ReadWrite")
    ),
    "storageos": fields(volumeName=needed(DNS_LABEL), volumeNamespace=DNS_LABEL, secretRef=present("name")),
    "scaleIO": present("gateway", "system", "volumeName"),
}
POD_SOURCES = SHARED_SOURCES | {
    "emptyDir": fields(
        sizeLimit=when(
            lambda size: parse_quantity(size).amount < 0,
            banned("SizeLimit field must be a valid resource quantity"),
        )
    ),
    "gitRepo": fields(repository=REQUIRED, directory=RELATIVE_PATH),
    "secret": fields(secretName=REQUIRED, defaultMode=MODE, items=KEYS_TO_PATHS),
    "iscsi": iscsi("must be valid format starting with iqn, eui, or naa"),
    "downwardAPI": fields(
        lambda path, source: unindexed(DOWNWARD_FILE)(path, source.get("items", ())), defaultMode=MODE
    ),
    "configMap": fields(defaultMode=MODE, items=KEYS_TO_PATHS),
    "projected": fields(projected_paths, defaultMode=MODE, sources=each(PROJECTION)),
    "csi": fields(driver=DRIVER_NAME, nodePublishSecretRef=fields(name=needed(SUBDOMAIN))),
    "ephemeral": fields(
        volumeClaimTemplate=fields(
            metadata=TEMPLATE_METADATA,
            spec=all_of(storage.claim_spec, CLAIM_SPEC),
        )
    ),
}
PERSISTENT_SOURCES = SHARED_SOURCES | {
    "iscsi": iscsi("must be valid format"),
    "cinder": fields(volumeID=REQUIRED, secretRef=present("name", "namespace")),
    "storageos": fields(
        volumeName=needed(DNS_LABEL), volumeNamespace=DNS_LABEL, secretRef=present("name", "namespace")
    ),
    "local": fields(path=needed(NO_BACKSTEPS)),
    "csi": fields(
        driver=DRIVER_NAME,
        volumeHandle=REQUIRED,
        **dict.fromkeys(
            ("controllerPublishSecretRef", "controllerExpandSecretRef", "nodePublishSecretRef", "nodeExpandSecretRef"),
            SECRET_REFERENCE,
        ),
    ),
}
VOLUME = union("volume", {name: POD_SOURCES.get(name, ANYTHING) for name in storage.POD_SOURCES}, storage.SPELLED)
FIRST_SOURCE = union("volume", {name: PERSISTENT_SOURCES[name] for name in storage.PERSISTENT_SOURCES}, storage.SPELLED)


def persistent_source(path: FieldPath, spec: Manifest) -> Faults:
    """A flexVolume is the one source that may follow another."""
    return (fault for fault in FIRST_SOURCE(path, spec) if fault.path != (*path, "flexVolume"))
