"""Makes and removes what a pod's containers share, and keeps its volumes up to date."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from simulator.api.store import Change
from simulator.kube.objects import Key, Manifest
from simulator.kube.pod_resources import containers_of
from simulator.kube.types import Container, Pod
from simulator.messages import Caveat
from simulator.runtime.answers import Addresses, ContainerKey, MountFailure
from simulator.runtime.creating import create, links_in, root_files
from simulator.runtime.disks import root_disk
from simulator.runtime.environment import ConfigError
from simulator.runtime.execs import idle_process
from simulator.runtime.images.registry import look_up
from simulator.runtime.processes import Processes
from simulator.runtime.state import KILLED, ContainerRun, DiskKey, Files, Sandbox, Volume
from simulator.runtime.volumes import MountError, is_projected, locate, projected_files

SYNC_SECONDS = 60  # a kubelet looks at each pod about this often
KEPT_OF_PREVIOUS = 500


class Sandboxes:
    def __init__(self, processes: Processes) -> None:
        self.processes = processes
        self.api, self.state, self.disks = processes.api, processes.state, processes.disks

    def add(self, pod: Pod, addresses: Addresses) -> tuple[MountFailure, ...]:
        volumes, files, failures = self._volumes_of(pod, addresses)
        if not failures:
            self.keep(Sandbox(pod, addresses, volumes), files)
        return failures

    def _volumes_of(
        self, pod: Pod, addresses: Addresses
    ) -> tuple[dict[str, Volume], dict[DiskKey, Files], tuple[MountFailure, ...]]:
        """Only those that a container mounts."""
        wanted = {
            item["name"] for container in containers_of(pod["spec"]) for item in container.get("volumeMounts", ())
        }
        volumes: dict[str, Volume] = {}
        files: dict[DiskKey, Files] = {}
        failures = []
        for volume in (item for item in pod["spec"].get("volumes", ()) if item["name"] in wanted):
            try:
                located = volumes[volume["name"]] = locate(self.api, self.disks, pod, volume)
                if is_projected(volume):
                    files[located.disk] = projected_files(self.api, pod, addresses, volume)
            except MountError as error:
                failures.append(error.failure(volume["name"]))
        return volumes, files, tuple(failures)

    def keep(self, sandbox: Sandbox, files: dict[DiskKey, Files]) -> None:
        uid = sandbox.pod["metadata"]["uid"]
        self.state.sandboxes[uid] = sandbox
        self.state.disks |= files
        if sandbox.addresses.pod and not sandbox.pod["spec"].get("hostNetwork"):
            self.state.by_address[sandbox.addresses.pod] = uid

    def adopt(self, pod: Pod, addresses: Addresses, assumption: Caveat | None) -> None:
        """Its containers are made only when one is asked for, since a dump has thousands that nobody will touch."""
        self.keep(Sandbox(pod, addresses, {}, is_adopted=True, assumption=assumption), {})

    def container(self, key: ContainerKey) -> ContainerRun | None:
        sandbox = self.state.sandboxes.get(key.pod_uid)
        if sandbox and sandbox.is_adopted:
            self._make_adopted(sandbox)
        elif sandbox and sandbox.deferred:
            sandbox.deferred.make(self.processes, sandbox)
        return self.state.containers.get(key)

    def _make_adopted(self, sandbox: Sandbox) -> None:
        pod = sandbox.pod
        volumes, files, _ = self._volumes_of(pod, sandbox.addresses)
        sandbox = sandbox._replace(volumes=volumes, is_adopted=False)
        self.keep(sandbox, files)
        links = links_in(self.api, self.state, pod)
        for container in containers_of(pod["spec"]):
            key = ContainerKey(pod["metadata"]["uid"], container["name"])
            image = look_up(container.get("image", ""), self.api.settings.images).image
            try:
                run = create(self.processes, sandbox, container, image, links)
            except ConfigError:  # a dump seldom has the ConfigMaps and Secrets
                bare = cast(
                    "Container", {**container, "env": [], "envFrom": [], "securityContext": {"runAsNonRoot": False}}
                )
                run = create(self.processes, sandbox, bare, image, links)
            self.put_container(key, run._replace(is_adopted=True), root_files(sandbox, image, run.login.folder))
            self.processes.add(key, idle_process(run))

    def put_container(self, key: ContainerKey, run: ContainerRun, files: Files) -> None:
        """In place of its last run, whose log is kept."""
        state, now = self.state, self.api.clock.now
        if self.container(key):
            self.processes.catch_up(key, now, with_log=True, most=KEPT_OF_PREVIOUS)
            state.previous[key] = state.containers[key].log
            self._unmount(key)
        else:
            sandbox = state.sandboxes[key.pod_uid]
            state.sandboxes[key.pod_uid] = sandbox._replace(containers=(*sandbox.containers, key))
        state.containers[key], state.disks[root_disk(key)] = run, files
        state.changed[key.pod_uid] = None
        for disk in dict.fromkeys(mount.volume.disk for mount in run.mounts):
            state.disk_users[disk] = (*state.disk_users.get(disk, ()), key)

    def _unmount(self, key: ContainerKey) -> None:
        for disk in dict.fromkeys(mount.volume.disk for mount in self.state.containers[key].mounts):
            if others := tuple(user for user in self.state.disk_users.pop(disk) if user != key):
                self.state.disk_users[disk] = others
        for running in [running for running in self.state.pipes if running.container == key]:
            self.processes.close_pipe(running, KILLED)

    def remove(self, uid: str) -> None:
        state, now = self.state, self.api.clock.now
        if not (sandbox := state.sandboxes.get(uid)):
            return
        lasting = [volume.disk for volume in sandbox.volumes.values() if volume.disk.kind != "pod"]
        self.processes.catch_up_disks(lasting, now)
        for key in sandbox.containers:
            self._unmount(key)
            run = state.containers.pop(key)
            state.previous.pop(key, None)
            for disk in (root_disk(key), *(mount.volume.disk for mount in run.mounts)):
                if disk.kind in ("container", "pod"):
                    state.disks.pop(disk, None)
        del state.sandboxes[uid]
        state.refreshes.pop(uid, None)
        if state.by_address.get(sandbox.addresses.pod) == uid:
            del state.by_address[sandbox.addresses.pod]
        self.processes.note_network_change(now)

    def follow(self, changes: Iterable[Change]) -> None:
        sources: set[Key] = set()
        for key, old, new, _ in changes:
            if key.kind in ("ConfigMap", "Secret"):
                sources.add(key)
            elif key.kind == "PersistentVolume" and old and not new:
                self.state.disks.pop(DiskKey("claim", old["metadata"]["uid"]), None)
            elif key.kind == "Pod" and old and new and is_relabelled(old, new):
                uid = new["metadata"]["uid"]
                if sandbox := self.state.sandboxes.get(uid):
                    self.state.sandboxes[uid] = sandbox._replace(pod=cast("Pod", new))
                    self.state.refreshes[uid] = self.api.clock.now
        if sources:
            self.api.budget.spend(len(self.state.sandboxes))
            for uid, sandbox in self.state.sandboxes.items():
                if any(sources.intersection(volume.sources) for volume in sandbox.volumes.values()):
                    self.state.refreshes.setdefault(uid, self.api.clock.now + SYNC_SECONDS)

    def refresh_due(self) -> None:
        now = self.api.clock.now
        for uid in [uid for uid, time in self.state.refreshes.items() if time <= now]:
            del self.state.refreshes[uid]
            sandbox = self.state.sandboxes[uid]
            for disk, files in self._volumes_of(sandbox.pod, sandbox.addresses)[1].items():
                if not (sandbox.is_adopted or sandbox.deferred) and files != self.state.disks.get(disk):
                    self.processes.catch_up_disks([disk], now)
                    self.state.disks[disk] = files
                    self.processes.note_write(disk, now)


def is_relabelled(old: Manifest, new: Manifest) -> bool:
    return any(old["metadata"].get(name) != new["metadata"].get(name) for name in ("labels", "annotations"))
