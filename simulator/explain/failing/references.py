"""The ConfigMaps, Secrets and keys that a pod needs and that do not exist."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from simulator.api.store import Store
from simulator.kube.objects import FieldPath, Key, Manifest, dig
from simulator.kube.types import Container, Pod
from simulator.messages import Message, listed

ENV_SOURCES = {"configMapKeyRef": "ConfigMap", "secretKeyRef": "Secret"}
ENV_FROM_SOURCES = {"configMapRef": "ConfigMap", "secretRef": "Secret"}
VOLUME_SOURCES = {"configMap": "ConfigMap", "secret": "Secret"}


class Reference(NamedTuple):
    target: Key
    name_field: FieldPath
    keys: dict[FieldPath, str]  # the keys that it asks for, by their fields


class Missing(NamedTuple):
    reference: Reference
    field: FieldPath
    key: str = ""  # empty when the whole object is missing


def container_references(pod: Pod, container: Container, path: FieldPath) -> Iterator[Reference]:
    for index, source in enumerate(container.get("envFrom", ())):
        yield from references_in(pod, source, (*path, "envFrom", index), ENV_FROM_SOURCES)
    for index, variable in enumerate(container.get("env", ())):
        yield from references_in(pod, variable.get("valueFrom", {}), (*path, "env", index, "valueFrom"), ENV_SOURCES)


def volume_references(pod: Pod, volume: Manifest, path: FieldPath) -> Iterator[Reference]:
    yield from references_in(pod, volume, path, VOLUME_SOURCES)
    for index, source in enumerate(dig(volume, "projected", "sources") or ()):
        yield from references_in(pod, source, (*path, "projected", "sources", index), VOLUME_SOURCES)


def references_in(pod: Pod, holder: Manifest, path: FieldPath, kinds: dict[str, str]) -> Iterator[Reference]:
    for field, kind in kinds.items():
        if (source := holder.get(field)) and not source.get("optional"):
            name = "secretName" if "secretName" in source else "name"
            askers = {(): source} | {("items", index): item for index, item in enumerate(source.get("items", ()))}
            keys = {(*path, field, *at, "key"): asker["key"] for at, asker in askers.items() if "key" in asker}
            yield Reference(Key(kind, pod["metadata"]["namespace"], source.get(name, "")), (*path, field, name), keys)


def keys_of(manifest: Manifest) -> list[str]:
    return sorted({*manifest.get("data", ()), *manifest.get("binaryData", ())})


def first_missing(store: Store, references: Iterable[Reference]) -> Missing | None:
    for reference in references:
        if not (found := store.get(reference.target)):
            return Missing(reference, reference.name_field)
        for field, key in reference.keys.items():
            if key not in keys_of(found):
                return Missing(reference, field, key)
    return None


def missing_sentence(store: Store, missing: Missing) -> Message:
    kind, namespace, name = target = missing.reference.target
    if found := store.get(target):
        if keys := listed(f"`{key}`" for key in keys_of(found)):
            return Message(
                "It needs the key `{key}` of the {kind} `{name}`, which has only {keys}.",
                key=missing.key,
                kind=kind,
                name=name,
                keys=keys,
            )
        return Message(
            "It needs the key `{key}` of the {kind} `{name}`, which is empty.", key=missing.key, kind=kind, name=name
        )
    if others := [item["metadata"]["namespace"] for item in store.all(kind) if item["metadata"]["name"] == name]:
        return Message(
            "It needs the {kind} `{name}`, which is in the namespace `{other}`. A pod can use only those of its own "
            "namespace, `{namespace}`.",
            kind=kind,
            name=name,
            other=others[0],
            namespace=namespace,
        )
    return Message(
        "It needs the {kind} `{name}`, and the namespace `{namespace}` has none of that name.",
        kind=kind,
        name=name,
        namespace=namespace,
    )
