"""The verbs on a resource itself."""

from __future__ import annotations

from simulator.api.handler import binding, ownership
from simulator.api.handler.deleting import delete, delete_collection
from simulator.api.handler.paging import list_
from simulator.api.handler.scope import Endpoint, RequestScope
from simulator.api.handler.tables import as_asked
from simulator.api.handler.watching import watch
from simulator.api.patches import apply_patch
from simulator.api.protocol import Response, Verb


def get(scope: RequestScope) -> Response:
    return Response(200, as_asked(scope, ownership.as_shown(scope, scope.api.get(scope.key))))


def create(scope: RequestScope) -> Response:
    if scope.resource.stored_kind == "Binding":
        return binding.create(scope)
    ownership.check_options(scope.request)
    body, options = scope.body_as(scope.resource), scope.options
    reply = scope.api.create(body, dry_run=options.dry_run, validation=options.field_validation, by_client=True)
    return ownership.after_write(scope, {}, reply, body)


def update(scope: RequestScope) -> Response:
    ownership.check_options(scope.request)
    body, options = scope.body_as(scope.resource), scope.options
    old = scope.api.store.get(scope.key) or {}
    reply = scope.api.update(
        body, dry_run=options.dry_run, validation=options.field_validation, subresource=scope.request.subresource
    )
    return ownership.after_write(scope, old, reply, body)


def patch(scope: RequestScope) -> Response:
    ownership.check_options(scope.request)
    options = scope.options
    if options.patch_type == "apply":
        return ownership.apply(scope)
    old, body = scope.api.get(scope.key), scope.request.body
    shown, has_owners = scope.served(old), "managedFields" in str(body)
    if has_owners:
        shown = ownership.with_owners(scope, shown, ownership.owners_of(scope, old))
    reply = scope.api.patch(
        scope.key,
        body,
        options.patch_type,
        dry_run=options.dry_run,
        validation=options.field_validation,
        subresource=scope.request.subresource,
        shown=shown,
    )
    return ownership.after_write(
        scope, old, reply, apply_patch(shown, body, options.patch_type, scope.api.budget) if has_owners else None
    )


STATUS_ENDPOINTS: dict[Verb, Endpoint] = {"get": get, "update": update, "patch": patch}
ENDPOINTS: dict[Verb, Endpoint] = {
    **STATUS_ENDPOINTS,
    "list": list_,
    "watch": watch,
    "create": create,
    "delete": delete,
    "deletecollection": delete_collection,
}
