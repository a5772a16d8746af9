"""What objects count against a ResourceQuota."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from simulator.api.resources import resource_of, resources
from simulator.api.rest_mapper import Resource
from simulator.api.store import Store
from simulator.devices.requests import most_devices_by_class
from simulator.kube.objects import Manifest, dig, is_finished
from simulator.kube.pod_resources import containers_of, pod_limits, pod_requests, qos_class
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.kube.selectors import Requirement, pod_affinity_terms, requirements_of
from simulator.kube.types import PodSpec
from simulator.kube.volumes import class_of, requested_storage

Usage = dict[str, Quantity]

ONE = Quantity(Fraction(1))
ZERO = Quantity(Fraction(0))
COUNTED_BY_PLURAL = (
    "configmaps",
    "persistentvolumeclaims",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
)
ATTRIBUTES_CLASS = "VolumeAttributesClass"  # the one scope of claims
LIMITED = ("cpu", "memory", "ephemeral-storage")  # only these have a `limits.` quota
ALWAYS_MEASURED = ("Pod", "PersistentVolumeClaim", "ResourceClaim", "Service")


def as_quantity(spec: PodSpec, side: str, name: str, amount: int) -> Quantity:
    """A pod's total, in the notation of the first container that names the resource."""
    texts = (dig(holder, "resources", side, name) for holder in (spec, *containers_of(spec)))
    notation = parse_quantity(next(filter(None, texts), "0")).notation
    return Quantity(Fraction(amount, 1000 if name == "cpu" else 1), notation)


def pod_usage(pod: Manifest) -> Usage:
    if is_finished(pod):
        return {}
    spec, usage = pod["spec"], {"pods": ONE}
    for name, amount in pod_requests(spec).items():
        usage[f"requests.{name}"] = as_quantity(spec, "requests", name, amount)
        if "/" not in name:
            usage[name] = usage[f"requests.{name}"]
    limits = {name: amount for name, amount in pod_limits(spec).items() if name in LIMITED}
    return usage | {f"limits.{name}": as_quantity(spec, "limits", name, amount) for name, amount in limits.items()}


def object_usage(resource: Resource, manifest: Manifest) -> Usage:
    usage = {f"count/{resource.qualified_plural}": ONE}
    if resource.qualified_plural in COUNTED_BY_PLURAL:
        usage[resource.plural] = ONE
    if resource.stored_kind == "Pod":
        usage |= pod_usage(manifest)
    elif resource.stored_kind == "PersistentVolumeClaim":
        usage["requests.storage"] = requested_storage(manifest)
        if storage_class := class_of(manifest):
            for name in ("requests.storage", "persistentvolumeclaims"):
                usage[f"{storage_class}.storageclass.storage.k8s.io/{name}"] = usage[name]
    elif resource.stored_kind == "ResourceClaim":
        counts = most_devices_by_class(manifest["spec"]).items()
        usage |= {f"{name}.deviceclass.resource.k8s.io/devices": Quantity(Fraction(count)) for name, count in counts}
    elif resource.stored_kind == "Service" and manifest["spec"]["type"] in ("NodePort", "LoadBalancer"):
        allocates = manifest["spec"].get("allocateLoadBalancerNodePorts", True)
        ports = [port for port in manifest["spec"].get("ports", ()) if allocates or "nodePort" in port]
        usage["services.nodeports"] = Quantity(Fraction(len(ports)))
        usage["services.loadbalancers"] = ONE if manifest["spec"]["type"] == "LoadBalancer" else ZERO
    return usage


def in_scope(quota: Manifest, manifest: Manifest) -> bool:
    selected = dig(quota, "spec", "scopeSelector", "matchExpressions") or []
    scopes = [Requirement(name, "Exists") for name in quota["spec"].get("scopes", ())]
    scopes += requirements_of([{**item, "key": item["scopeName"]} for item in selected])
    if not scopes:
        return True
    if all(scope.key == ATTRIBUTES_CLASS for scope in scopes):
        named = dig(manifest, "spec", "volumeAttributesClassName")
        is_claim, facts = manifest["kind"] == "PersistentVolumeClaim", {ATTRIBUTES_CLASS: named} if named else {}
        return is_claim and all(scope.matches(facts) for scope in scopes)
    return manifest["kind"] == "Pod" and all(scope.matches(pod_scopes(manifest["spec"])) for scope in scopes)


def pod_scopes(spec: PodSpec) -> dict[str, str]:
    facts = {
        "Terminating" if "activeDeadlineSeconds" in spec else "NotTerminating": "",
        "BestEffort" if qos_class(spec) == "BestEffort" else "NotBestEffort": "",
    }
    if "priorityClassName" in spec:
        facts["PriorityClass"] = spec["priorityClassName"]
    if any("namespaces" in term or "namespaceSelector" in term for _, term in pod_affinity_terms(spec)):
        facts["CrossNamespacePodAffinity"] = ""
    return facts


def charge(quota: Manifest, resource: Resource, manifest: Manifest) -> Usage:
    """The part of an object's usage that this quota limits."""
    if not in_scope(quota, manifest):
        return {}
    return {
        name: used for name, used in object_usage(resource, manifest).items() if name in quota["spec"].get("hard", ())
    }


def added_charge(quota: Manifest, resource: Resource, manifest: Manifest, old: Manifest | None) -> Usage:
    """What an object takes of this quota beyond what it took before."""
    before = charge(quota, resource, old) if old else {}
    return {
        name: Quantity(more, used.notation)
        for name, used in charge(quota, resource, manifest).items()
        if (more := used.amount - before.get(name, ZERO).amount) > 0
    }


def may_cost_otherwise(old: Manifest, new: Manifest) -> bool:
    if old["kind"] != "Pod":
        return old["kind"] in ALWAYS_MEASURED
    sizes = [[item.get("resources") for item in containers_of(pod["spec"])] for pod in (old, new)]
    has_deadline = ["activeDeadlineSeconds" in pod["spec"] for pod in (old, new)]
    return is_finished(old) != is_finished(new) or sizes[0] != sizes[1] or has_deadline[0] != has_deadline[1]


def quota_usage(store: Store, quota: Manifest) -> dict[str, str]:
    """The quota's `status.used`, counted afresh."""
    hard = quota["spec"].get("hard", {})
    kinds = {resource_of(store, kind).stored_kind: resource_of(store, kind) for kind in ALWAYS_MEASURED}
    for resource in resources(store):
        if resource.plural in hard or f"count/{resource.qualified_plural}" in hard:
            kinds.setdefault(resource.stored_kind, resource)
    used = dict.fromkeys(hard, ZERO)
    for kind, resource in kinds.items():
        for manifest in store.all(kind, quota["metadata"]["namespace"]):
            for name, amount in charge(quota, resource, manifest).items():
                used[name] += amount
    return usage_texts(used)


def usage_texts(usage: Mapping[str, Quantity]) -> dict[str, str]:
    return {name: str(amount) for name, amount in usage.items()}
