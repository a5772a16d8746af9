"""Where a pod asks for more than its manifest seems to say."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.explain.narration.wording import amounts_text
from simulator.kube.objects import Manifest, dig
from simulator.kube.pod_resources import host_ports, pod_requests
from simulator.messages import listed
from simulator.scheduler.wording import resource_name


def pod_notes(spec: Manifest) -> Iterator[tuple[str, str]]:
    """Each note, after the filter that it bears on."""
    whole, own = pod_requests(spec), pod_requests({**spec, "initContainers": ()})
    if raised := listed(amounts_text({name: amount for name, amount in whole.items() if amount != own.get(name, 0)})):
        yield (
            "NodeResourcesFit",
            f"Init containers raise this pod's request to {raised}. "
            "The node keeps that much for the pod's whole life, even after they finish.",
        )
    if overhead := listed(amounts_text(pod_requests({"overhead": spec.get("overhead")}))):
        yield "NodeResourcesFit", f"The pod's RuntimeClass adds an overhead of {overhead} to its request."
    at_limit = (
        resource_name(name)
        for container in spec["containers"]
        for name in ("cpu", "memory")
        if (limit := dig(container, "resources", "limits", name))
        and limit == dig(container, "resources", "requests", name)
    )
    if names := listed(dict.fromkeys(at_limit)):
        yield (
            "NodeResourcesFit",
            f"Its request for {names} equals its limit. A container that sets only a limit gets that as its request.",
        )
    if spec.get("hostNetwork") and host_ports(spec):
        yield (
            "NodePorts",
            "With `hostNetwork: true`, each containerPort is also a host port, which only one pod on a node can hold.",
        )
