"""Changes to nodes: labels, taints, cordons and kubelets."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator

from simulator.api.store import Store
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, kubectl
from simulator.explain.pending.satisfying import label_changes
from simulator.kube.node_pools import POOL_LABELS
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, REGION, ZONE, labels_of
from simulator.kube.selectors import NodeTerm, Requirement
from simulator.kube.taints import CONDITION_PREFIX, Taint
from simulator.kube.types import Node
from simulator.kubelet.service import runtime_is_up
from simulator.machine.machine import kubelet_reports
from simulator.messages import Message, listed

# These labels describe the machine itself, so a fix never changes them.
MACHINE_LABELS = (
    HOSTNAME,
    ZONE,
    REGION,
    "kubernetes.io/arch",
    "kubernetes.io/os",
    "node.kubernetes.io/instance-type",
    CONTROL_PLANE,
)
CONTROL_PLANE_TAINTS = (CONTROL_PLANE, "node-role.kubernetes.io/master")  # OpenShift still has the old one


def alternatives(terms: Iterable[NodeTerm] | None, name: str) -> list[tuple[Requirement, ...]]:
    """The terms that labels alone could satisfy on a node of this name."""
    if terms is None:
        return [()]
    possible = (term for term in terms if term.expressions or term.fields)
    return [term.expressions for term in possible if not NodeTerm((), term.fields).unmet(name, {})]


def relabel(
    context: FixContext, node: Node, choices: Iterable[Iterable[Requirement]], adding: Harm = Harm.ADDS
) -> list[ProposedChange]:
    """Changing a label that is there does more harm than `adding` one, since other pods may rely on it."""
    name, labels = node["metadata"]["name"], labels_of(node)
    found = [changes for choice in choices if (changes := label_changes(choice, labels))]
    allowed = [
        changes
        for changes in found
        if not any(key in MACHINE_LABELS and (key in labels or key != ZONE) for key in changes)
        and changes.keys().isdisjoint(context.misspelt)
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
                adding,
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
            Harm.DROPS if changes.keys() & POOL_LABELS else Harm.RELAXES,
            "label",
        )
    ]


def harm_of_joining(context: FixContext) -> Harm:
    """Of giving a node the labels that the pod selects. Where other workers have them, it was left out on purpose."""
    is_deliberate = any(CONTROL_PLANE not in labels_of(node) for node in context.suitable.selected.values())
    return Harm.RELAXES if is_deliberate else Harm.ADDS


def uncordon(name: str) -> ProposedChange:
    return ProposedChange(Message("uncordon {node}", node=name), kubectl("uncordon", name), Harm.RESTORES, "uncordon")


def start_kubelet(name: str) -> ProposedChange:
    line = f"ssh {shlex.quote(name)} sudo systemctl restart kubelet"
    return ProposedChange(Message("start the kubelet on {node}", node=name), line, Harm.RESTORES, "kubelet")


def revive_node(store: Store, name: str) -> ProposedChange:
    """A kubelet cannot start without its runtime, so that comes first."""
    if runtime_is_up(store, name):
        return start_kubelet(name)
    line = f"ssh {shlex.quote(name)} sudo systemctl start containerd"
    return ProposedChange(Message("start containerd on {node}", node=name), line, Harm.RESTORES, "runtime")


def for_taints(context: FixContext, node: Node, taints: tuple[Taint, ...]) -> Iterator[ProposedChange]:
    name = node["metadata"]["name"]
    if any(taint.key.startswith(CONDITION_PREFIX) for taint in taints):
        # The taint reflects a condition. Its controller would put it back, and tolerating it leaves the fault.
        if node["spec"].get("unschedulable"):
            yield uncordon(name)
        elif not (kubelet_reports(context.store, name) and runtime_is_up(context.store, name)):
            yield revive_node(context.store, name)
        return
    guards_control_plane = any(taint.key in CONTROL_PLANE_TAINTS for taint in taints)
    added = [{"operator": "Equal" if taint.value else "Exists", **taint.manifest()} for taint in taints]
    edits = {("tolerations",): [*context.spec.get("tolerations", ()), *added]}
    suitable, category = context.suitable, "control plane" if guards_control_plane else "taint"
    # A toleration was forgotten only if the pod has nowhere else to go. Otherwise the taint is doing its job.
    is_forgotten = not (suitable.tolerated or guards_control_plane or name in suitable.spare_devices)
    harm = Harm.ADDS if is_forgotten else Harm.RELAXES
    yield from context.edit(
        Message("tolerate {taints}", taints=listed(taints)), harm, f"tolerate {category}", edits, in_place=True
    )
    line = kubectl("taint", "node", name, *(f"{taint}-" for taint in taints))
    harm = Harm.DISRUPTS if guards_control_plane else Harm.RELAXES if is_forgotten else Harm.DROPS
    yield ProposedChange(
        Message("remove the taint {taints} from {node}", taints=listed(taints), node=name),
        line,
        harm,
        f"remove {category}",
    )
