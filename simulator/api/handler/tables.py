"""Objects in the form that a client asks for: whole, as their metadata, or as the rows of a Table."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.api.custom.definitions import custom_version
from simulator.api.events import in_core_api, in_events_api
from simulator.api.handler.scope import RequestScope
from simulator.api.kinds.kind import Column
from simulator.api.kinds.registry import kind_named
from simulator.api.resources import definition_of
from simulator.api.rest_mapper import Resource
from simulator.api.server import ApiServer
from simulator.kube.objects import Manifest, dig

ROW_COST = 35
META, PARTIAL = "meta.k8s.io/v1", "PartialObjectMetadata"
EVENTS = "events.k8s.io/v1"  # the same events, with other names for some fields


def as_asked(scope: RequestScope, item: Manifest) -> Manifest:
    item = in_core_api(item) if scope.resource.stored_kind == "Event" else scope.served(item)
    if not scope.options.as_table:
        return presented(scope, item)
    return {**table(scope, [item]), "metadata": {"resourceVersion": item["metadata"].get("resourceVersion", "")}}


def list_as_asked(scope: RequestScope, items: Sequence[Manifest]) -> Manifest:
    if custom_version(scope.api, scope.resource):
        items = list(map(scope.served, items))
    if scope.options.as_table:
        return table(scope, items)
    header = {"apiVersion": META, "kind": f"{PARTIAL}List"} if scope.options.as_metadata else scope.resource.list_type
    return {**header, "items": [presented(scope, item) for item in items]}


def presented(scope: RequestScope, item: Manifest) -> Manifest:
    options = scope.options
    if options.as_metadata or (options.as_table and options.include_object == "Metadata"):
        return {"apiVersion": META, "kind": PARTIAL, "metadata": item["metadata"]}
    if scope.resource.api_version == EVENTS:
        return in_events_api(item)
    return item


def table(scope: RequestScope, items: Sequence[Manifest]) -> Manifest:
    api, has_objects = scope.api, scope.options.include_object != "None"
    api.budget.spend(ROW_COST * len(items))
    columns, now = columns_of(api, scope.resource), api.clock.now
    cells = [column.cell for column in columns]
    return {
        "apiVersion": META,
        "kind": "Table",
        "columnDefinitions": [
            {"name": column.name, "type": column.type, "format": column.format, "priority": int(column.wide)}
            for column in columns
        ],
        "rows": [
            {"cells": [cell(item, now) for cell in cells], "object": presented(scope, item) if has_objects else None}
            for item in items
        ],
    }


def columns_of(api: ApiServer, resource: Resource) -> Sequence[Column]:
    version = custom_version(api, resource)
    entry = (
        version.entry if version else dig(definition_of(api.store, resource.qualified_plural), "spec", "versions", 0)
    )
    if declared := dig(entry, "additionalPrinterColumns"):
        from simulator.api.custom.columns import printer_columns  # only here, to keep start-up short

        return printer_columns(declared, api.budget, are_typed=bool(version))
    return kind_named(resource.stored_kind).columns
