"""Checks a manifest against the schema, and gives it the one spelling that the API server stores."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from simulator.api.decoding_hints import field_hint, item_hint, unknown_field_hint
from simulator.api.errors import ApiError, prefixed
from simulator.clock import datetime_at, format_time, parse_time
from simulator.kube.go_format import JSON_TYPES, quoted
from simulator.kube.objects import FieldPath, Manifest, MapKey, MutableManifest, path_text
from simulator.kube.quantity import QuantityError, stored_text
from simulator.kube.schema import OBJECT_META, QUANTITY, name_of, reference_to, resolve
from simulator.messages import Message

PYTHON_TYPES: dict[str, list[type]] = {
    "boolean": [bool],
    "number": [int, float],
    "string": [str],
    "array": [list],
    "object": [dict],
}
TEXT = {"type": "string"}
ZEROS: dict[str, Any] = {"boolean": False, "integer": 0, "number": 0, "string": "", "array": [], "object": {}}
# The schema does not say which fields tell "empty" from "absent", so the ones that matter are named.
KEPT_WHEN_EMPTY = frozenset({"storageClassName", "apiGroup", "string"})
DROPPED_WHEN_ZERO = frozenset(
    "globalDefault hostIPC hostNetwork hostPID hostPort initialDelaySeconds minReadySeconds nodePort paused "
    "publishNotReadyAddresses readOnly stdin stdinOnce tty unschedulable".split()
)
# Version 1 of a scenario went without these two, and its pods are named from what it stored.
EXACTLY_KEPT = frozenset(
    "appProtocol completionMode failurePolicy fsGroupChangePolicy fsGroupPolicy holderIdentity ingressClassName "
    "internalTrafficPolicy ipFamilyPolicy loadBalancerClass localhostProfile managedBy matchPolicy mountPropagation "
    "maxSurge maxUnavailable minAvailable NetworkPolicyPort.port "
    "nodeAffinityPolicy nodeTaintsPolicy persistentVolumeName podReplacementPolicy preemptionPolicy procMount "
    "reclaimPolicy recursiveReadOnly resourceClaimName resourceClaimTemplateName runtimeClassName seLinuxChangePolicy "
    "selectPolicy supplementalGroupsPolicy timeZone trafficDistribution unhealthyPodEvictionPolicy "
    "volumeAttributesClassName volumeBindingMode volumeMode NetworkPolicyPort.protocol".split()
)
EXACTLY_DROPPED = frozenset(
    "chapAuthDiscovery chapAuthSession clusterScope Event.count deprecated deprecatedCount exclusiveMaximum "
    "exclusiveMinimum healthCheckNodePort insecureSkipTLSVerify matchingPrecedence nullable number "
    "preserveUnknownFields sslEnabled uniqueItems x-kubernetes-embedded-resource "
    "x-kubernetes-int-or-string AWSElasticBlockStoreVolumeSource.partition "
    "GCEPersistentDiskVolumeSource.partition PersistentVolumeSpec.storageClassName Probe.failureThreshold "
    "Probe.periodSeconds Probe.successThreshold Probe.timeoutSeconds Subject.apiGroup".split()
)
BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
ABSENT_WHEN_MISSING = frozenset({"selector"})
MOST_UNKNOWN_FIELDS = 100


class DecodeError(Exception):
    def __init__(self, message: str, path: FieldPath, hint: str, *, unstructured: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.hint = hint
        self.unstructured = unstructured or message  # its wording after a strategic merge patch

    def as_bad_request(self, manifest: Manifest) -> ApiError:
        kind, version = manifest["kind"], manifest["apiVersion"].rpartition("/")[2]
        message = prefixed(f'{kind} in version "{version}" cannot be handled as a {kind}: ', self.message)
        return ApiError("BadRequest", message, path=self.path, hint=self.hint)


class GoStruct(Struct, frozen=True):
    """A definition that has fields."""

    name: str
    fields: Manifest
    required: Sequence[str]
    texts: frozenset[str]  # the fields that take any text


class Decoder(Struct, kw_only=True):
    is_exact: bool = False
    checks_bytes: bool = False
    unknown: list[tuple[FieldPath, Manifest]] = []
    visited: int = 0

    def manifest(self, manifest: Manifest) -> MutableManifest:
        """Raises DecodeError for a value of the wrong type. Unknown fields are dropped and listed."""
        if struct := struct_for(manifest["apiVersion"], manifest["kind"]):
            self.visited += 1
            return {"metadata": {}, **self.fields(manifest, struct, ())}
        metadata = self.value(manifest.get("metadata"), {"$ref": OBJECT_META}, ("metadata",), manifest["kind"])
        return {**manifest, "metadata": metadata}

    def unknown_fields(self) -> list[str]:
        return [f"unknown field {quoted(path_text(path))}" for path, _ in self.unknown]

    def refuse_unknown_fields(self) -> None:
        if self.unknown:
            path, known = self.unknown[0]
            raise DecodeError(
                f"strict decoding error: {', '.join(self.unknown_fields())}", path, unknown_field_hint(path, known)
            )

    def value(self, value: Any, schema: Manifest, path: FieldPath, holder: str) -> Any:
        self.visited += 1
        if type(value) is dict:
            if "$ref" in schema and (struct := struct_at(schema["$ref"])):
                return self.fields(value, struct, path)
            if schema.get("additionalProperties") == TEXT and {str}.issuperset(map(type, value.values())):
                self.visited += len(value)
                return dict(sorted(value.items()))  # such as labels
        elif (type(value) is str or value is None) and is_text(schema):
            return value or ""
        name, definition = referred(schema["$ref"]) if "$ref" in schema else ("", schema)
        if name == QUANTITY:
            return quantity(value, path)
        expected = definition.get("type")
        if expected is None:
            return value
        if value is None:
            value = 0 if self.is_exact and definition.get("format") == "int-or-string" else ZEROS[expected]
        if definition.get("format") == "int-or-string" and not isinstance(value, str):
            schema = definition = {"type": "integer", "format": "int32"}
            expected = "integer"
        if not fits(value, definition):
            raise mismatch(value, schema, path, holder)
        if expected == "array":
            return [self.value(item, definition["items"], (*path, at), holder) for at, item in enumerate(value)]
        if "properties" in definition:
            return self.fields(value, struct_of(name, definition), path)
        if items := definition.get("additionalProperties"):
            keeps_null = self.is_exact or (self.checks_bytes and items.get("format") == "byte")
            present = sorted(key for key in value if value[key] is not None or keeps_null)
            return {key: self.value(value[key], items, (*path, MapKey(key)), holder) for key in present}
        if definition.get("format") == "byte" and self.checks_bytes:
            return base64_text(value, path)
        if definition.get("format") == "date-time":
            return time(value, path, is_precise=self.is_exact and name.endswith("MicroTime"))
        return value

    def fields(self, value: Manifest, struct: GoStruct, path: FieldPath) -> Manifest:
        holder, known, required, texts = struct.name, struct.fields, struct.required, struct.texts
        result: MutableManifest = {}
        for name in sorted({*value, *required} if required else value):
            given = value.get(name)
            if given and type(given) is str and name in texts:  # most values are, so this comes first
                self.visited += 1
                result[name] = given
                continue
            if name not in known:
                if len(self.unknown) < MOST_UNKNOWN_FIELDS:
                    self.unknown.append(((*path, name), known))
                continue
            if given is None and (name not in required or name in ABSENT_WHEN_MISSING):
                continue
            decoded = self.value(given, known[name], (*path, name), holder)
            if decoded or name in required or not self.omits(holder, name, decoded, known[name]):
                result[name] = decoded
        return result

    def omits(self, holder: str, name: str, empty: Any, schema: Manifest) -> bool:
        names = (name, f"{holder}.{name}")
        if self.is_exact and not EXACTLY_DROPPED.isdisjoint(names):
            return True
        is_any_json = holder == "JSONSchemaProps" and name in ("default", "example")
        is_kept = is_any_json or (self.is_exact and not EXACTLY_KEPT.isdisjoint(names))
        return not is_kept and is_omitted(name, empty, schema)


@cache
def referred(reference: str) -> tuple[str, Manifest]:
    return name_of({"$ref": reference}), resolve({"$ref": reference})


@cache
def struct_at(reference: str) -> GoStruct | None:
    name, definition = referred(reference)
    return struct_of(name, definition) if "properties" in definition else None


@lru_cache(maxsize=256)
def struct_for(api_version: str, kind: str) -> GoStruct | None:
    """None for a custom resource."""
    reference = reference_to(api_version, kind)
    return struct_at(reference["$ref"]) if reference else None


def struct_of(name: str, definition: Manifest) -> GoStruct:
    fields = definition["properties"]
    texts = frozenset(field for field, schema in fields.items() if is_text(schema))
    return GoStruct(name.rpartition(".")[2], fields, definition.get("required", ()), texts)


def is_text(schema: Manifest) -> bool:
    return schema.get("type") == "string" and "format" not in schema


def is_omitted(name: str, empty: Any, schema: Manifest) -> bool:
    if isinstance(empty, dict):
        return "$ref" not in schema
    return name in DROPPED_WHEN_ZERO if isinstance(empty, int) else name not in KEPT_WHEN_EMPTY


def fits(value: Any, definition: Manifest) -> bool:
    expected = definition["type"]
    if expected == "integer" and type(value) is int:
        return value.bit_length() < (32 if definition.get("format") == "int32" else 64)
    return type(value) in PYTHON_TYPES.get(expected, ())


def quantity(value: Any, path: FieldPath) -> str:
    text = f"{value:.9f}" if isinstance(value, float) and 1e-6 <= abs(value) < 1e21 else str(value)
    try:
        return stored_text("0" if value is None else text.strip(), in_list=isinstance(path[-1], MapKey))
    except QuantityError as error:
        raise DecodeError(
            str(error), path, Message("Write CPU like 500m or 2, and memory like 128Mi or 1Gi.")
        ) from error


def base64_text(text: str, path: FieldPath) -> str:
    """On one line, as `base64` wraps it."""
    text = text.replace("\n", "").replace("\r", "")
    end = sound.end() if (sound := BASE64.match(text)) else 0
    if end < len(text):
        stray = None if text[:end].endswith("=") else re.search("[^A-Za-z0-9+/]", text[end : end + 4])
        message = f"illegal base64 data at input byte {end + (stray.start() if stray else 0)}"
        hint = Message("Encode it: echo -n VALUE | base64. A Secret also takes plain text, under stringData.")
        raise DecodeError(message, path, hint, unstructured=f"error decoding from json: {message}")
    return text


def time(value: str, path: FieldPath, *, is_precise: bool) -> str:
    try:
        if is_precise:
            return datetime_at(parse_time(value)).isoformat(timespec="microseconds").replace("+00:00", "Z")
        return format_time(parse_time(value))
    except (ValueError, OverflowError) as error:
        message = f'parsing time {quoted(value)} as "2006-01-02T15:04:05Z07:00": cannot parse it'
        raise DecodeError(message, path, Message("Write a time like 2026-01-31T10:00:00Z.")) from error


def go_type(schema: Manifest) -> str:
    if name := name_of(schema):
        return ".".join(name.split(".")[-2:])
    if schema["type"] == "array":
        return f"[]{go_type(schema['items'])}"
    if schema["type"] == "object":
        return f"map[string]{go_type(schema.get('additionalProperties') or {'type': 'any'})}"
    return str({"boolean": "bool", "integer": schema.get("format", "int")}.get(schema["type"], schema["type"]))


def mismatch(value: Any, schema: Manifest, path: FieldPath, holder: str) -> DecodeError:
    found, expected, wanted = JSON_TYPES[type(value)], resolve(schema)["type"], go_type(schema)
    if (found, expected) == ("number", "integer"):
        found = f"number {value}"
    names = [part for part in path if type(part) is str]
    field = f"{holder}.{'.'.join(names)}"
    given = {"bool": "bool", "number": "int64", "array": "slice", "object": "map"}.get(found, found)
    if expected in ("array", "object"):
        restored = "slice" if expected == "array" else "struct" if "$ref" in schema else "map"
        unstructured = f"cannot restore {restored} from{':' if restored == 'struct' else ''} {given}"
    else:
        unstructured = "cannot convert int64 to string" if found == "number" else f"unrecognized type: {wanted}"
    message = f"json: cannot unmarshal {found} into Go struct field {field} of type {wanted}"
    hint = item_hint(names[-1], expected, found) if isinstance(path[-1], int) else field_hint(path[-1], expected, found)
    return DecodeError(message, path, hint, unstructured=unstructured)
