"""kubectl apply: a three-way merge of the file, the last applied file and the live object."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.api.patches import three_way_patch
from simulator.kube.go_format import compact_json, to_json
from simulator.kube.objects import LAST_APPLIED, Manifest, annotations_of, dig, with_field, without_nulls
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command, unsimulated_commands
from simulator.kubectl.command_line.flags import (
    ALL,
    FILES,
    OUTPUT,
    RECORD,
    SELECTOR,
    VALIDATE,
    WRITING,
    Flag,
    ignored,
    unsimulated,
)
from simulator.kubectl.errors import KubectlError, not_simulated
from simulator.kubectl.objects.changes import create, last_applied, recorded, with_last_applied
from simulator.kubectl.objects.deletion import DELETING, delete_one, wait_until_gone
from simulator.kubectl.objects.manifests import Target, read_manifests, require_files
from simulator.kubectl.objects.server_side import SERVER_SIDE, applies_on_server, apply_on_server
from simulator.kubectl.objects.subresources import SUBRESOURCES
from simulator.kubectl.objects.targets import find_targets
from simulator.kubectl.printers.printing import announce, as_list, output_format, print_formatted
from simulator.manifests.writing import to_yaml
from simulator.messages import Message

MISSING_ANNOTATION = (
    f"is missing the {LAST_APPLIED} annotation which is required by kubectl apply. kubectl apply should only be used "
    "on resources created declaratively by either kubectl create --save-config or kubectl apply. "
    "The missing annotation will be patched automatically."
)


def run(call: Call) -> None:
    require_files(call)
    if not call.on("overwrite"):
        raise not_simulated("kubectl apply --overwrite=false")
    is_on_server = applies_on_server(call)
    targets = read_manifests(call)
    if not targets and not call.failed:
        raise KubectlError("no objects passed to apply")
    prints_objects = output_format(call) not in ("", "name")
    results = []
    for target in targets:
        with call.attempt("" if is_on_server else "creating", target.source):
            require_name(target)
            written = recorded(call, target.manifest)
            applied = (apply_on_server(call, target, written), "") if is_on_server else apply_one(call, target, written)
            if applied:
                results.append(applied[0])
                if not prints_objects:
                    announce(call, applied[0], "serverside-applied" if call.on("server-side") else applied[1])
    if prints_objects and results and not call.failed:
        print_formatted(call, results[0] if len(results) == 1 else as_list(results))


def apply_one(call: Call, target: Target, written: Manifest) -> tuple[Manifest, str] | None:
    wanted = written if call.on("server-side") else with_last_applied(written)
    current = call.client.find(target.key)
    if current is None:
        # A null removes its field in a later apply, so the first leaves it out too, even where it is allowed.
        return create(call, without_nulls(wanted) if call.rules.stores_exactly else wanted), "created"
    if LAST_APPLIED not in annotations_of(current) and not call.on("server-side"):
        call.warn(f"Warning: resource {target.resource.plural}/{target.name} {MISSING_ANNOTATION}")
    if "deletionTimestamp" in current["metadata"]:
        call.warn(f"Warning: Detected changes to resource {target.name} which is currently being deleted.")
    patch, patch_type = three_way_patch(last_applied(current), wanted, current)
    if call.dry_run == "client":
        return current, "configured"
    if not patch:
        return current, "unchanged"
    try:
        response = call.client.request("patch", target.key, call.write_options()._replace(patch_type=patch_type), patch)
    except ApiError as error:
        if call.on("force") and not call.dry_run and error.reason in ("Invalid", "Conflict"):
            return recreate(call, target, wanted, current, patch), "configured"
        call.fail(error, patch_attempt(target, patch), target.source)
        return None
    return call.accept(response), "configured"


def require_name(target: Target) -> None:
    if prefix := not target.name and dig(target.manifest, "metadata", "generateName"):
        raise KubectlError(
            f"from {prefix}: cannot use generate name with apply", hint=Message("Use kubectl create -f.")
        )
    if not target.name:
        raise KubectlError(
            f"error when retrieving current configuration of:\n{identity(target)}\n"
            f'from server for: "{file_of(target)}": resource name may not be empty',
            hint=Message("It needs a name, indented under metadata."),
            path=("metadata",),
        )


def recreate(call: Call, target: Target, wanted: Manifest, current: Manifest, patch: object) -> Manifest:
    """Without --timeout, kubectl looks once whether the old object has gone, and gives up if it has not."""
    delete_one(call, target, missing_ok=True)
    if not call.seconds("timeout") and call.client.find(target.key):
        raise KubectlError(
            f"error when applying patch:\n{compact_json(patch)}\nto:\n{identity(target)}\n"
            f'for: "{file_of(target)}": context deadline exceeded',
            hint=Message(
                "The old one was deleted, but was slow to go. Apply again; replace --force would have waited."
            ),
        )
    wait_until_gone(call, [target])
    try:
        return create(call, wanted)
    except ApiError:
        create(call, with_field(current, ("metadata", "resourceVersion"), None))
        raise


def file_of(target: Target) -> str:
    return target.source.name if target.source else ""


def identity(target: Target) -> str:
    resource = target.resource
    version = resource.api_version if resource.group else f"/{resource.api_version}"
    kinds = f'Resource: "{version}, Resource={resource.plural}", GroupVersionKind: "{version}, Kind={resource.kind}"'
    return f'{kinds}\nName: "{target.name}", Namespace: "{target.key.namespace}"'


def patch_attempt(target: Target, patch: object) -> str:
    file = file_of(target)
    sent = compact_json(patch)
    return f'error when applying patch:\n{sent}\nto:\n{identity(target)}\nfor: "{file}": error when patching "{file}": '


def view_last_applied(call: Call) -> None:
    for target in find_targets(call, call.args):
        applied = last_applied(target.manifest)
        if applied is None:
            raise KubectlError(f"no last-applied-configuration annotation found on resource: {target.name}")
        call.write((to_json if call.text("output") == "json" else to_yaml)(applied))


APPLY = Command(
    "apply",
    "Create the objects in a file, or bring them in line with it.",
    run,
    usage="-f FILE",
    flags=(
        *(*FILES, *WRITING, *DELETING, SELECTOR, VALIDATE, RECORD),
        *SERVER_SIDE,
        Flag("subresource", "With --server-side, apply to status, scale or resize.", choices=SUBRESOURCES),
        *ignored("all", "openapi-patch", "wait"),
        Flag("overwrite", "", "bool", default=True, support="ignored"),
        *unsimulated("prune", "prune-allowlist="),
    ),
    examples=("apply -f web.yaml", "apply -f manifests/ --dry-run=server"),
    subcommands=(
        Command(
            "view-last-applied",
            "Print the manifest that was last applied.",
            view_last_applied,
            usage="KIND NAME",
            flags=(*FILES, OUTPUT, ALL, SELECTOR),
            completes="objects",
        ),
        *unsimulated_commands("edit-last-applied", "set-last-applied"),
    ),
)
