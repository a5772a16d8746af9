"""How a name and a port lead to a program in a pod: DNS, Services' endpoints, and who listens."""

from __future__ import annotations

import ipaddress
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import unquote

from simulator.kube.endpoints import SERVICE_NAME
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Key, Manifest, dig, labels_of
from simulator.kube.types import Pod
from simulator.runtime.answers import ContainerKey
from simulator.runtime.disks import MountedDisk
from simulator.runtime.state import Listener, Route
from simulator.shell.filesystem import FileError, FileSystem
from simulator.shell.meter import Meter

if TYPE_CHECKING:
    from simulator.runtime.processes import Processes

DOMAIN = "cluster.local"
NAME_SERVER = "10.96.0.10"
LOOPBACK = "127.0.0.1"
LOOKUP_COST = 30
NODE_PORTS = (22, 2379, 6443, 10248, 10250, 10257, 10259)  # of programs outside the runtime
STATUS_TEXTS = {
    200: "OK",
    204: "No Content",
    301: "Moved Permanently",
    302: "Found",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    500: "Internal Server Error",
    502: "Bad Gateway",
    503: "Service Temporarily Unavailable",
}


class Origin(NamedTuple):
    """Where a client runs: in a pod, or on the node itself."""

    node: str
    pod: Pod | None = None
    address: str = ""


class Resolution(NamedTuple):
    outcome: Literal["found", "no such name", "no server", "outside"]
    name: str = ""  # in full
    addresses: tuple[str, ...] = ()


class Peer(NamedTuple):
    outcome: Literal["connected", "refused", "no answer", "assumed", "outside"]
    container: ContainerKey | None = None
    listener: Listener | None = None
    port: int = 0
    has_rivals: bool = False  # another connection may reach another pod


class Page(NamedTuple):
    status: int  # 0: the server does not speak HTTP
    body: str = ""
    file: str = ""
    is_assumed: bool = False


def is_address(text: str) -> bool:
    try:
        ipaddress.IPv4Address(text)
    except ValueError:
        return False
    return True


def uses_cluster_dns(pod: Pod | None) -> bool:
    policy = dig(pod, "spec", "dnsPolicy") or "ClusterFirst"
    if pod is None or policy == "None":
        return NAME_SERVER in (dig(pod, "spec", "dnsConfig", "nameservers") or ())
    return policy == "ClusterFirstWithHostNet" or (policy == "ClusterFirst" and not pod["spec"].get("hostNetwork"))


def search_domains(pod: Pod) -> tuple[str, ...]:
    of_cluster = (f"{pod['metadata']['namespace']}.svc.{DOMAIN}", f"svc.{DOMAIN}", DOMAIN)
    own = dig(pod, "spec", "dnsConfig", "searches") or ()
    return tuple(dict.fromkeys(own if pod["spec"].get("dnsPolicy") == "None" else (*of_cluster, *own)))


def hostname_of(pod: Pod) -> str:
    spec = pod["spec"]
    return spec["nodeName"] if spec.get("hostNetwork") else spec.get("hostname") or pod["metadata"]["name"][:63]


def ready_endpoints(endpoint_slice: Manifest) -> Iterator[Manifest]:
    for endpoint in endpoint_slice.get("endpoints") or ():
        if dig(endpoint, "conditions", "ready") is not False and endpoint.get("addresses"):
            yield endpoint


