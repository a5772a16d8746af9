"""Reads dumps and manifests, and lays out what is kept as a scenario."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simulator.api.decoding import DecodeError, Decoder
from simulator.api.errors import ApiError
from simulator.api.resources import resource_for
from simulator.api.store import Store
from simulator.clock import DEFAULT_START, format_time, parse_time
from simulator.importing import completing
from simulator.importing.completing import Objects
from simulator.importing.scrubbing import ALLOW_LISTS, Scrubber
from simulator.kube.objects import Key, Manifest, dig, key_of, stored_kind
from simulator.limits import MEGABYTE, WEB, Limits
from simulator.manifests.pasting import find_paste_mistakes
from simulator.manifests.reading import Document, read_documents
from simulator.manifests.writing import to_yaml
from simulator.manifests.yaml_values import ReadLimitError, at_line, with_hint
from simulator.messages import Message, Plural, paragraph
from simulator.scenario import Scenario, ScenarioError, ScenarioTooLargeError, Step
from simulator.scenario_file.sizes import exceeded_limit
from simulator.starting_cluster import STANDARD_NAMESPACES
from simulator.versions import DEFAULT_KUBERNETES, KUBERNETES_VERSIONS

FILE = "manifests.yaml"
EXAMPLE_NODES = ({"name": "control-plane", "role": "control-plane"}, *({"name": f"worker-{n}"} for n in (1, 2, 3)))
PART_OF_THE_CLUSTER = ("Namespace", "Node")


class Imported(NamedTuple):
    scenario: Scenario
    dropped: tuple[Message, ...]


def import_cluster(texts: Sequence[str], limits: Limits = WEB) -> Imported:
    """What existed in a cluster is there from the start. Plain manifests become a file that a step applies."""
    if sum(map(len, texts)) > limits.scenario_bytes:
        megabytes = limits.scenario_bytes // MEGABYTE
        raise ScenarioTooLargeError(Message("Podium's limit is {size} MB for an import.", size=megabytes))
    original, skipped = read_objects(texts)
    if not original:
        raise ScenarioError(Message("There is nothing here that scheduling reads: no nodes, pods or workloads."))
    for kind, what in (("Node", "nodes"), ("Pod", "pods")):
        if limit := exceeded_limit(what, sum(key.kind == kind for key in original), limits):
            raise ScenarioError(Message("{problem}.", problem=limit))
    scrubber = Scrubber()
    clean = {key: scrubber.manifest(manifest) for key, manifest in original.items()}
    objects = {key: completing.kept_apart(manifest, original, clean) for key, manifest in clean.items()}
    new = {
        key: objects.pop(key) for key in original if not existed(original[key]) and key.kind not in PART_OF_THE_CLUSTER
    }
    added = [
        *completing.missing_namespaces(clean, STANDARD_NAMESPACES),
        *completing.missing_classes(clean),
        *completing.missing_replica_sets(objects),
    ]
    objects, orphans = completing.without_absent_owners({key_of(manifest): manifest for manifest in added} | objects)
    notes = list(dropped_notes(scrubber.dropped, skipped, orphans))
    if not (nodes := [manifest for key, manifest in objects.items() if key.kind == "Node"]):
        notes.append(Message("No nodes were given, so this is an example cluster."))
    scenario = Scenario(
        title="Imported cluster" if nodes else "Imported manifests",
        kubernetes=version_of(nodes),
        clock=time_of_dump(objects),
        nodes=() if nodes else (*EXAMPLE_NODES, *nodes_named_by(objects)),
        objects=tuple(objects.values()),
        files={FILE: "---\n".join(to_yaml(manifest) for manifest in new.values())} if new else {},
        steps=(Step(run=f"kubectl apply -f {FILE}"),) if new else (),
    )
    return Imported(scenario, tuple(notes))


def dropped_notes(fields: Counter[Message], kinds: Counter[str], orphans: int) -> Iterator[Message]:
    for category, count in sorted((+fields).items()):
        yield Plural("{category}: {count:,} dropped.", "{category}: {count:,} dropped.", count=count, category=category)
    for kind, count in sorted(kinds.items()):
        yield Plural(
            "{kind} objects: {count:,} dropped whole.",
            "{kind} objects: {count:,} dropped whole.",
            count=count,
            kind=kind,
        )
    if orphans:
        yield Message("Objects whose owner is not in the import, and which now stand alone: {count:,}.", count=orphans)


def existed(manifest: Manifest) -> bool:
    return "uid" in manifest["metadata"] or "creationTimestamp" in manifest["metadata"]


def read_objects(texts: Sequence[str]) -> tuple[Objects, Counter[str]]:
    """Of two copies of an object, the later one counts."""
    objects: Objects = {}
    skipped: Counter[str] = Counter()
    for number, text in enumerate(texts, 1):
        try:
            for document in (item for whole in read_documents(text, strict=True) for item in items_of(whole)):
                kind = stored_kind(document.value["apiVersion"], document.value["kind"])
                if kind in ALLOW_LISTS:
                    manifest = decoded(document)
                    objects[key_of(manifest)] = manifest
                else:
                    skipped[document.value["kind"]] += 1
        except ScenarioError as error:
            cause = likely_cause(error, text)
            in_file = Message("File {number}. {problem}", number=number, problem=cause)
            raise ScenarioError(in_file if len(texts) > 1 else cause) from error
    objects.pop(Key("Service", "default", "kubernetes"), None)
    return objects, skipped


def likely_cause(error: ScenarioError, text: str) -> str:
    """A mistake from pasting can explain any error but a limit."""
    mistakes = [] if isinstance(error.__cause__, ReadLimitError) else find_paste_mistakes(text)
    return at_line(mistakes[0].line, mistakes[0].cause) if mistakes else str(error)


def items_of(document: Document) -> Iterator[Document]:
    value = document.value
    if document.error:
        raise ScenarioError(document.error.sentence) from document.error
    if isinstance(dig(value, "items"), list):
        for index in range(len(value["items"])):
            yield from items_of(document.part(("items", index)))
    elif all(isinstance(dig(value, key), str) for key in ("apiVersion", "kind")):
        yield document
    else:
        problem = Message("this is not a manifest, as it lacks apiVersion or kind.")
        advice = Message("Give the output of kubectl get with -o yaml or -o json, or manifests.")
        raise ScenarioError(at_line(document.line, paragraph(problem, advice)))


def decoded(document: Document) -> Manifest:
    """A cluster may be newer than the schema, so only a plain manifest is refused for an unknown field."""
    decoder = Decoder()
    try:
        resource = resource_for(Store(), document.value["apiVersion"], document.value["kind"])
        manifest = decoder.manifest(document.value)
        if not existed(manifest):
            decoder.refuse_unknown_fields()
    except (ApiError, DecodeError) as error:
        line = document.lines_of(error.path or ())[0]
        raise ScenarioError(at_line(line, with_hint(error.message, error.hint))) from error
    metadata = manifest["metadata"]
    if not metadata.setdefault("name", metadata.get("generateName", "").rstrip("-")):
        raise ScenarioError(at_line(document.line, Message("this {kind} has no name.", kind=resource.kind)))
    namespace = metadata.pop("namespace", "default")
    return {**manifest, "metadata": {**metadata, "namespace": namespace}} if resource.namespaced else manifest


def nodes_named_by(objects: Objects) -> list[Manifest]:
    names = {dig(manifest, "spec", "nodeName") for key, manifest in objects.items() if key.kind == "Pod"}
    return [{"name": name} for name in sorted(names - {None, *(node["name"] for node in EXAMPLE_NODES)})]


def version_of(nodes: list[Manifest]) -> str:
    """The nearest version that Podium has."""
    texts = (dig(node, "status", "nodeInfo", "kubeletVersion") or "" for node in nodes)
    minors = [int(found[1]) for text in texts if (found := re.match(r"v1\.(\d{1,3})", text))]
    if not minors:
        return DEFAULT_KUBERNETES
    return min(KUBERNETES_VERSIONS, key=lambda version: abs(int(version[2:]) - max(minors)))


def time_of_dump(objects: Objects) -> str:
    times = [
        time
        for manifest in objects.values()
        for time in (
            manifest["metadata"].get("creationTimestamp"),
            *(condition.get("lastTransitionTime") for condition in dig(manifest, "status", "conditions") or ()),
        )
        if time and "1970" < time < "3000"
    ]
    return format_time(parse_time(max(times)) + 1) if times else DEFAULT_START
