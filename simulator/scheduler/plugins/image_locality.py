"""Prefers a node that already has the pod's images, and more so the larger and the more widespread they are."""

from __future__ import annotations

from msgspec import Struct

from simulator.kube.quantity import readable_text
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import MAX_SCORE, Explanation, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.listers import ImageState, image_states
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo

LEAST_BYTES = 23 * 2**20
MOST_BYTES_PER_CONTAINER = 1000 * 2**20


def scaled_size(image: ImageState) -> int:
    """A rare image counts for less, or all its pods would crowd onto the few nodes that have it."""
    return int(image.size * (image.nodes_with_it / image.nodes))


def with_tag(image: str) -> str:
    return image if image.rfind(":") > image.rfind("/") else f"{image}:latest"


def size_text(size: int) -> str:
    return readable_text("memory", size)


class PresentImages(ScoreRule, Struct, frozen=True):
    images: tuple[ImageState, ...]  # those of the pod that some node has
    most_bytes: int

    def score(self, node: NodeInfo) -> int:
        total = sum(scaled_size(image) for image in self.images if image.name in node.images) if self.images else 0
        if total <= LEAST_BYTES:
            return 0
        return MAX_SCORE * (min(total, self.most_bytes) - LEAST_BYTES) // (self.most_bytes - LEAST_BYTES)

    def explain(self, node: NodeInfo) -> Explanation:
        field = ("spec", "containers", 0, "image")
        present = [image for image in self.images if image.name in node.images]
        if not present:
            summary = Message("It has none of the pod's images.")
            return Explanation(summary, [Message("no image is present: 0")], field)
        lines = [
            Plural(
                "{image}: {size} × {having} of {count} node = {scaled}",
                "{image}: {size} × {having} of {count} nodes = {scaled}",
                count=image.nodes,
                image=image.name,
                size=size_text(image.size),
                having=image.nodes_with_it,
                scaled=size_text(scaled_size(image)),
            )
            for image in present
        ]
        total = size_text(min(max(sum(map(scaled_size, present)), LEAST_BYTES), self.most_bytes))
        least, most = size_text(LEAST_BYTES), size_text(self.most_bytes)
        clamped = Message("the sum, kept between {least} and {most}: {total}", least=least, most=most, total=total)
        formula = Message(
            "100 × ({total} − {least}) ÷ ({most} − {least}) = {score}",
            total=total,
            least=least,
            most=most,
            score=self.score(node),
        )
        summary = Message("It already has {images}.", images=listed(dict.fromkeys(image.name for image in present)))
        return Explanation(summary, [*lines, clamped, formula], field)


class ImageLocality(Plugin):
    points = ("score",)
    reads = Reads.NODE
    as_scorer = PluginRole(Message("Does it already have the pod's images?"), "ImageLocalityPriority")

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule:
        known = image_states(cluster)
        counts_volumes = self.version.scores_image_volumes
        mounted = [
            item["image"].get("reference", "") for item in pod.spec.volumes if counts_volumes and "image" in item
        ]
        images = tuple(known[name] for name in map(with_tag, (*pod.spec.images, *mounted)) if name in known)
        count = len(pod.spec.images) + (len(mounted) if self.version.bounds_image_volumes else 0)
        return PresentImages(images, MOST_BYTES_PER_CONTAINER * count)
