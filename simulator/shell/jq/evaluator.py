"""Runs a jq program. Each result carries its path in the input, where it has one, for assignments and `del`."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from simulator.shell.jq.parser import Filter
from simulator.shell.jq.values import (
    JqError,
    combined,
    described,
    is_number,
    is_true,
    keys_of,
    member,
    member_at,
    order_of,
    to_text,
    type_of,
    with_member,
    without_members,
)
from simulator.shell.meter import Meter, check_nesting

COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
STEP_COST = 3


class Found(NamedTuple):
    value: Any
    path: tuple[Any, ...] | None = None

    def at(self, key: Any) -> Found:
        return Found(member(self.value, key), None if self.path is None else (*self.path, key))


class Scope(NamedTuple):
    meter: Meter
    functions: Mapping[tuple[str, int], Function]
    variables: Mapping[str, Any]
    depth: int = 0

    def values(self, tree: Filter, value: Any) -> Iterator[Any]:
        return (found.value for found in self.run(tree, Found(value)))

    def paths(self, tree: Filter, value: Any) -> Iterator[tuple[Any, ...]]:
        for found in self.run(tree, Found(value, ())):
            if found.path is None:
                raise JqError(f"Invalid path expression with result {to_text(self.meter, found.value)[:30]}")
            yield found.path

    def choices(self, trees: Sequence[Filter], value: Any) -> Iterator[tuple[Any, ...]]:
        """Every way to take one result of each."""
        results = [list(self.values(tree, value)) for tree in trees]
        self.meter.spend(min(prod(map(len, results)), 10**9) * len(trees))
        return product(*results)

    def bound(self, name: str, value: Any) -> Scope:
        return self._replace(variables={**self.variables, name: value})

    def run(self, tree: Filter, given: Found) -> Iterator[Found]:
        check_nesting(self.depth)
        self.meter.spend(STEP_COST)
        inner = Scope(self.meter, self.functions, self.variables, self.depth + 1)
        for found in STEPS[tree.kind](inner, tree, given):
            self.meter.spend(1)
            yield found


Function = Callable[[Scope, Sequence[Filter], Found], Iterator[Found]]


def pipe(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for found in scope.run(tree.parts[0], given):
        yield from scope.run(tree.parts[1], found)


def comma(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for part in tree.parts:
        yield from scope.run(part, given)


def take_member(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for found in scope.run(tree.parts[0], given):
        yield from map(found.at, scope.values(tree.parts[1], given.value))


def each(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for found in scope.run(tree.parts[0], given):
        yield from map(found.at, keys_of(scope.meter, found.value))


def take_slice(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for value, *bounds in scope.choices(tree.parts, given.value):
        if not isinstance(value, list | str | None) or not all(bound is None or is_number(bound) for bound in bounds):
            raise JqError(f"Cannot index {type_of(value)} with object")
        scope.meter.spend(len(value or ()) // 10)
        start, end = (None if bound is None else int(bound) for bound in bounds)
        yield Found(None if value is None else value[start:end])


def attempt(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    try:
        yield from scope.run(tree.parts[0], given)
    except JqError as error:
        yield from scope.run(tree.parts[1], Found(error.args[0])) if tree.parts[1:] else ()


def otherwise(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    good = [found for found in attempt(scope, Filter("try", tree.parts[:1]), given) if is_true(found.value)]
    yield from good or scope.run(tree.parts[1], given)


def logic(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for left in map(is_true, scope.values(tree.parts[0], given.value)):
        answers = [left] if left == (tree.value == "or") else map(is_true, scope.values(tree.parts[1], given.value))
        yield from map(Found, answers)


def operate(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for right, left in scope.choices(tree.parts[::-1], given.value):
        if tree.value in COMPARISONS:
            yield Found(COMPARISONS[tree.value](order_of(scope.meter, left), order_of(scope.meter, right)))
        else:
            yield Found(combined(scope.meter, tree.value, left, right))


def assign(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    sign, (target, source) = tree.value.removesuffix("="), tree.parts
    for right in scope.values(source, given.value):
        whole = given.value
        for path in scope.paths(target, given.value):
            old = member_at(whole, path)
            if sign == "//":
                new = old if is_true(old) else right
            else:
                new = combined(scope.meter, sign, old, right) if sign else right
            whole = with_member(scope.meter, whole, path, new)
        yield Found(whole)


def update(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    """|= takes the first result, and deletes a member for which there is none."""
    (target, source), whole, dropped = tree.parts, given.value, []
    for path in scope.paths(target, given.value):
        if found := next(scope.run(source, Found(member_at(whole, path))), None):
            whole = with_member(scope.meter, whole, path, found.value)
        else:
            dropped.append(path)
    yield Found(without_members(scope.meter, whole, dropped))


def make_object(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for choice in scope.choices(tree.parts, given.value):
        if wrong := [key for key in choice[::2] if not isinstance(key, str)]:
            raise JqError(f"Cannot use {described(scope.meter, wrong[0])} as object key")
        yield Found(dict(zip(choice[::2], choice[1::2], strict=True)))


def make_string(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for choice in scope.choices(tree.parts[::-1], given.value):
        yield Found("".join(to_text(scope.meter, value) for value in reversed(choice)))


def choose(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for answer in scope.values(tree.parts[0], given.value):
        yield from scope.run(tree.parts[1 if is_true(answer) else 2], given)


def bind(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for value in scope.values(tree.parts[0], given.value):
        yield from scope.bound(tree.value, value).run(tree.parts[1], given)


def reduce(scope: Scope, tree: Filter, given: Found) -> Iterator[Found]:
    for total in scope.values(tree.parts[1], given.value):
        for value in scope.values(tree.parts[0], given.value):
            total = [None, *scope.bound(tree.value, value).values(tree.parts[2], total)][-1]
        yield Found(total)


def variable(scope: Scope, tree: Filter, _: Found) -> Iterator[Found]:
    if tree.value not in scope.variables:
        raise JqError(f"${tree.value} is not defined")
    yield Found(scope.variables[tree.value])


STEPS: dict[str, Callable[[Scope, Filter, Found], Iterator[Found]]] = {
    "identity": lambda _scope, _tree, given: iter([given]),
    "constant": lambda _scope, tree, _given: iter([Found(tree.value)]),
    "array": lambda scope, tree, given: iter([Found(list(scope.values(tree.parts[0], given.value)))]),
    "call": lambda scope, tree, given: scope.functions[tree.value, len(tree.parts)](scope, tree.parts, given),
    "pipe": pipe,
    "comma": comma,
    "member": take_member,
    "each": each,
    "slice": take_slice,
    "try": attempt,
    "otherwise": otherwise,
    "logic": logic,
    "operator": operate,
    "assign": assign,
    "update": update,
    "object": make_object,
    "string": make_string,
    "if": choose,
    "bind": bind,
    "reduce": reduce,
    "variable": variable,
}
