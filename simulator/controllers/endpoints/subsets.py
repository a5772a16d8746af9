"""A Service's backends as an Endpoints object."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.api.server import ApiServer
from simulator.controllers.endpoints.backends import Backend, Port
from simulator.kube.endpoints import ENDPOINTS_CONTROLLER, ENDPOINTS_MANAGER, HEADLESS
from simulator.kube.objects import Key, Manifest, MutableManifest, annotations_of, labels_of, with_field

MOST_ADDRESSES = 1000
OVER_CAPACITY = "endpoints.kubernetes.io/over-capacity"
CHANGE_TIME = "endpoints.kubernetes.io/last-change-trigger-time"


def inherited_labels(service: Manifest) -> dict[str, str]:
    return labels_of(service) | ({HEADLESS: ""} if service["spec"].get("clusterIP") == "None" else {})


def listed_backends(service: Manifest, backends: Iterable[Backend]) -> list[Backend]:
    """Unlike a slice, Endpoints leave out a pod that is terminating or has none of the ports. The ready come first."""
    needs_port = bool(service["spec"].get("ports"))
    listed = (
        backend
        for backend in backends
        if (backend.ports or not needs_port)
        and (backend.endpoint["conditions"]["ready"] or not backend.endpoint["conditions"]["terminating"])
    )
    return sorted(listed, key=lambda backend: (not backend.endpoint["conditions"]["ready"], backend.address["ip"]))


def subsets_of(backends: Iterable[Backend]) -> list[MutableManifest]:
    subsets: dict[tuple[Port, ...], MutableManifest] = {}
    for ports, address, endpoint in backends:
        if ports not in subsets:
            subsets[ports] = {"ports": list(map(dict, ports))} if ports else {}
        group = "addresses" if endpoint["conditions"]["ready"] else "notReadyAddresses"
        subsets[ports].setdefault(group, []).append(address)
    return list(subsets.values())


def write_endpoints(api: ApiServer, service: Manifest, backends: Iterable[Backend]) -> None:
    identity = {field: service["metadata"][field] for field in ("name", "namespace")}
    old = api.store.get(Key("Endpoints", identity["namespace"], identity["name"]))
    listed = listed_backends(service, backends)
    subsets = subsets_of(listed[:MOST_ADDRESSES]) or None
    labels = inherited_labels(service) | {ENDPOINTS_MANAGER: ENDPOINTS_CONTROLLER}
    if old and (old.get("subsets"), labels_of(old)) == (subsets, labels):
        return
    annotations = {name: text for name, text in annotations_of(old or {}).items() if name != OVER_CAPACITY}
    annotations[CHANGE_TIME] = api.clock.timestamp
    if len(listed) > MOST_ADDRESSES:
        annotations[OVER_CAPACITY] = "truncated"
    metadata = {**(old["metadata"] if old else identity), "labels": labels, "annotations": annotations}
    endpoints = with_field({"apiVersion": "v1", "kind": "Endpoints", "metadata": metadata}, ("subsets",), subsets)
    (api.put if old else api.add)(endpoints)
