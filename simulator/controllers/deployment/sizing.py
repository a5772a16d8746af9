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
    size_of,
)
from simulator.kube.objects import Manifest

Sizes = list[tuple[Manifest, int]]


def new_size(deployment: Manifest, current: int, old: list[Manifest]) -> int:
    """The new ReplicaSet grows into whatever room the surge leaves."""
    if is_recreated(deployment):
        return size_of(deployment)
    room = most_pods(deployment) - current - sum(map(size_of, old))
    return min(current + max(room, 0), size_of(deployment))


def shrunk_old(deployment: Manifest, new: Manifest, old: list[Manifest]) -> Sizes:
    """Old pods that are not available go first, and then as many others as availability can spare."""
    fewest = fewest_available(deployment)
    allowance = sum(map(size_of, old)) + counted(new, "availableReplicas") - fewest
    # A status that is behind its spec would have the same pods given up twice.
    if allowance <= 0 or any(counted(item, "availableReplicas") > size_of(item) for item in old):
        return []
    sizes, after_cleanup = [], []
    for item in old:
        unhealthy = min(allowance, size_of(item) - counted(item, "availableReplicas"))
        allowance -= unhealthy
        after_cleanup.append(size_of(item) - unhealthy)
    spare = max(0, sum(counted(item, "availableReplicas") for item in (*old, new)) - fewest)
    for item, size in zip(old, after_cleanup, strict=True):
        healthy = min(spare, size)
        spare -= healthy
        if size - healthy != size_of(item):
            sizes.append((item, size - healthy))
    return sizes


def was_scaled(deployment: Manifest, everyone: list[Manifest]) -> bool:
    sized_for = (annotated_number(item, DESIRED_REPLICAS) for item in everyone if size_of(item))
    return any(size not in (None, size_of(deployment)) for size in sized_for)


def rescaled(deployment: Manifest, new: Manifest | None, everyone: list[Manifest]) -> Sizes:
    """Follow a change of `replicas` without moving the rollout on."""
    wanted, active = size_of(deployment), list(filter(size_of, everyone))
    if len(active) < 2:
        latest = active or ([new] if new else everyone[-1:])
        return [(item, wanted) for item in latest if size_of(item) or wanted]
    if new and size_of(new) == counted(new, "availableReplicas") == annotated_number(new, DESIRED_REPLICAS) == wanted:
        return [(item, 0) for item in active if item is not new]
    return [] if is_recreated(deployment) else in_proportion(deployment, active)


def in_proportion(deployment: Manifest, active: list[Manifest]) -> Sizes:
    allowed = most_pods(deployment) if size_of(deployment) else 0
    left = allowed - sum(map(size_of, active))
    growing = left > 0
    sizes = []
    for item in sorted(active[::-1] if growing else active, key=lambda item: -size_of(item)):
        before = annotated_number(item, MAX_REPLICAS) or counted(deployment, "replicas") or 1
        fair = int(size_of(item) * allowed / before + 0.5) - size_of(item)
        share = (min if growing else max)(fair, left) if left else 0
        left -= share
        sizes.append((item, size_of(item) + share))
    largest, size = sizes[0]
    return [(largest, max(0, size + left)), *sizes[1:]]
