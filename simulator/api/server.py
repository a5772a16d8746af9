"""The API server. Users' writes are checked in full; a component's own writes are trusted."""

from __future__ import annotations

import copy
from typing import Literal, NamedTuple

from simulator.api.admission.chain import POD_POLICY_KINDS, UNDELETABLE, check_namespace
from simulator.api.admission.refusal import AdmissionError
from simulator.api.admission.resource_quota import charged_quotas
from simulator.api.binding import BOUND, check_bindable, target_node
from simulator.api.decoding import DecodeError
from simulator.api.defaults import with_pod_defaults
from simulator.api.deletion import budget_after_eviction, is_gone, marked_deleted
from simulator.api.errors import ApiError
from simulator.api.events import Event, EventType, event_manifests
from simulator.api.intake import (
    FieldValidation,
    admit_changed,
    admit_new,
    admitting,
    check_same_object,
    decode,
    undecodable_patch,
)
from simulator.api.lifecycle import SERVER_METADATA, has_generation
from simulator.api.loading import admit_existing
from simulator.api.patches import PatchType, apply_patch
from simulator.api.resources import Resource, custom, resource_for, resource_of, resources
from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.api.validation.warnings import warnings_for
from simulator.clock import Clock
from simulator.kube.hashing import make_uid, name_suffix
from simulator.kube.objects import Key, Manifest, annotations_of, key_of, with_condition, with_field
from simulator.limits import Budget, LimitError

__all__ = ["ApiServer", "FieldValidation", "PatchType", "Propagation", "Reply"]

Propagation = Literal["background", "foreground", "orphan"]
WRITE_COST = 20
LONGEST_NAME_PREFIX = 58
SCALED_FIELDS = {"Job": "parallelism"} | dict.fromkeys(
    ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"), "replicas"
)


class Reply(NamedTuple):
    manifest: Manifest
    warnings: tuple[str, ...] = ()
    changed: bool = True


class AdmittedPod(NamedTuple):
    asked: tuple[object, ...]
    manifest: Manifest


