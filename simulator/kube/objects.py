"""Manifests and their identity. A stored manifest is never changed in place, so copies share their parts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

Manifest = Mapping[str, Any]  # of any kind; `types` has the kinds that are read most
MutableManifest = dict[str, Any]  # one that is still being built
FieldPath = tuple[str | int, ...]

HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
REGION = "topology.kubernetes.io/region"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
NAMESPACE_NAME = "kubernetes.io/metadata.name"
TEMPLATE_HASH = "pod-template-hash"
REVISION = "deployment.kubernetes.io/revision"
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
MIRROR_ANNOTATION = "kubernetes.io/config.mirror"
SCALABLE = ("Deployment", "StatefulSet", "ReplicaSet", "ReplicationController")
ROLLING = ("Deployment", "StatefulSet", "DaemonSet")  # they replace their pods when their template changes


class MapKey(str):
    """A part of a path that is a key in a map, such as a label's, and not a field."""


class Key(NamedTuple):
    kind: str  # a custom resource's kind is followed by its group: "Service.serving.knative.dev"
    namespace: str  # empty outside namespaces
    name: str

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}" if self.namespace else self.name


@lru_cache(maxsize=256)
def stored_kind(api_version: str, kind: str) -> str:
    group = api_version.rpartition("/")[0]
    return f"{kind}.{group}" if "." in group and not group.endswith(".k8s.io") else kind


def key_of(manifest: Manifest) -> Key:
    metadata = manifest["metadata"]
    return Key(stored_kind(manifest["apiVersion"], manifest["kind"]), metadata.get("namespace", ""), metadata["name"])


def labels_of(manifest: Manifest) -> dict[str, str]:
    return manifest.get("metadata", {}).get("labels") or {}


def annotations_of(manifest: Manifest) -> dict[str, str]:
    return manifest.get("metadata", {}).get("annotations") or {}


def controller_of(manifest: Manifest) -> Manifest | None:
    """The owner reference of the object that manages this one."""
    owners: list[Manifest] = manifest["metadata"].get("ownerReferences", ())
    for owner in owners:  # a loop, since this runs many times for each pod
        if owner.get("controller"):
            return owner
    return None


def condition_of(manifest: Manifest, name: str) -> Manifest | None:
    conditions: list[Manifest] = manifest.get("status", {}).get("conditions", ())
    for condition in conditions:
        if condition["type"] == name:
            return condition
    return None


def has_condition(manifest: Manifest, name: str) -> bool:
    """Whether it is there and true."""
    condition = condition_of(manifest, name)
    return condition is not None and condition["status"] == "True"


def is_ready(manifest: Manifest) -> bool:
    """For a pod or a node."""
    ready = condition_of(manifest, "Ready")
    return ready is not None and ready["status"] == "True"


def is_terminating(manifest: Manifest) -> bool:
    return "deletionTimestamp" in manifest["metadata"]


def is_finished(pod: Manifest) -> bool:
    return pod["status"].get("phase") in ("Succeeded", "Failed")


def with_condition(status: Manifest, condition: Manifest, now: str) -> MutableManifest:
    """A status with this condition set. Its transition time moves only when its truth does."""
    conditions = list(status.get("conditions", ()))
    for index, old in enumerate(conditions):
        if old["type"] == condition["type"]:
            since = old.get("lastTransitionTime", now) if old["status"] == condition["status"] else now
            conditions[index] = {"lastTransitionTime": since, **condition}
            break
    else:
        conditions.append({"lastTransitionTime": now, **condition})
    return {**status, "conditions": conditions}


def dig(value: Any, *path: str | int) -> Any:
    """The value at a path, or None where the path ends early."""
    for part in path:
        if isinstance(value, dict):
            value = value.get(part)
        elif isinstance(value, list) and isinstance(part, int) and part < len(value):
            value = value[part]
        else:
            return None
    return value


def without_nulls(value: Any, null_item: Any = None) -> Any:
    """A field that is null is left out, and a null in a list becomes `null_item`."""
    if isinstance(value, dict):
        return {name: without_nulls(item, null_item) for name, item in value.items() if item is not None}
    if isinstance(value, list):
        return [null_item if item is None else without_nulls(item, null_item) for item in value]
    return value


def with_field(manifest: Manifest, path: FieldPath, value: Any) -> Manifest:
    """A copy with one field set, or removed when `value` is None."""

    def changed(holder: Any, rest: FieldPath) -> Any:
        copy: Any = holder.copy() if holder is not None else {}
        if len(rest) > 1:
            copy[rest[0]] = changed(dig(holder, rest[0]), rest[1:])
        elif value is not None:
            copy[rest[0]] = value
        elif dig(copy, rest[0]) is not None:
            del copy[rest[0]]
        return copy

    result: Manifest = changed(manifest, path)
    return result


def as_served(value: Manifest) -> Manifest:
    """The store keeps no nulls, but a pod's conditions are served with one."""
    if value.get("apiVersion") != "v1":
        return value
    if value.get("kind") in ("List", "PodList") and "items" in value:
        return {**value, "items": [as_served(item) for item in value["items"]]}
    conditions = dig(value, "status", "conditions") if value.get("kind") == "Pod" else None
    if not isinstance(conditions, list) or not all(isinstance(condition, dict) for condition in conditions):
        return value
    return with_field(value, ("status", "conditions"), [{"lastProbeTime": None, **one} for one in conditions])


def path_text(path: FieldPath) -> str:
    """("spec", "containers", 0) reads spec.containers[0]."""
    return "".join(f"[{part}]" if isinstance(part, int | MapKey) else f".{part}" for part in path).removeprefix(".")


def template_path(kind: str) -> FieldPath | None:
    """Where an object of this kind keeps a pod's metadata and spec."""
    if kind == "Pod":
        return ()
    if kind == "CronJob":
        return ("spec", "jobTemplate", "spec", "template")
    workloads = ("Deployment", "ReplicaSet", "ReplicationController", "DaemonSet", "StatefulSet", "Job")
    return ("spec", "template") if kind in workloads else None
