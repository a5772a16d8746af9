"""The headline for a pod that finds no room on any node."""

from __future__ import annotations

from simulator.explain.narration.wording import amount_text
from simulator.explain.pending.workloads import daemon_node
from simulator.kube.objects import dig
from simulator.kube.pod_resources import amounts, is_sidecar
from simulator.kube.quantity import readable_text
from simulator.kube.types import Container, Pod, PodSpec
from simulator.messages import Message, listed, paragraph
from simulator.scheduler.plugins.node_resources_fit import Shortage
from simulator.scheduler.wording import pod_names, resource_name


def daemon_without_room(pod: Pod, shortages: list[Shortage]) -> str:
    return paragraph(
        Message(
            "`{pod}` is the DaemonSet's pod for {node}, which has no room for it.",
            pod=pod["metadata"]["name"],
            node=daemon_node(pod),
        ),
        *(shortage.explain() for shortage in shortages),
        Message("Like any pod, it can evict only pods of lower priority."),
    )


def no_room(pod: Pod, shortages: list[Shortage], nodes: int) -> str:
    name, by_resource = pod["metadata"]["name"], dict[str, list[Shortage]]()
    for shortage in shortages:
        by_resource.setdefault(shortage.resource, []).append(shortage)
    everywhere = (items for items in by_resource.values() if len(items) == nodes)
    scarce = min(everywhere, key=lambda items: any(item.resolvable for item in items), default=None)
    if scarce is None:
        lacking = listed(map(resource_name, by_resource), "or")
        return Message("No node that `{pod}` may use has room: each is short of {lacking}.", pod=name, lacking=lacking)
    if scarce[0].resource == "pods":
        return Message("The nodes that `{pod}` may use already hold as many pods as they allow.", pod=name)
    resource, request = scarce[0].resource, amount_text(scarce[0].resource, scarce[0].requested)
    free = readable_text(resource, max(0, *(item.allocatable - item.used for item in scarce)))
    if not any(item.resolvable for item in scarce):
        largest = readable_text(resource, max(item.allocatable for item in scarce))
        cause = Message(
            "`{pod}` requests {request}, and the largest node that it may use has only {largest}.",
            pod=name,
            request=request,
            largest=largest,
        )
    else:
        cause = Message(
            "The nodes that `{pod}` may use are full: it requests {request}, and the most that one has free is {free}.",
            pod=name,
            request=request,
            free=free,
        )
    return paragraph(cause, request_sum(pod["spec"], resource), held_by_resizes(scarce))


def held_by_resizes(shortages: list[Shortage]) -> str:
    """Only of those without which the pod would fit."""
    for item in shortages:
        surplus = sum(pod.resize_surplus[item.resource] for pod in item.resizing)
        if item.requested + item.used - surplus <= item.allocatable:
            pods = pod_names(pod.key for pod in item.resizing)
            return Message("It would fit but for the unfinished resize of {pods}.", pods=pods)
    return ""


def request_sum(spec: PodSpec, resource: str) -> str:
    """How the request was added up, where it is not simply one container's."""

    def share(container: Container) -> int:
        return amounts(container.get("resources", {}).get("requests")).get(resource, 0)

    def terms(containers: list[Container]) -> str:
        return " + ".join(
            f"{item['name']} {readable_text(resource, share(item))}" for item in containers if share(item)
        )

    if dig(spec, "resources", "requests", resource):
        return ""
    initial = spec.get("initContainers", [])
    running = [*filter(is_sidecar, initial), *spec["containers"]]
    stages = [[*filter(is_sidecar, initial[:index]), item] for index, item in enumerate(initial)]
    peak = max([running, *stages], key=lambda stage: sum(map(share, stage)))
    if peak is running:
        is_sum = sum(map(bool, map(share, running))) > 1
        return Message("Its containers' requests add up: {sum}.", sum=terms(running)) if is_sum else ""
    if any(map(share, peak[:-1])):
        return Message(
            "It needs most while the init container {name} runs beside the sidecars that start before it: {sum}.",
            name=peak[-1]["name"],
            sum=terms(peak),
        )
    return Message("That is the request of the init container {name}, the largest of the pod.", name=peak[-1]["name"])
