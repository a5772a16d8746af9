"""Podium's help for a field that cannot be decoded."""

from __future__ import annotations

from simulator.kube.objects import FieldPath, Manifest
from simulator.kube.schema import resolve
from simulator.kube.spelling import did_you_mean
from simulator.messages import Message


def field_hint(field: str, expected: str, found: str) -> Message:
    if expected == "array":
        return Message("{field} takes a list: start each item with a dash.", field=field)
    if expected == "object":
        return Message(
            "{field} takes key: value lines, with no dash before them and a space after each colon.", field=field
        )
    if expected == "string" and found in ("bool", "number"):
        return Message("{field} takes text: put the value in quotes.", field=field)
    if expected == "string":
        return Message("{field} takes one text value.", field=field)
    if expected == "boolean":
        return Message("{field} takes true or false, without quotes.", field=field)
    return Message("{field} takes a whole number, without quotes.", field=field)


def item_hint(field: str, expected: str, found: str) -> Message:
    if expected == "array":
        return Message("Each item of {field} takes a list: start each item with a dash.", field=field)
    if expected == "object":
        return Message(
            "Each item of {field} takes key: value lines, with no dash before them and a space after each colon.",
            field=field,
        )
    if expected == "string" and found in ("bool", "number"):
        return Message("Each item of {field} takes text: put the value in quotes.", field=field)
    if expected == "string":
        return Message("Each item of {field} takes one text value.", field=field)
    if expected == "boolean":
        return Message("Each item of {field} takes true or false, without quotes.", field=field)
    return Message("Each item of {field} takes a whole number, without quotes.", field=field)


def unknown_field_hint(path: FieldPath, known: Manifest) -> str:
    """What an unknown field was meant to be: a misspelling, or a field of the level below."""
    name = str(path[-1])
    has_wrong_case = name.lower() in map(str.lower, known)
    for field, schema in known.items():
        below = resolve(resolve(schema).get("items") or schema).get("properties", ())
        if name in below and not has_wrong_case:
            return Message("{name} belongs under {field}: check its indentation.", name=name, field=field)
    return did_you_mean(name, known, cutoff=0.75) or Message(
        "Check the spelling and the indentation of {name}. Podium knows no field newer than 1.34's.", name=name
    )
