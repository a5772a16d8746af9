"""The order in which a ReplicaSet gives up its pods."""

from __future__ import annotations

import copy
import math
from collections import Counter
from collections.abc import Iterable
from heapq import heappop, heappush
from typing import cast

from simulator.api.server import ApiServer
from simulator.clock import parse_time
from simulator.controllers.ownership import is_controlled_by
from simulator.controllers.pod_counts import is_active, ready_since
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Key, annotations_of, key_of
from simulator.kube.selectors import INTEGER
from simulator.kube.types import Pod, ReplicaSet

DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
PHASE_ORDER = {"Pending": 0, "Unknown": 1, "Running": 2}
RANKING_COST = 8

# The criteria that come before the number of related pods on the node, those that come after it, and the pod.
Rank = tuple[tuple[int, ...], tuple[int, ...], Key]


def rank_of(pod: Pod, api: ApiServer) -> Rank:
    """Lowest goes first: unplaced, not running, not ready, cheapest; then newest, most restarted, and by the seed."""
    api.budget.spend(RANKING_COST)
    since, cost = ready_since(pod), annotations_of(pod).get(DELETION_COST, "")
    placed, phase = "nodeName" in pod["spec"], PHASE_ORDER.get(pod["status"].get("phase", ""), 0)
    before_colocation = (placed, phase, since is not None, int(cost) if INTEGER.fullmatch(cost) else 0)
    # Ages count only by their power of two, in nanoseconds. A stored time has lost half a second on average.
    age = max(0.0, api.clock.now - (since or parse_time(pod["metadata"]["creationTimestamp"]))) + 0.5
    restarts = max((item.get("restartCount", 0) for item in pod["status"].get("containerStatuses", ())), default=0)
    key = key_of(pod)
    return before_colocation, (int(math.log2(age * 1e9)), -restarts, stable_hash(api.settings.seed, key)), key


class ScaleDownOrder:
    """A heap of pods for each node, under a heap of nodes, so that a rollout does not sort its pods at every step.

    An entry may be out of date, so it is checked when it reaches the top. A pod whose rank falls is pushed again
    by `observe`, so none is missed.
    """

    def __init__(self, api: ApiServer, owner: ReplicaSet, related: Iterable[Pod], *, ranks_by_colocation: bool) -> None:
        self.api, self.owner, self.ranks_by_colocation = api, owner, ranks_by_colocation
        self.colocated: Counter[str] = Counter()  # the Deployment's active pods on each node, of all its revisions
        self.pods: dict[str, list[Rank]] = {}
        self.nodes: list[tuple[tuple[object, ...], str]] = []
        self.touched: dict[str, None] = {}
        self.newest_entries: dict[str, tuple[object, ...]] = {}  # each node's newest entry; its older ones are skipped
        for pod in related:
            self.observe(pod, 1)

    def fork(self, api: ApiServer) -> ScaleDownOrder:
        twin = copy.copy(self)
        twin.api, twin.colocated, twin.nodes = api, self.colocated.copy(), self.nodes.copy()
        twin.pods = {node: heap.copy() for node, heap in self.pods.items()}
        twin.touched, twin.newest_entries = self.touched.copy(), self.newest_entries.copy()
        return twin

    def observe(self, pod: Pod, sign: int) -> None:
        if not is_active(pod):
            return
        node = pod["spec"].get("nodeName", "")
        self.colocated[node] += sign * self.ranks_by_colocation
        self.touched[node] = None
        if sign > 0 and is_controlled_by(pod, self.owner):
            heappush(self.pods.setdefault(node, []), rank_of(pod, self.api))

    def take(self) -> Pod:
        """The next pod, for the caller to delete. The counts for its node change only once the deletion is observed."""
        for node in self.touched:
            self.push_node(node)
        self.touched.clear()
        while True:
            node_rank, node = heappop(self.nodes)
            if self.newest_entries.get(node) is not node_rank:
                continue
            if self.node_rank(node) == node_rank:
                self.touched[node] = None
                return cast("Pod", self.api.get(heappop(self.pods[node])[2]))
            self.push_node(node)

    def push_node(self, node: str) -> None:
        if node_rank := self.node_rank(node):
            self.newest_entries[node] = node_rank
            heappush(self.nodes, (node_rank, node))

    def node_rank(self, node: str) -> tuple[object, ...] | None:
        heap = self.pods.get(node, [])
        while heap:
            pod = self.api.store.pod(heap[0][2])
            counts = pod and is_active(pod) and is_controlled_by(pod, self.owner)
            rank = rank_of(pod, self.api) if pod and counts and pod["spec"].get("nodeName", "") == node else None
            if rank and rank == heap[0]:
                return rank[0], -self.colocated[node], rank[1]
            heappop(heap)
            if rank:
                heappush(heap, rank)
        return None
