"""Hands each change in the store to the controllers that watch it, and lets them sync until none has work left."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from functools import lru_cache

from simulator.api.errors import ApiError
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.clock import Due
from simulator.controllers.controller import (
    ANY_ADDITION,
    ANY_KIND,
    ANY_REMOVAL,
    ORPHAN_POD,
    POD_WITH_CLAIMS,
    Controller,
    pod_of,
)
from simulator.controllers.indexes import LabelIndex
from simulator.controllers.registry import CONTROLLERS, Registration
from simulator.devices.claims import EXTENDED_STATUS
from simulator.kube.objects import Manifest, controller_of
from simulator.messages import Message

CHANGE_COST = 8
SYNC_COST = 15

Topics = tuple[str, ...]  # what a change is about, in the words of `Controller.watches`


def topics_of(change: Change) -> Topics:
    key, old, new, _ = change
    event = ANY_ADDITION if not old else ANY_REMOVAL if not new else ""
    if key.kind != "Pod":
        return shared_topics(ANY_KIND, key.kind, event)
    topics = (ANY_KIND, "Pod", event, claims_topic(new or old))
    if old and new and old["metadata"].get("ownerReferences") is not new["metadata"].get("ownerReferences"):
        return shared_topics(*topics, pod_topic(old), pod_topic(new))
    return shared_topics(*topics, pod_topic(new or old))


@lru_cache(maxsize=256)
def shared_topics(*topics: str) -> Topics:
    """One tuple for all the changes that are about the same, which may be many thousands."""
    return topics


def pod_topic(pod: Manifest | None) -> str:
    reference = pod and controller_of(pod)
    return pod_of(reference["kind"]) if reference else ORPHAN_POD


def claims_topic(pod: Manifest | None) -> str:
    if pod and ("resourceClaims" in pod["spec"] or EXTENDED_STATUS in pod["status"]):
        return POD_WITH_CLAIMS
    for volume in pod["spec"].get("volumes", ()) if pod else ():
        if "persistentVolumeClaim" in volume or "ephemeral" in volume:
            return POD_WITH_CLAIMS
    return ""


class ControllerManager:
    def __init__(self, api: ApiServer) -> None:
        self.api = api
        self.labels = LabelIndex()
        self.started: dict[Registration, Controller] = {}  # in the order of the registry
        self.watchers: dict[Topics, tuple[Registration, ...]] = {}  # of the topics that have come up
        self.seen = 0
        self.time: float | None = None

    def fork(self, api: ApiServer) -> ControllerManager:
        twin = copy.copy(self)
        twin.api, twin.labels = api, self.labels.copy()
        twin.started = {entry: controller.fork(api, twin.labels) for entry, controller in self.started.items()}
        twin.watchers = self.watchers.copy()
        return twin

    def due(self) -> Iterator[Due]:
        for controller in self.started.values():
            yield from controller.timers.values()

    def take_over(self) -> None:
        """Of a snapshot."""
        self.catch_up()
        for controller in self.in_turn():
            while controller.dirty and controller.keeps_books:
                self.sync_dirty(controller)
        for controller in self.started.values():
            controller.take_over()
        self.catch_up()

    def work(self) -> None:
        self.catch_up()
        if self.time != self.api.clock.now:
            self.time = now = self.api.clock.now
            for controller in self.started.values():
                controller.starting = False
                controller.dirty |= {key: None for key, due in controller.timers.items() if due.time <= now}
        while any(controller.dirty for controller in self.started.values()):
            for controller in self.in_turn():
                if controller.dirty:
                    self.sync_dirty(controller)

    def in_turn(self) -> Iterator[Controller]:
        """One that starts meanwhile takes its turn too, unless that has passed."""
        return (self.started[entry] for entry in CONTROLLERS if entry in self.started)

    def sync_dirty(self, controller: Controller) -> None:
        """What these syncs mark dirty again waits until the other controllers have had their turn."""
        for key in list(controller.dirty):
            del controller.dirty[key]
            controller.timers.pop(key, None)
            self.api.budget.spend(SYNC_COST)
            try:
                controller.sync(key)
            except ApiError as error:
                self.api.notice(
                    Message(
                        "A controller was refused while it worked on {kind} {name}: {reason}",
                        kind=key.kind,
                        name=str(key),
                        reason=error.message,
                    )
                )
            self.catch_up()

    def catch_up(self) -> None:
        if not (changes := self.api.store.changes_since(self.seen)):
            return
        self.seen += len(changes)
        self.api.budget.spend(CHANGE_COST * len(changes))
        all_topics = list(map(topics_of, changes))
        # A controller may look at the store while it observes, so it starts before the first of these changes.
        for topics in dict.fromkeys(all_topics):
            if topics not in self.watchers:
                self.start_controllers_for(topics)
        for change, topics in zip(changes, all_topics, strict=True):
            if change.key.kind in LabelIndex.KINDS:
                self.labels.observe(change)
            for entry in self.watchers[topics]:
                self.started[entry].observe(change)

    def start_controllers_for(self, topics: Topics) -> None:
        rules, topic_set = self.api.settings.rules, set(topics)
        for entry in CONTROLLERS:
            if entry not in self.started and entry.runs_under(rules) and not topic_set.isdisjoint(entry.starts_at):
                self.started[entry] = controller = entry.load()(self.api, self.labels)
                controller.starting = self.time is None
        self.started = {entry: self.started[entry] for entry in CONTROLLERS if entry in self.started}
        self.watchers = {known: self.watchers_of(known) for known in (*self.watchers, topics)}

    def watchers_of(self, topics: Topics) -> tuple[Registration, ...]:
        return tuple(entry for entry, controller in self.started.items() if set(topics) & set(controller.watches))
