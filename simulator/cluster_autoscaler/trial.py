"""A copy of the cluster in which nodes are added and pods are placed, by the scheduler's filters alone."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from simulator.api.kinds.defaults import with_pod_defaults
from simulator.controllers.daemon_set import DaemonSetSync
from simulator.kube.objects import Manifest
from simulator.kube.types import DaemonSet, Node
from simulator.scheduler.cache import Cache
from simulator.scheduler.config import Profile
from simulator.scheduler.filtering import Filters
from simulator.scheduler.pod_info import PodInfo

EXPENDABLE_BELOW = -10  # such pods neither cause growth nor keep a node


class Trial:
    def __init__(self, cache: Cache, profile: Profile) -> None:
        cache.spend(len(cache.pods) // 10 + cache.store.revision // 100)
        self.cache, self.profile = cache.fork(cache.store.fork(), cache.spend), profile

    def fork(self) -> Trial:
        return Trial(self.cache, self.profile)

    def add(self, node: Node, slices: Iterable[Manifest]) -> None:
        """With a pod of each DaemonSet that would run there."""
        store, name = self.cache.store, node["metadata"]["name"]
        for manifest in (node, *slices):
            store.put(manifest, 0)
        for owner in cast("list[DaemonSet]", store.all("DaemonSet")):
            if (daemon := DaemonSetSync(owner, "")).should_run_on(node)[0]:
                own = owner["metadata"]
                metadata = daemon.template_for(name)["metadata"] | {
                    "name": f"{own['name']} on {name}",
                    "namespace": own["namespace"],
                    "ownerReferences": [
                        {"kind": "DaemonSet", "name": own["name"], "uid": own["uid"], "controller": True}
                    ],
                }
                spec = {**with_pod_defaults(daemon.spec), "nodeName": name}
                store.put({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": {}}, 0)
        self.cache.catch_up()

    def filters_for(self, pod: PodInfo) -> Filters:
        return Filters(pod, self.cache, self.profile.preparing, self.profile.filters)

    def move(self, pod: PodInfo, node: str) -> None:
        self.cache.set_pod(pod.key, replace(pod, node=node))

    def allocate(self, writes: Iterable[Manifest]) -> None:
        for manifest in writes:
            if manifest["kind"] == "ResourceClaim":
                self.cache.store.put(manifest, 0)
        self.cache.catch_up()

    def place(self, pod: PodInfo, nodes: Iterable[str]) -> str | None:
        """On the first of them that takes it."""
        filters = self.filters_for(pod)
        for name in () if filters.rejection else nodes:
            if not filters.failure(self.cache.nodes[name]):
                if devices := filters.prepared.get("DynamicResources"):
                    self.allocate(devices.rule.reserve(pod, self.cache.nodes[name]))
                self.move(pod, name)
                return name
        return None
