"""Label selectors as `kubectl get -l` takes them."""

from __future__ import annotations

import re

from simulator.kube.go_format import quoted
from simulator.kube.names import label_key_errors, label_value_errors
from simulator.kube.selectors import INTEGER, Requirement, Selector

TOKEN = re.compile(r"==|!=|[=!(),<>]|[^\s=!(),<>]+")
OPERATORS = {"in": "In", "notin": "NotIn", "=": "In", "==": "In", "!=": "NotIn", ">": "Gt", "<": "Lt"}
END = ""


def parse_selector(text: str) -> Selector:
    """Raises ValueError with the API server's words."""
    tokens = [END, *reversed(TOKEN.findall(text))]
    requirements = []
    while tokens[-1] != END:
        if not is_word(tokens[-1]) and tokens[-1] != "!":
            raise ValueError(f"found '{tokens[-1]}', expected: !, identifier, or 'end of string'")
        try:
            requirements.append(read_requirement(tokens))
        except ValueError as error:
            raise ValueError(f"unable to parse requirement: {error}") from error
        if tokens[-1] == END:
            break
        if (found := tokens.pop()) != ",":
            raise ValueError(f"found '{found}', expected: ',' or 'end of string'")
        if not is_word(tokens[-1]) and tokens[-1] != "!":
            raise ValueError(f"found '{tokens[-1]}', expected: identifier after ','")
    return Selector(tuple(requirements))


def is_word(token: str) -> bool:
    return token != END and token[0] not in "=!(),<>"


def read_requirement(tokens: list[str]) -> Requirement:
    negated = tokens[-1] == "!" and bool(tokens.pop())
    if not is_word(tokens[-1]):
        raise ValueError(f"found '{tokens[-1]}', expected: identifier")
    key = tokens.pop()
    if errors := label_key_errors(key):
        raise ValueError(f"<nil>: Invalid value: {quoted(key)}: {'; '.join(errors)}")
    if negated or tokens[-1] in (END, ","):
        return Requirement(key, "DoesNotExist" if negated else "Exists")
    sign = tokens.pop()
    if sign not in OPERATORS:
        raise ValueError(f"found '{sign}', expected: in, notin, =, ==, !=, gt, lt")
    values = read_set(tokens) if sign.isalpha() else [read_value(tokens)]
    for index, value in enumerate(values):
        if sign in "<>" and not INTEGER.fullmatch(value):
            why = "for 'Gt', 'Lt' operators, the value must be an integer"
            raise ValueError(f"values[{index}]: Invalid value: {quoted(value)}: {why}")
        if errors := label_value_errors(value):
            raise ValueError(f"values[{index}][{key}]: Invalid value: {quoted(value)}: {'; '.join(errors)}")
    return Requirement(key, OPERATORS[sign], tuple(values))


def read_value(tokens: list[str], ends: tuple[str, ...] = (END, ",")) -> str:
    if tokens[-1] in ends:
        return ""
    if not is_word(tokens[-1]):
        raise ValueError(f"found '{tokens[-1]}', expected: identifier")
    return tokens.pop()


def read_set(tokens: list[str]) -> list[str]:
    if tokens[-1] != "(":
        raise ValueError(f"found '{tokens[-1]}' expected: '('")
    values = set()
    while tokens[-1] != ")":
        tokens.pop()
        values.add(read_value(tokens, (",", ")")))
        if tokens[-1] not in (",", ")"):
            raise ValueError(f"found '{tokens[-1]}', expected: ',' or ')'")
    tokens.pop()
    return sorted(values)
