"""Fills the gaps that a partial or scrubbed dump leaves, so that no controller duplicates or restarts a pod."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import cast

from simulator.api.validation.policies import SYSTEM_PRIORITIES
from simulator.kube.objects import (
    TEMPLATE_HASH,
    Key,
    Manifest,
    controller_of,
    dig,
    key_of,
    labels_of,
    template_path,
    with_field,
)
from simulator.kube.types import Deployment, Pod, PodSpec

Objects = dict[Key, Manifest]
DIFFERS = "podium/differed-in-dropped-fields"


def owner_key(manifest: Manifest) -> Key | None:
    owner = controller_of(manifest)
    return Key(owner["kind"], manifest["metadata"].get("namespace", ""), owner["name"]) if owner else None


def pod_specs(objects: Objects) -> Iterator[PodSpec]:
    for key, manifest in objects.items():
        if (path := template_path(key.kind)) is not None and (spec := dig(manifest, *path, "spec")):
            yield spec


def missing_namespaces(objects: Objects, built_in: tuple[str, ...]) -> list[Manifest]:
    names = {key.namespace for key in objects if key.namespace} - {*built_in}
    missing = sorted(name for name in names if Key("Namespace", "", name) not in objects)
    return [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in missing]


def missing_classes(objects: Objects) -> list[Manifest]:
    """Rebuilds priority classes and runtime classes from what admission copied into their pods."""
    found: Objects = {}
    for spec in pod_specs(objects):
        if "priority" in spec and (name := spec.get("priorityClassName")) and name not in SYSTEM_PRIORITIES:
            policy = {"value": spec["priority"], "preemptionPolicy": spec.get("preemptionPolicy")}
            found[Key("PriorityClass", "", name)] = {"apiVersion": "scheduling.k8s.io/v1", **policy}
        if "priority" in spec and (name := spec.get("runtimeClassName")):
            overhead = {"overhead": {"podFixed": spec["overhead"]}} if "overhead" in spec else {}
            found[Key("RuntimeClass", "", name)] = {"apiVersion": "node.k8s.io/v1", "handler": "unknown", **overhead}
    return [
        {"kind": key.kind, "metadata": {"name": key.name}, **body} for key, body in found.items() if key not in objects
    ]


def missing_replica_sets(objects: Objects) -> list[Manifest]:
    """Makes the ReplicaSets that are missing between a dumped Deployment and its dumped pods."""
    pods = [cast(Pod, manifest) for key, manifest in objects.items() if key.kind == "Pod"]
    sizes = Counter(map(owner_key, pods))
    made: Objects = {}
    seen: set[Key] = set()
    for pod in sorted(pods, key=lambda pod: pod["metadata"].get("creationTimestamp", ""), reverse=True):
        key, digest = owner_key(pod), labels_of(pod).get(TEMPLATE_HASH)
        if not key or key.kind != "ReplicaSet" or key in objects or key in made or not digest:
            continue
        parent_key = Key("Deployment", key.namespace, key.name.removesuffix(f"-{digest}"))
        if (parent := objects.get(parent_key)) and "uid" in parent["metadata"] and dig(parent, "spec", "template"):
            made[key] = replica_set_between(
                cast(Deployment, parent), pod, sizes[key], is_current=parent_key not in seen
            )
            seen.add(parent_key)
    return list(made.values())


def replica_set_between(deployment: Deployment, pod: Pod, replicas: int, *, is_current: bool) -> Manifest:
    reference, digest = controller_of(pod) or {}, labels_of(pod)[TEMPLATE_HASH]
    template = with_field(deployment["spec"]["template"], ("metadata", "labels", TEMPLATE_HASH), digest)
    if not is_current:
        template = with_field(template, ("metadata", "annotations", DIFFERS), digest)
    owner = {"name": deployment["metadata"]["name"], "uid": deployment["metadata"]["uid"]}
    return {
        "apiVersion": "apps/v1",
        "kind": "ReplicaSet",
        "metadata": {
            **{field: reference[field] for field in ("name", "uid")},
            "namespace": pod["metadata"]["namespace"],
            "labels": labels_of(template),
            "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "controller": True, **owner}],
        },
        "spec": {
            "replicas": replicas,
            "selector": with_field(deployment["spec"].get("selector", {}), ("matchLabels", TEMPLATE_HASH), digest),
            "template": template,
        },
    }


def without_absent_owners(objects: Objects) -> tuple[Objects, int]:
    """The garbage collector would delete an object whose owner was not dumped. A mirror pod's owner is its node."""
    uids = {manifest["metadata"].get("uid") for key, manifest in objects.items() if key.kind != "Node"}
    result, orphans = {}, 0
    for key, manifest in objects.items():
        owners = manifest["metadata"].get("ownerReferences", [])
        present = [owner for owner in owners if owner["uid"] in uids]
        orphans += len(present) < len(owners)
        result[key] = with_field(manifest, ("metadata", "ownerReferences"), present or None)
    return result, orphans


def bare_template(workload: Manifest | None) -> Manifest:
    template = dig(workload, "spec", "template") or {}
    return with_field(template, ("metadata", "labels", TEMPLATE_HASH), None)


def kept_apart(scrubbed: Manifest, original: Objects, clean: Objects) -> Manifest:
    """Marks an old ReplicaSet that differed only in dropped fields, or it would be taken for the current one."""
    key, parent = key_of(scrubbed), owner_key(scrubbed)
    if key.kind != "ReplicaSet" or parent not in original or parent is None:
        return scrubbed
    differed = bare_template(original[key]) != bare_template(original[parent])
    if differed and bare_template(scrubbed) == bare_template(clean[parent]):
        return with_field(scrubbed, ("spec", "template", "metadata", "annotations", DIFFERS), key.name)
    return scrubbed
