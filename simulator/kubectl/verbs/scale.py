"""kubectl scale."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.kube.objects import with_field
from simulator.kube.schema import reference_to
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import ALL, FILES, RECORD, SELECTOR, WRITING, Flag, ignored
from simulator.kubectl.errors import KubectlError, wrapped
from simulator.kubectl.objects.changes import update
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.objects.targets import fetch, queries_of
from simulator.kubectl.printers.printing import announce, output_format


def run(call: Call) -> None:
    if call.number("replicas") < 0:
        raise KubectlError("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")
    targets: list[Target] = []
    missing: list[ApiError] = []
    for query in queries_of(call, call.args):
        try:
            targets += fetch(call, query)
        except ApiError as error:
            missing.append(error)
    if not targets:
        raise (
            wrapped("no objects passed to scale ", missing[0])
            if missing
            else KubectlError("no objects passed to scale")
        )
    for target in targets:
        scale_one(call, target)
    for absent in missing:
        call.fail(absent)


def scale_one(call: Call, target: Target) -> None:
    wanted, expected = call.number("replicas"), call.number("current-replicas")
    is_whole = call.on("record") or output_format(call)  # a Scale has no annotations, and -o prints the whole workload
    if expected != -1 or is_whole or call.dry_run == "client":
        current = call.client.get(target.key, "scale")["spec"].get("replicas", 0)
        if expected not in (-1, current):
            raise KubectlError(f"Expected replicas to be {expected}, was {current}")
    scaled = with_field(target.manifest, ("spec", "replicas"), wanted)
    if is_whole and reference_to(scaled["apiVersion"], scaled["kind"]):
        scaled = update(call, target, scaled)
    elif call.dry_run != "client":
        metadata = {"resourceVersion": call.text("resource-version") or None}
        patch = {"metadata": metadata, "spec": {"replicas": wanted}}
        options = call.write_options()._replace(patch_type="merge")
        call.accept(call.client.request("patch", target.key, options, patch, subresource="scale"))
        scaled = call.client.get(target.key) if is_whole else scaled
    announce(call, scaled, "scaled")


SCALE = Command(
    "scale",
    "Set the replicas of a Deployment, ReplicaSet or StatefulSet.",
    run,
    usage="KIND NAME... --replicas=COUNT",
    flags=(
        *(*FILES, *WRITING, ALL, SELECTOR, RECORD, *ignored("timeout=")),
        Flag("replicas", "How many pods it should have.", "int", required=True),
        Flag("current-replicas", "Scale only if it has this many now.", "int", default=-1),
        Flag("resource-version", "Scale only if the object is at this version."),
    ),
    examples=("scale deployment web --replicas=5",),
    completes="objects",
)
