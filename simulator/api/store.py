"""A log of manifests. A snapshot is a revision number: the length of the log at that time."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from typing import Any, Literal, NamedTuple, cast, overload

from simulator.kube.objects import Key, Manifest, key_of
from simulator.kube.types import Node, PersistentVolume, PersistentVolumeClaim, Pod

NO_OBJECTS: dict[Any, Any] = {}


class Change(NamedTuple):
    key: Key
    old: Manifest | None
    new: Manifest | None
    time: float


def groups_of(key: Key, manifest: Manifest) -> list[Hashable]:
    groups: list[Hashable] = [key.kind]
    for owner in manifest["metadata"].get("ownerReferences", ()):
        groups.append(("owner", owner["uid"]))
    if key.kind == "Pod" and (node := manifest["spec"].get("nodeName")):
        groups.append(("node", node))
    return groups


class Store:
    def __init__(self) -> None:
        self.log: list[Change] = []
        self._groups: dict[Hashable, dict[Any, Any]] = {}  # manifests by key
        # A fork shares its groups with its parent until either writes to one.
        self._unshared: set[Hashable] = set()

    @property
    def revision(self) -> int:
        return len(self.log)

    def get(self, key: Key) -> Manifest | None:
        return self._groups.get(key.kind, NO_OBJECTS).get(key)

    def pod(self, key: Key) -> Pod | None:
        return self._groups.get("Pod", NO_OBJECTS).get(key)

    def node(self, name: str) -> Node | None:
        return self._groups.get("Node", NO_OBJECTS).get(("Node", "", name))

    def claim(self, namespace: str, name: str) -> PersistentVolumeClaim | None:
        return cast("PersistentVolumeClaim | None", self.get(Key("PersistentVolumeClaim", namespace, name)))

    def last(self, kind: str) -> Manifest | None:
        return next(reversed(self._groups.get(kind, {}).values()), None)

    def count(self, kind: str) -> int:
        return len(self._groups.get(kind, ()))

    @overload
    def all(self, kind: Literal["Pod"], namespace: str | None = None) -> list[Pod]: ...
    @overload
    def all(self, kind: Literal["Node"], namespace: str | None = None) -> list[Node]: ...
    @overload
    def all(
        self, kind: Literal["PersistentVolumeClaim"], namespace: str | None = None
    ) -> list[PersistentVolumeClaim]: ...
    @overload
    def all(self, kind: Literal["PersistentVolume"], namespace: str | None = None) -> list[PersistentVolume]: ...
    @overload
    def all(self, kind: str, namespace: str | None = None) -> list[Manifest]: ...
    def all(self, kind: str, namespace: str | None = None) -> list[Any]:
        """In the order of a real listing: by namespace, then name."""
        group = self._groups.get(kind, {})
        keys = [key for key in group if namespace in (None, key.namespace)]
        return [group[key] for key in sorted(keys, key=str)]

    def kinds(self) -> list[str]:
        return sorted(name for name in self._groups if isinstance(name, str))

    def owned_by(self, uid: str) -> Collection[Manifest]:
        """A live view in no promised order: copy it before writing."""
        return self._groups.get(("owner", uid), {}).values()

    def pods_on(self, node: str) -> Collection[Pod]:
        """A live view in no promised order: copy it before writing."""
        return self._groups.get(("node", node), NO_OBJECTS).values()

    def changes_since(self, revision: int) -> list[Change]:
        return self.log[revision:]

    def put(self, manifest: Manifest, time: float) -> Manifest:
        key = key_of(manifest)
        return self.replace(key, self.get(key), manifest, time)

    def replace(self, key: Key, old: Manifest | None, manifest: Manifest, time: float) -> Manifest:
        """As `put`, for a caller that has the key and what is stored there."""
        stamped = {**manifest, "metadata": {**manifest["metadata"], "resourceVersion": str(len(self.log) + 1)}}
        self.log.append(Change(key, old, stamped, time))
        self._index(key, old, stamped)
        return stamped

    def remove(self, key: Key, time: float) -> None:
        self.append(Change(key, self.get(key), None, time))

    def append(self, change: Change) -> None:
        self.log.append(change)
        self._index(change.key, change.old, change.new)

    def fork(self) -> Store:
        twin = Store()
        twin.log = self.log.copy()
        twin._groups = self._groups.copy()
        self._unshared = set()
        return twin

    def at(self, revision: int) -> Store:
        """A separate store, as this one was at a revision."""
        if revision < self.revision - revision:
            past = Store()
            for change in self.log[:revision]:
                past.append(change)
            return past
        past = self.fork()
        while past.revision > revision:
            change = past.log.pop()
            past._index(change.key, change.new, change.old)
        return past

    def _index(self, key: Key, old: Manifest | None, new: Manifest | None) -> None:
        joined = groups_of(key, new) if new else ()
        for name in groups_of(key, old) if old else ():
            if name not in joined:
                group = self._writable(name)
                group.pop(key, None)
                if not group:
                    del self._groups[name]
                    self._unshared.discard(name)
        if new:
            for name in joined:
                (self._groups[name] if name in self._unshared else self._writable(name))[key] = new

    def _writable(self, name: Hashable) -> dict[Key, Manifest]:
        if name not in self._unshared:
            self._groups[name] = dict(self._groups.get(name, {}))
            self._unshared.add(name)
        return self._groups[name]
