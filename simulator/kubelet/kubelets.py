"""Every node's kubelet. They follow the store together, so that an idle node costs nothing."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from itertools import chain
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.clock import Due
from simulator.kube.objects import Key, dig, is_finished, is_ready, is_terminating, key_of, with_condition
from simulator.kube.types import Node, Pod
from simulator.kubelet.eviction import relieve_pressure
from simulator.kubelet.pod_runner import PodRunner
from simulator.kubelet.service import report, supervise, syncs_pods
from simulator.kubelet.static_pods import StaticPods, has_crashes, is_own_mirror
from simulator.machine.machine import MACHINE, machine_of, untouched_machine

MACHINE_COST = 100


def has_status(pod: Pod) -> bool:
    status = pod["status"]
    return status.get("phase") != "Pending" or "startTime" in status or "containerStatuses" in status


def runner_for(api: ApiServer) -> PodRunner:
    """The code for containers is a tenth of start-up, so it loads only where they run."""
    if not api.settings.rules.runs_containers:
        return PodRunner(api)
    from simulator.kubelet.lifecycle.resizing_workers import ResizingWorkers

    return ResizingWorkers(api)


class Kubelets:
    def __init__(self, api: ApiServer) -> None:
        self.api = api
        self.runner = runner_for(api)
        self.seen = 0
        self.time = api.clock.now
        self.timers: dict[str, tuple[Due, ...]] = {}  # by node
        self.crashing: dict[str, None] = {}  # nodes whose restart counts follow the clock, with no timer

    def fork(self, api: ApiServer) -> Kubelets:
        twin = copy.copy(self)
        twin.api, twin.runner = api, self.runner.fork(api)
        twin.timers, twin.crashing = self.timers.copy(), self.crashing.copy()
        return twin

    def due(self) -> Iterable[Due]:
        return chain(*self.timers.values(), self.runner.due())

    def work(self) -> None:
        machines: dict[str, None] = {}
        pods: dict[Key, None] = {}
        if self.time != self.api.clock.now:
            self.time = self.api.clock.now
            timed = (name for name, timers in self.timers.items() if any(due.time <= self.time for due in timers))
            machines = self.crashing | dict.fromkeys(timed)
        changes = self.api.store.changes_since(self.seen)
        self.seen += len(changes)
        for change in changes:
            if change.key.kind == "Pod":
                self.observe_pod(cast("PodChange", change), pods, machines)
            elif change.key.kind in ("Node", MACHINE):
                self.observe_node(change, pods, machines)
            elif change.key.kind == "Namespace" and not change.old:
                # A mirror pod may have been waiting for it.
                machines |= {machine["metadata"]["name"]: None for machine in self.api.store.all(MACHINE)}
        for name in machines:
            self.sync_machine(name, pods)
        self.sync_pods(pods)
        self.runner.work(changes)
        self.runner.templates.clear()

    def observe_pod(self, change: PodChange, pods: dict[Key, None], machines: dict[str, None]) -> None:
        key, old, new, _ = change
        pod = new or old
        if pod is None or "nodeName" not in pod["spec"]:
            return
        if "annotations" in pod["metadata"] and is_own_mirror(self.api.store, pod):
            machines[pod["spec"]["nodeName"]] = None
        elif new is None:
            self.runner.forget(pod)
        elif is_finished(new):
            self.runner.release(pod)
            if old and is_terminating(new):
                pods[key] = None
        elif old is None and not self.is_new(new):
            self.runner.add_existing(new, self.api.store.node(new["spec"]["nodeName"]))
        elif old and is_terminating(new) and self.was_terminating_when_dumped(new):
            return
        elif old is None or old["spec"] is not new["spec"] or self.changes_course(old, new):
            pods[key] = None

    def is_new(self, pod: Pod) -> bool:
        """One that a dump shows on its node without a status waits for a reason that Podium does not know."""
        original = self.api.dump and self.api.dump.original_of(pod)
        return not has_status(pod) and not (original and "nodeName" in original["spec"])

    def was_terminating_when_dumped(self, pod: Pod) -> bool:
        """And has not been hurried since. Podium cannot tell how soon its containers stop."""
        original = self.api.dump.original_of(pod) if self.api.dump else None
        return bool(dig(original, "metadata", "deletionTimestamp") == pod["metadata"].get("deletionTimestamp", ""))

    def changes_course(self, old: Pod, new: Pod) -> bool:
        if not self.api.settings.rules.runs_containers:
            return is_terminating(new) and not is_terminating(old)
        is_hurried = old["metadata"].get("deletionTimestamp") != new["metadata"].get("deletionTimestamp")
        return is_hurried or "readinessGates" in new["spec"]

    def observe_node(self, change: Change, pods: dict[Key, None], machines: dict[str, None]) -> None:
        key, old, new, _ = change
        stored = self.api.store.get(Key(MACHINE, "", key.name))
        if key.kind == "Node" and old and not new and not self.api.store.get(key):
            # The machine outlives its Node, and registers it again when its kubelet restarts.
            self.api.put({**(stored or untouched_machine(cast("Node", old))), "formerNode": old})
        elif stored and (key.kind == MACHINE or not old):
            machines[key.name] = None
        elif key.kind == MACHINE and old and not new:
            for pod in filter(None, (item.pod for item in old["staticPods"].values())):
                self.runner.forget(pod)
            pods |= dict.fromkeys(map(key_of, self.api.store.pods_on(key.name)))
        if key.kind == "Node" and not old:
            pods |= {key_of(pod): None for pod in self.api.store.pods_on(key.name) if self.is_new(pod)}

    def sync_machine(self, name: str, pods: dict[Key, None]) -> None:
        self.timers.pop(name, None)
        self.crashing.pop(name, None)
        if machine_of(self.api.store, name) is None:
            return
        self.api.budget.spend(MACHINE_COST)
        supervise(self.api, name)
        if report(self.api, name):
            self.catch_up(name, pods)
        timers = (*StaticPods(self.runner, name).sync(), *relieve_pressure(self.runner, name))
        if timers:
            self.timers[name] = timers
        if has_crashes(self.api.store, name):
            self.crashing[name] = None

    def catch_up(self, name: str, pods: dict[Key, None]) -> None:
        """A kubelet that is back deals with what it missed."""
        for pod in sorted(self.api.store.pods_on(name), key=key_of):
            if is_own_mirror(self.api.store, pod):
                continue
            pods[key_of(pod)] = None
            containers = pod["status"].get("containerStatuses")
            if (
                containers
                and all(item.get("ready") for item in containers)
                and self.runner.keeps_status(pod)
                and not is_ready(pod)
            ):
                ready = with_condition(pod["status"], {"type": "Ready", "status": "True"}, self.api.clock.timestamp)
                self.api.set_status(key_of(pod), ready)

    def sync_pods(self, keys: Iterable[Key]) -> None:
        """Terminating pods go first, so that their resources are free for the others."""
        store, staying = self.api.store, []
        working: dict[str, bool] = {}
        for key in keys:
            pod = store.pod(key)
            if pod is None or (name := pod["spec"].get("nodeName")) is None:
                continue
            if name not in working:
                working[name] = syncs_pods(store, name)
            if working[name] and is_terminating(pod):
                self.runner.finish(pod)
            elif working[name]:
                staying.append(key)
        for key in staying:
            pod = cast("Pod", self.api.get(key))
            node = store.node(pod["spec"]["nodeName"])
            if node and self.is_new(pod):
                self.runner.start(key, pod, node)
            elif node:
                self.runner.update(pod)
