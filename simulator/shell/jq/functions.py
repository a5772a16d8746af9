"""The functions of jq that Podium has."""

from __future__ import annotations

import base64
import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby, islice
from typing import Any

from simulator.clock import format_time, parse_time
from simulator.limits import COMMAND_LINE, Budget, exceeds_nesting
from simulator.shell.jq.evaluator import Found, Function, Scope
from simulator.shell.jq.parser import Filter, JqParser
from simulator.shell.jq.values import (
    JqError,
    described,
    is_number,
    is_true,
    items_of,
    keys_of,
    number,
    order_of,
    to_json,
    to_text,
    type_of,
    without_members,
)
from simulator.shell.meter import Meter, check_nesting
from simulator.shell.patterns import Regex

# Written in jq itself. A and B stand for the arguments.
DERIVED = {
    ("map", 1): "[.[] | A]",
    ("map_values", 1): ".[] |= A",
    ("add", 0): "reduce .[] as $x (null; . + $x)",
    ("not", 0): "if . then false else true end",
    ("any", 0): "any(.[]; .)",
    ("all", 0): "all(.[]; .)",
    ("any", 1): "any(.[]; A)",
    ("all", 1): "all(.[]; A)",
    ("any", 2): "[A | select(B)] | length > 0",
    ("all", 2): "[A | select(B | not)] | length == 0",
    ("first", 0): ".[0]",
    ("last", 0): ".[-1]",
    ("first", 1): "limit(1; A)",
    ("last", 1): "[A][-1]",
    ("range", 1): "range(0; A)",
    ("sort", 0): "sort_by(.)",
    ("unique", 0): "unique_by(.)",
    ("unique_by", 1): "[group_by(A)[][0]]",
    ("min", 0): "sort[0]",
    ("max", 0): "sort[-1]",
    ("min_by", 1): "sort_by(A)[0]",
    ("max_by", 1): "sort_by(A)[-1]",
    ("to_entries", 0): "[keys_unsorted[] as $k | {key: $k, value: .[$k]}]",
    ("from_entries", 0): (
        'map({(.key // .name // .Name // .Key | tostring): (if has("Value") then .Value else .value end)}) | add // {}'
    ),
    ("with_entries", 1): "to_entries | map(A) | from_entries",
    ("flatten", 0): '[.[] | if type == "array" then flatten[] else . end]',
    ("paths", 0): "path(..) | select(length > 0)",
    ("values", 0): "select(. != null)",
    ("scalars", 0): 'select(type | . != "array" and . != "object")',
    **{
        (f"{name}s", 0): f'select(type == "{name}")'
        for name in ("array", "boolean", "null", "number", "object", "string")
    },
    ("split", 1): ". / A",
    ("test", 1): 'test(A; "")',
    ("@text", 0): "tostring",
    ("@json", 0): "tojson",
}
NUMERAL = re.compile(r"\s*+[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d++)?\s*", re.ASCII)
TSV_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})


