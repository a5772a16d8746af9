"""The kubelet as a systemd service: whether it starts, what it logs when it does not, and its heartbeats."""

from __future__ import annotations

import json
from collections.abc import Mapping

from msgspec import Struct

from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.kube.objects import Key, Manifest, dig
from simulator.kubelet.bootstrap import register_again
from simulator.kubelet.node_status import post_conditions
from simulator.machine.flags import KUBELET_FLAGS, flags_of
from simulator.machine.initial_files import API_SERVER, KUBELET_CONFIG, RUNTIME_SOCKET, STANDARD_FILES
from simulator.machine.machine import (
    MACHINE,
    JournalLine,
    change_machine,
    existing_machine,
    is_unreachable,
    kubelet_command,
    service_of,
    set_service,
    write_journal,
)
from simulator.machine.program_log import StartError, failure_line, log_line
from simulator.manifests.reading import ReadError, read_value
from simulator.messages import Caveat, comma_separated

PROCESS = "kubelet[1021]"
SYSTEMD = "systemd[1]"


class Startup(Struct, frozen=True):
    static_pod_path: str
    server: str


def log(api: ApiServer, node: str, level: str, place: str, text: str) -> None:
    write_journal(
        api, node, JournalLine(api.clock.now, "kubelet", PROCESS, log_line(api.clock.now, level, place, text))
    )


def server_in(files: Mapping[str, str], path: str) -> str:
    """The API server that a kubeconfig names."""
    if path not in files:
        raise StartError(f"stat {path}: no such file or directory")
    try:
        server = dig(read_value(files[path]), "clusters", 0, "cluster", "server")
    except ReadError as error:
        raise StartError(f'error loading config file "{path}": yaml: line {error.line}: {error.message}') from error
    if not isinstance(server, str):
        raise StartError("invalid configuration: no configuration has been provided")
    return server


def refused_by(server: str) -> str:
    return f"dial tcp {server.rpartition('/')[2]}: connect: connection refused"


def read_config(files: Mapping[str, str], path: str) -> Manifest:
    failed = (
        f"failed to load kubelet config file, path: {path}, error: failed to load Kubelet config file {path}, error"
    )
    if path not in files:
        raise StartError(
            f'{failed} failed to read kubelet config file "{path}", error: open {path}: no such file or directory'
        )
    try:
        config = read_value(files[path])
    except ReadError as error:
        raise StartError(f"{failed} failed to decode: yaml: line {error.line}: {error.message}") from error
    kind, version = dig(config, "kind"), dig(config, "apiVersion")
    if not kind or not version:
        raise StartError(f"{failed} failed to decode: Object '{'apiVersion' if kind else 'Kind'}' is missing")
    if (kind, version) != ("KubeletConfiguration", "kubelet.config.k8s.io/v1beta1"):
        raise StartError(f'{failed} failed to decode: no kind "{kind}" is registered for version "{version}"')
    return dict(config)


def start_up(api: ApiServer, node: str, arguments: list[str]) -> Startup:
    files, flags = existing_machine(api.store, node)["files"], flags_of(arguments)
    if unknown := next((name for name in flags if name not in KUBELET_FLAGS), None):
        raise StartError(f"failed to parse kubelet flag: unknown flag: --{unknown}")
    config = read_config(files, flags["config"]) if "config" in flags else {}
    authority = dig(config, "authentication", "x509", "clientCAFile")
    if authority and str(authority) not in files:
        raise StartError(
            "failed to construct kubelet dependencies: "
            f"unable to load client CA file {authority}: open {authority}: no such file or directory"
        )
    try:
        server = server_in(files, flags.get("kubeconfig", ""))
    except StartError as error:
        raise StartError(f"failed to run Kubelet: invalid kubeconfig: {error}") from error
    socket = str(flags.get("container-runtime-endpoint") or config.get("containerRuntimeEndpoint") or RUNTIME_SOCKET)
    if not RUNTIME_SOCKET.endswith(socket.removeprefix("unix://")) or not runtime_is_up(api.store, node):
        raise StartError(
            f'failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint "{socket}": '
            f"dial unix {socket.removeprefix('unix://')}: connect: no such file or directory"
        )
    note_unread_settings(api, config)
    return Startup(str(flags.get("pod-manifest-path") or config.get("staticPodPath") or "").rstrip("/"), server)


