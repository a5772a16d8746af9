"""The kinds that the API serves, and their names on the command line."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from simulator.api.errors import ApiError
from simulator.api.store import Store
from simulator.kube.objects import Manifest, stored_kind
from simulator.kube.schema import VENDOR


class Resource(NamedTuple):
    kind: str
    api_version: str
    plural: str
    singular: str
    namespaced: bool
    short_names: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch")

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]

    @property
    def stored_kind(self) -> str:
        """The `kind` of its keys in the store."""
        return stored_kind(self.api_version, self.kind)

    @property
    def qualified_plural(self) -> str:
        return f"{self.plural}.{self.group}" if self.group else self.plural

    @property
    def qualified_singular(self) -> str:
        return f"{self.kind.lower()}.{self.group}" if self.group else self.kind.lower()


@cache
def built_in() -> list[Resource]:
    """In discovery order, which decides what an ambiguous name means."""
    listed = json.loads((VENDOR / "discovery.json").read_bytes())
    return [
        Resource(
            item["kind"],
            group["groupVersion"],
            item["name"],
            item["singularName"],
            item["namespaced"],
            tuple(item.get("shortNames", ())),
            tuple(item.get("categories", ())),
            tuple(item["verbs"]),
        )
        for group in listed
        for item in group["resources"]
        if "/" not in item["name"]
    ]


def custom(definition: Manifest) -> list[Resource]:
    spec, names = definition["spec"], definition["spec"]["names"]
    return [
        Resource(
            names["kind"],
            f"{spec['group']}/{version['name']}",
            names["plural"],
            names.get("singular") or names["kind"].lower(),
            spec["scope"] == "Namespaced",
            tuple(names.get("shortNames", ())),
            tuple(names.get("categories", ())),
        )
        for version in spec["versions"]
    ]


def resources(store: Store) -> list[Resource]:
    return [*built_in(), *(item for definition in store.all("CustomResourceDefinition") for item in custom(definition))]


@cache
def built_in_by_kind() -> dict[str, Resource]:
    return {resource.kind: resource for resource in reversed(built_in())}


def candidates(store: Store, kind: str) -> Iterator[Resource]:
    """All resources, with the likely one first: every write asks."""
    if likely := built_in_by_kind().get(kind):
        yield likely
    yield from resources(store)


def resource_for(store: Store, api_version: str, kind: str) -> Resource:
    """Raises an ApiError with the reason NoMatch."""
    for resource in candidates(store, kind):
        if resource.kind == kind and resource.api_version == api_version:
            return resource
    served = next((item for item in resources(store) if item.kind.lower() == kind.lower()), None)
    hint = f"Write apiVersion: {served.api_version} and kind: {served.kind}." if served else ""
    raise ApiError("NoMatch", f'no matches for kind "{kind}" in version "{api_version}"', path=("kind",), hint=hint)


def resource_of(store: Store, kind: str) -> Resource:
    """By the `kind` of a key."""
    for resource in candidates(store, kind):
        if resource.stored_kind == kind:
            return resource
    raise ApiError("NotFound", "the server could not find the requested resource")


def resource_named(store: Store, name: str) -> Resource | None:
    """By any name that kubectl takes: po, pod, Pods, deployments.apps, deployment.v1.apps."""
    word, _, rest = name.lower().partition(".")
    for resource in resources(store):
        version = resource.api_version.rpartition("/")[2]
        in_group = resource.group.startswith(rest) or rest == f"{version}.{resource.group}"
        is_short_name = word in resource.short_names and name.startswith(word)  # only these heed the case
        if in_group and (is_short_name or word in (resource.plural, resource.singular, resource.kind.lower())):
            return resource
    return None
