"""The fields or values that Kubernetes' schema allows at the cursor."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from playground.core.language import say
from simulator.kube.objects import Manifest
from simulator.kube.schema import definition_names, field_schema, reference_to, resolve
from simulator.limits import MAX_NESTING
from simulator.messages import Message

CURSOR = "PODIUMCURSOR"
SEPARATOR = re.compile(r"^---.*\n", re.MULTILINE)
TYPE_FIELD = re.compile(r"""^(apiVersion|kind): *["']?([\w./]+)""", re.MULTILINE)
LONGEST_DOCUMENT = 30_000
LONGEST_INFO = 240
# For a field whose values the schema does not list.
KNOWN_VALUES = {
    "topologyKey": ["kubernetes.io/hostname", "topology.kubernetes.io/zone", "topology.kubernetes.io/region"],
    "operator": ["In", "NotIn", "Exists", "DoesNotExist"],
}
RESOURCE_NAMES = ("cpu", "memory", "ephemeral-storage")

CompletionOption = dict[str, Any]  # as CodeMirror takes it
CursorPath = list[str | None]  # None is an item of a list


@dataclass
class OpenCollection:
    is_mapping: bool
    key: str | None = None  # the one whose value is being read


def options_at(before: str, below: str = "") -> list[CompletionOption]:
    """`before` is the text up to the word that is being typed, and `below` the lines after it."""
    document = SEPARATOR.split(before)[-1]
    if len(document) > LONGEST_DOCUMENT:
        return []
    given = dict(TYPE_FIELD.findall(f"{document}\n{SEPARATOR.split(below, maxsplit=1)[0]}"))
    is_value = re.search(r": +$", document[-200:]) is not None
    path = path_to_cursor(f"{document}{CURSOR}{'' if is_value else ': '}\n")
    if path is None:
        return []
    if path in (["apiVersion"], ["kind"]):
        return type_options(path[0], given)
    if not (schema := reference_to(given.get("apiVersion", ""), given.get("kind", ""))):
        return [] if path else [{"label": name, "apply": f"{name}: "} for name in ("apiVersion", "kind")]
    for part in path:
        schema = resolve(schema).get("items", {}) if part is None else field_schema(schema, part)
    return value_options(schema, path) if is_value or "enum" in schema else field_options(resolve(schema), path)


def path_to_cursor(text: str) -> CursorPath | None:
    """The text is unfinished, so it is parsed only as far as the cursor."""
    levels: list[OpenCollection] = []
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.SafeLoader):
            top = levels[-1] if levels else OpenCollection(is_mapping=False)
            expects_key = top.is_mapping and top.key is None
            if isinstance(event, yaml.CollectionStartEvent):
                levels.append(OpenCollection(isinstance(event, yaml.MappingStartEvent)))
                if len(levels) > MAX_NESTING:
                    break
            elif isinstance(event, yaml.CollectionEndEvent):
                levels.pop()
                if levels:
                    levels[-1].key = None
            elif isinstance(event, yaml.NodeEvent):
                if (value := getattr(event, "value", "")) == CURSOR:
                    return [level.key for level in (levels[:-1] if expects_key else levels)]
                top.key = value if expects_key else None
    return None


def type_options(field: str | None, given: dict[str, str]) -> list[CompletionOption]:
    pairs = ({"apiVersion": version, "kind": kind} for version, kind in definition_names() if not kind.endswith("List"))
    fitting = {pair[str(field)] for pair in pairs if given.items() <= pair.items()}
    return [{"label": value} for value in sorted(fitting)]


def value_options(schema: Manifest, path: CursorPath) -> list[CompletionOption]:
    known = ["true", "false"] if schema.get("type") == "boolean" else KNOWN_VALUES.get(str(path and path[-1]), [])
    return [{"label": value} for value in schema.get("enum", known) if value]


def field_options(schema: Manifest, path: CursorPath) -> list[CompletionOption]:
    if path[-1:] in (["requests"], ["limits"]):
        return [{"label": name, "apply": f"{name}: "} for name in RESOURCE_NAMES]
    return [
        {
            "label": name,
            "apply": f"{name}: ",
            "detail": say(Message("required")) if name in schema.get("required", ()) else "",
            "info": field.get("description", "").partition(". ")[0][:LONGEST_INFO],
        }
        for name, field in schema.get("properties", {}).items()
    ]
