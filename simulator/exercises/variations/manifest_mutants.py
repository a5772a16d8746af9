"""Edits that make a manifest or a patch say something else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from simulator.exercises.checks.wording import first_few
from simulator.exercises.variations.documents import Edit, field_of, parts_of
from simulator.exercises.variations.solution import Solution
from simulator.exercises.variations.values import OTHER, other_values
from simulator.kube.objects import HOSTNAME, FieldPath, Manifest, dig
from simulator.kube.selectors import PREFERRED, REQUIRED, Requirement, requirements_of
from simulator.messages import Message

PLACEMENT_FIELDS = ("nodeSelector", "affinity", "tolerations", "topologySpreadConstraints")
MOVABLE_FIELDS = ("resources", "volumeMounts", "ports", "env")
SECOND_CONTAINER = {"name": "second", "image": "redis:7"}
# Leaving these out is refused, or is a rewriting.
NEEDED_FIELDS = ("metadata", "spec", "template", "containers", "name", "image", "key", "operator", "values", "effect")
UNGRADED_FIELDS = ("apiVersion", "kind", "operator", "status")


def manifest_mutants(document: Manifest, solution: Solution) -> Iterator[Edit]:
    for path, value in parts_of(document):
        if is_authors_choice(document, path):
            continue
        if isinstance(value, dict):
            yield from weakened(path, value, solution)
            yield from by_host_name(path, value, solution)
            yield from forbidden_additions(path, value, solution)
            yield from moved(path, value)
        elif not isinstance(value, list) and value is not None:
            for verb, other in other_values(field_of(path), value, solution.node_labels):
                yield Edit(f"{verb} {field_of(path)}", path, other)
        if can_be_dropped(document, path):
            yield Edit(f"drop {field_of(path)}", path, None)


def is_authors_choice(document: Manifest, path: FieldPath) -> bool:
    """Such as a pod's own labels, or the name of a container. No task asks for those."""
    if any(part in UNGRADED_FIELDS or (part == "labels" and document.get("kind") != "Node") for part in path):
        return True
    is_inner_name = path[-1:] == ("name",) and field_of(path[:-1]) in ("containers", "volumes", "volumeMounts")
    return is_inner_name or (path[:2] == ("spec", "selector") and dig(document, "spec", "template") is not None)


def can_be_dropped(document: Manifest, path: FieldPath) -> bool:
    """An only child goes with its parent, so it is not dropped by itself."""
    if not path or path[-1] in NEEDED_FIELDS or dig(document, *path) is None:
        return False
    return len(dig(document, *path[:-1])) > 1 or path[-1] in PLACEMENT_FIELDS


def expression(key: str, operator: str, values: Sequence[str] = ()) -> Manifest:
    return {"key": key, "operator": operator, **({"values": list(values)} if values else {})}


def as_expressions(labels: Manifest) -> list[Manifest]:
    return [expression(key, "In", [str(value)]) for key, value in labels.items() if value is not None]


