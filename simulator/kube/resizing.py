"""A pod that is being resized has two sizes: the one that its spec asks for, and the one that its node has granted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from simulator.kube.container_statuses import statuses_of
from simulator.kube.objects import Manifest, condition_of, dig
from simulator.kube.pod_resources import CONTAINER_LISTS, SIDES, Amounts, containers_of, is_sidecar, pod_requests
from simulator.kube.quantity import amount_of
from simulator.kube.types import Container, Pod, PodSpec, ResourceRequirements

RESIZE_PENDING, RESIZE_IN_PROGRESS = "PodResizePending", "PodResizeInProgress"
DEFERRED, INFEASIBLE = "Deferred", "Infeasible"
RESIZABLE = ("cpu", "memory")
Sizes = Mapping[str, ResourceRequirements]  # each container's `resources`, by its name


def sizes_of(spec: Manifest) -> Sizes:
    return {container["name"]: container.get("resources", {}) for container in containers_of(spec)}


def with_sizes(spec: PodSpec, sizes: Sizes) -> PodSpec:
    """The spec itself, where it has them already."""
    if all(sizes.get(name, own) == own for name, own in sizes_of(spec).items()):
        return spec

    def sized(container: Container) -> Manifest:
        return {**container, "resources": sizes[container["name"]]} if container["name"] in sizes else container

    lists = {name: list(map(sized, items)) for name in CONTAINER_LISTS if (items := dig(spec, name))}
    return cast("PodSpec", {**spec, **lists})


def pending_reason(pod: Manifest) -> str:
    """Deferred, Infeasible or nothing."""
    return dig(condition_of(pod, RESIZE_PENDING), "reason") or ""


def running_sizes(pod: Pod) -> Sizes:
    """As its status reports them."""
    return {status["name"]: status["resources"] for status in statuses_of(pod) if "resources" in status}


def counted_spec(pod: Pod) -> PodSpec:
    """With the requests that the scheduler counts: the larger of both sizes, unless the new one is infeasible."""
    spec, running = pod["spec"], running_sizes(pod)
    if not running or running == sizes_of(spec):
        return spec
    ended = {container["name"] for container in spec.get("initContainers", ()) if not is_sidecar(container)}
    asked, is_infeasible = sizes_of(spec), pending_reason(pod) == INFEASIBLE
    counted: dict[str, ResourceRequirements] = {}
    for status in statuses_of(pod):
        if (name := status["name"]) in running and name in asked and name not in ended:
            held = [running[name].get("requests", {}), status.get("allocatedResources", {})]
            if requests := largest(held if is_infeasible else [asked[name].get("requests", {}), *held]):
                counted[name] = asked[name] | {"requests": requests}
            elif is_infeasible:
                counted[name] = running[name]
    return with_sizes(spec, counted)


def largest(lists: Sequence[Mapping[str, str]]) -> dict[str, str]:
    result: dict[str, str] = {}
    for quantities in lists:
        for name, text in quantities.items():
            if name not in result or amount_of(name, text) > amount_of(name, result[name]):
                result[name] = text
    return result


def surplus_of(pod: Pod) -> Amounts:
    """What the scheduler counts only because a resize is unfinished."""
    running = running_sizes(pod)
    if not running or running == sizes_of(pod["spec"]) or pending_reason(pod) == INFEASIBLE:
        return {}
    asked, has = pod_requests(pod["spec"]), pod_requests(with_sizes(pod["spec"], running))
    return {name: more for name in RESIZABLE if (more := abs(asked.get(name, 0) - has.get(name, 0)))}


def needs_restart(container: Container, old: Manifest) -> bool:
    """`old` is its `resources` before."""
    policies = container.get("resizePolicy", ())
    restarting = [policy["resourceName"] for policy in policies if policy["restartPolicy"] == "RestartContainer"]
    return any(dig(container, "resources", side, name) != dig(old, side, name) for name in restarting for side in SIDES)
