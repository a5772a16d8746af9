"""-o custom-columns and --sort-by."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from simulator.api.objects import Manifest
from simulator.api.quantity import QuantityError, parse_quantity
from simulator.api.writing import go_text
from simulator.terminal.kubectl import jsonpath
from simulator.terminal.kubectl.call import Call
from simulator.terminal.kubectl.errors import KubectlError
from simulator.terminal.kubectl.manifests import Target
from simulator.terminal.kubectl.printing import output_format, output_template
from simulator.terminal.kubectl.text import joined


def values_at(call: Call, path: str, items: Sequence[Manifest]) -> list[list[Any]]:
    try:
        template = jsonpath.parse(jsonpath.relaxed(path), call.invocation.meter)
        return [[value for results in template.find(item) for value in results] for item in items]
    except jsonpath.JsonPathError as error:
        raise KubectlError(str(error)) from error


def custom_rows(call: Call, items: Sequence[Manifest]) -> list[list[str]]:
    columns, specs = [], column_specs(call)
    call.api.budget.spend(len(specs) * (50 + 15 * len(items)))
    for title, path in specs:
        columns.append(
            [
                title,
                *(joined(map(go_text, values)) if values != [""] else "" for values in values_at(call, path, items)),
            ]
        )
    return [list(row) for row in zip(*columns, strict=True)]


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
    found = list(zip(values_at(call, path, [target.manifest for target in targets]), targets, strict=True))
    having = [(values[0], target) for values, target in found if values]
    if not having:
        return []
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
