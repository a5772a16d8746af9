"""What a definition declares for one version of its resource."""

from __future__ import annotations

import re
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from simulator.api.custom.pruning import prune
from simulator.api.kinds.kind import Kind, selectable
from simulator.api.kinds.registry import kind_named
from simulator.api.resources import custom_resources, definition_of, subresource_of, subresources_of
from simulator.api.rest_mapper import Resource
from simulator.api.settings import Settings
from simulator.api.store import Store
from simulator.kube.custom_schema import KEEPS_UNKNOWN, declared_schema, keywords
from simulator.kube.objects import Manifest, dig
from simulator.limits import Budget
from simulator.messages import Caveat

VERBS = ("delete", "deletecollection", "get", "list", "patch", "create", "update", "watch")
VERSION = re.compile(r"v(\d{1,9})(?:(alpha|beta)(\d{1,9}))?")


class ApiState(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def budget(self) -> Budget: ...

    @property
    def is_lenient(self) -> bool: ...


class CustomVersion(Struct, frozen=True):
    definition: Manifest
    entry: Manifest  # of spec.versions

    @property
    def schema(self) -> Manifest:
        return keywords(declared_schema(self.definition, self.entry["name"]) or {KEEPS_UNKNOWN: True})

    @property
    def subresources(self) -> Manifest:
        subresources: Manifest = self.entry.get("subresources", {})
        return subresources

    def scale_path(self, name: str) -> tuple[str, ...]:
        return tuple(self.subresources["scale"].get(f"{name}Path", "").removeprefix(".").split("."))

    def deprecation(self, resource: Resource) -> str:
        if not self.entry.get("deprecated"):
            return ""
        current = [
            one["name"] for one in self.definition["spec"]["versions"] if one["served"] and not one.get("deprecated")
        ]
        best = min([resource.version, *current], key=priority)
        advice = f"; use {resource.group}/{best} {resource.kind}" if best != resource.version else ""
        return str(
            self.entry.get("deprecationWarning", f"{resource.api_version} {resource.kind} is deprecated{advice}")
        )

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        if self.entry["storage"] or dig(self.definition, "spec", "conversion", "strategy") != "Webhook":
            return ()
        return (Caveat("Podium does not call conversion webhooks. Between versions it changes only the apiVersion."),)


def custom_version(api: ApiState, resource: Resource) -> CustomVersion | None:
    """None for a resource that is built in, and while a scenario of version 1 starts, since a stored one must open."""
    if resource.fields or api.is_lenient:
        return None
    definition = definition_of(api.store, resource.qualified_plural) or {}
    entries = dig(definition, "spec", "versions") or ()
    return next((CustomVersion(definition, entry) for entry in entries if entry["name"] == resource.version), None)


def priority(version: str) -> tuple[int, int, int, str]:
    """Sorts as v2, v1, v1beta2, v1alpha1, and then any other name."""
    found = VERSION.fullmatch(version)
    return (
        ((None, "beta", "alpha").index(found[2]), -int(found[1]), -int(found[3] or 0), "")
        if found
        else (3, 0, 0, version)
    )


def is_served(api: ApiState, resource: Resource) -> bool:
    version = custom_version(api, resource)
    return not version or version.entry["served"]


def served_resources(api: ApiState) -> list[Resource]:
    """The custom ones, with the preferred version first."""
    found = custom_resources(api.store)
    served = (replace(resource, verbs=VERBS) for resource in found if is_served(api, resource))
    return sorted(served, key=lambda resource: priority(resource.version))


def declared_kind(api: ApiState, resource: Resource) -> Kind:
    if not (version := custom_version(api, resource)):
        return kind_named(resource.stored_kind)
    labels = (field["jsonPath"].removeprefix(".") for field in version.entry.get("selectableFields", ()))
    return Kind(resource.stored_kind, selectable_fields=selectable(*labels), deprecation=version.deprecation(resource))


def declared_subresources(api: ApiState, resource: Resource) -> dict[str, Resource]:
    if not (version := custom_version(api, resource)):
        return subresources_of(resource)
    return {name: subresource_of(resource, name) for name in ("status", "scale") if name in version.subresources}


def writes_status_apart(api: ApiState, resource: Resource) -> bool:
    """Through its subresource. Otherwise the status is a field like any other."""
    version = custom_version(api, resource)
    return not version or "status" in version.subresources


def as_served(api: ApiState, resource: Resource, stored: Manifest) -> Manifest:
    """In the version asked for, and by today's schema."""
    if not (version := custom_version(api, resource)):
        return stored
    written, defined = (int(one["metadata"].get("resourceVersion", 0)) for one in (stored, version.definition))
    if stored["apiVersion"] == resource.api_version and written > defined:
        return stored
    converted = {**stored, "apiVersion": resource.api_version}
    return prune(converted, version.schema, api.budget)[0]
