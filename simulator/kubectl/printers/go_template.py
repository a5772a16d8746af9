"""The everyday part of -o go-template: fields, range, if, with, index, len, printf, logic and comparisons."""

from __future__ import annotations

import base64
import json
import operator
import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from simulator.kube.go_format import GO_TYPES, go_text, quoted
from simulator.kube.objects import dig
from simulator.kubectl.errors import KubectlError, podium_error
from simulator.limits import MAX_NESTING
from simulator.messages import Caveat, Message
from simulator.shell.meter import Meter

WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[|()]|[^\s|()]+')
BINDING = re.compile(r"(?:(\$\w+)\s*,\s*)?(\$\w+)\s*:=")
DIRECTIVE = re.compile(r"%(-?[0-9]{0,2})(.?)", re.DOTALL)
VERB_TYPES: dict[str, type] = {"s": str, "q": str, "d": int, "t": bool}
BLOCKS = ("range", "if", "with")


def printf(layout: str, *values: Any) -> str:
    rest = iter(values)
    return DIRECTIVE.sub(
        lambda found: "%" if found[0] == "%%" else formatted(next(rest, None), *found.groups()), layout
    )


def formatted(value: Any, width: str, verb: str) -> str:
    if verb != "v" and type(value) is not VERB_TYPES[verb] and not (verb == "s" and isinstance(value, list | dict)):
        return f"%!{verb}(<nil>)" if value is None else f"%!{verb}({GO_TYPES[type(value)]}={go_text(value)})"
    text = quoted(value) if verb == "q" else go_text(value)
    return text.zfill(int(width)) if width.startswith("0") else f"%{width}s" % text


def equals(first: Any, *others: Any) -> bool:
    if len({type(value) for value in (first, *others) if value is not None}) > 1:
        raise TypeError("incompatible types for comparison")
    return first in others


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "index": dig,
    "len": len,
    "eq": equals,
    "ne": lambda first, other: not equals(first, other),
    **{name: getattr(operator, name) for name in ("lt", "le", "gt", "ge")},
    "and": lambda *values: next((value for value in values if not value), values[-1]),
    "or": lambda *values: next((value for value in values if value), values[-1]),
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
        raise podium_error(
            Caveat("Podium does not simulate this Go template."), Message("Try -o jsonpath or -o custom-columns.")
        ) from error


def parse(template: str) -> list[Action | str]:
    first, *pieces = template.split("{{")
    top: list[Action | str] = [first]
    open_blocks: list[tuple[Action, list[Action | str] | None]] = []  # an "else if" has no "end" of its own
    current = top
    for piece in pieces:
        inside, closed, text = piece.partition("}}")
        if not closed:
            raise KubectlError(f"error parsing template {template}, template: output:1: unclosed action")
        if inside.startswith("- ") and isinstance(current[-1], str):
            current[-1] = current[-1].rstrip()
        pipeline = inside.removeprefix("- ").removesuffix(" -").strip()
        keyword, _, rest = pipeline.partition(" ")
        if keyword == "else" and rest.startswith("if ") and len(open_blocks) < MAX_NESTING:
            block = Action("if", rest.removeprefix("if "), [], [])
            open_blocks[-1][0].otherwise.append(block)
            open_blocks.append((block, None))
            current = block.body
        elif keyword in BLOCKS and len(open_blocks) < MAX_NESTING:
            block = Action(keyword, rest, [], [])
            current.append(block)
            open_blocks.append((block, current))
            current = block.body
        elif pipeline == "else":
            current = open_blocks[-1][0].otherwise
        elif pipeline == "end":
            while (outer := open_blocks.pop()[1]) is None:
                pass
            current = outer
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
        value = evaluate(iter(WORD.findall(node.pipeline, binding.end() if binding else 0)), scope, meter)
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
            dot = value if node.keyword == "with" else scope["."]
            yield from render(node.body, {**scope, value_name: value, ".": dot}, meter)


def evaluate(words: Iterator[str], scope: dict[str, Any], meter: Meter) -> Any:
    """Up to the closing bracket, or the end. A stage's result is the last argument of the next."""
    name = ""
    values: list[Any] = []
    piped: list[Any] = []
    for word in chain(words, ")"):
        meter.spend(3 + len(word) // 5)
        if word in ("|", ")"):
            piped = [applied(name, [*values, *piped], meter)]
            name, values = "", []
            if word == ")":
                break
        elif word == "(":
            with meter:
                values.append(evaluate(words, scope, meter))
        elif word in FUNCTIONS and not name and not values:
            name = word
        else:
            values.append(operand(word, scope))
    return piped[0]


def applied(name: str, values: list[Any], meter: Meter) -> Any:
    if not name:
        [value] = values
        return value
    if name in ("printf", "println"):
        meter.spend(sum(len(text) // 10 + 10 * text.count("%") for text in map(go_text, values)))
    return FUNCTIONS[name](*values)


def operand(word: str, scope: dict[str, Any]) -> Any:
    if not word.startswith((".", "$")):
        return json.loads(word) if not word.startswith(("[", "{")) else int(word)
    variable, *path = word.split(".")
    return dig(scope[variable or "."], *filter(None, path))
