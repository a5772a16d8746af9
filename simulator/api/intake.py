"""The way of a user's manifest up to the store: decoding, defaults, admission and validation."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from simulator.api.admission.chain import check_allowed, complete_changed, complete_new
from simulator.api.admission.refusal import AdmissionError
from simulator.api.custom.definitions import custom_version
from simulator.api.custom.pruning import prune
from simulator.api.decoding import DecodeError, Decoder
from simulator.api.errors import ApiError, InvalidError, conflict_text
from simulator.api.kinds.field_tables import drop_gated_fields
from simulator.api.kinds.registry import apply_defaults
from simulator.api.lifecycle import (
    SERVER_METADATA,
    established_status,
    first_pod_status,
    first_status,
    prepared,
    with_label_keys_merged,
)
from simulator.api.owner_references import drop_repeated_owners
from simulator.api.patches import apply_patch
from simulator.api.protocol import FieldValidation, PatchType
from simulator.api.rest_mapper import Resource
from simulator.api.services import allocation_faults, check_name_for_address, with_addresses, without_stand_in
from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.api.validation.devices import admin_access
from simulator.api.validation.faults import invalid
from simulator.api.validation.objects import all_faults, refuse_for, validate, version_faults
from simulator.kube.go_format import compact_json, go_text
from simulator.kube.objects import Manifest, MutableManifest, key_of, labels_of
from simulator.limits import Budget
from simulator.messages import Message

VALUE_COST = 6


class WriteContext(Struct, frozen=True):
    store: Store
    settings: Settings
    budget: Budget
    is_thorough: bool  # a client's write is. A starting cluster's must only meet the rules that components rely on
    is_lenient: bool = False


def decode(
    resource: Resource,
    manifest: Manifest,
    validation: FieldValidation,
    budget: Budget,
    context: WriteContext | None = None,
) -> tuple[MutableManifest, list[str]]:
    """A defaulted copy that the caller may change, and the warnings for its client. Raises DecodeError."""
    kind = resource.stored_kind
    is_exact = context is not None and context.settings.rules.stores_exactly
    is_thorough = context is not None and context.is_thorough
    decoder = Decoder(is_exact=is_exact, checks_bytes=is_thorough)
    if "spec" in resource.fields and manifest.get("spec") is None:
        manifest = {**manifest, "spec": {}}
    try:
        result = decoder.manifest(manifest)
    finally:  # a fault may be in the last of a million values
        budget.spend(decoder.visited * VALUE_COST)
    is_dumped = context and context.settings.snapshot and not is_thorough
    if context and not is_dumped and (version := custom_version(context, resource)):
        result, unknown = prune(result, version.schema, budget)
        decoder.unknown += unknown
    if validation == "strict":
        decoder.refuse_unknown_fields()
    metadata = result["metadata"]
    metadata.pop("managedFields", None)
    metadata.pop("selfLink", None)
    if resource.namespaced:
        metadata.setdefault("namespace", "default")
    else:
        metadata.pop("namespace", None)
    apply_defaults(kind, result)
    if context and is_exact and drops_gated_fields(context.settings):
        drop_gated_fields(kind, result)
    warnings = decoder.unknown_fields() if validation == "warn" else []
    return result, warnings + drop_repeated_owners(metadata) if is_thorough else warnings


def drops_gated_fields(settings: Settings) -> bool:
    """A snapshot's cluster may have had the features on."""
    return settings.kubernetes_rules.drops_gated_fields and not settings.snapshot


def decode_body(
    resource: Resource,
    manifest: Manifest,
    validation: FieldValidation,
    budget: Budget,
    context: WriteContext | None = None,
) -> tuple[MutableManifest, list[str]]:
    """As `decode`, with the ApiError that a client gets."""
    try:
        return decode(resource, manifest, validation, budget, context)
    except DecodeError as error:
        raise error.as_bad_request(manifest) from error


def decode_patched(
    resource: Resource,
    old: Manifest,
    patch: Any,
    patch_type: PatchType,
    validation: FieldValidation,
    budget: Budget,
    context: WriteContext | None = None,
) -> tuple[MutableManifest, list[str]]:
    patched = apply_patch(old, patch, patch_type, budget)
    if not isinstance(patched, dict):
        raise ApiError("BadRequest", Message("the patch does not leave an object"))
    try:
        return decode(
            resource, {**patched, "apiVersion": old["apiVersion"], "kind": old["kind"]}, validation, budget, context
        )
    except DecodeError as error:
        raise undecodable_patch(error, patch, patched, patch_type) from error


def undecodable_patch(error: DecodeError, patch: Any, patched: Any, patch_type: PatchType) -> ApiError:
    if patch_type == "strategic":
        cause = invalid(("patch",), go_text(patch), error.unstructured, error.hint)
    else:
        cause = invalid(("patch",), compact_json(patched), error.message, error.hint)
    return InvalidError("", "", "", [cause._replace(path=error.path)])


def forbidden(resource: Resource, name: str, error: AdmissionError) -> ApiError:
    """A plugin's refusal, worded for the client."""
    message = f'{resource.qualified_plural} "{name}" is forbidden: {error}'
    return ApiError("Forbidden", message, details=resource.details(name), path=error.path, hint=error.hint)


