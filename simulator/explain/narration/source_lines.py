"""Finds the lines of the user's YAML that a field of a pod came from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import FieldPath, Key, Manifest, dig, key_of, template_path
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


def origin_of(store: Store, pod: Manifest, files: Mapping[str, str]) -> Origin | None:
    """The document that made an object, or a pod's workload. Of several versions, the one that is most like it."""
    key = top_owner(store, key_of(pod))
    origins = (
        Origin(file, document, template_path(key.kind) or ())
        for file, text in files.items()
        if key.name in text and len(text) <= LARGEST_FILE
        for document in objects_in(text)
        if describes(document.value, key)
    )
    return min(origins, key=lambda origin: distance(dig(origin.document.value, *origin.template), pod), default=None)


def distance(written: object, stored: object) -> tuple[int, int]:
    """Fewest differences first: a long copy that was edited and never applied is not the source."""
    matches = Counter(matches_between(written, stored))
    return matches[False], -matches[True]


def matches_between(written: object, stored: object) -> Iterator[bool]:
    """For each written value, whether it is stored."""
    if isinstance(written, dict) and isinstance(stored, dict):
        for name, value in written.items():
            yield from matches_between(value, stored.get(name))
    elif isinstance(written, list) and isinstance(stored, list):
        for value, item in zip_longest(written, stored[: len(written)]):
            yield from matches_between(value, item)
    else:
        yield written == stored or (isinstance(written, int) and str(written) == stored) or written is None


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
