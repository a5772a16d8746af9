"""JSON values as jq compares, combines and prints them."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any

from simulator.shell.meter import Meter, check_nesting

TYPE_NAMES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}
RANKS = {name: rank for rank, name in enumerate(dict.fromkeys(TYPE_NAMES.values()))}
OPERATIONS = {"+": "added", "-": "subtracted", "*": "multiplied", "/": "divided", "%": "divided"}
EXACT_INTEGERS = 2**53
LONGEST_EXCERPT = 11


class JqError(Exception):
    """Its argument is a JSON value, usually a text."""


def type_of(value: Any) -> str:
    return TYPE_NAMES[type(value)]


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def is_true(value: Any) -> bool:
    return value is not None and value is not False


def number(value: float) -> int | float | None:
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else math.copysign(1.7976931348623157e308, value)
    return int(value) if abs(value) < EXACT_INTEGERS and value == int(value) else float(value)


def order_of(meter: Meter, value: Any, depth: int = 0) -> tuple[Any, ...]:
    """Equal values have equal orders."""
    meter.spend(1 + (len(value) // 100 if isinstance(value, str) else 0))
    check_nesting(depth)
    if isinstance(value, list):
        return RANKS["array"], tuple(order_of(meter, item, depth + 1) for item in value)
    if isinstance(value, dict):
        keys = tuple(sorted(value))
        return RANKS["object"], keys, tuple(order_of(meter, value[key], depth + 1) for key in keys)
    return RANKS[type_of(value)], 0 if value is None else value


def to_json(meter: Meter, value: Any, indent: str = "", *, sorts: bool = False) -> str:
    def pieces(item: Any, depth: int) -> Iterator[str]:
        meter.spend(2 + depth // 2)
        check_nesting(depth)
        if not item or not isinstance(item, list | dict):
            yield meter.handle(json.dumps(item, ensure_ascii=False))
            return
        margin, is_list = f"\n{indent * depth}" if indent else "", isinstance(item, list)
        for position, key in enumerate(range(len(item)) if is_list else sorted(item) if sorts else item):
            yield ("," if position else "[" if is_list else "{") + margin + indent
            if not is_list:
                yield meter.handle(json.dumps(key, ensure_ascii=False)) + (": " if indent else ":")
            yield from pieces(item[key], depth + 1)
        yield margin + ("]" if is_list else "}")

    return "".join(pieces(value, 0))


def without_surrogates(text: str) -> str:
    """JSON can spell half of a pair, which no terminal can be sent."""
    return text.encode(errors="replace").decode()


def to_text(meter: Meter, value: Any) -> str:
    return meter.handle(value) if isinstance(value, str) else to_json(meter, value)


def described(meter: Meter, value: Any) -> str:
    text = to_json(meter, value)
    return f"{type_of(value)} ({text if len(text) <= LONGEST_EXCERPT + 3 else text[:LONGEST_EXCERPT] + '...'})"


def member(value: Any, key: Any) -> Any:
    if isinstance(value, dict) and isinstance(key, str):
        return value.get(key)
    if isinstance(value, list) and is_number(key):
        return value[int(key)] if -len(value) <= key < len(value) else None
    if value is None and (isinstance(key, str) or is_number(key)):
        return None
    raise JqError(
        f"Cannot index {type_of(value)} with " + (f'string "{key[:100]}"' if isinstance(key, str) else type_of(key))
    )


def member_at(value: Any, path: tuple[Any, ...]) -> Any:
    return reduce(member, path, value)


def keys_of(meter: Meter, value: Any) -> list[Any]:
    if not isinstance(value, list | dict):
        raise JqError(f"Cannot iterate over {described(meter, value)}")
    meter.spend(len(value))
    return list(value if isinstance(value, dict) else range(len(value)))


def items_of(meter: Meter, value: Any) -> list[Any]:
    return [value[key] for key in keys_of(meter, value)]


def with_member(meter: Meter, value: Any, path: tuple[Any, ...], new: Any) -> Any:
    if not path:
        return new
    check_nesting(len(path))
    key, inner = path[0], with_member(meter, member(value, path[0]), path[1:], new)
    meter.spend(2 + len(value or ()) // 10)
    if isinstance(key, str):
        return {**(value or {}), key: inner}
    if key < -len(value or ()):
        raise JqError("Out of bounds negative array index")
    meter.spend(max(int(key), 0) // 10)
    items = [*(value or ()), *[None] * (int(key) + 1 - len(value or ()))]
    items[int(key)] = inner
    return items


def without_members(meter: Meter, whole: Any, paths: Iterable[tuple[Any, ...]]) -> Any:
    # From the last to the first, so that no index moves before its turn.
    for path in sorted(set(paths), key=lambda path: order_of(meter, list(path)), reverse=True):
        if not path:
            return None
        if holder := member_at(whole, path[:-1]):
            gone = path[-1] + len(holder) if is_number(path[-1]) and path[-1] < 0 else path[-1]
            kept = {key: holder[key] for key in keys_of(meter, holder) if key != gone}
            whole = with_member(meter, whole, path[:-1], kept if isinstance(holder, dict) else list(kept.values()))
    return whole


def merged(meter: Meter, left: Any, right: Any) -> Any:
    if not (isinstance(left, dict) and isinstance(right, dict)):
        return right
    with meter:
        meter.spend(len(left) + len(right))
        return left | {key: merged(meter, left.get(key), item) for key, item in right.items()}


def combined(meter: Meter, sign: str, left: Any, right: Any) -> Any:
    is_alike = type_of(left) == type_of(right)
    if is_number(left) and is_alike:
        return calculated(meter, sign, left, right)
    if sign == "+" and (left is None or right is None):
        return right if left is None else left
    if sign == "*" and {type_of(left), type_of(right)} == {"string", "number"}:
        text, times = (left, right) if isinstance(left, str) else (right, left)
        count = max(int(times), 1) if text else 1
        meter.spend(len(text) * count // 50)
        return text * count if times > 0 else None
    if is_alike and isinstance(left, str | list | dict):
        meter.spend((len(left) + len(right)) // (50 if isinstance(left, str) else 5))
        if sign == "+":
            return left | right if isinstance(left, dict) else left + right
        if sign == "-" and isinstance(left, list):
            unwanted = {order_of(meter, item) for item in right}
            return [item for item in left if order_of(meter, item) not in unwanted]
        if sign == "*" and isinstance(left, dict):
            return merged(meter, left, right)
        if sign == "/" and isinstance(left, str):
            meter.spend(len(left) // 5)
            return left.split(right) if left and right else list(left)
    raise JqError(f"{described(meter, left)} and {described(meter, right)} cannot be {OPERATIONS[sign]}")


def calculated(meter: Meter, sign: str, left: float, right: float) -> int | float | None:
    if (sign == "/" and not right) or (sign == "%" and not int(right)):
        operands = f"{described(meter, left)} and {described(meter, right)}"
        raise JqError(f"{operands} cannot be divided because the divisor is zero")
    if sign in "/%":
        return number(left / right if sign == "/" else math.fmod(int(left), int(right)))
    return number(float(left) * right if sign == "*" else float(left) + (right if sign == "+" else -right))
