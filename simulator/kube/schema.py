"""Kubernetes' OpenAPI definitions: types, known fields, merge keys and descriptions."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path

from msgspec import Raw, Struct, field, json

from simulator.kube.objects import Manifest

VENDOR = Path(__file__).with_name("vendor")
QUANTITY = "io.k8s.apimachinery.pkg.api.resource.Quantity"
OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"


class ServedAs(Struct):
    kinds: tuple[dict[str, str], ...] = field(default=(), name="x-kubernetes-group-version-kind")


@cache
def unread_definitions() -> dict[str, Raw]:
    """Most runs need few of them."""
    return json.decode((VENDOR / "definitions.json").read_bytes(), type=dict[str, Raw])


@cache
def definition_named(name: str) -> Manifest:
    definition: Manifest = json.decode(unread_definitions()[name])
    return definition


@cache
def definitions() -> dict[str, Manifest]:
    return {name: definition_named(name) for name in unread_definitions()}


@cache
def definition_names() -> dict[tuple[str, str], str]:
    return {
        (f"{served['group']}/{served['version']}".removeprefix("/"), served["kind"]): name
        for name, text in unread_definitions().items()
        for served in json.decode(text, type=ServedAs).kinds
    }


@lru_cache(maxsize=256)
def reference_to(api_version: str, kind: str) -> Manifest | None:
    """None for a custom resource."""
    name = definition_names().get((api_version, kind))
    return {"$ref": f"#/definitions/{name}"} if name else None


@lru_cache(maxsize=256)
def definition_for(api_version: str, kind: str) -> Manifest | None:
    reference = reference_to(api_version, kind)
    return resolve(reference) if reference else None


def name_of(schema: Manifest) -> str:
    """The definition that a schema refers to, or an empty string."""
    return str(schema.get("$ref", "")).removeprefix("#/definitions/")


def resolve(schema: Manifest) -> Manifest:
    return definition_named(name_of(schema)) if "$ref" in schema else schema


def field_schema(schema: Manifest, name: str) -> Manifest:
    """Empty when nothing is known of the field."""
    holder = resolve(schema)
    return holder.get("properties", {}).get(name) or holder.get("additionalProperties") or {}
