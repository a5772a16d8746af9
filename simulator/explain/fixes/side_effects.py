"""What a fix does to the other pods."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.workloads import is_pending, pods_of, top_owner
from simulator.kube.objects import Key, Manifest, is_terminating
from simulator.messages import listed
from simulator.scheduler.wording import pod_names

SENTENCES = {
    "started": "Also no longer Pending: {}.",
    "deleted": "Deleted or evicted: {}.",
    "waiting": "Newly Pending: {}.",
    "created": "Newly created: {}.",
}


class SideEffects(NamedTuple):
    sentences: tuple[str, ...]
    casualties: int
    leaves_waiting: bool


def state_of(pod: Manifest | None) -> str:
    return "gone" if not pod or is_terminating(pod) else "pending" if is_pending(pod) else "placed"


def side_effects(before: Store, after: Store, subject: Key, workload: Key) -> SideEffects:
    moved: defaultdict[str, list[Key]] = defaultdict(list)
    replaced = 0
    for key in sorted({change.key for change in after.changes_since(before.revision) if change.key.kind == "Pod"}):
        old, new = state_of(before.get(key)), state_of(after.get(key))
        if key == subject or old == new:
            continue
        if workload in (top_owner(before, key), top_owner(after, key)):
            replaced += (old, new) == ("placed", "gone")
        elif new == "placed":
            moved["started" if old == "pending" else "created"].append(key)
        elif new == "pending" or old == "placed":
            moved["waiting" if new == "pending" else "deleted"].append(key)
    sentences = [sentence.format(pod_names(moved[name])) for name, sentence in SENTENCES.items() if moved[name]]
    pods = pods_of(after, workload)
    if replaced:
        nodes = listed(sorted({pod["spec"]["nodeName"] for pod in pods if not is_pending(pod)}))
        sentences.insert(0, f"The pods of {workload.name} are replaced, and the new ones run on {nodes}.")
    if left := sum(map(is_pending, pods)):
        sentences.append(f"Pods of {workload.name} that are still Pending: {left}.")
    return SideEffects(tuple(sentences), len(moved["deleted"]) + len(moved["waiting"]), left > 0)
