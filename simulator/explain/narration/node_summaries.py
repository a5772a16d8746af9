"""Changes to nodes and to the machines behind them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import cast

from simulator.api.store import Change
from simulator.cluster_autoscaler.scale_down import CANDIDATE, TO_BE_DELETED
from simulator.explain.narration.label_summaries import label_summaries
from simulator.explain.narration.wording import SEVERAL, ChangeSummary, amounts_text
from simulator.kube.objects import condition_of, dig, is_ready
from simulator.kube.pod_resources import allocatable_of
from simulator.kube.taints import CORDON, taints_of
from simulator.kube.types import Node
from simulator.machine.machine import is_unreachable
from simulator.messages import Message, Plural, listed

PRESSURES: dict[str, Callable[[str], Message]] = {
    "MemoryPressure": lambda node: Message("{node} is short of memory, and reports MemoryPressure.", node=node),
    "DiskPressure": lambda node: Message("{node} is short of disk space, and reports DiskPressure.", node=node),
    "PIDPressure": lambda node: Message("{node} is short of process ids, and reports PIDPressure.", node=node),
}
EFFECT_MEANINGS = {
    "NoSchedule": Message("New pods must tolerate it; those already running stay."),
    "PreferNoSchedule": Message("New pods that do not tolerate it go elsewhere if they can."),
    "NoExecute": Message("Even running pods must tolerate it, or they are evicted."),
}
AUTOSCALER_TAINTS = {
    CANDIDATE: Message("The cluster autoscaler finds it unneeded, and removes it if that lasts."),
    TO_BE_DELETED: Message("The cluster autoscaler now evicts its pods, and then deletes it."),
}


def node_summaries(change: Change) -> Iterator[ChangeSummary]:
    name, old, new = change.key.name, cast("Node | None", change.old), cast("Node | None", change.new)
    if not old:
        yield ChangeSummary(
            Message("{node} joins the cluster.", node=name),
            Plural("{count:,} node joins the cluster.", "{count:,} nodes join the cluster.", count=SEVERAL),
        )
    elif not new:
        yield ChangeSummary(
            Message("{node} is removed from the cluster.", node=name),
            Plural(
                "{count:,} node is removed from the cluster.",
                "{count:,} nodes are removed from the cluster.",
                count=SEVERAL,
            ),
        )
    else:
        yield from condition_summaries(name, old, new)
        yield from label_summaries(name, old, new)
        yield from taint_summaries(name, old, new)
        yield from capacity_summaries(name, old, new)


def taint_summaries(name: str, old: Node, new: Node) -> Iterator[ChangeSummary]:
    before, after = ([taint for taint in taints_of(node) if taint.key != CORDON.key] for node in (old, new))
    for taint in after:
        if taint not in before:
            yield ChangeSummary(
                Message("{node} gets the taint `{taint}`.", node=name, taint=taint),
                Plural(
                    "{count:,} node gets the taint `{taint}`.",
                    "{count:,} nodes get the taint `{taint}`.",
                    count=SEVERAL,
                    taint=taint,
                ),
                note=AUTOSCALER_TAINTS.get(taint.key) or EFFECT_MEANINGS.get(taint.effect, ""),
            )
    if lost := listed(f"`{taint}`" for taint in before if taint not in after):
        yield ChangeSummary(
            Message("{node} is no longer tainted with {taints}.", node=name, taints=lost),
            Plural(
                "{count:,} node is no longer tainted with {taints}.",
                "{count:,} nodes are no longer tainted with {taints}.",
                count=SEVERAL,
                taints=lost,
            ),
        )


def capacity_summaries(name: str, old: Node, new: Node) -> Iterator[ChangeSummary]:
    was_cordoned, cordoned = (bool(node["spec"].get("unschedulable")) for node in (old, new))
    if cordoned and not was_cordoned:
        yield ChangeSummary(
            Message("{node} is cordoned: it keeps its pods, but takes no new ones.", node=name),
            Plural("{count:,} node is cordoned.", "{count:,} nodes are cordoned.", count=SEVERAL),
        )
    if was_cordoned and not cordoned:
        yield ChangeSummary(
            Message("{node} is uncordoned, and takes new pods again. No pod moves back by itself.", node=name),
            Plural("{count:,} node is uncordoned.", "{count:,} nodes are uncordoned.", count=SEVERAL),
        )
    before = allocatable_of(old)
    resized = {resource: amount for resource, amount in allocatable_of(new).items() if before.get(resource) != amount}
    if size := listed(amounts_text(resized)):
        yield ChangeSummary(
            Message("{node} now has {size}.", node=name, size=size),
            Plural("{count:,} node now has {size}.", "{count:,} nodes now have {size}.", count=SEVERAL, size=size),
        )


def condition_summaries(name: str, old: Node, new: Node) -> Iterator[ChangeSummary]:
    if is_ready(old) and not is_ready(new):
        yield ChangeSummary(
            Message("{node} turns NotReady: its kubelet has stopped reporting.", node=name)
            if is_unreachable(new)
            else Message("{node} turns NotReady: its kubelet reports that it cannot run pods.", node=name),
            Plural("{count:,} node turns NotReady.", "{count:,} nodes turn NotReady.", count=SEVERAL),
        )
    if is_ready(new) and not is_ready(old):
        yield ChangeSummary(
            Message("{node} is Ready.", node=name),
            Plural("{count:,} node is Ready.", "{count:,} nodes are Ready.", count=SEVERAL),
        )
    before, after = pressures_of(old), pressures_of(new)
    for pressure, shortage_sentence in PRESSURES.items():
        if pressure in after and pressure not in before:
            yield ChangeSummary(
                shortage_sentence(name),
                Plural(
                    "{count:,} node reports {pressure}.",
                    "{count:,} nodes report {pressure}.",
                    count=SEVERAL,
                    pressure=pressure,
                ),
            )
        if pressure in before and pressure not in after:
            yield ChangeSummary(
                Message("{node} no longer reports {pressure}.", node=name, pressure=pressure),
                Plural(
                    "{count:,} node no longer reports {pressure}.",
                    "{count:,} nodes no longer report {pressure}.",
                    count=SEVERAL,
                    pressure=pressure,
                ),
            )


def pressures_of(node: Node) -> list[str]:
    return [name for name in PRESSURES if dig(condition_of(node, name), "status") == "True"]


def machine_summaries(change: Change) -> Iterator[ChangeSummary]:
    if not change.new:
        return
    name = change.key.name
    was_silent, silent = (dig(machine, "silentSince") is not None for machine in (change.old, change.new))
    if silent and not was_silent:
        yield ChangeSummary(
            Message(
                "The kubelet on {node} goes silent. The node looks Ready until its heartbeats are missed.", node=name
            ),
            Plural(
                "The kubelet on {count:,} node goes silent.",
                "The kubelets on {count:,} nodes go silent.",
                count=SEVERAL,
            ),
        )
    if was_silent and not silent:
        yield ChangeSummary(
            Message("The kubelet on {node} reports again.", node=name),
            Plural(
                "The kubelet on {count:,} node reports again.",
                "The kubelets on {count:,} nodes report again.",
                count=SEVERAL,
            ),
        )
    if change.old and change.old["pressure"] and not change.new["pressure"]:
        yield ChangeSummary(
            Message("The pressure on {node} ends. Its condition lasts a little longer.", node=name),
            Plural("The pressure on {count:,} node ends.", "The pressure on {count:,} nodes ends.", count=SEVERAL),
        )
