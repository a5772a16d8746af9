"""Reads dumps and manifests into objects that hold nothing private."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from simulator.api.decoding import DecodeError, Decoder
from simulator.api.errors import ApiError
from simulator.api.resources import built_in_by_kind, resource_for
from simulator.api.store import Store
from simulator.importing.allow_lists import ALLOW_LISTS
from simulator.importing.documents import is_cut_short, meant_for_people, objects_in, pasted, too_large
from simulator.importing.objects import Objects
from simulator.importing.scrubbing import Scrubber
from simulator.importing.upgrading import upgraded
from simulator.importing.workloads import kept_apart
from simulator.kube.objects import ROLLING, FieldPath, Key, Manifest, dig, key_of, path_text, stored_kind
from simulator.limits import WEB, Limits, garbage_collection_paused
from simulator.manifests.reading import Document
from simulator.manifests.yaml_values import at_line, with_hint
from simulator.messages import Caveat, Message, Plural, paragraph
from simulator.scenario import ScenarioError
from simulator.scenario_file.sizes import refuse_too_many, skim_counts

MOST_NOTICES = 10
CLOSED_VERSIONS = ("v1", "apps/v1", "batch/v1")  # a kind that Podium does not know here is misspelt
# Only a dump's are kept, and they alone make no cluster.
BESIDE_THE_CLUSTER = ("ConfigMap", "Event", "Secret")
# Normal events that say why something waits. Every warning is kept.
TELLING_REASONS = frozenset(
    "BackOff ExternalProvisioning FailedBinding Killing NodeNotReady Nominated NotTriggerScaleUp Preempted "
    "Provisioning Pulling TriggeredScaleUp WaitForFirstConsumer WaitForPodScheduled".split()
)


class Dump(NamedTuple):
    objects: Objects  # decoded and scrubbed. Like pods share their parts, so never change one in place
    dropped: tuple[Message, ...]  # what scrubbing took out
    notices: tuple[Message, ...] = ()  # objects that could not be read, which may change an answer
    omitted: Mapping[str, int] = {}  # the same, counted by kind. Only this is stored, since a notice quotes the dump
    originals: Mapping[Key, Manifest] = {}  # the workloads with all their values, to compare with and never to store


class Found(NamedTuple):
    scrubbed: Manifest
    document: Document
    file: int


class Oddity(NamedTuple):
    """A document that is left out."""

    file: int
    problem: str
    document: Document | None = None
    path: FieldPath = ()
    is_end: bool = False  # of a file whose beginning was read


class SharingDecoder(Decoder):
    """Decodes equal parts once, such as the containers of a Deployment's pods."""

    parts: dict[tuple[int, str], Any] = {}

    def value(self, value: Any, schema: Manifest, path: FieldPath, holder: str) -> Any:
        if len(path) != 2 or not isinstance(value, dict | list):
            return super().value(value, schema, path, holder)
        if (key := (id(schema), repr(value))) not in self.parts:
            self.parts[key] = super().value(value, schema, path, holder)
        return self.parts[key]


@garbage_collection_paused()
def read_dump(texts: Sequence[str], limits: Limits = WEB, names: Sequence[str] = ()) -> Dump:
    """`names` are those of the texts' files. Of two copies of an object, the later one counts."""
    if sum(map(len, texts)) > limits.dump_bytes:
        raise too_large(limits)
    skim_counts(texts, limits)
    reader = Reader(texts, names)
    files = [reader.documents_in(file) for file in range(len(texts))]
    check_object_counts((document.value for documents in files for document in documents), limits)
    for file, documents in enumerate(files):
        reader.take_all(documents, file)
    dropped = [*reader.scrubber.finish([each.scrubbed for each in reader.found]), *reader.dropped_whole()]
    objects, originals = reader.decoded()
    is_empty = all(key.kind in BESIDE_THE_CLUSTER for key in objects)
    # The author of plain manifests can mend them. A cluster's objects are as they are.
    if reader.oddities and (is_empty or not any(map(existed, objects.values()))):
        raise ScenarioError(reader.refusal(reader.oddities[0]))
    if is_empty:
        raise ScenarioError(Message("There is nothing here that scheduling reads: no nodes, pods or workloads."))
    workloads = {key: item for key, item in originals.items() if key.kind in ROLLING}
    return Dump(objects, tuple(dropped), reader.notices(), reader.omitted(), workloads)


