"""Splits a file into documents as kubectl does: by its content, whatever its name.

A parser is imported only when a text needs it, so that a small file is read sooner.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from simulator.kube.objects import FieldPath, dig
from simulator.limits import MAX_FILE_DOCUMENTS, MAX_FILE_VALUES, TOO_DEEP, exceeds_nesting, garbage_collection_paused
from simulator.manifests.yaml_values import (
    TOO_MANY_VALUES,
    Dialect,
    FileState,
    ReadError,
    ReadLimitError,
    Resolver,
    SeparatorError,
    Spans,
    is_like_json,
    kubectl_scalar,
)
from simulator.messages import Message

if TYPE_CHECKING:
    from simulator.manifests.pasting import PasteMistake

__all__ = ["Document", "ReadError", "decode_text", "documents_in", "read_documents", "read_value"]

LARGE_TEXT = 50_000
TOO_MANY_DOCUMENTS = Message("Podium's limit is {most:,} documents in a file", most=MAX_FILE_DOCUMENTS)
SEPARATOR = re.compile(r"---(?<![^\n]---)(.*)\n?")  # a literal is much faster to look for than the start of a line
NOT_SPACE = re.compile(r"\S")
NOT_JSON_MARKS = bytes(range(256)).translate(None, b'"{[,')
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

    def paste_mistake_in(self, path: FieldPath) -> PasteMistake | None:
        """The first mistake from pasting in a field's lines, which is the likely cause of a fault there."""
        from simulator.manifests.pasting import find_paste_mistakes

        first, last = self.lines_of(path)
        mistakes = (mistake._replace(line=mistake.line + self.offset) for mistake in find_paste_mistakes(self.text))
        return next((mistake for mistake in mistakes if first <= mistake.line <= last), None)

    def part(self, path: FieldPath) -> Document:
        return replace(self, value=dig(self.value, *path), root=(*self.root, *path))

    def lines_of(self, path: FieldPath) -> tuple[int, int]:
        """The first and last line of a field in the file, or of the nearest parent that is written there."""
        if not self._spans:
            from simulator.manifests.yaml_events import parse_yaml

            text = ESCAPED_SURROGATE.sub(r"\\u00", self.text)  # JSON may write an emoji so, and YAML may not
            with suppress(ReadError):  # some JSON is not YAML
                parse_yaml(text, FileState(text, Dialect()), self._spans)
            firsts, lasts = zip(*self._spans.values() or [(1, 1)], strict=True)
            self._spans[()] = (min(firsts), max(lasts))
        whole = (*self.root, *path)
        while whole not in self._spans:
            whole = whole[:-1]
        first, last = self._spans[whole]
        return first + self.offset, last + self.offset


