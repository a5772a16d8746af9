"""Claims and volumes that a pod is waiting for."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, creating, patching
from simulator.kube.objects import HOSTNAME, Key, Manifest, dig, labels_of
from simulator.kube.types import Node
from simulator.kube.volumes import class_of
from simulator.messages import Message, listed
from simulator.scheduler.plugins.volume_binding import NoVolumeToBind, VolumeOutOfReach
from simulator.scheduler.plugins.volume_zone import WrongZone

LATE_BINDING = "WaitForFirstConsumer"


def claim_named(key: Key) -> Manifest:
    return {"apiVersion": "v1", "kind": key.kind, "metadata": {"name": key.name, "namespace": key.namespace}}


def create_claim(key: Key) -> ProposedChange:
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    manifest = {**claim_named(key), "spec": spec}
    return ProposedChange(Message("create the claim {claim}", claim=key.name), creating(manifest), Harm.ADDS, "claim")


def claim_anew(context: FixContext, key: Key) -> Iterator[ProposedChange]:
    """For a claim that was bound at once, to a volume that only nodes outside the pod's own rules can reach."""
    claim = context.get(key.kind, key.name, key.namespace)
    eager = context.get("StorageClass", class_of(claim))
    kinds = {node: {*map(type, reasons)} for node, reasons in context.reasons.items()}
    reaching = {node for node in kinds if kinds[node].isdisjoint((VolumeOutOfReach, WrongZone))}
    names = [dig(volume, "persistentVolumeClaim", "claimName") for volume in context.spec.get("volumes", ())]
    is_misplaced = reaching and reaching.isdisjoint(context.suitable.selected)
    if eager.get("volumeBindingMode") != "Immediate" or key.name not in names or not is_misplaced:
        return
    late = {name: eager[name] for name in ("apiVersion", "kind", "provisioner", "parameters") if name in eager}
    late |= {"metadata": {"name": f"{class_of(claim)[:200]}-late"}, "volumeBindingMode": LATE_BINDING}
    like = (it for it in context.store.all("StorageClass") if it["provisioner"] == eager["provisioner"])
    known = next((it for it in like if it.get("volumeBindingMode") == LATE_BINDING), None)
    name, class_name = f"{key.name[:200]}-new", (known or late)["metadata"]["name"]
    spec = {field: claim["spec"][field] for field in ("accessModes", "resources", "volumeMode")}
    new = {**claim_named(key._replace(name=name)), "spec": {**spec, "storageClassName": class_name}}
    title = Message(
        "use a new, empty claim of the class {name}, which waits for the pod (any data stays in {claim})",
        name=class_name,
        claim=key.name,
    )
    edits = {("volumes", names.index(key.name), "persistentVolumeClaim", "claimName"): name}
    for change in context.edit(title, Harm.GROWS, "late claim", edits):
        yield change._replace(line=f"{creating(*(() if known else (late,)), new)}\n{change.line}")


def allow_topology(context: FixContext, reason: NoVolumeToBind, node: Node) -> list[ProposedChange]:
    keys = [item.key for topology in reason.topologies[:1] for item in topology.requirements]
    labels = labels_of(node)
    if not reason.provisions or not keys or not labels.keys() >= {*keys}:
        return []
    term = {"matchLabelExpressions": [{"key": key, "values": [labels[key]]} for key in keys]}
    patch = [{"op": "add", "path": "/allowedTopologies/-", "value": term}]
    place = listed(f"{key}={labels[key]}" for key in keys)
    title = Message("let the class {name} make volumes in {place}", name=reason.storage_class, place=place)
    line = patching(context.get("StorageClass", reason.storage_class), patch, "--type=json")
    return [ProposedChange(title, line, Harm.ADDS, "topology")]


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
