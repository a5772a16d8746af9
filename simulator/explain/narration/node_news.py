"""Changes to nodes and to the machines behind them."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Change
from simulator.explain.narration.wording import News, amounts_text
from simulator.kube.objects import Manifest, condition_of, dig, is_ready, labels_of
from simulator.kube.pod_resources import allocatable_of
from simulator.kube.taints import taints_of
from simulator.messages import listed

PRESSURES = {"MemoryPressure": "memory", "DiskPressure": "disk space", "PIDPressure": "process ids"}
CORDON_TAINT = "node.kubernetes.io/unschedulable"
EFFECT_MEANINGS = {
    "NoSchedule": "New pods must tolerate it; those already running stay.",
    "PreferNoSchedule": "New pods that do not tolerate it go elsewhere if they can.",
    "NoExecute": "Even running pods must tolerate it, or they are evicted.",
}


def node_news(change: Change) -> Iterator[News]:
    name, old, new = change.key.name, change.old, change.new
    if not old:
        yield News(f"{name} joins the cluster.", "# nodes join the cluster.")
    elif not new:
        yield News(f"{name} is removed from the cluster.", "# nodes are removed from the cluster.")
    else:
        yield from condition_news(name, old, new)
        yield from label_news(name, "nodes", old, new)
        yield from taint_news(name, old, new)
        yield from capacity_news(name, old, new)


def label_news(name: str, plural: str, old: Manifest, new: Manifest) -> Iterator[News]:
    before, after = labels_of(old), labels_of(new)
    if before == after:
        return
    if gained := listed(f"`{key}={value}`" for key, value in after.items() if before.get(key) != value):
        yield News(f"{name} is labelled {gained}.", f"# {plural} are labelled {gained}.")
    if lost := listed(f"`{key}={value}`" for key, value in before.items() if key not in after):
        yield News(f"{name} is no longer labelled {lost}.", f"# {plural} are no longer labelled {lost}.")


def taint_news(name: str, old: Manifest, new: Manifest) -> Iterator[News]:
    before, after = ([taint for taint in taints_of(node) if taint.key != CORDON_TAINT] for node in (old, new))
    for taint in after:
        if taint not in before:
            meaning = EFFECT_MEANINGS.get(taint.effect, "")
            yield News(f"{name} gets the taint `{taint}`. {meaning}", f"# nodes get the taint `{taint}`. {meaning}")
    if lost := listed(f"`{taint}`" for taint in before if taint not in after):
        yield News(f"{name} is no longer tainted with {lost}.", f"# nodes are no longer tainted with {lost}.")


def capacity_news(name: str, old: Manifest, new: Manifest) -> Iterator[News]:
    was_cordoned, cordoned = (bool(node["spec"].get("unschedulable")) for node in (old, new))
    if cordoned and not was_cordoned:
        yield News(f"{name} is cordoned: it keeps its pods, but takes no new ones.", "# nodes are cordoned.")
    if was_cordoned and not cordoned:
        yield News(
            f"{name} is uncordoned, and takes new pods again. No pod moves back by itself.", "# nodes are uncordoned."
        )
    before = allocatable_of(old)
    resized = {resource: amount for resource, amount in allocatable_of(new).items() if before.get(resource) != amount}
    if size := listed(amounts_text(resized)):
        yield News(f"{name} now has {size}.", f"# nodes now have {size}.")


def condition_news(name: str, old: Manifest, new: Manifest) -> Iterator[News]:
    if is_ready(old) and not is_ready(new):
        yield News(f"{name} turns NotReady: its kubelet has stopped reporting.", "# nodes turn NotReady.")
    if is_ready(new) and not is_ready(old):
        yield News(f"{name} is Ready.", "# nodes are Ready.")
    before, after = pressures_of(old), pressures_of(new)
    for pressure, scarce in PRESSURES.items():
        if pressure in after and pressure not in before:
            yield News(f"{name} is short of {scarce}, and reports {pressure}.", f"# nodes report {pressure}.")
        if pressure in before and pressure not in after:
            yield News(f"{name} no longer reports {pressure}.", f"# nodes no longer report {pressure}.")


def pressures_of(node: Manifest) -> list[str]:
    return [name for name in PRESSURES if dig(condition_of(node, name), "status") == "True"]


def machine_news(change: Change) -> Iterator[News]:
    if not change.new:
        return
    name = change.key.name
    was_silent, silent = (dig(machine, "silentSince") is not None for machine in (change.old, change.new))
    if silent and not was_silent:
        yield News(
            f"The kubelet on {name} goes silent. The node looks Ready until its heartbeats are missed.",
            "The kubelets on # nodes go silent.",
        )
    if was_silent and not silent:
        yield News(f"The kubelet on {name} reports again.", "The kubelets on # nodes report again.")
    if change.old and change.old["pressure"] and not change.new["pressure"]:
        yield News(
            f"The pressure on {name} ends. Its condition lasts a little longer.", "The pressure on # nodes ends."
        )