def with_node_affinity(spec: Manifest, expressions: list[Manifest]) -> Manifest:
    """In place of the nodeSelector. It is null, so that a merge patch removes the old one."""
    node_affinity = {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": expressions}]}}
    return {**spec, "nodeSelector": None, "affinity": {**(spec.get("affinity") or {}), "nodeAffinity": node_affinity}}


def weakened(path: FieldPath, value: Manifest, solution: Solution) -> Iterator[Edit]:
    field = field_of(path)
    if field == "matchExpressions" and isinstance(path[-1], int):
        yield from (Edit("weaken operator", path, item) for item in weaker_expressions(value, solution))
    if labels := value.get("nodeSelector"):
        for expressions in one_weakened(as_expressions(labels), solution):
            change = Message("It selects {selector} in place of the nodeSelector.", selector=as_text(expressions))
            yield Edit("weaken nodeSelector", path, with_node_affinity(value, expressions), change)
        preference = {"weight": 100, "preference": {"matchExpressions": as_expressions(labels)}}
        preferring = {**value, "nodeSelector": None, "affinity": {"nodeAffinity": {PREFERRED: [preference]}}}
        yield Edit("prefer nodeSelector", path, preferring, Message("It only prefers what the nodeSelector requires."))
    if (labels := value.get("matchLabels")) and "matchExpressions" not in value:
        for key in labels:
            rest = as_expressions({name: text for name, text in labels.items() if name != key})
            yield Edit(f"weaken {field}", path, {"matchExpressions": [expression(key, "Exists"), *rest]})
    terms = dig(value, REQUIRED, "nodeSelectorTerms") or value.get(REQUIRED)
    if isinstance(terms, list):
        name = "preference" if field == "nodeAffinity" else "podAffinityTerm"
        preferring = {REQUIRED: None, PREFERRED: [{"weight": 100, name: term} for term in terms]}
        yield Edit(f"prefer {field}", path, preferring, Message("It only prefers what {field} requires.", field=field))
    if len(expressions := dig(value, "nodeSelectorTerms", 0, "matchExpressions") or []) > 1:
        either = [{"matchExpressions": [item]} for item in expressions]
        yield Edit("split term", (*path, "nodeSelectorTerms"), either, Message("Each expression is a term of its own."))


def one_weakened(expressions: list[Manifest], solution: Solution) -> Iterator[list[Manifest]]:
    for index, item in enumerate(expressions):
        for weaker in weaker_expressions(item, solution):
            yield [*expressions[:index], weaker, *expressions[index + 1 :]]


def weaker_expressions(item: Manifest, solution: Solution) -> Iterator[Manifest]:
    """Above all those that today's nodes cannot tell from the original."""
    (requirement,) = requirements_of([item])
    key, seen = requirement.key, {labels.get(requirement.key) for labels in solution.node_labels.values()}
    refused = sorted(value for value in seen if value is not None and not requirement.matches({key: value}))
    if requirement.operator in ("In", "Gt", "Lt"):
        yield expression(key, "Exists")
    if requirement.operator == "In":
        yield expression(key, "In", [*requirement.values, OTHER])
    if requirement.operator != "NotIn":
        yield expression(key, "NotIn", refused or [OTHER])


def as_text(expressions: list[Manifest]) -> str:
    return ",".join(map(str, requirements_of(expressions)))


def by_host_name(path: FieldPath, value: Manifest, solution: Solution) -> Iterator[Edit]:
    """Names the nodes that a rule picks today."""

    def named(requirements: Sequence[Requirement]) -> list[str]:
        if any(item.key == HOSTNAME for item in requirements):
            return []
        nodes = solution.node_labels.items()
        return [name for name, labels in nodes if all(item.matches(labels) for item in requirements)]

    def edit(field: str, nodes: list[str], changed: Manifest) -> Edit:
        change = Message("It names the hosts {nodes} in place of {field}.", nodes=first_few(nodes), field=field)
        return Edit(f"host names for {field}", path, changed, change)

    if (labels := value.get("nodeSelector")) and (nodes := named(requirements_of(as_expressions(labels)))):
        yield edit("nodeSelector", nodes, with_node_affinity(value, [expression(HOSTNAME, "In", nodes)]))
    is_node_term = "nodeAffinity" in path and value.get("matchExpressions")
    if is_node_term and (nodes := named(requirements_of(value["matchExpressions"]))):
        yield edit("nodeAffinity", nodes, {"matchExpressions": [expression(HOSTNAME, "In", nodes)]})
    for field in ("podAffinity", "podAntiAffinity"):
        if dig(value, "affinity", field) and (nodes := solution.used_nodes):
            without = {**value, "affinity": {**value["affinity"], field: None}}
            yield edit(field, nodes, with_node_affinity(without, [expression(HOSTNAME, "In", nodes)]))


def forbidden_additions(path: FieldPath, value: Manifest, solution: Solution) -> Iterator[Edit]:
    if any(value.get(field) for field in ("containers", *PLACEMENT_FIELDS)) and solution.used_nodes:
        node = solution.used_nodes[0]
        yield Edit("add nodeName", (*path, "nodeName"), node, Message("It sets nodeName to {node}.", node=node))
    if tolerations := value.get("tolerations"):
        at, extra = (*path, "tolerations"), {"key": OTHER, "operator": "Exists"}
        change = Message("It also tolerates the key {key}.", key=OTHER)
        yield Edit("add toleration", at, [*tolerations, extra], change)
        keyless = {name: item for name, item in tolerations[0].items() if name in ("effect", "tolerationSeconds")}
        yield Edit("tolerate every key", at, [{"operator": "Exists", **keyless}])


def moved(path: FieldPath, value: Manifest) -> Iterator[Edit]:
    first, *others = value.get("containers") or [{}]
    for field in MOVABLE_FIELDS:
        if field in first:
            rest: dict[str, Any] = {name: item for name, item in first.items() if name != field}
            containers = [rest, *others, {**SECOND_CONTAINER, field: first[field]}]
            change = Message("It has {field} on a second container.", field=field)
            yield Edit(f"move {field}", (*path, "containers"), containers, change)
    if (mounts := first.get("volumeMounts")) and (volumes := value.get("volumes")):
        container = {**first, "volumeMounts": [{**mount, "name": OTHER} for mount in mounts]}
        changed = {**value, "containers": [container, *others], "volumes": [*volumes, {"name": OTHER, "emptyDir": {}}]}
        yield Edit("mount emptyDir", path, changed, Message("It mounts an emptyDir, and leaves the volume unused."))
