"""Changes for a pod that finds no room: its requests and its priority."""

from __future__ import annotations

import heapq
import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from simulator.api.validation.containers import is_extended
from simulator.api.validation.policies import HIGHEST_USER_PRIORITY
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange, patching
from simulator.explain.narration.wording import amount_text
from simulator.kube.objects import FieldPath, dig, with_field
from simulator.kube.pod_resources import CONTAINER_LISTS, allocatable_of, containers_of, is_sidecar, pod_requests
from simulator.kube.quantity import amount_of, exact_text, is_bytes
from simulator.kube.resizing import DEFERRED, pending_reason, running_sizes, with_sizes
from simulator.kube.types import Pod, PodSpec
from simulator.messages import Message, listed
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.wording import pod_names

DEEPEST_CUT = 4  # to a quarter, of a request that some node could hold
NODE_CRITICAL = "system-node-critical"


def rounded_down(resource: str, amount: int) -> int:
    units = (100, 10) if resource == "cpu" else (64 * 2**20, 2**20) if is_bytes(resource) else (1,)
    return next((amount // unit * unit for unit in units if amount >= unit), 0)


def capped_requests(spec: PodSpec, resource: str, cap: int) -> dict[FieldPath, str]:
    """The requests above `cap`, by their path in the spec, lowered to it."""
    groups = ("containers", "initContainers")
    holders: list[FieldPath] = [
        (),
        *((group, index) for group in groups for index in range(len(dig(spec, group) or ()))),
    ]
    paths = ((*holder, "resources", "requests", resource) for holder in holders)
    return {path: exact_text(resource, cap) for path in paths if amount_of(resource, dig(spec, *path) or "0") > cap}


def room_for_each(context: FixContext, shortage: Shortage) -> int:
    """The most that each of the waiting pods could have, on the nodes that lack only room, and on this one."""
    here, name, pods = shortage.allocatable - shortage.used, shortage.resource, len(context.peers)
    full = (reasons for reasons in context.reasons.values() if all(isinstance(item, Shortage) for item in reasons))
    shortages = (item for reasons in full for item in reasons if isinstance(item, Shortage) and item is not shortage)
    rooms = heapq.nlargest(pods, (here, *(item.allocatable - item.used for item in shortages if item.resource == name)))
    shares = heapq.nlargest(pods, (room // sharing for room in rooms for sharing in range(1, pods + 1)))
    return min(here, shares[-1])


def highest_cap(spec: PodSpec, shortage: Shortage, room: int) -> int:
    def overflows(cap: int) -> bool:
        lowered: Any = spec
        for path, text in capped_requests(spec, shortage.resource, cap).items():
            lowered = with_field(lowered, path, text)
        return pod_requests(lowered)[shortage.resource] > room

    first_too_high = bisect_left(range(min(shortage.requested, sys.maxsize)), True, key=overflows)
    return rounded_down(shortage.resource, first_too_high - 1)


def lower_requests(context: FixContext, pod: Pod, shortages: Sequence[Shortage]) -> list[ProposedChange]:
    """Only the largest requests are lowered, and no further than the group needs.

    That is harmful, unless only an init container makes it so large, or no node could ever hold the request and the
    pod still gets half of the largest one.
    """
    edits: dict[FieldPath, str] = {}
    caps, harm = [], Harm.ADJUSTS
    sizes = [allocatable_of(node) for node in context.suitable.tolerated.values()]
    for shortage in shortages:
        name = shortage.resource
        if name == "pods" or not (cap := highest_cap(pod["spec"], shortage, room_for_each(context, shortage))):
            return []
        capped = capped_requests(pod["spec"], name, cap)
        if not all(path[0] == "initContainers" for path in capped):
            largest = max([shortage.allocatable, *(size.get(name, 0) for size in sizes)])
            could_fit = shortage.requested <= largest
            if could_fit and cap * DEEPEST_CUT < max(amount_of(name, dig(pod["spec"], *path)) for path in capped):
                return []
            harm = Harm.RELAXES if could_fit or 2 * cap < largest else harm
        caps.append(amount_text(name, cap))
        for path, text in capped.items():
            if dig(context.spec, *path[:-3]) is not None:
                sides = ("requests", "limits") if is_extended(name) else ("requests",)
                edits |= {(*path[:-2], side, name): text for side in sides}
    if len(containers_of(pod["spec"])) > 1:
        title = Message("request at most {amounts} a container", amounts=listed(caps))
    else:
        title = Message("request at most {amounts}", amounts=listed(caps))
    return context.edit(title, harm, "requests", edits)


def start_sidecars_last(context: FixContext) -> list[ProposedChange]:
    """A sidecar's request is added to that of each init container after it."""
    ordered = sorted(context.spec.get("initContainers", ()), key=is_sidecar)
    if pod_requests({**context.spec, "initContainers": ordered}) == pod_requests(context.spec):
        return []
    sidecars = listed(container["name"] for container in ordered if is_sidecar(container))
    title = Message("move {sidecars} to the end of initContainers, if the others can run without", sidecars=sidecars)
    return context.edit(title, Harm.ADDS, "order", {("initContainers",): ordered})


def raise_priority(context: FixContext, pod: Pod, node: str) -> list[ProposedChange]:
    """To the lowest class that outranks the pods on the node. Only a node agent may get a system class."""
    store, is_agent = context.store, context.workload["kind"] == "DaemonSet"
    priorities = [item["spec"].get("priority", 0) for item in (pod, *store.pods_on(node))]
    floor = max((priority for priority in priorities if priority <= HIGHEST_USER_PRIORITY), default=0)
    usable = [
        (item["value"], item["metadata"]["name"])
        for item in store.all("PriorityClass")
        if item["preemptionPolicy"] != "Never"
        and floor < item["value"]
        and (item["value"] <= HIGHEST_USER_PRIORITY or (is_agent and item["metadata"]["name"] == NODE_CRITICAL))
    ]
    if not usable:
        return []
    edits = {("priority",): None, ("preemptionPolicy",): None, ("priorityClassName",): min(usable)[1]}
    return context.edit(
        Message("give the pod the PriorityClass {name}, so that it preempts", name=min(usable)[1]),
        Harm.DISRUPTS,
        "priority",
        edits,
    )


def take_back_resizes(context: FixContext, shortages: Sequence[Shortage]) -> Iterator[ProposedChange]:
    """A Deferred resize holds room that its pod does not use."""
    for key in sorted({pod.key for shortage in shortages for pod in shortage.resizing}):
        pod = context.store.pod(key)
        if pod and pending_reason(pod) == DEFERRED:
            spec = with_sizes(pod["spec"], running_sizes(pod))
            lists = {field: dig(spec, field) for field in CONTAINER_LISTS if field in spec}
            sizes = {
                field: [{"name": item["name"], "resources": item.get("resources", {})} for item in items]
                for field, items in lists.items()
            }
            line = patching(pod, {"spec": sizes}, "--subresource=resize")
            yield ProposedChange(
                Message("take back the resize of {pod}", pod=pod_names([key])), line, Harm.ADJUSTS, "resize"
            )
