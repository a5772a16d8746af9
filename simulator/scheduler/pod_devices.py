"""One pod's resource claims: whether a node can serve them, how well, and what placing the pod there writes."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress

from simulator.api.store import Store
from simulator.devices.allocator import AllocationError, Allocator, Pick, SearchTooLongError, allocation_for
from simulator.devices.claims import (
    CLAIM,
    CLASS,
    EXTENDED_STATUS,
    SLICE,
    DeviceId,
    allocated,
    allocation_of,
    claim_keys,
    consumers_of,
    held_by,
    pod_claims,
    pods_using,
    reserved,
    results_of,
)
from simulator.devices.extended import ExtendedRequest, extended_claim, extended_requests, with_extended_status
from simulator.devices.inventory import Inventory
from simulator.devices.requests import Request, options_in, requests_of
from simulator.kube.objects import FieldPath, Key, Manifest, controller_of, dig, is_terminating, key_of
from simulator.kube.selectors import node_terms
from simulator.messages import Message, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.device_reasons import (
    AllocationFailed,
    ClaimElsewhere,
    NoDevices,
    SearchTooLong,
    UnusableDeviceClaim,
    supply_for,
)
from simulator.scheduler.framework import MAX_SCORE, Explanation, FilterRule, PreFilterRejection, ScoreRule
from simulator.scheduler.listers import lister
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Reason

MOST_OPTIONS = 8  # in a firstAvailable, and so the points for its first
NODE_COST = 15


@lister(SLICE)
def inventory(cluster: Cache) -> Inventory:
    return Inventory(cluster.store.all(SLICE), cluster.spend)


@lister(SLICE)
def known_answers(cluster: Cache) -> dict[Hashable, list[Reason]]:
    """By what is asked, the node, and who holds its devices. The next replica finds all nodes but one unchanged."""
    return {}


@lister(CLAIM)
def holders(cluster: Cache) -> dict[DeviceId, Manifest]:
    return {device: claim for claim in cluster.store.all(CLAIM) for device in held_by(claim)}


def unready_claim(store: Store, pod: Manifest) -> UnusableDeviceClaim | None:
    """While it has one, the pod does not even enter the queue."""
    for use in pod_claims(pod):
        claim, key = store.get(use.claim) if use.claim else None, key_of(pod)
        if use.template and not use.claim:
            problem = store.get(use.template)
            return UnusableDeviceClaim("not made" if problem else "no template", use.template, key, use.field)
        assert use.claim
        if claim is None or is_terminating(claim):
            return UnusableDeviceClaim("deleted" if claim else "missing", use.claim, key, use.field)
        if use.template and dig(controller_of(claim), "uid") != pod["metadata"]["uid"]:
            return UnusableDeviceClaim("not its own", use.claim, key, use.field)
    return None


class PodDevices(FilterRule, ScoreRule):
    first_reason_only = True

    def __init__(
        self,
        cluster: Cache,
        pod: Manifest,
        fields: Mapping[Key, FieldPath],
        extended: Sequence[ExtendedRequest],
        *,
        has_taints: bool,
    ) -> None:
        """`fields` has the pod's claims, each with the place where the pod names it."""
        self.cluster, self.pod, self.fields, self.extended, self.has_taints = cluster, pod, fields, extended, has_taints
        self.claims = list(filter(None, map(cluster.store.get, fields)))
        self.inventory, self.held = inventory(cluster), holders(cluster)
        self.requests = [it for claim in self.claims if allocation_of(claim) is None for it in self._requests(claim)]
        self._outcomes: dict[str, list[Pick] | Reason] = {}
        selectors = ((claim, node_terms(dig(allocation_of(claim), "nodeSelector"))) for claim in self.claims)
        self._ties = [(claim, terms) for claim, terms in selectors if terms is not None]
        # The claims of one template share their spec. The store's log keeps it alive, so its id stays unique.
        asked = ((fields[key_of(it)], id(it["spec"])) for it in self.claims if allocation_of(it) is None)
        classes = (id(cluster.store.get(Key(CLASS, "", name))) for name in self._class_names())
        self._question, self._answers = frozenset(enumerate((*asked, *classes, *extended))), known_answers(cluster)

    def _class_names(self) -> list[str]:
        claimed = [option.class_name for request in self.requests for option in request.options]
        return claimed + [item.device_class for item in self.extended]

    def _requests(self, claim: Manifest) -> list[Request]:
        store = self.cluster.store
        return requests_of(claim, lambda name: store.get(Key(CLASS, "", name)) or {}, has_taints=self.has_taints)

    def _extended_on(self, node: NodeInfo) -> list[ExtendedRequest]:
        """A node that counts the resource itself has a device plugin for it."""
        return [item for item in self.extended if not node.allocatable.get(item.resource)]

    def _outcome(self, node: NodeInfo) -> list[Pick] | Reason:
        if node.name not in self._outcomes:
            self._outcomes[node.name] = self._allocate(node)
        return self._outcomes[node.name]

    def _allocate(self, node: NodeInfo) -> list[Pick] | Reason:
        extended = self._extended_on(node)
        requests = self.requests + (self._requests(extended_claim(self.pod, extended)) if extended else [])
        if not requests:
            return []
        self.cluster.spend(NODE_COST * len(requests))
        allocator = Allocator(self.inventory.pools_on(node.name, node.labels), self.held, self.cluster.spend)
        try:
            picks = allocator.allocate(requests)
        except AllocationError as error:
            return AllocationFailed(
                str(error), error.request.claim, error.option, error.missing_key, self._field(error.request)
            )
        except SearchTooLongError:
            return SearchTooLong(self._field(requests[0]))
        return self._shortfall(requests, allocator) if picks is None else picks

    def _field(self, request: Request) -> FieldPath:
        return self.fields.get(request.claim, ("spec", "containers", 0, "resources"))

    def _shortfall(self, requests: Sequence[Request], allocator: Allocator) -> NoDevices:
        """The request that is furthest from being met, or else the claim whose constraints are in the way."""
        unmet = []
        for request in requests:
            supplies = [supply_for(request, option, allocator, self.held) for option in request.options]
            if all(supply.free < supply.wanted for supply in supplies):
                unmet.append(NoDevices(supplies, (), self._field(request)))
        if unmet:
            return min(unmet, key=lambda reason: reason.nearest.closeness if reason.nearest else ())
        for request in {item.claim: item for item in requests if item.constraints}.values():
            relaxed = [item._replace(constraints=()) if item.claim == request.claim else item for item in requests]
            with suppress(AllocationError, SearchTooLongError):
                if Allocator(allocator.pools, self.held, self.cluster.spend).allocate(relaxed) is not None:
                    attributes = tuple(item["matchAttribute"] for item in request.constraints)
                    return NoDevices((), attributes, self._field(request))
        return NoDevices((), (), self._field(requests[0]))

    def filter(self, node: NodeInfo) -> list[Reason]:
        return [*self._lacking(node), *self.claims_elsewhere(node)]

    def _lacking(self, node: NodeInfo) -> list[Reason]:
        pools = self.inventory.pools_on(node.name, node.labels)
        holding = [id(self.held.get(device.id)) for pool in pools for device in pool.devices]
        self.cluster.spend(3 + len(holding) // 4)
        if (reasons := self._answers.get(question := (self._question, node.name, *holding))) is None:
            outcome = self._outcome(node)
            reasons = [] if isinstance(outcome, list) else [outcome]
            if not isinstance(outcome, AllocationFailed):  # that names the pod's own claim
                self._answers[question] = reasons
        return reasons

    def claims_elsewhere(self, node: NodeInfo) -> Iterator[ClaimElsewhere]:
        for claim, terms in self._ties:
            if not any(term.matches(node.name, node.labels) for term in terms):
                yield ClaimElsewhere(key_of(claim), terms, tuple(pods_using(claim)), self.fields[key_of(claim)])

    def _allocated(self, claim: Manifest, node: NodeInfo, key: Key | None = None) -> Manifest:
        outcome = self._outcome(node)
        if allocation_of(claim) is not None or not isinstance(outcome, list):
            return claim
        picks = [pick for pick in outcome if pick.request.claim == (key or key_of(claim))]
        return allocated(claim, allocation_for(claim, picks, node.name))

    def reserve(self, pod: PodInfo, node: NodeInfo) -> list[Manifest]:
        """`pod` may be another than the one that the rule was made for, but is equivalent to it."""
        manifest = self.cluster.store.get(pod.key) or self.pod
        writes = [reserved(self._allocated(claim, node), manifest) for claim in self.claims]
        if (extended := self._extended_on(node)) and EXTENDED_STATUS not in manifest["status"]:
            claim, searched_as = extended_claim(manifest, extended), key_of(extended_claim(self.pod, ()))
            writes.append(reserved(self._allocated(claim, node, searched_as), manifest))
            writes.append(with_extended_status(manifest, claim, extended))
        return writes

    @property
    def has_alternatives(self) -> bool:
        return any("/" in name for claim in self.claims for options in options_in(claim["spec"]) for name, _ in options)

    def ranks(self, node: NodeInfo) -> Iterator[tuple[str, int]]:
        """Each alternative that the pod would get there, and how many stand before it."""
        for claim in self.claims:
            given = {result["request"] for result in results_of(self._allocated(claim, node))}
            for options in options_in(claim["spec"]):
                yield from ((name, rank) for rank, (name, _) in enumerate(options) if "/" in name and name in given)

    def score(self, node: NodeInfo) -> int:
        return sum(MOST_OPTIONS - rank for _, rank in self.ranks(node))

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return MAX_SCORE * raw // highest if highest else 0

    def explain(self, node: NodeInfo) -> Explanation:
        ranks = list(self.ranks(node))
        lines = [
            Message(
                "{name} is choice {place}: {formula}",
                name=name,
                place=rank + 1,
                formula=f"{MOST_OPTIONS} − {rank} = {MOST_OPTIONS - rank}",
            )
            for name, rank in ranks
        ]
        summary = Message("The pod would get {choices}.", choices=listed(name for name, _ in ranks))
        return Explanation(summary, lines, ("spec", "resourceClaims"))

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message:
        formula = f"{raw} × 100 ÷ {highest or 1} = {self.normalize(raw, lowest, highest)}"
        return Message("against the best node: {formula}", formula=formula)


def rule_for_claims(pod: PodInfo, cluster: Cache, classes: Mapping[str, str], *, has_taints: bool) -> FilterRule:
    """`classes` serve the pod's requests for extended resources."""
    store = cluster.store
    manifest = store.get(pod.key) or {}
    if unready := unready_claim(store, manifest):
        return PreFilterRejection(unready)
    named = {use.claim: use.field for use in pod_claims(manifest)}
    fields = {key: named.get(key, ()) for key in claim_keys(manifest)}
    for key, field in fields.items():
        claim = store.get(key) or {"spec": {}}
        for options in options_in(claim["spec"]) if allocation_of(claim) is None else ():
            for request, body in options:
                if not store.get(device_class := Key(CLASS, "", body["deviceClassName"])):
                    return PreFilterRejection(UnusableDeviceClaim("no class", device_class, pod.key, field, request))
    has_own_claim = fields.keys() - named.keys()
    extended = [] if has_own_claim else list(extended_requests(pod.spec.raw, classes))
    return PodDevices(cluster, manifest, fields, extended, has_taints=has_taints)


def claim_to_give_up(rule: FilterRule, pod: PodInfo, cluster: Cache, refused: NodeSet) -> Key | None:
    """One that no other pod uses, and whose devices kept the pod off one of these nodes."""
    uid = dig(cluster.store.get(pod.key), "metadata", "uid")
    for node in cluster.members(refused):
        for reason in rule.filter(node):
            if not isinstance(reason, ClaimElsewhere):
                break
            if all(item["uid"] == uid for item in consumers_of(cluster.store.get(reason.claim) or {})):
                return reason.claim
    return None
