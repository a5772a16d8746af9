"""kubectl top. A pod uses what the scenario declares, or else what it requests."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from simulator.api.errors import ApiError
from simulator.kube.objects import Manifest
from simulator.kube.pod_resources import Amounts, added, amounts
from simulator.kubectl.call import Call
from simulator.kubectl.command import Command
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.flags import (
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    NO_HEADERS,
    SELECTOR,
    Flag,
    ignored,
    unsimulated,
)
from simulator.kubectl.targets import fetch, requests_of, say_none_found
from simulator.machine.machine import kubelet_reports
from simulator.shell.tabwriter import table

MEBIBYTE = 2**20
POD_COST = 40


def chosen(call: Call, kind: str) -> list[Manifest]:
    if call.args[1:]:
        raise call.usage_error(f"{kind} [NAME | -l label]")
    if call.args and call.selector:
        raise KubectlError(f"only one of NAME or {'--' * (kind == 'node')}selector can be provided")
    if call.text("sort-by") not in ("", "cpu", "memory"):
        raise KubectlError("--sort-by accepts only cpu or memory")
    request = requests_of(call, [kind, *(name.removeprefix(f"{kind}/") for name in call.args)], lists=True)[0]
    return [target.manifest for target in fetch(call, request)]


def is_running(pod: Manifest) -> bool:
    return bool(pod["status"].get("phase") == "Running" and pod["spec"].get("nodeName"))


def usage_of(call: Call, pod: Manifest) -> Amounts:
    call.api.budget.spend(POD_COST)
    return call.api.settings.usage_of(pod)


def total(usages: Iterable[Amounts]) -> Amounts:
    return reduce(added, usages, {})


def cells(usage: Amounts) -> tuple[str, str]:
    return f"{usage.get('cpu', 0)}m", f"{usage.get('memory', 0) // MEBIBYTE}Mi"


def by_usage(call: Call, items: Iterable[tuple[Manifest, Amounts]]) -> list[tuple[Manifest, Amounts]]:
    return sorted(items, key=lambda item: -item[1].get(call.text("sort-by"), 0))


def show(call: Call, titles: tuple[str, ...], rows: list[tuple[str, ...]]) -> None:
    call.write(table((*row, "") for row in [*[titles] * (not call.on("no-headers")), *rows]))


def top_nodes(call: Call) -> None:
    store, nodes = call.api.store, chosen(call, "node")
    heard = [node for node in nodes if kubelet_reports(store, node["metadata"]["name"])]
    usages = [
        total(usage_of(call, pod) for pod in store.pods_on(node["metadata"]["name"]) if is_running(pod))
        for node in heard
    ]
    rows: list[tuple[str, ...]] = []
    for node, usage in by_usage(call, zip(heard, usages, strict=True)):
        size = amounts(node["status"].get("capacity" if call.on("show-capacity") else "allocatable"))
        shares = [
            f"{usage.get(name, 0) * 100 // size[name]}%" if size.get(name) else "<unknown>"
            for name in ("cpu", "memory")
        ]
        cpu, memory = cells(usage)
        rows.append((node["metadata"]["name"], cpu, shares[0], memory, shares[1]))
    silent = [name for node in nodes if not kubelet_reports(store, name := node["metadata"]["name"])]
    if not nodes:
        raise KubectlError("metrics not available yet")
    show(
        call,
        ("NAME", "CPU(cores)", "CPU(%)", "MEMORY(bytes)", "MEMORY(%)"),
        rows + [(name, *["<unknown>"] * 4) for name in silent],
    )


def container_usages(pod: Manifest, usage: Amounts) -> list[tuple[str, Amounts]]:
    """The pod's usage, shared out as its containers' requests are."""
    containers = pod["spec"]["containers"]
    requests = [amounts(container.get("resources", {}).get("requests")) for container in containers]
    whole = total(requests)
    return [
        (
            container["name"],
            {
                name: used * own.get(name, 0) // whole[name] if whole.get(name) else used // len(containers)
                for name, used in usage.items()
            },
        )
        for container, own in zip(containers, requests, strict=True)
    ]


def top_pods(call: Call) -> None:
    pods = chosen(call, "pod")
    measured = [pod for pod in pods if is_running(pod) and kubelet_reports(call.api.store, pod["spec"]["nodeName"])]
    if not measured and call.args:
        message = f'podmetrics.metrics.k8s.io "{call.namespace}/{pods[0]["metadata"]["name"]}" not found'
        raise ApiError("NotFound", message, hint="Only a running pod has metrics.")
    if not measured and pods:
        raise KubectlError("metrics not available yet", hint="Only a running pod has metrics.")
    if not measured:
        say_none_found(call, namespaced=True)
        return
    usages, everywhere, by_container = (
        [usage_of(call, pod) for pod in measured],
        call.on("all-namespaces"),
        call.on("containers"),
    )
    rows: list[tuple[str, ...]] = []
    for pod, usage in by_usage(call, zip(measured, usages, strict=True)):
        names = (*[pod["metadata"]["namespace"]] * everywhere, pod["metadata"]["name"])
        parts = container_usages(pod, usage) if by_container else [("", usage)]
        rows += [(*names, *[name] * by_container, *cells(part)) for name, part in parts]
    titles = (*["NAMESPACE"] * everywhere, *["POD"] * by_container, "NAME")
    if call.on("sum"):
        rows += [(*[""] * len(titles), *ending) for ending in (("________", "________"), cells(total(usages)))]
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
