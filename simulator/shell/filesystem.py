"""Folders and files over a disk, which maps absolute paths to texts. A path that ends in "/" keeps a folder."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct, field

from simulator.limits import MEGABYTE, LimitError
from simulator.messages import Message
from simulator.shell.meter import Meter, check_nesting
from simulator.shell.sizes import FILE_TOO_LARGE, byte_count, check_size

MAX_FILES = 1_000
MAX_DISK_BYTES = 50 * MEGABYTE
LONGEST_PATH = 4096
NULL = "/dev/null"
MISSING = "No such file or directory"
IS_FOLDER = "Is a directory"
NOT_FOLDER = "Not a directory"


class FileError(Exception):
    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.path = path
        self.reason = reason


class Disk(Protocol):
    @property
    def standing_folders(self) -> tuple[str, ...]:
        """They always exist. Each ends in "/"."""

    def load(self) -> Mapping[str, str]: ...

    def save(self, entries: Mapping[str, str]) -> None: ...


class FileSystem(Struct):
    disk: Disk
    folder: str
    meter: Meter
    # Readable but not listed, such as /dev/fd/63. `str` gives their text, so one that is never read costs nothing.
    views: Mapping[str, object] = field(default_factory=dict)

    def absolute(self, path: str) -> str:
        if len(path) > LONGEST_PATH:
            raise FileError(path[:LONGEST_PATH], "File name too long")
        if not path:
            raise FileError(path, MISSING)
        self.meter.spend(8 + len(path) // 10)
        return "/" + posixpath.normpath(posixpath.join(self.folder, path)).lstrip("/")

    def is_file(self, path: str) -> bool:
        if not 0 < len(path) <= LONGEST_PATH or path.endswith("/"):
            return False
        full = self.absolute(path)
        return full != "/" and (full in self.disk.load() or full in self.views or full == NULL)

    def is_dir(self, path: str) -> bool:
        return 0 < len(path) <= LONGEST_PATH and bool(self._below(path))

    def exists(self, path: str) -> bool:
        return self.is_file(path) or self.is_dir(path)

    def read(self, path: str) -> str:
        if not self.is_file(path):
            raise FileError(path, IS_FOLDER if self.is_dir(path) else self._why_absent(path))
        full = self.absolute(path)
        return files[full] if full in (files := self.disk.load()) else str(self.views.get(full, ""))

    def list(self, path: str) -> list[str]:
        """The names in a folder."""
        self.require_folder(path)
        return sorted({name.partition("/")[0] for name in self._below(path)} - {""})

    def walk(self, path: str) -> tuple[str, ...]:
        """The files below a folder, at any depth, each starting with `path`."""
        names = (name for name in self._below(path) if name and not name.endswith("/"))
        return tuple(posixpath.join(path, name) for name in sorted(names))

    def require_folder(self, path: str) -> None:
        if not self.is_dir(path):
            raise FileError(path, self._why_absent(path))

    def write(self, path: str, text: str) -> None:
        full = self.absolute(path)
        if full == NULL:
            return
        if self.is_dir(path) or path.endswith("/"):
            raise FileError(path, IS_FOLDER)
        self._require_parent(path)
        self.meter.spend(len(text) // (2000 if text.isascii() else 200))
        check_size(byte_count(text), FILE_TOO_LARGE)
        self._save({**self.disk.load(), full: text})

    def append(self, path: str, text: str) -> None:
        self.write(path, self.disk.load().get(self.absolute(path), "") + text)

    def make_folder(self, path: str, *, parents: bool = False) -> None:
        full = self.absolute(path)
        if self.is_file(full) or (self.is_dir(full) and not parents):
            raise FileError(path, "File exists")
        check_nesting(full.count("/"))
        if parents and not self.exists(posixpath.dirname(full)):
            self.make_folder(posixpath.dirname(full), parents=True)
        self._require_parent(path)
        if not self.is_dir(full):
            self._save({**self.disk.load(), f"{full}/": ""})

    def remove(self, path: str) -> None:
        """A file, or a folder with all that it holds."""
        if not self.exists(path):
            raise FileError(path, MISSING)
        full = self.absolute(path)
        inside = full.rstrip("/") + "/"
        kept = {name: text for name, text in self.disk.load().items() if name != full and not name.startswith(inside)}
        parent = posixpath.dirname(full).rstrip("/") + "/"
        self._save(kept if parent in self.disk.standing_folders else {**kept, parent: ""})

    def _why_absent(self, folder: str) -> str:
        return NOT_FOLDER if self.is_file(folder.rstrip("/")) else MISSING

    def _below(self, path: str) -> tuple[str, ...]:
        prefix = self.absolute(path).rstrip("/") + "/"
        paths = (*self.disk.load(), *self.disk.standing_folders)
        self.meter.spend(4 + len(paths) // 5)
        return tuple(name[len(prefix) :] for name in paths if name.startswith(prefix))

    def _require_parent(self, path: str) -> None:
        parent = posixpath.dirname(self.absolute(path))
        if not self.is_dir(parent):
            raise FileError(path, self._why_absent(parent))

    def _save(self, entries: Mapping[str, str]) -> None:
        self.meter.spend(len(entries) // 8)
        if len(entries) > MAX_FILES:
            raise LimitError(Message("Podium's limit is {most:,} files and folders on one machine.", most=MAX_FILES))
        if sum(map(len, entries.values())) > max(MAX_DISK_BYTES, sum(map(len, self.disk.load().values()))):
            raise LimitError(
                Message("Podium's limit is {size} MB for all files on one machine.", size=MAX_DISK_BYTES // MEGABYTE)
            )
        self.disk.save(entries)
