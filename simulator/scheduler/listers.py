"""Summaries of the objects of one kind, for plugins to read. Each is made again only after that kind changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec import Struct

from simulator.devices.extended import classes_by_resource
from simulator.kube.objects import dig
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Plugin
from simulator.scheduler.pod_info import PodInfo

T = TypeVar("T")


def lister(kind: str) -> Callable[[Callable[[Cache], T]], Callable[[Cache], T]]:
    """The kind must be Node, or another that the cache watches."""
    return lambda summarize: lambda cluster: cluster.per_kind(kind, summarize)


class ImageState(Struct, frozen=True):
    name: str
    size: int
    nodes_with_it: int
    nodes: int


@lister("Node")
def image_states(cluster: Cache) -> dict[str, ImageState]:
    sizes: dict[str, list[int]] = {}
    for node in cluster.nodes.values():
        for name, size in node.images.items():
            sizes.setdefault(name, []).append(size)
    return {name: ImageState(name, found[0], len(found), len(cluster.nodes)) for name, found in sizes.items()}


@lister("Node")
def most_taints(cluster: Cache) -> int:
    return max((len(node.taints) for node in cluster.nodes.values()), default=0)


@lister("DeviceClass")
def device_classes_by_resource(cluster: Cache) -> dict[str, str]:
    return classes_by_resource(cluster.store.all("DeviceClass"))


def resources_from_devices(plugin: Plugin, pod: PodInfo, cluster: Cache) -> dict[str, str]:
    return classes_for_requests(plugin, pod, cluster) if plugin.rules.allocates_devices else {}


def classes_for_requests(plugin: Plugin, pod: PodInfo, cluster: Cache) -> dict[str, str]:
    """The class for each of the pod's requests that devices can satisfy."""
    if not (cluster.store.count("DeviceClass") and plugin.version.maps_resources_to_devices):
        return {}
    classes = device_classes_by_resource(cluster)
    return {resource: classes[resource] for resource in pod.spec.requests if resource in classes}


@lister("Service")
def service_selectors(cluster: Cache) -> dict[tuple[str, str, str], list[Mapping[str, str]]]:
    """By namespace, and the key and value of one of their labels."""
    index: dict[tuple[str, str, str], list[Mapping[str, str]]] = {}
    for service in cluster.store.all("Service"):
        if selector := dig(service, "spec", "selector"):
            index.setdefault((service["metadata"]["namespace"], *min(selector.items())), []).append(selector)
    return index
