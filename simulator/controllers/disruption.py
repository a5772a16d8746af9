"""Keeps each PodDisruptionBudget's status: how many of its pods are healthy, and how many may be evicted."""

from __future__ import annotations

from collections import Counter
from typing import cast

from simulator.api.resources import resource_of
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers.controller import Controller, share_of, without_zeros
from simulator.controllers.indexes import CopyOnWrite, LabelIndex, SelectorIndex, selector_of
from simulator.controllers.ownership import find_owner
from simulator.kube.objects import (
    Key,
    Manifest,
    controller_of,
    dig,
    is_ready,
    is_terminating,
    key_of,
    with_condition,
)
from simulator.kube.types import Pod

BUDGET = "PodDisruptionBudget"
BLANK = {"currentHealthy": 0, "desiredHealthy": 0, "expectedPods": 0}

# A pod's controller (apiVersion, kind, name and uid, or nothing), and whether it is healthy.
PodCategory = tuple[tuple[str, ...], bool]
REFERENCE_FIELDS = ("apiVersion", "kind", "name", "uid")


class ScaleError(Exception):
    pass


def category_of(pod: Pod) -> PodCategory:
    reference = controller_of(pod)
    owner = tuple(reference[field] for field in REFERENCE_FIELDS) if reference else ()
    return owner, is_ready(pod) and not is_terminating(pod)


class DisruptionController(Controller):
    source = "controllermanager"
    watches = (BUDGET, "Pod")
    keeps_books = True

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.selectors = SelectorIndex()
        self.counts: CopyOnWrite[Counter[PodCategory]] = CopyOnWrite(Counter)

    def observe(self, change: Change) -> None:
        key = change.key
        if key.kind == BUDGET:
            if self.selectors.observe(change):
                self.counts.drop(key)
            self.dirty[key] = None
        elif self.counts.values:
            _, old, new, _ = cast("PodChange", change)
            for pod, sign in ((old, -1), (new, 1)):
                for budget in self.selectors.selecting(self.api, pod) if pod else ():
                    self.dirty[budget] = None
                    if pod and budget in self.counts.values:
                        self.counts.write(budget)[category_of(pod)] += sign

    def sync(self, key: Key) -> None:
        budget = self.api.store.get(key)
        if budget is None:
            return
        if key not in self.counts.values:
            pods = self.labels.matching(self.api, "Pod", key.namespace, selector_of(budget))
            self.counts.write(key).update(map(category_of, pods))
        counts = +self.counts.read(key)
        if not counts:
            self.record(budget, "NoPods", "No matching pods found")
        try:
            status, reason, message = self.status(budget, counts), "", ""
        except ScaleError as error:
            self.warn(
                budget, "CalculateExpectedPodCountFailed", f"Failed to calculate the number of expected pods: {error}"
            )
            status, reason, message = {**BLANK, **budget["status"], "disruptionsAllowed": 0}, "SyncFailed", str(error)
        allowed = status["disruptionsAllowed"] > 0
        condition = {
            "type": "DisruptionAllowed",
            "status": str(allowed),
            "reason": reason or ("SufficientPods" if allowed else "InsufficientPods"),
            "message": message,
            **without_zeros({"observedGeneration": status.get("observedGeneration")}),
        }
        earlier = {"conditions": budget["status"].get("conditions", [])}
        self.api.set_status(key, with_condition({**status, **earlier}, condition, self.api.clock.timestamp))

    def status(self, budget: Manifest, counts: Counter[PodCategory]) -> Manifest:
        least, most_down = budget["spec"].get("minAvailable"), budget["spec"].get("maxUnavailable")
        if most_down is not None:
            expected = self.expected_scale(budget, counts)
            desired = max(0, expected - share_of(most_down, expected, round_up=True))
        elif least is not None:
            expected = counts.total() if isinstance(least, int) else self.expected_scale(budget, counts)
            desired = share_of(least, expected, round_up=True)
        else:
            expected = desired = 0
        healthy = sum(count for (_, is_healthy), count in counts.items() if is_healthy)
        return {
            "currentHealthy": healthy,
            "desiredHealthy": desired,
            "disruptionsAllowed": max(0, healthy - desired) if expected else 0,
            "expectedPods": expected,
            "observedGeneration": budget["metadata"].get("generation", 1),
        }

    def expected_scale(self, budget: Manifest, counts: Counter[PodCategory]) -> int:
        """The replicas that the pods' workloads ask for, whether or not they exist."""
        namespace, scales = budget["metadata"]["namespace"], {}
        for identity in dict.fromkeys(owner for owner, _ in counts if owner):
            reference = dict(zip(REFERENCE_FIELDS, identity, strict=True))
            owner = find_owner(self.api, reference, namespace)
            parent = find_owner(self.api, controller_of(owner), namespace) if owner else None
            owner = parent if parent and parent["kind"] == "Deployment" else owner
            if owner is None and budget["status"].get("expectedPods"):
                return int(budget["status"]["expectedPods"])  # an import may leave the workloads out
            if owner is None:
                pod = next((item["metadata"]["name"] for item in self.api.store.owned_by(reference["uid"])), "")
                raise ScaleError(f'found no controllers for pod "{pod}"')
            if not isinstance(replicas := dig(owner, "spec", "replicas"), int):
                resource = resource_of(self.api.store, key_of(owner).kind)
                raise ScaleError(f"{resource.qualified_plural} does not implement the scale subresource")
            scales[owner["metadata"]["uid"]] = replicas
        return sum(scales.values())
