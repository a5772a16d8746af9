"""A Table: a row of cells for each object, under its kind's columns."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.api.handler.scope import RequestScope
from simulator.api.kinds.kind import Column
from simulator.api.kinds.registry import kind_named
from simulator.api.resources import definition_of
from simulator.api.rest_mapper import Resource
from simulator.api.server import ApiServer
from simulator.kube.objects import Manifest, MutableManifest, dig

ROW_COST = 35


def as_asked(scope: RequestScope, item: Manifest) -> Manifest:
    return table(scope.api, scope.resource, [item]) if scope.options.as_table else item


def table(api: ApiServer, resource: Resource, items: Sequence[Manifest]) -> MutableManifest:
    api.budget.spend(ROW_COST * len(items))
    columns, now = columns_of(api, resource), api.clock.now
    cells = [column.cell for column in columns]
    return {
        "apiVersion": "meta.k8s.io/v1",
        "kind": "Table",
        "metadata": {},
        "columnDefinitions": [
            {"name": column.name, "type": column.type, "format": column.format, "priority": int(column.wide)}
            for column in columns
        ],
        "rows": [{"cells": [cell(item, now) for cell in cells], "object": item} for item in items],
    }


def columns_of(api: ApiServer, resource: Resource) -> Sequence[Column]:
    definition = definition_of(api.store, resource.qualified_plural)
    if declared := dig(definition, "spec", "versions", 0, "additionalPrinterColumns"):
        from simulator.api.kinds.custom import printer_columns  # only here, to keep start-up short

        return printer_columns(declared, api.budget)
    return kind_named(resource.stored_kind).columns
