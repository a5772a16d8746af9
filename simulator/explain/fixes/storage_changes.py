"""Claims and volumes that a pod is waiting for."""

from __future__ import annotations

from itertools import count

from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, creating
from simulator.kube.objects import HOSTNAME, Key, dig, labels_of
from simulator.kube.types import Node
from simulator.kube.volumes import class_of
from simulator.messages import Message


def create_claim(key: Key) -> ProposedChange:
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    metadata = {"name": key.name, "namespace": key.namespace}
    manifest = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": spec}
    return ProposedChange(Message("create the claim {claim}", claim=key.name), creating(manifest), Harm.ADDS, "claim")


def create_volume(context: FixContext, key: Key, node: Node | None) -> list[ProposedChange]:
    """A volume that suits the claim. One that waits for its first consumer gets a local volume on `node`."""
    if not (claim := context.store.claim(key.namespace, key.name)):
        return []
    wanted = claim["spec"]
    names = (f"{key.name[:200]}-volume-{number}" for number in count(1))
    name = wanted.get("volumeName") or next(name for name in names if not context.get("PersistentVolume", name))
    spec = {
        "capacity": {"storage": wanted["resources"]["requests"]["storage"]},
        "accessModes": wanted["accessModes"],
        "storageClassName": class_of(claim),
        "volumeMode": wanted["volumeMode"],
        "local" if node else "hostPath": {"path": f"/mnt/{name}"},
    }
    title = Message("create a volume for the claim {claim}", claim=key.name)
    if node:
        only_there = {"key": HOSTNAME, "operator": "In", "values": [labels_of(node).get(HOSTNAME, "")]}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [only_there]}]}}
        title = Message(
            "create a volume for the claim {claim} on {node}", claim=key.name, node=node["metadata"]["name"]
        )
    labels = dig(wanted, "selector", "matchLabels")
    metadata = {"name": name, **({"labels": labels} if labels else {})}
    manifest = {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": spec}
    return [ProposedChange(title, creating(manifest), Harm.ADJUSTS, "volume")]
