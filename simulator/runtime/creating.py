"""From a container's spec to what runs: its user, mounts, files, variables and command."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping

from simulator.api.server import ApiServer
from simulator.kube.go_format import quoted
from simulator.kube.objects import Key, dig
from simulator.kube.types import Container, Pod
from simulator.runtime.answers import ContainerKey
from simulator.runtime.environment import ConfigError, declared_variables, expanded, service_links
from simulator.runtime.images.image import Image
from simulator.runtime.network import NAME_SERVER, hostname_of, search_domains, uses_cluster_dns
from simulator.runtime.processes import Processes
from simulator.runtime.state import ContainerRun, DiskKey, Files, Mount, RuntimeState, Sandbox
from simulator.shell.session import PATH, Login

API_SERVICE = Key("Service", "default", "kubernetes")


def security_setting(pod: Pod, container: Container, name: str) -> int | None:
    own: int | None = dig(container, "securityContext", name)
    return dig(pod, "spec", "securityContext", name) if own is None else own


def user_of(pod: Pod, container: Container, image: Image) -> tuple[int, ...]:
    """Raises ConfigError."""
    given = security_setting(pod, container, "runAsUser")
    user = image.user if given is None else given
    if user == 0 and security_setting(pod, container, "runAsNonRoot") and (given == 0 or not image.is_assumed):
        metadata = pod["metadata"]
        name = quoted(f"{metadata['name']}_{metadata['namespace']}({metadata['uid']})")
        fault = (
            "container's runAsUser breaks non-root policy"
            if given == 0
            else "container has runAsNonRoot and image will run as root"
        )
        raise ConfigError(f"{fault} (pod: {name}, container: {container['name']})", ("securityContext",))
    context = pod["spec"].get("securityContext") or {}
    others = [context.get("fsGroup"), *(context.get("supplementalGroups") or ())]
    groups = [security_setting(pod, container, "runAsGroup") or 0, *sorted(filter(None, others))]
    return (user, *dict.fromkeys(groups))


def links_in(api: ApiServer, state: RuntimeState, pod: Pod) -> Mapping[str, str]:
    namespace = pod["metadata"]["namespace"] if pod["spec"].get("enableServiceLinks", True) else ""
    if namespace not in state.links:
        api.budget.spend(20 * api.store.count("Service"))
        services = [api.store.get(API_SERVICE), *api.store.all("Service", namespace)]
        state.links[namespace] = service_links(filter(None, services))
    api.budget.spend(len(state.links[namespace]) // 10)
    return state.links[namespace]


def mounts_of(
    processes: Processes, sandbox: Sandbox, key: ContainerKey, container: Container, variables: Mapping[str, str]
) -> tuple[Mount, ...]:
    """Outer ones first."""
    mounts = []
    for entry in container.get("volumeMounts", ()):
        if not (volume := sandbox.volumes.get(entry["name"])):
            continue
        part = entry.get("subPath") or expanded(processes.api, entry.get("subPathExpr", ""), variables)
        if part and volume.is_read_only and volume.disk.kind == "pod":
            # A part of a ConfigMap or a Secret keeps the text that it had at the start.
            copy = DiskKey("pod", key.pod_uid, f"{key.name}/{entry['name']}")
            processes.state.disks[copy] = processes.disks.read(volume.disk)
            volume = volume._replace(disk=copy)
        path = posixpath.normpath(f"{volume.path}/{part}") if part else volume.path
        volume = volume._replace(path=path, is_read_only=volume.is_read_only or bool(entry.get("readOnly")))
        mounts.append(Mount(posixpath.normpath("/" + entry["mountPath"].lstrip("/")).rstrip("/"), volume))
    return tuple(sorted(mounts, key=lambda mount: mount.target))


def root_files(sandbox: Sandbox, image: Image, folder: str) -> Files:
    pod, hostname = sandbox.pod, hostname_of(sandbox.pod)
    search = " ".join(search_domains(pod))
    aliases = ("\t".join((alias["ip"], *alias.get("hostnames", ()))) for alias in pod["spec"].get("hostAliases") or ())
    hosts = (
        "# Kubernetes-managed hosts file.",
        "127.0.0.1\tlocalhost",
        f"{sandbox.addresses.pod}\t{hostname}",
        *aliases,
    )
    return {
        **image.userland.files,
        **image.files,
        **({} if folder == "/" else {f"{folder}/": ""}),
        "/dev/termination-log": "",
        "/etc/hostname": f"{hostname}\n",
        "/etc/hosts": "".join(f"{line}\n" for line in hosts),
        "/etc/resolv.conf": f"search {search}\nnameserver {NAME_SERVER}\noptions ndots:5\n" * uses_cluster_dns(pod),
    }


def create(
    processes: Processes, sandbox: Sandbox, container: Container, image: Image, links: Mapping[str, str]
) -> ContainerRun:
    """Raises ConfigError."""
    api, pod = processes.api, sandbox.pod
    declared = declared_variables(api, pod, container, sandbox.addresses, links)
    user = user_of(pod, container, image)
    key = ContainerKey(pod["metadata"]["uid"], container["name"])
    home = "/root" if user[0] == 0 else "/"
    variables = {"PATH": PATH, "HOSTNAME": hostname_of(pod), **declared}
    variables.setdefault("HOME", home)
    folder = posixpath.normpath("/" + container.get("workingDir", "").lstrip("/"))
    name = "root" if user[0] == 0 else str(user[0])
    login = Login(None, name, folder, variables | {"PWD": folder}, set(variables), {}, arguments=("sh",), program="sh")
    own = [expanded(api, word, declared) for word in container.get("command", ())]
    arguments = [expanded(api, word, declared) for word in container.get("args", ())]
    command = (*own, *arguments) if own else (*image.entrypoint, *(arguments or image.command))
    return ContainerRun(container, image, login, mounts_of(processes, sandbox, key, container, declared), user, command)


def mount_fault(processes: Processes, run: ContainerRun, files: Files) -> str:
    """runc's words for a folder that is mounted over one of the image's files."""
    for target, volume in run.mounts:
        if target in files and volume.disk.kind == "pod" and volume.path not in processes.disks.read(volume.disk):
            return f'error mounting "{volume.disk.name}" to rootfs at "{target}": not a directory'
    return ""
