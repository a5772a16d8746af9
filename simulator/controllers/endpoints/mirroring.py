"""Copies the Endpoints that someone wrote for a Service without a selector into EndpointSlices."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.store import Change
from simulator.controllers.controller import Controller
from simulator.controllers.endpoints.backends import Port
from simulator.controllers.endpoints.slices import SliceWriter, grouped
from simulator.kube.endpoints import MIRRORING_CONTROLLER, SERVICE_NAME, SKIP_MIRROR
from simulator.kube.objects import Key, Manifest, is_terminating, labels_of

ADDRESS_COST = 6


def mirrored(endpoints: Manifest) -> Iterator[tuple[tuple[Port, ...], Manifest]]:
    for subset in endpoints.get("subsets", ()):
        ports = tuple(tuple(sorted({"protocol": "TCP", **port}.items())) for port in subset.get("ports", ()))
        for group, is_ready in (("notReadyAddresses", False), ("addresses", True)):
            for address in subset.get(group, ()):
                rest = {field: value for field, value in address.items() if field != "ip"}
                yield ports, {"addresses": [address.get("ip", "")], "conditions": {"ready": is_ready}, **rest}


class EndpointSliceMirroringController(Controller):
    watches = ("Service", "Endpoints", "EndpointSlice")

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        name = labels_of(old or new or {}).get(SERVICE_NAME, "") if key.kind == "EndpointSlice" else key.name
        self.dirty[Key("Endpoints", key.namespace, name)] = None

    def sync(self, key: Key) -> None:
        store = self.api.store
        endpoints, service = store.get(key), store.get(key._replace(kind="Service"))
        if endpoints is None or is_terminating(self.api.get(Key("Namespace", "", key.namespace))):
            return
        applies = service and not service["spec"].get("selector") and labels_of(endpoints).get(SKIP_MIRROR) != "true"
        found = list(mirrored(endpoints)) if applies else []
        self.api.budget.spend(ADDRESS_COST * len(found))
        writer = SliceWriter(self.api, endpoints, MIRRORING_CONTROLLER, labels_of(endpoints))
        writer.write(grouped(found), keeps_placeholder=False)
