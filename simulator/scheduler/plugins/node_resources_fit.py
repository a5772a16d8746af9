"""A node must have room for the pod's requests, and scores by how much is left. Actual use plays no part."""

from __future__ import annotations

from msgspec import Struct

from simulator.kube.objects import FieldPath, Key
from simulator.kube.quantity import readable_text
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import MAX_SCORE, Explanation, FilterRule, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.listers import resources_from_devices
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import ASSUMED_REQUESTS, PodInfo
from simulator.scheduler.shape import FunctionShape, percent_used, read_shape, rounded, score_on
from simulator.scheduler.wording import pod_names, quantity_of, resource_name, share_of

STRATEGIES = ("LeastAllocated", "MostAllocated", "RequestedToCapacityRatio")
BASIC_RESOURCES = ("cpu", "memory", "ephemeral-storage")
REQUESTS_ASSUMED = Message("a request that is left out counts as 100m CPU or 200Mi memory")
POD_LEVEL_IGNORED = Message(
    "this score reads the containers' requests, not the pod-level ones; "
    "a request that is left out counts as 100m CPU or 200Mi memory"
)


class Shortage(Struct):
    resource: str  # "pods" for the number of pods
    requested: int
    used: int
    allocatable: int
    reserved_for: tuple[Key, ...]  # nominated pods, whose requests are part of `used`
    field: FieldPath
    neighbours: tuple[PodInfo, ...] = ()

    @property
    def resizing(self) -> list[PodInfo]:
        """The pods that hold some of this resource only for an unfinished resize."""
        return [pod for pod in self.neighbours if self.resource in pod.resize_surplus]

    @property
    def resolvable(self) -> bool:
        return self.resource == "pods" or self.requested <= self.allocatable

    def message(self) -> str:
        return "Too many pods" if self.resource == "pods" else f"Insufficient {self.resource}"

    def explain(self) -> Message:
        shortage = self._explain_amounts()
        if self.resolvable and (resizing := self.resizing):
            surplus = sum(pod.resize_surplus[self.resource] for pod in resizing)
            shortage = Message(
                "{shortage} {amount} is held for the unfinished resize of {pods}.",
                shortage=shortage,
                amount=quantity_of(self.resource, readable_text(self.resource, surplus)),
                pods=pod_names(pod.key for pod in resizing),
            )
        if self.reserved_for:
            return Message("{shortage} Room is kept for {pods}.", shortage=shortage, pods=pod_names(self.reserved_for))
        return shortage

    def _explain_amounts(self) -> Message:
        if self.resource == "pods":
            return Plural(
                "It is full, with {used} of {count} pod.",
                "It is full, with {used} of {count} pods.",
                count=self.allocatable,
                used=self.used,
            )
        amounts = (self.requested, max(0, self.allocatable - self.used), self.allocatable)
        wanted, free, total = (readable_text(self.resource, amount) for amount in amounts)
        request = quantity_of(self.resource, wanted)
        if not self.allocatable:
            return Message("The pod requests {request}, and the node has none.", request=request)
        if not self.resolvable:
            return Message("The pod requests {request}, and the whole node has {total}.", request=request, total=total)
        if self.used >= self.allocatable:
            return Message(
                "The pod requests {request}, and none of the node's {total} is free.", request=request, total=total
            )
        return Message("The pod requests {request}, and only {free} is free.", request=request, free=free)


class EnoughRoom(FilterRule, Struct, frozen=True):
    requests: tuple[tuple[str, int, FieldPath], ...]
    from_devices: frozenset[str] = frozenset()  # on a node that has none of one, DynamicResources decides

    def filter(self, node: NodeInfo) -> list[Shortage]:
        shortages = []
        if len(node.pods) >= (most := node.allocatable.get("pods", 0)):
            shortages.append(Shortage("pods", 1, len(node.pods), most, node.reserved_for, ()))
        for resource, amount, field in self.requests:
            used, allocatable = node.requested.get(resource, 0), node.allocatable.get(resource, 0)
            if amount > allocatable - used and (allocatable or resource not in self.from_devices):
                shortages.append(Shortage(resource, amount, used, allocatable, node.reserved_for, field, node.pods))
        return shortages


