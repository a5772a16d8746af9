"""What the generators share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.patches import apply_patch
from simulator.api.protocol import PatchType
from simulator.kube.objects import LAST_APPLIED, Manifest, with_field
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import SAVE_CONFIG, VALIDATE, WRITING, Flag
from simulator.kubectl.errors import KubectlError, wrapped
from simulator.kubectl.generators.field_order import generated_json
from simulator.kubectl.objects.changes import create, with_annotation
from simulator.kubectl.objects.manifests import typed
from simulator.kubectl.printers.printing import announce, output_format
from simulator.manifests.reading import ReadError, read_value
from simulator.messages import Message

PATCH_TYPES: dict[str, PatchType] = {"json": "json", "merge": "merge", "strategic": "strategic"}
OVERRIDES = (
    Flag("overrides", "JSON to merge into the generated object."),
    Flag("override-type", "How --overrides is merged.", default="merge", choices=tuple(PATCH_TYPES)),
)


def generator(command: Command, build: Callable[[Call, str], Manifest], failure: str = "") -> Command:
    """`failure` is how kubectl starts a refusal for this kind, if it retells it."""

    def run(call: Call) -> None:
        names = call.args[: call.dash]
        if len(names) != 1:
            raise call.usage_error(f"exactly one NAME is required, got {len(names)}")
        try:
            submit(call, build(call, names[0]))
        except ApiError as error:
            if failure:
                raise wrapped(failure, error) from error
            raise

    flags = (*command.flags, *WRITING, SAVE_CONFIG, VALIDATE)
    return command._replace(run=run, flags=flags, usage=command.usage or "NAME")


def submit(call: Call, manifest: Manifest, operation: str = "created") -> None:
    """A printed manifest names its namespace only if -n did."""
    is_namespaced = call.client.resource_for(manifest["apiVersion"], manifest["kind"]).namespaced
    if is_namespaced and call.text("namespace"):
        manifest = with_field(manifest, ("metadata", "namespace"), call.namespace)
    if call.on("save-config") and not (call.path == "kubectl run" and call.dry_run == "client"):
        manifest = with_annotation(manifest, LAST_APPLIED, generated_json(manifest, compact=True) + "\n")
    if is_namespaced and call.dry_run != "client":
        manifest = with_field(manifest, ("metadata", "namespace"), call.namespace)
    created = create(call, manifest)
    if output_format(call) == "json":
        call.say(generated_json(created))
    else:
        announce(call, created, operation)


def head(api_version: str, kind: str, name: str, **metadata: Any) -> Manifest:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **present(**metadata)}}


def present(**fields: Any) -> Manifest:
    """Without the fields that are empty."""
    return {name: value for name, value in fields.items() if value}


def trailing_command(call: Call) -> list[str]:
    return [] if call.dash is None else call.args[call.dash :]


def number_or_text(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def label_pairs(text: str) -> dict[str, str]:
    labels = {}
    for pair in text.split(",") if text else ():
        key, equals, value = pair.partition("=")
        if not equals or "=" in value:
            raise KubectlError(
                f"unexpected label spec: {pair}", hint=Message("Write KEY=VALUE, with commas between several.")
            )
        if not key:
            raise KubectlError("unexpected empty label key")
        labels[key] = value
    return labels


def annotation_pairs(words: list[str], complaint: str) -> dict[str, str]:
    """`complaint` has a {} for a word that is no pair."""
    for word in words:
        if "=" not in word[1:]:
            raise KubectlError(complaint.format(word))
    return dict(word.partition("=")[::2] for word in words)


def quantity_pairs(text: str) -> dict[str, str]:
    quantities = {}
    for pair in text.split(",") if text else ():
        name, equals, amount = pair.partition("=")
        if not equals or "=" in amount:
            raise KubectlError(f"Invalid argument syntax {pair}, expected <resource>=<value>")
        try:
            quantities[name] = str(parse_quantity(amount))
        except QuantityError as error:
            raise KubectlError(str(error), hint=Message("Amounts read like 500m, 2, 256Mi or 1G.")) from error
    return quantities


def overridden(call: Call, manifest: Manifest) -> Manifest:
    if not call.text("overrides"):
        return manifest
    if call.text("override-type") not in PATCH_TYPES:
        raise KubectlError(f"invalid override type: {call.text('override-type')}")
    if not call.text("overrides").lstrip().startswith(("{", "[")):
        raise KubectlError("Invalid JSON Patch", hint=Message("--overrides takes JSON, not YAML."))
    try:
        merged = apply_patch(
            manifest, read_value(call.text("overrides")), PATCH_TYPES[call.text("override-type")], call.budget
        )
    except (ReadError, ApiError) as error:
        raise KubectlError(
            "Invalid JSON Patch", hint=Message("--overrides is not whole JSON: {error}", error=error.message)
        ) from error
    if not isinstance(merged, dict) or not isinstance(merged.get("metadata"), dict):
        raise KubectlError("Invalid JSON Patch", hint=Message("--overrides must leave an object with metadata."))
    return typed({**merged, "apiVersion": manifest["apiVersion"], "kind": manifest["kind"]})
