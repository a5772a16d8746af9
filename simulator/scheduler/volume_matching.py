"""Finds a volume, on a given node, for a claim whose class waits for the first consumer."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from simulator.kube.csi import CAPACITY, Capacity, capacity_for, read_capacity
from simulator.kube.objects import HOSTNAME, Key, Manifest, annotations_of, dig, with_field
from simulator.kube.selectors import NodeTerm, Requirement, Selector, node_terms
from simulator.kube.types import PersistentVolume, PersistentVolumeClaim
from simulator.kube.volumes import (
    BOUND_BY_CONTROLLER,
    NO_PROVISIONER,
    SELECTED_NODE,
    capacity_of,
    claim_reference,
    class_of,
    request_of,
    suitable_volumes,
)
from simulator.scheduler.cache import Cache
from simulator.scheduler.listers import lister
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import ClaimUse

VOLUME_COST = 15

CapacityIndex = dict[tuple[str, str] | None, list[Capacity]]


class VolumeInfo(Struct, frozen=True):
    name: str
    size: int
    terms: tuple[NodeTerm, ...] | None
    manifest: PersistentVolume

    def is_reachable_from(self, node: NodeInfo) -> bool:
        return self.terms is None or any(term.matches(node.name, node.labels) for term in self.terms)

    @property
    def hosts(self) -> tuple[str | None, ...]:
        """The host names that a local volume is tied to, or (None,) for any other volume."""
        requirements = self.terms[0].expressions if self.terms and len(self.terms) == 1 else ()
        return next((item.values for item in requirements if item[:2] == (HOSTNAME, "In")), (None,))

    def promised_to(self, claim: PersistentVolumeClaim) -> Manifest:
        promised = with_field(self.manifest, ("spec", "claimRef"), claim_reference(claim))
        if "claimRef" in self.manifest["spec"]:
            return promised
        return with_field(promised, ("metadata", "annotations", BOUND_BY_CONTROLLER), "yes")


def read_volume(volume: PersistentVolume) -> VolumeInfo:
    terms = node_terms(dig(volume, "spec", "nodeAffinity", "required"))
    return VolumeInfo(volume["metadata"]["name"], capacity_of(volume), terms, volume)


@lister("PersistentVolume")
def unbound_volumes(cluster: Cache) -> dict[str, VolumeInfo]:
    volumes = (item for item in cluster.store.all("PersistentVolume") if dig(item, "status", "phase") != "Bound")
    return {volume.name: volume for volume in map(read_volume, volumes)}


@lister(CAPACITY)
def capacities_by_class(cluster: Cache) -> dict[str, CapacityIndex]:
    """Local storage has one for each node, so they are looked up by a label that they require."""
    found: dict[str, CapacityIndex] = {}
    for manifest in cluster.store.all(CAPACITY):
        capacity, labels = read_capacity(manifest), dig(manifest, "nodeTopology", "matchLabels") or {}
        label = max(labels.items(), default=None)
        found.setdefault(capacity.storage_class, {}).setdefault(label, []).append(capacity)
    return found


class WaitingClaim(Struct, frozen=True):
    use: ClaimUse
    manifest: PersistentVolumeClaim
    class_name: str
    size: int
    selected_node: str
    provisions: bool
    topologies: list[Selector]
    volumes_by_host: dict[str | None, list[VolumeInfo]]  # those that suit it
    capacities: CapacityIndex | None  # None when its driver does not publish any

    def best_volume(self, node: NodeInfo, taken: Collection[str]) -> VolumeInfo | None:
        """The smallest that will do."""
        nearby = (*self.volumes_by_host.get(None, ()), *self.volumes_by_host.get(node.labels.get(HOSTNAME, ""), ()))
        usable = (volume for volume in nearby if volume.name not in taken and volume.is_reachable_from(node))
        return min(usable, key=lambda volume: (volume.size, volume.name), default=None)

    def can_be_provisioned_on(self, node: NodeInfo) -> bool:
        allowed = not self.topologies or any(topology.matches(node.labels) for topology in self.topologies)
        return self.provisions and allowed and self.selected_node in ("", node.name)

    def capacities_on(self, node: NodeInfo) -> list[Capacity]:
        index = self.capacities or {}
        nearby = (item for label in (*node.labels.items(), None) for item in index.get(label, ()))
        return sorted(item for item in nearby if item.nodes.matches(node.labels)) if index else []

    def source_on(self, node: NodeInfo) -> Capacity | None:
        return capacity_for(self.size, node.labels, self.capacities_on(node))

    def has_room_on(self, node: NodeInfo) -> bool:
        """Each claim is weighed alone: Kubernetes does not add up those of one pod."""
        return self.capacities is None or self.source_on(node) is not None


def publishes_capacity(storage_class: Manifest, cluster: Cache) -> bool:
    driver = cluster.store.get(Key("CSIDriver", "", storage_class.get("provisioner", "")))
    return bool(dig(driver, "spec", "storageCapacity"))


def waiting_claim(
    use: ClaimUse, claim: PersistentVolumeClaim, storage_class: Manifest, cluster: Cache, *, needs_room: bool
) -> WaitingClaim:
    selected_node = annotations_of(claim).get(SELECTED_NODE, "")
    provisions = storage_class.get("provisioner", NO_PROVISIONER) != NO_PROVISIONER
    topologies = [
        Selector(tuple(Requirement(item["key"], "In", tuple(item["values"])) for item in expressions))
        for term in storage_class.get("allowedTopologies", ())
        if (expressions := term.get("matchLabelExpressions"))
    ]
    volumes = {} if selected_node else unbound_volumes(cluster)
    cluster.spend(VOLUME_COST * len(volumes))
    by_host: dict[str | None, list[VolumeInfo]] = {}
    for suitable in suitable_volumes((volume.manifest for volume in volumes.values()), claim):
        volume = volumes[suitable["metadata"]["name"]]
        for host in volume.hosts:
            by_host.setdefault(host, []).append(volume)
    name = class_of(claim)
    capacities = capacities_by_class(cluster).get(name, {}) if needs_room else None
    return WaitingClaim(use, claim, name, request_of(claim), selected_node, provisions, topologies, by_host, capacities)
