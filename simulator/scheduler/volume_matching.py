"""Finds a volume, on a given node, for a claim whose class waits for the first consumer."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from simulator.api.objects import HOSTNAME, Manifest, annotations_of, dig, is_terminating, labels_of, with_field
from simulator.api.quantity import amount_of
from simulator.api.selectors import NodeTerm, Requirement, Selector, label_selector, node_terms
from simulator.scheduler.cache import Cache
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import ClaimUse
from simulator.scheduler.storage import class_name_of

SELECTED_NODE = "volume.kubernetes.io/selected-node"
NO_PROVISIONER = "kubernetes.io/no-provisioner"


class Volume(NamedTuple):
    name: str
    size: int
    terms: tuple[NodeTerm, ...] | None
    manifest: Manifest

    def is_reachable_from(self, node: NodeInfo) -> bool:
        return self.terms is None or any(term.matches(node.name, node.labels) for term in self.terms)

    @property
    def hosts(self) -> tuple[str | None, ...]:
        """The host names that a local volume is tied to, or (None,) for any other volume."""
        requirements = self.terms[0].expressions if self.terms and len(self.terms) == 1 else ()
        return next((item.values for item in requirements if item[:2] == (HOSTNAME, "In")), (None,))

    def promised_to(self, claim: Manifest) -> Manifest:
        identity = {name: claim["metadata"][name] for name in ("name", "namespace", "uid")}
        promised = with_field(
            self.manifest, ("spec", "claimRef"), {"apiVersion": "v1", "kind": claim["kind"], **identity}
        )
        if "claimRef" in self.manifest["spec"]:
            return promised
        return with_field(promised, ("metadata", "annotations", "pv.kubernetes.io/bound-by-controller"), "yes")


def read_volume(volume: Manifest) -> Volume:
    size = amount_of("storage", dig(volume, "spec", "capacity", "storage") or "0")
    return Volume(volume["metadata"]["name"], size, node_terms(dig(volume, "spec", "nodeAffinity", "required")), volume)


def unbound_volumes(cluster: Cache) -> list[Volume]:
    volumes = cluster.store.all("PersistentVolume")
    return [
        read_volume(item) for item in volumes if dig(item, "status", "phase") != "Bound" and not is_terminating(item)
    ]


class WaitingClaim:
    def __init__(self, use: ClaimUse, claim: Manifest, storage_class: Manifest, cluster: Cache) -> None:
        self.use, self.manifest, self.class_name = use, claim, class_name_of(claim)
        self.size = amount_of("storage", dig(claim, "spec", "resources", "requests", "storage") or "0")
        self.selected_node = annotations_of(claim).get(SELECTED_NODE, "")
        self.provisions = storage_class.get("provisioner", NO_PROVISIONER) != NO_PROVISIONER
        self.topologies = [
            Selector(tuple(Requirement(item["key"], "In", tuple(item["values"])) for item in expressions))
            for term in storage_class.get("allowedTopologies", ())
            if (expressions := term.get("matchLabelExpressions"))
        ]
        volumes = [] if self.selected_node else cluster.derived("PersistentVolume", unbound_volumes)
        cluster.spend(5 * len(volumes))
        large_enough = [volume for volume in volumes if self._could_hold(volume)]
        self._by_host: dict[str | None, list[Volume]] = {}
        for volume in list(filter(self._is_promised, large_enough))[:1] or filter(self._may_take, large_enough):
            for host in volume.hosts:
                self._by_host.setdefault(host, []).append(volume)
        self.cost = 4 + 2 * max(map(len, self._by_host.values()), default=0)

    def best_volume(self, node: NodeInfo, taken: Collection[str]) -> Volume | None:
        """The smallest that will do."""
        nearby = (*self._by_host.get(None, ()), *self._by_host.get(node.labels.get(HOSTNAME, ""), ()))
        usable = (volume for volume in nearby if volume.name not in taken and volume.is_reachable_from(node))
        return min(usable, key=lambda volume: (volume.size, volume.name), default=None)

    def can_be_provisioned_on(self, node: NodeInfo) -> bool:
        allowed = not self.topologies or any(topology.matches(node.labels) for topology in self.topologies)
        return self.provisions and allowed and self.selected_node in ("", node.name)

    def _could_hold(self, volume: Volume) -> bool:
        modes = {item["spec"].get("volumeMode", "Filesystem") for item in (volume.manifest, self.manifest)}
        return volume.size >= self.size and len(modes) == 1 and class_name_of(volume.manifest) == self.class_name

    def _is_promised(self, volume: Volume) -> bool:
        holder, own = volume.manifest["spec"].get("claimRef", {}), self.manifest["metadata"]
        same_name = (holder.get("namespace"), holder.get("name")) == (own["namespace"], own["name"])
        return same_name and holder.get("uid", own["uid"]) == own["uid"]

    def _may_take(self, volume: Volume) -> bool:
        offer, wish = volume.manifest["spec"], self.manifest["spec"]
        if "claimRef" in offer or dig(volume.manifest, "status", "phase") != "Available":
            return False
        selected = "selector" not in wish or label_selector(wish["selector"]).matches(labels_of(volume.manifest))
        return selected and set(wish.get("accessModes", ())) <= set(offer.get("accessModes", ()))
