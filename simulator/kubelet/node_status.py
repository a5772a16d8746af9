"""What a kubelet reports about its node."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from simulator.api.kinds.cluster import NODE_INFO
from simulator.api.server import ApiServer
from simulator.kube.hashing import make_uid
from simulator.kube.objects import Key, Manifest, condition_of, dig, labels_of, with_condition
from simulator.kube.types import Node, NodeStatus
from simulator.machine.containers import runtime_id
from simulator.machine.machine import MACHINE, PRESSURE_CONDITIONS


class Pressure(Struct, frozen=True):
    resource: str
    present: tuple[str, str]  # the end of its reason, and of its message
    absent: tuple[str, str]


PRESSURES = {
    "memory": Pressure(
        "memory",
        ("HasInsufficientMemory", "insufficient memory available"),
        ("HasSufficientMemory", "sufficient memory available"),
    ),
    "disk": Pressure(
        "ephemeral-storage",
        ("HasDiskPressure", "disk pressure"),
        ("HasNoDiskPressure", "no disk pressure"),
    ),
    "pid": Pressure(
        "pids",
        ("HasInsufficientPID", "insufficient PID available"),
        ("HasSufficientPID", "sufficient PID available"),
    ),
}
READY = {"type": "Ready", "status": "True", "reason": "KubeletReady", "message": "kubelet is posting ready status"}
RUNTIME_DOWN = {"type": "Ready", "status": "False", "reason": "KubeletNotReady", "message": "container runtime is down"}
BLANK_INFO = dict.fromkeys(NODE_INFO, "")


def conditions_for(pressures: Collection[str], *, runtime_up: bool) -> list[Manifest]:
    conditions = []
    for name, pressure in PRESSURES.items():
        reason, message = pressure.present if name in pressures else pressure.absent
        words = {"reason": f"Kubelet{reason}", "message": f"kubelet has {message}"}
        conditions.append({"type": PRESSURE_CONDITIONS[name], "status": str(name in pressures), **words})
    return [*conditions, READY if runtime_up else RUNTIME_DOWN]


def post_conditions(api: ApiServer, name: str, pressures: Collection[str], *, runtime_up: bool) -> None:
    node, now = api.get(Key("Node", "", name)), api.clock.timestamp
    status = node["status"]
    for condition in conditions_for(pressures, runtime_up=runtime_up):
        status = with_condition(status, {**condition, "lastHeartbeatTime": now}, now)
        if (dig(condition_of(node, condition["type"]), "status") or "False") != condition["status"]:
            reason = condition["reason"].replace("Kubelet", "Node")
            api.record(node, "Normal", reason, f"Node {name} status is now: {reason}", "kubelet")
    conditions = sorted(status["conditions"], key=lambda condition: condition["type"] == "Ready")
    api.set_status(Key("Node", "", name), {**status, "conditions": conditions})


def first_status(api: ApiServer, node: Node) -> NodeStatus:
    """A bare cluster's nodes say no more than those of the recordings, but containers need an address.

    `addresses` and `nodeInfo` are as the API server would store them, since `register_node` may not decode them.
    """
    times = dict.fromkeys(("lastHeartbeatTime", "lastTransitionTime"), api.clock.timestamp)
    name, number = node["metadata"]["name"], api.store.count("Node") + api.store.count(MACHINE)
    addresses: list[Manifest] = [
        {"address": f"192.168.{1 + number // 250}.{1 + number % 250}", "type": "InternalIP"},
        {"address": name, "type": "Hostname"},
    ]
    if not api.settings.kubeadm:
        info = BLANK_INFO | {"kubeletVersion": api.settings.release}
        bare: NodeStatus = {"conditions": [READY | times], "nodeInfo": info}
        return {**bare, "addresses": addresses} if api.settings.rules.runs_containers else bare
    return {
        "addresses": addresses,
        "conditions": [{**condition, **times} for condition in conditions_for((), runtime_up=True)],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
        "nodeInfo": {
            **BLANK_INFO,
            "architecture": labels_of(node).get("kubernetes.io/arch", "amd64"),
            "bootID": make_uid(name, "boot"),
            "containerRuntimeVersion": "containerd://2.1.4",
            "kernelVersion": "6.8.0-85-generic",
            "kubeletVersion": api.settings.release,
            "machineID": runtime_id(name)[:32],
            "operatingSystem": labels_of(node).get("kubernetes.io/os", "linux"),
            "osImage": "Ubuntu 24.04.3 LTS",
            "systemUUID": make_uid(name, "system"),
        },
    }


def address_of(node: Node) -> str | None:
    return next((item["address"] for item in node["status"].get("addresses", ()) if item["type"] == "InternalIP"), None)
