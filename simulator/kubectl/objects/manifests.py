"""The manifests that -f names: files, folders and standard input."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from simulator.api.decoding import DecodeError, Decoder
from simulator.api.errors import ApiError, aggregated, prefixed
from simulator.api.rest_mapper import Resource
from simulator.kube.go_format import JSON_TYPES, compact_json
from simulator.kube.objects import FieldPath, Key, Manifest, MutableManifest, dig, labels_of, with_field
from simulator.kube.spelling import did_you_mean
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.flags import VALIDATE
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.kubectl.objects.selection import client_selector
from simulator.kubectl.objects.sources import ManifestSource
from simulator.manifests.reading import ReadError, read_documents
from simulator.manifests.yaml_values import ReadLimitError, SeparatorError
from simulator.messages import Caveat, Message
from simulator.shell.downloads import is_address
from simulator.shell.language.expansion import find_paths

EXTENSIONS = (".json", ".yaml", ".yml")
STARTS_WITH_KIND = Message("A manifest is a mapping that starts with apiVersion and kind.")
VALIDATION_ADVICE = "if you choose to ignore these errors, turn validation off with --validate=false"


class Row(Struct, frozen=True):
    columns: Sequence[Manifest]
    cells: Sequence[object]


class Target(Struct, frozen=True):
    resource: Resource
    manifest: Manifest
    source: ManifestSource | None = None
    row: Row | None = None  # if the server was asked for a Table

    @property
    def name(self) -> str:
        return str(self.manifest["metadata"].get("name", ""))

    @property
    def key(self) -> Key:
        return Key(self.resource.stored_kind, self.manifest["metadata"].get("namespace", ""), self.name)


def read_manifests(call: Call) -> list[Target]:
    """As written, with their namespace filled in. A missing file stops all; a faulty document only itself."""
    paths = [path for name in call.many("filename") for path in files_under(call, name)]
    if call.failed:
        return []
    selector = client_selector(call.selector)
    return [
        target
        for path in paths
        for target in manifests_in(call, "STDIN" if path == "-" else path, text_of(call, path))
        if selector.matches(labels_of(target.manifest))
    ]


def text_of(call: Call, path: str) -> str:
    return call.invocation.downloads.fetched[path] if is_address(path) else call.read(path)


def files_under(call: Call, path: str) -> list[str]:
    files = call.invocation.files
    if is_address(path):
        if call.invocation.downloads.text_at(path) is None:
            caveat = Caveat("Podium does not fetch {address}, and this step does not hold its text.", address=path)
            call.fail(
                podium_error(caveat, Message("Type the line in the page, or give the text as fetched in the step."))
            )
        return [path]
    if path in ("-", "/dev/stdin"):
        return [path]
    if not files.exists(path):
        if matching := find_paths(files, path):
            return [found for match in matching if files.exists(match) for found in files_under(call, match)]
        call.fail(KubectlError(f'the path "{path}" does not exist', hint=did_you_mean(path, files.list("."))))
        return []
    if not files.is_dir(path):
        return [path]
    found = list(folder_manifests(call, path))
    if not found and len(call.many("filename")) == 1:
        raise KubectlError(f"error reading [{path}]: recognized file extensions are [{' '.join(EXTENSIONS)}]")
    return found


def folder_manifests(call: Call, folder: str) -> Iterator[str]:
    files = call.invocation.files
    for name in sorted(files.list(folder)):
        path = f"{folder.rstrip('/')}/{name}".removeprefix("./")
        if not files.is_dir(path):
            yield from [path] if name.endswith(EXTENSIONS) else ()
        elif call.on("recursive"):
            yield from folder_manifests(call, path)


def manifests_in(call: Call, name: str, text: str) -> list[Target]:
    call.budget.spend(len(text) * 2)
    targets: list[Target] = []
    for document in read_documents(text):
        if document.error:
            failure = KubectlError(
                prefixed(f"error parsing {name}: ", complaint(text, document.error)), hint=document.error.hint
            )
            call.fail(failure, source=ManifestSource(name, document))
        elif VALIDATE in call.flags and call.validation != "ignore" and (problems := type_problems(document.value)):
            message = f'error validating "{name}": error validating data: {aggregated(problems)}; {VALIDATION_ADVICE}'
            call.fail(KubectlError(message, hint=STARTS_WITH_KIND), source=ManifestSource(name, document))
            break
        else:
            collect(call, ManifestSource(name, document), targets)
    return targets


def complaint(text: str, error: ReadError) -> str:
    if text.lstrip().startswith("{") and text.count("{") > text.count("}"):
        return "unexpected EOF"
    if text.lstrip().startswith("{") or isinstance(error, ReadLimitError | SeparatorError):
        return error.message
    return prefixed(f"error converting YAML to JSON: yaml: line {error.line}: ", error.message)


def collect(call: Call, source: ManifestSource, targets: list[Target], holder: Manifest | None = None) -> None:
    """An item of a PodList need not say that it is a Pod."""
    value = source.document.value
    if holder and isinstance(value, dict) and not {"apiVersion", "kind"} & value.keys():
        value = {**value, "apiVersion": holder["apiVersion"], "kind": holder["kind"].removesuffix("List")}
    with call.attempt(source=source):
        check_type_fields(source.name, value)
        if value["kind"].endswith("List") and "items" in value:
            for index in range(len(value["items"]) if isinstance(value["items"], list) else 0):
                collect(call, ManifestSource(source.name, source.document.part(("items", index))), targets, value)
        else:
            check_metadata(source.name, value.get("metadata"))
            targets.append(placed(call, source, {**value, "metadata": value.get("metadata") or {}}))


def type_problems(value: Any) -> list[str]:
    if not isinstance(value, dict):
        return ["invalid object to validate"]
    if isinstance(value.get("apiVersion"), str) and value["apiVersion"].count("/") > 1:
        return [f"unexpected GroupVersion string: {value['apiVersion']}"]
    if value.get("kind") == "List" and "items" not in value:
        return ["invalid object to validate"]
    if isinstance(value.get("items"), list) and not all(isinstance(item, dict) for item in value["items"]):
        return ["invalid object to validate"]
    return [
        f"{field} not set" if value.get(field) is None else f"{field} isn't string type"
        for field in ("apiVersion", "kind")
        if not isinstance(value.get(field), str)
    ]


def check_type_fields(name: str, value: Any) -> None:
    if type_problems(value):
        missing = "apiVersion" if isinstance(dig(value, "kind"), str) and value.get("apiVersion") is None else "Kind"
        message = f"unable to decode \"{name}\": Object '{missing}' is missing in '{compact_json(value)}'"
        raise KubectlError(message, hint=STARTS_WITH_KIND)


def check_metadata(name: str, metadata: Any) -> None:
    """kubectl reads these fields itself, before the server sees them."""

    def expect(value: Any, wanted: type, path: FieldPath, go_type: str) -> None:
        if value is not None and not isinstance(value, wanted):
            field = f"ObjectMeta.metadata.{path[0]}" if path else "metadataOnlyObject.metadata"
            words = f"cannot unmarshal {JSON_TYPES[type(value)]} into Go struct field {field} of type {go_type}"
            if wanted is not str:
                hint = Message("This field takes lines of key: value, with no dashes.")
            elif isinstance(value, list | dict):
                hint = Message("This field takes text.")
            else:
                hint = Message("Put the value in quotes, so that it is read as text.")
            raise KubectlError(f'unable to decode "{name}": json: {words}', hint=hint, path=("metadata", *path))

    expect(metadata, dict, (), "v1.ObjectMeta")
    for field, value in sorted((metadata or {}).items()):
        if field in ("name", "generateName", "namespace", "resourceVersion", "uid"):
            expect(value, str, (field,), "string")
        elif field in ("annotations", "labels"):
            expect(value, dict, (field,), "map[string]string")
            for key, text in sorted((value or {}).items()):
                expect(text, str, (field, key), "string")


def placed(call: Call, source: ManifestSource, manifest: Manifest) -> Target:
    """With its kind looked up and its namespace settled."""
    name, written = (manifest["metadata"].get(field) or "" for field in ("name", "namespace"))
    try:
        resource = resource_in(call, manifest)
    except ApiError as error:
        if source.document.root:
            message = f"unable to recognize {error.message}"
            raise KubectlError(message, hint=error.hint, prefix="", path=error.path) from error
        message = f'resource mapping not found for name: "{name}" namespace: "{written}" from "{source.name}"'
        message += f": {error.message}\nensure CRDs are installed first"
        raise KubectlError(message, hint=error.hint, path=error.path) from error
    if resource.namespaced and written and call.text("namespace") not in ("", written):
        raise KubectlError(
            f'the namespace from the provided object "{written}" does not match the namespace "{call.namespace}". '
            f"You must pass '--namespace={written}' to perform this operation.",
            path=("metadata", "namespace"),
        )
    default = None if call.on("local") else call.namespace
    namespace = (written or default) if resource.namespaced else None
    return Target(resource, with_field(manifest, ("metadata", "namespace"), namespace), source)


def resource_in(call: Call, manifest: Manifest) -> Resource:
    """kubectl finds a kind that is written in lower case. It is the server that refuses it."""
    kind = manifest["kind"]
    if kind.islower():
        kind = next((item.kind for item in call.client.resources() if item.kind.lower() == kind), kind)
    return call.client.resource_for(manifest["apiVersion"], kind)


def typed(manifest: Manifest) -> MutableManifest:
    """As kubectl reads it into its own types: unknown fields are dropped, and a wrong type is refused."""
    try:
        return Decoder().manifest(manifest)
    except DecodeError as error:
        raise KubectlError(error.message, hint=error.hint, path=error.path) from error


def require_files(call: Call, hint: str = "") -> None:
    """For a verb that takes -f and nothing else."""
    if call.args:
        hint = Message("Put -f before each file's name.") if call.args[0].endswith(EXTENSIONS) else hint
        raise call.usage_error(f"Unexpected args: [{' '.join(call.args)}]", hint)
    if not call.many("filename"):
        raise KubectlError("must specify one of -f and -k")
