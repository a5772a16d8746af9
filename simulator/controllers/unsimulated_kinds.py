"""Says so when an object is stored that would create or scale pods in a real cluster, and does not here."""

from __future__ import annotations

from simulator.api.store import Change
from simulator.controllers.controller import ANY_ADDITION, Controller
from simulator.kube.objects import Key, Manifest, dig
from simulator.messages import Caveat

UNSIMULATED_KINDS = ("CronJob", "HorizontalPodAutoscaler")
WORKLOAD_FIELDS = ("replicas", "instances", "template", "podTemplate", "jobTemplate", "containers", "image")


def caveat_for(key: Key, item: Manifest) -> Caveat | None:
    if key.kind == "CronJob":
        return Caveat(
            "Podium does not simulate CronJobs: {name} is stored, but starts no Job. "
            "To run one now: kubectl create job {name}-now --from=cronjob/{name}",
            name=key.name,
        )
    if key.kind == "HorizontalPodAutoscaler":
        return Caveat("Podium does not simulate autoscaling: {name} is stored, but scales nothing.", name=key.name)
    if any(dig(item, "spec", field) is not None for field in WORKLOAD_FIELDS):
        return Caveat(
            "Podium does not simulate operators: the {kind} {name} is stored, but no pod is created for it.",
            kind=item["kind"],
            name=key.name,
        )
    return None


class UnsimulatedKindNotices(Controller):
    watches = (ANY_ADDITION,)

    def observe(self, change: Change) -> None:
        if change.key.kind in UNSIMULATED_KINDS or "." in change.key.kind:
            self.dirty[change.key] = None

    def sync(self, key: Key) -> None:
        rules = self.api.settings.rules
        if {"CronJob": rules.runs_cron_jobs, "HorizontalPodAutoscaler": rules.autoscales}.get(key.kind):
            return
        if (item := self.api.store.get(key)) and (caveat := caveat_for(key, item)):
            self.api.notice(caveat)
