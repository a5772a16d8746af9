"""Podium's stand-in for a storage driver: it makes a volume of just the size that a claim asks for."""

from __future__ import annotations

from simulator.api.server import ApiServer
from simulator.kube.objects import HOSTNAME, ZONE, Manifest, annotations_of, dig, labels_of
from simulator.kube.types import PersistentVolumeClaim
from simulator.kube.volumes import NO_PROVISIONER, SELECTED_NODE, claim_reference

SIMPLE_PROVISIONER = "podium.local/simple"
PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"


def has_driver(api: ApiServer, provisioner: str | None) -> bool:
    """A bare cluster has no driver but Podium's own. A kubeadm cluster has one for every class."""
    return provisioner == SIMPLE_PROVISIONER or (api.settings.kubeadm and provisioner not in (None, NO_PROVISIONER))


def topology_of(api: ApiServer, claim: PersistentVolumeClaim, storage_class: Manifest) -> dict[str, str]:
    """The labels of the nodes that can use the volume: the chosen node's zone, or that node if the disk is local."""
    node = api.store.node(annotations_of(claim).get(SELECTED_NODE, ""))
    if node is None:
        allowed = dig(storage_class, "allowedTopologies", 0, "matchLabelExpressions") or ()
        return {item["key"]: item["values"][0] for item in allowed if item.get("values")}
    label = ZONE if ZONE in labels_of(node) and "local-path" not in storage_class["provisioner"] else HOSTNAME
    return {label: labels_of(node)[label]} if label in labels_of(node) else {}


def new_volume(api: ApiServer, claim: PersistentVolumeClaim, storage_class: Manifest) -> Manifest:
    name = f"pvc-{claim['metadata']['uid']}"
    topology = topology_of(api, claim, storage_class)
    terms = [
        {"matchExpressions": [{"key": key, "operator": "In", "values": [value]} for key, value in topology.items()]}
    ]
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name, "annotations": {PROVISIONED_BY: storage_class["provisioner"]}},
        "spec": {
            "accessModes": claim["spec"].get("accessModes"),
            "capacity": {"storage": dig(claim, "spec", "resources", "requests", "storage")},
            "claimRef": claim_reference(claim),
            "hostPath": {"path": f"/var/lib/volumes/{name}"},
            "nodeAffinity": {"required": {"nodeSelectorTerms": terms}} if topology else None,
            "persistentVolumeReclaimPolicy": storage_class.get("reclaimPolicy", "Delete"),
            "storageClassName": storage_class["metadata"]["name"],
            "volumeMode": claim["spec"].get("volumeMode"),
        },
    }
