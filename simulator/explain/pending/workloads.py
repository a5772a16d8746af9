"""Which workload a pod belongs to, and which pods and workloads are waiting."""

from __future__ import annotations

from typing import cast

from simulator.api.dump import LoadedDump, target_of
from simulator.api.store import Store
from simulator.kube.container_statuses import statuses_of
from simulator.kube.objects import Key, Manifest, controller_of, dig, is_finished, is_terminating, key_of, template_path
from simulator.kube.types import DaemonSet, Deployment, Job, Pod, PodTemplateSpec, ReplicaSet, StatefulSet

WORKLOADS = ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "Job")
JOB_ENDINGS = ("Complete", "Failed", "SuccessCriteriaMet", "FailureTarget")
PodOrWorkload = Pod | Deployment | ReplicaSet | StatefulSet | DaemonSet | Job


def pod_or_workload(store: Store, key: Key) -> PodOrWorkload | None:
    return cast("PodOrWorkload | None", store.get(key))


def top_owner(store: Store, key: Key) -> Key:
    """The workload that a user would edit. For a bare pod, the pod."""
    for _ in range(2):  # a pod, its ReplicaSet, their Deployment
        manifest = store.get(key)
        owner = controller_of(manifest) if manifest else None
        if (
            owner
            and owner["kind"] in WORKLOADS
            and store.get(above := Key(owner["kind"], key.namespace, owner["name"]))
        ):
            key = above
    return key


def members_of(store: Store, workload: PodOrWorkload) -> list[PodOrWorkload]:
    """The workload, and its ReplicaSets if it has any."""
    owned = store.owned_by(workload["metadata"]["uid"])
    return [workload, *sorted((cast("ReplicaSet", item) for item in owned if item["kind"] == "ReplicaSet"), key=key_of)]


def pods_of(store: Store, key: Key) -> list[Pod]:
    """A workload's running and Pending pods, oldest first. A pod's key gives that pod."""
    return [pod for pod in kept_pods_of(store, key) if not is_finished(pod)]


def kept_pods_of(store: Store, key: Key) -> list[Pod]:
    """Those that have finished too."""
    if not (manifest := pod_or_workload(store, key)):
        return []
    owned = [item for member in members_of(store, manifest) for item in store.owned_by(member["metadata"]["uid"])]
    pods = [cast("Pod", item) for item in (manifest, *owned) if item["kind"] == "Pod"]
    kept = [pod for pod in pods if not is_terminating(pod)]
    return sorted(kept, key=lambda pod: (pod["metadata"]["creationTimestamp"], pod["metadata"]["name"]))


def is_waiting(pod: Pod) -> bool:
    """Pending, and not yet taken up by a kubelet."""
    status = pod["status"]
    return status.get("phase") == "Pending" and "containerStatuses" not in status and not is_terminating(pod)


def has_run(pod: Pod) -> bool:
    """Not so a pod that its kubelet refused."""
    return any(dig(status, "state", "terminated", "containerID") for status in statuses_of(pod))


def daemon_node(pod: Pod) -> str:
    """The node that a DaemonSet made this pod for. Empty for any other pod."""
    return target_of(pod) if dig(controller_of(pod), "kind") == "DaemonSet" else ""


def pods_wanted(workload: PodOrWorkload) -> int:
    spec: Manifest = workload["spec"]  # its fields depend on the kind
    status: Manifest = workload.get("status", {})
    if workload["kind"] == "DaemonSet":
        return int(status.get("desiredNumberScheduled", 0))
    if workload["kind"] == "Job":
        ended = any(item["type"] in JOB_ENDINGS for item in status.get("conditions", ()))
        succeeded = status.get("succeeded", 0)
        # Without `completions`, no pod is added after the first success.
        left = spec["completions"] - succeeded if "completions" in spec else 0 if succeeded else spec["parallelism"]
        return 0 if ended or spec["suspend"] else int(min(spec["parallelism"], left))
    return int(spec.get("replicas", 1))


def pods_lacking(store: Store, workload: PodOrWorkload) -> int:
    """How many pods it, or one of its ReplicaSets, wants but has not created."""
    return max(pods_wanted(member) - len(pods_of(store, key_of(member))) for member in members_of(store, workload))


def pods_left_out(dump: LoadedDump, workload: Key) -> bool:
    """Whether its own status counts more pods than the dump has."""
    status = dump.objects[workload].get("status", {})
    counted = status.get("replicas") or status.get("active") or status.get("currentNumberScheduled") or 0
    return bool(counted > len(dump.pods.get(workload, ())))


def template_of(workload: PodOrWorkload) -> PodTemplateSpec:
    """A pod is its own template."""
    template: PodTemplateSpec = dig(workload, *template_path(workload["kind"]) or ())
    return template


def waiting_in(store: Store, dump: LoadedDump | None = None) -> list[Key]:
    every_pod = store.all("Pod")
    pods = [key_of(pod) for pod in every_pod if is_waiting(pod)]
    # A Job pauses after a pod has crashed, and that pod has the cause.
    crashed = [key_of(pod) for pod in every_pod if pod["status"].get("phase") == "Failed" and has_run(pod)]
    pausing = {owner for key in crashed if (owner := top_owner(store, key)).kind == "Job"}
    explained = {top_owner(store, key) for key in pods} | pausing
    workloads = (
        cast("PodOrWorkload", item) for kind in WORKLOADS for item in store.all(kind) if not is_terminating(item)
    )
    on_top = (item for item in workloads if top_owner(store, key_of(item)) == key_of(item) not in explained)
    lacking = [key_of(item) for item in on_top if pods_lacking(store, item) > 0]
    if dump:
        lacking = [
            key for key in lacking if store.get(key) is not dump.objects.get(key) or not pods_left_out(dump, key)
        ]
    return pods + lacking
