"""Keeps each ResourceQuota's status at what its namespace uses."""

from __future__ import annotations

from simulator.api.quota import Usage, charge, may_cost_otherwise, quota_usage, usage_texts
from simulator.api.resources import resource_of, resources
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due, parse_time
from simulator.controllers.controller import ANY_KIND, Controller, without_zeros
from simulator.controllers.indexes import LabelIndex
from simulator.kube.objects import Key, Manifest, is_terminating
from simulator.kube.quantity import Quantity, parse_quantity
from simulator.messages import Message

QUOTA = "ResourceQuota"
CHARGE_COST = 40
RESYNC_SECONDS = 300  # at the latest, the real controller counts afresh after this


class ResourceQuotaController(Controller):
    watches = (ANY_KIND,)
    keeps_books = True

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.used: dict[Key, Usage] = {}
        self.forgiven_at: dict[Key, float] = {}  # terminating pods, which stop counting if a dead node keeps them

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == QUOTA:
            self.dirty[key] = None
            if not old or not new or old["spec"] != new["spec"]:
                self.used.pop(key, None)
        self.forgiven_at.pop(key, None)
        if key.kind == "Pod" and new and is_terminating(new) and self.api.settings.rules.forgives_stuck_pods:
            metadata = new["metadata"]
            grace = metadata.get("deletionGracePeriodSeconds", 0)
            self.forgiven_at[key] = parse_time(metadata["deletionTimestamp"]) + grace + RESYNC_SECONDS
            self.dirty |= {quota: None for quota in self.used if quota.namespace == key.namespace}
        if self.used and (not old or not new or may_cost_otherwise(old, new)):
            self.api.budget.spend(len(self.used) // 10)
            for quota in [quota for quota in self.used if quota.namespace == key.namespace]:
                self.recharge(quota, change)

    def recharge(self, key: Key, change: Change) -> None:
        quota = self.api.store.get(key)
        resource = next((item for item in resources(self.api.store) if item.stored_kind == change.key.kind), None)
        if quota is None or resource is None:
            return
        self.api.budget.spend(CHARGE_COST)
        used = self.used[key] = dict(self.used[key])
        for item, sign in ((change.old, -1), (change.new, 1)):
            for name, amount in charge(quota, resource, item).items() if item else ():
                if name in used:
                    used[name] += Quantity(sign * amount.amount, amount.notation)
                    self.dirty[key] = None

    def sync(self, key: Key) -> None:
        if (quota := self.api.store.get(key)) is None:
            return
        if key not in self.used:
            self.api.budget.spend(self.api.store.count("Pod") * CHARGE_COST // 4)
            self.used[key] = {name: parse_quantity(text) for name, text in quota_usage(self.api.store, quota).items()}
        status = {"hard": quota["spec"].get("hard"), "used": usage_texts(self.without_stuck_pods(key, quota))}
        self.api.set_status(key, without_zeros(status))

    def without_stuck_pods(self, key: Key, quota: Manifest) -> Usage:
        """Only `count/pods` goes on counting them."""
        used, store, now = dict(self.used[key]), self.api.store, self.api.clock.now
        times = {pod: time for pod, time in self.forgiven_at.items() if pod.namespace == key.namespace}
        self.api.budget.spend(len(self.forgiven_at) // 10)
        for pod in filter(None, (store.get(pod) for pod, time in times.items() if time <= now)):
            for name, amount in charge(quota, resource_of(store, "Pod"), pod).items():
                if name != "count/pods":
                    used[name] += Quantity(-amount.amount, amount.notation)
        if later := [time for time in times.values() if time > now]:
            what = Message("The quota {name} stops counting a pod that is still terminating.", name=key.name)
            self.timers[key] = Due(min(later), what)
        return used
