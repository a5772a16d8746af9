"""How large each of a Deployment's ReplicaSets should be. Lists of them run from oldest to newest."""

from __future__ import annotations

from simulator.controllers.deployment.revisions import (
    DESIRED_REPLICAS,
    MAX_REPLICAS,
    annotated_number,
    counted,
    fewest_available,
    is_recreated,
    most_pods,
    replicas_of,
)
from simulator.kube.types import Deployment, ReplicaSet

Sizes = list[tuple[ReplicaSet, int]]


def new_size(deployment: Deployment, current: int, old: list[ReplicaSet]) -> int:
    """The new ReplicaSet grows into whatever room the surge leaves."""
    if is_recreated(deployment):
        return replicas_of(deployment)
    room = most_pods(deployment) - current - sum(map(replicas_of, old))
    return min(current + max(room, 0), replicas_of(deployment))


def shrunk_old(deployment: Deployment, new: ReplicaSet, old: list[ReplicaSet]) -> Sizes:
    """Old pods that are not available go first, and then as many others as availability can spare."""
    fewest = fewest_available(deployment)
    allowance = sum(map(replicas_of, old)) + counted(new, "availableReplicas") - fewest
    # A status that is behind its spec would have the same pods given up twice.
    if allowance <= 0 or any(counted(item, "availableReplicas") > replicas_of(item) for item in old):
        return []
    sizes, after_cleanup = [], []
    for item in old:
        unhealthy = min(allowance, replicas_of(item) - counted(item, "availableReplicas"))
        allowance -= unhealthy
        after_cleanup.append(replicas_of(item) - unhealthy)
    spare = max(0, sum(counted(item, "availableReplicas") for item in (*old, new)) - fewest)
    for item, size in zip(old, after_cleanup, strict=True):
        healthy = min(spare, size)
        spare -= healthy
        if size - healthy != replicas_of(item):
            sizes.append((item, size - healthy))
    return sizes


def was_scaled(deployment: Deployment, replica_sets: list[ReplicaSet]) -> bool:
    sized_for = (annotated_number(item, DESIRED_REPLICAS) for item in replica_sets if replicas_of(item))
    return any(size not in (None, replicas_of(deployment)) for size in sized_for)


def rescaled(deployment: Deployment, new: ReplicaSet | None, replica_sets: list[ReplicaSet]) -> Sizes:
    """Follow a change of `replicas` without moving the rollout on."""
    wanted, active = replicas_of(deployment), list(filter(replicas_of, replica_sets))
    if len(active) < 2:
        latest = active or ([new] if new else replica_sets[-1:])
        return [(item, wanted) for item in latest if replicas_of(item) or wanted]
    if (
        new
        and replicas_of(new) == counted(new, "availableReplicas") == annotated_number(new, DESIRED_REPLICAS) == wanted
    ):
        return [(item, 0) for item in active if item is not new]
    return [] if is_recreated(deployment) else in_proportion(deployment, active)


def in_proportion(deployment: Deployment, active: list[ReplicaSet]) -> Sizes:
    allowed = most_pods(deployment) if replicas_of(deployment) else 0
    left = allowed - sum(map(replicas_of, active))
    growing = left > 0
    sizes = []
    for item in sorted(active[::-1] if growing else active, key=lambda item: -replicas_of(item)):
        before = annotated_number(item, MAX_REPLICAS) or counted(deployment, "replicas") or 1
        fair = int(replicas_of(item) * allowed / before + 0.5) - replicas_of(item)
        share = (min if growing else max)(fair, left) if left else 0
        left -= share
        sizes.append((item, replicas_of(item) + share))
    largest, size = sizes[0]
    return [(largest, max(0, size + left)), *sizes[1:]]
