"""Kubernetes' OpenAPI definitions: types, known fields, merge keys and descriptions."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from pathlib import Path

from simulator.kube.objects import Manifest

VENDOR = Path(__file__).with_name("vendor")
QUANTITY = "io.k8s.apimachinery.pkg.api.resource.Quantity"
OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"


@cache
def definitions() -> dict[str, Manifest]:
    loaded: dict[str, Manifest] = json.loads((VENDOR / "definitions.json").read_bytes())
    return loaded


@cache
def definition_names() -> dict[tuple[str, str], str]:
    return {
        (f"{served['group']}/{served['version']}".removeprefix("/"), served["kind"]): name
        for name, definition in definitions().items()
        for served in definition.get("x-kubernetes-group-version-kind", ())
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
    return definitions()[name_of(schema)] if "$ref" in schema else schema


def field_schema(schema: Manifest, name: str) -> Manifest:
    """Empty when nothing is known of the field."""
    holder = resolve(schema)
    return holder.get("properties", {}).get(name) or holder.get("additionalProperties") or {}
