"""Validates any object: its metadata, then the rules of its kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain, islice

from simulator.api.errors import FieldError, InvalidError
from simulator.api.kinds.field_tables import pod_path
from simulator.api.rest_mapper import Resource
from simulator.api.validation import (
    autoscalers,
    batch,
    devices,
    faults,
    namespace_limits,
    pods,
    policies,
    storage,
    workloads,
)
from simulator.api.validation.faults import Faults
from simulator.kube.names import as_prefix, dns_label_errors, path_segment_errors, service_name_errors, subdomain_errors
from simulator.kube.objects import Manifest, dig
from simulator.versions import KubernetesRules, ScenarioRules

MOST_FAULTS = 100
RULES: dict[str, Callable[[Manifest, Manifest | None], Faults]] = {
    "CronJob": workloads.cron_job,
    "CustomResourceDefinition": policies.custom_resource_definition,
    "DaemonSet": workloads.daemon_set,
    "Deployment": workloads.deployment,
    "Job": workloads.job,
    "LimitRange": namespace_limits.limit_range,
    "Node": policies.node,
    "PersistentVolume": storage.volume,
    "PersistentVolumeClaim": storage.claim,
    "Pod": pods.pod,
    "PodDisruptionBudget": policies.disruption_budget,
    "PriorityClass": policies.priority_class,
    "ReplicaSet": workloads.replica_set,
    "ReplicationController": workloads.replication_controller,
    "ResourceQuota": namespace_limits.resource_quota,
    "RuntimeClass": policies.runtime_class,
    "Service": policies.service,
    "StatefulSet": workloads.stateful_set,
    "StorageClass": storage.storage_class,
}
FREELY_NAMED = (
    "APIService CertificateSigningRequest ClusterRole ClusterRoleBinding Event IPAddress PodDisruptionBudget Role "
    "RoleBinding"
)
NAME_SYNTAX = {
    "Namespace": dns_label_errors,
    "Service": service_name_errors,
    "StatefulSet": dns_label_errors,
    **dict.fromkeys(FREELY_NAMED.split(), path_segment_errors),
}


def metadata_faults(kind: str, metadata: Manifest) -> Faults:
    if "name" in metadata:
        for detail in NAME_SYNTAX.get(kind, subdomain_errors)(metadata["name"]):
            yield faults.invalid(("metadata", "name"), metadata["name"], detail)
    else:
        yield faults.required(("metadata", "name"), "name or generateName is required")
    labels = metadata.get("labels", {})
    if kind == "Job":  # the server adds these only after it has checked the rest
        labels = {
            key: value for key, value in labels.items() if not key.endswith("job-name") or value != metadata.get("name")
        }
    if labels:
        yield from faults.labels(("metadata", "labels"), labels)
    if "annotations" in metadata:
        yield from faults.annotation_keys(("metadata", "annotations"), metadata["annotations"])
    for owner in metadata.get("ownerReferences", ()):
        for field in ("kind", "name", "uid"):
            if not owner[field]:
                yield faults.invalid(("metadata", "ownerReferences", field), "", "must not be empty")


def faults_in(resource: Resource, manifest: Manifest, old: Manifest | None = None) -> list[FieldError]:
    kind = resource.stored_kind
    found = chain(metadata_faults(kind, manifest["metadata"]), RULES[kind](manifest, old) if kind in RULES else ())
    return list(islice(found, MOST_FAULTS))


def later_faults(kind: str, manifest: Manifest, old: Manifest | None, rules: ScenarioRules | None) -> Faults:
    """In fields that version 1 stores without reading them. Without `rules`, in all of them."""
    if kind == "Job" and (not rules or rules.follows_job_policies):
        yield from batch.job(manifest)
    if kind == "CronJob" and (not rules or rules.runs_cron_jobs):
        yield from batch.cron_job(manifest)
    if kind == "HorizontalPodAutoscaler" and (not rules or rules.autoscales):
        yield from autoscalers.autoscaler(manifest)
    if not rules or rules.allocates_devices:
        yield from devices.device_faults(kind, manifest, old)


def further_faults(kind: str, manifest: Manifest, old: Manifest | None) -> Faults:
    """Those that only a client's write is refused for."""
    from simulator.api.validation.tables.registry import change_faults, table_faults  # to keep start-up short

    if prefix := manifest["metadata"].get("generateName"):
        errors = as_prefix(NAME_SYNTAX.get(kind, subdomain_errors))
        yield from faults.syntax(("metadata", "generateName"), prefix, errors)
    yield from table_faults(kind, manifest)
    yield from later_faults(kind, manifest, old, None)
    yield from change_faults(kind, manifest, old)


def all_faults(resource: Resource, manifest: Manifest, old: Manifest | None = None) -> list[FieldError]:
    """A fault that the object was loaded with does not keep it from being changed."""
    kind = resource.stored_kind
    further = list(islice(further_faults(kind, manifest, old), MOST_FAULTS))
    known = {fault.text for fault in islice(further_faults(kind, old, old), MOST_FAULTS)} if old and further else ()
    found = chain(faults_in(resource, manifest, old), (fault for fault in further if fault.text not in known))
    return list({fault.text: fault for fault in found}.values())


def version_faults(kind: str, manifest: Manifest, old: Manifest | None, rules: KubernetesRules) -> Faults:
    """Those that depend on the version of Kubernetes. The tables accept all that any version does."""
    if kind == "Job" and old:
        yield from workloads.suspended_template(manifest, old, may_resize=rules.resizes_suspended_jobs)
    if not rules.labels_volumes_by_mount and (root := pod_path(kind)) is not None:
        at = (*root, "spec", "securityContext", "seLinuxChangePolicy")
        if dig(manifest, *at) == "MountOption" != dig(old, *at):
            yield from faults.supported(at, "MountOption", ("Recursive",))


def refuse_for(resource: Resource, manifest: Manifest, found: Iterable[FieldError]) -> None:
    if causes := list(islice(found, MOST_FAULTS)):
        raise InvalidError(resource.kind, resource.group, manifest["metadata"].get("name", ""), causes)


def validate(
    resource: Resource, manifest: Manifest, old: Manifest | None = None, rules: ScenarioRules | None = None
) -> None:
    """Only what the components rely on."""
    later = later_faults(resource.stored_kind, manifest, old, rules) if rules else ()
    refuse_for(resource, manifest, faults_in(resource, manifest, old) or later)
