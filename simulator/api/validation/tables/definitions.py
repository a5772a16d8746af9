"""CustomResourceDefinitions. A schema must be structural, and its CEL rules are not compiled."""

from __future__ import annotations

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.extensions import client
from simulator.api.validation.tables.rules import (
    SERVICE_NAME,
    EvenIfMissing,
    Rule,
    all_of,
    banned,
    called,
    each,
    fields,
    has,
    items,
    lacks,
    must,
    needed,
    one_of,
    present,
    refused,
    text,
    when,
)
from simulator.kube.custom_schema import (
    EMBEDDED,
    INT_OR_STRING,
    KEEPS_UNKNOWN,
    LIST_KEYS,
    LIST_TYPE,
    MAP_TYPE,
    VALIDATIONS,
)
from simulator.kube.names import service_name_errors
from simulator.kube.objects import FieldPath, Manifest, MapKey, annotations_of, dig

UNSUPPORTED = ("id", "additionalItems", "patternProperties", "definitions", "dependencies", "$ref")
APPROVED, APPROVAL_RULES = "api-approved.kubernetes.io", "https://github.com/kubernetes/enhancements/pull/1111"
JUNCTORS = ("allOf", "anyOf", "oneOf", "not")
NESTED = ("properties", "definitions", *JUNCTORS)
INT_OR_STRING_TYPES = [{"type": "integer"}, {"type": "string"}]
# What may not stand inside a junctor, and the message's word for its absence.
OUTSIDE_JUNCTORS = {
    **dict.fromkeys(("type", "title", "description", LIST_KEYS, VALIDATIONS), "empty"),
    **dict.fromkeys(("additionalProperties", "default", LIST_TYPE, MAP_TYPE), "undefined"),
    **dict.fromkeys(("nullable", KEEPS_UNKNOWN, EMBEDDED, INT_OR_STRING), "false"),
}
KIND = text(
    lambda kind: [
        f"may have mixed case, but should otherwise match: {why}" for why in service_name_errors(kind.lower())
    ]
)


def typed_as(wanted: str, extension: str) -> Rule:
    why = f"must be {wanted} if {extension} is specified"
    return when(has(extension), fields(type=needed(must(lambda given: given == wanted, why), why=why)))


KEYWORDS = fields(
    typed_as("array", LIST_TYPE),
    typed_as("object", MAP_TYPE),
    when(
        has(LIST_KEYS),
        fields(**{LIST_TYPE: needed(why="must be map if x-kubernetes-list-map-keys is non-empty")}),
    ),
    when(
        has("properties"),
        fields(
            additionalProperties=when(
                lambda given: given is not True, banned("additionalProperties and properties are mutual exclusive")
            )
        ),
    ),
    type=one_of("array", "boolean", "integer", "number", "object", "string"),
    uniqueItems=when(bool, banned("uniqueItems cannot be set to true since the runtime complexity becomes quadratic")),
    **{name: banned(f"{name} is not supported") for name in UNSUPPORTED},
    **{
        LIST_TYPE: one_of("atomic", "set", "map"),
        MAP_TYPE: one_of("atomic", "granular"),
        KEEPS_UNKNOWN: must(bool, "must be true or undefined"),
    },
)


def parts(path: FieldPath, schema: Manifest, *names: str) -> list[tuple[FieldPath, Manifest]]:
    found: list[tuple[FieldPath, object]] = []
    for name in names:
        part = schema.get(name)
        if name in ("properties", "definitions") and isinstance(part, dict):
            found += [((*path, name, MapKey(key)), item) for key, item in part.items()]
        else:
            found += faults.each(path, schema, name) if isinstance(part, list) else [((*path, name), part)]
    return [(at, part) for at, part in found if isinstance(part, dict)]


def keywords(path: FieldPath, schema: Manifest) -> Faults:
    yield from KEYWORDS(path, schema)
    for at, part in parts(path, schema, *NESTED):
        yield from keywords(at, part)


def uses_unsupported(schema: Manifest) -> bool:
    return not schema.keys().isdisjoint(UNSUPPORTED) or any(
        uses_unsupported(part) for _, part in parts((), schema, *NESTED)
    )


def in_junctor(path: FieldPath, schema: Manifest) -> Faults:
    for name, absent in OUTSIDE_JUNCTORS.items():
        if schema.get(name) is not None if absent == "undefined" else schema.get(name):
            yield faults.forbidden((*path, name), f"must be {absent} to be structural")
    for at, part in parts(path, schema, "properties", "items", *JUNCTORS):
        yield from in_junctor(at, part)


def junctors(path: FieldPath, schema: Manifest) -> Faults:
    """They may only restrict values, but for the two ways to write "an integer or a string"."""
    for at, part in parts(path, schema, *JUNCTORS):
        if at[-2:] == ("allOf", 0) and part.get("anyOf") == INT_OR_STRING_TYPES:
            yield from in_junctor(at, {**part, "anyOf": []})
        elif not (at[-2] == "anyOf" and schema["anyOf"] == INT_OR_STRING_TYPES):
            yield from in_junctor(at, part)


