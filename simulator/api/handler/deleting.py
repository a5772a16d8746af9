"""Deleting an object, or all that a selector chooses."""

from __future__ import annotations

from simulator.api.errors import STATUS, ApiError, conflict_text, status_details
from simulator.api.handler.listing import listed, version_of
from simulator.api.handler.scope import RequestScope
from simulator.api.protocol import Response
from simulator.api.rest_mapper import Resource
from simulator.kube.objects import Manifest, key_of

# Deleting any other kind answers with a Status once the object is gone.
RETURNED_WHEN_GONE = frozenset(
    "CSIDriver CSINode CustomResourceDefinition DeviceClass PersistentVolume PersistentVolumeClaim Pod PodTemplate "
    "ResourceClaim ResourceClaimTemplate ResourceQuota ResourceSlice Service ServiceAccount StorageClass "
    "VolumeAttachment VolumeAttributesClass".split()
)


def check_preconditions(resource: Resource, item: Manifest, uid: str | None, version: str | None) -> None:
    metadata = item["metadata"]
    for label, wanted, found, cause in (
        ("UID", uid, metadata["uid"], "deleted and then recreated"),
        ("ResourceVersion", version, metadata["resourceVersion"], "modified"),
    ):
        if wanted and wanted != found:
            why = (
                f"the {label} in the precondition ({wanted}) does not match the {label} in record ({found}). "
                f"The object might have been {cause}"
            )
            message = conflict_text(resource.qualified_kind, metadata["name"], why)
            raise ApiError("Conflict", message, details=status_details(resource.group, resource.kind, metadata["name"]))


def deleted(scope: RequestScope, item: Manifest) -> Manifest:
    options = scope.options
    check_preconditions(scope.resource, item, options.required_uid, options.required_version)
    grace, propagation = options.grace_period_seconds, options.propagation_policy
    return scope.api.delete(key_of(item), grace=grace, propagation=propagation, dry_run=options.dry_run)


def delete(scope: RequestScope) -> Response:
    item = deleted(scope, scope.api.get(scope.key))
    remains = item["metadata"].get("finalizers") or scope.resource.kind == "Namespace"
    if remains or scope.resource.stored_kind in RETURNED_WHEN_GONE:
        return Response(200, item)
    details = {**scope.resource.details(scope.request.name), "uid": item["metadata"]["uid"]}
    return Response(200, {**STATUS, "status": "Success", "details": details})


def delete_collection(scope: RequestScope) -> Response:
    resource, items, metadata = scope.resource, listed(scope), {"resourceVersion": str(version_of(scope))}
    for item in items:
        deleted(scope, item)
    return Response(200, {**resource.list_type, "metadata": metadata, "items": items})
