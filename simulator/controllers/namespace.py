"""Empties a namespace that is being deleted, and then removes it."""

from __future__ import annotations

from simulator.api.objects import Key, is_terminating, key_of
from simulator.api.store import Change
from simulator.controllers.controller import ANY_REMOVAL, Controller


class NamespaceController(Controller):
    watches = ("Namespace", ANY_REMOVAL)

    def observe(self, change: Change) -> None:
        key = change.key if change.key.kind == "Namespace" else Key("Namespace", "", change.key.namespace)
        if (namespace := self.api.store.get(key)) and is_terminating(namespace):
            self.dirty[key] = None

    def contents(self, namespace: str) -> list[Key]:
        store = self.api.store
        self.api.budget.spend(sum(map(store.count, store.kinds())) // 4)
        return [key_of(item) for kind in store.kinds() for item in store.all(kind, namespace)]

    def sync(self, key: Key) -> None:
        namespace = self.api.store.get(key)
        if namespace is None or not is_terminating(namespace):
            return
        for item in self.contents(key.name):
            if not is_terminating(self.api.get(item)):
                self.api.delete(item)
        if not self.contents(key.name) and not namespace["metadata"].get("finalizers"):
            self.api.remove(key)