class admitting:  # noqa: N801
    """Raises a plugin's refusal as `forbidden`. Every write enters it, and a class costs a third of a generator."""

    def __init__(self, resource: Resource, name: str) -> None:
        self.resource, self.name = resource, name

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, AdmissionError):
            raise forbidden(self.resource, self.name, error) from error


def admit_new(context: WriteContext, resource: Resource, manifest: Manifest, now: str, asked: Manifest) -> Manifest:
    """`asked` is the metadata as it was sent: the plugins that complete an object run before its name is generated."""
    kind, store, rules = resource.stored_kind, context.store, context.settings.rules
    manifest = allocated(context, resource, manifest, None)
    with admitting(resource, asked.get("name") or asked.get("generateName", "")):
        manifest = prepared(kind, complete_new(store, kind, manifest, rules), None)
    if kind == "Pod":
        spec = with_label_keys_merged(manifest["spec"], labels_of(manifest))
        manifest = {**manifest, "spec": spec, "status": first_pod_status(manifest["spec"], now)}
    elif kind == "CustomResourceDefinition":
        manifest = {**manifest, "status": established_status(manifest["spec"], now)}
    elif kind != "Node" and "status" in resource.fields:
        manifest = {**manifest, "status": first_status(kind, resource.api_version, now)}
    check_valid(context, resource, manifest, None)
    if rules.allocates_devices and (causes := list(admin_access(store, kind, manifest))):
        raise InvalidError(resource.kind, resource.group, manifest["metadata"]["name"], causes)
    check_allowed(store, kind, manifest)
    return manifest


def admit_changed(context: WriteContext, resource: Resource, manifest: Manifest, old: Manifest) -> Manifest:
    kind, before = resource.stored_kind, old["metadata"]
    given = {name: value for name, value in manifest["metadata"].items() if name not in SERVER_METADATA}
    metadata = given | {name: before[name] for name in (*SERVER_METADATA, "resourceVersion") if name in before}
    if kind == "Service" and context.settings.snapshot and manifest["spec"] != old["spec"]:
        manifest, old = without_stand_in(manifest, old)
    manifest = allocated(context, resource, {**manifest, "metadata": metadata}, old)
    manifest = prepared(kind, complete_changed(kind, manifest, old), old)
    check_valid(context, resource, manifest, old)
    check_allowed(context.store, kind, manifest, old)
    return manifest


def allocated(context: WriteContext, resource: Resource, manifest: Manifest, old: Manifest | None) -> Manifest:
    """A Service with its addresses. Only a client's is compared with the others, so that loading stays linear."""
    if resource.stored_kind != "Service":
        return manifest
    if not context.is_thorough:
        return with_addresses(manifest, old)
    others = [other["spec"] for other in context.store.all("Service") if not old or key_of(other) != key_of(old)]
    context.budget.spend(context.store.count("Service"))
    refuse_for(resource, manifest, allocation_faults(manifest, old, others, knows_ranges=not context.settings.snapshot))
    check_name_for_address(manifest)
    return with_addresses(manifest, old, others)


def check_valid(context: WriteContext, resource: Resource, manifest: Manifest, old: Manifest | None) -> None:
    if not context.is_thorough:
        validate(resource, manifest, old, context.settings.rules)
        return
    by_version = version_faults(resource.stored_kind, manifest, old, context.settings.kubernetes_rules)
    refuse_for(resource, manifest, (*all_faults(resource, manifest, old), *by_version))


def check_same_object(resource: Resource, manifest: Manifest, old: Manifest) -> None:
    given, stored = manifest["metadata"], old["metadata"]
    name = stored["name"]
    check_address(given, stored.get("namespace", ""), name)
    if given.get("resourceVersion", stored["resourceVersion"]) != stored["resourceVersion"]:
        why = "the object has been modified; please apply your changes to the latest version and try again"
        hint = Message("The manifest is an older copy. Remove its resourceVersion and uid, or get the object again.")
        raise ApiError(
            "Conflict",
            conflict_text(resource.qualified_plural, name, why),
            details=resource.details(name),
            path=("metadata", "resourceVersion"),
            hint=hint,
        )
    if given.get("uid", stored["uid"]) != stored["uid"]:
        cause = invalid(
            ("metadata", "uid"), given["uid"], "field is immutable", Message("Remove uid from the manifest.")
        )
        raise InvalidError(resource.kind, resource.group, name, [cause])


def check_address(metadata: Manifest, namespace: str, name: str) -> None:
    """An address without a name or a namespace agrees with any."""
    if name and not metadata.get("name"):
        raise ApiError(
            "BadRequest", f"the name of the object ({name} based on URL) was undeterminable: name must be provided"
        )
    if name and (given := metadata.get("name", "")) != name:
        raise ApiError("BadRequest", f"the name of the object ({given}) does not match the name on the URL ({name})")
    if namespace and (metadata.get("namespace") or namespace) != namespace:
        raise ApiError(
            "BadRequest", "the namespace of the provided object does not match the namespace sent on the request"
        )
