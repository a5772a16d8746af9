"""A CSI driver attaches only so many volumes to one node. The node's CSINode says how many."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from simulator.kube.csi import Disk, attach_limits
from simulator.kube.objects import FieldPath, Key, Manifest
from simulator.messages import Message, Plural
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, Reads
from simulator.scheduler.listers import lister
from simulator.scheduler.node_disks import NodeDisks, attachments_in, disks_used_by
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo

TOO_MANY_VOLUMES = "node(s) exceed max volume count"
VOLUME_COST = 3


class TooManyVolumes(Struct):
    driver: str
    limit: int
    used: int
    wanted: int
    holders: Mapping[Key, int]  # how many of the driver's volumes each pod on the node has
    leftovers: tuple[Key, ...]  # VolumeAttachments of volumes that no pod there uses
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return TOO_MANY_VOLUMES

    def explain(self) -> Message:
        return Plural(
            "It can attach {count} volume of {driver} and has {used}. The pod needs {wanted} more.",
            "It can attach {count} volumes of {driver} and has {used}. The pod needs {wanted} more.",
            count=self.limit,
            driver=self.driver,
            used=self.used,
            wanted=self.wanted,
        )


@lister("CSINode")
def limits_by_node(cluster: Cache) -> dict[str, dict[str, int]]:
    nodes = cluster.store.all("CSINode")
    return {node["metadata"]["name"]: limits for node in nodes if (limits := attach_limits(node))}


@lister("VolumeAttachment")
def attachments_by_node(cluster: Cache) -> dict[str, list[Manifest]]:
    return attachments_in(cluster.store)


class FitsAttachLimits(FilterRule):
    def __init__(self, disks: Mapping[Disk, FieldPath], cluster: Cache) -> None:
        self.disks, self.cluster = disks, cluster
        self.drivers = dict.fromkeys(disk.driver for disk in disks)

    def filter(self, node: NodeInfo) -> list[TooManyVolumes]:
        limits, store = limits_by_node(self.cluster).get(node.name, {}), self.cluster.store
        if limits.keys().isdisjoint(self.drivers):
            return []
        attachments = attachments_by_node(self.cluster).get(node.name, ())
        at_most = sum(len(pod.spec.volumes) for pod in node.pods) + len(attachments) + len(self.disks)
        if at_most <= min(limits.values()):
            return []
        self.cluster.spend(VOLUME_COST * at_most)
        present = NodeDisks(store, ((pod.key, pod.spec.volumes) for pod in node.pods), attachments)
        reasons = []
        for driver in (driver for driver in self.drivers if driver in limits):
            new, used = present.new_among(self.disks, driver), present.used(driver)
            if new and used + len(new) > limits[driver]:
                counts = {key: sum(disk.driver == driver for disk in disks) for key, disks in present.by_pod.items()}
                holders = {key: count for key, count in counts.items() if count}
                leftovers, field = present.leftovers(driver), self.disks[new[-1]]
                reasons.append(TooManyVolumes(driver, limits[driver], used, len(new), holders, leftovers, field))
        return reasons


class NodeVolumeLimits(Plugin):
    points = ("preFilter", "filter")
    reads = Reads.NODE
    as_filter = PluginRole(Message("Can the node attach the pod's volumes too?"), "MaxCSIVolumeCountPred")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        disks = dict(disks_used_by(pod.key, pod.spec.volumes, cluster.store)) if cluster.store.count("CSINode") else {}
        return FitsAttachLimits(disks, cluster) if disks else None
