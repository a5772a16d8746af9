"""Gives every namespace its default service account, and the cluster's root certificate."""

from __future__ import annotations

from simulator.api.store import Change
from simulator.controllers.controller import Controller
from simulator.kube.objects import Key, Manifest, is_terminating
from simulator.kube.service_accounts import DEFAULT_ACCOUNT, ROOT_CA
from simulator.machine.initial_files import PLACEHOLDER

NAMES = {"ServiceAccount": DEFAULT_ACCOUNT, "ConfigMap": ROOT_CA}
ROOT_CA_DESCRIPTION = (
    "Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the "
    "internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes "
    "clusters."
)
ROOT_CA_DATA = {"ca.crt": PLACEHOLDER}


def first_manifest(key: Key) -> Manifest:
    metadata = {"name": key.name, "namespace": key.namespace}
    if key.kind == "ServiceAccount":
        return {"apiVersion": "v1", "kind": key.kind, "metadata": metadata}
    described = {**metadata, "annotations": {"kubernetes.io/description": ROOT_CA_DESCRIPTION}}
    return {"apiVersion": "v1", "kind": key.kind, "metadata": described, "data": ROOT_CA_DATA}


class ServiceAccountController(Controller):
    watches = ("Namespace", *NAMES)
    keeps_books = True

    def observe(self, change: Change) -> None:
        key = change.key
        if key.kind == "Namespace":
            self.dirty |= {Key(kind, key.name, name): None for kind, name in NAMES.items()}
        elif key.name == NAMES[key.kind]:
            self.dirty[key] = None

    def sync(self, key: Key) -> None:
        namespace, found = self.api.store.get(Key("Namespace", "", key.namespace)), self.api.store.get(key)
        if namespace is None or is_terminating(namespace):
            return
        if found is None:
            self.api.add(first_manifest(key))
        elif key.kind == "ConfigMap" and found.get("data") != ROOT_CA_DATA:
            self.api.put({**found, "data": ROOT_CA_DATA})
