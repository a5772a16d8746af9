"""kubectl get."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from simulator.api.objects import Manifest
from simulator.api.resources import Resource
from simulator.terminal.kubectl.call import Call
from simulator.terminal.kubectl.columns import custom_rows, sorted_by
from simulator.terminal.kubectl.command import Command
from simulator.terminal.kubectl.errors import KubectlError
from simulator.terminal.kubectl.flags import (
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    FILES,
    NO_HEADERS,
    SELECTOR,
    TEMPLATE,
    Flag,
    ignored,
    unsimulated,
)
from simulator.terminal.kubectl.manifests import Target
from simulator.terminal.kubectl.printing import as_list, check_output, output_format, print_formatted
from simulator.terminal.kubectl.selection import chooser, scope
from simulator.terminal.kubectl.tables import table_rows
from simulator.terminal.kubectl.targets import Request, fetch_all, requests_of, say_none_found
from simulator.terminal.kubectl.text import table
from simulator.terminal.kubectl.waiting import watch

TABLE_FORMATS = ("", "wide", "custom-columns", "custom-columns-file")


def run(call: Call) -> None:
    if not call.args and not call.many("filename"):
        call.warn(
            'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.\n'
        )
        message = 'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).'
        raise call.usage_error(message)
    check_output(call, TABLE_FORMATS[1:])
    if call.on("show-labels") and output_format(call) not in ("", "wide"):
        raise KubectlError(f"--show-labels option cannot be used with {call.text('output')} printer")
    requests = requests_of(call, call.args, lists=True)
    targets = fetch_all(call, requests)
    if call.text("sort-by"):
        targets = sorted_by(call, call.text("sort-by"), targets)
    if call.on("watch") or call.on("watch-only"):
        print_changes(call, requests, targets)
    elif output_format(call) in TABLE_FORMATS:
        print_tables(call, requests, targets)
    elif len(requests) == 1 and requests[0].name is not None:
        for target in targets:
            print_formatted(call, target.manifest)
    elif targets or not call.on("ignore-not-found"):
        print_formatted(call, as_list([target.manifest for target in targets]))


def print_tables(call: Call, requests: Sequence[Request], targets: Sequence[Target]) -> None:
    if output_format(call).startswith("custom") and (targets or not call.failed):
        call.write(table(custom_rows(call, [target.manifest for target in targets])[call.on("no-headers") :]))
        return
    with_kind = call.on("show-kind") or len({request.resource for request in requests}) > 1
    tables = [
        table(table_rows(call, resource, [target.manifest for target in group], with_kind)[call.on("no-headers") :])
        for resource, group in groupby(targets, key=lambda target: target.resource)
    ]
    call.write(("" if call.on("no-headers") else "\n").join(tables))
    if not targets and not call.failed and not call.on("ignore-not-found"):
        say_none_found(call, namespaced=all(request.resource.namespaced for request in requests))


def print_changes(call: Call, requests: Sequence[Request], targets: Sequence[Target]) -> None:
    if len(requests) > 1:
        raise KubectlError(
            "you may only specify a single resource type"
            if requests[0].name is None
            else "watch is only supported on individual resources and resource collections - more than 1 resource was found"
        )
    if call.failed or not requests:
        return
    request = requests[0]
    resource, matches = request.resource, chooser(call, request.resource)
    seen = [] if call.on("watch-only") else [("ADDED", target.manifest) for target in targets]
    rows: list[list[str]] = []

    def show(change: str, item: Manifest) -> None:
        if output_format(call) not in TABLE_FORMATS:
            print_formatted(call, {"type": change, "object": item} if call.on("output-watch-events") else item)
            return
        header, row = watched_rows(call, resource, item)
        if call.on("output-watch-events"):
            header, row = ["EVENT", *header], [change, *row]
        rows.extend([row] if rows or call.on("no-headers") else [header, row])

    def changed(change: str, item: Manifest) -> None:
        metadata = item["metadata"]
        in_scope = scope(call, resource) in (None, metadata.get("namespace"))
        if in_scope and request.name in (None, metadata["name"]) and matches(item):
            show(change, item)

    for change, item in seen:
        show(change, item)
    watch(call, resource.stored_kind, changed, then=lambda: call.write(table(rows)))


def watched_rows(call: Call, resource: Resource, item: Manifest) -> list[list[str]]:
    if output_format(call).startswith("custom"):
        return custom_rows(call, [item])
    return table_rows(call, resource, [item], call.on("show-kind"))


GET = Command(
    "get",
    "List objects, or print them in full.",
    run,
    usage="KIND[,KIND...] [NAME...] | KIND/NAME... | -f FILE",
    flags=(
        *(*FILES, *TEMPLATE, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, NO_HEADERS),
        Flag(
            "output",
            "wide, yaml, json, name, jsonpath=TEMPLATE, go-template=TEMPLATE or custom-columns=TITLE:PATH,...",
            short="o",
            choices=("custom-columns=", "go-template=", "json", "jsonpath=", "name", "wide", "yaml"),
        ),
        Flag("label-columns", "Add a column for each of these labels.", "list", "L"),
        Flag("show-labels", "Add a column with all the labels.", "bool"),
        Flag("show-kind", "Put the kind before each name.", "bool"),
        Flag("sort-by", "Sort by a field, such as .metadata.creationTimestamp."),
        Flag("ignore-not-found", "A missing object is no error.", "bool"),
        Flag("watch", "Then print each change, until the cluster rests.", "bool", "w"),
        Flag("watch-only", "Print only the changes.", "bool"),
        Flag("output-watch-events", "Say of each change whether it adds, modifies or deletes.", "bool"),
        *ignored("chunk-size=", "server-print"),
        *unsimulated("raw=", "subresource="),
    ),
    examples=(
        "get pods -o wide",
        "get nodes --show-labels",
        "get pods -A --field-selector spec.nodeName=node01",
        "get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key",
    ),
    completes="objects",
)
