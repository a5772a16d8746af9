"""kubectl get."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from simulator.api.resources import Resource
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command import Command
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.flags import (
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
from simulator.kubectl.manifests import Target
from simulator.kubectl.printers.custom_columns import custom_rows, sorted_by
from simulator.kubectl.printers.jsonpath import relaxed
from simulator.kubectl.printers.printing import as_list, check_output, output_format, print_formatted
from simulator.kubectl.printers.tables import table_rows
from simulator.kubectl.selection import chooser, scope
from simulator.kubectl.targets import Request, fetch_all, requests_of, say_none_found
from simulator.kubectl.verbs.scale import SCALE_KIND, SUBRESOURCES, scale_of, subresource
from simulator.kubectl.waiting import watch
from simulator.shell.tabwriter import table

TABLE_FORMATS = ("", "wide", "custom-columns", "custom-columns-file")
NO_KIND = (
    'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported '
    "resources.\n"
)
NO_KIND_ERROR = (
    'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource '
    "(e.g. kubectl explain pods)."
)


def run(call: Call) -> None:
    if not call.args and not call.many("filename"):
        call.warn(NO_KIND)
        raise call.usage_error(NO_KIND_ERROR)
    is_watch = call.on("watch") or call.on("watch-only")
    if call.on("output-watch-events") and not is_watch:
        raise call.usage_error("--output-watch-events option can only be used with --watch or --watch-only")
    if call.on("show-labels") and output_format(call) not in ("", "wide"):
        raise KubectlError(f"--show-labels option cannot be used with {call.text('output')} printer")
    requests = requests_of(call, call.args, lists=True)
    is_one_object = len(requests) == 1 and requests[0].name is not None
    # Only one object's absence is told before a fault in -o.
    found = fetch_all(call, requests) if is_one_object else []
    if is_one_object and call.failed:
        return
    check_output(call, TABLE_FORMATS[1:])
    targets = in_order(call, found if is_one_object else fetch_all(call, requests))
    if subresource(call) == "scale":
        targets = [Target(SCALE_KIND, scale_of(target.manifest)) for target in targets]
    if is_watch:
        print_changes(call, requests, targets)
    elif output_format(call) in TABLE_FORMATS:
        print_tables(call, requests, targets)
    elif is_one_object:
        for target in targets:
            print_formatted(call, target.manifest)
    elif targets or not call.on("ignore-not-found"):
        print_formatted(call, as_list([target.manifest for target in targets]))


def in_order(call: Call, targets: list[Target]) -> list[Target]:
    """kubectl sorts one table at most, and prints none if nothing in it has the field."""
    path, is_table = call.text("sort-by"), output_format(call) in ("", "wide")
    if not path or not targets:
        return targets
    several_tables = is_table and len(by_kind(targets)) > 1
    ordered = sorted_by(call, path, targets)
    if several_tables or not (ordered or is_table):
        message = f'couldn\'t find any field with path "{relaxed(path)}" in the list of objects'
        raise KubectlError(message, hint="--sort-by takes one kind at a time." if several_tables else "")
    if not ordered:
        call.invocation.hint(f"Nothing here has the field {path} that --sort-by names.")
    return ordered


def by_kind(targets: Sequence[Target]) -> list[tuple[Resource, list[Target]]]:
    return [(resource, list(group)) for resource, group in groupby(targets, key=lambda target: target.resource)]


def print_tables(call: Call, requests: Sequence[Request], targets: Sequence[Target]) -> None:
    first_row = int(call.on("no-headers"))
    if output_format(call).startswith("custom") and (targets or not call.failed):
        call.write(table(custom_rows(call, [target.manifest for target in targets])[first_row:]))
        return
    kinds = {target.resource for target in targets}
    kinds |= {request.resource for request in requests if request.name is None and not subresource(call)}
    with_kind = call.on("show-kind") or len(kinds) > 1
    tables = [
        table(table_rows(call, resource, [target.manifest for target in group], with_kind)[first_row:])
        for resource, group in by_kind(targets)
    ]
    call.write(("" if call.on("no-headers") else "\n").join(tables))
    if not targets and not call.failed and not call.on("ignore-not-found"):
        say_none_found(call, namespaced=all(request.resource.namespaced for request in requests))


def print_changes(call: Call, requests: Sequence[Request], targets: Sequence[Target]) -> None:
    if len(requests) > 1:
        raise KubectlError("you may only specify a single resource type", hint="-w follows one kind, or one object.")
    if call.failed or not requests:
        return
    request = requests[0]
    resource, matches = request.resource, chooser(call, request.resource)
    rows: list[list[str]] = []

    def show(change: str, item: Manifest) -> None:
        if output_format(call) not in TABLE_FORMATS:
            print_formatted(call, {"type": change, "object": item} if call.on("output-watch-events") else item)
            return
        header, *found = watched_rows(call, resource, item)
        if not found:
            return
        row = found[0]
        if call.on("output-watch-events"):
            header, row = ["EVENT", *header], [change, *row]
        rows.extend([row] if rows or call.on("no-headers") else [header, row])

    def changed(change: str, item: Manifest) -> None:
        metadata = item["metadata"]
        in_scope = scope(call, resource) in (None, metadata.get("namespace"))
        if in_scope and request.name in (None, metadata["name"]) and matches(item):
            show(change, item)

    for target in () if call.on("watch-only") else targets:
        show("ADDED", target.manifest)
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
        Flag("subresource", "Get the status or the scale.", choices=SUBRESOURCES),
        *unsimulated("raw="),
    ),
    examples=(
        "get pods -o wide",
        "get nodes --show-labels",
        "get pods -A --field-selector spec.nodeName=node01",
        "get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key",
    ),
    completes="objects",
)
