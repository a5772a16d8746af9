"""Where a pod asks for more than its manifest seems to say."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.explain.narration.wording import amounts_text
from simulator.kube.objects import dig
from simulator.kube.pod_resources import host_ports, pod_requests
from simulator.kube.types import PodSpec
from simulator.messages import Message, listed


def pod_notes(spec: PodSpec) -> Iterator[tuple[str, Message]]:
    """Pairs of a filter's name and a note that bears on it."""
    whole, own = pod_requests(spec), pod_requests({**spec, "initContainers": []})
    if raised := listed(amounts_text({name: amount for name, amount in whole.items() if amount != own.get(name, 0)})):
        yield (
            "NodeResourcesFit",
            Message(
                "Init containers raise this pod's request to {requests}. "
                "The node keeps that much for the pod's whole life, even after they finish.",
                requests=raised,
            ),
        )
    if overhead := listed(amounts_text(pod_requests({"overhead": spec.get("overhead", {})}))):
        yield (
            "NodeResourcesFit",
            Message("The pod's RuntimeClass adds an overhead of {overhead} to its request.", overhead=overhead),
        )
    at_limit = (
        label
        for container in spec["containers"]
        for name, label in (("cpu", Message("CPU")), ("memory", Message("memory")))
        if (limit := dig(container, "resources", "limits", name))
        and limit == dig(container, "resources", "requests", name)
    )
    if resources := listed(dict.fromkeys(at_limit)):
        yield (
            "NodeResourcesFit",
            Message(
                "Its request for {resources} equals its limit. "
                "A container that sets only a limit gets that as its request.",
                resources=resources,
            ),
        )
    if spec.get("hostNetwork") and host_ports(spec):
        yield (
            "NodePorts",
            Message(
                "With `hostNetwork: true`, each containerPort is also a host port, "
                "which only one pod on a node can hold."
            ),
        )
