"""A node as the scheduler sees it. It is never changed: a node with one pod more is a new NodeInfo."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from simulator.kube.objects import Key, labels_of
from simulator.kube.pod_resources import Amounts, allocatable_of
from simulator.kube.taints import Taint, taints_of
from simulator.kube.types import Node
from simulator.scheduler.pod_info import PodInfo


class NodeInfo(Struct, eq=False):
    name: str
    labels: Mapping[str, str]
    taints: tuple[Taint, ...]
    unschedulable: bool
    allocatable: Amounts
    images: Mapping[str, int]
    pods: tuple[PodInfo, ...]
    requested: Amounts
    scoring_requested: Amounts  # with an assumed amount for each request that was left out
    reserved_for: tuple[Key, ...]  # those of its pods that are only nominated

    @classmethod
    def empty(cls, node: Node) -> NodeInfo:
        listed = node["status"].get("images", ())
        images = {name: image.get("sizeBytes", 0) for image in listed for name in image.get("names", ())}
        cordoned = node["spec"].get("unschedulable", False)
        name = node["metadata"]["name"]
        return cls(name, labels_of(node), taints_of(node), cordoned, allocatable_of(node), images, (), {}, {}, ())

    @property
    def own_fields(self) -> tuple[object, ...]:
        """All that does not come from its pods."""
        return (self.labels, self.taints, self.unschedulable, self.allocatable, self.images)

    def with_pod(self, pod: PodInfo) -> NodeInfo:
        return self._with_pods((*self.pods, pod), pod, 1)

    def without_pod(self, pod: PodInfo) -> NodeInfo:
        return self._with_pods(tuple([other for other in self.pods if other is not pod]), pod, -1)

    def _with_pods(self, pods: tuple[PodInfo, ...], changed: PodInfo, sign: int) -> NodeInfo:
        return NodeInfo(
            self.name,
            self.labels,
            self.taints,
            self.unschedulable,
            self.allocatable,
            self.images,
            pods,
            shifted(self.requested, changed.spec.requests, sign),
            shifted(self.scoring_requested, changed.spec.placed_scoring_requests, sign),
            self.reserved_for if changed.node else tuple(pod.key for pod in pods if not pod.node),
        )


def shifted(total: Amounts, change: Amounts, sign: int) -> Amounts:
    total = total.copy()
    for name, amount in change.items():
        total[name] = total.get(name, 0) + sign * amount
    return total
