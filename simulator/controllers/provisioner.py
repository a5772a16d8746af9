"""Podium's stand-in for a storage driver: it makes a volume of just the size that a claim asks for."""

from __future__ import annotations

from simulator.api.server import ApiServer
from simulator.controllers.storage_capacity import MADE_FROM, source_for
from simulator.kube.objects import HOSTNAME, ZONE, Key, Manifest, annotations_of, dig, key_of, labels_of
from simulator.kube.spelling import nearest, suggestion
from simulator.kube.storage_drivers import KNOWN_DRIVERS, OWN_DRIVER_SUFFIX, PROVISIONED_BY, SIMPLE_PROVISIONER
from simulator.kube.types import PersistentVolumeClaim
from simulator.kube.volumes import NO_PROVISIONER, SELECTED_NODE, claim_reference
from simulator.messages import Caveat, paragraph


def has_driver(api: ApiServer, provisioner: str | None) -> bool:
    """A bare cluster has no driver but Podium's own. A kubeadm cluster has those that are known or declared."""
    if api.settings.snapshot:  # a real cluster is taken to have the drivers that its classes name
        return provisioner not in (None, NO_PROVISIONER)
    if provisioner and provisioner.endswith(OWN_DRIVER_SUFFIX) and api.settings.rules.has_storage_drivers:
        return True
    if not api.settings.kubeadm or provisioner is None or provisioner == NO_PROVISIONER:
        return provisioner == SIMPLE_PROVISIONER
    is_installed = provisioner in KNOWN_DRIVERS or api.store.get(Key("CSIDriver", "", provisioner)) is not None
    return is_installed or not api.settings.rules.has_storage_drivers


def is_unknown_plugin(api: ApiServer, provisioner: str) -> bool:
    """A name under kubernetes.io is looked for in the controller manager itself, and never left to a driver."""
    if not api.settings.rules.has_storage_drivers:
        return provisioner == NO_PROVISIONER
    return provisioner.startswith("kubernetes.io/") and provisioner not in KNOWN_DRIVERS


def failure_in_dump(api: ApiServer, claim: PersistentVolumeClaim) -> str | None:
    """What a real provisioner said of a dumped claim. Podium does not know what would cure that, so the claim waits."""
    return api.dump.outside_failures.get(key_of(claim)) if api.dump and api.dump.original_of(claim) else None


def assumed_driver_notice(provisioner: str) -> Caveat:
    return Caveat("A dump does not show whether the driver {driver} works. Podium assumed so.", driver=provisioner)


def missing_driver_notice(api: ApiServer, claim: str, provisioner: str) -> str:
    if not api.settings.kubeadm:
        return Caveat(
            "Podium does not simulate the driver {driver} in this cluster, so the claim "
            "{claim} gets no new volume. The provisioner {provisioner} makes them.",
            driver=provisioner,
            claim=claim,
            provisioner=SIMPLE_PROVISIONER,
        )
    assumed = Caveat(
        "Podium knows no driver named {driver} and assumes that none is installed, so the claim {claim} waits. "
        "A CSIDriver object of that name declares it.",
        driver=provisioner,
        claim=claim,
    )
    close = nearest(provisioner, sorted(KNOWN_DRIVERS), cutoff=0.8)
    return paragraph(assumed, suggestion(close)) if close else assumed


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
    topology, marks = topology_of(api, claim, storage_class), {PROVISIONED_BY: storage_class["provisioner"]}
    if source := source_for(api, claim):  # the volume is where that storage is
        topology = dig(api.store.get(source.key), "nodeTopology", "matchLabels") or topology
        marks[MADE_FROM] = str(source.key)
    terms = [
        {"matchExpressions": [{"key": key, "operator": "In", "values": [value]} for key, value in topology.items()]}
    ]
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name, "annotations": marks},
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
