"""The kubelet's own check of every pod bound to its node, and how it makes room for a critical one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from simulator.kube.objects import MIRROR_ANNOTATION, Key, Manifest, annotations_of, key_of, labels_of
from simulator.kube.pod_resources import Amounts, HostPort, allocatable_of, host_ports, pod_requests, qos_class
from simulator.kube.selectors import required_node_affinity
from simulator.kube.taints import Taint, taints_of, tolerations_of, untolerated
from simulator.machine.machine import PRESSURE_CONDITIONS, pressures_on

CRITICAL_PRIORITY = 2_000_000_000
CONFIG_SOURCE = "kubernetes.io/config.source"
CHECKED_FIRST = ("pods", "cpu", "memory", "ephemeral-storage")
MEMORY_TAINT = Taint("node.kubernetes.io/memory-pressure", "", "NoSchedule")


class Rejection(NamedTuple):
    reason: str
    message: str


class Demand(NamedTuple):
    """What one pod takes from its node, or all its pods together."""

    amounts: Amounts
    ports: tuple[HostPort, ...] = ()

    def plus(self, other: Demand) -> Demand:
        total = self.amounts.copy()
        for name, amount in other.amounts.items():
            total[name] = total.get(name, 0) + amount
        return Demand(total, self.ports + other.ports)

    def minus(self, other: Demand) -> Demand:
        ports = list(self.ports)
        for port in other.ports:
            ports.remove(port)
        return Demand(
            {name: amount - other.amounts.get(name, 0) for name, amount in self.amounts.items()}, tuple(ports)
        )


def demand_of(spec: Manifest) -> Demand:
    requests = {**pod_requests(spec), "pods": 1}
    in_order = dict.fromkeys((*CHECKED_FIRST, *sorted(requests)))
    return Demand({name: requests[name] for name in in_order if requests.get(name)}, host_ports(spec))


def is_static(pod: Manifest) -> bool:
    return annotations_of(pod).get(CONFIG_SOURCE, "api") != "api" or MIRROR_ANNOTATION in annotations_of(pod)


def priority_of(pod: Manifest) -> int:
    return int(pod["spec"].get("priority", 0))


def is_critical(pod: Manifest) -> bool:
    return is_static(pod) or priority_of(pod) >= CRITICAL_PRIORITY


class Gate:
    """What one revision of a Node asks of a pod."""

    def __init__(self, node: Manifest) -> None:
        self.node = node
        self.allocatable = allocatable_of(node)
        self.pressures = [PRESSURE_CONDITIONS[kind] for kind in pressures_on(node)]
        self.taints = [taint for taint in taints_of(node) if taint.effect == "NoExecute"]

    def shortage(self, demand: Demand, used: Demand) -> Amounts:
        """A resource that the node lacks entirely is ignored."""
        return {
            name: lacking
            for name, amount in demand.amounts.items()
            if name in self.allocatable and (lacking := amount + used.amounts.get(name, 0) - self.allocatable[name]) > 0
        }

    def out_of(self, name: str, demand: Demand, used: Demand) -> Rejection:
        numbers = (
            f"requested: {demand.amounts[name]}, used: {used.amounts.get(name, 0)}, capacity: {self.allocatable[name]}"
        )
        return Rejection(f"OutOf{name}", f"Node didn't have enough resource: {name}, {numbers}")

    def pressure_rejection(self, pod: Manifest) -> Rejection | None:
        if not self.pressures or is_critical(pod):
            return None
        tolerant = not untolerated([MEMORY_TAINT], tolerations_of(pod["spec"]), ["NoSchedule"])
        if self.pressures == ["MemoryPressure"] and (tolerant or qos_class(pod["spec"]) != "BestEffort"):
            return None
        return Rejection("Evicted", f"The node had condition: [{' '.join(self.pressures)}]. ")

    def predicate_rejection(self, pod: Manifest, demand: Demand, used: Demand) -> Rejection | None:
        spec, name = pod["spec"], self.node["metadata"]["name"]
        picky = "nodeSelector" in spec or "nodeAffinity" in spec.get("affinity", ())
        if picky and not required_node_affinity(spec).matches(name, labels_of(self.node)):
            return failed_predicate("NodeAffinity", "node(s) didn't match Pod's node affinity/selector")
        if demand.ports and any(port.clashes_with(taken) for port in demand.ports for taken in used.ports):
            return failed_predicate("NodePorts", "node(s) didn't have free ports for the requested pod ports")
        if self.taints and not is_static(pod) and untolerated(self.taints, tolerations_of(spec), ["NoExecute"]):
            return failed_predicate("TaintToleration", "node(s) had taints that the pod didn't tolerate")
        return None


def failed_predicate(name: str, why: str) -> Rejection:
    return Rejection(name, f"Predicate {name} failed: {why}")


def victims_for(pod: Manifest, running: Iterable[Manifest], shortage: Amounts) -> list[Manifest] | Rejection:
    """The pods that a critical one displaces. A better QoS class gives only what the lesser ones cannot."""
    weaker = [other for other in running if not is_critical(other) or priority_of(other) < priority_of(pod)]
    if lacking := still_short(shortage, weaker):
        listed = "".join(f"(res: {name}, q: {amount}), " for name, amount in lacking.items())
        return Rejection(
            "UnexpectedAdmissionError",
            "Unexpected error while attempting to recover from admission failure: preemption: error finding a set of "
            f"pods to preempt: no set of running pods found to reclaim resources: [{listed}]",
        )
    victims: list[Manifest] = []
    for qos in ("Guaranteed", "Burstable", "BestEffort"):
        candidates = [other for other in weaker if qos_class(other["spec"]) == qos]
        weaker = [other for other in weaker if qos_class(other["spec"]) != qos]
        victims = closest_cover(candidates, still_short(shortage, [*weaker, *victims])) + victims
    return victims


def still_short(shortage: Amounts, leaving: Iterable[Manifest]) -> Amounts:
    for pod in leaving:
        freed = demand_of(pod["spec"]).amounts
        shortage = {name: amount - freed.get(name, 0) for name, amount in shortage.items()}
    return {name: amount for name, amount in shortage.items() if amount > 0}


def closest_cover(candidates: list[Manifest], shortage: Amounts) -> list[Manifest]:
    """Again and again, the pod that leaves least to be found; of equals, the smaller."""
    left, chosen = {key_of(pod): (pod, demand_of(pod["spec"]).amounts) for pod in candidates}, []

    def distance(key: Key) -> tuple[float, int, int, Key]:
        freed = left[key][1]
        missing = sum((max(0, amount - freed.get(name, 0)) / amount) ** 2 for name, amount in shortage.items())
        return missing, freed.get("memory", 0), freed.get("cpu", 0), key

    while shortage:
        chosen.append(left.pop(min(left, key=distance))[0])
        shortage = still_short(shortage, chosen[-1:])
    return chosen
