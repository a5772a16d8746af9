"""The objects that a list or a watch selects."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from simulator.api.custom.definitions import declared_kind
from simulator.api.errors import ApiError
from simulator.api.events import EVENT_COST, event_manifests
from simulator.api.handler.field_selectors import field_terms
from simulator.api.handler.scope import RequestScope
from simulator.kube.objects import Manifest, key_of, labels_of
from simulator.kube.selector_syntax import parse_selector

SCAN_COST = 3


class Selection:
    def __init__(self, scope: RequestScope) -> None:
        self.budget = scope.api.budget
        self.budget.spend(len(scope.options.label_selector) + len(scope.options.field_selector))
        try:
            self.labels = parse_selector(scope.options.label_selector)
        except ValueError as error:
            raise ApiError("BadRequest", str(error)) from error
        self.terms = field_terms(declared_kind(scope.api, scope.resource), scope.options.field_selector)

    def required(self, label: str) -> str | None:
        """The value that a field must have."""
        return next((term.value for term in self.terms if term.field.label == label and term.equals), None)

    def among(self, items: Sequence[Manifest]) -> Sequence[Manifest]:
        if not (tests := len(self.terms) + len(self.labels.requirements)):
            return items
        self.budget.spend(tests * len(items))
        if self.labels.requirements:
            items = [item for item in items if self.labels.matches(labels_of(item))]
        for term in self.terms:
            items = list(filter(term.matches, items))
        return items


def listed(scope: RequestScope) -> Sequence[Manifest]:
    selection = Selection(scope)
    if scope.resource.stored_kind == "Event" and not scope.options.owner_uid:
        return selection.among(events(scope, selection.required("involvedObject.uid")))
    return selection.among(stored(scope, selection))


def stored(scope: RequestScope, selection: Selection) -> Sequence[Manifest]:
    """Through one of the store's indexes, where the request allows it."""
    store, kind = scope.api.store, scope.resource.stored_kind
    if owner := scope.options.owner_uid:
        dependents = store.owned_by(owner)
        scope.api.budget.spend(len(dependents))
        return in_key_order(in_namespace(scope, (item for item in dependents if key_of(item).kind == kind)))
    if kind == "Pod" and (node := selection.required("spec.nodeName")):
        return in_key_order(in_namespace(scope, store.pods_on(node)))
    found = store.all(kind, scope.namespace or None)
    scope.api.budget.spend(SCAN_COST * len(found))
    return found


def events(scope: RequestScope, about: str | None) -> Sequence[Manifest]:
    """A real event's name grows with its time, so those about one object come in the order of their recording."""
    api = scope.api
    found = in_namespace(scope, event_manifests(api.events, api.clock.now, about))
    if about is not None:
        api.budget.spend(len(api.events) // 2)
        return found
    # A kubelet's series are counted from their start, however old.
    api.budget.spend((SCAN_COST + EVENT_COST) * len(found) + len(api.events) * api.settings.rules.runs_containers)
    return in_key_order(found)


def in_namespace(scope: RequestScope, items: Iterable[Manifest]) -> list[Manifest]:
    namespace = scope.namespace
    return [item for item in items if not namespace or item["metadata"]["namespace"] == namespace]


def in_key_order(items: Iterable[Manifest]) -> list[Manifest]:
    return sorted(items, key=lambda item: f"{item['metadata'].get('namespace', '')}/{item['metadata']['name']}")


def version_of(scope: RequestScope) -> int:
    """The resourceVersion of a list. Events are kept beside the store, and so have their own count."""
    return len(scope.api.events) if scope.resource.stored_kind == "Event" else scope.api.store.revision
