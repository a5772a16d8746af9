"""Lookups that are kept up to date change by change, and are cheap to fork."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Generic, Literal, Protocol, Self, TypeVar, overload

from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.kube.objects import Key, Manifest, labels_of
from simulator.kube.selectors import NOTHING, Selector, equality_selector, label_selector
from simulator.kube.types import Pod


class Copyable(Protocol):
    def copy(self) -> Self: ...


Copied = TypeVar("Copied", bound=Copyable)
Indexed = TypeVar("Indexed")


class CopyOnWrite(Generic[Copied]):
    """Mutable values by name. Two copies share a value until either asks to write to it."""

    def __init__(self, blank: Callable[[], Copied]) -> None:
        self.blank = blank
        self.values: dict[Hashable, Copied] = {}
        self.unshared: set[Hashable] = set()

    def read(self, name: Hashable) -> Copied:
        return self.values[name] if name in self.values else self.blank()

    def write(self, name: Hashable) -> Copied:
        if name not in self.unshared:
            self.values[name] = self.read(name).copy()
            self.unshared.add(name)
        return self.values[name]

    def drop(self, name: Hashable) -> None:
        self.values.pop(name, None)
        self.unshared.discard(name)

    def copy(self) -> CopyOnWrite[Copied]:
        twin = CopyOnWrite(self.blank)
        twin.values = self.values.copy()
        self.unshared = set()
        return twin


def selector_of(holder: Manifest) -> Selector:
    selector = holder["spec"].get("selector")
    if holder["kind"] == "Service":
        return equality_selector(selector) if selector else NOTHING
    return equality_selector(selector) if holder["kind"] == "ReplicationController" else label_selector(selector)


def narrowest_label(selector: Selector) -> list[tuple[str, ...]]:
    """The labels that whatever matches must have, and last the empty one that everything has."""
    needed = [(item.key, *item.values) for item in selector.requirements if item.operator == "In"]
    return [*(label for label in needed if len(label) == 2), ()]


class GroupedKeys(Generic[Indexed]):
    """Keys of objects, each with a value, grouped by a label."""

    def __init__(self) -> None:
        self.groups: CopyOnWrite[dict[Key, Indexed]] = CopyOnWrite(dict)

    def copy(self) -> Self:
        twin = type(self)()
        twin.groups = self.groups.copy()
        return twin


class LabelIndex(GroupedKeys[None]):
    """Finds the objects that a selector matches."""

    KINDS = ("Pod", "ReplicaSet", "ControllerRevision")

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if old and new and old["metadata"].get("labels") == new["metadata"].get("labels"):
            return
        for label in ((), *labels_of(old).items()) if old else ():
            group = self.groups.write((key.kind, key.namespace, label))
            del group[key]
            if not group:
                self.groups.drop((key.kind, key.namespace, label))
        for label in ((), *labels_of(new).items()) if new else ():
            self.groups.write((key.kind, key.namespace, label))[key] = None

    @overload
    def matching(self, api: ApiServer, kind: Literal["Pod"], namespace: str, selector: Selector) -> list[Pod]: ...
    @overload
    def matching(self, api: ApiServer, kind: str, namespace: str, selector: Selector) -> list[Manifest]: ...
    def matching(self, api: ApiServer, kind: str, namespace: str, selector: Selector) -> list[Any]:
        keys = min((self.groups.read((kind, namespace, label)) for label in narrowest_label(selector)), key=len)
        api.budget.spend(2 * len(keys))
        return [found for key in keys if (found := api.store.get(key)) and selector.matches(labels_of(found))]


class SelectorIndex(GroupedKeys[Selector]):
    """Finds the objects whose selector matches some labels."""

    def observe(self, change: Change) -> bool:
        """Returns whether the selector is new, different or gone."""
        key, old, new, _ = change
        if old and new and old["spec"].get("selector") == new["spec"].get("selector"):
            return False
        if old:
            del self.groups.write((key.namespace, narrowest_label(selector_of(old))[0]))[key]
        if new:
            selector = selector_of(new)
            self.groups.write((key.namespace, narrowest_label(selector)[0]))[key] = selector
        return True

    @property
    def is_empty(self) -> bool:
        return not self.groups.values

    def selecting(self, api: ApiServer, item: Manifest) -> list[Key]:
        if self.is_empty:
            return []
        labels, namespace = labels_of(item), item["metadata"]["namespace"]
        nearby = [pair for label in ((), *labels.items()) for pair in self.groups.read((namespace, label)).items()]
        api.budget.spend(len(nearby))
        return [key for key, selector in nearby if selector.matches(labels)]
