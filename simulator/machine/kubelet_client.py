"""How the API's handler reaches a node's kubelet."""

from simulator.api.handler.scope import KubeletClient
from simulator.machine.machine import kubelet_reports, log_of

KUBELET_CLIENT = KubeletClient(kubelet_reports, log_of)
