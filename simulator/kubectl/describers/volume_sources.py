"""Where a volume comes from."""

from __future__ import annotations

from typing import Any

from simulator.kube.display import NONE, UNSET, access_modes, pairs
from simulator.kube.go_format import go_text
from simulator.kube.objects import Manifest, dig
from simulator.kube.volumes import class_of
from simulator.kubectl.describers.lines import Lines, block, fields, marks

# A source's description, and its lines: a title, the field, and what stands for a missing one.
SOURCES: dict[str, tuple[str, tuple[tuple[str, str, Any], ...]]] = {
    "emptyDir": (
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        (("Medium", "medium", ""), ("SizeLimit", "sizeLimit", UNSET)),
    ),
    "hostPath": ("HostPath (bare host directory volume)", (("Path", "path", ""), ("HostPathType", "type", ""))),
    "configMap": (
        "ConfigMap (a volume populated by a ConfigMap)",
        (("Name", "name", ""), ("Optional", "optional", False)),
    ),
    "secret": (
        "Secret (a volume populated by a Secret)",
        (("SecretName", "secretName", ""), ("Optional", "optional", False)),
    ),
    "persistentVolumeClaim": (
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        (("ClaimName", "claimName", ""), ("ReadOnly", "readOnly", False)),
    ),
    "local": ("LocalVolume (a persistent volume backed by local storage on a node)", (("Path", "path", ""),)),
    "nfs": (
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        (("Server", "server", ""), ("Path", "path", ""), ("ReadOnly", "readOnly", False)),
    ),
    "csi": (
        "CSI (a Container Storage Interface (CSI) volume source)",
        (
            ("Driver", "driver", ""),
            ("FSType", "fsType", ""),
            ("VolumeHandle", "volumeHandle", None),
            ("ReadOnly", "readOnly", False),
        ),
    ),
    "gcePersistentDisk": (
        "GCEPersistentDisk (a Persistent Disk resource in Google Compute Engine)",
        (
            ("PDName", "pdName", ""),
            ("FSType", "fsType", ""),
            ("Partition", "partition", 0),
            ("ReadOnly", "readOnly", False),
        ),
    ),
    "awsElasticBlockStore": (
        "AWSElasticBlockStore (a Persistent Disk resource in AWS)",
        (
            ("VolumeID", "volumeID", ""),
            ("FSType", "fsType", ""),
            ("Partition", "partition", 0),
            ("ReadOnly", "readOnly", False),
        ),
    ),
    "azureFile": (
        "AzureFile (an Azure File Service mount on the host and bind mount to the pod)",
        (("SecretName", "secretName", ""), ("ShareName", "shareName", ""), ("ReadOnly", "readOnly", False)),
    ),
    "azureDisk": (
        "AzureDisk (an Azure Data Disk mount on the host and bind mount to the pod)",
        (
            *(("DiskName", "diskName", ""), ("DiskURI", "diskURI", ""), ("Kind", "kind", "Shared")),
            *(("FSType", "fsType", "ext4"), ("CachingMode", "cachingMode", "ReadWrite")),
            ("ReadOnly", "readOnly", False),
        ),
    ),
    "fc": (
        "FC (a Fibre Channel disk)",
        (
            *(("TargetWWNs", "targetWWNs", ""), ("LUN", "lun", NONE)),
            *(("FSType", "fsType", ""), ("ReadOnly", "readOnly", False)),
        ),
    ),
    "iscsi": (
        "ISCSI (an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod)",
        (("TargetPortal", "targetPortal", ""), ("IQN", "iqn", ""), ("Lun", "lun", 0)),
    ),
    "image": (
        "Image (a container image or OCI artifact)",
        (("Reference", "reference", ""), ("PullPolicy", "pullPolicy", "")),
    ),
    "projected": ("Projected (a volume that contains injected data from multiple sources)", ()),
    "downwardAPI": ("DownwardAPI (a volume populated by information about the pod)", ()),
    "ephemeral": (
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        (),
    ),
}


def source_lines(holder: Manifest) -> Lines:
    name = next((name for name in SOURCES if name in holder), None)
    if name is None:
        yield "<unknown>"
        return
    description, rows = SOURCES[name]
    yield from fields({"Type": description, **{title: holder[name].get(field, unset) for title, field, unset in rows}})
    for part in holder[name].get("sources", ()):
        yield from fields(projection(part))
    if name == "csi":
        yield from fields({"VolumeAttributes": pairs(holder[name].get("volumeAttributes"))})
    elif name == "iscsi":
        yield from iscsi_lines(holder[name])
    elif name == "downwardAPI":
        yield "Items:"
        for item in holder[name].get("items", ()):
            source = dig(item, "fieldRef", "fieldPath") or dig(item, "resourceFieldRef", "resource")
            yield f"  {source} -> {item.get('path', '')}"
    elif template := dig(holder, name, "volumeClaimTemplate"):
        yield from fields(claim_fields(template))


def iscsi_lines(source: Manifest) -> Lines:
    yield f"ISCSIInterface\t{source.get('iscsiInterface', 'default')}"
    secret = dig(source, "secretRef", "name")
    yield from fields(
        {
            "FSType": source.get("fsType", ""),
            "ReadOnly": source.get("readOnly", False),
            "Portals": go_text(source.get("portals", [])),
            "DiscoveryCHAPAuth": source.get("chapAuthDiscovery", False),
            "SessionCHAPAuth": source.get("chapAuthSession", False),
            "SecretRef": f"&LocalObjectReference{{Name:{secret},}}" if secret else "nil",
            "InitiatorName": source.get("initiatorName", NONE),
        }
    )


def projection(part: Manifest) -> dict[str, Any]:
    named = part.get("configMap") or part.get("secret")
    return {
        "TokenExpirationSeconds": dig(part, "serviceAccountToken", "expirationSeconds"),
        "ConfigMapName": dig(part, "configMap", "name"),
        "SecretName": dig(part, "secret", "name"),
        "Optional": named and named.get("optional", False),
        "DownwardAPI": "downwardAPI" in part or None,
    }


def volume_lines(spec: Manifest) -> Lines:
    volumes = spec.get("volumes", ())
    return block("Volumes", (line for volume in volumes for line in block(volume["name"], source_lines(volume))))


def claim_fields(item: Manifest, status: str | None = None) -> dict[str, Any]:
    """Without a status, it is a template."""
    spec = item.get("spec", {})
    return {
        "StorageClass": class_of(item),
        "Status": status,
        "Volume": spec.get("volumeName", ""),
        **marks(item),
        **({} if status is None else finalizers(item)),
        "Capacity": dig(item, "status", "capacity", "storage") or "",
        "Access Modes": access_modes(dig(item, "status", "accessModes")),
        "VolumeMode": spec.get("volumeMode"),
    }


def finalizers(item: Manifest) -> dict[str, Any]:
    return {"Finalizers": go_text(item["metadata"].get("finalizers", []))}