def check_object_counts(values: Iterable[Any], limits: Limits) -> None:
    """Before the objects are scrubbed and decoded, which takes much longer. Copies of one object count once."""
    names: dict[str, set[tuple[str, str]]] = {"Node": set(), "Pod": set()}
    for value in values:
        if dig(value, "apiVersion") == "v1" and (kind := str(dig(value, "kind"))) in names:
            namespace, name, prefix = (dig(value, "metadata", key) for key in ("namespace", "name", "generateName"))
            names[kind].add((str(namespace or "default"), str(name or prefix)))
    for kind, what in (("Node", "nodes"), ("Pod", "pods")):
        refuse_too_many(what, len(names[kind]), limits)


def existed(manifest: Manifest) -> bool:
    is_stamped = any(dig(manifest, "metadata", field) for field in ("uid", "creationTimestamp"))
    return is_stamped or manifest["kind"] == "Event"


def is_kept(kind: str, manifest: Manifest) -> bool:
    if kind == "Event":
        is_telling = manifest.get("type") != "Normal" or str(manifest.get("reason")) in TELLING_REASONS
        subject = dig(manifest, "involvedObject", "kind") or dig(manifest, "regarding", "kind")
        return is_telling and str(subject) in ALLOW_LISTS
    return kind in ALLOW_LISTS and (kind not in BESIDE_THE_CLUSTER or existed(manifest))


