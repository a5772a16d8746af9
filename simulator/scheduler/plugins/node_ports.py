"""Only one pod on a node can listen on a host port."""

from __future__ import annotations

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key
from simulator.kube.pod_resources import HostPort
from simulator.messages import Message
from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, Reads
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.wording import pod_names


class PortTaken(Struct):
    port: HostPort
    pods: tuple[Key, ...]
    field: FieldPath

    resolvable = True

    def message(self) -> str:
        return "node(s) didn't have free ports for the requested pod ports"

    def explain(self) -> Message:
        return Message(
            "Host port {port}/{protocol} is taken by {pods}.",
            port=self.port.port,
            protocol=self.port.protocol,
            pods=pod_names(self.pods),
        )


class FreePorts(FilterRule, Struct, frozen=True):
    wanted: tuple[tuple[HostPort, FieldPath], ...]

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
    reads = Reads.NODE
    as_filter = PluginRole(Message("Are the pod's host ports free on the node?"), "PodFitsHostPorts")

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        if not pod.spec.host_ports:
            return None
        containers = pod.spec.containers_by_path()
        fields: dict[int | None, FieldPath] = {
            port.get("hostPort"): (*path, "ports", index)
            # Where an init container and a container name the same port, point at the container.
            for path in sorted(containers, key=lambda path: "containers" in path)
            for index, port in enumerate(containers[path].get("ports", ()))
        }
        return FreePorts(tuple((port, fields[port.port]) for port in pod.spec.host_ports))
