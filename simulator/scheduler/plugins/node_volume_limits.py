"""Limits how many volumes a CSI driver attaches to one node. Podium only says when that could matter."""

from __future__ import annotations

from simulator.kube.objects import dig
from simulator.messages import Caveat
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Plugin
from simulator.scheduler.listers import has_attach_limits
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.storage import claim_of, volume_of


class NodeVolumeLimits(Plugin):
    points = ("preFilter", "filter")

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> Caveat | None:
        for use in pod.claims:
            volume = volume_of(cluster.store, claim_of(cluster.store, use))
            if dig(volume, "spec", "csi") or has_attach_limits(cluster):
                return Caveat(
                    "Podium does not simulate a CSI driver's attach limit: a node takes any number of volumes."
                )
        return None
