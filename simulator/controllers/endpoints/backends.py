"""What one pod is to one Service: an address with ports, as Endpoints and EndpointSlices each write it."""

from __future__ import annotations

from typing import NamedTuple

from simulator.api.store import Store
from simulator.kube.objects import ZONE, Manifest, is_finished, is_ready, is_terminating, labels_of
from simulator.kube.pod_resources import is_sidecar
from simulator.kube.types import Pod

Port = tuple[tuple[str, str | int], ...]  # the items of its manifest, so that backends can be grouped by their ports


class Backend(NamedTuple):
    ports: tuple[Port, ...]
    address: Manifest  # in Endpoints
    endpoint: Manifest  # in an EndpointSlice


def selects_pods(service: Manifest) -> bool:
    return bool(service["spec"].get("selector")) and service["spec"].get("type") != "ExternalName"


def has_address(pod: Manifest | None) -> bool:
    return pod is not None and "podIP" in pod["status"] and not is_finished(pod)


def backend_of(store: Store, service: Manifest, pod: Pod) -> Backend:
    spec, metadata, ip = pod["spec"], pod["metadata"], pod["status"]["podIP"]
    target = {"kind": "Pod", "name": metadata["name"], "namespace": metadata["namespace"], "uid": metadata["uid"]}
    shared: dict[str, object] = {"targetRef": target}
    if "nodeName" in spec:
        shared["nodeName"] = spec["nodeName"]
    if "hostname" in spec and spec.get("subdomain") == service["metadata"]["name"]:
        shared["hostname"] = spec["hostname"]
    serving, terminating = is_ready(pod), is_terminating(pod)
    ready = service["spec"].get("publishNotReadyAddresses", False) or (serving and not terminating)
    conditions = {"ready": ready, "serving": serving, "terminating": terminating}
    endpoint = {"addresses": [ip], "conditions": conditions, **shared}
    if zone := labels_of(store.node(spec.get("nodeName", "")) or {}).get(ZONE):
        endpoint["zone"] = zone
    return Backend(ports_of(service, pod), {"ip": ip, **shared}, endpoint)


def ports_of(service: Manifest, pod: Pod) -> tuple[Port, ...]:
    """A target port that the pod has no name for is left out."""
    return tuple(
        (*((field, port[field]) for field in ("appProtocol", "name", "protocol") if field in port), ("port", number))
        for port in service["spec"].get("ports", ())
        if (number := target_port(port, pod))
    )


def target_port(service_port: Manifest, pod: Pod) -> int | None:
    target: int | str = service_port["targetPort"]
    if isinstance(target, int):
        return target
    containers = (*pod["spec"]["containers"], *filter(is_sidecar, pod["spec"].get("initContainers", ())))
    declared = (port for container in containers for port in container.get("ports", ()))
    wanted = target, service_port["protocol"]
    return next((port["containerPort"] for port in declared if (port.get("name"), port["protocol"]) == wanted), None)
