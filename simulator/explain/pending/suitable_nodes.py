"""The nodes that a pod is meant for, however full they are and whatever is happening to them."""

from __future__ import annotations

from typing import NamedTuple

from simulator.api.store import Store
from simulator.api.validation.containers import is_extended
from simulator.devices.extended import classes_by_resource
from simulator.kube.node_pools import lasting_taints
from simulator.kube.objects import HOSTNAME, labels_of
from simulator.kube.pod_resources import allocatable_of, pod_requests
from simulator.kube.selectors import required_node_affinity
from simulator.kube.spelling import nearest
from simulator.kube.taints import HARD_EFFECTS, Taint, tolerations_of, untolerated
from simulator.kube.types import Node, PodSpec

LIKE_A_TYPO = 0.8


class SuitableNodes(NamedTuple):
    devices: frozenset[str]  # the extended resources that it requests
    selected: dict[str, Node]  # they meet its label rules, and have the devices that it requests
    tolerated: dict[str, Node]  # those of them whose lasting taints it tolerates
    spare_devices: dict[str, list[str]]  # by node: what the pod does not request, and could do without elsewhere


def suitable_nodes(store: Store, spec: PodSpec) -> SuitableNodes:
    nodes = {node["metadata"]["name"]: node for node in store.all("Node")}
    rules, wanted = required_node_affinity(spec), devices_in(pod_requests(spec))
    wanted -= classes_by_resource(store.all("DeviceClass")).keys()  # DynamicResources judges those
    devices = {name: devices_in(allocatable_of(node)) for name, node in nodes.items()}
    selected = {
        name: node for name, node in nodes.items() if wanted <= devices[name] and rules.matches(name, labels_of(node))
    }
    unavoidable = set.intersection(*(devices[name] for name in selected or nodes)) if nodes else set()
    return SuitableNodes(
        frozenset(wanted),
        selected,
        {name: node for name, node in selected.items() if not barring_taints(node, spec)},
        {name: sorted(spare) for name in nodes if (spare := devices[name] - wanted - unavoidable)},
    )


def devices_in(amounts: dict[str, int]) -> set[str]:
    return {name for name, amount in amounts.items() if amount and is_extended(name)}


def barring_taints(node: Node, spec: PodSpec) -> tuple[Taint, ...]:
    return untolerated(lasting_taints(node), tolerations_of(spec), HARD_EFFECTS)


def misspelt_labels(store: Store, spec: PodSpec) -> dict[str, str]:
    """For each key of the nodeSelector whose value no node has, the nodes' value that was probably meant."""
    meant = {}
    for key, value in spec.get("nodeSelector", {}).items():
        known = {labels_of(node)[key] for node in store.all("Node") if key in labels_of(node)}
        # Another number or zone letter names another thing.
        siblings = {other for other in known if digits_of(other) != digits_of(value) or other[:-1] == value[:-1]}
        if value not in known and key != HOSTNAME and (close := nearest(value, sorted(known - siblings), LIKE_A_TYPO)):
            meant[key] = close
    return meant


def digits_of(text: str) -> list[str]:
    return [character for character in text if character.isdigit()]
