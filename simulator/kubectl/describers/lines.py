"""The pieces that descriptions are made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from simulator.clock import datetime_at, parse_time
from simulator.kube.display import NONE, pairs
from simulator.kube.go_format import go_text
from simulator.kube.objects import LAST_APPLIED, Manifest, annotations_of, controller_of, labels_of

Lines = Iterator[str]
LONGEST_ANNOTATION = 140
NO_TIME = "Mon, 01 Jan 0001 00:00:00 +0000"


def fields(values: Mapping[str, Any], indent: str = "") -> Lines:
    """A value of None leaves its line out, and a list takes a line for each item."""
    for title, value in values.items():
        if isinstance(value, list):
            first, *rest = value or [NONE]
            yield f"{indent}{title}:\t{first}"
            yield from (f"\t{item}" for item in rest)
        elif value is not None:
            yield f"{indent}{title}:\t{go_text(value)}"


def indented(lines: Iterable[str], indent: str = "  ") -> Lines:
    return (line if line.startswith("\t") else indent + line for line in lines)


def block(title: str, lines: Iterable[str]) -> Lines:
    """A title over its lines, or followed by <none>."""
    inside = list(indented(lines))
    yield f"{title}:" if inside else f"{title}:\t{NONE}"
    yield from inside


def ruled(*titles: str) -> Lines:
    yield "\t".join(titles)
    yield "\t".join("-" * len(title) for title in titles)


def cells(*values: Any) -> str:
    return "\t".join(map(go_text, values))


@lru_cache(maxsize=1024)
def long_time(timestamp: str | None) -> str:
    if not timestamp:
        return NO_TIME
    return datetime_at(parse_time(timestamp)).strftime("%a, %d %b %Y %H:%M:%S +0000")


def annotation_items(item: Manifest) -> list[str]:
    lines = []
    for key, text in sorted(annotations_of(item).items()):
        text = text.removesuffix("\n")
        if key == LAST_APPLIED:
            continue
        if len(text) + len(key) + 2 <= LONGEST_ANNOTATION and "\n" not in text:
            lines.append(f"{key}: {text}")
        else:
            room = LONGEST_ANNOTATION - 2
            lines += [f"{key}:", *(f"  {line[:room]}{'...' * (len(line) > room)}" for line in text.split("\n"))]
    return lines


def identity(item: Manifest) -> dict[str, Any]:
    return {"Name": item["metadata"]["name"], "Namespace": item["metadata"].get("namespace")}


def marks(item: Manifest) -> dict[str, Any]:
    return {"Labels": pairs(labels_of(item)), "Annotations": annotation_items(item)}


def creation(item: Manifest) -> dict[str, Any]:
    return {"CreationTimestamp": long_time(item["metadata"].get("creationTimestamp"))}


def controlled_by(item: Manifest) -> dict[str, Any]:
    owner = controller_of(item)
    return {"Controlled By": owner and f"{owner['kind']}/{owner['name']}"}


def condition_lines(item: Manifest) -> Lines:
    if conditions := item.get("status", {}).get("conditions"):
        rows = (cells(one["type"], one["status"], one.get("reason", "")) for one in conditions)
        yield from block("Conditions", (*ruled("Type", "Status", "Reason"), *rows))