class Allocation(ScoreRule, Struct, frozen=True):
    strategy: str
    shape: FunctionShape
    requests: tuple[tuple[str, int, int], ...]  # resource, amount and weight
    note: Message | None  # why the amounts are not simply the pod's requests
    field: FieldPath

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
        if not (rows := self.rows(node)):
            summary = Message("It has none of the resources that are scored.")
            return Explanation(summary, [Message("nothing to score: 0")], self.field)
        if self.strategy == "LeastAllocated":
            free = listed(share_of(resource, score) for resource, _, _, score, _ in rows)
            summary = Message("With the pod, {shares} would be free.", shares=free)
        else:
            used = listed(share_of(resource, percent_used(requested, whole)) for resource, requested, whole, *_ in rows)
            summary = Message("With the pod, {shares} would be requested.", shares=used)
        lines = [self.note] if self.note else []
        lines += [self.explain_resource(resource, requested, whole) for resource, requested, whole, *_ in rows]
        parts = [(score, weight) for *_, score, weight in rows if score or not self.shape] or [(0, 1)]
        terms = " + ".join(f"{score} × {weight}" if weight > 1 else str(score) for score, weight in parts)
        weights = sum(weight for _, weight in parts)
        average = Message(
            "average: ({terms}) ÷ {weights} = {score}", terms=terms, weights=weights, score=self.score(node)
        )
        return Explanation(summary, [*lines, average], self.field)

    def explain_resource(self, resource: str, requested: int, whole: int) -> Message:
        name, score = resource_name(resource), self.resource_score(requested, whole)
        taken, size = readable_text(resource, min(requested, whole)), readable_text(resource, whole)
        if self.strategy == "LeastAllocated":
            formula = f"({size} − {taken}) × 100 ÷ {size} = {score}"
        else:
            formula = f"{taken} × 100 ÷ {size} = {percent_used(requested, whole)}"
        if self.shape:
            return Message(
                "{resource}: {formula}, where the shape gives {score}", resource=name, formula=formula, score=score
            )
        return Message("{resource}: {formula}", resource=name, formula=formula)


def scored_resources(field: ConfigField, most_weight: int) -> dict[str, int]:
    entries = (entry.only("name", "weight") for entry in field.entries())
    weights = {entry["name"].text(): entry["weight"].number(0, most_weight, 1) or 1 for entry in entries}
    return weights or dict.fromkeys(ASSUMED_REQUESTS, 1)


class NodeResourcesFit(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    reads = Reads.NODE
    as_filter = PluginRole(Message("Does the node have room for the pod's requests?"), "PodFitsResources")
    arguments = ("ignoredResources", "ignoredResourceGroups", "scoringStrategy")

    def configure(self, args: ConfigField) -> None:
        self.ignored = {entry.text() for entry in args["ignoredResources"].entries()}
        self.ignored_groups = {entry.text() for entry in args["ignoredResourceGroups"].entries()}
        strategy = args["scoringStrategy"].only("type", "resources", "requestedToCapacityRatio")
        self.strategy = strategy["type"].choice(STRATEGIES, None if strategy else STRATEGIES[0])
        self.weights = scored_resources(strategy["resources"], 100)
        curve = strategy["requestedToCapacityRatio"].only("shape")["shape"]
        self.shape = read_shape(curve) if self.strategy == "RequestedToCapacityRatio" else ()
        self.as_scorer = {
            "LeastAllocated": PluginRole(Message("How much room would be left?"), "LeastRequestedPriority"),
            "MostAllocated": PluginRole(Message("How full would the node be?"), "MostRequestedPriority"),
            "RequestedToCapacityRatio": PluginRole(
                Message("How full would the node be?"), "RequestedToCapacityRatioPriority"
            ),
        }[self.strategy]

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule:
        checked = (item for item in pod.spec.requests.items() if not self.is_ignored(item[0]))
        requests = tuple((name, amount, pod.spec.request_field(name)) for name, amount in checked)
        return EnoughRoom(requests, frozenset(resources_from_devices(self, pod, cluster)))

    def is_ignored(self, resource: str) -> bool:
        group, is_extended, _ = resource.partition("/")
        return bool(is_extended) and (resource in self.ignored or group in self.ignored_groups)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule:
        wanted = pod.spec.scoring_requests
        requests = tuple(
            (name, wanted.get(name, 0), weight)
            for name, weight in self.weights.items()
            if name in BASIC_RESOURCES or wanted.get(name)
        )
        note = None
        if any(wanted.get(name, 0) != pod.spec.requests.get(name, 0) for name in ASSUMED_REQUESTS):
            note = POD_LEVEL_IGNORED if "resources" in pod.spec.raw else REQUESTS_ASSUMED
        return Allocation(self.strategy, self.shape, requests, note, pod.spec.request_field("cpu")[:-2])
