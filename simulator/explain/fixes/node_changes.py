"""Changes to nodes: labels, taints, cordons, kubelets and new nodes."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice

from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, creating, kubectl
from simulator.explain.narration.wording import amount_text, node_count
from simulator.explain.pending.satisfying import label_changes
from simulator.explain.pending.workloads import is_waiting, pods_of
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, ZONE, dig, key_of, labels_of
from simulator.kube.pod_resources import Amounts, allocatable_of, host_ports, larger, pod_requests
from simulator.kube.quantity import exact_text
from simulator.kube.selectors import REQUIRED, NodeTerm, Requirement, required_node_affinity
from simulator.kube.taints import CONDITION_PREFIX, Taint
from simulator.kube.types import Node, PodSpec
from simulator.machine.machine import kubelet_reports
from simulator.messages import Message, listed
from simulator.starting_cluster import blank_node

# These labels describe the machine itself, so a fix never changes them.
MACHINE_LABELS = (
    HOSTNAME,
    ZONE,
    "topology.kubernetes.io/region",
    "kubernetes.io/arch",
    "kubernetes.io/os",
    CONTROL_PLANE,
)
MOST_NEW_NODES = 50


def alternatives(terms: Iterable[NodeTerm] | None, name: str) -> list[tuple[Requirement, ...]]:
    """The terms that labels alone could satisfy on a node of this name."""
    if terms is None:
        return [()]
    possible = (term for term in terms if term.expressions or term.fields)
    return [term.expressions for term in possible if not NodeTerm((), term.fields).unmet(name, {})]


def relabel(node: Node, choices: Iterable[Iterable[Requirement]]) -> list[ProposedChange]:
    name, labels = node["metadata"]["name"], labels_of(node)
    found = [changes for choice in choices if (changes := label_changes(choice, labels))]
    allowed = [
        changes
        for changes in found
        if not any(key in MACHINE_LABELS and (key in labels or key != ZONE) for key in changes)
    ]
    if not allowed:
        return []
    changes = min(allowed, key=lambda changes: (len(changes.keys() & labels.keys()), len(changes)))
    words = [f"{key}-" if value is None else f"{key}={value}" for key, value in changes.items()]
    if not changes.keys() & labels.keys():
        return [
            ProposedChange(
                Message("label {node} with {labels}", node=name, labels=listed(words)),
                kubectl("label", "node", name, *words),
                Harm.ADDS,
                "label",
            )
        ]
    wanted = listed(
        Message("no {label}", label=key) if value is None else f"{key}={value}" for key, value in changes.items()
    )
    line = kubectl("label", "node", name, *words, "--overwrite")
    return [
        ProposedChange(
            Message("change the labels of {node} so that it has {labels}", node=name, labels=wanted),
            line,
            Harm.ADJUSTS,
            "label",
        )
    ]


def uncordon(name: str) -> ProposedChange:
    return ProposedChange(Message("uncordon {node}", node=name), kubectl("uncordon", name), Harm.RESTORES, "uncordon")


def start_kubelet(name: str) -> ProposedChange:
    line = f"ssh {shlex.quote(name)} sudo systemctl restart kubelet"
    return ProposedChange(Message("start the kubelet on {node}", node=name), line, Harm.RESTORES, "kubelet")


def for_taints(context: FixContext, node: Node, taints: tuple[Taint, ...]) -> Iterator[ProposedChange]:
    name = node["metadata"]["name"]
    if any(taint.key.startswith(CONDITION_PREFIX) for taint in taints):
        # The taint reflects a condition. Its controller would put it back, and tolerating it leaves the fault.
        if node["spec"].get("unschedulable"):
            yield uncordon(name)
        elif not kubelet_reports(context.store, name):
            yield start_kubelet(name)
        return
    guards_control_plane = any(taint.key == CONTROL_PLANE for taint in taints)
    added = [{"operator": "Equal" if taint.value else "Exists", **taint.manifest()} for taint in taints]
    edits = {("tolerations",): [*context.spec.get("tolerations", ()), *added]}
    harm, category = (Harm.RELAXES, "control plane") if guards_control_plane else (Harm.ADDS, "taint")
    yield from context.edit(
        Message("tolerate {taints}", taints=listed(taints)), harm, f"tolerate {category}", edits, in_place=True
    )
    line = kubectl("taint", "node", name, *(f"{taint}-" for taint in taints))
    harm = Harm.DISRUPTS if guards_control_plane else Harm.RELAXES
    yield ProposedChange(
        Message("remove the taint {taints} from {node}", taints=listed(taints), node=name),
        line,
        harm,
        f"remove {category}",
    )


def nodes_needed(context: FixContext, spec: PodSpec, size: Amounts) -> int:
    """Enough for all the replicas that wait, going by their requests and whether they can share a node."""
    waiting = sum(map(is_waiting, pods_of(context.store, key_of(context.workload))))
    alone = host_ports(spec) or dig(spec, "affinity", "podAntiAffinity", REQUIRED)
    fitting = min(size[name] // amount for name, amount in {**pod_requests(spec), "pods": 1}.items() if amount)
    return min(math.ceil(waiting / (1 if alone else fitting)), MOST_NEW_NODES)


def node_manifest(name: str, labels: Mapping[str, str | None], size: Amounts) -> Node:
    kept = {key: value for key, value in {**labels, HOSTNAME: name}.items() if value is not None}
    capacity = {resource: exact_text(resource, amount) for resource, amount in size.items()}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": kept},
        "status": {"capacity": capacity},
    }


def new_nodes(
    context: FixContext, spec: PodSpec, model: Node | None, also: list[Requirement]
) -> tuple[str, ProposedChange] | None:
    """Nodes like `model`, without taints, and with the labels and the room that the pod needs.

    Returns the first one's name with the change.
    """
    unused = (name for number in count(1) if not context.get("Node", name := f"new-node-{number}"))
    first = next(unused)
    inherited = {key: value for key, value in labels_of(model or {}).items() if key not in (HOSTNAME, CONTROL_PLANE)}
    labels, (selector, terms) = labels_of(blank_node(first)) | inherited, required_node_affinity(spec)
    options = (label_changes((*selector.requirements, *term, *also), labels) for term in alternatives(terms, first))
    changes = next((item for item in options if item is not None and not {HOSTNAME, CONTROL_PLANE} & {*item}), None)
    if changes is None:
        return None
    usual = allocatable_of(model or blank_node(first))
    size = larger(usual, {**pod_requests(spec), "pods": 1})
    names = [first, *islice(unused, nodes_needed(context, spec, size) - 1)]
    extras = [f"{key}={value}" for key, value in changes.items() if value is not None]
    extras += [amount_text(key, size[key]) for key in size if size[key] > usual.get(key, 0)]
    title = new_nodes_title(len(names), model["metadata"]["name"] if model else "", listed(extras))
    line = creating(*(node_manifest(name, {**labels, **changes}, size) for name in names))
    return first, ProposedChange(title, line, Harm.GROWS, "node")


def new_nodes_title(number: int, model: str, extras: str) -> Message:
    nodes = Message("a node") if number == 1 else node_count(number)
    if model and extras:
        return Message("add {nodes} like {model}, with {extras}", nodes=nodes, model=model, extras=extras)
    if model:
        return Message("add {nodes} like {model}", nodes=nodes, model=model)
    if extras:
        return Message("add {nodes}, with {extras}", nodes=nodes, extras=extras)
    return Message("add {nodes}", nodes=nodes)
