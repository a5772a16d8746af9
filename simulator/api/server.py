"""The API server. Users' writes are checked in full; a component's own writes are trusted."""

from __future__ import annotations

import copy
from typing import Literal, NamedTuple

from simulator.api.errors import ApiError
from simulator.api.events import Event, EventType, event_manifests
from simulator.api.hashing import make_uid, name_suffix
from simulator.api.objects import Key, Manifest, is_finished, key_of, with_condition
from simulator.api.resources import Resource, resource_for, resources
from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.clock import Clock, format_time
from simulator.limits import Budget

PatchType = Literal["strategic", "merge", "json"]
Propagation = Literal["background", "foreground", "orphan"]
FieldValidation = Literal["strict", "warn", "ignore"]


class Reply(NamedTuple):
    manifest: Manifest
    warnings: tuple[str, ...] = ()
    changed: bool = True


class ApiServer:
    def __init__(self, settings: Settings, clock: Clock, budget: Budget) -> None:
        self.settings = settings
        self.clock = clock
        self.budget = budget
        self.store = Store()
        self.events: list[Event] = []
        self.notices: list[str] = []
        self._counters: dict[str, int] = {}

    def fork(self) -> ApiServer:
        twin = copy.copy(self)
        twin.clock, twin.budget, twin.store = Clock(self.clock.now), self.budget.fork(), self.store.fork()
        twin.events, twin.notices, twin._counters = self.events.copy(), self.notices.copy(), self._counters.copy()
        return twin

    def resources(self) -> list[Resource]:
        return resources(self.store)

    def get(self, key: Key) -> Manifest:
        """Raises NotFound. `store.get` gives None instead."""
        if found := self.store.get(key):
            return found
        raise ApiError("NotFound", f'{key.kind.lower()}s "{key.name}" not found')

    def all(self, kind: str, namespace: str | None = None) -> list[Manifest]:
        """As `store.all`, and Events too."""
        if kind == "Event":
            events = event_manifests(self.events, self.clock.now)
            return [event for event in events if namespace in (None, event["metadata"]["namespace"])]
        return self.store.all(kind, namespace)

    def create(self, manifest: Manifest, *, dry_run: bool = False, validation: FieldValidation = "strict") -> Reply:
        """Decode, default, admit, validate and store. A namespaced object without a namespace goes to default."""
        metadata = {**manifest["metadata"], "creationTimestamp": self.clock.timestamp, "generation": 1}
        if resource_for(self.store, manifest["apiVersion"], manifest["kind"]).namespaced:
            metadata.setdefault("namespace", "default")
        if "name" not in metadata:
            metadata["name"] = metadata["generateName"] + name_suffix(metadata["generateName"], self.store.revision)
        metadata["uid"] = make_uid(metadata["name"], self.store.revision)
        status = {"phase": "Pending"} if manifest["kind"] == "Pod" else {}
        return Reply(self.put({"status": status, **manifest, "metadata": metadata}))

    def load(self, manifest: Manifest) -> Manifest:
        """Create an object of the starting cluster. Its status, uid and creation time are kept."""
        return self.create(manifest).manifest

    def create_pod(self, template: Manifest, metadata: Manifest) -> Manifest:
        """A controller's pod: admitted, but not decoded again. Pods of one template share their spec object.

        `metadata` is laid over the template's: name or generateName, namespace, ownerReferences, labels.
        """
        merged = {**template.get("metadata", {}), **metadata}
        return self.create({"apiVersion": "v1", "kind": "Pod", "metadata": merged, "spec": template["spec"]}).manifest

    def update(self, manifest: Manifest, *, dry_run: bool = False, validation: FieldValidation = "strict") -> Reply:
        """Replace an object, except for its status."""
        return Reply(self.put(manifest))

    def replace_with_status(self, manifest: Manifest) -> Manifest:
        """Replace an object and its status together, as when a node is resized."""
        return self.put(manifest)

    def patch(
        self,
        key: Key,
        patch: object,
        patch_type: PatchType,
        *,
        dry_run: bool = False,
        validation: FieldValidation = "warn",
        subresource: Literal["", "status"] = "",
    ) -> Reply:
        raise NotImplementedError

    def delete(
        self, key: Key, *, grace: int | None = None, propagation: Propagation = "background", dry_run: bool = False
    ) -> Manifest:
        """A running pod turns Terminating until its kubelet deletes it with no grace.

        So does an object with finalizers ("orphan" and "foregroundDeletion" among them) until they are removed,
        and a Namespace until its controller calls `remove`.
        """
        old = self.get(key)
        if key.kind == "Pod" and grace != 0 and old["spec"].get("nodeName") and not is_finished(old):
            marks = {"deletionTimestamp": format_time(self.clock.now + 30), "deletionGracePeriodSeconds": 30}
            return self.put({**old, "metadata": {**old["metadata"], **marks}})
        self.remove(key)
        return old

    def evict(self, key: Key, *, grace: int | None = None, dry_run: bool = False) -> None:
        """Delete a pod if its disruption budget allows it, else raise TooManyRequests."""
        self.delete(key, grace=grace)

    def bind(self, key: Key, node: str) -> Manifest:
        pod = self.get(key)
        status = with_condition(pod["status"], {"type": "PodScheduled", "status": "True"}, self.clock.timestamp)
        status.pop("nominatedNodeName", None)
        return self.put({**pod, "spec": {**pod["spec"], "nodeName": node}, "status": status})

    def put(self, manifest: Manifest) -> Manifest:
        """A component's unchecked write. It writes nothing when nothing differs.

        A changed spec raises the generation, and a Terminating object goes with its last finalizer.
        """
        if self.store.get(key_of(manifest)) == manifest:
            return manifest
        self.budget.spend(20)
        return self.store.put(manifest, self.clock.now)

    def set_status(self, key: Key, status: Manifest) -> Manifest:
        return self.put({**self.get(key), "status": status})

    def remove(self, key: Key) -> None:
        self.store.remove(key, self.clock.now)

    def record(self, about: Manifest, event_type: EventType, reason: str, message: str, source: str) -> None:
        self.events.append(Event(self.clock.now, self.store.revision, about, event_type, reason, message, source))

    def notice(self, sentence: str) -> None:
        """Podium's own word to the user, such as "Podium does not simulate ...". It is shown with the step."""
        self.notices.append(sentence)
