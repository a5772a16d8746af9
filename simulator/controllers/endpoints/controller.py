"""Keeps each Service's Endpoints and EndpointSlices in step with the pods that it selects."""

from __future__ import annotations

from typing import cast

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.api.typed_changes import PodChange
from simulator.controllers.controller import Controller
from simulator.controllers.endpoints.backends import Backend, backend_of, has_address, selects_pods
from simulator.controllers.endpoints.slices import SliceWriter, grouped
from simulator.controllers.endpoints.subsets import inherited_labels, write_endpoints
from simulator.controllers.indexes import CopyOnWrite, LabelIndex, SelectorIndex, selector_of
from simulator.kube.endpoints import SERVICE_NAME, SLICE_CONTROLLER
from simulator.kube.objects import Key, Manifest, is_terminating, labels_of

BACKEND_COST = 8
LISTING_COST = 4


class EndpointsController(Controller):
    watches = ("Service", "Pod", "Endpoints", "EndpointSlice")
    keeps_books = True

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.selectors = SelectorIndex()
        self.backends: CopyOnWrite[dict[str, Backend]] = CopyOnWrite(dict)  # by Service, then by the pod's name
        self.changed: dict[Key, None] = {}  # Services whose backends must all be found again
        self.written: dict[Key, int] = {}  # the store's revision after each Service's last sync

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "Pod":
            if not self.selectors.is_empty:
                self.observe_pod(cast("PodChange", change))
        elif key.kind == "Service":
            old, new = (service if service and selects_pods(service) else None for service in (old, new))
            self.selectors.observe(change._replace(old=old, new=new))
            self.changed[key] = self.dirty[key] = None
        else:
            name = key.name if key.kind == "Endpoints" else labels_of(old or new or {}).get(SERVICE_NAME, "")
            service = Key("Service", key.namespace, name)
            is_own_write = new and int(new["metadata"]["resourceVersion"]) <= self.written.get(service, 0)
            if not is_own_write and self.api.store.get(service):
                self.dirty[service] = None

    def observe_pod(self, change: PodChange) -> None:
        key, old, new, _ = change
        before = self.selectors.selecting(self.api, old) if old and has_address(old) else []
        after = self.selectors.selecting(self.api, new) if new and has_address(new) else []
        for service_key in dict.fromkeys(before + after):
            service, backend = self.api.store.get(service_key), None
            if service and new and service_key in after:
                self.api.budget.spend(BACKEND_COST)
                backend = backend_of(self.api.store, service, new)
            if backend != self.backends.read(service_key).get(key.name):
                self.dirty[service_key] = None
                if backend:
                    self.backends.write(service_key)[key.name] = backend
                else:
                    del self.backends.write(service_key)[key.name]

    def sync(self, key: Key) -> None:
        service = self.api.store.get(key)
        if key in self.changed:
            del self.changed[key]
            self.backends.drop(key)
            if service:
                self.find_backends(key, service)
            elif self.api.store.get(endpoints := key._replace(kind="Endpoints")):
                self.api.delete(endpoints)
        namespace = self.api.store.get(Key("Namespace", "", key.namespace))
        if service and selects_pods(service) and namespace and not is_terminating(namespace):
            self.publish(key, service)

    def find_backends(self, key: Key, service: Manifest) -> None:
        pods = self.labels.matching(self.api, "Pod", key.namespace, selector_of(service))
        self.api.budget.spend(BACKEND_COST * len(pods))
        for pod in filter(has_address, pods):
            self.backends.write(key)[pod["metadata"]["name"]] = backend_of(self.api.store, service, pod)

    def publish(self, key: Key, service: Manifest) -> None:
        backends = self.backends.read(key).values()
        self.api.budget.spend(LISTING_COST * len(backends))
        write_endpoints(self.api, service, backends)
        groups = grouped((backend.ports, backend.endpoint) for backend in backends)
        SliceWriter(self.api, service, SLICE_CONTROLLER, inherited_labels(service)).write(
            groups, keeps_placeholder=True
        )
        self.written[key] = self.api.store.revision
