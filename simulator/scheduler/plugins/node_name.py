"""Would hold a pod to the node that it names. It never has work: a pod with `nodeName` skips the scheduler."""

from __future__ import annotations

from simulator.messages import Message
from simulator.scheduler.framework import Plugin, PluginRole, Reads


class NodeName(Plugin):
    points = ("filter",)
    reads = Reads.NODE
    as_filter = PluginRole(Message("Is this the node that the pod names?"), "PodFitsHost")
