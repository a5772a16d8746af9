"""Where files live: the user's own in the session, and a node's in the store, where its kubelet finds them."""

from __future__ import annotations

from collections.abc import Mapping

from simulator.machine import machine
from simulator.shell.filesystem import FileSystem
from simulator.shell.invocation import Shell
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT
from simulator.shell.session import OWN_HOME, Login, Session

STANDING_FOLDERS = ("/etc/", f"{OWN_HOME}/", "/opt/", "/root/", "/tmp/", "/var/log/")


class OwnDisk:
    standing_folders = STANDING_FOLDERS

    def __init__(self, session: Session) -> None:
        self.session = session

    def load(self) -> Mapping[str, str]:
        return self.session.disk

    def save(self, entries: Mapping[str, str]) -> None:
        self.session.disk = entries


class NodeDisk:
    standing_folders = STANDING_FOLDERS

    def __init__(self, shell: Shell, node: str) -> None:
        self.shell, self.node = shell, node

    def load(self) -> Mapping[str, str]:
        store = self.shell.api.store
        self.shell.meter.spend(10)
        own = machine.files_of(store, self.node) if machine.machine_of(store, self.node) else {}
        written = self.shell.host.runtime.streaming.files_on(self.node)
        return {**own, **written} if written else own

    def save(self, entries: Mapping[str, str]) -> None:
        self.shell.meter.spend(len(entries) * 5)
        self.shell.api.budget.spend(cost_of_keeping(self.load(), entries))
        containers = self.shell.host.runtime.streaming
        written = containers.files_on(self.node)
        machine.set_files(
            self.shell.api, self.node, {path: text for path, text in entries.items() if path not in written}
        )
        containers.keep_files_on(self.node, {path: text for path, text in entries.items() if path in written})


def cost_of_keeping(old: Mapping[str, str], new: Mapping[str, str]) -> int:
    return sum(len(text) for path, text in new.items() if text is not old.get(path)) // KEPT_CHARACTERS_A_UNIT


def file_system_of(shell: Shell, login: Login) -> FileSystem:
    disk = OwnDisk(shell.session) if login.node is None else NodeDisk(shell, login.node)
    return FileSystem(disk, login.folder, shell.meter)
