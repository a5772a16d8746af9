"""What the server says of itself: its version, and its resources as aggregated discovery lists them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from simulator.api.errors import method_not_allowed, unknown_resource
from simulator.api.handler.subresources import SUBRESOURCES
from simulator.api.kinds.registry import kind_named
from simulator.api.protocol import Request, Response
from simulator.api.resources import built_in, custom_resources
from simulator.api.rest_mapper import Resource
from simulator.api.server import ApiServer
from simulator.kube.objects import Manifest


def serve(api: ApiServer, request: Request) -> Response:
    if request.verb != "get":
        raise method_not_allowed()
    if request.path == "/version":
        return Response(200, version_info(api.settings.release))
    core, *named = built_in_groups()
    if request.path == "/api":
        return group_list([core])
    if request.path == "/apis":
        return group_list(named + groups_of(sorted(custom_resources(api.store), key=lambda resource: resource.group)))
    raise unknown_resource()


def version_info(release: str) -> Manifest:
    major, minor, _ = release.removeprefix("v").split(".")
    return {"compiler": "gc", "gitVersion": release, "major": major, "minor": minor, "platform": "linux/amd64"}


def group_list(groups: list[Manifest]) -> Response:
    identity = {"apiVersion": "apidiscovery.k8s.io/v2", "kind": "APIGroupDiscoveryList"}
    return Response(200, {**identity, "metadata": {}, "items": groups})


@cache
def built_in_groups() -> list[Manifest]:
    """The core group comes first."""
    return groups_of(built_in())


def groups_of(resources: Iterable[Resource]) -> list[Manifest]:
    groups: dict[str, dict[str, list[Manifest]]] = {}
    for resource in resources:
        groups.setdefault(resource.group, {}).setdefault(resource.version, []).append(entry(resource))
    return [
        {
            "metadata": {"name": group},
            "versions": [{"version": version, "resources": entries} for version, entries in versions.items()],
        }
        for group, versions in groups.items()
    ]


def entry(resource: Resource) -> Manifest:
    subresources = (*kind_named(resource.stored_kind).subresources, "status")
    return {
        "resource": resource.plural,
        "singularResource": resource.singular,
        "responseKind": {"group": resource.group, "version": resource.version, "kind": resource.kind},
        "scope": "Namespaced" if resource.namespaced else "Cluster",
        "shortNames": list(resource.short_names),
        "categories": list(resource.categories),
        "verbs": list(resource.verbs),
        "subresources": [{"subresource": name, "verbs": sorted(SUBRESOURCES[name])} for name in subresources],
    }
