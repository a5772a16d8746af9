"""The values of an expression, and its functions and operators with their types."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from simulator.devices.cel.errors import EvaluationError, SelectorError
from simulator.kube.quantity import Quantity, QuantityError, parse_quantity
from simulator.messages import Caveat

NUMBER = r"(0|[1-9][0-9]{0,18})"
WORDS = r"[0-9A-Za-z-]{1,64}(?:\.[0-9A-Za-z-]{1,64})*"
VERSION = re.compile(rf"{NUMBER}\.{NUMBER}\.{NUMBER}(?:-({WORDS}))?(?:\+{WORDS})?")
RE2_MEMORY = 2**18
RE2_TOO_LARGE = b"pattern too large"


@dataclass(frozen=True, order=True)
class Semver:
    numbers: tuple[int, ...]
    is_release: bool
    pre_release: tuple[tuple[bool, int, str], ...]
    text: str = field(compare=False)


@dataclass(frozen=True)
class Optional:
    has_value: bool
    value: Any = None


class Overload(NamedTuple):
    parameters: tuple[type, ...]  # `object` takes any value
    result: type
    apply: Callable[..., Any]


def semver(text: str) -> Semver:
    if not (found := VERSION.fullmatch(text)):
        raise EvaluationError("No Major.Minor.Patch elements found")
    words = found[4].split(".") if found[4] else []
    pre_release = tuple((False, int(word), "") if word.isdecimal() else (True, 0, word) for word in words)
    return Semver(tuple(map(int, found.groups()[:3])), not words, pre_release, text)


def lenient_semver(text: str, normalizes: bool) -> Semver:
    """Normalizing takes a leading v, leading zeros, and a missing minor or patch number."""
    if normalizes and (found := re.fullmatch(r"v?([0-9]{1,19}(?:\.[0-9]{1,19}){0,2})([-+].*)?", text)):
        numbers = [*map(int, found[1].split(".")), *(() if found[2] else (0, 0))]
        text = ".".join(map(str, numbers[:3])) + (found[2] or "")
    return semver(text)


def quantity(text: str) -> Quantity:
    try:
        return parse_quantity(text)
    except QuantityError as error:
        raise EvaluationError(str(error)) from error


def succeeds(convert: Callable[..., object]) -> Callable[..., bool]:
    def attempt(*values: object) -> bool:
        try:
            convert(*values)
        except EvaluationError:
            return False
        return True

    return attempt


@lru_cache(maxsize=32)
def pattern(source: str, memory: int = RE2_MEMORY) -> Any:
    """Raises SelectorError for one that is right, but needs more memory."""
    import re2

    options = re2.Options()
    options.log_errors, options.max_mem = False, memory
    try:
        return re2.compile(source, options)
    except re2.error as error:
        if error.args[0].startswith(RE2_TOO_LARGE):
            raise SelectorError(Caveat("a pattern is larger than Podium's limit")) from error
        raise EvaluationError(f"error parsing regexp: {error.args[0].decode(errors='replace')}") from error


def equal(first: Any, second: Any) -> bool:
    if isinstance(first, Quantity | Semver):
        if type(first) is not type(second):
            raise EvaluationError("no such overload")
        return compare(first, second) == 0
    return isinstance(first, bool) == isinstance(second, bool) and bool(first == second)


def compare(first: Any, second: Any) -> int:
    if isinstance(first, Quantity):
        first, second = first.amount, second.amount
    return int(first > second) - int(first < second)


def whole(number: int) -> int:
    if not -(2**63) <= number < 2**63:
        raise EvaluationError("integer overflow")
    return number


def quotient(first: int, second: int, name: str = "division") -> int:
    if not second:
        raise EvaluationError(f"{name} by zero")
    return whole(int(Fraction(first, second)))


def integer_in(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]+", text):  # Python takes spaces and underscores too
        raise EvaluationError("type conversion error from 'string' to 'int'")
    return whole(int(text))


def substring(text: str, start: int, end: int) -> str:
    for index in (start, end):
        if not 0 <= index <= len(text):
            raise EvaluationError(f"index out of range: {index}")
    if start > end:
        raise EvaluationError(f"invalid substring range. start: {start}, end: {end}")
    return text[start:end]


def as_integer(amount: Quantity) -> int:
    if amount.amount.denominator != 1:
        raise EvaluationError("cannot convert value to integer")
    return whole(amount.value)


def moved(sign: int) -> list[Overload]:
    return [
        Overload((Quantity, Quantity), Quantity, lambda a, b: Quantity(a.amount + sign * b.amount)),
        Overload((Quantity, int), Quantity, lambda a, b: Quantity(a.amount + sign * b)),
    ]


def value_of(optional: Optional) -> Any:
    if not optional.has_value:
        raise EvaluationError("optional.none() dereference")
    return optional.value


def ordering(test: Callable[[Any, Any], bool]) -> list[Overload]:
    pairs = [(int, int), (float, float), (int, float), (float, int), (str, str), (bool, bool)]
    return [Overload(pair, bool, test) for pair in pairs]


def arithmetic(apply: Callable[[Any, Any], Any]) -> list[Overload]:
    return [Overload((int, int), int, lambda a, b: whole(apply(a, b))), Overload((float, float), float, apply)]


def comparing(result: type, test: Callable[[int], object]) -> list[Overload]:
    return [Overload((kind, kind), result, lambda a, b: test(compare(a, b))) for kind in (Quantity, Semver)]


def only(*signature: Any) -> list[Overload]:
    """The parameters' types, the result's, and the function."""
    return [Overload(signature[:-2], *signature[-2:])]


SIZE = [Overload((kind,), int, len) for kind in (str, list, dict)]
MATCHES = only(str, str, bool, lambda text, source: bool(pattern(source).search(text)))
SEARCHES = ("matches", ".matches", ".find")
FUNCTIONS: dict[str, list[Overload]] = {
    "_==_": only(object, object, bool, equal),
    "_!=_": only(object, object, bool, lambda a, b: not equal(a, b)),
    "_<_": ordering(operator.lt),
    "_<=_": ordering(operator.le),
    "_>_": ordering(operator.gt),
    "_>=_": ordering(operator.ge),
    "@in": [Overload((object, kind), bool, lambda a, b: any(equal(a, item) for item in b)) for kind in (list, dict)],
    "_+_": [*arithmetic(operator.add), *(Overload((kind, kind), kind, operator.add) for kind in (str, list))],
    "_-_": arithmetic(operator.sub),
    "_*_": arithmetic(operator.mul),
    "_/_": only(int, int, int, quotient) + only(float, float, float, lambda a, b: a / b if b else a * float("inf")),
    "_%_": only(int, int, int, lambda a, b: a - b * quotient(a, b, "modulus")),
    "!_": only(bool, bool, operator.not_),
    "-_": only(int, int, lambda it: whole(-it)) + only(float, float, operator.neg),
    "dyn": only(object, object, lambda value: value),
    "int": [Overload((kind,), int, lambda value: whole(int(value))) for kind in (int, float)]
    + only(str, int, integer_in),
    "double": [Overload((kind,), float, float) for kind in (int, float, str)],
    "string": [Overload((kind,), str, str) for kind in (int, str)] + only(bool, str, lambda it: str(it).lower()),
    "size": SIZE,
    ".size": SIZE,
    "matches": MATCHES,
    ".matches": MATCHES,
    ".find": only(str, str, str, lambda text, source: found[0] if (found := pattern(source).search(text)) else ""),
    ".contains": only(str, str, bool, operator.contains),
    ".startsWith": only(str, str, bool, str.startswith),
    ".endsWith": only(str, str, bool, str.endswith),
    ".lowerAscii": only(str, str, lambda text: text.encode().lower().decode()),
    ".upperAscii": only(str, str, lambda text: text.encode().upper().decode()),
    ".trim": only(str, str, str.strip),
    ".indexOf": only(str, str, int, str.find),
    ".lastIndexOf": only(str, str, int, str.rfind),
    ".replace": only(str, str, str, str, str.replace),
    ".split": only(str, str, list, lambda text, mark: text.split(mark) if mark else list(text)),
    ".substring": only(str, int, str, lambda text, start: substring(text, start, len(text)))
    + only(str, int, int, str, substring),
    "quantity": only(str, Quantity, quantity),
    "isQuantity": only(str, bool, succeeds(quantity)),
    "sign": only(Quantity, int, lambda it: compare(it.amount, 0)),
    ".isInteger": only(Quantity, bool, lambda it: it.amount.denominator == 1),
    ".asInteger": only(Quantity, int, as_integer),
    ".asApproximateFloat": only(Quantity, float, lambda it: float(it.amount)),
    ".add": moved(1),
    ".sub": moved(-1),
    "semver": only(str, Semver, semver) + only(str, bool, Semver, lenient_semver),
    "isSemver": only(str, bool, succeeds(semver)) + only(str, bool, bool, succeeds(lenient_semver)),
    ".major": only(Semver, int, lambda it: it.numbers[0]),
    ".minor": only(Semver, int, lambda it: it.numbers[1]),
    ".patch": only(Semver, int, lambda it: it.numbers[2]),
    ".compareTo": comparing(int, int),
    ".isGreaterThan": comparing(bool, lambda order: order > 0),
    ".isLessThan": comparing(bool, lambda order: order < 0),
    ".hasValue": only(Optional, bool, lambda it: it.has_value),
    ".value": only(Optional, object, value_of),
    ".orValue": only(Optional, object, object, lambda it, other: it.value if it.has_value else other),
    ".or": only(Optional, Optional, Optional, lambda it, other: it if it.has_value else other),
}
# Kubernetes has these functions and variables too.
UNSIMULATED = frozenset(
    "bool bytes charAt cidr distinct duration findAll first flatten format ip isCIDR isIP isSorted isURL join last "
    "lists max min optFlatMap optional optMap reverse sets slice sort sortBy strings sum timestamp transformList "
    "transformMap transformMapEntry type uint url".split()
)
