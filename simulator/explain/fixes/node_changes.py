"""Changes to nodes: labels, taints, cordons, kubelets and new nodes."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator
from itertools import count

from simulator.api.machine import kubelet_reports
from simulator.api.objects import CONTROL_PLANE, HOSTNAME, ZONE, Manifest, labels_of
from simulator.api.pod_resources import allocatable_of, larger, pod_requests
from simulator.api.quantity import exact_text
from simulator.api.selectors import NodeTerm, Requirement, required_node_affinity
from simulator.api.taints import Taint
from simulator.explain.fixes.change import Change, Harm, Situation, creating, kubectl
from simulator.explain.pending.satisfying import label_changes
from simulator.scheduler.wording import listed
from simulator.starting_cluster import blank_node

# These state facts about the machine, so changing one would be a lie and not a fix.
FACTS = (HOSTNAME, ZONE, "topology.kubernetes.io/region", "kubernetes.io/arch", "kubernetes.io/os", CONTROL_PLANE)
CONDITION_TAINTS = "node.kubernetes.io/"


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
    if any(taint.key.startswith(CONDITION_TAINTS) for taint in taints):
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


def new_node(situation: Situation, model: Manifest | None, also: list[Requirement]) -> tuple[str, Change] | None:
    """A node like `model`, without taints, and with the labels and the room that the pod needs."""
    spec = (situation.pod or {}).get("spec", {})
    name = next(name for number in count(1) if not situation.get("Node", name := f"new-node-{number}"))
    node = blank_node(name)
    inherited = {key: value for key, value in labels_of(model or {}).items() if key not in (HOSTNAME, CONTROL_PLANE)}
    labels, (selector, terms) = labels_of(node) | inherited, required_node_affinity(spec)
    options = (label_changes((*selector.requirements, *term, *also), labels) for term in alternatives(terms, name))
    changes = next(
        (option for option in options if option is not None and not {HOSTNAME, CONTROL_PLANE} & {*option}), None
    )
    if changes is None:
        return None
    usual = allocatable_of(model or node)
    size = {resource: exact_text(resource, amount) for resource, amount in larger(usual, pod_requests(spec)).items()}
    node["metadata"]["labels"] = {key: value for key, value in (labels | changes).items() if value is not None}
    extras = [f"{key}={value}" for key, value in changes.items() if value is not None]
    extras += [f"{size[key]} {key}" for key, amount in pod_requests(spec).items() if amount > usual.get(key, 0)]
    title = f"Add a node like {model['metadata']['name']}" if model else "Add a node"
    manifest = {field: node[field] for field in ("apiVersion", "kind", "metadata")} | {"status": {"capacity": size}}
    return name, Change(f"{title}, with {listed(extras)}" if extras else title, creating(manifest), Harm.GROWS, "node")
