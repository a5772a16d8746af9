"""Splits a file into documents as kubectl does: by its content, whatever its name."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from simulator.kube.objects import FieldPath, dig
from simulator.limits import MAX_FILE_DOCUMENTS, MAX_FILE_VALUES, TOO_DEEP, exceeds_nesting
from simulator.manifests.pasting import Slip, find_slips
from simulator.manifests.yaml_values import (
    TOO_MANY_VALUES,
    ReadError,
    Reading,
    Resolver,
    Spans,
    kubectl_scalar,
    parse_yaml,
)

__all__ = ["Document", "ReadError", "decode_text", "read_documents", "read_value"]

SEPARATOR = re.compile(r"^---(.*)\n?", re.MULTILINE)
NOT_SPACE = re.compile(r"\S")
JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(frozen=True)
class Document:
    value: Any = None
    error: ReadError | None = None
    text: str = ""
    offset: int = 0  # lines of the file above `text`
    root: FieldPath = ()
    _spans: Spans = field(default_factory=dict, repr=False, compare=False)

    @property
    def line(self) -> int:
        return self.error.line if self.error else self.lines_of(())[0]

    def slip_in(self, path: FieldPath) -> Slip | None:
        """The first slip of pasting in a field's lines, which is the likely cause of a fault there."""
        first, last = self.lines_of(path)
        slips = (slip._replace(line=slip.line + self.offset) for slip in find_slips(self.text))
        return next((slip for slip in slips if first <= slip.line <= last), None)

    def part(self, path: FieldPath) -> Document:
        return replace(self, value=dig(self.value, *path), root=(*self.root, *path))

    def lines_of(self, path: FieldPath) -> tuple[int, int]:
        """The first and last line of a field in the file, or of the nearest parent that is written there."""
        if not self._spans:
            with suppress(ReadError):  # some JSON is not YAML
                parse_yaml(self.text, Reading(len(self.text)), self._spans)
            firsts, lasts = zip(*self._spans.values() or [(1, 1)], strict=True)
            self._spans[()] = (min(firsts), max(lasts))
        whole = (*self.root, *path)
        while whole not in self._spans:
            whole = whole[:-1]
        first, last = self._spans[whole]
        return first + self.offset, last + self.offset


def decode_text(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ReadError("the file is not UTF-8", line, "Save it again with the encoding UTF-8.") from error


def read_documents(
    text: str,
    resolve: Resolver = kubectl_scalar,
    *,
    strict: bool = False,
    overridable: tuple[str, ...] = (),
    longest: Mapping[str, int] | None = None,
) -> list[Document]:
    """Empty documents are left out. One that cannot be read ends the list, as it ends kubectl's reading."""
    text = text.removeprefix("\ufeff")
    may_be_json = text.lstrip().startswith("{")
    if may_be_json and exceeds_values(text):
        return [Document(error=ReadError(TOO_MANY_VALUES, 1))]
    documents = within_limit(json_documents(text)) if may_be_json else []
    if not documents or (documents[-1].error and len(documents) <= 2):
        as_yaml = within_limit(yaml_documents(text, Reading(len(text), resolve, strict, overridable, longest)))
        # Text that starts with a brace may be YAML all the same, unless a second brace shows a stream of JSON.
        if len(documents) < 2 or not documents[1].text.startswith("{"):
            documents = as_yaml
    return [document for document in documents if document.error or document.value is not None]


def read_value(text: str, resolve: Resolver = kubectl_scalar) -> Any:
    """The first document's value, or None. Raises ReadError."""
    first = next(iter(read_documents(text, resolve)), Document())
    if first.error:
        raise first.error
    return first.value


def within_limit(documents: Iterator[Document]) -> list[Document]:
    kept = list(islice(documents, MAX_FILE_DOCUMENTS))
    if extra := next(documents, None):
        refusal = ReadError(f"Podium's limit is {MAX_FILE_DOCUMENTS:,} documents in a file", extra.line)
        kept.append(Document(error=refusal))
    return kept


def yaml_documents(text: str, reading: Reading) -> Iterator[Document]:
    parts = SEPARATOR.split(text, MAX_FILE_DOCUMENTS + 1)
    offset = 0
    for body, after_dashes in zip(parts[::2], [*parts[1::2], ""], strict=True):
        try:
            value = parse_yaml(body, reading)
        except ReadError as error:
            yield Document(error=explained(error, body, offset), text=body, offset=offset)
            return
        document = Document(value, text=body, offset=offset)
        offset += body.count("\n") + 1
        if after_dashes.strip() and not after_dashes.strip().startswith("#"):
            hint = "Put --- on a line of its own."
            yield Document(error=ReadError(f"invalid Yaml document separator: {after_dashes.strip()}", offset, hint))
            return
        yield document


def explained(error: ReadError, body: str, offset: int) -> ReadError:
    """Name a slip of pasting where there is one: the parser's own words rarely point to it."""
    slips = [slip for slip in find_slips(body) if slip.line <= error.line] if "Podium" not in error.message else []
    line, hint = (slips[0].line, slips[0].sentence) if slips else (error.line, error.hint)
    return ReadError(error.message, line + offset, hint)


def json_documents(text: str) -> Iterator[Document]:
    decoder = json.JSONDecoder(parse_float=kubectl_scalar, parse_constant=str)
    position = offset = 0
    while found := NOT_SPACE.search(text, position):
        start = found.start()
        offset += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
            if exceeds_nesting(value):
                raise RecursionError
        except (ValueError, RecursionError) as error:
            message = TOO_DEEP if isinstance(error, RecursionError) else getattr(error, "msg", "number out of range")
            yield Document(error=ReadError(message, getattr(error, "lineno", offset + 1)), text=text[start:])
            return
        body = text[start:position]
        if ESCAPED_SURROGATE.search(body):  # half of a pair cannot be written as UTF-8
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        yield Document(value, text=body, offset=offset)
        offset += body.count("\n")


def exceeds_values(text: str) -> bool:
    """Counted before the JSON is read, since reading it could use up the memory."""

    def is_over(marked: str) -> bool:
        return sum(map(marked.count, "{[,")) > MAX_FILE_VALUES

    return is_over(text) and is_over(JSON_STRING.sub("", text))
