"""OpenAPI v3, made from the vendored definitions and those of custom resources.

It has every schema, and of each resource's operations the one that clients read: its patch, or else its create.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache

from simulator.api.custom.definitions import served_resources
from simulator.api.errors import unknown_resource
from simulator.api.protocol import PATCH_MEDIA_TYPES, Encoded
from simulator.api.resources import built_in, definition_of
from simulator.api.rest_mapper import Resource
from simulator.api.server import ApiServer
from simulator.kube.custom_schema import declared_schema
from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Manifest, with_field
from simulator.kube.schema import OBJECT_META, QUANTITY, definition_names, definitions, name_of

COMPONENTS = "#/components/schemas/"
GROUP_VERSION_KIND = "x-kubernetes-group-version-kind"
# Version 2 can call these only strings.
UNIONS = {QUANTITY: ("string", "number"), "io.k8s.apimachinery.pkg.util.intstr.IntOrString": ("integer", "string")}
WRITE_PARAMETERS = [
    {"name": name, "in": "query", "schema": {"type": "string"}}
    for name in ("dryRun", "fieldManager", "fieldValidation")
]
# kubectl asks for version 2 only to check the items of a List. Without definitions, it leaves them to the server.
EMPTY_VERSION_2 = Encoded("application/com.github.proto-openapi.spec.v2.v1.0+protobuf", b"\x0a\x032.0")
CHARACTERS_A_UNIT = 20


def document_at(api: ApiServer, path: Sequence[str]) -> Manifest | Encoded:
    match path:
        case ["v2"]:
            return EMPTY_VERSION_2
        case ["v3"]:
            return index(api)
        case ["v3", *rest] if "/".join(rest) in built_in_roots():
            return built_in_document("/".join(rest))
        case ["v3", *rest] if found := [item for item in served_resources(api) if root_of(item) == "/".join(rest)]:
            return custom_document(api, found)
    raise unknown_resource()


def root_of(resource: Resource) -> str:
    return f"{'apis' if resource.group else 'api'}/{resource.api_version}"


@cache
def built_in_roots() -> dict[str, str]:
    """Each with the hash that lets a client keep its document."""
    mark = f"{stable_hash(sorted(definitions())):032X}"
    return dict.fromkeys(map(root_of, built_in()), f"?hash={mark}")


def index(api: ApiServer) -> Manifest:
    roots = dict.fromkeys(map(root_of, served_resources(api)), "") | built_in_roots()
    return {"paths": {root: {"serverRelativeURL": f"/openapi/v3/{root}{query}"} for root, query in roots.items()}}


@cache
def built_in_document(root: str) -> Encoded:
    resources = [resource for resource in built_in() if root_of(resource) == root]
    names = [definition_names()[resource.api_version, resource.kind] for resource in resources]
    return Encoded("application/json", document(resources, schemas_reached_from(names)), may_be_cached=True)


def custom_document(api: ApiServer, resources: list[Resource]) -> Encoded:
    schemas = schemas_reached_from([OBJECT_META])
    for resource in resources:
        name = ".".join([*reversed(resource.group.split(".")), resource.version, resource.kind])
        schemas[name] = custom_schema(definition_of(api.store, resource.qualified_plural), resource)
    content = document(resources, schemas)
    api.budget.spend(len(content) // CHARACTERS_A_UNIT)
    return Encoded("application/json", content)


def custom_schema(definition: Manifest | None, resource: Resource) -> Manifest:
    declared = declared_schema(definition, resource.version) or {"type": "object"}
    common = definitions()[definition_names()["v1", "Pod"]]["properties"]
    header = {name: converted(common[name]) for name in ("apiVersion", "kind", "metadata")}
    properties = {**declared.get("properties", {}), **header}
    return {**declared, "properties": properties, GROUP_VERSION_KIND: [resource.group_version_kind]}


def document(resources: Iterable[Resource], schemas: Manifest) -> bytes:
    header = {"openapi": "3.0.0", "info": {"title": "Kubernetes", "version": "unversioned"}}
    whole = {**header, "paths": dict(map(path_of, resources)), "components": {"schemas": schemas}}
    return json.dumps(whole, separators=(",", ":")).encode()


def path_of(resource: Resource) -> tuple[str, Manifest]:
    path = f"/{root_of(resource)}{'/namespaces/{namespace}' * resource.namespaced}/{resource.plural}"
    operation = {
        "parameters": WRITE_PARAMETERS,
        "responses": {"200": {"description": "OK"}},
        GROUP_VERSION_KIND: resource.group_version_kind,
    }
    if "patch" not in resource.verbs:
        return path, {"post": operation}
    is_custom = (resource.api_version, resource.kind) not in definition_names()
    accepted = [media for media, patch_type in PATCH_MEDIA_TYPES.items() if patch_type != "strategic" or not is_custom]
    return f"{path}/{{name}}", {"patch": {**operation, "requestBody": {"content": {media: {} for media in accepted}}}}


def schemas_reached_from(names: list[str]) -> dict[str, Manifest]:
    schemas: dict[str, Manifest] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) not in schemas:
            schemas[name] = named_schema(name)
            waiting += re.findall(f'"{COMPONENTS}([^"]+)"', json.dumps(schemas[name]))
    return schemas


def named_schema(name: str) -> Manifest:
    schema = converted(definitions()[name])
    if name not in UNIONS:
        return schema
    return {**with_field(schema, ("type",), None), "oneOf": [{"type": member} for member in UNIONS[name]]}


def converted(schema: Manifest) -> Manifest:
    """From version 2, where a reference may have other keys beside it."""
    result = {key: value for key, value in schema.items() if key != "$ref"}
    if "$ref" in schema:
        reference = {"$ref": COMPONENTS + name_of(schema)}
        return {**result, "allOf": [reference]} if result else reference
    if "properties" in schema:
        result["properties"] = {name: converted(field) for name, field in schema["properties"].items()}
    return result | {key: converted(schema[key]) for key in ("items", "additionalProperties") if key in schema}
