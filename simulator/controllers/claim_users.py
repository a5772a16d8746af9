"""A base for the controllers that act on a claim while pods on nodes use it."""

from __future__ import annotations

from typing import cast

from simulator.api.attachments import claims_by_volume
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers.controller import Controller
from simulator.controllers.indexes import CopyOnWrite, LabelIndex
from simulator.kube.objects import Key, is_finished
from simulator.kube.types import Pod


def claims_in_use(pod: Pod | None) -> list[Key]:
    is_on_node = pod is not None and "nodeName" in pod["spec"] and not is_finished(pod)
    return list(claims_by_volume(pod).values()) if pod and is_on_node else []


class ClaimUserController(Controller):
    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.users: CopyOnWrite[dict[Key, None]] = CopyOnWrite(dict)  # by claim, in the order of their arrival

    def observe_pod(self, change: Change) -> list[Key]:
        """Returns the claims that gained or lost this pod."""
        key, old, new, _ = cast("PodChange", change)
        if old and new and old["spec"] is new["spec"] and is_finished(old) == is_finished(new):
            return []
        before, after = claims_in_use(old), claims_in_use(new)
        self.api.budget.spend(len(before) + len(after))
        if before == after:
            return []
        for claim in before:
            self.users.write(claim).pop(key, None)
        for claim in after:
            self.users.write(claim)[key] = None
        return before + after

    def pods_using(self, claim: Key) -> list[Pod]:
        keys = self.users.read(claim)
        self.api.budget.spend(2 * len(keys))
        return list(filter(None, map(self.api.store.pod, keys)))
