"""Plain requests, such as for example.com/gpu, that a DeviceClass can satisfy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from simulator.devices.claims import CLAIM, EXTENDED_STATUS, RESOURCE_API
from simulator.kube.hashing import make_uid, name_suffix
from simulator.kube.objects import Manifest, with_field
from simulator.kube.pod_resources import amounts

IMPLICIT_PREFIX = "deviceclass.resource.kubernetes.io/"


class ExtendedRequest(Struct, frozen=True):
    name: str
    container: str
    resource: str
    device_class: str
    amount: int


def classes_by_resource(classes: list[Manifest]) -> dict[str, str]:
    """Where two give one name, the newer wins, and then the first by name, which is their order here."""
    found = {}
    for item in sorted(classes, key=lambda item: item["metadata"].get("creationTimestamp", ""), reverse=True):
        name = item["metadata"]["name"]
        found[IMPLICIT_PREFIX + name] = name
        if resource := item["spec"].get("extendedResourceName"):
            found.setdefault(resource, name)
    return found


def extended_requests(spec: Manifest, classes: Mapping[str, str]) -> Iterator[ExtendedRequest]:
    """An init container that ends before the others start uses their devices, and asks only for the rest."""
    containers = list(enumerate([*spec.get("initContainers", ()), *spec["containers"]]))
    initial = len(spec.get("initContainers", ()))
    totals: dict[str, int] = {}
    for is_brief in (False, True):
        for index, container in containers:
            if is_brief != (index < initial and container.get("restartPolicy") != "Always"):
                continue
            for place, (resource, amount) in enumerate(sorted(amounts(container["resources"].get("requests")).items())):
                more = amount - totals.get(resource, 0) * is_brief
                if resource in classes and more > 0:
                    totals[resource] = totals.get(resource, 0) + more
                    name = f"container-{index}-request-{place}"
                    yield ExtendedRequest(name, container["name"], resource, classes[resource], more)


def extended_claim(pod: Manifest, requests: Iterable[ExtendedRequest]) -> Manifest:
    """The one that the scheduler makes for the pod."""
    owner = pod["metadata"]
    stem = f"{owner['name']}-extended-resources-"
    reference = {"apiVersion": "v1", "kind": "Pod", "name": owner["name"], "uid": owner["uid"], "controller": True}
    entries = [
        {
            "name": item.name,
            "exactly": {"allocationMode": "ExactCount", "count": item.amount, "deviceClassName": item.device_class},
        }
        for item in requests
    ]
    return {
        "apiVersion": RESOURCE_API,
        "kind": CLAIM,
        "metadata": {
            "annotations": {"resource.kubernetes.io/extended-resource-claim": "true"},
            "generateName": stem,
            "name": stem[:58] + name_suffix(owner["uid"]),
            "namespace": owner["namespace"],
            "ownerReferences": [reference],
            "uid": make_uid(CLAIM, owner["uid"]),
        },
        "spec": {"devices": {"requests": entries}},
        "status": {},
    }


def with_extended_status(pod: Manifest, claim: Manifest, requests: Iterable[ExtendedRequest]) -> Manifest:
    mappings = [
        {"containerName": item.container, "requestName": item.name, "resourceName": item.resource} for item in requests
    ]
    status = {"requestMappings": mappings, "resourceClaimName": claim["metadata"]["name"]}
    return with_field(pod, ("status", EXTENDED_STATUS), status)