class Reader:
    def __init__(self, texts: Sequence[str], names: Sequence[str]) -> None:
        self.texts = texts
        self.names = names
        self.scrubber = Scrubber()
        self.found: list[Found] = []
        self.oddities: list[Oddity] = []
        self.skipped: Counter[str] = Counter()

    def documents_in(self, file: int) -> list[Document]:
        try:
            return [] if meant_for_people(self.texts[file]) else list(objects_in(self.texts[file]))
        except ScenarioError as error:
            raise ScenarioError(self.in_file(file, str(error))) from error

    def take_all(self, documents: list[Document], file: int) -> None:
        if advice := meant_for_people(self.texts[file]):
            self.oddities.append(Oddity(file, advice))
        for document in documents:
            self.take(document, file)
        if is_cut_short(self.texts[file]):
            problem = Message("The list lacks its last lines, with `kind: List`, so it seems to be cut short.")
            self.oddities.append(Oddity(file, problem, is_end=True))

    def take(self, document: Document, file: int) -> None:
        given = document.value
        if dig(given, "version") and dig(given, "title") and not dig(given, "kind"):
            problem = Message("this is a scenario, which needs no import.")
            advice = Message("Upload it under My scenarios, or give it alone to `podium explain`.")
            self.oddities.append(Oddity(file, paragraph(problem, advice), document))
        elif not all(isinstance(dig(given, key), str) for key in ("apiVersion", "kind")):
            problem = Message("this is not a manifest, as it lacks apiVersion or kind.")
            advice = Message("Give the output of kubectl get with -o yaml or -o json, or manifests.")
            self.oddities.append(Oddity(file, paragraph(problem, advice), document))
        elif given["apiVersion"] in CLOSED_VERSIONS and given["kind"] not in built_in_by_kind():
            problem = Message("{version} has no kind {kind}.", version=given["apiVersion"], kind=given["kind"])
            self.oddities.append(Oddity(file, problem, document, ("kind",)))
        elif not is_kept(stored_kind(given["apiVersion"], given["kind"]), given):
            self.scrubber.redactor.note_skipped(given)
            self.skipped[given["kind"]] += 1
        elif existed(given):
            self.found.append(Found(self.scrubber.manifest(upgraded(given)), document, file))
        else:
            # A cluster may be newer than the schema, so only a plain manifest is refused for an unknown field.
            decoder = Decoder()
            try:
                decoder.manifest(given)
                decoder.refuse_unknown_fields()
            except DecodeError as error:
                self.oddities.append(Oddity(file, with_hint(error.message, error.hint), document, error.path))
            else:
                self.found.append(Found(self.scrubber.manifest(given), document, file))

    def decoded(self) -> tuple[Objects, Objects]:
        """Also the objects as they were given."""
        decoder, store = SharingDecoder(), Store()
        original: Objects = {}
        clean: Objects = {}
        for scrubbed, document, file in self.found:
            try:
                resource = resource_for(store, scrubbed["apiVersion"], scrubbed["kind"])
                manifest = decoder.manifest(scrubbed)
            except (ApiError, DecodeError) as error:
                self.oddities.append(Oddity(file, with_hint(error.message, error.hint), document, error.path or ()))
                continue
            metadata = manifest["metadata"]
            if not metadata.setdefault("name", metadata.get("generateName", "").rstrip("-")):
                self.oddities.append(Oddity(file, Message("this {kind} has no name.", kind=resource.kind), document))
                continue
            if not resource.namespaced:
                metadata.pop("namespace", None)
            else:
                metadata.setdefault("namespace", "default")
            key = key_of(manifest)
            original[key], clean[key] = document.value, manifest
        clean.pop(Key("Service", "default", "kubernetes"), None)
        return {key: kept_apart(manifest, original, clean) for key, manifest in clean.items()}, original

    def dropped_whole(self) -> list[Message]:
        return [
            Plural(
                "{kind} objects: {count:,} dropped whole.",
                "{kind} objects: {count:,} dropped whole.",
                count=count,
                kind=kind,
            )
            for kind, count in sorted(self.skipped.items())
        ]

    def in_file(self, file: int, problem: str) -> str:
        if len(self.texts) == 1:
            return problem
        if self.names:
            return Message("{file}: {problem}", file=self.names[file], problem=problem)
        return Message("File {number}. {problem}", number=file + 1, problem=problem)

    def refusal(self, oddity: Oddity) -> str:
        file, problem, document, path, _ = oddity
        if document:
            problem = pasted(self.texts[file]) or at_line(document.lines_of(path)[0], problem)
        return self.in_file(file, problem)

    def notices(self) -> tuple[Message, ...]:
        notices: list[Message] = [
            Caveat(
                "Podium left out {what}, which it cannot read: {problem}",
                what=self.subject_of(oddity),
                problem=oddity.problem,
            )
            for oddity in self.oddities[:MOST_NOTICES]
        ]
        if more := len(self.oddities[MOST_NOTICES:]):
            notices.append(Plural("It left out {count:,} more.", "It left out {count:,} more.", count=more))
        return tuple(notices)

    def omitted(self) -> dict[str, int]:
        kinds = (str(dig(oddity.document and oddity.document.value, "kind")) for oddity in self.oddities)
        return dict(Counter(kind if kind in ALLOW_LISTS else "Unknown" for kind in kinds))

    def subject_of(self, oddity: Oddity) -> str:
        """By name, since finding a line in a large file takes long."""
        file = self.names[oddity.file] if self.names else Message("file {number}", number=oddity.file + 1)
        if not oddity.document:
            return Message("the end of {file}", file=file) if oddity.is_end else file
        kind, metadata = (dig(oddity.document.value, key) for key in ("kind", "metadata"))
        if kind and dig(metadata, "name"):
            return f"{kind} {Key(kind, dig(metadata, 'namespace') or '', str(metadata['name']))}"
        if root := oddity.document.root:
            return Message("{item} of {file}", item=path_text(root), file=file)
        return Message("line {line} of {file}", line=oddity.document.offset + 1, file=file)
