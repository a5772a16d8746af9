"""Says so when an object is stored that would create or scale pods in a real cluster, and does not here."""

from __future__ import annotations

from simulator.api.store import Change
from simulator.controllers.controller import ANY_KIND, Controller
from simulator.kube.objects import Key, dig

NOT_RUN = {
    "CronJob": "Podium does not simulate CronJobs: {name} is stored, but starts no Job. "
    "To run one now: kubectl create job {name}-now --from=cronjob/{name}",
    "HorizontalPodAutoscaler": "Podium does not simulate autoscaling: {name} is stored, but scales nothing.",
}
NO_OPERATOR = "Podium does not simulate operators: the {kind} {name} is stored, but no pod is created for it."
WORKLOAD_FIELDS = ("replicas", "instances", "template", "podTemplate", "jobTemplate", "containers", "image")


class NotRunNotices(Controller):
    watches = (ANY_KIND,)

    def observe(self, change: Change) -> None:
        if not change.old and (change.key.kind in NOT_RUN or "." in change.key.kind):
            self.dirty[change.key] = None

    def sync(self, key: Key) -> None:
        item = self.api.store.get(key)
        if item and key.kind in NOT_RUN:
            self.api.notice(NOT_RUN[key.kind].format(name=key.name))
        elif item and any(dig(item, "spec", field) is not None for field in WORKLOAD_FIELDS):
            self.api.notice(NO_OPERATOR.format(kind=item["kind"], name=key.name))
