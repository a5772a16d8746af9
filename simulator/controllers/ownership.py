"""Owner references, and how a controller adopts what its selector matches and releases the rest."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, overload

from simulator.api.server import ApiServer
from simulator.controllers.indexes import selector_of
from simulator.kube.objects import Key, Manifest, controller_of, is_terminating, labels_of, stored_kind, with_field
from simulator.kube.types import OwnerReference, Pod, ReplicaSet


def reference_to(owner: Manifest) -> OwnerReference:
    return {
        "apiVersion": owner["apiVersion"],
        "kind": owner["kind"],
        "name": owner["metadata"]["name"],
        "uid": owner["metadata"]["uid"],
        "controller": True,
        "blockOwnerDeletion": True,
    }


def references_of(item: Manifest) -> list[OwnerReference]:
    references: list[OwnerReference] = item["metadata"].get("ownerReferences", [])
    return references


def with_references(item: Manifest, references: list[OwnerReference]) -> Manifest:
    return with_field(item, ("metadata", "ownerReferences"), references or None)


def disowned(item: Manifest, uid: str) -> Manifest:
    return with_references(item, [reference for reference in references_of(item) if reference["uid"] != uid])


def find_owner(api: ApiServer, reference: Manifest | None, namespace: str) -> Manifest | None:
    if reference is None:
        return None
    kind, name = stored_kind(reference["apiVersion"], reference["kind"]), reference["name"]
    owner = api.store.get(Key(kind, namespace, name)) or api.store.get(Key(kind, "", name))
    return owner if owner and owner["metadata"]["uid"] == reference["uid"] else None


def is_controlled_by(item: Manifest, owner: Manifest) -> bool:
    reference, metadata = controller_of(item), owner["metadata"]
    if reference is None or item["metadata"]["namespace"] != metadata["namespace"]:
        return False
    return (reference["uid"], reference["kind"], reference["name"]) == (
        metadata["uid"],
        owner["kind"],
        metadata["name"],
    )


@overload
def controlled_by(api: ApiServer, owner: Manifest, kind: Literal["Pod"]) -> list[Pod]: ...
@overload
def controlled_by(api: ApiServer, owner: Manifest, kind: Literal["ReplicaSet"]) -> list[ReplicaSet]: ...
@overload
def controlled_by(api: ApiServer, owner: Manifest, kind: str) -> list[Manifest]: ...
def controlled_by(api: ApiServer, owner: Manifest, kind: str) -> list[Any]:
    owned = api.store.owned_by(owner["metadata"]["uid"])
    api.budget.spend(len(owned))
    return [item for item in owned if item["kind"] == kind and is_controlled_by(item, owner)]


def adopt(api: ApiServer, owner: Manifest, matching: Iterable[Manifest]) -> None:
    for item in () if is_terminating(owner) else matching:
        if controller_of(item) is None and not is_terminating(item):
            others = references_of(disowned(item, owner["metadata"]["uid"]))
            api.put(with_references(item, [*others, reference_to(owner)]))


def release_unmatched(api: ApiServer, owner: Manifest, kind: str) -> None:
    selector = selector_of(owner)
    for item in () if is_terminating(owner) else controlled_by(api, owner, kind):
        if not selector.matches(labels_of(item)):
            api.put(disowned(item, owner["metadata"]["uid"]))


def without_finalizer(item: Manifest, finalizer: str) -> Manifest:
    rest = [name for name in item["metadata"].get("finalizers", ()) if name != finalizer]
    return with_field(item, ("metadata", "finalizers"), rest or None)
