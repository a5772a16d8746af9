"""The everyday part of -o go-template: fields, range, if, with, index, len, printf and comparisons."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from simulator.api.objects import dig
from simulator.api.writing import go_text
from simulator.limits import MAX_NESTING
from simulator.terminal.kubectl.errors import KubectlError, not_simulated
from simulator.terminal.meter import Meter

WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[|]|[^\s|]+')
BINDING = re.compile(r"(?:(\$\w+)\s*,\s*)?(\$\w+)\s*:=")
BLOCKS = ("range", "if", "with")


def printf(layout: str, *values: Any) -> str:
    rest = iter(values)
    return re.sub(r"%[svd]", lambda _: go_text(next(rest, None)), layout)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "index": dig,
    "len": len,
    "eq": lambda first, *others: first in others,
    "ne": lambda first, second: first != second,
    "not": lambda value: not value,
    "printf": printf,
    "println": lambda *values: " ".join(map(go_text, values)) + "\n",
    "base64decode": lambda text: base64.b64decode(text).decode(errors="replace"),
}


class Action(NamedTuple):
    keyword: str  # range, if, with, or nothing for a value to print
    pipeline: str
    body: list[Action | str]
    otherwise: list[Action | str]


def render_go_template(template: str, value: Any, meter: Meter) -> str:
    try:
        return "".join(render(parse(template), {".": value, "$": value}, meter))
    except (TypeError, ValueError, LookupError) as error:
        raise not_simulated("this Go template", "Try -o jsonpath or -o custom-columns.") from error


def parse(template: str) -> list[Action | str]:
    first, *pieces = template.split("{{")
    top: list[Action | str] = [first]
    open_blocks: list[tuple[Action, list[Action | str]]] = []
    current = top
    for piece in pieces:
        inside, closed, text = piece.partition("}}")
        if not closed:
            raise KubectlError(f"error parsing template {template}, template: output:1: unclosed action")
        if inside.startswith("- ") and isinstance(current[-1], str):
            current[-1] = current[-1].rstrip()
        pipeline = inside.removeprefix("- ").removesuffix(" -").strip()
        keyword, _, rest = pipeline.partition(" ")
        if keyword in BLOCKS and len(open_blocks) < MAX_NESTING:
            block = Action(keyword, rest, [], [])
            current.append(block)
            open_blocks.append((block, current))
            current = block.body
        elif pipeline == "else":
            current = open_blocks[-1][0].otherwise
        elif pipeline == "end":
            current = open_blocks.pop()[1]
        else:
            current.append(Action("", pipeline, [], []))
        current.append(text.lstrip() if inside.endswith(" -") else text)
    if open_blocks:
        raise KubectlError(f"error parsing template {template}, template: output:1: unexpected EOF")
    return top


def render(nodes: list[Action | str], scope: dict[str, Any], meter: Meter) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            meter.spend(2)
            meter.handle(node)
            yield node
            continue
        binding = BINDING.match(node.pipeline)
        value = evaluate(node.pipeline[binding.end() if binding else 0 :], scope, meter)
        key_name, value_name = binding.groups("") if binding else ("", "")
        if not node.keyword and binding:
            scope = {**scope, value_name: value}
        elif not node.keyword:
            text = "<no value>" if value is None else go_text(value)
            meter.spend(len(text) // 10)
            yield text
        elif not value:
            yield from render(node.otherwise, scope, meter)
        elif node.keyword == "range":
            for key, item in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
                yield from render(node.body, {**scope, key_name: key, value_name: item, ".": item}, meter)
        else:
            yield from render(node.body, {**scope, ".": value} if node.keyword == "with" else scope, meter)


def evaluate(pipeline: str, scope: dict[str, Any], meter: Meter) -> Any:
    stages: list[list[str]] = [[]]
    for word in WORD.findall(pipeline):
        if word == "|":
            stages.append([])
        else:
            stages[-1].append(word)
    piped: list[Any] = []
    for name, *words in stages:
        values = [*(operand(word, scope) for word in words), *piped]
        if name in ("printf", "println"):
            meter.spend(sum(len(go_text(value)) // 10 for value in values))
        elif values and name not in FUNCTIONS:
            raise LookupError(name)
        piped = [FUNCTIONS[name](*values) if name in FUNCTIONS else operand(name, scope)]
    meter.spend(5 + len(pipeline) // 5)
    return piped[0]


def operand(word: str, scope: dict[str, Any]) -> Any:
    if not word.startswith((".", "$")):
        return json.loads(word) if not word.startswith(("[", "{")) else int(word)
    variable, *path = word.split(".")
    return dig(scope[variable or "."], *filter(None, path))
