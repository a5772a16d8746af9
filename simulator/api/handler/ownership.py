"""Notes who owns what after a client's write, serves server-side apply, and shows managedFields to those who ask."""

from __future__ import annotations

from functools import partial

from simulator.api.custom.admission import refuse_nulls
from simulator.api.custom.definitions import writes_status_apart
from simulator.api.decoding import Decoder
from simulator.api.errors import ApiError, InvalidError, conflict_text
from simulator.api.handler.scope import RequestScope
from simulator.api.ownership.checking import check_applied
from simulator.api.ownership.fields import schema_of
from simulator.api.ownership.managers import Manager, Owners, after_update, as_managed_fields, from_managed_fields
from simulator.api.ownership.records import Record, current_owners
from simulator.api.protocol import Request, Response
from simulator.api.server import Reply
from simulator.api.validation.faults import fault, required
from simulator.kube.objects import Manifest, dig, key_of, with_field
from simulator.kube.schema import OBJECT_META

MANAGED_FIELDS = ("metadata", "managedFields")
LONGEST_MANAGER = 128
FIELD_COST = 10


def check_options(request: Request) -> None:
    options, faults = request.options, []
    is_apply = request.verb == "patch" and options.patch_type == "apply"
    if is_apply and not options.field_manager:
        faults.append(required(("fieldManager",), "is required for apply patch"))
    if options.force and request.verb == "patch" and not is_apply:
        faults.append(fault(("force",), "Forbidden", "may not be specified for non-apply patch"))
    if len(options.field_manager.encode()) > LONGEST_MANAGER:
        faults.append(fault(("fieldManager",), "Too long", f"may not be more than {LONGEST_MANAGER} bytes"))
    if faults:
        raise InvalidError(f"{request.verb.title()}Options", "meta.k8s.io", "", faults)


def owners_of(scope: RequestScope, stored: Manifest) -> Owners:
    return current_owners(scope.api.store, scope.api.owners, stored)


def cost_of(owners: Owners) -> int:
    return sum(FIELD_COST + len(path) for entry in owners.values() for path in entry.fields)


def with_owners(scope: RequestScope, manifest: Manifest, owners: Owners) -> Manifest:
    scope.api.budget.spend(cost_of(owners))
    return with_field(manifest, MANAGED_FIELDS, as_managed_fields(owners, manifest["apiVersion"]) or None)


def as_shown(scope: RequestScope, stored: Manifest) -> Manifest:
    is_wanted = scope.options.managed_fields and not scope.options.as_table
    return with_owners(scope, stored, owners_of(scope, stored)) if is_wanted else stored


def after_write(scope: RequestScope, old: Manifest, reply: Reply, body: Manifest | None = None) -> Response:
    """For any write but an apply. `old` is empty for a new object. `body` may hold owners that the client wrote."""
    owners = None if scope.request.subresource else given_owners(body)
    if owners is None:
        owners = owners_of(scope, old) if old else {}
    if owners or not old:
        manager = Manager(scope.options.field_manager or "unknown", "Update", scope.request.subresource)
        sent = (
            reply.sent
            if old or not writes_status_apart(scope.api, scope.resource)
            else with_field(reply.sent, ("status",), None)
        )
        schema = schema_of(scope.api.store, scope.resource)
        owners = after_update(owners, manager, old, sent, schema, scope.api.clock.timestamp)
    return recorded(scope, old, reply, owners)


def given_owners(body: Manifest | None) -> Owners | None:
    if not (entries := dig(body, *MANAGED_FIELDS)):
        return None
    metadata = Decoder().value({"managedFields": entries}, {"$ref": OBJECT_META}, ("metadata",), "")
    return from_managed_fields(metadata["managedFields"])


def recorded(scope: RequestScope, old: Manifest, reply: Reply, owners: Owners) -> Response:
    stored = reply.manifest
    if not scope.options.dry_run:
        scope.api.owners[key_of(stored)] = Record(stored, owners)
    shown = with_owners(scope, stored, owners) if scope.options.managed_fields else stored
    return Response(200 if old else 201, scope.served(shown), reply.warnings)


def apply(scope: RequestScope) -> Response:
    from simulator.api.ownership.applying import apply_manifest

    api, options, subresource = scope.api, scope.options, scope.request.subresource
    applied, schema = scope.body_as(scope.resource), schema_of(api.store, scope.resource)
    check_applied(scope.resource, applied, schema, api.budget)
    if subresource == "status":
        identity = {name: applied[name] for name in ("apiVersion", "kind", "metadata")}
        applied = with_field(identity, ("status",), applied.get("status"))
    elif writes_status_apart(api, scope.resource):
        applied = with_field(applied, ("status",), None)
    live = api.get(scope.key) if subresource else api.store.get(scope.key) or {}
    if not live and (uid := applied["metadata"].get("uid")):
        why = f"uid mismatch: the provided object specified uid {uid}, and no existing object was found"
        message = conflict_text(scope.resource.qualified_plural, scope.key.name, why)
        raise ApiError("Conflict", message, path=("metadata", "uid"))
    before = owners_of(scope, live) if live else {}
    api.budget.spend(cost_of(before))
    manager, now = Manager(options.field_manager, "Apply", subresource), api.clock.timestamp
    manifest, owners = apply_manifest(
        live and scope.served(live), before, applied, manager, schema, now, force=options.force
    )
    refuse_nulls(api, scope.resource, applied)
    write = partial(api.update, subresource=subresource) if live else partial(api.create, by_client=True)
    reply = write(manifest, dry_run=options.dry_run)
    if reply.manifest == live and manager in before and manager in owners:  # nothing happened, so no time is noted
        owners = {**owners, manager: owners[manager]._replace(time=before[manager].time)}
    return recorded(scope, live, reply, owners)
