"""Empties a namespace that is being deleted, and then removes it."""

from __future__ import annotations

from simulator.api.store import Change
from simulator.controllers.controller import ANY_REMOVAL, Controller
from simulator.kube.objects import Key, is_terminating, key_of


class NamespaceController(Controller):
    watches = ("Namespace", ANY_REMOVAL)

    def observe(self, change: Change) -> None:
        key = change.key if change.key.kind == "Namespace" else Key("Namespace", "", change.key.namespace)
        if (namespace := self.api.store.get(key)) and is_terminating(namespace):
            self.dirty[key] = None

    def sync(self, key: Key) -> None:
        store = self.api.store
        namespace = store.get(key)
        if namespace is None or not is_terminating(namespace):
            return
        self.api.budget.spend(sum(map(store.count, store.kinds())) // 2)
        # Pods go first, so that none runs without the policies of its namespace.
        is_empty = self.empty(key.name, ["Pod"]) and self.empty(key.name, list(store.kinds()))
        if is_empty and not namespace["metadata"].get("finalizers"):
            self.api.remove(key)

    def empty(self, namespace: str, kinds: list[str]) -> bool:
        """Deletes the objects of these kinds, and says whether they are all gone."""
        keys = [key_of(item) for kind in kinds for item in self.api.store.all(kind, namespace)]
        for key in keys:
            if not is_terminating(self.api.get(key)):
                self.api.delete(key)
        return not any(map(self.api.store.get, keys))
