"""Finds devices for a pod's resource claims. Podium only says that it does not."""

from __future__ import annotations

from simulator.messages import Caveat
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Plugin
from simulator.scheduler.pod_info import PodInfo


class DynamicResources(Plugin):
    points = ("preEnqueue", "preFilter", "filter", "postFilter", "score", "reserve", "preBind")
    arguments = ("filterTimeout", "bindingTimeout")

    def unsimulated(self, pod: PodInfo, cluster: Cache) -> Caveat | None:
        if pod.spec.raw.get("resourceClaims"):
            return Caveat(
                "Podium does not simulate resource claims: a pod is placed as if it had no spec.resourceClaims."
            )
        return None
