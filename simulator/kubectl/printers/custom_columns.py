"""-o custom-columns and --sort-by."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from simulator.kube import jsonpath
from simulator.kube.display import joined
from simulator.kube.go_format import go_text
from simulator.kube.jsonpath_syntax import JsonPathError
from simulator.kube.objects import Manifest
from simulator.kube.quantity import QuantityError, parse_quantity
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.manifests import Target
from simulator.kubectl.printers.printing import output_format, output_template
from simulator.messages import Message


def field_reader(call: Call, path: str) -> Callable[[Manifest], list[Any]]:
    with retold():
        read = jsonpath.field_reader(path, call.invocation.meter)

    def values_in(item: Manifest) -> list[Any]:
        with retold():
            return read(item)

    return values_in


@contextmanager
def retold() -> Iterator[None]:
    try:
        yield
    except JsonPathError as error:
        raise KubectlError(str(error)) from error


def custom_rows(call: Call, items: Sequence[Manifest]) -> list[list[str]]:
    """A path that fails on an object ends the table there."""
    specs = column_specs(call)
    call.budget.spend(len(specs) * (50 + 15 * len(items)))
    readers = [field_reader(call, path) for _, path in specs]
    rows = [[title for title, _ in specs]]
    with call.attempt():
        for item in items:
            cells = (read(item) for read in readers)
            rows.append([joined(map(go_text, values)) if values != [""] else "" for values in cells])
    return rows


def column_specs(call: Call) -> list[tuple[str, str]]:
    text = output_template(call)
    if not text:
        raise KubectlError("custom-columns format specified but no custom columns given")
    if output_format(call).endswith("file"):
        titles, paths, *_ = (line.split() for line in (*text.splitlines(), ""))
        if not titles or len(titles) != len(paths):
            raise KubectlError(f"number of headers ({len(titles)}) and field specifications ({len(paths)}) don't match")
        return list(zip(titles, paths, strict=True))
    specs = [part.partition(":") for part in text.split(",")]
    for title, colon, _ in specs:
        if not colon:
            raise KubectlError(f"unexpected custom-columns spec: {title}, expected <header>:<json-path-expr>")
    return [(title, path) for title, _, path in specs]


def sorted_by(call: Call, path: str, targets: Sequence[Target]) -> list[Target]:
    """Those that lack the field come first and in reverse, as in kubectl. Empty if all lack it."""
    read = field_reader(call, path)
    found = [(read(target.manifest), target) for target in targets]
    having = [(values[0], target) for values, target in found if values]
    if not having:
        return []
    if having[1:] and isinstance(having[0][0], dict):
        message = f"Field {jsonpath.relaxed(path)} in *unstructured.Unstructured is an unsortable type: interface"
        raise KubectlError(message, hint=Message("It holds a mapping. Name one field within it."))
    having.sort(key=lambda pair: sort_key(pair[0]))
    return [*(target for values, target in reversed(found) if not values), *(target for _, target in having)]


def sort_key(value: Any) -> tuple[int, Any]:
    """Numbers and quantities by size; other text naturally, so that node2 comes before node10."""
    if isinstance(value, int | float):
        return 0, value
    text = go_text(value)
    try:
        return 0, parse_quantity(text).amount
    except QuantityError:
        return 1, re.sub(r"[0-9]+", lambda digits: digits[0].zfill(30), text)
