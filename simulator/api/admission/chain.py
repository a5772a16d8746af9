"""Runs the admission plugins in the API server's order."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.api.admission.limit_ranger import ANNOTATION, check_bounds, with_default_resources
from simulator.api.admission.pods import (
    check_overhead,
    default_priority_class,
    with_default_tolerations,
    with_priority,
    with_runtime_class,
)
from simulator.api.admission.refusal import AdmissionError
from simulator.api.admission.service_account import with_service_account
from simulator.api.errors import ApiError, status_details
from simulator.api.store import Store
from simulator.kube.objects import Key, Manifest, annotations_of, dig, is_terminating, with_field
from simulator.kube.volumes import class_of, is_default_class, names_storage_class, request_of
from simulator.messages import Message
from simulator.versions import ScenarioRules

# A pod's admission depends on these alone, so its result can be reused until one of them changes.
POD_POLICY_KINDS = frozenset({"LimitRange", "PriorityClass", "RuntimeClass", "ServiceAccount", "Namespace"})
DEFAULT_INGRESS_CLASS = "ingressclass.kubernetes.io/is-default-class"
PROTECTION = {
    "PersistentVolume": "kubernetes.io/pv-protection",
    "PersistentVolumeClaim": "kubernetes.io/pvc-protection",
    "VolumeAttributesClass": "kubernetes.io/vac-protection",
}
UNDELETABLE = {
    **{
        Key("Namespace", "", name): "this namespace may not be deleted"
        for name in ("default", "kube-public", "kube-system")
    },
    **{
        Key("PriorityClass", "", f"system-{scope}-critical"): "this is a system priority class and cannot be deleted"
        for scope in ("cluster", "node")
    },
}


def check_namespace(store: Store, name: str) -> None:
    namespace = store.get(Key("Namespace", "", name))
    if namespace is None:
        hint = Message("Create it first: kubectl create namespace {name}", name=name)
        raise ApiError(
            "NotFound",
            f'namespaces "{name}" not found',
            details=status_details("", "namespaces", name),
            path=("metadata", "namespace"),
            hint=hint,
        )
    if is_terminating(namespace):
        raise AdmissionError(f"unable to create new content in namespace {name} because it is being terminated")


def newest_name(defaults: Iterable[Manifest]) -> str | None:
    """Of the classes that claim to be the default."""
    newest = max(defaults, key=lambda item: item["metadata"]["creationTimestamp"], default=None)
    return newest["metadata"]["name"] if newest else None


def default_storage_class(store: Store) -> str | None:
    return newest_name(filter(is_default_class, store.all("StorageClass")))


def default_ingress_class(store: Store) -> str | None:
    return newest_name(
        item for item in store.all("IngressClass") if annotations_of(item).get(DEFAULT_INGRESS_CLASS) == "true"
    )


def names_ingress_class(ingress: Manifest) -> bool:
    return "ingressClassName" in ingress["spec"] or "kubernetes.io/ingress.class" in annotations_of(ingress)


def complete_new(store: Store, kind: str, manifest: Manifest, rules: ScenarioRules) -> Manifest:
    if kind == "Pod":
        manifest = with_service_account(store, manifest) if rules.has_service_accounts else manifest
        spec, note = with_default_resources(
            store.all("LimitRange", manifest["metadata"]["namespace"]), manifest["spec"]
        )
        manifest = {**manifest, "spec": with_runtime_class(store, with_priority(store, with_default_tolerations(spec)))}
        return with_field(manifest, ("metadata", "annotations", ANNOTATION), note) if note else manifest
    if kind in PROTECTION:
        finalizers = dict.fromkeys([*manifest["metadata"].get("finalizers", ()), PROTECTION[kind]])
        manifest = with_field(manifest, ("metadata", "finalizers"), list(finalizers))
    if kind == "PersistentVolumeClaim" and not names_storage_class(manifest):
        return with_field(manifest, ("spec", "storageClassName"), default_storage_class(store))
    if kind == "Ingress" and not names_ingress_class(manifest):
        return with_field(manifest, ("spec", "ingressClassName"), default_ingress_class(store))
    return manifest


def complete_changed(kind: str, manifest: Manifest, old: Manifest) -> Manifest:
    if kind != "Pod":
        return manifest
    computed = {name: old["spec"][name] for name in ("priority", "preemptionPolicy") if name in old["spec"]}
    return {**manifest, "spec": {**computed, **with_default_tolerations(manifest["spec"])}}


def check_expansion(store: Store, claim: Manifest) -> None:
    if not dig(store.get(Key("StorageClass", "", class_of(claim))), "allowVolumeExpansion"):
        raise AdmissionError(
            "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support "
            "resize"
        )


def check_allowed(store: Store, kind: str, manifest: Manifest, old: Manifest | None = None) -> None:
    grows = kind == "PersistentVolumeClaim" and old is not None and request_of(manifest) > request_of(old)
    if grows or (old is None and kind in ("Pod", "PersistentVolumeClaim")):
        check_bounds(store.all("LimitRange", manifest["metadata"]["namespace"]), manifest)
    if kind == "Pod" and old is None and "overhead" in manifest["spec"]:
        check_overhead(store, manifest["spec"])
    if grows:
        check_expansion(store, manifest)
    if kind == "PriorityClass" and manifest.get("globalDefault"):
        current = default_priority_class(store)
        if current and (name := current["metadata"]["name"]) != manifest["metadata"]["name"]:
            raise AdmissionError(f"PriorityClass {name} is already marked as default. Only one default can exist")
