"""A node must reach the pod's volumes, and have one, or be able to make one, for each claim that waits for a pod."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec import Struct

from simulator.kube.csi import Capacity
from simulator.kube.objects import FieldPath, Key, Manifest, dig, is_terminating, with_field
from simulator.kube.quantity import readable_text
from simulator.kube.selectors import NodeTerm, Selector
from simulator.kube.types import PersistentVolumeClaim
from simulator.kube.volumes import SELECTED_NODE
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import (
    Explanation,
    FilterRule,
    Plugin,
    PluginRole,
    PreFilterRejection,
    Reads,
    ScoreRule,
)
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import ClaimUse, PodInfo
from simulator.scheduler.report import Reason
from simulator.scheduler.shape import FunctionShape, percent_used, read_shape, rounded, score_on
from simulator.scheduler.storage import UnusableClaim, claim_of, is_bound, storage_class_of, volume_of
from simulator.scheduler.volume_matching import VolumeInfo, WaitingClaim, publishes_capacity, read_volume, waiting_claim
from simulator.scheduler.wording import closest_mismatch

NOT_ENOUGH_STORAGE = "node(s) did not have enough free storage"
ROOMIEST_FIRST: FunctionShape = ((0, 100), (100, 0))


class VolumeOutOfReach(Struct):
    claim: Key
    volume: str
    terms: tuple[NodeTerm, ...]
    node: str
    labels: Mapping[str, str]
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return "node(s) didn't match PersistentVolume's node affinity"

    def explain(self) -> Message:
        closest = closest_mismatch(self.terms, self.node, self.labels)
        if not closest:
            return Message("The volume {volume} has only an empty term, which matches no node.", volume=self.volume)
        if len(self.terms) == 1:
            return Message(
                "The volume {volume} needs {wanted}, but the node has {found}.",
                volume=self.volume,
                wanted=closest.wanted,
                found=closest.found,
            )
        return Plural(
            "None of the volume {volume}'s {count} term fits. {closest}",
            "None of the volume {volume}'s {count} terms fits. {closest}",
            count=len(self.terms),
            volume=self.volume,
            closest=closest.as_closest(),
        )


class NoVolumeToBind(Struct):
    claim: Key
    size: int
    storage_class: str
    selected_node: str  # where its volume is already being made
    provisions: bool  # the class makes volumes, though not for this node
    topologies: Sequence[Selector]  # the class's allowedTopologies
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return "node(s) didn't find available persistent volumes to bind"

    def explain(self) -> Message:
        if self.selected_node:
            return Message(
                "The volume for the claim {claim} is being made for {node}.",
                claim=self.claim.name,
                node=self.selected_node,
            )
        if self.provisions:
            return Message(
                "The class {name} makes volumes only in its allowedTopologies, and not here.", name=self.storage_class
            )
        return Message(
            "It has no free volume of class {name} that suits the {size} claim {claim}.",
            name=self.storage_class,
            size=readable_text("storage", self.size),
            claim=self.claim.name,
        )


class NotEnoughStorage(Struct):
    claim: Key
    size: int
    storage_class: str
    capacity: Capacity | None  # the node's roomiest
    field: FieldPath

    resolvable = False

    def message(self) -> str:
        return NOT_ENOUGH_STORAGE

    def explain(self) -> Message:
        if self.capacity is None:
            return Message("The class {name} reports no storage that this node can use.", name=self.storage_class)
        return Message(
            "The class {name} can make a volume of at most {largest} here, and the claim {claim} asks for {size}.",
            name=self.storage_class,
            largest=readable_text("storage", self.capacity.largest or 0),
            claim=self.claim.name,
            size=readable_text("storage", self.size),
        )


def why_unmet(item: WaitingClaim, node: NodeInfo) -> NoVolumeToBind | NotEnoughStorage:
    claim, field = item.use.claim, item.use.field
    if item.can_be_provisioned_on(node):
        roomiest = max(item.capacities_on(node), key=lambda capacity: capacity.largest or 0, default=None)
        return NotEnoughStorage(claim, item.size, item.class_name, roomiest, field)
    return NoVolumeToBind(
        claim, item.size, item.class_name, item.selected_node, item.provisions, item.topologies, field
    )


class PodVolumes(Struct, frozen=True):
    """What the waiting claims would get on one node."""

    matched: list[tuple[WaitingClaim, VolumeInfo]]
    provisioned: list[WaitingClaim]
    unmet: list[WaitingClaim]


class PodVolumeClaims(FilterRule, ScoreRule):
    def __init__(
        self, bound: list[tuple[ClaimUse, VolumeInfo]], waiting: list[WaitingClaim], shape: FunctionShape
    ) -> None:
        self.bound, self.shape = bound, shape
        self.waiting = sorted(waiting, key=lambda claim: claim.size)

    def plan(self, node: NodeInfo) -> PodVolumes:
        plan = PodVolumes([], [], [])
        for claim in self.waiting:
            if volume := claim.best_volume(node, taken=[volume.name for _, volume in plan.matched]):
                plan.matched.append((claim, volume))
            elif claim.can_be_provisioned_on(node) and claim.has_room_on(node):
                plan.provisioned.append(claim)
            else:
                plan.unmet.append(claim)
        return plan

    def filter(self, node: NodeInfo) -> list[Reason]:
        reasons: list[Reason] = [
            VolumeOutOfReach(use.claim, volume.name, volume.terms or (), node.name, node.labels, use.field)
            for use, volume in self.bound
            if not volume.is_reachable_from(node)
        ]
        # Kubernetes gives the reason of the first that it tries: one that is promised elsewhere, or else the smallest.
        unmet = self.plan(node).unmet
        unmet.sort(key=lambda item: (item.selected_node in ("", node.name), not item.selected_node))
        refusals = [why_unmet(item, node) for item in unmet]
        return reasons + [reason for reason in refusals if type(reason) is type(refusals[0])]

    def reserve(self, pod: PodInfo, node: NodeInfo) -> list[Manifest]:
        plan = self.plan(node)
        selected = ("metadata", "annotations", SELECTED_NODE)
        return [
            *(volume.promised_to(claim.manifest) for claim, volume in plan.matched),
            *(with_field(claim.manifest, selected, node.name) for claim in plan.provisioned),
        ]

    def delays_binding(self, node: NodeInfo) -> bool:
        return bool(self.plan(node).provisioned)

    def use_by_class(self, node: NodeInfo) -> dict[str, tuple[int, int]]:
        """What the claims ask for, and the size of their volumes. If all are new, the room that their class has."""
        plan, totals = self.plan(node), dict[str, tuple[int, int]]()
        for claim, volume in plan.matched:
            requested, capacity = totals.get(claim.class_name, (0, 0))
            totals[claim.class_name] = (requested + claim.size, capacity + volume.size)
        for claim in () if plan.matched else plan.provisioned:
            if (source := claim.source_on(node)) and source.free is not None:
                totals[claim.class_name] = (totals.get(claim.class_name, (0, 0))[0] + claim.size, source.free)
        return totals

    def score(self, node: NodeInfo) -> int:
        scores = [score_on(self.shape, percent_used(*use)) for use in self.use_by_class(node).values()]
        return rounded(sum(scores) / len(scores)) if scores else 0

    def explain(self, node: NodeInfo) -> Explanation:
        field, lines = self.waiting[0].use.field, []
        for name, use in self.use_by_class(node).items():
            (requested, capacity), used = (readable_text("storage", size) for size in use), percent_used(*use)
            formula, score = f"{requested} × 100 ÷ {capacity} = {used}", score_on(self.shape, used)
            lines.append(Message("{name}: {formula}, which scores {score}", name=name, formula=formula, score=score))
        if not lines:
            summary = Message("Its volumes would have to be made first.")
            return Explanation(summary, [Message("no existing volume: 0")], field)
        volumes = (f"{volume.name} ({readable_text('storage', volume.size)})" for _, volume in self.plan(node).matched)
        summary = Message("The pod would get {volumes}.", volumes=listed(volumes))
        if not self.plan(node).matched:
            free = (f"{readable_text('storage', use[1])} ({name})" for name, use in self.use_by_class(node).items())
            summary = Message("It has {free} free for new volumes.", free=listed(free))
        return Explanation(summary, [*lines, Message("average: {score}", score=self.score(node))], field)


def claim_problem(use: ClaimUse, claim: PersistentVolumeClaim | None) -> UnusableClaim | None:
    if claim is None:
        return UnusableClaim("ephemeral" if use.ephemeral else "missing", use.claim, use.field)
    if dig(claim, "status", "phase") == "Lost":
        return UnusableClaim("lost", use.claim, use.field, claim["spec"].get("volumeName", ""))
    return UnusableClaim("deleted", use.claim, use.field) if is_terminating(claim) else None


class VolumeBinding(Plugin):
    points = ("preFilter", "filter", "preScore", "score", "reserve", "preBind")
    reads = Reads.NODE
    as_filter = PluginRole(Message("Can the pod's claims get their volumes on this node?"), "CheckVolumeBinding")
    arguments = ("bindTimeoutSeconds", "shape")

    def configure(self, args: ConfigField) -> None:
        args["bindTimeoutSeconds"].number(0, 2**63 - 1, 600)
        self.shape = read_shape(args["shape"]) if args["shape"] else ROOMIEST_FIRST
        if self.version.scores_storage_capacity:
            self.as_scorer = PluginRole(Message("How much room would its volumes have to spare?"))
        elif args["shape"]:
            args["shape"].refuse(Message("needs Kubernetes 1.37, which scores storage capacity"))

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> PodVolumeClaims | PreFilterRejection | None:
        store = cluster.store
        claims = {use: claim_of(store, use) for use in {use.claim: use for use in pod.claims}.values()}
        if problem := next(filter(None, map(claim_problem, claims, claims.values())), None):
            return PreFilterRejection(problem)
        bound, waiting = [], []
        for use, claim in claims.items():
            assert claim
            name, storage_class = claim["spec"].get("volumeName", ""), storage_class_of(store, claim)
            if is_bound(claim):
                if (volume := volume_of(store, claim)) is None:
                    return PreFilterRejection(UnusableClaim("missing volume", use.claim, use.field, name))
                bound.append((use, read_volume(volume)))
            elif not name and storage_class.get("volumeBindingMode") == "WaitForFirstConsumer":
                needs_room = publishes_capacity(storage_class, cluster)
                waiting.append(waiting_claim(use, claim, storage_class, cluster, needs_room=needs_room))
            else:
                return PreFilterRejection(UnusableClaim("unbound", use.claim, use.field))
        return PodVolumeClaims(bound, waiting, self.shape) if claims else None

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        claims = self.pre_filter(pod, cluster)
        return claims if isinstance(claims, PodVolumeClaims) and claims.waiting else None
