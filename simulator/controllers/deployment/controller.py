"""Decides when each Deployment is looked at."""

from __future__ import annotations

from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due
from simulator.controllers.controller import Controller, pod_of
from simulator.controllers.deployment.rollout import Rollout
from simulator.controllers.indexes import LabelIndex, SelectorIndex, selector_of
from simulator.controllers.ownership import adopt, find_owner, release_unmatched
from simulator.kube.objects import Key, Manifest, controller_of, is_finished
from simulator.kube.types import Deployment
from simulator.messages import Message

SYNC_COST = 100


class DeploymentController(Controller):
    source = "deployment-controller"
    watches = ("Deployment", "ReplicaSet", "ResourceQuota", pod_of("ReplicaSet"))

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.selectors = SelectorIndex()
        self.refused: dict[Key, None] = {}

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "Pod":
            # Recreate waits until the last old pod has stopped.
            if old and (not new or is_finished(new)):
                self.mark_owner(find_owner(self.api, controller_of(old), key.namespace))
        elif key.kind == "ReplicaSet":
            self.mark_owner(old)
            self.mark_owner(new)
        elif key.kind == "Deployment":
            self.selectors.observe(change)
            self.dirty[key] = None
        else:
            self.dirty |= self.refused
            self.refused.clear()

    def mark_owner(self, replica_set: Manifest | None) -> None:
        if replica_set is None:
            return
        if (reference := controller_of(replica_set)) is None:
            self.dirty |= dict.fromkeys(self.selectors.selecting(self.api, replica_set))
        elif reference["kind"] == "Deployment":
            self.dirty[Key("Deployment", replica_set["metadata"]["namespace"], reference["name"])] = None

    def sync(self, key: Key) -> None:
        deployment = cast("Deployment | None", self.api.store.get(key))
        if deployment is None:
            return
        self.api.budget.spend(SYNC_COST)
        release_unmatched(self.api, deployment, "ReplicaSet")
        adopt(
            self.api, deployment, self.labels.matching(self.api, "ReplicaSet", key.namespace, selector_of(deployment))
        )
        rollout = Rollout(self, deployment)
        rollout.advance()
        if rollout.was_refused:
            self.refused[key] = None
        if rollout.deadline is not None and rollout.deadline > self.api.clock.now:
            what = Message("The rollout of Deployment {name} passes its progress deadline.", name=key.name)
            self.timers[key] = Due(rollout.deadline, what)
