"""Deletes a finished Job, with its pods, once its ttlSecondsAfterFinished have passed."""

from __future__ import annotations

from simulator.api.store import Change
from simulator.clock import Due, parse_time
from simulator.controllers.controller import Controller
from simulator.controllers.job_policies import final_condition
from simulator.kube.objects import Key, is_terminating
from simulator.messages import Message

TTL = "ttlSecondsAfterFinished"


class TtlAfterFinishedController(Controller):
    watches = ("Job",)

    def observe(self, change: Change) -> None:
        if change.key in self.timers or (change.new and TTL in change.new["spec"]):
            self.dirty[change.key] = None

    def sync(self, key: Key) -> None:
        job = self.api.store.get(key)
        if job is None or TTL not in job["spec"] or is_terminating(job) or not (condition := final_condition(job)):
            return
        end = parse_time(condition.get("lastTransitionTime") or job["metadata"]["creationTimestamp"]) + job["spec"][TTL]
        if end <= self.api.clock.now:
            self.api.delete(key, propagation="foreground")
        else:
            what = Message("Job {name} reaches its ttlSecondsAfterFinished, and is deleted.", name=key.name)
            self.timers[key] = Due(end, what)
