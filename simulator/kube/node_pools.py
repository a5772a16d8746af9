"""Which pool a node belongs to, and what a new node of that pool would be."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count

from msgspec import Struct

from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, ZONE, Manifest, labels_of
from simulator.kube.pod_resources import allocatable_of
from simulator.kube.taints import CONDITION_PREFIX, Taint, taints_of
from simulator.kube.types import Node

POOL_LABELS = (
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "agentpool",
    "karpenter.sh/nodepool",
    "karpenter.sh/provisioner-name",
    "pool",
)
# These say what is happening to one machine now, so a new one does not have them for long.
TRANSIENT_TAINT_PREFIXES = (
    CONDITION_PREFIX,
    "node.cloudprovider.kubernetes.io/",
    "ToBeDeletedByClusterAutoscaler",
    "DeletionCandidateOfClusterAutoscaler",
    "startup-taint.cluster-autoscaler.kubernetes.io/",
    "status-taint.cluster-autoscaler.kubernetes.io/",
    "karpenter.sh/",
    "aws-node-termination-handler/",
    "cloud.google.com/impending-node-termination",
)
STARTUP_TAINT_SUFFIX = "/agent-not-ready"
ZONE_LABEL_SUFFIXES = ("/zone", "/zone-id")
MEMORY_STEP = 2**28  # machines of one type report slightly different amounts


class Pool(Struct, frozen=True):
    name: str
    nodes: tuple[Node, ...]  # by name

    @property
    def is_control_plane(self) -> bool:
        return all(CONTROL_PLANE in labels_of(node) for node in self.nodes)

    def models(self) -> list[Node]:
        """One node to copy for each zone and size: the most usual one, since a node may have been labelled alone.

        Those of the zone with the fewest nodes come first, which is where a cloud adds the next.
        """
        kinds, zones = Counter(map(kind_of, self.nodes)), Counter(map(zone_of, self.nodes))
        models: dict[Hashable, Node] = {}
        for node in sorted(self.nodes, key=lambda node: (zones[zone_of(node)], -kinds[kind_of(node)])):
            models.setdefault((zone_of(node), size_of(node)), node)
        return list(models.values())


def pools_of(nodes: Iterable[Node]) -> list[Pool]:
    """By name. Nodes without a group label make one pool for each kind, which is named after its first node."""
    members: defaultdict[str, list[Node]] = defaultdict(list)
    first_of_kind: dict[Hashable, str] = {}
    for node in sorted(nodes, key=lambda node: node["metadata"]["name"]):
        members[group_of(node) or first_of_kind.setdefault(kind_of(node), node["metadata"]["name"])].append(node)
    return [Pool(name, tuple(members[name])) for name in sorted(members)]


def group_label(node: Node) -> str | None:
    return next((label for label in POOL_LABELS if labels_of(node).get(label)), None)


def group_of(node: Node) -> str:
    return labels_of(node).get(group_label(node) or "", "")


def zone_of(node: Node) -> str:
    return labels_of(node).get(ZONE, "")


def size_of(node: Node) -> Hashable:
    size = {**allocatable_of(node), "ephemeral-storage": 0}
    size["memory"] = round(size.get("memory", 0) / MEMORY_STEP)
    return frozenset((name, amount) for name, amount in size.items() if amount)


def kind_of(node: Node) -> Hashable:
    """Equal for nodes that differ only in their names and zones."""
    labels = labels_for(node, "").items()
    shared = frozenset((label, value) for label, value in labels if not label.endswith(ZONE_LABEL_SUFFIXES))
    return size_of(node), shared, frozenset(lasting_taints(node))


def lasting_taints(node: Node) -> list[Taint]:
    return [
        taint
        for taint in taints_of(node)
        if not taint.key.startswith(TRANSIENT_TAINT_PREFIXES) and not taint.key.endswith(STARTUP_TAINT_SUFFIX)
    ]


def labels_for(model: Node, name: str) -> dict[str, str]:
    """Storage drivers also keep the node's name in labels of their own."""
    labels, group = labels_of(model), group_label(model)
    own = (model["metadata"]["name"], labels.get(HOSTNAME))
    drivers = (label for label in labels if "/" in label and label != group and not label.endswith(ZONE_LABEL_SUFFIXES))
    renamed = {label: name for label in drivers if labels[label] in own}
    return {**labels, **renamed, HOSTNAME: name}


def node_like(model: Node, name: str) -> Node:
    """A new node in the model's pool and zone, with no cordon, condition, image or passing taint."""
    status, taints = model["status"], [taint.manifest() for taint in lasting_taints(model)]
    allocatable = status.get("allocatable") or status.get("capacity", {})
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": labels_for(model, name)},
        "spec": {"taints": taints} if taints else {},
        "status": {"capacity": status.get("capacity", allocatable), "allocatable": allocatable},
    }


def entry_like(model: Node, name: str) -> Manifest:
    """The same node as an entry of a scenario's `nodes`, or of a `node` step."""
    return {
        "name": name,
        "labels": labels_for(model, name),
        "taints": [str(taint) for taint in lasting_taints(model)],
        "resources": dict(node_like(model, name)["status"]["allocatable"]),
    }


def new_names(pool: str, is_taken: Callable[[str], object], infix: str = "-new-") -> Iterator[str]:
    """Such as general-new-1. Each is short enough for the hostname label."""
    stem = pool.partition(".")[0].lower().replace("_", "-")[:50].strip("-")
    return (name for number in count(1) if not is_taken(name := f"{stem}{infix}{number}"))
