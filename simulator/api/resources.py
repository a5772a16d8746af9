"""The resources that the API serves: those that are built in, and those that the store's definitions add."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache

from simulator.api.errors import unknown_resource
from simulator.api.protocol import METRICS
from simulator.api.rest_mapper import SCALE, Resource, by_kind, by_name, by_stored_kind
from simulator.api.store import Store
from simulator.kube.objects import Key, Manifest
from simulator.kube.schema import VENDOR


@cache
def discovered() -> dict[tuple[str, str], Resource]:
    """By group version and name, such as "apps/v1" and "deployments/scale". A subresource may be of another group."""
    listed = json.loads((VENDOR / "discovery.json").read_bytes())
    return {
        (group["groupVersion"], item["name"]): Resource(
            item["kind"],
            f"{item['group']}/{item['version']}" if "group" in item else group["groupVersion"],
            item["name"],
            item["singularName"],
            item["namespaced"],
            tuple(item.get("shortNames", ())),
            tuple(item.get("categories", ())),
            tuple(item["verbs"]),
        )
        for group in listed
        for item in group["resources"]
    }


@cache
def built_in() -> list[Resource]:
    """In discovery order, which decides what an ambiguous name means."""
    return [resource for resource in discovered().values() if "/" not in resource.plural]


@cache
def built_in_subresources() -> dict[tuple[str, str], dict[str, Resource]]:
    found: dict[tuple[str, str], dict[str, Resource]] = {}
    for (api_version, path), resource in discovered().items():
        plural, _, name = path.partition("/")
        found.setdefault((api_version, plural), {}).update({name: resource} if name else {})
    return found


def subresources_of(resource: Resource) -> dict[str, Resource]:
    """Those of the real server, by name. A custom resource has a status, unless its definition is followed."""
    if resource.api_version == METRICS:
        return {}
    of_custom = {"status": subresource_of(resource, "status")}
    return built_in_subresources().get((resource.api_version, resource.plural), of_custom)


def subresource_of(custom: Resource, name: str) -> Resource:
    body, verbs = SCALE if name == "scale" else custom, ("get", "patch", "update")
    return Resource(body.kind, body.api_version, f"{custom.plural}/{name}", "", custom.namespaced, verbs=verbs)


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


def custom_resources(store: Store) -> list[Resource]:
    return [item for definition in store.all("CustomResourceDefinition") for item in custom(definition)]


def resources(store: Store) -> list[Resource]:
    return [*built_in(), *custom_resources(store)]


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
    if (likely := built_in_by_kind().get(kind)) and likely.api_version == api_version:
        return likely
    return by_kind(candidates(store, kind), api_version, kind)


def resource_of(store: Store, kind: str) -> Resource:
    """By the `kind` of a key."""
    return by_stored_kind(candidates(store, kind), kind)


@cache
def built_in_by_plural() -> dict[tuple[str, str], Resource]:
    return {(resource.api_version, resource.plural): resource for resource in built_in()}


def resource_at(store: Store, api_version: str, plural: str) -> Resource:
    """By the parts of its address."""
    if found := built_in_by_plural().get((api_version, plural)):
        return found
    definition = definition_of(store, f"{plural}.{api_version.rpartition('/')[0]}")
    for resource in custom(definition) if definition else ():
        if resource.api_version == api_version:
            return resource
    raise unknown_resource()


def definition_of(store: Store, qualified_plural: str) -> Manifest | None:
    return store.get(Key("CustomResourceDefinition", "", qualified_plural))


def resource_named(store: Store, name: str) -> Resource | None:
    return by_name(resources(store), name)
