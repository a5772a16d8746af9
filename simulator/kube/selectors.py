"""Label selectors and node selector terms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from simulator.kube.objects import FieldPath, Manifest

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
INTEGER = re.compile(r"[+-]?[0-9]{1,19}")


class Requirement(NamedTuple):
    key: str
    operator: str  # In, NotIn, Exists, DoesNotExist, Gt or Lt
    values: tuple[str, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        value = labels.get(self.key)
        if self.operator == "In":
            return value in self.values
        if self.operator == "NotIn":
            return value not in self.values
        if self.operator in ("Exists", "DoesNotExist"):
            return (value is not None) == (self.operator == "Exists")
        if value is None or len(self.values) != 1 or not all(map(INTEGER.fullmatch, (value, *self.values))):
            return False
        return int(value) > int(self.values[0]) if self.operator == "Gt" else int(value) < int(self.values[0])

    def __str__(self) -> str:
        """As `kubectl get -l` takes it."""
        if self.operator in ("Exists", "DoesNotExist"):
            return self.key if self.operator == "Exists" else f"!{self.key}"
        if len(self.values) == 1:
            sign = {"In": "=", "NotIn": "!=", "Gt": ">", "Lt": "<"}[self.operator]
            return f"{self.key}{sign}{self.values[0]}"
        return f"{self.key} {self.operator.lower()} ({','.join(sorted(self.values))})"


class Selector(NamedTuple):
    """Requirements that must all hold. It is hashable, so counts can be kept for it."""

    requirements: tuple[Requirement, ...] = ()
    matches_nothing: bool = False

    def matches(self, labels: Mapping[str, str]) -> bool:
        for requirement in self.requirements:  # a loop, since this runs many times for each pod
            if not requirement.matches(labels):
                return False
        return not self.matches_nothing

    def __str__(self) -> str:
        return ",".join(map(str, sorted(self.requirements)))


NOTHING = Selector(matches_nothing=True)


def requirements_of(expressions: list[Manifest] | None) -> tuple[Requirement, ...]:
    return tuple(
        Requirement(item["key"], item["operator"], tuple(item.get("values", ()))) for item in expressions or ()
    )


def equality_selector(labels: Mapping[str, str] | None) -> Selector:
    return Selector(tuple(Requirement(key, "In", (value,)) for key, value in sorted((labels or {}).items())))


def label_selector(selector: Manifest | None) -> Selector:
    """An absent selector matches nothing, and an empty one everything."""
    if selector is None:
        return NOTHING
    equalities = equality_selector(selector.get("matchLabels")).requirements
    return Selector(equalities + requirements_of(selector.get("matchExpressions")))


class NodeTerm(Struct, frozen=True):
    expressions: tuple[Requirement, ...]
    fields: tuple[Requirement, ...]

    def unmet(self, name: str, labels: Mapping[str, str]) -> tuple[Requirement, ...]:
        return (
            *(expression for expression in self.expressions if not expression.matches(labels)),
            *(field for field in self.fields if not field.matches({"metadata.name": name})),
        )

    def matches(self, name: str, labels: Mapping[str, str]) -> bool:
        """An empty term matches no node."""
        return bool(self.expressions or self.fields) and not self.unmet(name, labels)


def node_term(term: Manifest) -> NodeTerm:
    return NodeTerm(requirements_of(term.get("matchExpressions")), requirements_of(term.get("matchFields")))


def node_terms(node_selector: Manifest | None) -> tuple[NodeTerm, ...] | None:
    """The alternatives under `nodeSelectorTerms`, or None when nothing is required."""
    return None if node_selector is None else tuple(map(node_term, node_selector.get("nodeSelectorTerms", ())))


class RequiredNodeAffinity(NamedTuple):
    """A pod's nodeSelector and required node affinity: the selector and one of the terms must hold."""

    selector: Selector
    terms: tuple[NodeTerm, ...] | None

    def matches(self, name: str, labels: Mapping[str, str]) -> bool:
        if not self.selector.matches(labels):
            return False
        return self.terms is None or any(term.matches(name, labels) for term in self.terms)


def required_node_affinity(pod_spec: Manifest) -> RequiredNodeAffinity:
    affinity = pod_spec.get("affinity", {}).get("nodeAffinity", {})
    required = affinity.get(REQUIRED)
    return RequiredNodeAffinity(equality_selector(pod_spec.get("nodeSelector")), node_terms(required))


def pod_affinity_terms(pod_spec: Manifest) -> Iterator[tuple[FieldPath, Manifest]]:
    """Every term about other pods, required or preferred, with its path in the spec."""
    for kind in ("podAffinity", "podAntiAffinity"):
        rules = pod_spec.get("affinity", {}).get(kind, {})
        for index, term in enumerate(rules.get(REQUIRED, ())):
            yield ("affinity", kind, REQUIRED, index), term
        for index, weighted in enumerate(rules.get(PREFERRED, ())):
            yield ("affinity", kind, PREFERRED, index, "podAffinityTerm"), weighted["podAffinityTerm"]


def pod_selecting_terms(pod_spec: Manifest) -> Iterator[tuple[FieldPath, Manifest]]:
    """The pod affinity terms and then the spread constraints, each with its path in the spec."""
    yield from pod_affinity_terms(pod_spec)
    for index, constraint in enumerate(pod_spec.get("topologySpreadConstraints", ())):
        yield ("topologySpreadConstraints", index), constraint
