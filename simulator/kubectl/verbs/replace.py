"""kubectl replace."""

from __future__ import annotations

from simulator.kube.objects import LAST_APPLIED, annotations_of, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import FILES, RECORD, SAVE_CONFIG, VALIDATE, WRITING, ignored, unsimulated
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.changes import create, recorded, with_last_applied, with_saved_config
from simulator.kubectl.objects.deletion import DELETING, delete_and_wait
from simulator.kubectl.objects.manifests import Target, read_manifests
from simulator.kubectl.objects.raw import RAW, send_raw
from simulator.kubectl.printers.printing import announce


def run(call: Call) -> None:
    if call.text("raw"):
        send_raw(call, "PUT")
        return
    for name in ("grace-period", "timeout"):
        if call.given(name) and not call.on("force"):
            raise KubectlError(f"--{name} must have --force specified")
    if call.on("force") and call.dry_run:
        raise KubectlError("--dry-run can not be used when --force is set")
    if not call.many("filename"):
        raise KubectlError("must specify one of -f and -k")
    targets = read_manifests(call)
    if call.on("force"):
        recreate(call, targets)
        return
    for target in targets:
        with call.attempt("replacing", target.source):
            replace_one(call, target)


def recreate(call: Call, targets: list[Target]) -> None:
    if not targets and not call.failed:
        raise KubectlError("no objects passed to replace")
    delete_and_wait(call, targets, aloud=True)
    for target in targets if not call.failed else ():
        with call.attempt(source=target.source):
            fresh = with_saved_config(call, with_field(target.manifest, ("metadata", "resourceVersion"), None))
            announce(call, create(call, fresh), "replaced")


def replace_one(call: Call, target: Target) -> None:
    manifest = recorded(call, target.manifest)
    if not target.name:
        raise KubectlError("resource name may not be empty")
    if call.on("save-config") or LAST_APPLIED in annotations_of(manifest):
        manifest = with_last_applied(manifest)
    if call.dry_run != "client":
        manifest = call.accept(call.client.write("update", target.resource, manifest, call.write_options()))
    announce(call, manifest, "replaced")


REPLACE = Command(
    "replace",
    "Replace objects with those in a file.",
    run,
    usage="-f FILE [--force]",
    flags=(
        *FILES,
        *WRITING,
        *DELETING,
        SAVE_CONFIG,
        VALIDATE,
        RECORD,
        *ignored("wait"),
        RAW,
        *unsimulated("subresource="),
    ),
    examples=("replace --force -f pod.yaml",),
)
