"""One YAML document as JSON values, built from libyaml's events so that depth and aliases stay bounded."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from simulator.kube.objects import FieldPath
from simulator.limits import MAX_FILE_VALUES, MAX_NESTING, TOO_DEEP

Resolver = Callable[[str], Any]
Spans = dict[FieldPath, tuple[int, int]]

TOO_MANY_VALUES = f"Podium's limit is {MAX_FILE_VALUES:,} values in a file"
# Aliases may add this many values, and one more for every ten characters of the file.
ALIAS_ALLOWANCE = 100_000
MOST_SPANS = 500_000
WORDS = {
    spelling: value
    for value, words in ((True, "yes true on"), (False, "no false off"), (None, "null ~"))
    for word in words.split()
    for spelling in (word, word.capitalize(), word.upper())
} | {"": None}
LETTERS = {"y": True, "Y": True, "n": False, "N": False}
INTEGER = re.compile(r"[-+]?(0[xX][0-9a-fA-F]{1,16}|0[oO]?[0-7]{1,22}|0[bB][01]{1,64}|[1-9][0-9]{0,18}|0)")
FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


class ReadError(Exception):
    def __init__(self, message: str, line: int, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.hint = hint

    @property
    def sentence(self) -> str:
        return f"Line {self.line}: {self.message}. {self.hint}".strip()


def kubectl_scalar(text: str) -> Any:
    """An unquoted scalar, as kubectl reads it."""
    if text in WORDS or text in LETTERS:
        return WORDS.get(text, LETTERS.get(text))
    if text[0] not in "0123456789+-.":
        return text
    digits = text.replace("_", "")
    if INTEGER.fullmatch(digits):
        return int(digits, 8 if digits.lstrip("+-")[0] == "0" and digits.lstrip("+-").isdigit() else 0)
    if FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return text


def key_text(key: Any) -> str:
    return str(key).lower() if isinstance(key, bool) else str(key)


class Built(NamedTuple):
    value: Any
    size: int
    depth: int


@dataclass
class Reading:
    """What all the documents of one file share."""

    length: int
    resolve: Resolver = kubectl_scalar
    strict: bool = False  # refuses what kubectl silently drops: the first of two equal keys, and text past the end
    overridable: tuple[str, ...] = ()  # keys at the top that may repeat even so
    longest: Mapping[str, int] | None = None  # for lists at the top, so that a far too long one is not read through
    values: int = 0
    expanded: int = 0


class Builder:
    def __init__(self, events: Iterator[Any], reading: Reading, spans: Spans | None) -> None:
        self.events = events
        self.reading = reading
        self.spans = spans
        self.anchors: dict[str, Built] = {}
        self.last_line = 0

    def build(self, event: Any, path: FieldPath) -> Built:
        if len(path) > MAX_NESTING:
            raise ReadError(TOO_DEEP, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, path)
        if isinstance(event, yaml.ScalarEvent):
            built = self.scalar(event)
        else:
            built = self.mapping(path) if isinstance(event, yaml.MappingStartEvent) else self.sequence(path)
        if event.anchor:
            self.anchors[event.anchor] = built
        return built

    def scalar(self, event: Any) -> Built:
        if self.spans is not None:
            ends_with_break = event.style in ("|", ">") and event.end_mark.column == 0
            self.last_line = event.end_mark.line + (not ends_with_break)
        typed = event.implicit[0] or (event.tag or "").endswith((":int", ":float", ":bool", ":null"))
        return Built(self.reading.resolve(event.value) if typed else event.value, 1 + len(event.value) // 50, 0)

    def alias(self, event: Any, path: FieldPath) -> Built:
        line = self.last_line = event.start_mark.line + 1
        if event.anchor not in self.anchors:
            hint = "An anchor holds only below its own value, and only in its own document."
            raise ReadError(f"unknown anchor '{event.anchor}' referenced", line, hint)
        built = self.anchors[event.anchor]
        self.reading.expanded += built.size
        if self.reading.expanded > (most := ALIAS_ALLOWANCE + self.reading.length // 10):
            raise ReadError(f"Podium's limit on alias expansion is {most:,} values in this file", line)
        if len(path) + built.depth > MAX_NESTING:
            raise ReadError(TOO_DEEP, line)
        return built

    def child(self, event: Any, path: FieldPath, first: Any) -> Built:
        self.reading.values += 1
        if self.reading.values > MAX_FILE_VALUES:
            raise ReadError(TOO_MANY_VALUES, event.start_mark.line + 1)
        built = self.build(event, path)
        # A span takes more memory than its value, so the end of a huge file has them only for its items.
        if self.spans is not None and len(self.spans) < MOST_SPANS * (2 if len(path) <= 2 else 1):
            self.spans[path] = (first.start_mark.line + 1, max(self.last_line, first.start_mark.line + 1))
        return built

    def sequence(self, path: FieldPath) -> Built:
        items: list[Any] = []
        size, depth = 1, 0
        most = self.reading.longest.get(str(path[0])) if self.reading.longest and len(path) == 1 else None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if len(items) == most:
                raise ReadError(f"Podium's limit is {most:,} {path[0]}", event.start_mark.line + 1)
            item = self.child(event, (*path, len(items)), event)
            items.append(item.value)
            size, depth = size + item.size, max(depth, item.depth)
        return Built(items, size, depth + 1)

    def mapping(self, path: FieldPath) -> Built:
        fields: dict[str, Any] = {}
        written: dict[str, int] = {}
        size, depth = 1, 0
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            key = self.build(event, (*path, ""))
            if key.value is None or key.depth:
                hint = "A template's {{ ... }} must be rendered first." if key.depth else "Put the key in quotes."
                raise ReadError("invalid map key", line, hint)
            name = sys.intern(key_text(key.value))
            item = self.child(next(self.events), (*path, name), event)
            if key.value == "<<" and getattr(event, "implicit", (False,))[0]:
                merge(fields, item.value, line)
            elif self.reading.strict and name in written and (path or name not in self.reading.overridable):
                hint = "Join the two, or start a new list item (-) or document (---)."
                raise ReadError(f"the key {name[:60]} is already on line {written[name]}", line, hint)
            else:
                fields[name], written[name] = item.value, line
            size, depth = size + key.size + item.size, max(depth, item.depth)
        return Built(fields, size, depth + 1)


def merge(fields: dict[str, Any], sources: Any, line: int) -> None:
    """As in kubectl, a merge overrides the keys above it, and the first of several sources wins."""
    for source in reversed(sources) if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise ReadError("map merge requires map or sequence of maps as the value", line)
        fields.update(source)


def check_end(events: Iterator[Any], line: int) -> None:
    with suppress(yaml.MarkedYAMLError):
        if isinstance(next(events), yaml.StreamEndEvent):
            return
    hint = "Indent it as far as the first line, or start a new document with ---."
    raise ReadError("the document ends here, and the rest would be ignored", line, hint)


def parse_yaml(text: str, reading: Reading, spans: Spans | None = None) -> Any:
    """The first document's value. `spans` is filled with the first and last line of every path."""
    try:
        events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        if first is None:
            return None
        value = Builder(events, reading, spans).build(first, ()).value
        end = next(events)  # it looks one token ahead, and so notices some faults
        if reading.strict:
            check_end(events, end.start_mark.line + 1)
        return value
    except yaml.MarkedYAMLError as error:
        # An unfinished key or quote is noticed lines later; its start is where to look.
        unfinished = error.context in ("while scanning a simple key", "while scanning a quoted scalar")
        mark = error.context_mark if unfinished else error.problem_mark
        problem = TOO_DEEP if "nesting depth" in str(error.problem) else str(error.problem)
        raise ReadError(problem, mark.line + 1 if mark else 1) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        hint = "A file in UTF-16 looks like this: save it again with the encoding UTF-8." if "\0" in text else ""
        raise ReadError("control characters are not allowed", line, hint) from error
    except UnicodeEncodeError as error:
        raise ReadError("invalid Unicode character", text.count("\n", 0, error.start) + 1) from error
