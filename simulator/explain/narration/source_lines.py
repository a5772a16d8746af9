"""Finds the lines of the user's YAML that a field of a pod came from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import FieldPath, Key, dig, key_of, template_path
from simulator.kube.types import Pod
from simulator.manifests.reading import Document, read_documents

LARGEST_FILE = 200_000


class LineRange(NamedTuple):
    file: str
    first: int
    last: int


class Origin(NamedTuple):
    file: str
    document: Document
    template: FieldPath

    def lines_of(self, field: FieldPath) -> LineRange | None:
        """None if the file leaves the field out. A missing request gives the lines of the container's resources."""
        path = (*self.template, *field)
        written = path[: path.index("requests")] if "requests" in field else path
        if not field or dig(self.document.value, *written) is None:
            return None
        return LineRange(self.file, *self.document.lines_of(path))


def origin_of(store: Store, pod: Pod, files: Mapping[str, str]) -> Origin | None:
    """The document that made the pod, or its workload. Of several versions, the one that is most like it."""
    key = top_owner(store, key_of(pod))
    origins = (
        Origin(file, document, template_path(key.kind) or ())
        for file, text in files.items()
        if key.name in text and len(text) <= LARGEST_FILE
        for document in objects_in(text)
        if describes(document.value, key)
    )
    return max(origins, key=lambda origin: similarity(dig(origin.document.value, *origin.template), pod), default=None)


def similarity(written: object, stored: object) -> int:
    """How many of the written values are stored, less those that are not."""
    if isinstance(written, dict) and isinstance(stored, dict):
        return sum(similarity(value, stored.get(name)) for name, value in written.items())
    if isinstance(written, list) and isinstance(stored, list):
        return sum(map(similarity, written, stored)) - len(written[len(stored) :])
    return 1 if written == stored or (isinstance(written, int) and str(written) == stored) else -1


def objects_in(text: str) -> Iterator[Document]:
    for document in read_documents(text):
        items = dig(document.value, "items")
        if isinstance(items, list):
            yield from (document.part(("items", index)) for index in range(len(items)))
        else:
            yield document


def describes(value: object, key: Key) -> bool:
    same_place = dig(value, "metadata", "namespace") in (None, key.namespace)
    return same_place and (dig(value, "kind"), dig(value, "metadata", "name")) == (key.kind, key.name)
