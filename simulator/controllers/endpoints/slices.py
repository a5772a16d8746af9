"""Spreads endpoints over an owner's EndpointSlices, changing as few of them as it can."""

from __future__ import annotations

from collections.abc import Iterable

from simulator.api.server import ApiServer
from simulator.controllers.endpoints.backends import Port
from simulator.controllers.endpoints.subsets import CHANGE_TIME
from simulator.controllers.ownership import controlled_by, reference_to
from simulator.kube.endpoints import SERVICE_NAME, SLICE_MANAGER
from simulator.kube.objects import Manifest, annotations_of, is_terminating, key_of, labels_of

SLICE_SIZE = 100

# The endpoints that share their ports, each under its identity.
Groups = dict[tuple[Port, ...], dict[str, Manifest]]


def identity_of(endpoint: Manifest) -> str:
    """Pods on one node's network share an address."""
    return f"{endpoint.get('addresses')} {endpoint.get('targetRef', {}).get('name')}"


def grouped(endpoints: Iterable[tuple[tuple[Port, ...], Manifest]]) -> Groups:
    groups: Groups = {}
    for ports, endpoint in endpoints:
        groups.setdefault(ports, {})[identity_of(endpoint)] = endpoint
    return groups


def slice_ports(ports: tuple[Port, ...]) -> list[Manifest] | None:
    return [{"name": "", **dict(port)} for port in ports] or None


class SliceWriter:
    def __init__(self, api: ApiServer, owner: Manifest, manager: str, labels: dict[str, str]) -> None:
        self.api, self.owner = api, owner
        self.labels = labels | {SERVICE_NAME: owner["metadata"]["name"], SLICE_MANAGER: manager}
        own = (item for item in controlled_by(api, owner, "EndpointSlice") if not is_terminating(item))
        self.spare = {
            key_of(item): item for item in sorted(own, key=key_of) if labels_of(item).get(SLICE_MANAGER) == manager
        }

    def write(self, groups: Groups, *, keeps_placeholder: bool) -> None:
        """A placeholder is an empty slice, which shows that the Service has been looked at."""
        homeless = [
            (ports, batch) for ports, endpoints in groups.items() for batch in self.refill(ports, dict(endpoints))
        ]
        for ports, batch in homeless or ([((), [])] if keeps_placeholder and not groups else ()):
            self.put(self.spare.pop(min(self.spare)) if self.spare else None, ports, batch)
        for key in self.spare:
            self.api.delete(key)

    def refill(self, ports: tuple[Port, ...], left: dict[str, Manifest]) -> list[list[Manifest]]:
        """Each endpoint stays in its slice, and new ones take the room. Returns the rest, a slice's worth at a time."""
        wanted = slice_ports(ports)
        kept = {
            key: [left.pop(name) for name in map(identity_of, item.get("endpoints") or ()) if name in left]
            for key, item in self.spare.items()
            if item.get("ports") == wanted
        }
        rest = list(left.values())
        for key, endpoints in kept.items():
            room = max(SLICE_SIZE - len(endpoints), 0)
            filled, rest = endpoints + rest[:room], rest[room:]
            if filled:
                self.put(self.spare.pop(key), ports, filled)
        return [rest[start : start + SLICE_SIZE] for start in range(0, len(rest), SLICE_SIZE)]

    def put(self, old: Manifest | None, ports: tuple[Port, ...], endpoints: list[Manifest]) -> None:
        content = {"endpoints": endpoints or None, "ports": slice_ports(ports)}
        if old and labels_of(old) == self.labels and all(old.get(name) == content[name] for name in content):
            return
        owner = self.owner["metadata"]
        identity = {"generateName": f"{owner['name']}-", "namespace": owner["namespace"]}
        metadata = {
            **(old["metadata"] if old else identity),
            "annotations": annotations_of(old or {}) | {CHANGE_TIME: self.api.clock.timestamp},
            "generation": old["metadata"].get("generation", 1) + 1 if old else 1,
            "labels": self.labels,
            "ownerReferences": [reference_to(self.owner)],
        }
        head = {"apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "addressType": "IPv4"}
        (self.api.put if old else self.api.add)({**head, "metadata": metadata, **content})
