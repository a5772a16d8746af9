"""Keeps new pods off cordoned nodes."""

from __future__ import annotations

from msgspec import Struct

from simulator.kube.objects import FieldPath
from simulator.kube.taints import CORDON
from simulator.messages import Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, Reads
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo


class Cordoned:
    field: FieldPath = ()
    resolvable = False

    def message(self) -> str:
        return "node(s) were unschedulable"

    def explain(self) -> Message:
        return Message("It is cordoned, so it takes no new pods.")


class AvoidCordons(FilterRule, Struct, frozen=True):
    def filter(self, node: NodeInfo) -> list[Cordoned]:
        return [Cordoned()] if node.unschedulable else []


class NodeUnschedulable(Plugin):
    points = ("filter",)
    reads = Reads.NODE
    as_filter = PluginRole(Message("Is the node open to new pods?"), "CheckNodeUnschedulable")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        return None if any(toleration.tolerates(CORDON) for toleration in pod.spec.tolerations) else AvoidCordons()
