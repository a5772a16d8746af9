"""Admits an object of a starting cluster, which may have been admitted long ago somewhere else."""

from __future__ import annotations

from simulator.api.errors import FieldError, InvalidError
from simulator.api.intake import WriteContext, admit_new
from simulator.api.lifecycle import FIRST_STATUS, first_pod_status, with_job_selector
from simulator.api.rest_mapper import Resource
from simulator.api.services import with_addresses
from simulator.api.validation.objects import faults_in, metadata_faults, refuse_for, validate
from simulator.kube.objects import Manifest, MutableManifest, with_field

# What these may hold differs between versions of Kubernetes, and no component relies on today's rules for them.
LOOSELY_CHECKED = frozenset(
    "annotations matchLabelKeys mismatchLabelKeys name ports resources restartPolicy tolerations topologyKey values "
    "volumes".split()
)
# These have no status, and neither admission nor a component's rule reads more of them than their metadata.
ONLY_STORED = frozenset("ClusterRole ClusterRoleBinding ConfigMap Role RoleBinding Secret ServiceAccount".split())


def admit_existing(context: WriteContext, resource: Resource, manifest: Manifest, now: str) -> Manifest:
    given = manifest.get("status")
    admitted: Manifest
    # Admission gives every pod a priority, so one that has it and a status has been through it. A second pass could
    # refuse it, or add requests, because of a class or a limit range that has changed since.
    if resource.stored_kind == "Pod" and given and "priority" in manifest["spec"]:
        validate(resource, manifest)
        admitted = {**manifest, "status": first_pod_status(manifest["spec"], now)}
    else:
        admitted = admit_new(context, resource, manifest, now, manifest["metadata"])
    return {**admitted, "status": admitted.get("status", {}) | given} if isinstance(given, dict) else admitted


def admit_only_stored(resource: Resource, decoded: MutableManifest, given: Manifest) -> Manifest:
    refuse_for(resource, decoded, metadata_faults(resource.kind, decoded["metadata"]))
    # The scenario stays in memory beside the store, so data that came through unchanged is kept once.
    if (data := given.get("data")) and data == decoded.get("data") and [*data] == [*decoded["data"]]:
        decoded["data"] = data
    return decoded


def as_dumped(resource: Resource, manifest: Manifest, now: str, like: Manifest | None) -> Manifest:
    """An object of a snapshot, with what the API server sets where the dump lacks it. Raises InvalidError."""
    kind = resource.stored_kind
    if kind == "Job" and "selector" not in manifest["spec"]:
        manifest = with_job_selector(manifest)
    elif kind == "Service":
        manifest = with_addresses(manifest, None)
    first = first_pod_status(manifest["spec"], now) if kind == "Pod" else FIRST_STATUS.get(kind, {})
    if "status" in resource.fields:
        manifest = {**manifest, "status": first | manifest.get("status", {})}
    if like:
        manifest = {**manifest, "spec": with_field(like["spec"], ("nodeName",), manifest["spec"].get("nodeName"))}
    # A Job is checked as one that exists, since only a new one must leave its selector to the server.
    elif faults := list(filter(is_unworkable, faults_in(resource, manifest, manifest if kind == "Job" else None))):
        raise InvalidError(resource.kind, resource.group, manifest["metadata"].get("name", ""), faults)
    return manifest


def is_unworkable(fault: FieldError) -> bool:
    return fault.type == "Required value" or LOOSELY_CHECKED.isdisjoint(fault.path)