def decode_text(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 that PowerShell's `>` writes.

    An old Mac's line ends, or the byte-order marks of joined files, would hide a `---` and all that follows it.
    """
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        hint = Message("Save it again with the encoding UTF-8.")
        raise ReadError(Message("the file is not UTF-8"), line, hint) from error
    return text.replace("\n\ufeff", "\n") if "\n" in text else text.replace("\r", "\n")


def read_documents(text: str, resolve: Resolver = kubectl_scalar, *, strict: bool = False) -> list[Document]:
    return documents_in(text, Dialect(resolve, strict=strict))


def documents_in(text: str, dialect: Dialect) -> list[Document]:
    """Empty documents are left out. One that cannot be read ends the list, as it ends kubectl's reading."""
    text = text.removeprefix("\ufeff")
    if is_like_json(text) and exceeds_json_values(text):
        return [Document(error=ReadLimitError(TOO_MANY_VALUES, 1))]
    with garbage_collection_paused():
        documents = within_limit(json_documents(text)) if is_like_json(text) else []
        if not documents or may_be_yaml(documents):
            documents = list(yaml_documents(text, FileState(text, dialect)))
    return [document for document in documents if document.error or document.value is not None]


def may_be_yaml(as_json: list[Document]) -> bool:
    """Text that starts with a brace may be YAML all the same, unless a second brace shows a stream of JSON."""
    *read, last = as_json
    if not last.error or isinstance(last.error, ReadLimitError):
        return False
    return not read or (len(read) == 1 and not last.text.startswith("{"))


def read_value(text: str, resolve: Resolver = kubectl_scalar) -> Any:
    """The first document's value, or None. Raises ReadError."""
    first = next(iter(read_documents(text, resolve)), Document())
    if first.error:
        raise first.error
    return first.value


def within_limit(documents: Iterator[Document]) -> list[Document]:
    kept = list(islice(documents, MAX_FILE_DOCUMENTS))
    if extra := next(documents, None):
        return [Document(error=ReadLimitError(TOO_MANY_DOCUMENTS, extra.offset + 1))]
    return kept


def yaml_documents(text: str, file: FileState) -> Iterator[Document]:
    from simulator.manifests.yaml_events import parse_yaml

    parts = SEPARATOR.split(text, MAX_FILE_DOCUMENTS)
    if len(parts) > 2 * MAX_FILE_DOCUMENTS:
        line = text.count("\n") - parts[-1].count("\n") + 1
        yield Document(error=ReadLimitError(TOO_MANY_DOCUMENTS, line))
        return
    parse: Callable[[str, FileState], Any] = parse_yaml
    if len(text) >= LARGE_TEXT:
        from simulator.manifests.large_yaml import parse_large_yaml as parse
        from simulator.manifests.skimming import exceeds_values

        if exceeds_values(text, MAX_FILE_VALUES):
            yield Document(error=ReadLimitError(TOO_MANY_VALUES, 1))
            return
    offset = 0
    for body, after_dashes in zip(parts[::2], [*parts[1::2], ""], strict=True):
        try:
            value = parse(body, file)
        except ReadError as error:
            yield Document(error=explained(error, body, offset), text=body, offset=offset)
            return
        document = Document(value, text=body, offset=offset)
        offset += body.count("\n") + 1
        if after_dashes.strip() and not after_dashes.strip().startswith("#"):
            complaint = f"invalid Yaml document separator: {after_dashes.strip()}"
            hint = Message("Put --- on a line of its own.")
            yield Document(error=SeparatorError(complaint, offset, hint))
            return
        yield document


def explained(error: ReadError, body: str, offset: int) -> ReadError:
    """Names a mistake from pasting where there is one: the parser's own words rarely point to it."""
    from simulator.manifests.pasting import find_paste_mistakes

    mistake = None if isinstance(error, ReadLimitError) else next(iter(find_paste_mistakes(body)), None)
    line, hint = (
        (mistake.line, mistake.sentence) if mistake and mistake.line <= error.line else (error.line, error.hint)
    )
    return type(error)(error.message, line + offset, hint)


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
            yield Document(error=json_error(error, offset + 1), text=text[start:])
            return
        body = text[start:position]
        if ESCAPED_SURROGATE.search(body):  # half of a pair cannot be written as UTF-8
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        yield Document(value, text=body, offset=offset)
        offset += body.count("\n")


def json_error(error: ValueError | RecursionError, first_line: int) -> ReadError:
    if isinstance(error, json.JSONDecodeError):
        return ReadError(error.msg, error.lineno)
    if isinstance(error, RecursionError):
        return ReadLimitError(TOO_DEEP, first_line)
    return ReadError(Message("number out of range"), first_line)


def exceeds_json_values(text: str) -> bool:
    """Counted before the JSON is read, since reading it could use up the memory."""
    if sum(map(text.count, "{[,")) <= MAX_FILE_VALUES:
        return False
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, NOT_JSON_MARKS).replace(b'""', b"")  # which leaves few strings to look for
    return len(re.sub(b'"[^"]*"?', b"", marks)) > MAX_FILE_VALUES
