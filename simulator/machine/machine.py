"""The computer behind a node: its files, services, journal and static pods.

It is kept in the store under the unserved kind "Machine", so snapshots and forks carry it. One that nobody has touched
is not stored at all. The terminal writes what is wanted, and the kubelet writes what came of it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from simulator.api.store import Store
from simulator.clock import parse_time
from simulator.kube.objects import MIRROR_ANNOTATION, Key, Manifest, annotations_of, condition_of, dig, has_condition
from simulator.kube.schedulers import SchedulerProcess
from simulator.kube.types import Node, Pod
from simulator.machine.initial_files import MANIFESTS, STANDARD_FILES, UNIT_DROP_IN

if TYPE_CHECKING:
    from simulator.api.server import ApiServer

MACHINE = "Machine"
SERVICES = ("containerd", "kubelet")
PRESSURE_CONDITIONS = {"disk": "DiskPressure", "memory": "MemoryPressure", "pid": "PIDPressure"}
JOURNAL_LENGTH = 200

ServiceVerb = Literal["start", "stop", "restart", "enable", "disable"]


class SystemdService(NamedTuple):
    state: Literal["active", "inactive", "activating"]  # "activating": it fails, and systemd keeps restarting it
    since: float
    enabled: bool = True
    exit_status: str = ""  # while it fails, such as "1/FAILURE"


class JournalLine(NamedTuple):
    time: float
    unit: str
    process: str  # such as "systemd[1]"
    text: str


class StaticPod(NamedTuple):
    """One file in the static pod folder, and what became of it."""

    text: str
    pod: Pod | None  # with its status; None when the file holds no pod
    is_admitted: bool = False
    program: str = ""  # if it is one of the control plane's
    works: bool = False
    crashing_since: float | None = None
    log: tuple[str, ...] = ()
    scheduler: SchedulerProcess | None = None
    files: Mapping[str, str] | None = None  # as a scheduler that could not start saw them

    @property
    def uid(self) -> str:
        return self.pod["metadata"]["uid"] if self.pod else ""


def machine_of(store: Store, node: str) -> Manifest | None:
    if stored := store.get(Key(MACHINE, "", node)):
        return stored
    found = store.node(node)
    return untouched_machine(found) if found else None


def is_unreachable(node: Node) -> bool:
    return bool(dig(condition_of(node, "Ready"), "status") == "Unknown")


def pressures_on(node: Node) -> tuple[str, ...]:
    """As its conditions have them."""
    return tuple([kind for kind, name in PRESSURE_CONDITIONS.items() if has_condition(node, name)])


def untouched_machine(node: Node) -> Manifest:
    booted = parse_time(node["metadata"]["creationTimestamp"])
    running = SystemdService("active", booted)
    silent = is_unreachable(node)
    pressure = pressures_on(node)
    return {
        "apiVersion": "v1",
        "kind": MACHINE,
        "metadata": {"name": node["metadata"]["name"]},
        "files": STANDARD_FILES,
        "unit": STANDARD_FILES[UNIT_DROP_IN],  # as systemd last read it
        "services": {"containerd": running, "kubelet": SystemdService("inactive", booted) if silent else running},
        "journal": () if silent else (started_line("kubelet", booted),),
        "failure": "",  # why the kubelet last failed to start
        "reachesServer": True,  # its kubeconfig named the API server when it started
        "silentSince": booted if silent else None,  # the last heartbeat, while there are none
        "posted": (True, pressure),  # the runtime's health and the pressures, as last reported
        "formerNode": None,  # once the Node is deleted
        "staticPodPath": MANIFESTS,  # as the kubelet last read it
        "staticPods": {},  # by path
        "mirrored": {},  # static pods' uids, each with the time from which its mirror pod is due
        "pressure": pressure,
        "pressureEnds": {},  # for each that was lifted, when its condition follows
        "evictable": frozenset(),  # uids of the pods that the pressure may evict
        "nextEviction": 0,
    }


def existing_machine(store: Store, node: str) -> Manifest:
    machine = machine_of(store, node)
    if machine is None:
        raise KeyError(node)
    return machine


def change_machine(api: ApiServer, node: str, **fields: object) -> Manifest:
    return api.put({**existing_machine(api.store, node), **fields})


def files_of(store: Store, node: str) -> Mapping[str, str]:
    """Texts by absolute path. A path that ends in a slash is a folder that exists even when it is empty."""
    files: Mapping[str, str] = existing_machine(store, node)["files"]
    return files


def set_files(api: ApiServer, node: str, files: Mapping[str, str]) -> None:
    change_machine(api, node, files=dict(files))


def service_of(store: Store, node: str, name: str) -> SystemdService:
    service: SystemdService = existing_machine(store, node)["services"][name]
    return service


def set_service(api: ApiServer, node: str, name: str, service: SystemdService) -> None:
    change_machine(api, node, services={**existing_machine(api.store, node)["services"], name: service})


def control_service(api: ApiServer, node: str, name: str, verb: ServiceVerb) -> None:
    """As systemctl does. Whether a kubelet stays up is known once the cluster has settled."""
    service, now = service_of(api.store, node, name), api.clock.now
    if verb in ("enable", "disable"):
        set_service(api, node, name, service._replace(enabled=verb == "enable"))
        return
    if verb != "start" and service.state != "inactive":
        service = SystemdService("inactive", now, service.enabled)
        write_journal(api, node, JournalLine(now, name, "systemd[1]", f"Stopped {unit_title(name)}."))
    if verb != "stop" and service.state == "inactive":
        service = SystemdService("activating" if name == "kubelet" else "active", now, service.enabled)
        write_journal(api, node, started_line(name, now))
    set_service(api, node, name, service)


def unit_title(name: str) -> str:
    description = "kubelet: The Kubernetes Node Agent" if name == "kubelet" else "containerd container runtime"
    return f"{name}.service - {description}"


def started_line(name: str, time: float) -> JournalLine:
    return JournalLine(time, name, "systemd[1]", f"Started {unit_title(name)}.")


def needs_daemon_reload(store: Store, node: str) -> bool:
    machine = existing_machine(store, node)
    return bool(machine["unit"] != machine["files"].get(UNIT_DROP_IN, ""))


def daemon_reload(api: ApiServer, node: str) -> None:
    change_machine(api, node, unit=files_of(api.store, node).get(UNIT_DROP_IN, ""))


def kubelet_command(store: Store, node: str) -> list[str]:
    """The words of the last ExecStart that systemd has read, with the unit's variables filled in."""
    machine = existing_machine(store, node)
    variables: dict[str, str] = {}
    command = "/usr/bin/kubelet"
    for line in machine["unit"].splitlines():
        setting, _, value = line.strip().partition("=")
        if setting == "ExecStart":
            command = value
        elif setting in ("Environment", "EnvironmentFile"):
            text = value if setting == "Environment" else machine["files"].get(value.removeprefix("-"), "")
            pairs = (pair.replace('"', "").partition("=") for pair in text.splitlines())
            variables |= {f"${name}": words for name, _, words in pairs}
    return [part for word in command.split() for part in variables.get(word, "" if word[0] == "$" else word).split()]


def journal_of(store: Store, node: str) -> tuple[JournalLine, ...]:
    journal: tuple[JournalLine, ...] = existing_machine(store, node)["journal"]
    return journal


def write_journal(api: ApiServer, node: str, *lines: JournalLine) -> None:
    change_machine(api, node, journal=(*journal_of(api.store, node), *lines)[-JOURNAL_LENGTH:])


def kubelet_reports(store: Store, node: str) -> bool:
    """Whether the node's kubelet is running and reaches the API server."""
    if machine := store.get(Key(MACHINE, "", node)):
        return machine["silentSince"] is None
    found = store.node(node)
    return found is not None and not is_unreachable(found)


def log_of(store: Store, pod: Pod) -> tuple[str, ...] | None:
    """The lines that a control plane pod has logged. None for any other pod, whose program is not simulated."""
    machine = machine_of(store, pod["spec"].get("nodeName", ""))
    for item in machine["staticPods"].values() if machine else ():
        if item.uid == annotations_of(pod).get(MIRROR_ANNOTATION) and item.program:
            log: tuple[str, ...] = item.log
            return log
    return None
