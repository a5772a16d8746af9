"""Limits how many volumes a CSI driver attaches to one node. Podium only says when that could matter."""

from __future__ import annotations

from simulator.kube.objects import dig
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Plugin
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.storage import volume_of


def has_attach_limits(cluster: Cache) -> bool:
    drivers = (driver for node in cluster.store.all("CSINode") for driver in dig(node, "spec", "drivers") or ())
    return any(dig(driver, "allocatable", "count") is not None for driver in drivers)


class NodeVolumeLimits(Plugin):
    points = ("preFilter", "filter")

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> str:
        for use in pod.claims:
            volume = volume_of(cluster.store, cluster.store.get(use.claim))
            if dig(volume, "spec", "csi") or cluster.derived("CSINode", has_attach_limits):
                return "Podium does not simulate a CSI driver's attach limit: a node takes any number of volumes."
        return ""
