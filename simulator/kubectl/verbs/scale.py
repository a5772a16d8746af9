"""kubectl scale."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.api.resources import Resource
from simulator.kube.objects import Manifest, dig, with_field
from simulator.kubectl.call import Call
from simulator.kubectl.changes import update
from simulator.kubectl.command import Command
from simulator.kubectl.errors import KubectlError, not_simulated, wrapped
from simulator.kubectl.flags import ALL, FILES, RECORD, SELECTOR, WRITING, Flag, ignored
from simulator.kubectl.manifests import Target
from simulator.kubectl.printers.printing import announce
from simulator.kubectl.targets import fetch, requests_of

SCALABLE = ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet")
SUBRESOURCES = ("scale", "status")
SCALE_KIND = Resource("Scale", "autoscaling/v1", "scales", "scale", namespaced=True)
SCALE_METADATA = ("name", "namespace", "uid", "resourceVersion", "creationTimestamp")
INSTEAD = {
    "DaemonSet": "A DaemonSet has one pod on each node that it may use, and no replicas.",
    "Job": "For a Job, patch spec.parallelism.",
    "Pod": "A pod has no replicas. Scale its Deployment.",
}


def run(call: Call) -> None:
    if call.number("replicas") < 0:
        raise KubectlError("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0")
    targets: list[Target] = []
    missing: list[ApiError] = []
    for request in requests_of(call, call.args):
        try:
            targets += fetch(call, request)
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


def require_scalable(kind: str) -> None:
    if kind not in SCALABLE:
        raise ApiError("NotFound", "the server could not find the requested resource", hint=INSTEAD.get(kind, ""))


def scale_one(call: Call, target: Target) -> None:
    require_scalable(target.resource.kind)
    expected, current = call.number("current-replicas"), target.manifest["spec"]["replicas"]
    if expected not in (-1, current):
        raise KubectlError(f"Expected replicas to be {expected}, was {current}")
    scaled = with_field(target.manifest, ("spec", "replicas"), call.number("replicas"))
    announce(call, update(call, target, scaled), "scaled")


def subresource(call: Call) -> str:
    name = call.text("subresource")
    if name not in ("", *SUBRESOURCES):
        raise not_simulated(f"the subresource {name}")
    return name


def scale_of(workload: Manifest) -> Manifest:
    """Its scale subresource."""
    require_scalable(workload["kind"])
    metadata = {field: value for field, value in workload["metadata"].items() if field in SCALE_METADATA}
    spec, status = ({"replicas": dig(workload, part, "replicas") or 0} for part in ("spec", "status"))
    return {"apiVersion": "autoscaling/v1", "kind": "Scale", "metadata": metadata, "spec": spec, "status": status}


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
