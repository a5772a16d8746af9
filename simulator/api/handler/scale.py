"""A workload's Scale: its replicas, read and written apart from the rest."""

from __future__ import annotations

from simulator.api.custom.definitions import custom_version
from simulator.api.errors import internal_error
from simulator.api.handler import ownership
from simulator.api.handler.scope import RequestScope
from simulator.api.handler.tables import as_asked
from simulator.api.intake import check_same_object, decode_body, decode_patched
from simulator.api.protocol import Response
from simulator.api.rest_mapper import SCALE
from simulator.kube.objects import Manifest, dig, with_field
from simulator.kube.selectors import equality_selector, label_selector

METADATA = ("name", "namespace", "uid", "resourceVersion", "creationTimestamp")
# As a definition names them.
PATHS = {
    "specReplicas": ("spec", "replicas"),
    "statusReplicas": ("status", "replicas"),
    "labelSelector": ("spec", "selector"),
}


def path_of(scope: RequestScope, name: str) -> tuple[str, ...]:
    version = custom_version(scope.api, scope.resource)
    return version.scale_path(name) if version else PATHS[name]


def scale_of(scope: RequestScope, workload: Manifest) -> Manifest:
    metadata = {field: value for field, value in workload["metadata"].items() if field in METADATA}
    wanted, replicas, selector = (dig(workload, *path_of(scope, name)) for name in PATHS)
    if not custom_version(scope.api, scope.resource):
        selector = str((equality_selector if workload["kind"] == "ReplicationController" else label_selector)(selector))
    spec = {"replicas": wanted} if wanted else {}
    status = {"replicas": replicas or 0, **({"selector": selector} if selector else {})}
    return {"apiVersion": SCALE.api_version, "kind": SCALE.kind, "metadata": metadata, "spec": spec, "status": status}


def get(scope: RequestScope) -> Response:
    workload, path = scope.served(scope.api.get(scope.key)), path_of(scope, "specReplicas")
    if dig(workload, *path) is None:
        raise internal_error(f'the spec replicas field ".{".".join(path)}" does not exist')
    return Response(200, as_asked(scope._replace(resource=SCALE), scale_of(scope, workload)))


def update(scope: RequestScope) -> Response:
    return write(scope, *decode_body(SCALE, scope.body_as(SCALE), scope.options.field_validation, scope.api.budget))


def patch(scope: RequestScope) -> Response:
    ownership.check_options(scope.request)
    api, options = scope.api, scope.options
    if options.patch_type == "apply":
        return apply(scope)
    old, change = scale_of(scope, api.get(scope.key)), scope.request.body
    return write(scope, *decode_patched(SCALE, old, change, options.patch_type, options.field_validation, api.budget))


def apply(scope: RequestScope) -> Response:
    """Its replicas are the workload's, and so are their owners."""
    scale, _ = decode_body(SCALE, scope.body_as(SCALE), "strict", scope.api.budget)
    metadata = {field: value for field, value in scale["metadata"].items() if field in METADATA}
    body = with_field({"metadata": metadata}, path_of(scope, "specReplicas"), scale["spec"].get("replicas"))
    response = ownership.apply(scope._replace(request=scope.request._replace(body=body)))
    return response._replace(body=scale_of(scope, response.body))


def write(scope: RequestScope, scale: Manifest, warnings: list[str]) -> Response:
    old = scope.api.get(scope.key)
    check_same_object(scope.resource, scale, old)
    scaled = with_field(scope.served(old), path_of(scope, "specReplicas"), scale["spec"].get("replicas", 0))
    reply = scope.api.update(scaled, dry_run=scope.options.dry_run, subresource="scale")
    ownership.after_write(scope, old, reply)
    return Response(200, scale_of(scope, reply.manifest), (*warnings, *reply.warnings))
