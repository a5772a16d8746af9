"""A volume that is labelled with a zone or region can only be used there."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import ZONE, FieldPath, Key, labels_of
from simulator.messages import Message, listed
from simulator.scheduler.cache import OLD_LABELS, Cache
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, PreFilterRejection, Reads
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import ClaimUse, PodInfo
from simulator.scheduler.storage import UnusableClaim, claim_of, volume_of

CURRENT_LABEL = {old: new for new, old in OLD_LABELS.items()} | {new: new for new in OLD_LABELS}


class Location(NamedTuple):
    use: ClaimUse
    volume: str
    key: str
    values: tuple[str, ...]


class WrongZone(Struct):
    claim: Key
    volume: str
    key: str
    values: tuple[str, ...]
    found: str | None
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return "node(s) had no available volume zone"

    def explain(self) -> Message:
        volume, wanted, found = self.volume, listed(self.values), self.found
        if CURRENT_LABEL[self.key] == ZONE:
            if found is None:
                return Message(
                    "The volume {volume} is in zone {zones}, and the node has no zone.", volume=volume, zones=wanted
                )
            return Message(
                "The volume {volume} is in zone {zones}, and the node is in {found}.",
                volume=volume,
                zones=wanted,
                found=found,
            )
        if found is None:
            return Message(
                "The volume {volume} is in region {regions}, and the node has no region.", volume=volume, regions=wanted
            )
        return Message(
            "The volume {volume} is in region {regions}, and the node is in {found}.",
            volume=volume,
            regions=wanted,
            found=found,
        )


class SameZone(FilterRule, Struct, frozen=True):
    locations: tuple[Location, ...]

    def filter(self, node: NodeInfo) -> list[WrongZone]:
        if not any(key in node.labels for key in CURRENT_LABEL):
            return []
        return [
            WrongZone(use.claim, volume, key, values, found, use.field)
            for use, volume, key, values in self.locations
            if (found := node.labels.get(key, node.labels.get(CURRENT_LABEL[key]))) not in values
        ]


class VolumeZone(Plugin):
    points = ("preFilter", "filter")
    reads = Reads.NODE
    as_filter = PluginRole(Message("Is the node in the zone of the pod's volumes?"), "NoVolumeZoneConflict")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        locations = []
        for use in pod.claims:
            claim = claim_of(cluster.store, use)
            if use.ephemeral or not claim or not (name := claim["spec"].get("volumeName")):
                continue
            if (volume := volume_of(cluster.store, claim)) is None:
                return PreFilterRejection(UnusableClaim("missing volume", use.claim, use.field, name))
            zones = {key: text for key, text in labels_of(volume).items() if key in CURRENT_LABEL and text}
            locations += [Location(use, name, key, tuple(text.split("__"))) for key, text in zones.items()]
        return SameZone(tuple(locations)) if locations else None
