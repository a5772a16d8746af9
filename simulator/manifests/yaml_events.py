"""One YAML document as JSON values, built from libyaml's events so that depth and aliases stay bounded."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from simulator.kube.objects import FieldPath
from simulator.limits import MAX_FILE_VALUES, MAX_NESTING, TOO_DEEP
from simulator.manifests.yaml_values import TOO_MANY_VALUES, FileState, ReadError, ReadLimitError, Spans
from simulator.messages import Message

UNRENDERED_TEMPLATE = Message("A template's {{{{ ... }}}} must be rendered first.")
QUOTE_THE_KEY = Message("Put the key in quotes.")
LOOKS_LIKE_UTF_16 = Message("A file in UTF-16 looks like this: save it again with the encoding UTF-8.")
MOST_SPANS = 500_000


def key_text(key: Any) -> str:
    return str(key).lower() if isinstance(key, bool) else str(key)


class Built(NamedTuple):
    value: Any
    size: int
    depth: int


class Builder:
    def __init__(self, events: Iterator[Any], file: FileState, spans: Spans | None) -> None:
        self.events = events
        self.file = file
        self.dialect = file.dialect
        self.spans = spans
        self.anchors: dict[str, Built] = {}
        self.last_line = 0

    def build(self, event: Any, path: FieldPath) -> Built:
        if len(path) > MAX_NESTING:
            raise ReadLimitError(TOO_DEEP, event.start_mark.line + 1)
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
        return Built(self.dialect.resolve(event.value) if typed else event.value, 1 + len(event.value) // 50, 0)

    def alias(self, event: Any, path: FieldPath) -> Built:
        line = self.last_line = event.start_mark.line + 1
        if event.anchor not in self.anchors:
            hint = Message("An anchor holds only below its own value, and only in its own document.")
            raise ReadError(f"unknown anchor '{event.anchor}' referenced", line, hint)
        built = self.anchors[event.anchor]
        self.file.expanded += built.size
        if self.file.expanded > (most := self.file.most_expanded):
            limit = Message("Podium's limit on alias expansion is {most:,} values in this file", most=most)
            raise ReadLimitError(limit, line)
        if len(path) + built.depth > MAX_NESTING:
            raise ReadLimitError(TOO_DEEP, line)
        return built

    def child(self, event: Any, path: FieldPath, first: Any) -> Built:
        self.file.values += 1
        if self.file.values > MAX_FILE_VALUES:
            raise ReadLimitError(TOO_MANY_VALUES, event.start_mark.line + 1)
        built = self.build(event, path)
        # A span takes more memory than its value. Past MOST_SPANS, only the top two levels get one.
        if self.spans is not None and len(self.spans) < MOST_SPANS * (2 if len(path) <= 2 else 1):
            self.spans[path] = (first.start_mark.line + 1, max(self.last_line, first.start_mark.line + 1))
        return built

    def sequence(self, path: FieldPath) -> Built:
        items: list[Any] = []
        size, depth = 1, 0
        is_top_level = len(path) == 1
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if is_top_level and (limit := self.dialect.exceeded_limit(str(path[0]), len(items) + 1)):
                raise ReadLimitError(limit, event.start_mark.line + 1)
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
                raise ReadError("invalid map key", line, UNRENDERED_TEMPLATE if key.depth else QUOTE_THE_KEY)
            name = sys.intern(key_text(key.value))
            item = self.child(next(self.events), (*path, name), event)
            if key.value == "<<" and getattr(event, "implicit", (False,))[0]:
                merge(fields, item.value, line)
            elif self.dialect.strict and name in written and (path or not self.dialect.may_repeat(name)):
                hint = Message("Join the two, or start a new list item (-) or document (---).")
                problem = Message("the key {key} is already on line {line}", key=name[:60], line=written[name])
                raise ReadError(problem, line, hint)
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
    hint = Message("Indent it as far as the first line, or start a new document with ---.")
    raise ReadError(Message("the document ends here, and the rest would be ignored"), line, hint)


def parse_yaml(text: str, file: FileState, spans: Spans | None = None) -> Any:
    """The first document's value. `spans` is filled with the first and last line of every path."""
    try:
        events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        if first is None:
            return None
        value = Builder(events, file, spans).build(first, ()).value
        end = next(events)  # the parser reads one token ahead here, which can raise
        if file.dialect.strict:
            check_end(events, end.start_mark.line + 1)
        return value
    except yaml.MarkedYAMLError as error:
        # An unfinished key or quote is noticed lines later; its start is where to look.
        unfinished = error.context in ("while scanning a simple key", "while scanning a quoted scalar")
        mark = error.context_mark if unfinished else error.problem_mark
        line = mark.line + 1 if mark else 1
        if "nesting depth" in str(error.problem):  # libyaml has no error class for its own limit
            raise ReadLimitError(TOO_DEEP, line) from error
        raise ReadError(str(error.problem), line) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        hint = LOOKS_LIKE_UTF_16 if "\0" in text else ""
        raise ReadError("control characters are not allowed", line, hint) from error
    except UnicodeEncodeError as error:
        raise ReadError("invalid Unicode character", text.count("\n", 0, error.start) + 1) from error
