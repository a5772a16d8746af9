"""What CSI drivers publish: how many volumes a node can attach, and how much storage is left for new ones."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import Key, Manifest, annotations_of, dig, key_of
from simulator.kube.quantity import parse_quantity
from simulator.kube.selectors import Selector, label_selector
from simulator.kube.storage_drivers import PROVISIONED_BY

CAPACITY = "CSIStorageCapacity"


class Migration(NamedTuple):
    """A disk that was once built into Kubernetes, and counts against the driver that took its place."""

    provisioner: str
    driver: str
    id_field: str


MIGRATIONS = {  # by volume source
    "awsElasticBlockStore": Migration("kubernetes.io/aws-ebs", "ebs.csi.aws.com", "volumeID"),
    "azureDisk": Migration("kubernetes.io/azure-disk", "disk.csi.azure.com", "diskURI"),
    "cinder": Migration("kubernetes.io/cinder", "cinder.csi.openstack.org", "volumeID"),
    "gcePersistentDisk": Migration("kubernetes.io/gce-pd", "pd.csi.storage.gke.io", "pdName"),
    "portworxVolume": Migration("kubernetes.io/portworx-volume", "pxd.portworx.com", "volumeID"),
}
MIGRATED_PROVISIONERS = {migration.provisioner: migration.driver for migration in MIGRATIONS.values()}


class Disk(Struct, frozen=True):
    driver: str
    handle: str


def disk_made_by(provisioner: str, handle: str) -> Disk:
    return Disk(MIGRATED_PROVISIONERS.get(provisioner, provisioner), handle)


def migrated_disk(sources: Manifest) -> Disk | None:
    """Of a pod's volume, or a PersistentVolume's spec. An EBS disk is the same with aws://ZONE/ before its name."""
    for name in sources.keys() & MIGRATIONS.keys():
        _, driver, id_field = MIGRATIONS[name]
        handle = sources[name].get(id_field, "")
        return Disk(driver, handle.rpartition("/")[2] if handle.startswith("aws://") else handle)
    return None


def disk_of(volume: Manifest) -> Disk | None:
    """A volume that Podium provisioned, or imported without its source, names its driver only in an annotation."""
    spec, provisioner = volume["spec"], annotations_of(volume).get(PROVISIONED_BY)
    if "csi" in spec:
        return Disk(spec["csi"].get("driver", ""), spec["csi"].get("volumeHandle", ""))
    if provisioner and "hostPath" in spec:
        return disk_made_by(provisioner, volume["metadata"]["name"])
    return migrated_disk(spec)


def attach_limits(csi_node: Manifest | None) -> dict[str, int]:
    """By driver."""
    counts = {item.get("name"): dig(item, "allocatable", "count") for item in dig(csi_node, "spec", "drivers") or ()}
    return {driver: count for driver, count in counts.items() if count is not None}


def csi_node(name: str, limits: Mapping[str, int]) -> Manifest:
    drivers = [{"name": driver, "nodeID": name, "allocatable": {"count": count}} for driver, count in limits.items()]
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "CSINode",
        "metadata": {"name": name},
        "spec": {"drivers": drivers},
    }


class Capacity(NamedTuple):
    key: Key
    storage_class: str
    nodes: Selector
    free: int | None
    largest: int | None  # volume that can be made

    def suffices(self, size: int) -> bool:
        return self.largest is not None and size <= self.largest


def read_capacity(manifest: Manifest) -> Capacity:
    sizes = {
        name: parse_quantity(manifest[name]).value for name in ("capacity", "maximumVolumeSize") if name in manifest
    }
    free, nodes = sizes.get("capacity"), label_selector(manifest.get("nodeTopology"))
    return Capacity(
        key_of(manifest), manifest.get("storageClassName", ""), nodes, free, sizes.get("maximumVolumeSize", free)
    )


def capacity_for(size: int, labels: Mapping[str, str], capacities: Iterable[Capacity]) -> Capacity | None:
    """The first that a node with these labels can make the volume from."""
    return next((item for item in capacities if item.suffices(size) and item.nodes.matches(labels)), None)
