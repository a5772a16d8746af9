"""The contexts that `kubectl config` manages. They all lead to the one simulated cluster."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from simulator.kube.objects import Manifest
from simulator.machine.initial_files import API_SERVER
from simulator.manifests.writing import to_yaml

CLUSTER = "kubernetes"
USER = "kubernetes-admin"
DEFAULT_CONTEXT = f"{USER}@{CLUSTER}"


class Context(NamedTuple):
    cluster: str = ""
    namespace: str = ""
    user: str = ""


class Kubeconfig(NamedTuple):
    contexts: Mapping[str, Context] = {DEFAULT_CONTEXT: Context(CLUSTER, "", USER)}
    current: str = DEFAULT_CONTEXT

    def namespace(self, context: str = "") -> str:
        return self.contexts.get(context or self.current, Context()).namespace or "default"

    def __str__(self) -> str:
        return to_yaml(self.manifest())

    def manifest(self) -> Manifest:
        return {
            "apiVersion": "v1",
            "clusters": [
                {"cluster": {"certificate-authority-data": "DATA+OMITTED", "server": API_SERVER}, "name": CLUSTER}
            ],
            "contexts": [
                {
                    "context": {"cluster": "", "user": ""} | {k: v for k, v in context._asdict().items() if v},
                    "name": name,
                }
                for name, context in sorted(self.contexts.items())
            ],
            "current-context": self.current,
            "kind": "Config",
            "users": [
                {"name": USER, "user": {"client-certificate-data": "DATA+OMITTED", "client-key-data": "DATA+OMITTED"}}
            ],
        }
