"""kubectl get."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from simulator.api.protocol import Options
from simulator.api.rest_mapper import SCALE
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    FILES,
    NO_HEADERS,
    SELECTOR,
    TEMPLATE,
    Flag,
    ignored,
)
from simulator.kubectl.errors import KubectlError, no_kind_text
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.raw import RAW, send_raw
from simulator.kubectl.objects.selection import list_request
from simulator.kubectl.objects.subresources import SUBRESOURCES, check_subresource
from simulator.kubectl.objects.targets import Query, fetch_all, queries_of, rows_of, say_none_found
from simulator.kubectl.objects.waiting import watch
from simulator.kubectl.printers.printing import as_list, check_output, output_format, print_formatted
from simulator.kubectl.printers.tables import table_rows
from simulator.messages import Message
from simulator.shell.tabwriter import table

TABLE_FORMATS = ("", "wide", "custom-columns", "custom-columns-file")
NO_KIND_ERROR = (
    'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource '
    "(e.g. kubectl explain pods)."
)


def run(call: Call) -> None:
    if call.text("raw"):
        send_raw(call, "GET")
        return
    if not call.args and not call.many("filename"):
        call.warn(no_kind_text("get") + "\n")
        raise call.usage_error(NO_KIND_ERROR)
    is_watch = call.on("watch") or call.on("watch-only")
    if call.on("output-watch-events") and not is_watch:
        raise call.usage_error("--output-watch-events option can only be used with --watch or --watch-only")
    if call.on("show-labels") and not prints_table(call):
        raise KubectlError(f"--show-labels option cannot be used with {call.text('output')} printer")
    queries = queries_of(call, call.args, lists=True)
    is_one_object = len(queries) == 1 and queries[0].name is not None
    # Only one object's absence is told before a fault in -o.
    found = fetch_all(call, queries, as_table=prints_table(call)) if is_one_object else []
    if is_one_object and call.failed:
        return
    check_output(call, TABLE_FORMATS[1:])
    targets = in_order(call, found if is_one_object else fetch_all(call, queries, as_table=prints_table(call)))
    if call.text("subresource") == "scale":
        targets = [scale_of(call, target) for target in targets]
    else:
        check_subresource(call, targets)
    if is_watch:
        print_changes(call, queries, targets)
    elif output_format(call) in TABLE_FORMATS:
        print_tables(call, queries, targets)
    elif is_one_object:
        for target in targets:
            print_formatted(call, target.manifest)
    elif targets or not call.on("ignore-not-found"):
        print_formatted(call, as_list([target.manifest for target in targets]))


def prints_table(call: Call) -> bool:
    """Whether the columns are the server's."""
    return output_format(call) in ("", "wide")


def scale_of(call: Call, target: Target) -> Target:
    body = call.client.request("get", target.key, Options(as_table=prints_table(call)), subresource="scale").body
    return rows_of(SCALE, body)[0] if prints_table(call) else Target(SCALE, body)


def in_order(call: Call, targets: list[Target]) -> list[Target]:
    """kubectl sorts one table at most, and prints none if nothing in it has the field."""
    path, is_table = call.text("sort-by"), prints_table(call)
    if not path or not targets:
        return targets
    from simulator.kube.jsonpath import relaxed
    from simulator.kubectl.printers.custom_columns import sorted_by

    several_tables = is_table and len(grouped_by_kind(targets)) > 1
    ordered = sorted_by(call, path, targets)
    if several_tables or not (ordered or is_table):
        message = f'couldn\'t find any field with path "{relaxed(path)}" in the list of objects'
        raise KubectlError(message, hint=Message("--sort-by takes one kind at a time.") if several_tables else "")
    if not ordered:
        call.invocation.hint(Message("Nothing here has the field {path} that --sort-by names.", path=path))
    return ordered


def grouped_by_kind(targets: Sequence[Target]) -> list[list[Target]]:
    return [list(group) for _, group in groupby(targets, key=lambda target: target.resource)]


def custom_rows_of(call: Call, targets: Sequence[Target]) -> list[list[str]]:
    from simulator.kubectl.printers.custom_columns import custom_rows

    return custom_rows(call, [target.manifest for target in targets])


def print_tables(call: Call, queries: Sequence[Query], targets: Sequence[Target]) -> None:
    first_row = int(call.on("no-headers"))
    if output_format(call).startswith("custom") and (targets or not call.failed):
        call.write(table(custom_rows_of(call, targets)[first_row:]))
        return
    kinds = {target.resource for target in targets}
    kinds |= {query.resource for query in queries if query.name is None and not call.text("subresource")}
    with_kind = call.on("show-kind") or len(kinds) > 1
    tables = [table(table_rows(call, group, with_kind)[first_row:]) for group in grouped_by_kind(targets)]
    call.write(("" if call.on("no-headers") else "\n").join(tables))
    if not targets and not call.failed and not call.on("ignore-not-found"):
        say_none_found(call, namespaced=all(query.resource.namespaced for query in queries))


def print_changes(call: Call, queries: Sequence[Query], targets: Sequence[Target]) -> None:
    if len(queries) > 1:
        raise KubectlError(
            "you may only specify a single resource type", hint=Message("-w follows one kind, or one object.")
        )
    if call.failed or not queries:
        return
    resource, name, _ = queries[0]
    rows: list[list[str]] = []

    def show(change: str, target: Target) -> None:
        item = target.manifest
        if output_format(call) not in TABLE_FORMATS:
            print_formatted(call, {"type": change, "object": item} if call.on("output-watch-events") else item)
            return
        header, *found = watched_rows(call, target)
        if not found:
            return
        row = found[0]
        if call.on("output-watch-events"):
            header, row = ["EVENT", *header], [change, *row]
        rows.extend([row] if rows or call.on("no-headers") else [header, row])

    def changed(change: str, item: Manifest) -> None:
        show(change, rows_of(resource, item)[0] if prints_table(call) else Target(resource, item))

    for target in () if call.on("watch-only") else targets:
        show("ADDED", target)
    watched = list_request(call, resource, as_table=prints_table(call))._replace(name=name or "")
    watch(call, watched, changed, then=lambda: call.write(table(rows)))


def watched_rows(call: Call, target: Target) -> list[list[str]]:
    if output_format(call).startswith("custom"):
        return custom_rows_of(call, [target])
    return table_rows(call, [target], call.on("show-kind"))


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
        Flag("subresource", "Get the status, scale or resize.", choices=SUBRESOURCES),
        RAW,
    ),
    examples=(
        "get pods -o wide",
        "get nodes --show-labels",
        "get pods -A --field-selector spec.nodeName=node01",
        "get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key",
    ),
    completes="objects",
)