def note_unread_settings(api: ApiServer, config: Manifest) -> None:
    standard = read_value(STANDARD_FILES[KUBELET_CONFIG])
    if extra := [str(name) for name in config if name not in standard]:
        api.notice(
            Caveat(
                "Podium does not simulate these kubelet settings: {settings}. To resize a node, use its menu.",
                settings=comma_separated(extra),
            )
        )


def runtime_is_up(store: Store, node: str) -> bool:
    return service_of(store, node, "containerd").state == "active"


def supervise(api: ApiServer, node: str) -> None:
    """systemd keeps trying a kubelet that fails, so it comes up as soon as its files are right."""
    service, now = service_of(api.store, node, "kubelet"), api.clock.now
    if service.state != "activating":
        return
    program, *arguments = kubelet_command(api.store, node) or [""]
    if not program.endswith("/kubelet") or program not in existing_machine(api.store, node)["files"]:
        why = f"kubelet.service: Failed at step EXEC spawning {program}: No such file or directory"
        fail(api, node, "203/EXEC", JournalLine(now, "kubelet", "(kubelet)[1021]", why), why)
        return
    try:
        startup = start_up(api, node, arguments)
    except StartError as error:
        fail(api, node, "1/FAILURE", JournalLine(now, "kubelet", PROCESS, failure_line(now, error)), str(error))
        return
    set_service(api, node, "kubelet", service._replace(state="active", since=now, exit_status=""))
    # Static pods that it rejected before get another try.
    admitted = {
        path: item for path, item in existing_machine(api.store, node)["staticPods"].items() if item.is_admitted
    }
    reaches_server = startup.server == API_SERVER
    change_machine(
        api, node, staticPodPath=startup.static_pod_path, staticPods=admitted, reachesServer=reaches_server, posted=None
    )
    log(api, node, "I", "server.go:1262", '"Started kubelet"')
    if reaches_server:
        register_again(api, node)
    else:
        error_text = json.dumps(f'Post "{startup.server}/api/v1/nodes": {refused_by(startup.server)}')
        log(api, node, "E", "kubelet_node_status.go:107", f'"Unable to register node with API server" err={error_text}')


def fail(api: ApiServer, node: str, exit_status: str, line: JournalLine, cause: str) -> None:
    service = service_of(api.store, node, "kubelet")
    if service.exit_status and existing_machine(api.store, node)["failure"] == cause:
        return
    endings = (f"Main process exited, code=exited, status={exit_status}", "Failed with result 'exit-code'.")
    write_journal(
        api, node, line, *(line._replace(process=SYSTEMD, text=f"kubelet.service: {text}") for text in endings)
    )
    set_service(api, node, "kubelet", service._replace(exit_status=exit_status))
    change_machine(api, node, failure=cause)


def runs_containers(store: Store, node: str) -> bool:
    return service_of(store, node, "kubelet").state == "active" and runtime_is_up(store, node)


def syncs_pods(store: Store, node: str) -> bool:
    """Whether the kubelet acts on the pods that the API server has for it."""
    if machine := store.get(Key(MACHINE, "", node)):
        return machine["reachesServer"] and runs_containers(store, node)
    found = store.node(node)
    return found is None or not is_unreachable(found)


def report(api: ApiServer, node: str) -> bool:
    """Heartbeats, and the node's conditions when they change. Returns whether it has just gone back to work."""
    machine, now = existing_machine(api.store, node), api.clock.now
    if not machine["reachesServer"] or service_of(api.store, node, "kubelet").state != "active":
        change_machine(api, node, silentSince=machine["silentSince"] or now)
        return False
    lasting = {kind for kind, end in machine["pressureEnds"].items() if end > now}
    runtime_up, pressures = runtime_is_up(api.store, node), tuple(sorted({*machine["pressure"], *lasting}))
    change_machine(api, node, silentSince=None, posted=(runtime_up, pressures))
    if machine["posted"] == (runtime_up, pressures) or not api.store.node(node):
        return False
    post_conditions(api, node, pressures, runtime_up=runtime_up)
    if not runtime_up:
        log(api, node, "E", "kubelet.go:2452", '"Skipping pod synchronization" err="container runtime is down"')
    return runtime_up
