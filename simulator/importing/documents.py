"""Finds the objects in what people bring: lists, streams, packed files and the output of cluster-info dump."""

from __future__ import annotations

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from simulator.kube.objects import dig
from simulator.limits import MEGABYTE, Limits
from simulator.manifests.pasting import find_paste_mistakes
from simulator.manifests.reading import Document, decode_text, read_documents
from simulator.manifests.yaml_values import ReadError, ReadLimitError, at_line, with_unix_line_ends
from simulator.messages import Message, paragraph
from simulator.scenario import ScenarioError, ScenarioTooLargeError

DUMP_COMMAND = (
    "kubectl get nodes,ns,pods,events,deploy,rs,ds,sts,jobs,cronjobs,hpa,pdb,quota,limits,svc,"
    "pv,pvc,sc,csinodes,csidrivers,csistoragecapacities,volumeattachments,pc,runtimeclasses -A -o yaml > cluster.yaml"
)
GZIP = b"\x1f\x8b"
# These two begin with a literal, which is much faster to look for than the start of a line.
LOGS = re.compile(
    r"==== START(?<![^\n]==== START) logs for container (.+) ====\n(?s:.*?)(?:==== END logs for container \1 ====|\Z)"
)
MANAGED_FIELDS = re.compile(r"managedFields:\n( +)- .*\n(?:\1[- ] .*\n)*+")  # up to half of a dump, and never read
DESCRIPTION = re.compile(r"^(?:Name: {2,}\S|Events:\s+Type +Reason )", re.MULTILINE)
TABLE = re.compile(r"^(?:NAMESPACE|NAME|LAST SEEN) +[A-Z]{3}", re.MULTILINE)
LIKE_KUBECTL = re.compile(r'^(?:apiVersion|kind):|\A\s*(?:\[\s*)?\{\s*"(?:apiVersion|kind)"', re.MULTILINE)
LIKE_A_SCENARIO = re.compile(r'(?:^|\A\s*\{\s*")(?:version|title|nodes|objects|files|steps)"?:', re.MULTILINE)
BEGINNING = 100_000  # characters that tell what kind of file it is
DUMPED = re.compile(r"\n +uid: ")
# Where outputs were appended to one file, or copied from a terminal with its prompts and kubectl's complaints.
NEXT_OUTPUT = re.compile(
    r"^(?:Error from server|Warning: |[EW]\d{4} |(?![\s-])(?!.*: ).{0,200}[$#%>](?: (?:kubectl|k|oc) | ?$)).*"
    r"|^(?=apiVersion:)",
    re.MULTILINE,
)


def too_large(limits: Limits) -> ScenarioTooLargeError:
    megabytes = limits.dump_bytes // MEGABYTE
    return ScenarioTooLargeError(Message("Podium's limit is {size} MB for an import.", size=megabytes))


def is_wanted_in_folder(path: PurePath) -> bool:
    """Not the logs that cluster-info dump writes there, nor what is hidden."""
    is_data = path.name.lower().removesuffix(".gz").endswith((".yaml", ".yml", ".json"))
    return is_data and not any(part.startswith(".") for part in path.parts)


def text_of(data: bytes, limits: Limits) -> str:
    """A file's text, whether or not gzip packed it. Raises ScenarioError."""
    try:
        if data.startswith(GZIP):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.dump_bytes + 1)
        if len(data) > limits.dump_bytes:
            raise too_large(limits)
        return decode_text(data, "replace" if b"\n==== START logs" in data else "strict")  # a log may hold any bytes
    except (OSError, EOFError, zlib.error) as error:
        raise ScenarioError(Message("This gzip file is damaged or cut short.")) from error
    except ReadError as error:
        raise ScenarioError(error.sentence) from error


def meant_for_people(text: str) -> str:
    """What to say if the text is one of kubectl's outputs that leave most fields out."""
    if DESCRIPTION.search(text, endpos=BEGINNING):
        problem = Message("This is the output of kubectl describe, which leaves out fields that Podium needs.")
    elif TABLE.search(text, endpos=BEGINNING):
        problem = Message("This is a table from kubectl get, which leaves out fields that Podium needs.")
    else:
        return ""
    advice = Message("Run this instead: {command}", command=DUMP_COMMAND)
    return "" if LIKE_KUBECTL.search(text) else paragraph(problem, advice)


def is_dump(text: str) -> bool:
    """Or manifests, as against a scenario. The beginning of either usually tells. Raises ScenarioError."""
    if LIKE_KUBECTL.search(text, endpos=BEGINNING) or meant_for_people(text):
        return True
    if LIKE_A_SCENARIO.search(text, endpos=BEGINNING):
        return False
    first = next(iter(read_documents(text, strict=True)), Document())
    if isinstance(first.error, ReadLimitError):  # as either, it would only be read again to the same end
        raise ScenarioError(first.error.sentence)
    return isinstance(first.value, list) or bool(dig(first.value, "kind") or dig(first.value, "items"))


def objects_in(text: str) -> Iterator[Document]:
    """Each document or item of a list, be it a manifest or not. Raises ScenarioError if the text cannot be read."""
    text = MANAGED_FIELDS.sub(without_managed_fields, LOGS.sub(blank_lines, with_unix_line_ends(text)))
    documents = read_documents(text, strict=True)
    is_faulty = any(document.error and not isinstance(document.error, ReadLimitError) for document in documents)
    if is_faulty and DUMPED.search(text):
        separated = read_documents(NEXT_OUTPUT.sub("---\n", text), strict=True)
        documents = documents if any(document.error for document in separated) else separated
    for document in documents:
        if error := document.error:
            raise ScenarioError(error.sentence if isinstance(error, ReadLimitError) else pasted(text) or error.sentence)
        yield from items_of(document)


def is_cut_short(text: str) -> bool:
    """kubectl prints a list's kind after its items."""
    is_list = "apiVersion: v1\nitems:\n" in text[:1000].replace("\r\n", "\n")
    return is_list and "\nkind: " not in text and bool(DUMPED.search(text))


def blank_lines(found: re.Match[str]) -> str:
    """So that every other line keeps its number."""
    return "\n" * found[0].count("\n")


def without_managed_fields(found: re.Match[str]) -> str:
    return found[0] if "&" in found[0] else f"managedFields:{blank_lines(found)}"  # an anchor may be used elsewhere


def pasted(text: str) -> str:
    """The first mistake from pasting, which can explain nearly any error."""
    return next((at_line(mistake.line, mistake.cause) for mistake in find_paste_mistakes(text)), "")


def items_of(document: Document) -> Iterator[Document]:
    value = document.value
    kind = str(dig(value, "kind") or "")
    path = () if isinstance(value, list) else ("items",)
    items = dig(value, *path)
    if not isinstance(items, list):
        if items is not None or not kind.endswith("List"):
            yield document
        return
    # The API leaves the kind out of the items of a PodList.
    inherited = {"apiVersion": value.get("apiVersion"), "kind": kind[:-4]} if kind[1:].endswith("List") else {}
    for index in range(len(items)):
        item = document.part((*path, index))
        lacks_kind = inherited and isinstance(item.value, dict)
        yield from items_of(replace(item, value=inherited | item.value) if lacks_kind else item)
