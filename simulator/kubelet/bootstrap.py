"""How a scenario sets its nodes up."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from simulator.api.errors import ApiError
from simulator.api.server import ApiServer
from simulator.api.validation.objects import metadata_faults
from simulator.devices.publishing import owned_by_node
from simulator.kube.csi import csi_node
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, Key, Manifest, key_of, labels_of
from simulator.kube.types import Node
from simulator.kubelet.node_status import first_status
from simulator.machine.machine import MACHINE, change_machine, existing_machine, files_of, set_files
from simulator.messages import Message

PRESSURE_LINGERS_SECONDS = 300
OWN_LABELS = (HOSTNAME, "kubernetes.io/arch", "kubernetes.io/os", "beta.kubernetes.io/arch", "beta.kubernetes.io/os")


def register_node(api: ApiServer, node: Node) -> None:
    """A new node comes with a new machine, unless the one of that name still runs the control plane."""
    key = Key(MACHINE, "", node["metadata"]["name"])
    status, neighbour = first_status(api, node) | node["status"], api.store.last("Node")
    # Most nodes are like the one before.
    known = {name: part for name, part in neighbour["status"].items() if status.get(name) == part} if neighbour else {}
    is_known = status.keys() - known.keys() <= {"addresses", "nodeInfo"} - node["status"].keys()
    if neighbour and is_known and differs_only_in_name_and_labels(node, neighbour):
        metadata = {"labels": dict(sorted(labels_of(node).items())), "name": key.name}
        api.add({**neighbour, "metadata": metadata, "status": dict(sorted((status | known).items()))})
    else:
        known.pop("nodeInfo", None)  # a status that is left empty would get defaults
        api.load({**node, "status": {name: part for name, part in status.items() if name not in known}}, known)
    if (former := api.store.get(key)) and not any(item.program for item in former["staticPods"].values()):
        api.remove(key)


def differs_only_in_name_and_labels(node: Node, stored: Manifest) -> bool:
    """Apart from its status. The name and the new labels must be valid, so the API server has nothing to check."""
    metadata, checked = node["metadata"], labels_of(stored)
    if node["spec"] != stored["spec"] or metadata.keys() != {"name", "labels"}:
        return False
    labels = {label: value for label, value in metadata["labels"].items() if checked.get(label) != value}
    return not any(metadata_faults("Node", {"name": metadata["name"], "labels": labels}))


def publish_slices(api: ApiServer, node: str, slices: Iterable[Manifest]) -> None:
    """As the node's device drivers would."""
    for item in (owned_by_node(item, api.get(Key("Node", "", node))) for item in slices):
        if api.store.get(key_of(item)):
            api.update(item)
        else:
            api.load(item)


def set_attach_limits(api: ApiServer, name: str, limits: Mapping[str, int]) -> None:
    """As a kubelet does when drivers register with it. The CSINode goes with its Node."""
    if api.store.get(key := Key("CSINode", "", name)):
        api.remove(key)
    if limits and (node := api.store.node(name)):
        api.load(owned_by_node(csi_node(name, limits), node))


def register_again(api: ApiServer, name: str) -> None:
    """A kubelet that starts and finds its Node deleted makes a new one, without the labels and taints of the old."""
    former = existing_machine(api.store, name)["formerNode"]
    if former and not api.store.node(name):
        labels = {label: value for label, value in labels_of(former).items() if label in OWN_LABELS}
        api.load({**former, "metadata": {"name": name, "labels": labels}, "spec": {}})


def set_pressure(api: ApiServer, name: str, kinds: Sequence[str]) -> None:
    """Only the pods that are on the node now can be evicted, or their replacements would be evicted for ever."""
    machine, now = existing_machine(api.store, name), api.clock.now
    lifted = dict.fromkeys(machine["pressure"], now + PRESSURE_LINGERS_SECONDS)
    ends = {kind: end for kind, end in (machine["pressureEnds"] | lifted).items() if kind not in kinds}
    evictable = frozenset(pod["metadata"]["uid"] for pod in api.store.pods_on(name))
    change_machine(api, name, pressure=tuple(kinds), pressureEnds=ends, evictable=evictable)


def install_kubeadm(api: ApiServer, scheduler_config: Manifest | None) -> None:
    """On each control-plane node. What the scenario's own objects already hold is left alone."""
    from simulator.kubelet.kubeadm import add_ons, control_plane_files

    nodes = [node for node in api.store.all("Node") if CONTROL_PLANE in labels_of(node)]
    if not nodes:
        raise ApiError("BadRequest", Message("a kubeadm cluster needs a node with `role: control-plane`."))
    for node in nodes:
        name = node["metadata"]["name"]
        set_files(api, name, {**files_of(api.store, name), **control_plane_files(api.settings, scheduler_config)})
    for manifest in add_ons(api.settings.release):
        if not api.store.get(key_of(manifest)):
            api.load(manifest)