class Network:
    def __init__(self, processes: Processes) -> None:
        self.processes = processes
        self.api, self.state, self.store = processes.api, processes.state, processes.api.store
        self._meter = Meter(self.api.budget)

    def listed(self, kind: str, namespace: str | None = None) -> list[Manifest]:
        self.api.budget.spend(2 * self.store.count(kind))
        return self.store.all(kind, namespace)

    def local_address(self, origin: Origin, name: str) -> str:
        """As /etc/hosts gives it."""
        if is_address(name) or name == "localhost":
            return name.replace("localhost", LOOPBACK)
        if origin.pod is None:
            return node_address(self.store.node(name))
        aliases = origin.pod["spec"].get("hostAliases") or ()
        own = origin.address if name == hostname_of(origin.pod) else ""
        return next((alias["ip"] for alias in aliases if name in alias.get("hostnames", ())), own)

    def resolve(self, origin: Origin, name: str) -> Resolution:
        self.api.budget.spend(LOOKUP_COST)
        name = name.lower()
        if origin.pod and uses_cluster_dns(origin.pod):
            server = self.store.get(Key("Service", "kube-system", "kube-dns"))
            if server and not any(self.endpoints_of(server)):
                return Resolution("no server")
            domains = () if name.endswith(".") else search_domains(origin.pod)
            for full in (*(f"{name}.{domain}".rstrip(".") for domain in domains), name.rstrip(".")):
                if found := self._record(origin, full):
                    return found
        last = name.rstrip(".").rpartition(".")[2]
        is_inside = "." not in name or last in ("local", "svc", "pod") or self.store.get(Key("Namespace", "", last))
        return Resolution("no such name" if is_inside else "outside", name)

    def _record(self, origin: Origin, full: str) -> Resolution | None:
        addresses: list[str] = []
        match full.split("."):
            case [dashed, _, "pod", "cluster", "local"] if is_address(dashed.replace("-", ".")):
                addresses = [dashed.replace("-", ".")]
            case [*host, name, namespace, "svc", "cluster", "local"] if not host[1:]:
                if not (service := self.store.get(Key("Service", namespace, name))):
                    return None
                spec = service["spec"]
                if spec.get("type") == "ExternalName":
                    target = spec.get("externalName", "").rstrip(".")
                    with self._meter:
                        return (
                            self._record(origin, target) if target.endswith(DOMAIN) else Resolution("outside", target)
                        )
                if not host and spec.get("clusterIP") != "None":
                    return Resolution("found", full, (spec.get("clusterIP", ""),))
                for _, endpoint in self.endpoints_of(service):
                    address = endpoint["addresses"][0]
                    if not host or host[0] in (endpoint.get("hostname"), address.replace(".", "-")):
                        addresses.append(address)
        return Resolution("found", full, tuple(addresses)) if addresses else None

    def endpoints_of(self, service: Manifest) -> Iterator[tuple[Manifest, Manifest]]:
        """Those that are ready, each with its slice."""
        for part in self.listed("EndpointSlice", service["metadata"]["namespace"]):
            if labels_of(part).get(SERVICE_NAME) == service["metadata"]["name"]:
                self.api.budget.spend(len(part.get("endpoints") or ()))
                yield from ((part, endpoint) for endpoint in ready_endpoints(part))

    def connect(self, origin: Origin, address: str, port: int) -> Peer:
        self.api.budget.spend(LOOKUP_COST)
        is_local = address.startswith("127.") or address == "0.0.0.0"
        if origin.pod and (is_local or address == origin.address):
            return self.peer_in(origin.pod["metadata"]["uid"], port)
        if uid := self.state.by_address.get(address):
            return self.peer_in(uid, port)
        services = self.listed("Service")
        if service := next((item for item in services if item["spec"].get("clusterIP") == address), None):
            return self._through(service, "port", port, origin) or Peer("no answer")
        nodes = (item["metadata"]["name"] for item in self.listed("Node") if node_address(item) == address)
        if node := origin.node if is_local else next(nodes, ""):
            through = (self._through(service, "nodePort", port, origin) for service in services)
            return next(filter(None, through), None) or self._on_node(node, port)
        return Peer("no answer" if is_address(address) and ipaddress.IPv4Address(address).is_private else "outside")

    def _through(self, service: Manifest, field: str, port: int, origin: Origin) -> Peer | None:
        ports = (item for item in service["spec"].get("ports", ()) if item.get("protocol", "TCP") == "TCP")
        if not (wanted := next((item for item in ports if item.get(field) == port), None)):
            return None
        if (service["metadata"]["namespace"], service["metadata"]["name"]) == ("default", "kubernetes"):
            return Peer("assumed")
        targets = [
            (endpoint["addresses"][0], item.get("port", 0))
            for part, endpoint in self.endpoints_of(service)
            for item in part.get("ports") or ()
            if item.get("name", "") == wanted.get("name", "")
        ]
        if not targets:
            return Peer("refused")
        is_sticky = service["spec"].get("sessionAffinity") == "ClientIP"
        self.state.connections += 1
        address, target = targets[
            stable_hash(origin.address, 0 if is_sticky else self.state.connections) % len(targets)
        ]
        uid = self.state.by_address.get(address)
        peer = self.peer_in(uid, target) if uid else Peer("outside")
        return peer._replace(has_rivals=len(targets) > 1)

    def _on_node(self, node: str, port: int) -> Peer:
        pods = self.store.pods_on(node)
        self.api.budget.spend(5 * len(pods))
        for pod in sorted(pods, key=lambda pod: pod["metadata"]["uid"]):
            mapped = (item for container in pod["spec"]["containers"] for item in container.get("ports", ()))
            inner = next((item["containerPort"] for item in mapped if item.get("hostPort") == port), None)
            if inner or pod["spec"].get("hostNetwork"):
                peer = self.peer_in(pod["metadata"]["uid"], inner or port)
                if peer.outcome == "connected" or (inner and peer.outcome == "assumed"):
                    return peer
        return Peer("assumed" if port in NODE_PORTS else "refused")

    def peer_in(self, uid: str, port: int) -> Peer:
        """A program that Podium cannot interpret is assumed to listen on any port that no other has."""
        sandbox = self.processes.sandbox(uid) if uid in self.state.sandboxes else None
        peer = Peer("assumed" if sandbox and sandbox.is_adopted else "refused")
        for key in sandbox.containers if sandbox else ():
            run = self.state.containers[key]
            for process in run.processes.values() if run.is_running else ():
                if process.listener and port in process.listener.ports:
                    return Peer("connected", key, process.listener, port)
                if process.is_assumed:
                    peer = Peer("assumed", key, port=port)
        return peer

    def get(self, peer: Peer, path: str, time: float) -> Page:
        if not (peer.container and peer.listener):
            return Page(200, is_assumed=True)
        routes, path = peer.listener.ports[peer.port], unquote(path.partition("?")[0])
        matching = [item for item in routes if (path == item.prefix if item.is_exact else path.startswith(item.prefix))]
        if not matching:
            return error_page(404, peer.listener) if routes else Page(0)
        route = max(matching, key=lambda item: (item.is_exact, len(item.prefix)))
        if not route.root:
            return Page(route.status, route.body, is_assumed=route.is_assumed)
        self.processes.catch_up_disks(self.processes.disks_of(peer.container), time)
        page = self._file(peer.container, peer.listener, route, path)
        return (
            self._file(peer.container, peer.listener, route, route.fallback)
            if page.status == 404 and route.fallback
            else page
        )

    def files_of(self, key: ContainerKey) -> FileSystem:
        return FileSystem(MountedDisk(self.processes.disks, key, lambda _: None), "/", Meter(self.api.budget))

    def log_request(self, key: ContainerKey, path: str, line: str, time: float) -> None:
        if path == "/dev/stdout":
            self.processes.log(key, line, time)
            return
        disk = MountedDisk(self.processes.disks, key, lambda _: None)
        with suppress(FileError):
            FileSystem(disk, "/", self._meter).append(path, line)
        for written in disk.written:
            self.processes.note_write(written, time)

    def _file(self, key: ContainerKey, listener: Listener, route: Route, path: str) -> Page:
        files = self.files_of(key)
        inner = posixpath.normpath("/" + (path.removeprefix(route.prefix) if route.strips_prefix else path).lstrip("/"))
        full = route.root.rstrip("/") + inner.rstrip("/")
        is_folder = files.is_dir(full or "/")
        full = f"{full}/{route.index_file}" if is_folder else full
        try:
            return Page(200, files.read(full), full)
        except FileError:
            return error_page(route.without_index if is_folder else 404, listener)._replace(file=full)


def error_page(status: int, listener: Listener) -> Page:
    if status == 200:
        return Page(200, "<html><head><title>Index of /</title></head><body><h1>Index of /</h1></body></html>\n")
    title = f"{status} {STATUS_TEXTS.get(status, '')}"
    footer = "<hr><center>nginx</center>\n" * (listener.program == "nginx")
    return Page(
        status,
        f"<html>\n<head><title>{title}</title></head>\n<body>\n<center><h1>{title}</h1></center>\n{footer}</body>\n</html>\n",
    )


def node_address(node: Manifest | None) -> str:
    addresses = dig(node, "status", "addresses") or ()
    return next((item["address"] for item in addresses if item.get("type") == "InternalIP"), "")
