"""Sending a change to the server, or only pretending to."""

from __future__ import annotations

import json

from simulator.api.errors import ApiError
from simulator.kube.go_format import compact_json
from simulator.kube.objects import Manifest, annotations_of, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.manifests import Target, mapped_kind

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
CHANGE_CAUSE = "kubernetes.io/change-cause"


def with_annotation(manifest: Manifest, key: str, text: str) -> Manifest:
    return with_field(manifest, ("metadata", "annotations", key), text)


def with_last_applied(manifest: Manifest) -> Manifest:
    others = {key: text for key, text in annotations_of(manifest).items() if key != LAST_APPLIED}
    bare = with_field(manifest, ("metadata", "annotations"), others)
    return with_annotation(bare, LAST_APPLIED, compact_json(bare) + "\n")


def with_saved_config(call: Call, manifest: Manifest) -> Manifest:
    return with_last_applied(manifest) if call.on("save-config") else manifest


def last_applied(manifest: Manifest) -> Manifest | None:
    if LAST_APPLIED not in annotations_of(manifest):
        return None
    try:
        value = json.loads(annotations_of(manifest)[LAST_APPLIED] or "{}")
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        hint = f"Remove it: kubectl annotate KIND NAME {LAST_APPLIED}-"
        raise KubectlError(f"the annotation {LAST_APPLIED} does not hold a JSON object", hint=hint)
    return value


def recorded(call: Call, manifest: Manifest) -> Manifest:
    """With this command as its change cause, under --record."""
    if not call.on("record"):
        return manifest
    words = [*call.path.split(), *call.args, *call.flags_given()]
    return with_annotation(manifest, CHANGE_CAUSE, " ".join(words))


def create(call: Call, manifest: Manifest) -> Manifest:
    manifest = recorded(call, manifest)
    if call.dry_run == "client":
        return manifest
    if (kind := mapped_kind(call, manifest["kind"])) != manifest["kind"]:
        named, version = manifest["kind"], manifest["apiVersion"]
        message = f'{named} in version "{version.rpartition("/")[2]}" cannot be handled as a {kind}: '
        message += (
            f'no kind "{named}" is registered for version "{version}" in scheme "pkg/api/legacyscheme/scheme.go:30"'
        )
        raise ApiError("BadRequest", message, path=("kind",), hint=f"Write kind: {kind}.")
    return call.accept(call.api.create(manifest, dry_run=bool(call.dry_run), validation=call.validation))


def update(call: Call, target: Target, changed: Manifest) -> Manifest:
    """Write a changed copy of a live object."""
    changed = recorded(call, changed)
    if call.dry_run == "client" or call.on("local") or changed == target.manifest:
        return changed
    version = call.text("resource-version") or None
    changed = with_field(changed, ("metadata", "resourceVersion"), version)
    return call.accept(call.api.update(changed, dry_run=bool(call.dry_run)))
