"""A node must have room for the pod's requests, and scores by how much is left. Actual use plays no part."""

from __future__ import annotations

from dataclasses import dataclass

from simulator.kube.objects import FieldPath, Key
from simulator.kube.quantity import readable_text
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import Field
from simulator.scheduler.framework import MAX_SCORE, Explanation, Filter, Plugin, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import ASSUMED_REQUESTS, PodInfo
from simulator.scheduler.shape import Shape, percent_used, read_shape, rounded, score_on
from simulator.scheduler.wording import counted, pod_names, resource_name

STRATEGIES = ("LeastAllocated", "MostAllocated", "RequestedToCapacityRatio")
BASIC_RESOURCES = ("cpu", "memory", "ephemeral-storage")


@dataclass(slots=True)
class Shortage:
    resource: str  # "pods" for the number of pods
    requested: int
    used: int
    allocatable: int
    reserved_for: tuple[Key, ...]  # nominated pods, whose requests are part of `used`
    field: FieldPath

    @property
    def resolvable(self) -> bool:
        return self.resource == "pods" or self.requested <= self.allocatable

    def message(self) -> str:
        return "Too many pods" if self.resource == "pods" else f"Insufficient {self.resource}"

    def explain(self) -> str:
        name = resource_name(self.resource)
        amounts = (self.requested, max(0, self.allocatable - self.used), self.allocatable)
        wanted, free, total = (readable_text(self.resource, amount) for amount in amounts)
        if self.resource == "pods":
            sentence = f"It is full, with {self.used} of {counted(self.allocatable, 'pod')}."
        elif not self.allocatable:
            sentence = f"The pod requests {wanted} {name}, and the node has none."
        elif not self.resolvable:
            sentence = f"The pod requests {wanted} {name}, and the whole node has {total}."
        elif self.used >= self.allocatable:
            sentence = f"The pod requests {wanted} {name}, and none of the node's {total} is free."
        else:
            sentence = f"The pod requests {wanted} {name}, and only {free} is free."
        return f"{sentence} Room is kept for {pod_names(self.reserved_for)}." if self.reserved_for else sentence


@dataclass(frozen=True)
class EnoughRoom(Filter):
    requests: tuple[tuple[str, int, FieldPath], ...]

    def filter(self, node: NodeInfo) -> list[Shortage]:
        shortages = []
        if len(node.pods) >= (most := node.allocatable.get("pods", 0)):
            shortages.append(Shortage("pods", 1, len(node.pods), most, node.reserved_for, ()))
        for resource, amount, field in self.requests:
            used, allocatable = node.requested.get(resource, 0), node.allocatable.get(resource, 0)
            if amount > allocatable - used:
                shortages.append(Shortage(resource, amount, used, allocatable, node.reserved_for, field))
        return shortages


