"""The API server's checked writes: decoded, defaulted, admitted and validated. Clients reach them through `handler`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from simulator.api.admission.chain import POD_POLICY_KINDS, check_namespace
from simulator.api.admission.pod_security.plugin import PodSecurity
from simulator.api.admission.refusal import AdmissionError
from simulator.api.admission.resource_quota import charged_quotas
from simulator.api.custom.admission import admit_custom, check_custom, has_new_content
from simulator.api.custom.definitions import writes_status_apart
from simulator.api.errors import ApiError, InvalidError, with_warnings
from simulator.api.events import dumped_event
from simulator.api.identity import identified, series_of
from simulator.api.intake import (
    WriteContext,
    admit_changed,
    admit_new,
    admitting,
    check_same_object,
    decode_body,
    decode_patched,
    forbidden,
)
from simulator.api.kinds.defaults import with_pod_defaults
from simulator.api.lifecycle import SERVER_METADATA, is_renewed, with_given_status
from simulator.api.loading import ONLY_STORED, admit_existing, admit_only_stored, as_dumped
from simulator.api.ownership.records import Records
from simulator.api.protocol import FieldValidation, PatchType
from simulator.api.quota import may_cost_otherwise
from simulator.api.resizing import admit_resized, resized
from simulator.api.resources import resource_for, resource_of
from simulator.api.rest_mapper import Resource
from simulator.api.settings import Settings
from simulator.api.size_limits import check_size
from simulator.api.trusted import WRITE_COST, TrustedApi
from simulator.api.validation.warnings import warnings_for
from simulator.clock import Clock
from simulator.kube.objects import Key, Manifest, MutableManifest, annotations_of, key_of, with_field
from simulator.limits import Budget
from simulator.messages import Caveat


class Reply(Struct, frozen=True):
    manifest: Manifest
    warnings: tuple[str, ...]
    sent: Manifest  # with its defaults, but before admission: what its writer owns


class RememberedAdmission(Struct, frozen=True):
    asked: tuple[object, ...]
    manifest: Manifest


class ApiServer(TrustedApi):
    def __init__(self, settings: Settings, clock: Clock, budget: Budget) -> None:
        super().__init__(settings, clock, budget)
        self._creations: dict[Key, int] = {}  # by name, or by the prefix of generated names
        self.owners: Records = {}
        self._last_pod: RememberedAdmission | None = None

    def fork(self) -> Self:
        twin = super().fork()
        twin._creations, twin.owners = self._creations.copy(), self.owners.copy()
        return twin

    def create(
        self,
        manifest: Manifest,
        *,
        dry_run: bool = False,
        validation: FieldValidation = "strict",
        by_client: bool = False,
    ) -> Reply:
        """Decode, default, admit, validate and store. A namespaced object without a namespace goes to default.

        A controller copies from an object that may have been loaded, so only a client must meet every rule.
        """
        resource, decoded, warnings = self._decode(manifest, validation, by_client=by_client)
        given = {name: value for name, value in decoded["metadata"].items() if name not in SERVER_METADATA}
        metadata = self._identify(resource, given, dry_run=dry_run)
        with with_warnings(warnings), admitting(resource, metadata.get("name", "")):
            named = admit_custom(self, resource, {**decoded, "metadata": metadata})
            admitted = self._admit(resource, named, given, by_client=by_client)
            warnings += warnings_for(resource.stored_kind, admitted, None, named)
            warnings += self._check_pod_security(resource, admitted)
            stored = self._add(resource, admitted, dry_run=dry_run)
        return Reply(stored, tuple(warnings), decoded)

    def load(self, manifest: Manifest, known_status: Manifest | None = None) -> Manifest:
        """Create an object of the starting cluster. Its status, uid and creation time are kept.

        `known_status` has more fields for its status. They come from a stored object, so they are not read again.
        """
        resource, context = resource_for(self.store, manifest["apiVersion"], manifest["kind"]), self._context()
        decoded, _ = decode_body(resource, manifest, "strict", self.budget, context)
        given = decoded["metadata"]
        series = series_of(resource.stored_kind, given)
        decoded["metadata"] = self._identify(resource, given, series=series)
        decoded["metadata"] |= given
        key = series if "name" in given else None
        try:
            if series.kind in ONLY_STORED:
                admitted = admit_only_stored(resource, decoded, manifest)
            else:
                admitted = admit_existing(context, resource, decoded, self.clock.timestamp)
            check_custom(self, resource, admitted)
            if known_status:
                admitted = {**admitted, "status": dict(sorted({**admitted["status"], **known_status}.items()))}
            return self._add(resource, admitted, key, is_charged="phase" not in decoded.get("status", ()))
        except AdmissionError as error:
            raise forbidden(resource, decoded["metadata"].get("name", ""), error) from error

    def restore(self, manifest: Manifest, like: Manifest | None = None) -> Manifest:
        """Store an object of a snapshot. A real cluster accepted it, though today's rules might not.

        `like` is a restored pod that came with the same spec but for its node, which is then not read again.
        """
        if like:
            manifest = {**manifest, "spec": {"nodeName": manifest["spec"].get("nodeName")}}
        resource, decoded, _ = self._decode(manifest, "strict")
        series = series_of(resource.stored_kind, decoded["metadata"])
        metadata, self._creations[series] = identified(self.store, series, 0, decoded["metadata"], self.clock.timestamp)
        named = {**decoded, "metadata": metadata | decoded["metadata"]}
        return self._add(resource, as_dumped(resource, named, self.clock.timestamp, like), is_charged=False)

    def restore_events(self, manifests: Iterable[Manifest]) -> None:
        """Those about objects that the snapshot has."""
        for manifest in manifests:
            _, event, _ = self._decode(manifest, "strict")
            named = event.get("involvedObject", {})
            about = self.store.get(Key(*(named.get(part, "") for part in ("kind", "namespace", "name"))))
            if about and named.get("uid", about["metadata"]["uid"]) in (about["metadata"]["uid"], named["name"]):
                self.events += dumped_event(event, about, self.clock.now)
        self.events.sort(key=lambda event: event.time)

    def add(self, manifest: Manifest) -> Manifest:
        """An object that a controller has built whole. It is named and counted against quotas, and nothing more."""
        resource = resource_of(self.store, manifest["kind"])
        metadata = self._identify(resource, manifest["metadata"])
        with admitting(resource, metadata["name"]):
            return self._add(resource, {**manifest, "metadata": metadata})

    def create_pod(self, template: Manifest, metadata: Manifest) -> Manifest:
        """A controller's pod: admitted, but not decoded again. Pods of one template share their spec object.

        `metadata` is laid over the template's: name or generateName, namespace, ownerReferences, labels.
        """
        resource = resource_of(self.store, "Pod")
        inherited = template.get("metadata", {})
        given = {name: inherited[name] for name in ("labels", "annotations", "finalizers") if name in inherited}
        given = self._identify(resource, {**given, **metadata})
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
                completed = self._admit(resource, pod, metadata)
                self._check_pod_security(resource, completed)
                self._last_pod = RememberedAdmission(asked, completed)
            admitted = self._last_pod.manifest
            if annotations := annotations_of(admitted):
                given["annotations"] = annotations
            return self._add(resource, {**admitted, "metadata": given})

    def update(
        self,
        manifest: Manifest,
        *,
        dry_run: bool = False,
        validation: FieldValidation = "strict",
        subresource: str = "",
    ) -> Reply:
        """Replace an object, except for its status."""
        if subresource == "status":
            return self.update_status(manifest, dry_run=dry_run, validation=validation)
        resource, decoded, warnings = self._decode(manifest, validation, by_client=not subresource)
        old = self.get(key_of(with_field(decoded, ("metadata", "name"), decoded["metadata"].get("name", ""))))
        changed = self._with_old_status(resource, decoded, old)
        return self._change(resource, changed, old, warnings, subresource, dry_run=dry_run)

    def replace_with_status(self, manifest: Manifest) -> Manifest:
        """Replace an object and its status together, as when a node is resized."""
        resource, decoded, _ = self._decode(manifest, "strict")
        return self._change(resource, decoded, self.get(key_of(decoded)), []).manifest

    def update_status(
        self, manifest: Manifest, *, dry_run: bool = False, validation: FieldValidation = "strict"
    ) -> Reply:
        """Replace an object's status, and nothing else."""
        resource, decoded, warnings = self._decode(manifest, validation)
        old = self.get(key_of(decoded))
        check_same_object(resource, decoded, old)
        return self._change(resource, with_given_status(old, decoded), old, warnings, "status", dry_run=dry_run)

    def patch(
        self,
        key: Key,
        patch: object,
        patch_type: PatchType,
        *,
        dry_run: bool = False,
        validation: FieldValidation = "warn",
        subresource: str = "",
        shown: Manifest | None = None,
    ) -> Reply:
        """`shown` is the object as the client sees it, where that is not as it is stored."""
        old = self.get(key)
        resource = resource_for(self.store, (shown or old)["apiVersion"], old["kind"])
        context = self._context(by_client=not subresource)
        decoded, warnings = decode_patched(resource, shown or old, patch, patch_type, validation, self.budget, context)
        is_status = subresource == "status"
        changed = with_given_status(old, decoded) if is_status else self._with_old_status(resource, decoded, old)
        return self._change(resource, changed, old, warnings, subresource, dry_run=dry_run)

    def _with_old_status(self, resource: Resource, manifest: Manifest, old: Manifest) -> Manifest:
        return with_field(manifest, ("status",), old.get("status")) if writes_status_apart(self, resource) else manifest

    def _before_write(self, key: Key) -> None:
        super()._before_write(key)
        if key.kind in POD_POLICY_KINDS:
            self._last_pod = None

    def _identify(
        self, resource: Resource, metadata: Manifest, *, dry_run: bool = False, series: Key | None = None
    ) -> MutableManifest:
        series = series or series_of(resource.stored_kind, metadata)
        if resource.namespaced:
            try:
                check_namespace(self.store, series.namespace)
            except AdmissionError as error:
                raise forbidden(resource, series.name, error) from error
        result, count = identified(self.store, series, self._creations.get(series, 0), metadata, self.clock.timestamp)
        while self.dump and result["uid"] in self.dump.uids:  # a dump of Podium's own cluster has used it
            result, count = identified(self.store, series, count, metadata, self.clock.timestamp)
        if not dry_run:
            self._creations[series] = count
        return result

    def _admit(self, resource: Resource, manifest: Manifest, asked: Manifest, *, by_client: bool = False) -> Manifest:
        return admit_new(self._context(by_client=by_client), resource, manifest, self.clock.timestamp, asked)

    def _context(self, *, by_client: bool = False) -> WriteContext:
        return WriteContext(self.store, self.settings, self.budget, by_client and not self.is_lenient, self.is_lenient)

    def _check_pod_security(self, resource: Resource, manifest: Manifest, old: Manifest | None = None) -> list[str]:
        try:
            return PodSecurity(self.store, self.budget).check(resource.stored_kind, manifest, old)
        except (AdmissionError, InvalidError):
            if not self.is_lenient:
                raise
        self.notice(
            Caveat(
                "Pod Security would refuse the {kind} {name} in a real cluster. Podium allows it while a scenario of "
                "version 1 is set up.",
                kind=resource.kind,
                name=manifest["metadata"]["name"],
            )
        )
        return []

    def _decode(
        self, manifest: Manifest, validation: FieldValidation, *, by_client: bool = False
    ) -> tuple[Resource, Manifest, list[str]]:
        resource = resource_for(self.store, manifest["apiVersion"], manifest["kind"])
        return resource, *decode_body(resource, manifest, validation, self.budget, self._context(by_client=by_client))

    def _add(
        self,
        resource: Resource,
        manifest: Manifest,
        key: Key | None = None,
        *,
        dry_run: bool = False,
        is_charged: bool = True,
    ) -> Manifest:
        key = key or key_of(manifest)
        limited = is_charged and resource.namespaced and self.store.count("ResourceQuota")
        quotas = charged_quotas(self.store, resource, manifest, self.budget) if limited else []
        if existing := self.store.get(key):
            deleting = "object is being deleted: " if "deletionTimestamp" in existing["metadata"] else ""
            message = f'{deleting}{resource.qualified_plural} "{key.name}" already exists'
            raise ApiError("AlreadyExists", message, details=resource.details(key.name))
        if dry_run:
            return manifest
        check_size(self.store, self.budget.limits, key.kind, manifest, added=1)
        for quota in quotas:
            self.put(quota)
        self._before_write(key)
        return self.store.replace(key, None, manifest, self.clock.now)

    def _change(
        self,
        resource: Resource,
        manifest: Manifest,
        old: Manifest,
        warnings: list[str],
        subresource: str = "",
        *,
        dry_run: bool = False,
    ) -> Reply:
        kind = resource.stored_kind
        check_same_object(resource, manifest, old)
        with admitting(resource, old["metadata"]["name"]):
            if subresource == "resize":
                admitted = manifest = admit_resized(self.store, resized(old, manifest), old)
            else:
                admitted = admit_changed(self._context(by_client=not subresource), resource, manifest, old)
            check_custom(self, resource, admitted, old, subresource)
            warnings = warnings if subresource else warnings + self._check_pod_security(resource, admitted, old)
        # A Deployment copies its annotations to its ReplicaSets, so they count as part of its spec.
        renewed = kind == "Deployment" and annotations_of(admitted) != annotations_of(old)
        renewed = renewed or has_new_content(self, resource, admitted, old)
        if "generation" in old["metadata"] and (renewed or is_renewed(kind, admitted, old)):
            admitted = with_field(admitted, ("metadata", "generation"), old["metadata"]["generation"] + 1)
        check_size(self.store, self.budget.limits, kind, admitted, added=0)
        if subresource != "status" and self.store.count("ResourceQuota") and may_cost_otherwise(old, admitted):
            with admitting(resource, old["metadata"]["name"]):
                quotas = charged_quotas(self.store, resource, admitted, self.budget, old)
            for quota in () if dry_run else quotas:
                self.put(quota)
        stored = admitted if dry_run or kind == "Event" else self.put(admitted)
        return Reply(stored, (*warnings, *warnings_for(kind, admitted, old, admitted)), manifest)
