"""The kubelet's own check of every pod bound to its node, and how it makes room for a critical one."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from simulator.kube.objects import MIRROR_ANNOTATION, Key, annotations_of, key_of, labels_of
from simulator.kube.pod_resources import Amounts, HostPort, allocatable_of, host_ports, pod_requests, qos_class
from simulator.kube.selectors import required_node_affinity
from simulator.kube.taints import Taint, taints_of, tolerations_of, untolerated
from simulator.kube.types import Node, Pod, PodSpec
from simulator.machine.machine import PRESSURE_CONDITIONS, pressures_on

CRITICAL_PRIORITY = 2_000_000_000
CONFIG_SOURCE = "kubernetes.io/config.source"
CHECKED_FIRST = ("pods", "cpu", "memory", "ephemeral-storage")
MEMORY_TAINT = Taint("node.kubernetes.io/memory-pressure", "", "NoSchedule")


class AdmissionFailure(Struct, frozen=True):
    reason: str
    message: str


class Requested(Struct, frozen=True):
    """What one pod takes from its node, or all its pods together."""

    amounts: Amounts
    ports: tuple[HostPort, ...] = ()

    def plus(self, other: Requested) -> Requested:
        total = self.amounts.copy()
        for name, amount in other.amounts.items():
            total[name] = total.get(name, 0) + amount
        return Requested(total, self.ports + other.ports)

    def minus(self, other: Requested) -> Requested:
        ports = list(self.ports)
        for port in other.ports:
            ports.remove(port)
        return Requested(
            {name: amount - other.amounts.get(name, 0) for name, amount in self.amounts.items()}, tuple(ports)
        )


def requested_by(spec: PodSpec) -> Requested:
    requests = {**pod_requests(spec), "pods": 1}
    in_order = dict.fromkeys((*CHECKED_FIRST, *sorted(requests)))
    return Requested({name: requests[name] for name in in_order if requests.get(name)}, host_ports(spec))


def is_static(pod: Pod) -> bool:
    return annotations_of(pod).get(CONFIG_SOURCE, "api") != "api" or MIRROR_ANNOTATION in annotations_of(pod)


def priority_of(pod: Pod) -> int:
    return pod["spec"].get("priority", 0)


def is_critical(pod: Pod) -> bool:
    return is_static(pod) or priority_of(pod) >= CRITICAL_PRIORITY


class NodeAdmission:
    """The admission checks for one revision of a Node."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.allocatable = allocatable_of(node)
        self.pressures = [PRESSURE_CONDITIONS[kind] for kind in pressures_on(node)]
        self.taints = [taint for taint in taints_of(node) if taint.effect == "NoExecute"]

    def shortage(self, requested: Requested, used: Requested) -> Amounts:
        """A resource that the node lacks entirely is ignored."""
        return {
            name: lacking
            for name, amount in requested.amounts.items()
            if name in self.allocatable and (lacking := amount + used.amounts.get(name, 0) - self.allocatable[name]) > 0
        }

    def out_of(self, name: str, requested: Requested, used: Requested) -> AdmissionFailure:
        wanted, taken = requested.amounts[name], used.amounts.get(name, 0)
        numbers = f"requested: {wanted}, used: {taken}, capacity: {self.allocatable[name]}"
        return AdmissionFailure(f"OutOf{name}", f"Node didn't have enough resource: {name}, {numbers}")

    def pressure_rejection(self, pod: Pod) -> AdmissionFailure | None:
        if not self.pressures or is_critical(pod):
            return None
        tolerant = not untolerated([MEMORY_TAINT], tolerations_of(pod["spec"]), ["NoSchedule"])
        if self.pressures == ["MemoryPressure"] and (tolerant or qos_class(pod["spec"]) != "BestEffort"):
            return None
        return AdmissionFailure("Evicted", f"The node had condition: [{' '.join(self.pressures)}]. ")

    def predicate_rejection(self, pod: Pod, requested: Requested, used: Requested) -> AdmissionFailure | None:
        spec, name = pod["spec"], self.node["metadata"]["name"]
        selects_nodes = "nodeSelector" in spec or "nodeAffinity" in spec.get("affinity", ())
        if selects_nodes and not required_node_affinity(spec).matches(name, labels_of(self.node)):
            return failed_predicate("NodeAffinity", "node(s) didn't match Pod's node affinity/selector")
        if requested.ports and any(port.clashes_with(taken) for port in requested.ports for taken in used.ports):
            return failed_predicate("NodePorts", "node(s) didn't have free ports for the requested pod ports")
        if self.taints and not is_static(pod) and untolerated(self.taints, tolerations_of(spec), ["NoExecute"]):
            return failed_predicate("TaintToleration", "node(s) had taints that the pod didn't tolerate")
        return None


def failed_predicate(name: str, why: str) -> AdmissionFailure:
    return AdmissionFailure(name, f"Predicate {name} failed: {why}")


def victims_for(pod: Pod, running: Iterable[Pod], shortage: Amounts) -> list[Pod] | AdmissionFailure:
    """The pods that a critical one displaces. A QoS class loses pods only if the lower ones free too little."""
    weaker = [other for other in running if not is_critical(other) or priority_of(other) < priority_of(pod)]
    if lacking := still_short(shortage, weaker):
        listed = "".join(f"(res: {name}, q: {amount}), " for name, amount in lacking.items())
        return AdmissionFailure(
            "UnexpectedAdmissionError",
            "Unexpected error while attempting to recover from admission failure: preemption: error finding a set of "
            f"pods to preempt: no set of running pods found to reclaim resources: [{listed}]",
        )
    victims: list[Pod] = []
    for qos in ("Guaranteed", "Burstable", "BestEffort"):
        candidates = [other for other in weaker if qos_class(other["spec"]) == qos]
        weaker = [other for other in weaker if qos_class(other["spec"]) != qos]
        victims = closest_victims(candidates, still_short(shortage, [*weaker, *victims])) + victims
    return victims


def still_short(shortage: Amounts, leaving: Iterable[Pod]) -> Amounts:
    for pod in leaving:
        freed = requested_by(pod["spec"]).amounts
        shortage = {name: amount - freed.get(name, 0) for name, amount in shortage.items()}
    return {name: amount for name, amount in shortage.items() if amount > 0}


def closest_victims(candidates: list[Pod], shortage: Amounts) -> list[Pod]:
    """Repeatedly picks the pod that leaves the smallest shortage. In a tie, the one that requests less."""
    left, chosen = {key_of(pod): (pod, requested_by(pod["spec"]).amounts) for pod in candidates}, []

    def distance(key: Key) -> tuple[float, int, int, Key]:
        freed = left[key][1]
        missing = sum((max(0, amount - freed.get(name, 0)) / amount) ** 2 for name, amount in shortage.items())
        return missing, freed.get("memory", 0), freed.get("cpu", 0), key

    while shortage:
        chosen.append(left.pop(min(left, key=distance))[0])
        shortage = still_short(shortage, chosen[-1:])
    return chosen
