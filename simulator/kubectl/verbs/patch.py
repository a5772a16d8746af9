"""kubectl patch."""

from __future__ import annotations

import json
from typing import Any

from simulator.api.errors import ApiError, prefixed
from simulator.api.patches import apply_patch
from simulator.kube.go_format import json_complaint
from simulator.kube.objects import Key, Manifest, dig
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import FILES, LOCAL, RECORD, WRITING, Flag
from simulator.kubectl.errors import KubectlError, wrapped
from simulator.kubectl.generators.common import PATCH_TYPES
from simulator.kubectl.objects.changes import update
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.subresources import SUBRESOURCES
from simulator.kubectl.objects.targets import find_targets
from simulator.kubectl.printers.printing import announce
from simulator.manifests.reading import ReadError, read_value
from simulator.messages import Message


def run(call: Call) -> None:
    if call.text("patch") and call.text("patch-file"):
        raise KubectlError("cannot specify --patch and --patch-file together")
    if not call.text("patch") and not call.text("patch-file"):
        raise KubectlError("must specify --patch or --patch-file containing the contents of the patch")
    if call.text("type").lower() not in PATCH_TYPES:
        raise KubectlError(f'--type must be one of [json merge strategic], not "{call.text("type")}"')
    patch = read_patch(call.text("patch") or call.read(call.text("patch-file")))
    for target in find_targets(call, call.args):
        with call.attempt():
            before = call.client.get(target.key, "scale") if is_scale(call) else target.manifest
            try:
                result, changed = patched(call, target.key, before, patch)
            except ApiError as error:
                if error.reason != "UnsupportedMediaType":
                    raise
                kind = f"{target.resource.api_version}, Kind={target.resource.kind}"
                raise wrapped(f"application/strategic-merge-patch+json is not supported by {kind}: ", error) from error
            announce(call, result, "patched" if changed else "patched (no change)", tells_dry_run=False)


def read_patch(text: str) -> Any:
    """What starts with a brace goes to the server as it is, so it must be strict JSON."""
    try:
        if text.lstrip().startswith("{"):
            json.loads(text)
        return read_value(text)
    except json.JSONDecodeError as error:
        hint = Message(
            "The patch is not JSON from character {position} on: check its quotes and braces.", position=error.pos + 1
        )
        raise ApiError("BadRequest", json_complaint(error), hint=hint) from error
    except ReadError as error:
        raise KubectlError(prefixed(f'unable to parse "{text}": ', error.message), hint=error.hint) from error
    except (RecursionError, ValueError) as error:
        raise KubectlError(Message("the patch is nested too deeply, or holds too long a number")) from error


def patched(call: Call, key: Key, before: Manifest, patch: Any) -> tuple[Manifest, bool]:
    patch_type = PATCH_TYPES[call.text("type").lower()]
    if call.dry_run == "client" or call.on("local"):
        result = apply_patch(before, patch, patch_type, call.budget)
        if not isinstance(dig(result, "metadata"), dict) or not all(
            isinstance(dig(result, field), str) for field in ("apiVersion", "kind")
        ):
            raise KubectlError(Message("the patch leaves no apiVersion, kind or metadata"))
        return result, result != before
    options = call.write_options("warn")._replace(patch_type=patch_type)
    result = call.accept(call.client.request("patch", key, options, patch, subresource=call.text("subresource")))
    changed = result != before
    if call.on("record"):
        whole = call.client.get(key) if is_scale(call) else result
        recorded = update(call, Target(call.client.resource_of(key.kind), whole), whole)
        result = result if is_scale(call) else recorded
    return result, changed


def is_scale(call: Call) -> bool:
    return call.text("subresource") == "scale" and not call.on("local")


PATCH = Command(
    "patch",
    "Change some fields of an object.",
    run,
    usage="KIND NAME -p PATCH [--type=strategic|merge|json]",
    flags=(
        *(*FILES, *WRITING, LOCAL, RECORD),
        Flag("patch", "The patch, in JSON or YAML.", short="p"),
        Flag("patch-file", "A file that holds the patch."),
        Flag(
            "type",
            "strategic merges lists by name, merge replaces them, json takes a list of operations.",
            default="strategic",
            choices=tuple(PATCH_TYPES),
        ),
        Flag("subresource", "Patch the status or the scale, or resize a pod.", choices=SUBRESOURCES),
    ),
    examples=(
        """patch pod web --subresource=resize --patch-file=more-cpu.yaml""",
        """patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disktype":"ssd"}}}}}'""",
        """patch deployment web --type=json -p '[{"op":"remove","path":"/spec/template/spec/affinity"}]'""",
    ),
    completes="objects",
)
