"""The files of containers and volumes, and a container's view of them through its mounts."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Mapping
from typing import NamedTuple

from simulator.api.server import ApiServer
from simulator.kube.objects import dig
from simulator.machine import machine
from simulator.machine.initial_files import MANIFESTS
from simulator.messages import Caveat
from simulator.runtime.answers import ContainerKey
from simulator.runtime.state import ContainerRun, DiskKey, Files, Mount, RuntimeState, Volume
from simulator.shell.disks import cost_of_keeping
from simulator.shell.filesystem import LONGEST_PATH, FileError, FileSystem
from simulator.shell.invocation import NotSimulatedError
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT

NO_FILES: Files = {}
READ_ONLY = "Read-only file system"
DENIED = "Permission denied"
OPEN_TO_ALL = ("/tmp/", "/var/tmp/", "/dev/")
SYSTEM_PROGRAM_FOLDERS = ("/bin", "/sbin", "/usr/bin", "/usr/sbin")
PROGRAM_FOLDERS = (*SYSTEM_PROGRAM_FOLDERS, "/usr/local/bin")
KERNEL_FOLDERS = ("/dev", "/proc", "/sys")
OWN_OUTPUT = ("/proc/1/fd/1", "/proc/1/fd/2")


class Disks(NamedTuple):
    """What containers write on a node stays out of the store, which would keep every version of a growing file."""

    api: ApiServer
    state: RuntimeState

    def read(self, key: DiskKey) -> Files:
        own = self.state.disks.get(key, NO_FILES)
        return {**self._of_machine(key), **own} if key.kind == "node" else own

    def write(self, key: DiskKey, files: Files) -> None:
        old = self.read(key)
        growth = sum(map(len, files.values())) - sum(map(len, old.values()))
        self.api.budget.spend(max(growth, 0) // KEPT_CHARACTERS_A_UNIT)
        if key.kind == "node":
            known = self._of_machine(key)
            kept = {path: text for path, text in files.items() if path in known or path.startswith(MANIFESTS)}
            if kept != known and machine.machine_of(self.api.store, key.owner):
                self.api.budget.spend(cost_of_keeping(known, kept))
                machine.set_files(self.api, key.owner, kept)
            files = {path: text for path, text in files.items() if path not in kept}
        self.state.disks[key] = files

    def _of_machine(self, key: DiskKey) -> Files:
        self.api.budget.spend(10)
        found = machine.machine_of(self.api.store, key.owner)
        return found["files"] if found else NO_FILES


def root_disk(key: ContainerKey) -> DiskKey:
    return DiskKey("container", key.pod_uid, key.name)


def is_within(path: str, folder: str) -> bool:
    return path.startswith(folder) and path[len(folder) : len(folder) + 1] in ("", "/")


def mount_of(run: ContainerRun, path: str) -> Mount | None:
    return next((mount for mount in reversed(run.mounts) if is_within(path, mount.target)), None)


class MountedDisk:
    """A `Disk` for the shell. It lasts for one turn of one process."""

    def __init__(self, disks: Disks, key: ContainerKey, log: Callable[[str], None]) -> None:
        self.disks = disks
        self.key = key
        self.run = disks.state.containers[key]
        self.root = Mount("", Volume(root_disk(key)))
        self.log = log
        self.was_read = False
        self.names_used: set[str] = set()  # without their folders; "*" after a listing
        self.saves = 0
        self.lacked_file = False  # which its unknown image may have
        self.written: dict[DiskKey, None] = {}
        self._view: Files | None = None
        self._folders: tuple[str, ...] = ()

    @property
    def standing_folders(self) -> tuple[str, ...]:
        self.load()
        return self._folders

    def load(self) -> Files:
        self.was_read = True
        if self._view is None:
            self._view = self._merged()
            own = self.run.image.userland.folders
            points = (f"{mount.target}/" for mount in self.run.mounts if mount.target not in self._view)
            self._folders = (*(folder for folder in own if not mount_of(self.run, folder)), *points, "/proc/1/fd/")
        return self._view

    def _merged(self) -> Files:
        view = self.disks.read(self.root.volume.disk)
        for target, volume in self.run.mounts:
            files = self.disks.read(volume.disk)
            self.disks.api.budget.spend(2 + (len(view) + len(files)) // 4)
            view = {path: text for path, text in view.items() if not is_within(path, target)} | {
                target + path[len(volume.path) :]: text for path, text in files.items() if is_within(path, volume.path)
            }
        return view

    def save(self, entries: Mapping[str, str]) -> None:
        old = self.load()
        changes: dict[str, str | None] = {path: None for path in old if path not in entries}
        changes |= {path: text for path, text in entries.items() if text is not old.get(path) and text != old.get(path)}
        updated: dict[DiskKey, dict[str, str]] = {}
        for path, text in changes.items():
            if path in OWN_OUTPUT:
                self.log(text or "")
                continue
            if reason := self.refusal_at(path):
                raise FileError(path.rstrip("/"), reason)
            target, volume = mount_of(self.run, path) or self.root
            if volume.disk not in updated:
                updated[volume.disk] = dict(self.disks.read(volume.disk))
            if text is None:
                updated[volume.disk].pop(volume.path + path[len(target) :], None)
            else:
                updated[volume.disk][volume.path + path[len(target) :]] = text
        if self.run.image.is_assumed and (gone := {path for path, text in changes.items() if text is None}):
            self.disks.api.budget.spend(len(self.run.removed) // 10)
            self.run = self.disks.state.change(self.key, removed=self.run.removed | gone)
        for disk, files in updated.items():
            self.disks.write(disk, files)
            self.written[disk] = None
            self.saves += 1
        self._view = None

    def refusal_at(self, path: str) -> str:
        """Why the container may not write there. Files have no owners: only root may write outside a volume."""
        if mount := mount_of(self.run, path):
            return READ_ONLY if mount.volume.is_read_only else ""
        if dig(self.run.spec, "securityContext", "readOnlyRootFilesystem") and not path.startswith("/dev/"):
            return READ_ONLY
        return DENIED if self.run.user[0] and not path.startswith(OPEN_TO_ALL) and not self.run.image.is_assumed else ""


class ContainerFiles(FileSystem):
    """Says so where a real container has files that Podium lacks."""

    disk: MountedDisk

    def absolute(self, path: str) -> str:
        full = super().absolute(path)
        self.disk.names_used.add(posixpath.basename(full))
        return full

    def walk(self, path: str) -> tuple[str, ...]:
        self.disk.names_used.add("*")
        return super().walk(path)

    def is_file(self, path: str) -> bool:
        if path in OWN_OUTPUT or super().is_file(path):
            return True
        if (
            not 0 < len(path) <= LONGEST_PATH
            or self.is_dir(path)
            or mount_of(self.disk.run, full := self.absolute(path))
        ):
            return False
        image = self.disk.run.image
        self.disk.lacked_file |= image.is_assumed and not full.startswith("/tmp/") and full not in self.disk.run.removed
        folder, name = posixpath.split(full)
        return folder in SYSTEM_PROGRAM_FOLDERS and image.has(name)

    def read(self, path: str) -> str:
        if not super().is_file(path) and not self.is_dir(path):
            self._check_simulated(path)
        return super().read(path)

    def list(self, path: str) -> list[str]:
        self._check_simulated(path)
        self.disk.names_used.add("*")
        return super().list(path)

    def _check_simulated(self, path: str) -> None:
        full = self.absolute(path)
        is_unknown = any(is_within(full, folder) for folder in (*KERNEL_FOLDERS, *SYSTEM_PROGRAM_FOLDERS))
        if is_unknown and not mount_of(self.disk.run, full):
            raise NotSimulatedError(Caveat("Podium does not simulate {path} in a container.", path=full))
