"""Renders the Nodes and Events tabs, and the menu of a node or a pod."""

from shlex import join
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from playground.scenarios.command_lines import kubectl
from playground.stage.card_body import is_on_every_node
from simulator.api.events import event_manifests
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import SCALABLE, Key, is_ready, key_of, labels_of
from simulator.kube.taints import EFFECTS, taints_of
from simulator.kube.types import Node
from simulator.machine.machine import existing_machine, service_of
from simulator.messages import Message
from simulator.simulation import Simulation

MOST_EVENTS = 200

TemplateContext = dict[str, Any]


class MenuItem(NamedTuple):
    title: Message
    line: str


def node_summary(node: Node) -> TemplateContext:
    return {
        "name": node["metadata"]["name"],
        "size": node["status"].get("allocatable", {}),
        "labels": [(key, value) for key, value in labels_of(node).items() if not is_on_every_node(key)],
        "taints": taints_of(node),
        "ready": is_ready(node),
        "cordoned": node["spec"].get("unschedulable", False),
    }


def nodes_panel(simulation: Simulation) -> TemplateContext:
    return {"nodes": [node_summary(node) for node in simulation.api.store.all("Node")]}


def events_panel(simulation: Simulation) -> TemplateContext:
    events = event_manifests(simulation.api.events, simulation.api.clock.now)
    newest = sorted(events, key=lambda event: event["lastTimestamp"])[: -MOST_EVENTS - 1 : -1]
    return {"events": newest, "left_out": len(events) - len(newest)}


def new_node_dialog(simulation: Simulation, _: str) -> TemplateContext:
    store = simulation.api.store
    free = (f"worker-{number}" for number in range(1, store.count("Node") + 2))
    name = next(name for name in free if not store.node(name))
    return {"name": name, "size": {"cpu": "4", "memory": "8Gi", "pods": 110}}


def kubelet_command(node: str, verb: str) -> str:
    return join(["ssh", node, "sudo", "systemctl", verb, "kubelet"])


def node_dialog(simulation: Simulation, name: str) -> TemplateContext | None:
    store = simulation.api.store
    if (node := store.node(name)) is None:
        return None
    summary = node_summary(node)
    if summary["cordoned"]:
        cordon = MenuItem(Message("Uncordon"), kubectl("uncordon", name))
    else:
        cordon = MenuItem(Message("Cordon"), kubectl("cordon", name))
    if service_of(store, name, "kubelet").state == "inactive":
        kubelet = MenuItem(Message("Start the kubelet"), kubelet_command(name, "start"))
    else:
        kubelet = MenuItem(Message("Stop the kubelet"), kubelet_command(name, "stop"))
    actions = [
        MenuItem(Message("Describe"), kubectl("describe", "node", name)),
        cordon,
        MenuItem(Message("Drain"), kubectl("drain", name, "--ignore-daemonsets")),
        kubelet,
    ]
    return summary | {
        "kind": "node",
        "label_keys": list(labels_of(node)),
        "pressure": existing_machine(store, name)["pressure"],
        "effects": EFFECTS,
        "actions": actions,
        "delete": kubectl("delete", "node", name),
    }


def pod_dialog(simulation: Simulation, full_name: str) -> TemplateContext | None:
    namespace, _, name = full_name.partition("/")
    if (pod := simulation.api.store.pod(Key("Pod", namespace, name))) is None:
        return None
    actions = [
        MenuItem(Message("Describe"), kubectl("describe", "pod", name, namespace=namespace)),
        MenuItem(Message("Show its YAML"), kubectl("get", "pod", name, "-o", "yaml", namespace=namespace)),
    ]
    workload = simulation.api.get(top_owner(simulation.api.store, key_of(pod)))
    kind, owner = workload["kind"], workload["metadata"]["name"]
    actions.append(
        MenuItem(Message("Edit the {kind}", kind=kind), kubectl("edit", kind.lower(), owner, namespace=namespace))
    )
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


CLUSTER_PANELS = {"nodes": nodes_panel, "events": events_panel}
CLUSTER_DIALOGS = {"node": node_dialog, "new-node": new_node_dialog, "pod": pod_dialog}


def render_cluster_panel(simulation: Simulation, name: str) -> str:
    return render_to_string(f"scenarios/panels/{name}.html", CLUSTER_PANELS[name](simulation))


def render_cluster_dialog(simulation: Simulation, kind: str, name: str) -> str:
    context = CLUSTER_DIALOGS[kind](simulation, name)
    return render_to_string(dialog_template(kind, context), context)


def dialog_template(kind: str, context: TemplateContext | None) -> str:
    return f"scenarios/dialogs/{'gone' if context is None else kind.replace('-', '_')}.html"
