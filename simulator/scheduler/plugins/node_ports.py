"""Only one pod on a node can listen on a host port."""

from __future__ import annotations

from dataclasses import dataclass

from simulator.kube.objects import FieldPath, Key
from simulator.kube.pod_resources import HostPort
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Filter, Plugin, Role
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.wording import pod_names


@dataclass
class PortTaken:
    port: HostPort
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) didn't have free ports for the requested pod ports"

    def explain(self) -> str:
        return f"Host port {self.port.port}/{self.port.protocol} is taken by {pod_names(self.pods)}."


@dataclass(frozen=True)
class FreePorts(Filter):
    wanted: tuple[tuple[HostPort, FieldPath], ...]

    @property
    def cost(self) -> int:
        return 5 + len(self.wanted)

    def filter(self, node: NodeInfo) -> list[PortTaken]:
        in_use: dict[int, list[tuple[HostPort, Key]]] = {}
        for pod in node.pods:
            for port in pod.spec.host_ports:
                in_use.setdefault(port.port, []).append((port, pod.key))
        return [
            PortTaken(port, tuple(holders), field)
            for port, field in self.wanted
            if (holders := {pod: None for other, pod in in_use.get(port.port, ()) if port.clashes_with(other)})
        ]


class NodePorts(Plugin):
    points = ("preFilter", "filter")
    as_filter = Role("Are the pod's host ports free on the node?", "PodFitsHostPorts")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        if not pod.spec.host_ports:
            return None
        fields: dict[int, FieldPath] = {
            port.get("hostPort"): ("spec", group, index, "ports", place)
            for group in ("initContainers", "containers")
            for index, container in enumerate(pod.spec.raw.get(group, ()))
            for place, port in enumerate(container.get("ports", ()))
        }
        return FreePorts(tuple((port, fields[port.port]) for port in pod.spec.host_ports))