class ApiServer:
    def __init__(self, settings: Settings, clock: Clock, budget: Budget) -> None:
        self.settings = settings
        self.clock = clock
        self.budget = budget
        self.store = Store()
        self.events: list[Event] = []
        self.notices: list[str] = []
        self._creations: dict[Key, int] = {}  # by name, or by the prefix of generated names
        self._last_pod: AdmittedPod | None = None

    def fork(self) -> ApiServer:
        twin = copy.copy(self)
        twin.clock, twin.budget, twin.store = Clock(self.clock.now), self.budget.fork(), self.store.fork()
        twin.events, twin.notices, twin._creations = self.events.copy(), self.notices.copy(), self._creations.copy()
        return twin

    def resources(self) -> list[Resource]:
        return resources(self.store)

    def get(self, key: Key) -> Manifest:
        """Raises NotFound. `store.get` gives None instead."""
        events = self.all(key.kind, key.namespace) if key.kind == "Event" else ()
        if found := self.store.get(key) or next((item for item in events if key_of(item) == key), None):
            return found
        raise ApiError("NotFound", f'{resource_of(self.store, key.kind).qualified_plural} "{key.name}" not found')

    def all(self, kind: str, namespace: str | None = None) -> list[Manifest]:
        """As `store.all`, and Events too."""
        if kind == "Event":
            events = event_manifests(self.events, self.clock.now)
            return [event for event in events if namespace in (None, event["metadata"]["namespace"])]
        return self.store.all(kind, namespace)

    def create(self, manifest: Manifest, *, dry_run: bool = False, validation: FieldValidation = "strict") -> Reply:
        """Decode, default, admit, validate and store. A namespaced object without a namespace goes to default."""
        resource, decoded, warnings = self._decode(manifest, validation)
        if resource.stored_kind == "Binding":
            return self._bind_by_hand(decoded, dry_run=dry_run)
        given = {name: value for name, value in decoded["metadata"].items() if name not in SERVER_METADATA}
        metadata = self._identify(resource, given, dry_run=dry_run)
        with admitting(resource, metadata.get("name", "")):
            admitted = admit_new(self.store, resource, {**decoded, "metadata": metadata}, self.clock.timestamp, given)
            stored = self._add(resource, admitted, dry_run=dry_run)
        return Reply(stored, (*warnings, *warnings_for(resource.stored_kind, stored, None)))

    def load(self, manifest: Manifest) -> Manifest:
        """Create an object of the starting cluster. Its status, uid and creation time are kept."""
        resource, decoded, _ = self._decode(manifest, "strict")
        metadata = self._identify(resource, decoded["metadata"]) | decoded["metadata"]
        with admitting(resource, metadata.get("name", "")):
            admitted = admit_existing(self.store, resource, {**decoded, "metadata": metadata}, self.clock.timestamp)
            return self._add(resource, admitted, is_charged="phase" not in decoded.get("status", ()))

    def create_pod(self, template: Manifest, metadata: Manifest) -> Manifest:
        """A controller's pod: admitted, but not decoded again. Pods of one template share their spec object.

        `metadata` is laid over the template's: name or generateName, namespace, ownerReferences, labels.
        """
        resource = resource_of(self.store, "Pod")
        inherited = template.get("metadata", {})
        given = {
            name: inherited[name] for name in ("labels", "annotations", "finalizers") if name in inherited
        } | metadata
        given = self._identify(resource, given)
        asked = (template["spec"], given["namespace"], given.get("labels"), given.get("annotations"), self.clock.now)
        with admitting(resource, given["name"]):
            if not self._last_pod or self._last_pod.asked != asked:
                pod = {
                    "apiVersion": "v1",
                    "kind": "Pod",
                    "metadata": given,
                    "spec": with_pod_defaults(template["spec"]),
                }
                self.budget.spend(10 * WRITE_COST)
                self._last_pod = AdmittedPod(
                    asked, admit_new(self.store, resource, pod, self.clock.timestamp, metadata)
                )
            admitted = self._last_pod.manifest
            if annotations := annotations_of(admitted):
                given["annotations"] = annotations
            return self._add(resource, {**admitted, "metadata": given})

    def update(self, manifest: Manifest, *, dry_run: bool = False, validation: FieldValidation = "strict") -> Reply:
        """Replace an object, except for its status."""
        resource, decoded, warnings = self._decode(manifest, validation)
        old = self.get(key_of(with_field(decoded, ("metadata", "name"), decoded["metadata"].get("name", ""))))
        return self._change(
            resource, with_field(decoded, ("status",), old.get("status")), old, warnings, dry_run=dry_run
        )

    def replace_with_status(self, manifest: Manifest) -> Manifest:
        """Replace an object and its status together, as when a node is resized."""
        resource, decoded, _ = self._decode(manifest, "strict")
        return self._change(resource, decoded, self.get(key_of(decoded)), []).manifest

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
        old = self.get(key)
        resource = resource_for(self.store, old["apiVersion"], old["kind"])
        patched = apply_patch(old, patch, patch_type)
        if not isinstance(patched, dict):
            raise ApiError("BadRequest", "the patch does not leave an object")
        try:
            typed = {**patched, "apiVersion": old["apiVersion"], "kind": old["kind"]}
            decoded, warnings = decode(resource, typed, validation, self.budget)
        except DecodeError as error:
            raise undecodable_patch(error, patch, patched, patch_type) from error
        body, status = (old, decoded.get("status", {})) if subresource else (decoded, old.get("status"))
        if key.kind == "Pod" and subresource:
            status = {"phase": "Pending", **(status or {})}
        return self._change(resource, with_field(body, ("status",), status), old, warnings, dry_run=dry_run)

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

    def evict(self, key: Key, *, grace: int | None = None, dry_run: bool = False) -> None:
        """Delete a pod if its disruption budget allows it, else raise TooManyRequests."""
        pod = self.get(key)
        budget = budget_after_eviction(self.store, pod)
        if dry_run:
            return
        if budget:
            self.put(budget)
        target = {"type": "DisruptionTarget", "status": "True", "reason": "EvictionByEvictionAPI"}
        status = with_condition(pod["status"], {**target, "message": "Eviction API: evicting"}, self.clock.timestamp)
        self.put(marked_deleted("Pod", {**pod, "status": status}, grace, "background", self.clock.now))

    def bind(self, key: Key, node: str) -> Manifest:
        pod = self.get(key)
        status = with_condition(pod["status"], {"type": "PodScheduled", "status": "True"}, self.clock.timestamp)
        status.pop("nominatedNodeName", None)
        self.budget.spend(WRITE_COST)
        return self.store.put({**pod, "spec": {**pod["spec"], "nodeName": node}, "status": status}, self.clock.now)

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
        return self.store.put(manifest, self.clock.now)

    def set_status(self, key: Key, status: Manifest) -> Manifest:
        return self.put({**self.get(key), "status": status})

    def remove(self, key: Key) -> None:
        if key.kind == "CustomResourceDefinition":
            for kind in {resource.stored_kind for resource in custom(self.get(key))}:
                for manifest in self.store.all(kind):
                    self.remove(key_of(manifest))
        self._before_write(key)
        self.store.remove(key, self.clock.now)

    def record(self, about: Manifest, event_type: EventType, reason: str, message: str, source: str) -> None:
        self.events.append(Event(self.clock.now, self.store.revision, about, event_type, reason, message, source))

    def notice(self, sentence: str) -> None:
        """Podium's own word to the user, such as "Podium does not simulate ...". It is shown with the step."""
        self.notices.append(sentence)

    def _bind_by_hand(self, binding: Manifest, *, dry_run: bool) -> Reply:
        node, metadata = target_node(binding), binding["metadata"]
        key = Key("Pod", metadata["namespace"], metadata.get("name", ""))
        check_bindable(self.get(key))
        if not dry_run:
            self.bind(key, node)
        return Reply(BOUND)

    def _before_write(self, key: Key) -> None:
        self.budget.spend(WRITE_COST)
        self.budget.check_changes(self.store.revision)
        if key.kind in POD_POLICY_KINDS:
            self._last_pod = None

    def _decode(self, manifest: Manifest, validation: FieldValidation) -> tuple[Resource, Manifest, list[str]]:
        resource = resource_for(self.store, manifest["apiVersion"], manifest["kind"])
        try:
            return resource, *decode(resource, manifest, validation, self.budget)
        except DecodeError as error:
            raise error.as_bad_request(manifest) from error

    def _identify(self, resource: Resource, metadata: Manifest, *, dry_run: bool = False) -> Manifest:
        """Names and uids come from how often a name or prefix was used, so they hold under every seed."""
        kind, namespace, prefix = resource.stored_kind, metadata.get("namespace", ""), metadata.get("generateName")
        if resource.namespaced:
            with admitting(resource, metadata.get("name") or prefix or ""):
                check_namespace(self.store, namespace)
        series = Key(kind, namespace, metadata.get("name") or prefix or "")
        count = self._creations.get(series, 0)
        result = {**metadata, "creationTimestamp": self.clock.timestamp}
        if prefix and "name" not in metadata:
            while self.store.get(
                Key(kind, namespace, name := prefix[:LONGEST_NAME_PREFIX] + name_suffix(*series, count))
            ):
                count += 1
            result["name"] = name
        if not dry_run:
            self._creations[series] = count + 1
        if has_generation(kind):
            result["generation"] = 1
        return result | {"uid": make_uid(*series, count)}

    def _add(
        self, resource: Resource, manifest: Manifest, *, dry_run: bool = False, is_charged: bool = True
    ) -> Manifest:
        key = key_of(manifest)
        limited = is_charged and resource.namespaced and self.store.count("ResourceQuota")
        quotas = charged_quotas(self.store, resource, manifest, self.budget) if limited else []
        if existing := self.store.get(key):
            deleting = "object is being deleted: " if "deletionTimestamp" in existing["metadata"] else ""
            raise ApiError("AlreadyExists", f'{deleting}{resource.qualified_plural} "{key.name}" already exists')
        if dry_run:
            return manifest
        self._check_size(key.kind, manifest, added=1)
        for quota in quotas:
            self.put(quota)
        return self.put(manifest)

    def _change(
        self, resource: Resource, manifest: Manifest, old: Manifest, warnings: list[str], *, dry_run: bool = False
    ) -> Reply:
        kind = resource.stored_kind
        check_same_object(resource, manifest, old)
        with admitting(resource, old["metadata"]["name"]):
            admitted = admit_changed(self.store, resource, manifest, old)
        # A Deployment copies its annotations to its ReplicaSets, so they count as part of its spec.
        renewed = kind == "Deployment" and annotations_of(admitted) != annotations_of(old)
        if "generation" in old["metadata"] and (renewed or admitted.get("spec") != old.get("spec")):
            admitted = with_field(admitted, ("metadata", "generation"), old["metadata"]["generation"] + 1)
        self._check_size(kind, admitted, added=0)
        stored = admitted if dry_run or kind == "Event" else self.put(admitted)
        return Reply(stored, (*warnings, *warnings_for(kind, admitted, old)), admitted != old)

    def _check_size(self, kind: str, manifest: Manifest, added: int) -> None:
        limits = self.budget.limits
        if kind == "Node" and self.store.count(kind) + added > limits.nodes:
            raise LimitError(f"Podium's limit is {limits.nodes:,} nodes.")
        wanted = manifest["spec"][SCALED_FIELDS[kind]] if kind in SCALED_FIELDS else 0
        if (self.store.count(kind) + added if kind == "Pod" else wanted) > limits.pods:
            raise LimitError(f"Podium's limit is {limits.pods:,} pods.")
