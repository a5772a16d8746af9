"""A node must have free devices for the pod's resource claims, and reach those that they have already."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from simulator.devices.claims import SLICE, claim_keys
from simulator.devices.inventory import is_divisible
from simulator.devices.requests import options_in
from simulator.kube.objects import Key, Manifest, dig
from simulator.messages import Caveat, Message, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.filtering import Filters, FilterStatus
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, PreFilterRejection, Reads, ScoreRule
from simulator.scheduler.listers import classes_for_requests, lister, resources_from_devices
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo

SHORTER_MESSAGE = Caveat(
    "Before 1.37, Kubernetes adds words such as `no new claims to deallocate` to a Pending pod's message. Podium "
    "prints them only in a scenario with `version: 2`."
)


class Deallocation(NamedTuple):
    """What the plugin does for a pod that no node takes, and its words before preemption's."""

    phrase: str
    claim: Key | None = None
    is_error: bool = False  # preemption then has no turn


@lister(SLICE)
def has_divisible_devices(cluster: Cache) -> bool:
    return is_divisible(cluster.store.all(SLICE))


def asks_for_capacity(claim: Manifest) -> bool:
    constraints = dig(claim, "spec", "devices", "constraints") or ()
    bodies = (body for options in options_in(claim["spec"]) for _, body in options)
    return any("capacity" in body for body in bodies) or any("distinctAttribute" in item for item in constraints)


class DynamicResources(Plugin):
    points = ("preEnqueue", "preFilter", "filter", "postFilter", "score", "reserve", "preBind")
    reads = Reads.NODE
    arguments = ("filterTimeout", "bindingTimeout")

    def configure(self, args: ConfigField) -> None:
        if self.rules.allocates_devices:
            self.as_filter = PluginRole(Message("Does the node have free devices for the pod's claims?"))
            if self.version.scores_device_choices:
                self.as_scorer = PluginRole(Message("How early a choice of devices would the pod get?"))

    def pre_enqueue(self, pod: PodInfo, cluster: Cache) -> bool:
        if "resourceClaims" not in pod.spec.raw:
            return True
        from simulator.scheduler.pod_devices import unready_claim

        return not unready_claim(cluster.store, cluster.store.get(pod.key) or {})

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        classes = resources_from_devices(self, pod, cluster)
        if not classes and "resourceClaims" not in pod.spec.raw:
            return None
        from simulator.scheduler.pod_devices import rule_for_claims

        return rule_for_claims(pod, cluster, classes, has_taints=self.version.taints_devices)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        if "resourceClaims" not in pod.spec.raw:
            return None
        from simulator.scheduler.pod_devices import PodDevices

        devices = self.pre_filter(pod, cluster)
        return devices if isinstance(devices, PodDevices) and devices.has_alternatives else None

    def post_filter(self, filters: Filters, failures: Mapping[FilterStatus, NodeSet]) -> Deallocation:
        prepared, cluster = filters.prepared.get(self.name), filters.cluster
        is_wordy = self.version.reports_idle_deallocation
        if filters.rejection and filters.rejection.plugin != self.name and is_wordy:
            return Deallocation("not found", is_error=True)  # it misses the state that its preFilter would have left
        if not prepared or isinstance(prepared.rule, PreFilterRejection):
            return Deallocation("no new claims to deallocate" if is_wordy else "")
        from simulator.scheduler.pod_devices import claim_to_give_up

        refused = sum(nodes for status, nodes in failures.items() if status.plugin == self.name)
        if claim := claim_to_give_up(prepared.rule, filters.pod, cluster, refused):
            return Deallocation("deallocation of ResourceClaim completed", claim)
        return Deallocation("still not schedulable" if is_wordy else "")

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> Caveat | None:
        if not self.rules.allocates_devices and (classes := classes_for_requests(self, pod, cluster)):
            return Caveat(
                "In Kubernetes, the devices of a DeviceClass would serve the request for {resources}. Podium "
                "simulates that only in a scenario with `version: 2`.",
                resources=listed(classes),
            )
        if "resourceClaims" not in pod.spec.raw:
            return None
        if not self.rules.allocates_devices:
            return Caveat(
                "Podium does not simulate resource claims: a pod is placed as if it had no spec.resourceClaims."
            )
        claims = list(filter(None, map(cluster.store.get, claim_keys(cluster.store.get(pod.key) or {}))))
        if self.version.divides_devices and (has_divisible_devices(cluster) or any(map(asks_for_capacity, claims))):
            return Caveat(
                "Podium does not simulate partitionable devices or consumable capacity. It gives each device whole to "
                "one claim, and ignores counters, requests for capacity and distinctAttribute."
            )
        fallbacks = (body for claim in claims for options in options_in(claim["spec"]) for _, body in options[1:])
        if any(body.get("allocationMode") == "All" for body in fallbacks):
            return Caveat(
                "Kubernetes 1.34.3 has a bug that gives only one device to an alternative, after the first, that asks "
                "for all. Podium gives it all of them."
            )
        return None
