"""A Deployment's ReplicaSets: which is the new one, and what their annotations say."""

from __future__ import annotations

from simulator.controllers.controller import share_of, with_annotations
from simulator.controllers.ownership import reference_to
from simulator.kube.hashing import template_hash
from simulator.kube.objects import REVISION, TEMPLATE_HASH, Manifest, annotations_of, labels_of, with_field
from simulator.kube.selectors import INTEGER

REVISION_HISTORY = "deployment.kubernetes.io/revision-history"
DESIRED_REPLICAS = "deployment.kubernetes.io/desired-replicas"
MAX_REPLICAS = "deployment.kubernetes.io/max-replicas"
NOT_INHERITED = (
    "kubectl.kubernetes.io/last-applied-configuration",
    REVISION,
    REVISION_HISTORY,
    DESIRED_REPLICAS,
    MAX_REPLICAS,
)


def replicas_of(workload: Manifest) -> int:
    size: int = workload["spec"]["replicas"]
    return size


def counted(workload: Manifest, field: str) -> int:
    count: int = workload["status"].get(field, 0)
    return count


def annotated_number(replica_set: Manifest, name: str) -> int | None:
    text = annotations_of(replica_set).get(name, "")
    return int(text) if INTEGER.fullmatch(text) else None


def revision_of(replica_set: Manifest) -> int:
    return annotated_number(replica_set, REVISION) or 0


def age_order(replica_set: Manifest) -> tuple[str, int, str]:
    return replica_set["metadata"]["creationTimestamp"], revision_of(replica_set), replica_set["metadata"]["name"]


def is_recreated(deployment: Manifest) -> bool:
    return bool(deployment["spec"]["strategy"]["type"] == "Recreate")


def surge_and_unavailable(deployment: Manifest) -> tuple[int, int]:
    size, limits = replicas_of(deployment), deployment["spec"]["strategy"].get("rollingUpdate", {})
    if is_recreated(deployment):
        return 0, 0
    surge = share_of(limits.get("maxSurge", 0), size, round_up=True)
    unavailable = share_of(limits.get("maxUnavailable", 0), size, round_up=False)
    # Percentages can round both to zero, and the rollout must still move.
    return surge, min(unavailable if surge or unavailable else 1, size)


def most_pods(deployment: Manifest) -> int:
    return replicas_of(deployment) + surge_and_unavailable(deployment)[0]


def fewest_available(deployment: Manifest) -> int:
    return replicas_of(deployment) - surge_and_unavailable(deployment)[1]


def has_template(replica_set: Manifest, template: Manifest) -> bool:
    def comparable_metadata(pod: Manifest) -> tuple[object, ...]:
        labels = {name: value for name, value in labels_of(pod).items() if name != TEMPLATE_HASH}
        return labels, {name: value for name, value in pod.get("metadata", {}).items() if name != "labels" and value}

    own = replica_set["spec"]["template"]
    return own["spec"] == template["spec"] and comparable_metadata(own) == comparable_metadata(template)


def resized(replica_set: Manifest, size: int, deployment: Manifest) -> Manifest:
    sizes = {DESIRED_REPLICAS: str(replicas_of(deployment)), MAX_REPLICAS: str(most_pods(deployment))}
    return with_field(with_annotations(replica_set, sizes), ("spec", "replicas"), size)


def promoted(replica_set: Manifest, deployment: Manifest, revision: int) -> Manifest:
    """As the Deployment's newest revision. One that comes back by an undo remembers its earlier numbers."""
    annotations = {name: text for name, text in annotations_of(deployment).items() if name not in NOT_INHERITED}
    if revision_of(replica_set) < revision:
        annotations[REVISION] = str(revision)
        earlier = [annotations_of(replica_set).get(name) for name in (REVISION_HISTORY, REVISION)]
        if earlier[1]:
            annotations[REVISION_HISTORY] = ",".join(filter(None, earlier))
    wait = deployment["spec"].get("minReadySeconds") or None
    return with_field(with_annotations(replica_set, annotations), ("spec", "minReadySeconds"), wait)


def blank_replica_set(deployment: Manifest) -> Manifest:
    spec, metadata = deployment["spec"], deployment["metadata"]
    digest = template_hash(spec["template"], counted(deployment, "collisionCount"))
    labels = {**labels_of(spec["template"]), TEMPLATE_HASH: digest}
    return {
        "apiVersion": "apps/v1",
        "kind": "ReplicaSet",
        "metadata": {
            "name": f"{metadata['name'][:242]}-{digest}",
            "namespace": metadata["namespace"],
            "labels": labels,
            "ownerReferences": [reference_to(deployment)],
        },
        "spec": {
            "selector": with_field(spec["selector"], ("matchLabels", TEMPLATE_HASH), digest),
            "template": with_field(spec["template"], ("metadata", "labels"), labels),
        },
    }
