"""What the text of a large file shows without being parsed, so that one past a limit is refused at once.

What it is unsure of, it leaves out of a count. A limit that it misses is met when the file is read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple

import msgspec

from simulator.manifests.yaml_values import is_like_json, with_unix_line_ends

# The items of a List, or the objects of a scenario. A pattern that begins with a literal is much faster to look for.
LONG_LIST = re.compile(r"s:(?:(?<=^(items):)|(?<=^(objects):)) *(?:#.*)?\n(?: *(?:#.*)?\n)*+(?=( *)- )", re.MULTILINE)
# Text in which a comma, a colon or a dash means nothing: quoted, a comment, or a block scalar.
OPAQUE = re.compile(
    r"""["'#|>](?<![^\s\[{,:].)(?:(?<=')[^']*+(?:''[^']*+)*+'?|(?<=")[^"\\]*+(?:\\[\s\S][^"\\]*+)*+"?"""
    r"|(?<=#).*"
    r"|[-+\d]*+ *+(?:#.*)?\r?\n\s*?^( +)\S.*(?:\n(?:\1.*| *\r?$))*+)",
    re.MULTILINE,
)
# From a bracket that starts a node to the first that closes one and is not followed by more.
FLOW = re.compile(r"\[(?:(?<=[:-] .)|(?<![^\n].))[^\]]*+(?:\]\s*+(?=[,\]])[^\]]*+)*+")
LAST_COMMA = re.compile(r",\s*+\]")
DASH = re.compile(r"-(?:(?<=\n-)|(?<=[\n -] -))(?=\s)")


class Metadata(msgspec.Struct):
    name: str = ""
    namespace: str = ""


class Item(msgspec.Struct, rename="camel"):
    api_version: str
    kind: str
    metadata: Metadata


class JsonList(msgspec.Struct):
    """msgspec passes over every other field without building its value."""

    kind: Literal["List"]
    items: list[Item]


class LongList(NamedTuple):
    key: str
    indent: str  # of its dashes
    start: int
    end: int

    def pieces(self, text: str, size: int = 0) -> Iterator[LongList]:
        """Each has whole items, and as few as make up `size` characters."""
        start = self.start
        while start < self.end:
            end = text.find(f"\n{self.indent}- ", start + size, self.end) + 1 or self.end
            yield LongList(self.key, self.indent, start, end)
            start = end


def long_lists(text: str) -> Iterator[LongList]:
    for found in LONG_LIST.finditer(text):
        indent = found[3]
        after = re.compile(rf"\n(?=[^\s#])(?!{indent}-\s)").search(text, found.end())
        yield LongList(found[1] or found[2], indent, found.end(), after.end() if after else len(text))


def exceeds_values(text: str, most: int) -> bool:
    """In YAML or JSON. There is a value for each key and each dash, and between brackets for each comma."""
    if len(text) < 2 * most or all(marks <= most for marks in accumulate(map(text.count, ":,-"))):
        return False
    bare = OPAQUE.sub("x", with_unix_line_ends(text))
    bare = bare.replace("{", "[").replace("}", "]")  # so that FLOW begins with a literal
    flows = "]".join(FLOW.findall(bare)) + "]"
    values = flows.count(",") - len(LAST_COMMA.findall(flows))
    values += sum(bare.count(key) - flows.count(key) for key in (": ", ":\n"))
    # The first finds most dashes, in a third of the time.
    return values + bare.count("  - ") > most or values + len(DASH.findall(bare)) > most


def exceeds_objects(texts: Sequence[str], kind: str, most: int) -> bool:
    """In a JSON List, or in block YAML as documents or as the items of a long list. Copies of one object count once."""
    if sum(text.count(f'"{kind}"' if is_like_json(text) else f"kind: {kind}") for text in texts) <= most:
        return False
    found = set()
    for text in texts:
        for metadata in listed_in_json(kind, text) if is_like_json(text) else written_in_yaml(kind, text):
            found.add((metadata.namespace or "default", metadata.name))
            if len(found) > most:
                return True
    return False


def listed_in_json(kind: str, text: str) -> Iterator[Metadata]:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        items = msgspec.json.decode(text, type=JsonList).items
        yield from (item.metadata for item in items if (item.api_version, item.kind) == ("v1", kind))


def written_in_yaml(kind: str, text: str) -> Iterator[Metadata]:
    for indent, written in objects_in(with_unix_line_ends(text)):
        if f"\n{indent}kind: {kind}\n" in written:
            yield Metadata(**dict(re.findall(rf"""\n{indent}  (name|namespace): ["']?([\w.-]*)""", written)))


def objects_in(text: str) -> Iterator[tuple[str, str]]:
    """The indentation of each one's keys, and its lines."""
    for long_list in long_lists(text):
        for _, indent, start, end in long_list.pieces(text):
            yield f"{indent}  ", f"\n{indent} {text[start + len(indent) + 1 : end]}"
    for document in text.split("\n---"):
        yield "", f"\n{document}\n"
