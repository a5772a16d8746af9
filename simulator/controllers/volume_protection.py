"""Lets a deleted claim go once no pod uses it, and a deleted volume once it is not bound."""

from __future__ import annotations

from collections import Counter
from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers.controller import POD_WITH_CLAIMS, Controller
from simulator.controllers.indexes import LabelIndex
from simulator.controllers.ownership import without_finalizer
from simulator.controllers.volume_binder import CLAIM, VOLUME, claims_used_by
from simulator.kube.objects import Key, is_terminating


class VolumeProtectionController(Controller):
    watches = (CLAIM, VOLUME, POD_WITH_CLAIMS)
    keeps_books = True

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.users: Counter[Key] = Counter()  # placed pods, by claim

    def observe(self, change: Change) -> None:
        if change.key.kind != "Pod":
            self.dirty[change.key] = None
            return
        _, old, new, _ = cast("PodChange", change)
        for pod, sign in ((old, -1), (new, 1)):
            if pod and "volumes" in pod["spec"] and "nodeName" in pod["spec"]:
                self.api.budget.spend(len(pod["spec"]["volumes"]) // 4)
                for claim in claims_used_by(pod):
                    self.users[claim] += sign
                    self.dirty[claim] = None

    def sync(self, key: Key) -> None:
        item = self.api.store.get(key)
        if item is None or not is_terminating(item):
            return
        if key.kind == CLAIM and not self.users[key]:
            self.api.put(without_finalizer(item, "kubernetes.io/pvc-protection"))
        elif key.kind == VOLUME and item["status"].get("phase") != "Bound":
            self.api.put(without_finalizer(item, "kubernetes.io/pv-protection"))
