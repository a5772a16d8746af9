"""Finds labels that meet a set of requirements, or shows that there are none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from simulator.kube.selectors import INTEGER, Requirement

ANY_VALUE = "true"


def values_to_try(requirements: list[Requirement], present: str | None) -> list[str | None]:
    named = [value for item in requirements if item.operator == "In" for value in item.values]
    bounds = [item for item in requirements if item.operator in ("Gt", "Lt") and INTEGER.fullmatch(item.values[0])]
    # Enough numbers past each bound to step over every value that is ruled out.
    distances = range(1, 2 + sum(len(item.values) for item in requirements if item.operator == "NotIn"))
    near = [int(item.values[0]) + (step if item.operator == "Gt" else -step) for item in bounds for step in distances]
    return [present, *named, *(str(number) for number in near if number >= 0), None, ANY_VALUE, "other"]


def unmeetable_key(requirements: Iterable[Requirement]) -> str | None:
    """A label key whose requirements cannot all hold, whether the label is set or absent."""
    given = list(requirements)
    return next(
        (item.key for item in given if label_changes([r for r in given if r.key == item.key], {}) is None), None
    )


def label_changes(requirements: Iterable[Requirement], labels: Mapping[str, str]) -> dict[str, str | None] | None:
    """The labels to set, or with None to remove, so that all requirements hold. None when that cannot be done."""
    by_key: dict[str, list[Requirement]] = {}
    for requirement in requirements:
        by_key.setdefault(requirement.key, []).append(requirement)
    changes = {}
    for key, about in by_key.items():
        for value in values_to_try(about, labels.get(key)):
            if all(item.matches({} if value is None else {key: value}) for item in about):
                if value != labels.get(key):
                    changes[key] = value
                break
        else:
            return None
    return changes