def structure(path: FieldPath, schema: Manifest, place: str) -> Faults:
    if not (schema.get("type") or schema.get(KEEPS_UNKNOWN) or schema.get(INT_OR_STRING)):
        yield faults.required((*path, "type"), f"must not be empty {place}")
    if schema.get("type") == "array" and "items" not in schema:
        yield faults.required((*path, "items"), "must be specified")
    yield from junctors(path, schema)
    for at, part in parts(path, schema, "properties", "additionalProperties", "items"):
        yield from structure(at, part, f"for specified {'array items' if at[-1] == 'items' else 'object fields'}")


def root_schema(path: FieldPath, schema: Manifest) -> Faults:
    yield from keywords(path, schema)
    if not uses_unsupported(schema):
        yield from structure(path, schema, "at the root")
    if "additionalProperties" in schema:
        yield faults.forbidden((*path, "additionalProperties"), "must not be used at the root")
    if schema.get("type", "object") != "object":
        yield faults.invalid((*path, "type"), schema["type"], "must be object at the root")


def has_schema(path: FieldPath, version: Manifest) -> Faults:
    if dig(version, "schema", "openAPIV3Schema") is None:
        yield faults.required((*path, "schema", "openAPIV3Schema"))


def in_versions(name: str, rule: Rule, older_name: str = "") -> Rule:
    """Where all versions have the same value, the messages name the field by its older place, under spec."""

    def check(path: FieldPath, versions: list[Manifest]) -> Faults:
        is_shared = all(version.get(name) == versions[0].get(name) for version in versions)
        for index, version in enumerate(versions[:1] if is_shared else versions):
            if name in version:
                yield from rule(("spec", older_name or name) if is_shared else (*path, index, name), version[name])

    return check


def stored_version(path: FieldPath, versions: list[Manifest]) -> Faults:
    stored = [version["name"] for version in versions if version["storage"]]
    if len({version["name"] for version in versions}) < len(versions):
        yield faults.invalid(path, versions, "must contain unique version names")
    if len(stored) != 1:
        yield faults.invalid(path, versions, "must have exactly one version marked as storage version")
    if not stored:
        yield faults.invalid(("status", "storedVersions"), None, "must have at least one stored version")
    yield from SERVICE_NAME(("spec", "version"), versions[0]["name"]) if dig(versions, 0, "name") else ()


def conversion_webhook(path: FieldPath, conversion: Manifest) -> Faults:
    """The messages name its two parts by their older places."""
    for field, older, rule in (
        ("clientConfig", "webhookClientConfig", needed(client, why="required when strategy is set to Webhook")),
        ("conversionReviewVersions", "conversionReviewVersions", needed(items(SERVICE_NAME))),
    ):
        value = dig(conversion, "webhook", field)
        if conversion["strategy"] == "Webhook":
            yield from rule((*path, older), value)
        elif value:
            yield faults.forbidden((*path, older), "should not be set when strategy is not set to Webhook")


def approval(_: FieldPath, definition: Manifest) -> Faults:
    is_protected = f".{definition['spec']['group']}".endswith((".k8s.io", ".kubernetes.io"))
    if is_protected and not annotations_of(definition).get(APPROVED):
        why = f'protected groups must have approval annotation "{APPROVED}", see {APPROVAL_RULES}'
        yield faults.required(("metadata", "annotations", MapKey(APPROVED)), why)


SIMPLE_PATH = must(lambda path: path.startswith("."), "must be a simple json path starting with .")


def json_path(*roots: str) -> Rule:
    where = " or ".join(f".{root}" for root in roots)
    under = tuple(f".{root}." for root in roots)
    why = f"should be a json path under {'either ' * (len(roots) > 1)}{where}"
    return all_of(
        SIMPLE_PATH,
        must(lambda path: not path.startswith(".") or path.startswith(under), why),
    )


SCALE = fields(
    specReplicasPath=needed(json_path("spec")),
    statusReplicasPath=needed(json_path("status")),
    labelSelectorPath=when(bool, json_path("spec", "status")),
)
COLUMN_TYPES = ("boolean", "date", "integer", "number", "string")
COLUMNS = each(
    present("name"),
    type=needed(must(COLUMN_TYPES.__contains__, f"must be one of {','.join(COLUMN_TYPES)}")),
    jsonPath=EvenIfMissing(called("JSONPath", needed(SIMPLE_PATH))),
)
NEEDS_DEPRECATION = refused("can only be set for deprecated versions")
VERSIONS = all_of(
    each(when(lacks("deprecated"), fields(deprecationWarning=NEEDS_DEPRECATION)), name=SERVICE_NAME),
    in_versions("additionalPrinterColumns", COLUMNS),
    in_versions("subresources", fields(scale=SCALE)),
)
SCHEMAS = all_of(items(has_schema), in_versions("schema", fields(openAPIV3Schema=root_schema), "validation"))
RULES: dict[str, Rule] = {
    "CustomResourceDefinition": fields(
        approval,
        spec=fields(
            versions=all_of(VERSIONS, stored_version, SCHEMAS),
            names=fields(
                plural=needed(SERVICE_NAME),
                singular=needed(SERVICE_NAME),
                kind=when(bool, KIND),
                listKind=needed(KIND),
                shortNames=items(SERVICE_NAME),
                categories=items(SERVICE_NAME),
            ),
            preserveUnknownFields=must(
                lambda keeps: not keeps,
                f"cannot set to true, set {KEEPS_UNKNOWN} to true in spec.versions[*].schema instead",
            ),
            conversion=fields(conversion_webhook, strategy=needed(one_of("None", "Webhook"))),
        ),
    )
}
