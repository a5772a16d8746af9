"""Questions to the engine for the Nodes and Events tabs, and for the menu of a node or a pod."""

from shlex import join
from typing import Any, NamedTuple

from playground.scenarios.forms.steps import kubectl
from simulator.api.events import event_manifests
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import HOSTNAME, Key, Manifest, is_ready, key_of, labels_of
from simulator.kube.taints import EFFECTS, taints_of
from simulator.machine.machine import existing_machine, service_of
from simulator.simulation import Simulation

MOST_EVENTS = 200
SCALABLE = ("Deployment", "ReplicaSet", "StatefulSet")
ON_EVERY_NODE = (HOSTNAME, "kubernetes.io/os", "kubernetes.io/arch", "beta.kubernetes.io/os", "beta.kubernetes.io/arch")

Facts = dict[str, Any]


class Action(NamedTuple):
    title: str
    line: str


def node_summary(node: Manifest) -> Facts:
    return {
        "name": node["metadata"]["name"],
        "size": node["status"].get("allocatable", {}),
        "labels": [(key, value) for key, value in labels_of(node).items() if key not in ON_EVERY_NODE],
        "taints": taints_of(node),
        "ready": is_ready(node),
        "cordoned": node["spec"].get("unschedulable", False),
    }


def nodes_panel(simulation: Simulation) -> Facts:
    return {"nodes": [node_summary(node) for node in simulation.api.store.all("Node")]}


def events_panel(simulation: Simulation) -> Facts:
    events = event_manifests(simulation.api.events, simulation.api.clock.now)
    newest = sorted(events, key=lambda event: event["lastTimestamp"])[: -MOST_EVENTS - 1 : -1]
    return {"events": newest, "left_out": len(events) - len(newest)}


def new_node_dialog(simulation: Simulation, _: str) -> Facts:
    store = simulation.api.store
    free = (f"worker-{number}" for number in range(1, store.count("Node") + 2))
    name = next(name for name in free if not store.get(Key("Node", "", name)))
    return {"name": name, "size": {"cpu": "4", "memory": "8Gi", "pods": 110}}


def node_dialog(simulation: Simulation, name: str) -> Facts | None:
    store = simulation.api.store
    if (node := store.get(Key("Node", "", name))) is None:
        return None
    summary = node_summary(node)
    cordon = "uncordon" if summary["cordoned"] else "cordon"
    kubelet = "start" if service_of(store, name, "kubelet").state == "inactive" else "stop"
    actions = [
        Action("Describe", kubectl("describe", "node", name)),
        Action(cordon.capitalize(), kubectl(cordon, name)),
        Action("Drain", kubectl("drain", name, "--ignore-daemonsets")),
        Action(f"{kubelet.capitalize()} the kubelet", join(["ssh", name, "sudo", "systemctl", kubelet, "kubelet"])),
    ]
    return summary | {
        "kind": "node",
        "label_keys": list(labels_of(node)),
        "pressure": existing_machine(store, name)["pressure"],
        "effects": EFFECTS,
        "actions": actions,
        "delete": kubectl("delete", "node", name),
    }


def pod_dialog(simulation: Simulation, full_name: str) -> Facts | None:
    namespace, _, name = full_name.partition("/")
    if (pod := simulation.api.store.get(Key("Pod", namespace, name))) is None:
        return None
    actions = [
        Action("Describe", kubectl("describe", "pod", name, namespace=namespace)),
        Action("Show its YAML", kubectl("get", "pod", name, "-o", "yaml", namespace=namespace)),
    ]
    workload = simulation.api.get(top_owner(simulation.api.store, key_of(pod)))
    kind, owner = workload["kind"], workload["metadata"]["name"]
    actions.append(Action(f"Edit the {kind}", kubectl("edit", kind.lower(), owner, namespace=namespace)))
    return {
        "kind": "pod",
        "name": name,
        "namespace": namespace,
        "labels": list(labels_of(pod).items()),
        "label_keys": list(labels_of(pod)),
        "scalable": {"kind": kind, "name": owner, "replicas": workload["spec"]["replicas"]}
        if kind in SCALABLE
        else None,
        "actions": actions,
        "delete": kubectl("delete", "pod", name, namespace=namespace),
    }


def census(simulation: Simulation) -> Facts:
    store = simulation.api.store
    pending = sum(pod["status"].get("phase") == "Pending" for pod in store.all("Pod"))
    return {"nodes": store.count("Node"), "pods": store.count("Pod"), "pending": pending}
