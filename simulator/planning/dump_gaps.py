"""What a dump was made without, and the command that fetches it."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.dump import STAND_IN
from simulator.devices.claims import SLICE
from simulator.explain.pending.devices import DEVICE_KINDS
from simulator.importing.dump import existed
from simulator.kube.csi import CAPACITY
from simulator.kube.objects import Key, Manifest, annotations_of
from simulator.messages import Caveat, Message
from simulator.planning.answer import Problem, doubt
from simulator.planning.trial import Trial

FETCHED_AS = {
    CAPACITY: "csistoragecapacities",
    "DaemonSet": "daemonsets",
    "Deployment": "deployments,replicasets",
    "Job": "jobs",
    "Pod": "pods",
    "PodDisruptionBudget": "pdb",
    "ResourceQuota": "quota,limits",
    "Node": "nodes",
    "ReplicaSet": "deployments,replicasets",
    "StatefulSet": "statefulsets",
    "PersistentVolumeClaim": "pvc,pv,storageclasses",
    "PersistentVolume": "pvc,pv,storageclasses",
    "StorageClass": "storageclasses",
    "PriorityClass": "priorityclasses",
    "RuntimeClass": "runtimeclasses",
    "Namespace": "namespaces",
    **dict.fromkeys(("DeviceClass", "ResourceClaim", "ResourceClaimTemplate", SLICE), DEVICE_KINDS),
}


def is_snapshot(trial: Trial) -> bool:
    return trial.origin.cluster_start.snapshot


def is_stand_in(manifest: Manifest | None) -> bool:
    return STAND_IN in annotations_of(manifest or {})


def lacks_kind(trial: Trial, kind: str) -> bool:
    """What the import made up to fill a gap does not count."""
    alike = (item for item in trial.origin.cluster_start.objects if item["kind"] == kind)
    return is_snapshot(trial) and not any(existed(item) and not is_stand_in(item) for item in alike)


def may_exist(trial: Trial, key: Key) -> bool:
    """It is not here, but the dump has nothing of its kind."""
    return not trial.store.get(key) and lacks_kind(trial, key.kind)


def lacks_nodes(trial: Trial) -> bool:
    return is_snapshot(trial) and not any(item["kind"] == "Node" for item in trial.origin.cluster_start.objects)


def fetch_command(kind: str) -> str:
    return f"kubectl get {FETCHED_AS[kind]} -A -o yaml"


def fetch_advice(kind: str) -> Iterator[Message]:
    if kind in FETCHED_AS:
        yield Message("Add the output of `{command}` to the dump.", command=fetch_command(kind))


def no_nodes() -> Problem:
    return doubt(Message("The dump has no nodes."), *fetch_advice("Node"))


def no_pods(trial: Trial) -> Iterator[Problem]:
    if is_snapshot(trial) and not trial.before.count("Pod"):
        yield doubt(Message("The dump has no pods."), *fetch_advice("Pod"))


def taken_as_none(trial: Trial, kind: str) -> Iterator[str]:
    """A dump of a cluster that has none looks the same as one that left them out."""
    if lacks_kind(trial, kind) and not trial.store.count(kind):
        yield Caveat(
            "The dump has no {kind}, so Podium assumed that the cluster has none. If it has, add the output of "
            "`{command}`.",
            kind=kind,
            command=fetch_command(kind),
        )


def not_in_dump(key: Key) -> Iterator[Message]:
    yield Message("It needs the {kind} `{name}`, and the dump has nothing of that kind.", kind=key.kind, name=key.name)
    yield from fetch_advice(key.kind)
