"""Changes to nodes: labels, taints, cordons, kubelets and new nodes."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice

from simulator.explain.fixes.change import Change, Harm, Situation, creating, kubectl
from simulator.explain.pending.satisfying import label_changes
from simulator.explain.pending.workloads import is_pending, pods_of
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, ZONE, Manifest, dig, key_of, labels_of
from simulator.kube.pod_resources import Amounts, allocatable_of, host_ports, larger, pod_requests
from simulator.kube.quantity import exact_text, readable_text
from simulator.kube.selectors import REQUIRED, NodeTerm, Requirement, required_node_affinity
from simulator.kube.taints import CONDITION_PREFIX, Taint
from simulator.machine.machine import kubelet_reports
from simulator.messages import listed
from simulator.scheduler.wording import resource_name
from simulator.starting_cluster import blank_node

# These state facts about the machine, so changing one would be a lie and not a fix.
FACTS = (HOSTNAME, ZONE, "topology.kubernetes.io/region", "kubernetes.io/arch", "kubernetes.io/os", CONTROL_PLANE)
MOST_NEW_NODES = 50


def alternatives(terms: Iterable[NodeTerm] | None, name: str) -> list[tuple[Requirement, ...]]:
    """The terms that labels alone could satisfy on a node of this name."""
    if terms is None:
        return [()]
    possible = (term for term in terms if term.expressions or term.fields)
    return [term.expressions for term in possible if not NodeTerm((), term.fields).unmet(name, {})]


def relabel(node: Manifest, choices: Iterable[Iterable[Requirement]]) -> list[Change]:
    name, labels = node["metadata"]["name"], labels_of(node)
    found = [changes for choice in choices if (changes := label_changes(choice, labels))]
    honest = [
        changes for changes in found if not any(key in FACTS and (key in labels or key != ZONE) for key in changes)
    ]
    if not honest:
        return []
    changes = min(honest, key=lambda changes: (len(changes.keys() & labels.keys()), len(changes)))
    words = [f"{key}-" if value is None else f"{key}={value}" for key, value in changes.items()]
    if not changes.keys() & labels.keys():
        return [
            Change(f"Label {name} with {listed(words)}", kubectl("label", "node", name, *words), Harm.ADDS, "label")
        ]
    wanted = listed(f"no {key}" if value is None else f"{key}={value}" for key, value in changes.items())
    line = kubectl("label", "node", name, *words, "--overwrite")
    return [Change(f"Change the labels of {name} so that it has {wanted}", line, Harm.ADJUSTS, "label")]


def uncordon(name: str) -> Change:
    return Change(f"Uncordon {name}", kubectl("uncordon", name), Harm.RESTORES, "uncordon")


def start_kubelet(name: str) -> Change:
    line = f"ssh {shlex.quote(name)} sudo systemctl restart kubelet"
    return Change(f"Start the kubelet on {name}", line, Harm.RESTORES, "kubelet")


def for_taints(situation: Situation, node: Manifest, taints: tuple[Taint, ...]) -> Iterator[Change]:
    name = node["metadata"]["name"]
    if any(taint.key.startswith(CONDITION_PREFIX) for taint in taints):
        # Such a taint is a symptom: its controller would put it back, and tolerating it cures nothing.
        if node["spec"].get("unschedulable"):
            yield uncordon(name)
        elif not kubelet_reports(situation.simulation.api.store, name):
            yield start_kubelet(name)
        return
    guards_control_plane = any(taint.key == CONTROL_PLANE for taint in taints)
    added = [{"operator": "Equal" if taint.value else "Exists", **taint.manifest()} for taint in taints]
    edits = {("tolerations",): [*situation.spec.get("tolerations", ()), *added]}
    harm, sort = (Harm.RELAXES, "control plane") if guards_control_plane else (Harm.ADDS, "taint")
    yield from situation.edit(f"Tolerate {listed(taints)}", harm, f"tolerate {sort}", edits, in_place=True)
    line = kubectl("taint", "node", name, *(f"{taint}-" for taint in taints))
    harm = Harm.DISRUPTS if guards_control_plane else Harm.RELAXES
    yield Change(f"Remove the taint {listed(taints)} from {name}", line, harm, f"remove {sort}")


def nodes_needed(situation: Situation, spec: Manifest, size: Amounts) -> int:
    """Enough for all the replicas that wait, going by their requests and whether they can share a node."""
    waiting = sum(map(is_pending, pods_of(situation.simulation.api.store, key_of(situation.workload))))
    alone = host_ports(spec) or dig(spec, "affinity", "podAntiAffinity", REQUIRED)
    fitting = min(size[name] // amount for name, amount in {**pod_requests(spec), "pods": 1}.items() if amount)
    return min(math.ceil(waiting / (1 if alone else fitting)), MOST_NEW_NODES)


def node_manifest(name: str, labels: Mapping[str, str | None], size: Amounts) -> Manifest:
    kept = {key: value for key, value in {**labels, HOSTNAME: name}.items() if value is not None}
    capacity = {resource: exact_text(resource, amount) for resource, amount in size.items()}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": kept},
        "status": {"capacity": capacity},
    }


def new_nodes(
    situation: Situation, spec: Manifest, model: Manifest | None, also: list[Requirement]
) -> tuple[str, Change] | None:
    """Nodes like `model`, without taints, and with the labels and the room that the pod needs. The first is named."""
    unused = (name for number in count(1) if not situation.get("Node", name := f"new-node-{number}"))
    first = next(unused)
    inherited = {key: value for key, value in labels_of(model or {}).items() if key not in (HOSTNAME, CONTROL_PLANE)}
    labels, (selector, terms) = labels_of(blank_node(first)) | inherited, required_node_affinity(spec)
    options = (label_changes((*selector.requirements, *term, *also), labels) for term in alternatives(terms, first))
    changes = next((item for item in options if item is not None and not {HOSTNAME, CONTROL_PLANE} & {*item}), None)
    if changes is None:
        return None
    usual = allocatable_of(model or blank_node(first))
    size = larger(usual, {**pod_requests(spec), "pods": 1})
    names = [first, *islice(unused, nodes_needed(situation, spec, size) - 1)]
    extras = [f"{key}={value}" for key, value in changes.items() if value is not None]
    extras += [f"{readable_text(key, size[key])} {resource_name(key)}" for key in size if size[key] > usual.get(key, 0)]
    title = "Add a node" if len(names) == 1 else f"Add {len(names)} nodes"
    title += f" like {model['metadata']['name']}" if model else ""
    line = creating(*(node_manifest(name, {**labels, **changes}, size) for name in names))
    return first, Change(f"{title}, with {listed(extras)}" if extras else title, line, Harm.GROWS, "node")
