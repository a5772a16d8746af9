"""Edits that leave the meaning of a manifest or a patch as it is, or only widen a toleration."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.exercises.checks.equivalence import LABEL_MAPS, ORDERED_LISTS
from simulator.exercises.variations.documents import Edit, field_of, parts_of
from simulator.exercises.variations.manifest_mutants import as_expressions, with_node_affinity
from simulator.exercises.variations.values import respelled
from simulator.kube.objects import FieldPath, Manifest, dig
from simulator.messages import Message


def manifest_rewritings(document: Manifest) -> Iterator[Edit]:
    for path, value in parts_of(document):
        field = field_of(path)
        if isinstance(value, dict):
            yield from other_selectors(path, value)
            if field == "tolerations":
                yield from wider_tolerations(path, value)
        elif isinstance(value, list):
            if len(value) > 1 and field not in ORDERED_LISTS:
                yield Edit("other order", path, value[::-1], Message("It has {field} in reverse order.", field=field))
        elif field_of(path[:-1]) not in LABEL_MAPS and (same := respelled(field, value)):
            yield Edit(same[0], path, same[1])


def other_selectors(path: FieldPath, value: Manifest) -> Iterator[Edit]:
    if (labels := value.get("nodeSelector")) and not dig(value, "affinity", "nodeAffinity"):
        change = Message("It has required node affinity in place of the nodeSelector.")
        yield Edit("affinity for nodeSelector", path, with_node_affinity(value, as_expressions(labels)), change)
    if field_of(path) == "labelSelector" and list(value) == ["matchLabels"] and value["matchLabels"]:
        yield Edit("expressions for matchLabels", path, {"matchExpressions": as_expressions(value["matchLabels"])})


def wider_tolerations(path: FieldPath, toleration: Manifest) -> Iterator[Edit]:
    def without(field: str) -> Manifest:
        return {name: item for name, item in toleration.items() if name != field}

    if toleration.get("operator") != "Exists":
        yield Edit("tolerate any value", path, {**without("value"), "operator": "Exists"})
    if "effect" in toleration and "tolerationSeconds" not in toleration:
        yield Edit("tolerate any effect", path, without("effect"))