@dataclass(frozen=True)
class Allocation(Scorer):
    strategy: str
    shape: Shape
    requests: tuple[tuple[str, int, int], ...]  # resource, amount and weight
    note: str  # why the amounts are not simply the pod's requests
    field: FieldPath

    cost = 2

    def rows(self, node: NodeInfo) -> list[tuple[str, int, int, int, int]]:
        """For each resource that the node has: what is requested with the pod, the whole, the score and its weight."""
        rows = []
        for resource, amount, weight in self.requests:
            if whole := node.allocatable.get(resource):
                requested = node.scoring_requested.get(resource, 0) + amount
                rows.append((resource, requested, whole, self.resource_score(requested, whole), weight))
        return rows

    def resource_score(self, requested: int, whole: int) -> int:
        if self.strategy == "LeastAllocated":
            return (whole - requested) * MAX_SCORE // whole if requested < whole else 0
        used = percent_used(requested, whole)
        return score_on(self.shape, used) if self.shape else used

    def score(self, node: NodeInfo) -> int:
        total = weights = 0
        for _, _, _, score, weight in self.rows(node):
            if score or not self.shape:
                total, weights = total + score * weight, weights + weight
        if not weights:
            return 0
        return rounded(total / weights) if self.shape else total // weights

    def explain(self, node: NodeInfo) -> Explanation:
        rows, least = self.rows(node), self.strategy == "LeastAllocated"
        lines = [self.note] if self.note else []
        shares = []
        for resource, requested, whole, score, _ in rows:
            name, used = resource_name(resource), percent_used(requested, whole)
            taken, size = readable_text(resource, min(requested, whole)), readable_text(resource, whole)
            formula = f"({size} − {taken}) × 100 ÷ {size} = {score}" if least else f"{taken} × 100 ÷ {size} = {used}"
            lines.append(f"{name}: {formula}, where the shape gives {score}" if self.shape else f"{name}: {formula}")
            shares.append(f"{score if least else used}% of its {name}")
        if not rows:
            return Explanation("It has none of the resources that are scored.", ["nothing to score: 0"], self.field)
        parts = [(score, weight) for *_, score, weight in rows if score or not self.shape] or [(0, 1)]
        terms = " + ".join(f"{score} × {weight}" if weight > 1 else str(score) for score, weight in parts)
        lines.append(f"average: ({terms}) ÷ {sum(weight for _, weight in parts)} = {self.score(node)}")
        state = "free" if least else "requested"
        return Explanation(f"With the pod, {listed(shares)} would be {state}.", lines, self.field)


def scored_resources(field: Field, most_weight: int) -> dict[str, int]:
    entries = (entry.only("name", "weight") for entry in field.entries())
    weights = {entry["name"].text(): entry["weight"].number(0, most_weight, 1) or 1 for entry in entries}
    return weights or dict.fromkeys(ASSUMED_REQUESTS, 1)


class NodeResourcesFit(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    as_filter = Role("Does the node have room for the pod's requests?", "PodFitsResources")
    arguments = ("ignoredResources", "ignoredResourceGroups", "scoringStrategy")

    def configure(self, args: Field) -> None:
        self.ignored = {entry.text() for entry in args["ignoredResources"].entries()}
        self.ignored_groups = {entry.text() for entry in args["ignoredResourceGroups"].entries()}
        strategy = args["scoringStrategy"].only("type", "resources", "requestedToCapacityRatio")
        self.strategy = strategy["type"].choice(STRATEGIES, None if strategy else STRATEGIES[0])
        self.weights = scored_resources(strategy["resources"], 100)
        curve = strategy["requestedToCapacityRatio"].only("shape")["shape"]
        self.shape = read_shape(curve) if self.strategy == "RequestedToCapacityRatio" else ()
        self.as_scorer = {
            "LeastAllocated": Role("How much room would be left?", "LeastRequestedPriority"),
            "MostAllocated": Role("How full would the node be?", "MostRequestedPriority"),
            "RequestedToCapacityRatio": Role("How full would the node be?", "RequestedToCapacityRatioPriority"),
        }[self.strategy]

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter:
        checked = (item for item in pod.spec.requests.items() if not self.is_ignored(item[0]))
        return EnoughRoom(tuple((name, amount, pod.spec.request_field(name)) for name, amount in checked))

    def is_ignored(self, resource: str) -> bool:
        group, is_extended, _ = resource.partition("/")
        return bool(is_extended) and (resource in self.ignored or group in self.ignored_groups)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer:
        wanted = pod.spec.scoring_requests
        requests = tuple(
            (name, wanted.get(name, 0), weight)
            for name, weight in self.weights.items()
            if name in BASIC_RESOURCES or wanted.get(name)
        )
        note = ""
        if any(wanted.get(name, 0) != pod.spec.requests.get(name, 0) for name in ASSUMED_REQUESTS):
            note = "a request that is left out counts as 100m CPU or 200Mi memory"
            if "resources" in pod.spec.raw:
                note = f"this score reads the containers' requests, not the pod-level ones; {note}"
        return Allocation(self.strategy, self.shape, requests, note, pod.spec.request_field("cpu")[:-2])
