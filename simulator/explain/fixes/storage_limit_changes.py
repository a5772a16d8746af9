"""Changes for a pod that runs into an attach limit, or finds no storage for a new volume."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.attachments import claims_by_volume
from simulator.explain.fixes.change import (
    MORE_STORAGE,
    REPLACING,
    FixContext,
    Harm,
    ProposedChange,
    creating,
    kubectl,
    patching,
)
from simulator.explain.fixes.request_changes import DEEPEST_CUT, rounded_down
from simulator.kube.csi import CAPACITY, attach_limits
from simulator.kube.objects import HOSTNAME, Key, Manifest, controller_of, labels_of
from simulator.kube.quantity import exact_text, readable_text
from simulator.kube.types import Node, Pod
from simulator.kube.volumes import class_of, request_of
from simulator.messages import Message, listed
from simulator.scheduler.plugins.node_volume_limits import TooManyVolumes
from simulator.scheduler.plugins.volume_binding import NotEnoughStorage


def merge_patch(manifest: Manifest, patch: Manifest) -> str:
    return patching(manifest, patch, "--type=merge")


def remove_leftovers(context: FixContext, reason: TooManyVolumes) -> Iterator[ProposedChange]:
    if attachments := [context.get(key.kind, key.name) for key in reason.leftovers]:
        volumes = listed(item["spec"]["source"]["persistentVolumeName"] for item in attachments)
        held = (item for item in attachments if item["metadata"].get("finalizers"))
        lines = [merge_patch(item, {"metadata": {"finalizers": None}}) for item in held]
        lines.append(
            kubectl("delete", "volumeattachment", *(key.name for key in reason.leftovers), "--ignore-not-found")
        )
        title = Message("detach {volumes} by hand, then remove what is left of the attachment", volumes=volumes)
        yield ProposedChange(title, " && ".join(lines), Harm.ADJUSTS, "detach")


def holders_to_delete(context: FixContext, reason: TooManyVolumes) -> list[Key]:
    """The bare pods with the most volumes, as many as make room. One with an owner would only come back."""
    lacking, chosen = reason.used + reason.wanted - reason.limit, []
    for key in sorted(reason.holders, key=lambda key: (-reason.holders[key], key)):
        if lacking > 0 and not controller_of(context.get("Pod", key.name, key.namespace)):
            lacking -= reason.holders[key]
            chosen.append(key)
    return [] if lacking > 0 else chosen


def limits_like(context: FixContext, model: Node) -> tuple[dict[str, int], dict[str, int]]:
    """The attach limits of a new node like the model, and those among them that must be higher for the pod."""
    reasons = context.reasons.get(model["metadata"]["name"], ())
    raised = {
        item.driver: item.wanted for item in reasons if isinstance(item, TooManyVolumes) and item.wanted > item.limit
    }
    return attach_limits(context.get("CSINode", model["metadata"]["name"])) | raised, raised


def add_storage(context: FixContext, pod: Pod, reason: NotEnoughStorage, node: Node) -> ProposedChange:
    """The line stands in for the driver, which publishes the new figure by itself."""
    claims = (context.get(key.kind, key.name, key.namespace) for key in claims_by_volume(pod).values())
    new = (claim for claim in claims if claim and "volumeName" not in claim["spec"])
    needed = sum(request_of(claim) for claim in new if class_of(claim) == reason.storage_class)
    name, size = node["metadata"]["name"], exact_text("storage", needed)
    title = Message(
        "add disks until the class {name} has {size} free on {node}",
        name=reason.storage_class,
        size=readable_text("storage", needed),
        node=name,
    )
    if known := reason.capacity:
        sizes = {"capacity": exact_text("storage", max(needed, known.free or 0)), "maximumVolumeSize": None}
        return ProposedChange(title, merge_patch(context.store.get(known.key) or {}, sizes), Harm.GROWS, MORE_STORAGE)
    manifest = {
        "apiVersion": "storage.k8s.io/v1",
        "kind": CAPACITY,
        "metadata": {"name": f"{reason.storage_class[:120]}-{name[:120]}", "namespace": "kube-system"},
        "storageClassName": reason.storage_class,
        "nodeTopology": {"matchLabels": {HOSTNAME: labels_of(node).get(HOSTNAME, "")}},
        "capacity": size,
    }
    return ProposedChange(title, creating(manifest), Harm.GROWS, MORE_STORAGE)


def shrink_claim(context: FixContext, reason: NotEnoughStorage) -> Iterator[ProposedChange]:
    """A claim cannot be made smaller, but one without a volume holds no data and can be replaced."""
    size = rounded_down("storage", (reason.capacity and reason.capacity.largest) or 0)
    claim = context.get(reason.claim.kind, reason.claim.name, reason.claim.namespace)
    if size * DEEPEST_CUT >= reason.size:
        patch = merge_patch(claim, {"spec": {"resources": {"requests": {"storage": exact_text("storage", size)}}}})
        title = Message(
            "make the claim {claim} again with {size}", claim=reason.claim.name, size=readable_text("storage", size)
        )
        yield ProposedChange(title, f"{patch} {REPLACING}", Harm.RELAXES, "smaller claim")
