"""Claims and volumes that a pod is waiting for."""

from __future__ import annotations

from itertools import count

from simulator.explain.fixes.change import Change, Harm, Situation, creating
from simulator.kube.objects import HOSTNAME, Key, Manifest, dig, labels_of
from simulator.kube.volumes import class_of


def create_claim(key: Key) -> Change:
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    metadata = {"name": key.name, "namespace": key.namespace}
    manifest = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": spec}
    return Change(f"Create the claim {key.name}", creating(manifest), Harm.ADDS, "claim")


def create_volume(situation: Situation, key: Key, node: Manifest | None) -> list[Change]:
    """A volume that suits the claim. One that waits for its first consumer gets a local volume on `node`."""
    if not (claim := situation.get(key.kind, key.name, key.namespace)):
        return []
    wanted = claim["spec"]
    names = (f"{key.name[:200]}-volume-{number}" for number in count(1))
    name = wanted.get("volumeName") or next(name for name in names if not situation.get("PersistentVolume", name))
    spec = {
        "capacity": {"storage": wanted["resources"]["requests"]["storage"]},
        "accessModes": wanted["accessModes"],
        "storageClassName": class_of(claim),
        "volumeMode": wanted["volumeMode"],
        "local" if node else "hostPath": {"path": f"/mnt/{name}"},
    }
    title = f"Create a volume for the claim {key.name}"
    if node:
        only_there = {"key": HOSTNAME, "operator": "In", "values": [labels_of(node).get(HOSTNAME, "")]}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [only_there]}]}}
        title += f" on {node['metadata']['name']}"
    labels = dig(wanted, "selector", "matchLabels")
    metadata = {"name": name, **({"labels": labels} if labels else {})}
    manifest = {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": spec}
    return [Change(title, creating(manifest), Harm.ADJUSTS, "volume")]
