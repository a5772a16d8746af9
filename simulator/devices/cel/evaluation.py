"""Runs a checked expression against one device, and counts its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from simulator.devices.cel.checking import LOOKUPS, LOOPS, PLAIN_NAMES, compiled, is_binding
from simulator.devices.cel.errors import EvaluationError, SelectorError
from simulator.devices.cel.functions import FUNCTIONS, SEARCHES, Optional, pattern, semver
from simulator.devices.cel.syntax import CompileError, Term
from simulator.kube.objects import Manifest
from simulator.kube.quantity import parse_quantity
from simulator.messages import Caveat

MOST_STEPS = 10_000
STEP_COST = 3
CHARACTERS_IN_A_STEP = 20
COMPARISONS_IN_A_STEP = 200  # of one character with one instruction of a pattern
Scope = Mapping[str, Any]


class Domains(dict[str, Any]):
    """A device's attributes or capacities by domain. One that it lacks is empty."""


class Evaluation:
    def __init__(self) -> None:
        self.steps = 0

    def count(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise SelectorError(Caveat("Podium's limit for a selector is {most} steps a device", most=MOST_STEPS))

    def value(self, term: Term, scope: Scope) -> Any:
        self.count(1)
        operator, operands = term.operator, term.operands
        if operator == "@literal":
            return term.value
        if operator == "@variable":
            return scope[term.value]
        if operator in ("_&&_", "_||_"):
            return self.decided(operator == "_||_", ((operand, scope) for operand in operands))
        if operator == "_?_:_":
            return self.value(operands[1 if self.truth(operands[0], scope) else 2], scope)
        if operator == "has":
            found = look_up(self.value(operands[0].operands[0], scope), operands[0].value, is_optional=True)
            return found.has_value
        if is_binding(term):
            return self.value(operands[3], {**scope, operands[1].value: self.value(operands[2], scope)})
        if operator in LOOPS:
            return self.loop(term, scope)
        values = [self.value(operand, scope) for operand in operands]
        # Each value is paid for by its size before it is used, so that none can grow without bound.
        self.weigh(values[1:] if operator in LOOKUPS else values)
        if operator in LOOKUPS:
            return look_up(values[0], term.value or values[1], is_optional="?" in operator)
        if all(isinstance(value, str) for value in values):
            self.count(steps_of_search(operator, values))
        return call(operator, values)

    def weigh(self, values: Iterable[Any]) -> None:
        for value in values:
            if isinstance(value, str):
                self.count(len(value) // CHARACTERS_IN_A_STEP)
            elif isinstance(value, list | dict):
                self.count(len(value))
                self.weigh(value.values() if isinstance(value, dict) else value)
            elif isinstance(value, Optional):
                self.weigh([value.value])

    def truth(self, term: Term, scope: Scope) -> bool:
        if isinstance(result := self.value(term, scope), bool):
            return result
        raise EvaluationError("no such overload")

    def decided(self, decisive: bool, parts: Iterable[tuple[Term, Scope]]) -> bool:
        """One part that is `decisive` settles it, even after another has failed."""
        failure = None
        for term, scope in parts:
            try:
                if self.truth(term, scope) is decisive:
                    return decisive
            except SelectorError:
                raise
            except EvaluationError as error:
                failure = failure or error
        if failure:
            raise failure
        return not decisive

    def loop(self, term: Term, scope: Scope) -> Any:
        source, variable, body = term.operands
        if not isinstance(items := self.value(source, scope), list | dict):
            raise EvaluationError("no such overload")
        scopes = ({**scope, variable.value: item} for item in items)
        if term.operator in (".all", ".exists"):
            return self.decided(term.operator == ".exists", ((body, inner) for inner in scopes))
        if term.operator == ".map":
            return [self.value(body, inner) for inner in scopes]
        kept = [inner[variable.value] for inner in scopes if self.truth(body, inner)]
        return kept if term.operator == ".filter" else len(kept) == 1


def steps_of_search(operator: str, texts: list[str]) -> int:
    """For the functions whose work grows faster than their arguments."""
    if operator == ".replace":
        return len(texts[0]) * len(texts[-1]) // CHARACTERS_IN_A_STEP
    if operator not in SEARCHES:
        return 0
    # Compiling it takes about as long as a search through a few characters.
    return (len(texts[0]) + CHARACTERS_IN_A_STEP) * int(pattern(texts[1]).programsize) // COMPARISONS_IN_A_STEP


def look_up(holder: Any, key: Any, *, is_optional: bool) -> Any:
    if isinstance(holder, Optional):
        return look_up(holder.value, key, is_optional=True) if holder.has_value else holder
    if isinstance(holder, Domains) and isinstance(key, str):
        found = Optional(True, holder.get(key, {}))
    elif isinstance(holder, list) and type(key) is int:
        found = Optional(True, holder[key]) if 0 <= key < len(holder) else Optional(False)
    elif isinstance(holder, dict) and isinstance(key, str | int):
        found = Optional(key in holder, holder.get(key))
    else:
        found = Optional(False)
    if not found.has_value and not is_optional:
        problem = "index out of bounds" if isinstance(holder, list) else "no such key"
        raise EvaluationError(f"{problem}: {key}", str(key))
    return found if is_optional else found.value


def call(operator: str, values: list[Any]) -> Any:
    if operator == "[]":
        return values
    if operator == "{}":
        if not all(isinstance(key, str | int) for key in values[::2]):
            raise EvaluationError("unsupported key type")
        return dict(zip(values[::2], values[1::2], strict=True))
    kinds = [dict if isinstance(value, dict) else type(value) for value in values]
    for parameters, _, apply in FUNCTIONS[operator]:
        if len(parameters) == len(kinds) and all(
            wanted in (object, kind) for wanted, kind in zip(parameters, kinds, strict=True)
        ):
            try:
                return apply(*values)
            except (ValueError, OverflowError) as error:
                raise EvaluationError("type conversion error") from error
    raise EvaluationError("no such overload")


def device_variable(device: Manifest, driver: str) -> Manifest:
    """What a selector sees as `device`."""

    def by_domain(field: str, read: Callable[[Manifest], object]) -> Domains:
        domains = Domains()
        for name, item in device.get(field, {}).items():
            domain, _, short = name.rpartition("/")
            domains.setdefault(domain or driver, {})[short] = read(item)
        return domains

    return {
        "driver": driver,
        "attributes": by_domain("attributes", attribute_value),
        "capacity": by_domain("capacity", lambda item: parse_quantity(item.get("value") or "0")),
        "allowMultipleAllocations": device.get("allowMultipleAllocations", False),
    }


def attribute_value(attribute: Manifest) -> object:
    if "version" in attribute:
        with suppress(EvaluationError):
            return semver(attribute["version"])
    return next(iter(attribute.values()), "")


def selects(expression: str, device: Manifest, spend: Callable[[int], None]) -> bool:
    """Raises SelectorError, in the scheduler's words."""
    evaluation = Evaluation()
    try:
        result = evaluation.value(compiled(expression)[0], {"device": device})
    except CompileError as error:
        raise SelectorError(f"CEL compile error: {error.problem}") from error
    except EvaluationError as error:
        raise SelectorError(f"CEL runtime error: {error}", error.missing_key) from error
    finally:
        spend(len(expression) + STEP_COST * evaluation.steps)  # it may have had to be compiled again
    if not isinstance(result, bool):
        name = PLAIN_NAMES.get(type(result), "map")
        raise SelectorError(
            f"CEL runtime error: CEL result of type {name} could not be converted to bool: "
            f"unsupported native conversion from {name} to 'bool'"
        )
    return result
