"""kubectl explain."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from msgspec.structs import replace

from simulator.api.rest_mapper import Resource
from simulator.kube.custom_schema import declared_schema, well_formed
from simulator.kube.objects import Key, Manifest
from simulator.kube.schema import name_of, reference_to, resolve
from simulator.kube.spelling import did_you_mean, suggestion
from simulator.kubectl.call import Call
from simulator.kubectl.client import Client
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag
from simulator.kubectl.errors import KubectlError, no_kind_text, not_simulated
from simulator.kubectl.objects.targets import resource_called
from simulator.messages import Message

TEXT_WIDTH = 76
ENUM_VALUES_SHOWN = 4
NAMED_SCALARS = ("Quantity", "IntOrString")
LONGEST_PATH = 100
HINT_COST = 3_000


def run(call: Call) -> None:
    if not call.args:
        raise KubectlError(no_kind_text("explain"))
    if call.args[1:]:
        dotted = Message("Join them with dots: kubectl explain {path}", path=".".join(call.args))
        raise KubectlError("We accept only this format: explain RESOURCE", hint=dotted)
    if "[" in call.args[0]:
        raise KubectlError(
            "invalid jsonpath syntax, first node must be field node", hint=Message("Leave out the [...].")
        )
    if (output := call.text("output")) not in ("", "plaintext"):
        raise (
            not_simulated(f"-o {output}")
            if output == "plaintext-openapiv2"
            else KubectlError(f"unrecognized format: {output}")
        )
    resource, path = resource_and_path(call, call.args[0].rstrip(".").split(".")[:LONGEST_PATH])
    call.write(f"GROUP:      {resource.group}\n" * bool(resource.group))
    call.write(f"KIND:       {resource.kind}\nVERSION:    {resource.version}\n\n")
    root = schema = schema_of(call.client, resource)
    for depth, name in enumerate(path):
        if name not in fields_of(schema):
            call.budget.spend(HINT_COST)
            hint = did_you_mean(name, fields_of(schema)) or where_is(name, root, [resource.singular, *path[:depth]])
            raise KubectlError(f'field "{name}" does not exist', hint=hint)
        schema = fields_of(schema)[name]
    for line in page(schema, path[-1] if path else "", recursive=call.on("recursive")):
        call.budget.spend(10)
        call.say(line)


def resource_and_path(call: Call, words: list[str]) -> tuple[Resource, list[str]]:
    """The kind may be written with its group, as in deployments.apps.spec."""
    for length in range(min(len(words), 6), 1, -1):
        found = call.client.resource_named(".".join(words[:length]))
        if found and found.group == ".".join(words[1:length]):
            break
    else:
        found, length = resource_called(call, words[0]), 1
    if wanted := call.text("api-version"):
        group, _, version = wanted.rpartition("/")
        if not reference_to(wanted, found.kind) and wanted != found.api_version:
            raise KubectlError(f'couldn\'t find resource for "{group}/{version}, Resource={found.plural}"')
        found = replace(found, api_version=wanted)
    return found, words[length:]


def field_paths(client: Client, path: str) -> list[str]:
    """For Tab: the paths of the fields in this one."""
    kind, *names = path.split(".")
    schema = schema_of(client, resource) if (resource := client.resource_named(kind)) else {}
    for name in names:
        schema = fields_of(schema).get(name, {})
    return [f"{path}.{name}" for name in fields_of(schema)]


def schema_of(client: Client, resource: Resource) -> Manifest:
    if reference := reference_to(resource.api_version, resource.kind):
        return reference
    definition = client.find(Key("CustomResourceDefinition", "", resource.qualified_plural))
    own = well_formed(declared_schema(definition, resource.version))
    shared = resolve(reference_to("v1", "Pod") or {})["properties"]
    return {**own, "properties": fields_of(own) | {name: shared[name] for name in ("apiVersion", "kind", "metadata")}}


def inner(schema: Manifest) -> Manifest | None:
    """What a list or a map holds."""
    return schema.get("items") or schema.get("additionalProperties")


def innermost(schema: Manifest) -> Manifest:
    while held := inner(schema):
        schema = held
    return resolve(schema)


def fields_of(schema: Manifest) -> dict[str, Manifest]:
    return dict(sorted(innermost(schema).get("properties", {}).items()))


def type_name(schema: Manifest) -> str:
    if held := inner(schema):
        return ("[]" if "items" in schema else "map[string]") + type_name(held)
    name, kind = name_of(schema).rpartition(".")[2], resolve(schema).get("type", "object")
    return (name or "Object") if kind == "object" or name in NAMED_SCALARS else kind


def where_is(name: str, root: Manifest, typed: list[str]) -> str:
    """A hint for a field that exists at another depth."""
    level = [(typed[0], root)]
    for _ in range(5):
        level = [(f"{path}.{field}", schema) for path, parent in level for field, schema in fields_of(parent).items()]
        if found := next((path for path, _ in level if path.endswith(f".{name}")), None):
            return suggestion(found)
    return Message("kubectl explain {path} lists the fields.", path=".".join(typed))


def wrapped_lines(text: str, indent: int) -> Iterator[str]:
    wrapper = textwrap.TextWrapper(
        TEXT_WIDTH, expand_tabs=False, replace_whitespace=False, break_long_words=False, break_on_hyphens=False
    )
    for paragraph in text.split("\n"):
        yield from (" " * indent + line for line in wrapper.wrap(paragraph) or [""])


def descriptions(schema: Manifest) -> list[str]:
    """A field's own, and then its type's."""
    held = inner(schema) or (resolve(schema) if "$ref" in schema else None)
    return [text for text in (schema.get("description"), *(descriptions(held) if held else ())) if text]


def page(schema: Manifest, name: str, *, recursive: bool) -> Iterator[str]:
    if name:
        yield f"FIELD: {name} <{type_name(schema)}>"
        yield from ("ENUM:", *(f"    {value}" for value in enum_of(schema))) if "enum" in schema else ("",)
        yield ""
    yield "DESCRIPTION:"
    yield from wrapped_lines("\n".join([*descriptions(schema), ""]) or "<empty>", 4)
    if fields_of(schema):
        yield "FIELDS:"
        yield from field_lines(schema, 2, recursive, ())
    yield ""


def enum_of(schema: Manifest) -> list[str]:
    return [str(value) or '""' for value in schema.get("enum", ())]


def field_lines(schema: Manifest, indent: int, recursive: bool, above: tuple[int, ...]) -> Iterator[str]:
    holder = innermost(schema)
    if id(holder) in above:
        return  # a type that holds itself
    for name, field in fields_of(schema).items():
        yield f"{' ' * indent}{name}\t<{type_name(field)}>" + " -required-" * (name in holder.get("required", ()))
        if values := enum_of(field):
            shown = [*values[:ENUM_VALUES_SHOWN], *["...."] * (len(values) > ENUM_VALUES_SHOWN)]
            yield f"{' ' * indent}enum: {', '.join(shown)}"
        if recursive:
            yield from field_lines(field, indent + 2, recursive, (*above, id(holder)))
        else:
            yield from wrapped_lines(field.get("description") or "<no description>", indent + 2)
            yield ""


EXPLAIN = Command(
    "explain",
    "Describe a kind's fields.",
    run,
    usage="KIND[.FIELD...]",
    flags=(
        Flag("recursive", "List the fields of the fields too, without descriptions.", "bool"),
        Flag("api-version", "Explain the kind in this version, such as autoscaling/v1."),
        Flag("output", "Only plaintext.", short="o"),
    ),
    examples=("explain pod.spec.tolerations", "explain pod.spec.affinity --recursive"),
    completes="kinds",
)
