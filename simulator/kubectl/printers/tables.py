"""The rows that get prints: a name, the kind's own columns, and labels."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.api.resources import Resource
from simulator.kube.objects import Manifest, dig, labels_of
from simulator.kubectl.call import Call
from simulator.kubectl.printers import jsonpath
from simulator.kubectl.printers.custom_columns import field_reader
from simulator.kubectl.printers.kind_columns import COLUMNS, Columns, Wide, created
from simulator.kubectl.printers.printing import output_format
from simulator.kubectl.printers.text import age, joined, pairs


def table_rows(call: Call, resource: Resource, items: Sequence[Manifest], with_kind: bool) -> list[list[str]]:
    """The header, then a row for each of the items, of which there is at least one."""
    call.api.budget.spend(len(items) * (35 + 10 * len(call.many("label-columns"))))
    is_wide = output_format(call) == "wide"
    rows = []
    for item in items:
        name = f"{resource.qualified_singular}/" * with_kind + item["metadata"]["name"]
        own = (
            COLUMNS[resource.kind](item, call.api)
            if resource.stored_kind in COLUMNS
            else declared(call, resource, item)
        )
        cells = [] if resource.kind == "Event" else [("NAME", name + own.pop("NAME", ""))]
        cells += [(title, str(cell)) for title, cell in own.items() if is_wide or not isinstance(cell, Wide)]
        if resource.namespaced and call.on("all-namespaces"):
            cells.insert(0, ("NAMESPACE", item["metadata"]["namespace"]))
        cells += [(key.rpartition("/")[2].upper(), labels_of(item).get(key, "")) for key in call.many("label-columns")]
        if call.on("show-labels"):
            cells.append(("LABELS", joined(pairs(labels_of(item)))))
        rows.append(cells)
    return [[title for title, _ in rows[0]], *([cell for _, cell in cells] for cells in rows)]


def declared(call: Call, resource: Resource, item: Manifest) -> Columns:
    """The columns that a custom resource's definition asks for."""
    definitions = call.api.store.all("CustomResourceDefinition")
    definition = next((found for found in definitions if found["metadata"]["name"] == resource.qualified_plural), None)
    columns: Columns = {}
    for column in dig(definition, "spec", "versions", 0, "additionalPrinterColumns") or ():
        values = field_reader(call, column.get("jsonPath", ""))(item)
        cell = jsonpath.to_text(values[0]) if values else ""
        if column.get("jsonPath") == ".metadata.creationTimestamp":
            cell = age(call.api, cell)
        columns[column.get("name", "").upper()] = Wide(cell) if column.get("priority") else cell
    return columns or {"AGE": created(item, call.api)}
