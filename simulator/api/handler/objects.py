"""The verbs on a resource itself."""

from __future__ import annotations

from simulator.api.handler import binding
from simulator.api.handler.listing import listed, version_of
from simulator.api.handler.scope import Endpoint, RequestScope
from simulator.api.handler.tables import as_asked, table
from simulator.api.handler.watching import watch
from simulator.api.kinds.registry import kind_named
from simulator.api.protocol import Response, Verb


def get(scope: RequestScope) -> Response:
    return Response(200, as_asked(scope, scope.api.get(scope.key)))


def list_(scope: RequestScope) -> Response:
    resource, items = scope.resource, listed(scope)
    if scope.options.as_table:
        body = table(scope.api, resource, items)
    else:
        body = {"apiVersion": resource.api_version, "kind": f"{resource.kind}List", "items": items}
    body["metadata"] = {"resourceVersion": str(version_of(scope))}
    kind = kind_named(resource.stored_kind)
    has_caveat = kind.caveat and not kind.is_simulated(scope.api.settings.rules)
    return Response(200, body, notices=(kind.caveat,) if has_caveat else ())


def create(scope: RequestScope) -> Response:
    if scope.resource.stored_kind == "Binding":
        return binding.create(scope)
    body, options = scope.body_as(scope.resource), scope.options
    return Response(201, *scope.api.create(body, dry_run=options.dry_run, validation=options.field_validation))


def update(scope: RequestScope) -> Response:
    write = scope.api.update_status if scope.request.subresource else scope.api.update
    body, options = scope.body_as(scope.resource), scope.options
    return Response(200, *write(body, dry_run=options.dry_run, validation=options.field_validation))


def patch(scope: RequestScope) -> Response:
    options = scope.options
    reply = scope.api.patch(
        scope.key,
        scope.request.body,
        options.patch_type,
        dry_run=options.dry_run,
        validation=options.field_validation,
        subresource="status" if scope.request.subresource else "",
    )
    return Response(200, *reply)


def delete(scope: RequestScope) -> Response:
    options = scope.options
    grace, propagation = options.grace_period_seconds, options.propagation_policy
    return Response(200, scope.api.delete(scope.key, grace=grace, propagation=propagation, dry_run=options.dry_run))


STATUS_ENDPOINTS: dict[Verb, Endpoint] = {"get": get, "update": update, "patch": patch}
ENDPOINTS: dict[Verb, Endpoint] = {
    **STATUS_ENDPOINTS,
    "list": list_,
    "watch": watch,
    "create": create,
    "delete": delete,
}
