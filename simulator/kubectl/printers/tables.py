"""The rows that get prints: the cells of the server's Table, with a namespace and labels around them."""

from __future__ import annotations

from collections.abc import Sequence

from simulator.kube.display import joined, pairs
from simulator.kube.objects import labels_of
from simulator.kubectl.call import Call
from simulator.kubectl.objects.manifests import Row, Target
from simulator.kubectl.printers.printing import output_format


def table_rows(call: Call, targets: Sequence[Target], with_kind: bool) -> list[list[str]]:
    """The header, then a row for each target. There is at least one, and all were fetched as Tables of one kind."""
    resource, label_keys = targets[0].resource, call.many("label-columns")
    call.budget.spend(10 * len(targets) * len(label_keys))
    columns, is_wide = row_of(targets[0]).columns, output_format(call) == "wide"
    shown = [index for index, column in enumerate(columns) if is_wide or not column["priority"]]
    prefix = f"{resource.qualified_singular}/" if with_kind and columns[0]["format"] == "name" else ""
    with_namespace, with_labels = resource.namespaced and call.on("all-namespaces"), call.on("show-labels")
    titles = [*(columns[index]["name"] for index in shown), *(key.rpartition("/")[2] for key in label_keys)]
    rows = [[*["NAMESPACE"] * with_namespace, *map(str.upper, titles), *["LABELS"] * with_labels]]
    for target in targets:
        cells, labels = row_of(target).cells, labels_of(target.manifest)
        row = [str(cells[index]) for index in shown]
        row[0] = prefix + row[0]
        if with_namespace:
            row.insert(0, target.manifest["metadata"]["namespace"])
        row += [labels.get(key, "") for key in label_keys]
        if with_labels:
            row.append(joined(pairs(labels)))
        rows.append(row)
    return rows


def row_of(target: Target) -> Row:
    assert target.row, "it was not fetched as a Table"
    return target.row
