"""Admits, starts and stops pods, and keeps count of what they take from each node."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due
from simulator.kube.objects import Key, is_finished, key_of
from simulator.kube.schedulers import SchedulerProcess
from simulator.kube.types import Node, Pod, PodSpec, PodStatus
from simulator.kubelet import pod_status
from simulator.kubelet.admission import (
    AdmissionFailure,
    NodeAdmission,
    Requested,
    is_critical,
    is_static,
    requested_by,
    victims_for,
)
from simulator.kubelet.control_plane import program_of
from simulator.kubelet.node_status import address_of

if TYPE_CHECKING:
    from simulator.runtime.runtime import Runtime

START_COST = 15
PREEMPTED = "Preempted in order to admit critical pod"
FIRST_ADDRESS = 10 << 24 | 244 << 16
TEMPLATE_FIELDS = ("containers", "initContainers", "overhead", "resources")


class AdmittedPod(Struct, frozen=True):
    node: str
    requested: Requested
    host_number: int  # the last part of its address
    spec: PodSpec  # with the size that it was granted


class NodeAllocation(Struct, frozen=True):
    subnet: int
    used: Requested
    taken_hosts: int = 0b11  # one bit for each address that is taken
    last_host: int = 1

    def free_host(self) -> int:
        """Addresses are handed out in turn, so that a replacement gets a new one."""
        for start in (self.last_host + 1, 0):
            taken = self.taken_hosts >> start
            host_number = start + (~taken & (taken + 1)).bit_length() - 1
            if host_number < 255:
                break
        return host_number


class TemplateInfo(Struct, frozen=True):
    """What is worked out once for all pods of one template."""

    spec: PodSpec  # kept alive, so that no other object reuses the ids in the cache key
    requested: Requested
    running: PodStatus
    program: str  # of the control plane, if it is one


class PodRunner:
    """A pod starts and stops at once, and no container runs. `lifecycle.workers.PodWorkers` adds the containers."""

    def __init__(self, api: ApiServer) -> None:
        self.api = api
        self.admitted: dict[str, AdmittedPod] = {}  # by uid
        self.schedulers: dict[str, SchedulerProcess] = {}  # by uid, where no container runs
        self.allocations: dict[str, NodeAllocation] = {}
        self.admissions: dict[str, NodeAdmission] = {}
        self.templates: dict[tuple[int, ...], TemplateInfo] = {}  # for one round of work

    def fork(self, api: ApiServer) -> Self:
        twin = copy.copy(self)
        twin.api, twin.templates = api, {}
        twin.admitted = self.admitted.copy()
        twin.schedulers = self.schedulers.copy()
        twin.allocations = self.allocations.copy()
        twin.admissions = self.admissions.copy()
        return twin

    def due(self) -> Iterable[Due]:
        return ()

    def work(self, changes: Sequence[Change]) -> None:
        """Whatever is left to do once the changed pods have been dealt with."""

    def template_info(self, spec: PodSpec) -> TemplateInfo:
        parts = tuple(map(id, map(spec.get, TEMPLATE_FIELDS)))
        if parts not in self.templates:
            self.api.budget.spend(START_COST)
            running = pod_status.running_status(spec, self.api.clock.timestamp)
            self.templates[parts] = TemplateInfo(spec, requested_by(spec), running, program_of(spec["containers"][0]))
        return self.templates[parts]

    def allocation_of(self, node: str) -> NodeAllocation:
        return self.allocations.get(node) or NodeAllocation(len(self.allocations), Requested({}))

    def allocate(self, pod: Pod, requested: Requested) -> None:
        node = pod["spec"]["nodeName"]
        before = self.allocation_of(node)
        host_number = before.free_host()
        self.allocations[node] = NodeAllocation(
            before.subnet, before.used.plus(requested), before.taken_hosts | 1 << host_number, host_number
        )
        self.admitted[pod["metadata"]["uid"]] = AdmittedPod(node, requested, host_number, pod["spec"])

    def reallocate(self, pod: Pod) -> None:
        """Grants the size that its spec has now."""
        uid, requested = pod["metadata"]["uid"], requested_by(pod["spec"])
        admitted = self.admitted[uid]
        before = self.allocations[admitted.node]
        self.allocations[admitted.node] = replace(before, used=before.used.minus(admitted.requested).plus(requested))
        self.admitted[uid] = replace(admitted, requested=requested, spec=pod["spec"])

    def release(self, pod: Pod) -> None:
        self.schedulers.pop(pod["metadata"]["uid"], None)
        if admitted := self.admitted.pop(pod["metadata"]["uid"], None):
            before = self.allocations[admitted.node]
            self.allocations[admitted.node] = replace(
                before,
                used=before.used.minus(admitted.requested),
                taken_hosts=before.taken_hosts ^ 1 << admitted.host_number,
            )

    def admit(self, pod: Pod, node: Node, requested: Requested) -> AdmissionFailure | None:
        """Allocates what the pod requests, or says why not."""
        name = node["metadata"]["name"]
        admission, used = self.admissions.get(name), self.allocation_of(name).used
        if admission is None or admission.node is not node:
            admission = self.admissions[name] = NodeAdmission(node)
        if rejection := admission.pressure_rejection(pod):
            return rejection
        shortage = admission.shortage(requested, used)
        if shortage and not is_critical(pod):
            return admission.out_of(next(iter(shortage)), requested, used)
        if rejection := admission.predicate_rejection(pod, requested, used):
            return rejection
        if shortage:
            running = self.running_on(name)
            self.api.budget.spend(len(running) * (100 + len(running)))
            victims = victims_for(pod, running, shortage)
            if isinstance(victims, AdmissionFailure):
                return victims
            for victim in victims:
                self.kill(victim, "Preempting", PREEMPTED)
        self.allocate(pod, requested)
        return None

    def running_on(self, node: str) -> list[Pod]:
        """Not the static pods, which nothing displaces."""
        pods = (pod for pod in self.api.store.pods_on(node) if pod["metadata"]["uid"] in self.admitted)
        return sorted((pod for pod in pods if not is_static(pod) and not is_finished(pod)), key=key_of)

    def start(self, key: Key, pod: Pod, node: Node) -> None:
        self.api.budget.spend(START_COST)
        template = self.template_info(pod["spec"])
        if rejection := self.admit(pod, node, template.requested):
            self.api.record(pod, "Warning", rejection.reason, rejection.message, "kubelet")
            message = f"Pod was rejected: {rejection.message}"
            self.api.set_status(key, pod_status.failed_status(pod, rejection.reason, message, self.api.clock.timestamp))
            return
        self.run(pod, node, template)

    def run(self, pod: Pod, node: Node, template: TemplateInfo) -> None:
        self.api.set_status(key_of(pod), self.started(pod, node, template.running))
        if self.api.settings.kubeadm:
            pod_status.record_start(self.api, pod)
        if template.program == "kube-scheduler":
            from simulator.kubelet.idle_containers import scheduler_in

            if process := scheduler_in(self.api, pod):
                self.schedulers[pod["metadata"]["uid"]] = process

    def run_static(self, pod: Pod, node: Node) -> Pod | None:
        """A static pod with its containers started, or None where none run."""
        return None

    def running_schedulers(self) -> Iterable[SchedulerProcess]:
        return self.schedulers.values()

    def container_runtime(self) -> Runtime:
        """An empty one, since nothing runs in it."""
        from simulator.runtime.runtime import Runtime

        return Runtime(self.api)

    def update(self, pod: Pod) -> None:
        """For a pod that has started, and may have changed."""
        if pod["status"].get("phase") == "Running":
            is_full = self.api.settings.kubeadm
            status = pod_status.with_new_images(pod, self.api.clock.timestamp) if is_full else pod["status"]
            self.api.set_status(key_of(pod), status | pod_status.observed(pod))

    def keeps_status(self, pod: Pod) -> bool:
        """Whether `update` leaves its conditions as they are."""
        return True

    def address_of(self, pod: Pod, node: Node) -> str:
        if pod["spec"].get("hostNetwork") and (host := address_of(node)):
            return host
        admitted = self.admitted[pod["metadata"]["uid"]]
        number = FIRST_ADDRESS + (self.allocations[admitted.node].subnet << 8) + admitted.host_number
        return "{}.{}.{}.{}".format(*number.to_bytes(4))

    def started(self, pod: Pod, node: Node, running: PodStatus) -> PodStatus:
        """The whole status of a pod that was admitted."""
        uid, address, host = pod["metadata"]["uid"], self.address_of(pod, node), address_of(node)
        status: PodStatus = {
            **pod["status"],
            **running,
            **pod_status.addressed(address, host),
            **pod_status.observed(pod),
        }
        status.pop("nominatedNodeName", None)
        return pod_status.with_container_ids(status, uid) if self.api.settings.kubeadm else status

    def add_existing(self, pod: Pod, node: Node | None) -> None:
        """A pod that came with a status is not checked. A running one without container statuses gets them."""
        self.allocate(pod, requested_by(pod["spec"]))
        given = pod["status"]
        is_whole = "containerStatuses" in given or any(item["status"] != "True" for item in given.get("conditions", ()))
        if (
            node
            and not (is_whole or self.api.dump)
            and self.api.store.get(key_of(pod))
            and (given.get("phase") == "Running" or "startTime" in given)
        ):
            running = pod_status.running_status(pod["spec"], given.get("startTime", self.api.clock.timestamp))
            self.api.set_status(key_of(pod), self.started(pod, node, running))

    def finish(self, pod: Pod) -> None:
        self.release(pod)
        if self.api.settings.kubeadm:
            pod_status.record_stop(self.api, pod)
        self.api.delete(key_of(pod), grace=0)

    def forget(self, pod: Pod) -> None:
        """It is gone from the API."""
        self.release(pod)

    def kill(self, pod: Pod, reason: str, message: str) -> None:
        self.release(pod)
        self.api.record(pod, "Warning", reason, message, "kubelet")
        pod_status.record_stop(self.api, pod)
        self.api.set_status(key_of(pod), pod_status.failed_status(pod, reason, message, self.api.clock.timestamp))
