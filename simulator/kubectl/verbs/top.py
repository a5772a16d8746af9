"""kubectl top."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from simulator.api.errors import ApiError
from simulator.api.protocol import METRICS
from simulator.kube.objects import Manifest
from simulator.kube.pod_resources import Amounts, added, amounts
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import (
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    NO_HEADERS,
    SELECTOR,
    Flag,
    ignored,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.selection import list_request
from simulator.kubectl.objects.targets import fetch, queries_of, say_none_found
from simulator.messages import Message
from simulator.shell.tabwriter import table

MEBIBYTE = 2**20


def chosen(call: Call, kind: str) -> list[Manifest]:
    if call.args[1:]:
        raise call.usage_error(f"{kind} [NAME | -l label]")
    if call.args and call.selector:
        raise KubectlError(f"only one of NAME or {'--' * (kind == 'node')}selector can be provided")
    if call.text("sort-by") not in ("", "cpu", "memory"):
        raise KubectlError("--sort-by accepts only cpu or memory")
    query = queries_of(call, [kind, *(name.removeprefix(f"{kind}/") for name in call.args)], lists=True)[0]
    return [target.manifest for target in fetch(call, query)]


def metrics_of(call: Call, kind: str, items: list[Manifest]) -> list[Manifest]:
    """Of the chosen pods or nodes. One that is not measured is left out, or raises NotFound if it was named."""
    request = list_request(call, call.client.resource_of(kind))._replace(api_version=METRICS)
    if call.args:
        return [call.client.send(request._replace(verb="get", name=items[0]["metadata"]["name"])).body]
    return list(call.client.send(request).body["items"])


def cells(usage: Amounts) -> tuple[str, str]:
    return f"{usage.get('cpu', 0)}m", f"{usage.get('memory', 0) // MEBIBYTE}Mi"


def by_usage(call: Call, items: Iterable[tuple[Manifest, Amounts]]) -> list[tuple[Manifest, Amounts]]:
    return sorted(items, key=lambda item: -item[1].get(call.text("sort-by"), 0))


def show(call: Call, titles: tuple[str, ...], rows: list[tuple[str, ...]]) -> None:
    call.write(table((*row, "") for row in [*[titles] * (not call.on("no-headers")), *rows]))


def top_nodes(call: Call) -> None:
    nodes = chosen(call, "node")
    if not nodes:
        raise KubectlError("metrics not available yet")
    try:
        metrics = {item["metadata"]["name"]: item for item in metrics_of(call, "Node", nodes)}
    except ApiError:
        metrics = {}  # the one that was named does not report
    named = {node["metadata"]["name"]: node for node in nodes}
    usages = ((node, amounts(metrics[name]["usage"])) for name, node in named.items() if name in metrics)
    rows: list[tuple[str, ...]] = []
    for node, usage in by_usage(call, usages):
        size = amounts(node["status"].get("capacity" if call.on("show-capacity") else "allocatable"))
        shares = [
            f"{usage.get(name, 0) * 100 // size[name]}%" if size.get(name) else "<unknown>"
            for name in ("cpu", "memory")
        ]
        cpu, memory = cells(usage)
        rows.append((node["metadata"]["name"], cpu, shares[0], memory, shares[1]))
    rows += [(name, *["<unknown>"] * 4) for name in named if name not in metrics]
    show(call, ("NAME", "CPU(cores)", "CPU(%)", "MEMORY(bytes)", "MEMORY(%)"), rows)


def top_pods(call: Call) -> None:
    pods = chosen(call, "pod")
    measured = metrics_of(call, "Pod", pods)
    if not measured and pods:
        raise KubectlError("metrics not available yet", hint=Message("Only a running pod has metrics."))
    if not measured:
        say_none_found(call, namespaced=True)
        return
    usages = [amounts(pod["usage"]) for pod in measured]
    everywhere, by_container = call.on("all-namespaces"), call.on("containers")
    rows: list[tuple[str, ...]] = []
    for pod, usage in by_usage(call, zip(measured, usages, strict=True)):
        names = (*[pod["metadata"]["namespace"]] * everywhere, pod["metadata"]["name"])
        parts = [(one["name"], amounts(one["usage"])) for one in pod["containers"]] if by_container else [("", usage)]
        rows += [(*names, *[name] * by_container, *cells(part)) for name, part in parts]
    titles = (*["NAMESPACE"] * everywhere, *["POD"] * by_container, "NAME")
    if call.on("sum"):
        rows += [(*[""] * len(titles), *ending) for ending in (("________", "________"), cells(reduce(added, usages)))]
    show(call, (*titles, "CPU(cores)", "MEMORY(bytes)"), rows)


SHARED = (
    SELECTOR,
    Flag("sort-by", "Put the largest cpu or memory first.", choices=("cpu", "memory")),
    NO_HEADERS,
    *ignored("use-protocol-buffers"),
    *unsimulated("show-swap"),
)
TOP = Command(
    "top",
    "Show what nodes or pods use: what the scenario declares, or else their requests.",
    subcommands=(
        Command(
            "node",
            "Show each node's CPU and memory use.",
            top_nodes,
            usage="[NAME]",
            flags=(*SHARED, Flag("show-capacity", "Compare with capacity, not with what is allocatable.", "bool")),
            aliases=("nodes", "no"),
            completes="nodes",
        ),
        Command(
            "pod",
            "Show each pod's CPU and memory use.",
            top_pods,
            usage="[NAME]",
            flags=(
                *SHARED,
                ALL_NAMESPACES,
                FIELD_SELECTOR,
                Flag("containers", "Show each container.", "bool"),
                Flag("sum", "Add a total.", "bool"),
            ),
            examples=("top pod -A --sort-by=cpu",),
            aliases=("pods", "po"),
            completes="pods",
        ),
    ),
)
