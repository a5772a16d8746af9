"""Admits, starts and stops pods, and keeps count of what they take from each node."""

from __future__ import annotations

import copy
from typing import NamedTuple

from simulator.api.server import ApiServer
from simulator.kube.objects import Key, Manifest, is_finished, key_of
from simulator.kubelet import pod_status
from simulator.kubelet.admission import Demand, Gate, Rejection, demand_of, is_critical, is_static, victims_for
from simulator.kubelet.node_status import address_of

START_COST = 15
PREEMPTED = "Preempted in order to admit critical pod"
FIRST_ADDRESS = 10 << 24 | 244 << 16
SHAPING_FIELDS = ("containers", "initContainers", "overhead", "resources")


class Tenant(NamedTuple):
    node: str
    demand: Demand
    slot: int  # the last part of its address


class Occupancy(NamedTuple):
    subnet: int
    used: Demand
    slots: int = 0b11  # one bit for each address that is taken
    last_slot: int = 1

    def free_slot(self) -> int:
        """Addresses are handed out in turn, so that a replacement gets a new one."""
        for start in (self.last_slot + 1, 0):
            taken = self.slots >> start
            slot = start + (~taken & (taken + 1)).bit_length() - 1
            if slot < 255:
                break
        return slot


class Shape(NamedTuple):
    """What the pods of one template have in common."""

    spec: Manifest  # held so that the ids of its parts stay its own
    demand: Demand
    running: Manifest


class PodRunner:
    def __init__(self, api: ApiServer) -> None:
        self.api = api
        self.tenants: dict[str, Tenant] = {}  # by uid
        self.occupancy: dict[str, Occupancy] = {}
        self.gates: dict[str, Gate] = {}
        self.shapes: dict[tuple[int, ...], Shape] = {}  # for one round of work

    def fork(self, api: ApiServer) -> PodRunner:
        twin = copy.copy(self)
        twin.api, twin.shapes = api, {}
        twin.tenants, twin.occupancy, twin.gates = self.tenants.copy(), self.occupancy.copy(), self.gates.copy()
        return twin

    def shape_of(self, spec: Manifest) -> Shape:
        parts = tuple(map(id, map(spec.get, SHAPING_FIELDS)))
        if parts not in self.shapes:
            self.api.budget.spend(START_COST)
            self.shapes[parts] = Shape(spec, demand_of(spec), pod_status.running_status(spec, self.api.clock.timestamp))
        return self.shapes[parts]

    def occupancy_of(self, node: str) -> Occupancy:
        return self.occupancy.get(node) or Occupancy(len(self.occupancy), Demand({}))

    def house(self, pod: Manifest, demand: Demand) -> None:
        node = pod["spec"]["nodeName"]
        before = self.occupancy_of(node)
        slot = before.free_slot()
        self.occupancy[node] = Occupancy(before.subnet, before.used.plus(demand), before.slots | 1 << slot, slot)
        self.tenants[pod["metadata"]["uid"]] = Tenant(node, demand, slot)

    def vacate(self, pod: Manifest) -> None:
        if tenant := self.tenants.pop(pod["metadata"]["uid"], None):
            subnet, used, slots, last = self.occupancy[tenant.node]
            self.occupancy[tenant.node] = Occupancy(subnet, used.minus(tenant.demand), slots ^ 1 << tenant.slot, last)

    def admit(self, pod: Manifest, node: Manifest, demand: Demand) -> Rejection | None:
        """Houses the pod, or says why not."""
        name = node["metadata"]["name"]
        gate, used = self.gates.get(name), self.occupancy_of(name).used
        if gate is None or gate.node is not node:
            gate = self.gates[name] = Gate(node)
        if rejection := gate.pressure_rejection(pod):
            return rejection
        shortage = gate.shortage(demand, used)
        if shortage and not is_critical(pod):
            return gate.out_of(next(iter(shortage)), demand, used)
        if rejection := gate.predicate_rejection(pod, demand, used):
            return rejection
        if shortage:
            running = self.running_on(name)
            self.api.budget.spend(len(running) * (100 + len(running)))
            victims = victims_for(pod, running, shortage)
            if isinstance(victims, Rejection):
                return victims
            for victim in victims:
                self.kill(victim, "Preempting", PREEMPTED)
        self.house(pod, demand)
        return None

    def running_on(self, node: str) -> list[Manifest]:
        """Not the static pods, which nothing displaces."""
        pods = (pod for pod in self.api.store.pods_on(node) if pod["metadata"]["uid"] in self.tenants)
        return sorted((pod for pod in pods if not is_static(pod) and not is_finished(pod)), key=key_of)

    def start(self, key: Key, pod: Manifest, node: Manifest) -> None:
        self.api.budget.spend(START_COST)
        shape = self.shape_of(pod["spec"])
        if rejection := self.admit(pod, node, shape.demand):
            self.api.record(pod, "Warning", rejection.reason, rejection.message, "kubelet")
            message = f"Pod was rejected: {rejection.message}"
            self.api.set_status(key, pod_status.failed_status(pod, rejection.reason, message, self.api.clock.timestamp))
            return
        self.api.set_status(key, self.started(pod, node, shape.running))
        if self.api.settings.kubeadm:
            pod_status.announce_start(self.api, pod)

    def started(self, pod: Manifest, node: Manifest, running: Manifest) -> Manifest:
        """The whole status of a pod that is housed."""
        uid, host = pod["metadata"]["uid"], address_of(node)
        tenant = self.tenants[uid]
        number = FIRST_ADDRESS + (self.occupancy[tenant.node].subnet << 8) + tenant.slot
        address = host if host and pod["spec"].get("hostNetwork") else ".".join(map(str, number.to_bytes(4)))
        status = {**pod["status"], **running, **pod_status.addressed(address, host)}
        status.pop("nominatedNodeName", None)
        return pod_status.with_container_ids(status, uid) if self.api.settings.kubeadm else status

    def take_over(self, pod: Manifest, node: Manifest | None) -> None:
        """A pod that came with a status is not checked. One too short to show it running is filled in."""
        self.house(pod, demand_of(pod["spec"]))
        given = pod["status"]
        is_whole = "containerStatuses" in given or any(item["status"] != "True" for item in given.get("conditions", ()))
        if (
            node
            and not is_whole
            and self.api.store.get(key_of(pod))
            and (given.get("phase") == "Running" or "startTime" in given)
        ):
            running = pod_status.running_status(pod["spec"], given.get("startTime", self.api.clock.timestamp))
            self.api.set_status(key_of(pod), self.started(pod, node, running))

    def finish(self, pod: Manifest) -> None:
        self.vacate(pod)
        if self.api.settings.kubeadm:
            pod_status.announce_stop(self.api, pod)
        self.api.delete(key_of(pod), grace=0)

    def kill(self, pod: Manifest, reason: str, message: str) -> None:
        self.vacate(pod)
        self.api.record(pod, "Warning", reason, message, "kubelet")
        pod_status.announce_stop(self.api, pod)
        self.api.set_status(key_of(pod), pod_status.failed_status(pod, reason, message, self.api.clock.timestamp))
