"""Refuses a write that would make the cluster larger than Podium's limits."""

from __future__ import annotations

from simulator.api.store import Store
from simulator.kube.objects import Manifest
from simulator.limits import LimitError, Limits
from simulator.messages import Message

SCALED_FIELDS = {"Job": "parallelism"} | dict.fromkeys(
    ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"), "replicas"
)


def check_size(store: Store, limits: Limits, kind: str, manifest: Manifest, added: int) -> None:
    if kind == "Node" and store.count(kind) + added > limits.nodes:
        raise LimitError(Message("Podium's limit is {most:,} nodes.", most=limits.nodes))
    wanted = manifest["spec"][SCALED_FIELDS[kind]] if kind in SCALED_FIELDS else 0
    if (store.count(kind) + added if kind == "Pod" else wanted) > limits.pods:
        raise LimitError(Message("Podium's limit is {most:,} pods.", most=limits.pods))
