"""Reasons for waiting that no FailedScheduling message tells."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.explain.pending.workloads import is_pending, members_of, pods_lacking, pods_of, top_owner
from simulator.kube.objects import Key, Manifest, dig, key_of
from simulator.kubelet.control_plane import component_runs
from simulator.machine.machine import kubelet_reports
from simulator.messages import listed
from simulator.scheduler.config import load_config
from simulator.simulation import Simulation


def scheduler_names(simulation: Simulation) -> list[str]:
    return list(load_config(simulation.start.scheduler, simulation.start.kubernetes))


def unseen_causes(simulation: Simulation, pod: Manifest) -> Iterator[str]:
    """Why the scheduler does not even try the pod."""
    spec = pod["spec"]
    if node := spec.get("nodeName"):
        yield bound_cause(simulation.api.store, pod, node)
        return
    if gates := spec.get("schedulingGates"):
        names = listed(gate["name"] for gate in gates)
        yield f"It is held by schedulingGates ({names}). The scheduler ignores it until all of them are removed."
    if not component_runs(simulation.api, "kube-scheduler"):
        yield (
            "No scheduler is running, so nothing looks at the pod and it has no events. kube-scheduler is a static "
            "pod: check /etc/kubernetes/manifests/kube-scheduler.yaml on the control plane."
        )
    elif spec["schedulerName"] not in (known := scheduler_names(simulation)):
        yield (
            f"It asks for the scheduler {spec['schedulerName']}, and none has that name, so nothing looks at the pod "
            f"and it has no events. This cluster has {listed(known)}."
        )


def bound_cause(store: Store, pod: Manifest, node: str) -> str:
    if not store.get(Key("Node", "", node)):
        return f"Its nodeName is {node}, and there is no such node. A pod with a nodeName never reaches the scheduler."
    if not kubelet_reports(store, node):
        return f"It is bound to {node}, but the kubelet there is not working, so nothing starts it."
    state = dig(pod, "status", "containerStatuses", 0, "state", "waiting", "reason") or "waiting"
    return f"It is bound to {node}, so scheduling is done. Its container does not start: {state}."


def older_pods(store: Store, pod: Manifest) -> list[Manifest]:
    """The running pods of its Deployment's other revisions."""
    owner = top_owner(store, key_of(pod))
    siblings = pods_of(store, owner) if owner.kind == "Deployment" else ()
    revision = pod["metadata"].get("ownerReferences")
    return [item for item in siblings if item["metadata"].get("ownerReferences") != revision and not is_pending(item)]


def stalled_causes(store: Store, pod: Manifest) -> Iterator[str]:
    owner = top_owner(store, key_of(pod))
    workload = store.get(owner) or {}
    if older_pods(store, pod) and (rolling := dig(workload, "spec", "strategy", "rollingUpdate")):
        yield (
            f"The rollout of {owner.name} has stalled. With maxUnavailable {rolling['maxUnavailable']}, no further old "
            "pod is removed until a new one runs, and the old pods keep their room meanwhile."
        )
    if dig(workload, "spec", "podManagementPolicy") == "OrderedReady" and pods_lacking(store, workload) > 0:
        yield f"The StatefulSet {owner.name} starts its pods in order, so it creates no more until this one runs."


def creation_causes(api: ApiServer, workload: Manifest) -> Iterator[str]:
    """Why a workload lacks pods."""
    uids = {member["metadata"]["uid"] for member in members_of(api.store, workload)}
    refusals = (event for event in reversed(api.events) if event.reason == "FailedCreate")
    if not component_runs(api, "kube-controller-manager"):
        yield (
            "kube-controller-manager is not running, so nothing creates its pods. It is a static pod: check "
            "/etc/kubernetes/manifests/kube-controller-manager.yaml on the control plane."
        )
    elif workload["spec"].get("paused"):
        yield "It is paused, so it creates no new ReplicaSet until its rollout is resumed."
    elif refusal := next((event for event in refusals if event.about["metadata"]["uid"] in uids), None):
        yield "The API server refuses its new pods, so they never exist and the scheduler never sees them."
        yield f"The event of its {refusal.about['kind']} says: {refusal.message}"
    else:
        yield "Its pods were rejected by a kubelet, or it waits for an old pod to go. Its events say which."
