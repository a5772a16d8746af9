"""Prefers a node that already has the pod's images, and more so the larger and the more widespread they are."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from simulator.kube.quantity import readable_text
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import MAX_SCORE, Explanation, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo

LEAST_BYTES = 23 * 2**20
MOST_BYTES_PER_CONTAINER = 1000 * 2**20


class Image(NamedTuple):
    name: str
    size: int
    holders: int
    nodes: int

    @property
    def worth(self) -> int:
        """A rare image counts for less, or all its pods would crowd onto the few nodes that have it."""
        return int(self.size * (self.holders / self.nodes))


def images_in(cluster: Cache) -> dict[str, Image]:
    sizes: dict[str, list[int]] = {}
    for node in cluster.nodes.values():
        for name, size in node.images.items():
            sizes.setdefault(name, []).append(size)
    return {name: Image(name, found[0], len(found), len(cluster.nodes)) for name, found in sizes.items()}


def with_tag(image: str) -> str:
    return image if image.rfind(":") > image.rfind("/") else f"{image}:latest"


def size_text(size: int) -> str:
    return readable_text("memory", size)


@dataclass(frozen=True)
class PresentImages(Scorer):
    images: tuple[Image, ...]  # those of the pod that some node has
    most_bytes: int

    def score(self, node: NodeInfo) -> int:
        worth = sum(image.worth for image in self.images if image.name in node.images) if self.images else 0
        if worth <= LEAST_BYTES:
            return 0
        return MAX_SCORE * (min(worth, self.most_bytes) - LEAST_BYTES) // (self.most_bytes - LEAST_BYTES)

    def explain(self, node: NodeInfo) -> Explanation:
        field = ("spec", "containers", 0, "image")
        present = [image for image in self.images if image.name in node.images]
        if not present:
            return Explanation("It has none of the pod's images.", ["no image is present: 0"], field)
        lines = [
            f"{image.name}: {size_text(image.size)} × {image.holders} of {image.nodes} nodes = {size_text(image.worth)}"
            for image in present
        ]
        worth = min(max(sum(image.worth for image in present), LEAST_BYTES), self.most_bytes)
        least, most = size_text(LEAST_BYTES), size_text(self.most_bytes)
        lines.append(f"the sum, kept between {least} and {most}: {size_text(worth)}")
        lines.append(f"100 × ({size_text(worth)} − {least}) ÷ ({most} − {least}) = {self.score(node)}")
        return Explanation(f"It already has {listed(dict.fromkeys(image.name for image in present))}.", lines, field)


class ImageLocality(Plugin):
    points = ("score",)
    as_scorer = Role("Does it already have the pod's images?", "ImageLocalityPriority")

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer:
        known = cluster.derived("Node", images_in)
        images = tuple(known[name] for name in map(with_tag, pod.spec.images) if name in known)
        return PresentImages(images, MOST_BYTES_PER_CONTAINER * len(pod.spec.images))
