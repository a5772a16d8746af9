"""The API server's state, and the writes that components make without being checked."""

from __future__ import annotations

import copy
from typing import Self

from simulator.api.admission.chain import UNDELETABLE
from simulator.api.admission.refusal import AdmissionError
from simulator.api.deletion import is_gone, marked_deleted
from simulator.api.dump import LoadedDump
from simulator.api.events import EVENT_COST, Event, EventType, event_manifests
from simulator.api.intake import admitting
from simulator.api.protocol import Propagation
from simulator.api.resources import custom, resource_of
from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.clock import Clock
from simulator.kube.objects import (
    REGION,
    ZONE,
    Key,
    Manifest,
    is_terminating,
    key_of,
    labels_of,
    with_condition,
    with_field,
)
from simulator.limits import Budget
from simulator.messages import Caveat

WRITE_COST = 20
TOPOLOGY_LABELS = (ZONE, REGION)


class TrustedApi:
    def __init__(self, settings: Settings, clock: Clock, budget: Budget) -> None:
        self.settings = settings
        self.clock = clock
        self.budget = budget
        self.store = Store()
        self.events: list[Event] = []
        self.notices: list[str] = []
        self.is_lenient = False  # while a scenario of version 1 starts
        self.dump: LoadedDump | None = None  # of a snapshot
        self.frozen_at: int | None = None  # the store's revision

    @property
    def is_frozen(self) -> bool:
        """A snapshot stands still until its first change."""
        return self.frozen_at == self.store.revision

    def fork(self) -> Self:
        twin = copy.copy(self)
        twin.clock, twin.budget, twin.store = Clock(self.clock.now), self.budget.fork(), self.store.fork()
        twin.events, twin.notices = self.events.copy(), self.notices.copy()
        return twin

    def get(self, key: Key) -> Manifest:
        """Raises NotFound. `store.get` gives None instead."""
        if found := self.store.get(key) or (self._recorded_event(key) if key.kind == "Event" else None):
            return found
        raise resource_of(self.store, key.kind).not_found(key.name)

    def delete(
        self, key: Key, *, grace: int | None = None, propagation: Propagation = "background", dry_run: bool = False
    ) -> Manifest:
        """A running pod turns Terminating until its kubelet deletes it with no grace.

        So does an object with finalizers ("orphan" and "foregroundDeletion" among them) until they are removed,
        and a Namespace until its controller calls `remove`.
        """
        old = self.get(key)
        if key in UNDELETABLE:
            with admitting(resource_of(self.store, key.kind), key.name):
                raise AdmissionError(UNDELETABLE[key])
        if dry_run or key.kind == "Event":
            return old
        return self.put(marked_deleted(key.kind, old, grace, propagation, self.clock.now))

    def bind(self, key: Key, node: str) -> Manifest:
        pod = old = self.get(key)
        status = with_condition(pod["status"], {"type": "PodScheduled", "status": "True"}, self.clock.timestamp)
        status.pop("nominatedNodeName", None)
        self.budget.spend(WRITE_COST)
        if self.settings.kubernetes_rules.copies_topology_labels:
            labels = labels_of(self.store.node(node) or {})
            if topology := {name: labels[name] for name in TOPOLOGY_LABELS if name in labels}:
                pod = with_field(pod, ("metadata", "labels"), labels_of(pod) | topology)
        bound = {**pod, "spec": {**pod["spec"], "nodeName": node}, "status": status}
        return self.store.replace(key, old, bound, self.clock.now)

    def put(self, manifest: Manifest) -> Manifest:
        """A component's unchecked write. It writes nothing when nothing differs.

        A changed spec raises the generation, and a Terminating object goes with its last finalizer.
        """
        key, metadata = key_of(manifest), manifest["metadata"]
        old = self.store.get(key)
        if old and is_gone(key.kind, metadata):
            self.remove(key)
            return manifest
        if old == manifest:
            return manifest
        if old and "generation" in old["metadata"] and old.get("spec") != manifest.get("spec"):
            manifest = {**manifest, "metadata": {**metadata, "generation": old["metadata"]["generation"] + 1}}
        self._before_write(key)
        return self.store.replace(key, old, manifest, self.clock.now)

    def set_status(self, key: Key, status: Manifest) -> Manifest:
        old = self.get(key)
        manifest = {**old, "status": status}
        if is_terminating(old) or old.get("status") == status:
            return self.put(manifest)
        self._before_write(key)
        return self.store.replace(key, old, manifest, self.clock.now)

    def remove(self, key: Key) -> None:
        if key.kind == "CustomResourceDefinition":
            for kind in {resource.stored_kind for resource in custom(self.get(key))}:
                for manifest in self.store.all(kind):
                    self.remove(key_of(manifest))
        self._before_write(key)
        self.store.remove(key, self.clock.now)

    def record(
        self, about: Manifest, event_type: EventType, reason: str, message: str, source: str, related: str = ""
    ) -> None:
        self.events.append(
            Event(self.clock.now, self.store.revision, about, event_type, reason, message, source, related)
        )

    def notice(self, sentence: str) -> None:
        """Podium's own word to the user, such as "Podium does not simulate ...". It is shown with the step."""
        self.notices.append(sentence)

    def is_taken_to_exist(self, key: Key) -> bool:
        """For a ConfigMap or a Secret that the store lacks. A snapshot whose dump left them out cannot tell."""
        if is_unknown := self.dump is not None and self.dump.omits_kind(key):
            self.notice(
                Caveat(
                    "The dump has no {kind} in that namespace. Podium assumed that {name} exists.",
                    kind=key.kind,
                    name=str(key),
                )
            )
        return is_unknown

    def _recorded_event(self, key: Key) -> Manifest | None:
        events = event_manifests(self.events, self.clock.now)
        self.budget.spend(EVENT_COST * len(events))
        return next((event for event in events if key_of(event) == key), None)

    def _before_write(self, key: Key) -> None:
        self.budget.spend(WRITE_COST)
        self.budget.check_changes(self.store.revision)
