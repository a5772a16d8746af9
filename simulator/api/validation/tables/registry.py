"""Every kind's table, and what may not change once it is stored."""

from __future__ import annotations

from simulator.api.events import EVENTS_API_NAMES
from simulator.api.services import is_balanced
from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables import cluster, configuration, definitions, extensions, network, storage, workloads
from simulator.api.validation.tables.rules import items
from simulator.kube.objects import Manifest, dig

MODULES = (cluster, configuration, definitions, extensions, network, storage, workloads)
RULES = {kind: rule for module in MODULES for kind, rule in module.RULES.items()}
IMMUTABLE = {
    "CSIDriver": "spec.attachRequired spec.volumeLifecycleModes",
    "CSIStorageCapacity": "nodeTopology storageClassName",
    "ControllerRevision": "data",
    "EndpointSlice": "addressType",
    "IPAddress": "spec.parentRef",
    "IngressClass": "spec.controller",
    "Job": "spec.podFailurePolicy spec.backoffLimitPerIndex spec.managedBy spec.successPolicy",
    "RuntimeClass": "handler",
    "Secret": "type",
    "VolumeAttachment": "spec",
}
WITH_VOLUME_MODE = ("PersistentVolume", "PersistentVolumeClaim")
ROLE_FIELDS = (("APIGroup", "apiGroup"), ("Kind", "kind"), ("Name", "name"))
# The messages call these fields of an events.k8s.io Event by their names in a core one.
EVENT_FIELDS = {newer: core for core, newer in EVENTS_API_NAMES.items() if newer != "reportingController"}
# Their finalizers may have any qualified name.
WITH_FREE_FINALIZERS = frozenset(
    "APIService CustomResourceDefinition Lease MutatingWebhookConfiguration PodDisruptionBudget RuntimeClass "
    "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration".split()
)


def table_faults(kind: str, manifest: Manifest) -> Faults:
    metadata = manifest["metadata"]
    yield from cluster.METADATA(("metadata",), metadata)
    if "finalizers" in metadata and "." not in kind and kind not in WITH_FREE_FINALIZERS:
        yield from items(cluster.FINALIZER)(("metadata", "finalizers"), metadata["finalizers"])
    if kind in RULES:
        yield from RULES[kind]((), manifest)


def change_faults(kind: str, manifest: Manifest, old: Manifest | None) -> Faults:
    if old is None:
        if kind == "Pod" and "ephemeralContainers" in manifest["spec"]:
            yield faults.forbidden(("spec", "ephemeralContainers"), "cannot be set on create")
        return
    for path in IMMUTABLE.get(kind, "").split():
        yield from faults.immutable(manifest, old, *path.split("."))
    changed = {name for name in {*manifest, *old} if manifest.get(name) != old.get(name)}
    if kind in ("ConfigMap", "Secret") and old.get("immutable"):
        for field in sorted(changed & {"immutable", "data", "binaryData"}):
            yield faults.forbidden((field,), "field is immutable when `immutable` is set", faults.RECREATE)
    elif kind in ("RoleBinding", "ClusterRoleBinding") and "roleRef" in changed:
        role = ",".join(f'"{name}":{faults.shown(manifest["roleRef"][field])}' for name, field in ROLE_FIELDS)
        yield faults.fault(("roleRef",), "Invalid value", f"{{{role}}}", "cannot change roleRef", hint=faults.RECREATE)
    elif kind == "VolumeAttributesClass":
        for field in sorted(changed & {"driverName", "parameters"}):
            yield faults.forbidden((field,), f"updates to {field} are forbidden.")
    elif kind in WITH_VOLUME_MODE and manifest["spec"]["volumeMode"] != old["spec"]["volumeMode"]:
        yield faults.invalid(("volumeMode",), manifest["spec"]["volumeMode"], "field is immutable", faults.RECREATE)
    elif kind == "Node":
        for field, name in (("podCIDRs", "podCIDR"), ("providerID", "providerID")):
            if dig(old, "spec", field) not in (None, dig(manifest, "spec", field)):
                yield faults.forbidden(("spec", field), f'node updates may not change {name} except from "" to valid')
    elif kind == "Event" and manifest["apiVersion"] != "v1":
        for field in sorted(changed - {"metadata", "series"}):
            yield faults.invalid((EVENT_FIELDS.get(field, field),), manifest.get(field, ""), "field is immutable")
    elif kind == "CSINode":
        drivers = {driver["name"]: driver for driver in old["spec"]["drivers"]}
        for driver in manifest["spec"]["drivers"]:
            if drivers.get(driver["name"], driver) | {"allocatable": None} != driver | {"allocatable": None}:
                yield faults.invalid(("spec", "drivers"), driver, "field is immutable")
    elif kind == "Service":
        before, after = (dig(service, "spec", "clusterIPs") for service in (old, manifest))
        if before and after and before[0] != after[0] and manifest["spec"]["type"] != "ExternalName":
            yield faults.invalid(("spec", "clusterIPs", 0), after, "may not change once set", faults.RECREATE)
        held, chosen = (dig(service, "spec", "loadBalancerClass") for service in (old, manifest))
        if is_balanced(old["spec"]) and is_balanced(manifest["spec"]) and chosen != held:
            yield faults.invalid(("spec", "loadBalancerClass"), chosen, "may not change once set", faults.RECREATE)
