"""Would hold a pod to the node that it names. It never has work: a pod with `nodeName` skips the scheduler."""

from __future__ import annotations

from simulator.scheduler.framework import Plugin, Role


class NodeName(Plugin):
    points = ("filter",)
    as_filter = Role("Is this the node that the pod names?", "PodFitsHost")
