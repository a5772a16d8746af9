"""Whether a pod's node rules mean given label selectors, on every node that there could ever be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from operator import attrgetter
from typing import NamedTuple

from simulator.exercises.checks.context import CheckContext, CheckResult, TimelinePosition, objects_of
from simulator.exercises.checks.objects import with_pod_spec
from simulator.exercises.checks.recreating import recreating
from simulator.exercises.checks.wording import first_few
from simulator.kube.objects import CONTROL_PLANE, HOSTNAME, dig, labels_of
from simulator.kube.selectors import (
    INTEGER,
    PREFERRED,
    NodeTerm,
    Requirement,
    Selector,
    node_term,
    required_node_affinity,
)
from simulator.messages import Message
from simulator.scenario import Step
from simulator.starting_cluster import blank_node

NEW_NODE = "new-node"
OTHER_VALUE = "other"
NODE_COST = 100  # units of work for each node that is imagined
CAPTION = Message("The grader adds a node with these labels, in a copy of the cluster.")

Labels = dict[str, str]


class Weighed(NamedTuple):
    weight: int
    labels: Labels


def selects(context: CheckContext, wanted: Selector) -> CheckResult:
    for manifest in objects_of(context.store, context.subject):
        rules = required_node_affinity(with_pod_spec(manifest)["pod"])
        own = [*rules.selector.requirements, *requirements_in(rules.terms or ())]
        for labels in telling_labels(context, wanted.requirements, own):
            is_admitted = rules.matches(*whole_node(labels))
            if is_admitted != wanted.matches(labels):
                node = node_with(labels)
                found = (
                    Message("Its node rules admit {node}.", node=node)
                    if is_admitted
                    else Message("Its node rules refuse {node}.", node=node)
                )
                return CheckResult(False, found, show_on_a_new_node(context, labels))
    if not wanted.requirements:
        return CheckResult(True, Message("Its node rules admit every node."))
    return CheckResult(True, Message("Its node rules admit exactly the nodes with {selector}.", selector=str(wanted)))


def prefers(context: CheckContext, choices: list[Selector]) -> CheckResult:
    """A node that matches an earlier choice must earn more weight than any node that matches a later one, or none."""
    wanted = [item for choice in choices for item in choice.requirements]
    for manifest in objects_of(context.store, context.subject):
        written = dig(with_pod_spec(manifest)["pod"], "affinity", "nodeAffinity", PREFERRED) or ()
        terms = [(item["weight"], node_term(item.get("preference", {}))) for item in written]
        least: dict[int, Weighed] = {}
        most: dict[int, Weighed] = {}
        for labels in telling_labels(context, wanted, requirements_in(term for _, term in terms)):
            rank = next((rank for rank, choice in enumerate(choices) if choice.matches(labels)), len(choices))
            node = whole_node(labels)
            weighed = Weighed(sum(weight for weight, term in terms if term.matches(*node)), labels)
            least[rank] = min(least.get(rank, weighed), weighed, key=attrgetter("weight"))
            most[rank] = max(most.get(rank, weighed), weighed, key=attrgetter("weight"))
        for higher, lower in pairwise(sorted(least)):
            worst, best = least[higher], most[lower]
            if worst.weight <= best.weight:
                found = Message(
                    "Its preferences give {weight} to {node}, and {other_weight} to {other}.",
                    weight=worst.weight,
                    node=node_with(worst.labels),
                    other_weight=best.weight,
                    other=node_with(best.labels),
                )
                return CheckResult(False, found, context.last_change(context.subject))
    return CheckResult(
        True, Message("Its preferences rank nodes in this order: {choices}.", choices=first_few(map(str, choices)))
    )


def requirements_in(terms: Iterable[NodeTerm]) -> list[Requirement]:
    """A node's name counts as its host name."""
    return [
        item for term in terms for item in (*term.expressions, *(field._replace(key=HOSTNAME) for field in term.fields))
    ]


def whole_node(labels: Labels) -> tuple[str, Labels]:
    """Its name, and all its labels."""
    name = labels.get(HOSTNAME, NEW_NODE)
    return name, labels_of(blank_node(name)) | labels


def telling_labels(
    context: CheckContext, wanted: Sequence[Requirement], own: Sequence[Requirement]
) -> Iterator[Labels]:
    """A set of labels for each way that a node can stand to these requirements. The plainest come first.

    Every node is Linux, and a worker unless the task speaks of roles, so a rule that only says so is no fault.
    """
    settled = {*labels_of(blank_node(NEW_NODE)), CONTROL_PLANE} - {HOSTNAME}
    keys = list(dict.fromkeys([*(item.key for item in own if item.key not in settled), *(item.key for item in wanted)]))
    by_key = defaultdict(list)
    for item in (*wanted, *own):
        by_key[item.key].append(item)
    cost = NODE_COST + sum(1 + len(item.values) for item in (*wanted, *own))
    for values in product(*(telling_values(key, by_key[key]) for key in keys)):
        context.simulation.api.budget.spend(cost)
        yield {key: value for key, value in zip(keys, values, strict=True) if value is not None}


def telling_values(key: str, requirements: list[Requirement]) -> list[str | None]:
    """None stands for a node without the label."""
    if key == CONTROL_PLANE:
        return [None, ""]
    named = [value for item in requirements for value in item.values]
    numbers = [int(value) for value in named if INTEGER.fullmatch(value)]
    neighbours = [str(near) for number in numbers for near in (number - 1, number + 1) if near >= 0]
    unnamed = OTHER_VALUE
    while unnamed in named:
        unnamed += "-2"
    return [None, *dict.fromkeys([*named, *neighbours, unnamed])]


def node_with(labels: Labels) -> Message:
    if not labels:
        return Message("a new node with no labels of its own")
    return Message("a node labelled {labels}", labels=first_few(f"{key}={value}" for key, value in labels.items()))


def show_on_a_new_node(context: CheckContext, labels: Labels) -> TimelinePosition | None:
    """Adds that node and makes the pods again, so that the learner can watch the filter."""
    name = labels.get(HOSTNAME, NEW_NODE)
    if context.store.node(name) or not context.subject.name:
        return context.last_change(context.subject)
    first = len(context.simulation.timeline)
    context.simulation.run(Step(node={"name": name, "labels": labels}, caption=CAPTION))
    for step in recreating(context.simulation, (context.subject,), None):
        context.simulation.run(step)
    last = len(context.simulation.timeline) - 1
    return next((position for position, _ in context.cycles(last)), TimelinePosition(first))
