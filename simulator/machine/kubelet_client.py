"""How the API's handler reaches a node's kubelet."""

from simulator.api.handler.scope import Containers, KubeletClient
from simulator.machine.machine import kubelet_reports, log_of


def kubelet_client(containers: Containers | None = None) -> KubeletClient:
    return KubeletClient(kubelet_reports, log_of, containers)
