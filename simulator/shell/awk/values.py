"""awk's values: numbers, texts, and texts from the input, which count as numbers when they look like one."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable

from simulator.shell.invocation import CommandError

AwkValue = float | str
NUMBER = re.compile(r"\s*+[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?\s*")
ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "^": math.pow,
}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class InputText(str):
    pass


UNSET = InputText()


def is_numeric(value: AwkValue) -> bool:
    return (
        isinstance(value, float) or value is UNSET or (isinstance(value, InputText) and bool(NUMBER.fullmatch(value)))
    )


def to_number(value: AwkValue) -> float:
    if isinstance(value, float):
        return value
    return float(found[0].strip()) if (found := NUMBER.match(value)) else 0.0


def to_whole(value: AwkValue) -> int:
    number = to_number(value)
    return 0 if math.isnan(number) else int(max(-1e18, min(number, 1e18)))


def to_text(value: AwkValue) -> str:
    if isinstance(value, str):
        return value
    return str(int(value)) if value.is_integer() and abs(value) < 1e16 else f"{value:.6g}"


def is_true(value: AwkValue) -> bool:
    return to_number(value) != 0 if is_numeric(value) else value != ""


def combine(sign: str, left: AwkValue, right: AwkValue) -> float:
    if sign in COMPARISONS:
        read = to_number if is_numeric(left) and is_numeric(right) else to_text
        return float(COMPARISONS[sign](read(left), read(right)))
    if sign in "/%" and not to_number(right):
        raise CommandError("division by zero", 2)
    try:
        return ARITHMETIC[sign](to_number(left), to_number(right))
    except OverflowError:
        return math.inf
    except ValueError:
        return math.nan