def parse_json(meter: Meter, text: str) -> Iterator[Any]:
    """Any number of values, one after another. Raises ValueError."""
    decoder = json.JSONDecoder(
        parse_float=lambda word: number(float(word)),
        parse_int=lambda word: number(float(word)),
        parse_constant=lambda _: None,
    )
    meter.spend(len(text) // 20)
    position = 0
    while True:
        while position < len(text) and text[position].isspace():
            position += 1
        if position == len(text):
            return
        try:
            value, position = decoder.raw_decode(text, position)
        except RecursionError as error:
            raise ValueError("Exceeds depth limit for parsing") from error
        if exceeds_nesting(value):
            raise ValueError("Exceeds depth limit for parsing")
        meter.spend(3)
        yield value


def length(meter: Meter, value: Any) -> float:
    if isinstance(value, bool):
        raise JqError(f"{described(meter, value)} has no length")
    size: float = abs(value) if is_number(value) else len(value or ())
    return size


def keys(meter: Meter, value: Any) -> list[Any]:
    if not isinstance(value, list | dict):
        raise JqError(f"{described(meter, value)} has no keys")
    return keys_of(meter, value)


def has(_: Meter, value: Any, key: Any) -> bool:
    if isinstance(value, dict) and isinstance(key, str):
        return key in value
    if isinstance(value, list) and is_number(key):
        return bool(0 <= key < len(value))
    raise JqError(f"Cannot check whether {type_of(value)} has a {type_of(key)} key")


def contains(meter: Meter, value: Any, part: Any) -> bool:
    def holds(outer: Any, inner: Any) -> bool:
        meter.spend(2)
        with meter:
            if isinstance(outer, dict) and isinstance(inner, dict):
                return all(key in outer and holds(outer[key], item) for key, item in inner.items())
            if isinstance(outer, list) and isinstance(inner, list):
                return all(any(holds(own, item) for own in outer) for item in inner)
        if isinstance(outer, str) and isinstance(inner, str):
            return inner in meter.handle(outer)
        return type_of(outer) == type_of(inner) and outer == inner

    if type_of(value) != type_of(part):
        raise JqError(f"{described(meter, value)} and {described(meter, part)} cannot have their containment checked")
    return holds(value, part)


def index(meter: Meter, value: Any, part: Any) -> int | None:
    if isinstance(value, str):
        return None if (position := value.find(part)) < 0 else position
    wanted = order_of(meter, part)
    return next((position for position, item in enumerate(value or ()) if order_of(meter, item) == wanted), None)


def to_number(meter: Meter, value: Any) -> Any:
    if not is_number(value) and not isinstance(value, str):
        raise JqError(f"{described(meter, value)} cannot be parsed as a number")
    if isinstance(value, str) and not NUMERAL.fullmatch(value):
        raise JqError(f"Cannot parse '{value[:50]}' as JSON")
    return number(float(value))


def join(meter: Meter, value: Any, separator: str) -> str:
    items = items_of(meter, value)
    if wrong := [item for item in items if isinstance(item, list | dict)]:
        raise JqError(f"Cannot join with {type_of(wrong[0])}")
    meter.spend(len(items) * len(separator) // 50)
    return separator.join("" if item is None else to_text(meter, item) for item in items)


def row(meter: Meter, value: Any, separator: str, quote: Callable[[str], str]) -> str:
    if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
        raise JqError(f"{described(meter, value)} is not valid in a csv row")
    return join(meter, [quote(meter.handle(item)) if isinstance(item, str) else item for item in value], separator)


def regex(meter: Meter, value: Any, pattern: str, flags: str = "") -> Regex:
    if not isinstance(value, str):
        raise JqError(f"{described(meter, value)} cannot be matched, as it is not a string")
    return Regex(meter, pattern, "perl", ignore_case="i" in flags)


def substitute(meter: Meter, value: Any, pattern: str, new: str, *, every: bool) -> str:
    return regex(meter, value, pattern).substitute(value, lambda _: new, every=every)[0]


def fail(_: Meter, value: Any, *message: Any) -> None:
    raise JqError(*message or [value])


def from_base64(meter: Meter, value: Any) -> str:
    return base64.b64decode(to_text(meter, value) + "==").decode(errors="replace")


# From the input and the values of the arguments to one result.
PLAIN: dict[tuple[str, int], Callable[..., Any]] = {
    ("length", 0): length,
    ("type", 0): lambda _, value: type_of(value),
    ("keys", 0): lambda meter, value: sorted(keys(meter, value)),
    ("keys_unsorted", 0): keys,
    ("has", 1): has,
    ("contains", 1): contains,
    ("index", 1): index,
    ("tostring", 0): to_text,
    ("tonumber", 0): to_number,
    ("tojson", 0): to_json,
    ("fromjson", 0): lambda meter, value: [*parse_json(meter, value)][-1],
    ("ascii_downcase", 0): lambda _, value: value.encode().lower().decode(),
    ("ascii_upcase", 0): lambda _, value: value.encode().upper().decode(),
    ("startswith", 1): lambda _, value, part: str.startswith(value, part),
    ("endswith", 1): lambda _, value, part: str.endswith(value, part),
    ("ltrimstr", 1): lambda _, value, part: value.removeprefix(part) if type(value) is type(part) is str else value,
    ("rtrimstr", 1): lambda _, value, part: value.removesuffix(part) if type(value) is type(part) is str else value,
    ("join", 1): join,
    ("reverse", 0): lambda _, value: (value or [])[::-1],
    ("floor", 0): lambda _, value: number(math.floor(value)),
    ("ceil", 0): lambda _, value: number(math.ceil(value)),
    ("round", 0): lambda _, value: number(math.copysign(math.floor(abs(value) + 0.5), value)),
    ("test", 2): lambda meter, value, pattern, flags: bool(regex(meter, value, pattern, flags).search(value)),
    ("sub", 2): partial(substitute, every=False),
    ("gsub", 2): partial(substitute, every=True),
    ("todate", 0): lambda _, value: format_time(value),
    ("fromdate", 0): lambda _, value: number(parse_time(value)),
    ("fromdateiso8601", 0): lambda _, value: number(parse_time(value)),
    ("error", 0): fail,
    ("error", 1): fail,
    ("@base64", 0): lambda meter, value: base64.b64encode(to_text(meter, value).encode()).decode(),
    ("@base64d", 0): from_base64,
    ("@tsv", 0): lambda meter, value: row(meter, value, "\t", lambda text: text.translate(TSV_ESCAPES)),
    ("@csv", 0): lambda meter, value: row(meter, value, ",", lambda text: '"' + text.replace('"', '""') + '"'),
}


def plain(name: str, compute: Callable[..., Any]) -> Function:
    def function(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
        for choice in scope.choices(arguments, given.value):
            scope.meter.spend(2 + (len(given.value) // 30 if isinstance(given.value, str | list) else 0))
            try:
                result = compute(scope.meter, given.value, *choice)
            except (TypeError, ValueError, AttributeError, LookupError, OverflowError, OSError) as error:
                raise JqError(f"{described(scope.meter, given.value)} is not valid input for {name}") from error
            yield Found(result)

    return function


def with_arguments(tree: Filter, arguments: Sequence[Filter]) -> Filter:
    if tree.kind == "call" and tree.value in ("A", "B"):
        return arguments["AB".index(tree.value)]
    return tree._replace(parts=tuple(with_arguments(part, arguments) for part in tree.parts))


@cache
def parsed(text: str) -> Filter:
    """Not counted, or a step would cost more when it is the first to use a function."""
    return JqParser(Meter(Budget(COMMAND_LINE)), text).program()


def derived(text: str) -> Function:
    def function(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
        scope.meter.spend(len(text) // 3 if arguments else 0)
        return scope.run(with_arguments(parsed(text), arguments) if arguments else parsed(text), given)

    return function


def select(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    return (given for answer in scope.values(arguments[0], given.value) if is_true(answer))


def recurse(scope: Scope, _: Sequence[Filter], given: Found) -> Iterator[Found]:
    waiting = [given]
    while waiting:
        found = waiting.pop()
        check_nesting(len(found.path or ()))
        yield found
        if isinstance(found.value, list | dict):
            waiting += map(found.at, reversed(keys_of(scope.meter, found.value)))


def in_order(scope: Scope, key: Filter, value: Any) -> list[tuple[Any, Any]]:
    if not isinstance(value, list):
        raise JqError(f"{described(scope.meter, value)} cannot be sorted, as it is not an array")
    return sorted(
        ((order_of(scope.meter, list(scope.values(key, item))), item) for item in value), key=lambda pair: pair[0]
    )


def sort_by(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    yield Found([item for _, item in in_order(scope, arguments[0], given.value)])


def group_by(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    groups = groupby(in_order(scope, arguments[0], given.value), lambda pair: pair[0])
    yield Found([[item for _, item in group] for _, group in groups])


def delete(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    yield Found(without_members(scope.meter, given.value, scope.paths(arguments[0], given.value)))


def whole_numbers(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[tuple[int, ...]]:
    for choice in scope.choices(arguments, given.value):
        if not all(map(is_number, choice)):
            raise JqError("Range bounds must be numeric")
        yield tuple(math.ceil(max(min(bound, 2**53), -(2**53))) for bound in choice)


def count_up(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    return (Found(value) for start, end in whole_numbers(scope, arguments, given) for value in range(start, end))


def limit(scope: Scope, arguments: Sequence[Filter], given: Found) -> Iterator[Found]:
    for (count,) in whole_numbers(scope, arguments[:1], given):
        yield from islice(scope.run(arguments[1], given), max(count, 0))


FUNCTIONS: dict[tuple[str, int], Function] = {
    **{key: plain(key[0], compute) for key, compute in PLAIN.items()},
    **{key: derived(text) for key, text in DERIVED.items()},
    ("empty", 0): lambda *_: iter(()),
    ("path", 1): lambda scope, arguments, given: (Found(list(path)) for path in scope.paths(arguments[0], given.value)),
    ("select", 1): select,
    ("recurse", 0): recurse,
    ("sort_by", 1): sort_by,
    ("group_by", 1): group_by,
    ("del", 1): delete,
    ("range", 2): count_up,
    ("limit", 2): limit,
}
