"""Reads a large YAML document with rapidyaml, to the same value as `parse_yaml` gives and many times sooner.

rapidyaml has its own idea of what an unquoted scalar means, and no bound on aliases. So it gets only plain text: what
libyaml accepts and cannot be read in two ways. It reads a long list's plain items, a batch at a time. `parse_yaml`
reads the rest of the document, with a placeholder for each batch, so that an unusual item slows only itself.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import ryml
import yaml

from simulator.limits import MAX_FILE_VALUES
from simulator.manifests.skimming import LongList, long_lists
from simulator.manifests.yaml_events import parse_yaml
from simulator.manifests.yaml_values import (
    LETTERS,
    WORDS,
    FileState,
    ReadError,
    ReadLimitError,
    kubectl_scalar,
    with_unix_line_ends,
)

BATCH_SIZE = 100_000
LONGEST_PLAIN_TEXT = 2_000_000
MOST_EVENTS = 500_000  # rapidyaml's tree takes about 150 bytes for each
PLACEHOLDER = "\0batch"
MAPPING = re.compile(r"(?:(?:#.*)?\n)*+\w+:\s")
UNUSUAL_CHARACTERS = "\t\r\x85\u2028\u2029\ufeff"
UNUSUAL_ESCAPE = re.compile(r'\\(?![nt"\\]|u00[2-7])')
MAY_NEST_DEEPLY = ("- " * 10, "\n" + " " * 50)
# It begins with a set of characters, which is much faster to look for than a choice of patterns.
BEFORE_NODE = r"""[\n\[{,:-](?:(?<![:-])| |(?<=["']:)) *+"""
# Either the start of an unusual node, or in the group a scalar that may not be text.
DOUBTFUL_NODE = re.compile(
    rf"{BEFORE_NODE}(?=[&*!%?:]|<<|\.\.\.|[|>](?!-?\n)|null *:|[-+.]*(?i:inf|infinity|nan)\b|[-+]?\d{{19,}}+(?!\w)"
    r"|\{\{|[\[{](?!.*[\]}]\n)|(?:[\[{][^\[\]{}\n]*+){10}"  # a template, a wrapped collection, or a deep one
    rf"|({'|'.join(filter(None, WORDS | LETTERS))}|[-+.\d][\w.+-]*+) *[\n:,\]}}#])"
)
# libyaml takes these, and rapidyaml would print a complaint: a comment without a space, and a string's later lines.
CLOSE_COMMENT = re.compile(r"""#(?<=["'\]}]#)""")
WRAPPED_STRING = re.compile(
    r"""["'](?<=[:-] .)(?:(?<=")(?:[^"\\\n]|\\.)*+\\?\n(?:[^"\\]|\\[\s\S])*+"""
    r"""|(?<=')(?:[^'\n]|'')*+\n(?:[^']|'')*+)."""
)
AS_IN_JSON = re.compile(r"true|false|null|0|-?[1-9][0-9]*")


def reads_one_way(text: str) -> bool:
    """It does not know whether a line is within a string, so it errs towards no."""
    if len(text) > LONGEST_PLAIN_TEXT or not text.endswith("\n"):
        return False
    lines = "\n".join(("", *set(text.split("\n")), ""))  # most of a dump's lines are like another
    if any(part in lines for part in (*UNUSUAL_CHARACTERS, *MAY_NEST_DEEPLY)) or UNUSUAL_ESCAPE.search(lines):
        return False
    if CLOSE_COMMENT.search(lines) or not all(map(is_indented, WRAPPED_STRING.finditer(text))):
        return False
    words = set(DOUBTFUL_NODE.findall(lines))
    return all(AS_IN_JSON.fullmatch(word) or isinstance(kubectl_scalar(word), str) for word in words)


def is_indented(wrapped: re.Match[str]) -> bool:
    """Further than the key or the dash that the string belongs to."""
    before = wrapped.string[wrapped.string.rfind("\n", 0, wrapped.start()) + 1 : wrapped.start()]
    indent = " " * (len(before) - len(before.lstrip("- ")) + bool(before.strip("- ")))
    return all(line.startswith(indent) for line in wrapped[0].split("\n")[1:] if line)


def from_json(text: str) -> Any:
    """Equal texts become one, which saves a fifth of the memory. Raises ValueError for two equal keys."""
    shared: dict[str, str] = {}

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = {}
        for key, value in pairs:
            fields[key] = shared.setdefault(value, value) if type(value) is str else value
        if len(fields) < len(pairs):
            raise ValueError
        return fields

    return json.loads(text, object_pairs_hook=mapping, parse_float=str)


def parse_large_yaml(text: str, file: FileState) -> Any:
    text = with_unix_line_ends(text)
    if len(text) <= BATCH_SIZE or not (long_list := next(long_lists(text), None)):
        return parse_plain(text, file) if MAPPING.match(text) and reads_one_way(text) else parse_yaml(text, file)
    counts = file.values, file.expanded
    try:
        if value := parse_in_batches(text, long_list, file):
            return value
    except ReadLimitError:
        raise
    except ReadError:
        pass  # a batch may have ended within a string, and a real fault needs its line in the whole
    file.values, file.expanded = counts
    return parse_yaml(text, file)


def parse_in_batches(text: str, long_list: LongList, file: FileState) -> dict[str, Any] | None:
    """None if the list is not what it looks like, as when it is within a string."""
    key, indent = long_list.key, long_list.indent
    batches = list(plain_batches(text, long_list))
    rest, position = [], 0
    for first, last in batches:
        rest += [text[position:first], f"{indent}- {json.dumps(PLACEHOLDER)}", "\n" * text.count("\n", first, last)]
        position = last
    value = parse_yaml("".join((*rest, text[position:])), file)
    items = value.get(key) if isinstance(value, dict) else None
    if not isinstance(items, list) or items.count(PLACEHOLDER) != len(batches):
        return None
    file.values -= 2 * len(batches)  # neither a placeholder nor a batch's own key is in the file
    unread, value[key] = iter(batches), []
    for item in items:
        value[key] += parse_batch(text, key, *next(unread), file) if item == PLACEHOLDER else [item]
    return dict(value)


def plain_batches(text: str, long_list: LongList) -> Iterator[tuple[int, int]]:
    for batch in long_list.pieces(text, BATCH_SIZE):
        if reads_one_way(text[batch.start : batch.end]):
            yield batch.start, batch.end
        else:
            yield from ((start, end) for _, _, start, end in batch.pieces(text) if reads_one_way(text[start:end]))


def parse_batch(text: str, key: str, start: int, end: int, file: FileState) -> Any:
    try:
        return parse_plain(f"{key}:\n{text[start:end]}", file)[key]
    except ReadLimitError as error:
        raise ReadLimitError(error.message, error.line - 1 + text.count("\n", 0, start)) from error


def parse_plain(text: str, file: FileState) -> Any:
    """`parse_yaml` has the last word on any fault."""
    with suppress(yaml.YAMLError, ryml.ExceptionBasic, ValueError, RecursionError):
        if (events := yaml.CSafeLoader(text).raw_parse()) <= MOST_EVENTS:
            tree = ryml.Tree()
            tree.reserve(events // 2)
            ryml.parse_in_arena(text.encode(), tree)
            value = from_json(ryml.emit_json(tree))  # which refuses more than 64 levels, within Podium's limit
            if (values := file.values + tree.size() - 1) <= MAX_FILE_VALUES:
                file.values = values
                return value
    return parse_yaml(text, file)
