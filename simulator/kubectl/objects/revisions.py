"""A workload's past templates, and how far its rollout has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from simulator.kube.objects import REVISION, TEMPLATE_HASH, Manifest, annotations_of, condition_of, dig, with_field
from simulator.kube.types import DaemonSet, Deployment, StatefulSet
from simulator.kubectl.client import Client, owned_by
from simulator.kubectl.errors import KubectlError


class Revision(NamedTuple):
    holder: Manifest  # a ReplicaSet or a ControllerRevision
    template: Manifest

    @property
    def bare_template(self) -> Manifest:
        return with_field(self.template, ("metadata", "labels", TEMPLATE_HASH), None)


def revisions_of(client: Client, workload: Manifest) -> dict[int, Revision]:
    found = {}
    kind = "ReplicaSet" if workload["kind"] == "Deployment" else "ControllerRevision"
    for owned in client.all(kind, options=owned_by(workload)):
        number = annotations_of(owned).get(REVISION, "")
        if owned["kind"] == "ReplicaSet" and number.isdecimal() and len(number) < 19:
            found[int(number)] = Revision(owned, owned["spec"]["template"])
        elif owned["kind"] == "ControllerRevision" and (template := dig(owned, "data", "spec", "template")):
            found[owned["revision"]] = Revision(owned, with_field(template, ("$patch",), None))
    return dict(sorted(found.items()))


class RolloutProgress(NamedTuple):
    message: str
    done: bool = False


def progress_of(workload: Manifest) -> RolloutProgress:
    kind, status = workload["kind"], workload["status"]
    strategy = dig(workload, "spec", "updateStrategy", "type")
    if strategy not in (None, "RollingUpdate"):
        raise KubectlError("rollout status is only available for RollingUpdate strategy type")
    if status.get("observedGeneration", 0) < workload["metadata"]["generation"]:
        return RolloutProgress(
            f"Waiting for {'daemon set' if kind == 'DaemonSet' else kind.lower()} spec update to be observed..."
        )
    return PROGRESS[kind](workload)


def deployment_progress(deployment: Deployment) -> RolloutProgress:
    title, wanted = f'deployment "{deployment["metadata"]["name"]}"', deployment["spec"]["replicas"]
    total, updated, available = counts(deployment, "replicas", "updatedReplicas", "availableReplicas")
    waiting = f"Waiting for {title} rollout to finish:"
    if dig(condition_of(deployment, "Progressing"), "reason") == "ProgressDeadlineExceeded":
        raise KubectlError(f"{title} exceeded its progress deadline")
    if updated < wanted:
        return RolloutProgress(f"{waiting} {updated} out of {wanted} new replicas have been updated...")
    if total > updated:
        return RolloutProgress(f"{waiting} {total - updated} old replicas are pending termination...")
    if available < updated:
        return RolloutProgress(f"{waiting} {available} of {updated} updated replicas are available...")
    return RolloutProgress(f"{title} successfully rolled out", done=True)


def daemon_set_progress(daemon_set: DaemonSet) -> RolloutProgress:
    title = f'daemon set "{daemon_set["metadata"]["name"]}"'
    wanted, updated, available = counts(
        daemon_set, "desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"
    )
    waiting = f"Waiting for {title} rollout to finish:"
    if updated < wanted:
        return RolloutProgress(f"{waiting} {updated} out of {wanted} new pods have been updated...")
    if available < wanted:
        return RolloutProgress(f"{waiting} {available} of {wanted} updated pods are available...")
    return RolloutProgress(f"{title} successfully rolled out", done=True)


def stateful_set_progress(stateful_set: StatefulSet) -> RolloutProgress:
    spec, status = stateful_set["spec"], stateful_set["status"]
    ready, updated, current = counts(stateful_set, "readyReplicas", "updatedReplicas", "currentReplicas")
    partition, revision = dig(spec, "updateStrategy", "rollingUpdate", "partition"), status.get("updateRevision")
    if ready < spec["replicas"]:
        return RolloutProgress(f"Waiting for {spec['replicas'] - ready} pods to be ready...")
    if partition is not None and updated < (wanted := spec["replicas"] - partition):
        return RolloutProgress(
            f"Waiting for partitioned roll out to finish: {updated} out of {wanted} new pods have been updated..."
        )
    if partition is not None:
        return RolloutProgress(f"partitioned roll out complete: {updated} new pods have been updated...", done=True)
    if revision != status.get("currentRevision"):
        return RolloutProgress(
            f"waiting for statefulset rolling update to complete {updated} pods at revision {revision}..."
        )
    return RolloutProgress(f"statefulset rolling update complete {current} pods at revision {revision}...", done=True)


def counts(workload: Manifest, *fields: str) -> list[int]:
    return [workload["status"].get(field, 0) for field in fields]


PROGRESS: dict[str, Callable[[Any], RolloutProgress]] = {
    "Deployment": deployment_progress,
    "DaemonSet": daemon_set_progress,
    "StatefulSet": stateful_set_progress,
}
