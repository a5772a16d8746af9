"""Rules of one pod that no node could ever meet together, whatever its labels and neighbours."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from simulator.explain.pending.satisfying import unmeetable_key
from simulator.kube.objects import HOSTNAME, FieldPath, labels_of
from simulator.kube.selectors import INTEGER, REQUIRED, NodeTerm, Requirement, Selector, required_node_affinity
from simulator.kube.types import Pod, PodSpec
from simulator.messages import Message, listed, paragraph
from simulator.scheduler.pod_info import AffinityTerm, PodMatch, affinity_terms

NODE_TERMS = ("spec", "affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms")
OPPOSITE = {"In": "NotIn", "NotIn": "In", "Exists": "DoesNotExist", "DoesNotExist": "Exists"}


class Contradiction(NamedTuple):
    sentence: str
    fields: tuple[FieldPath, ...]


def contradictions_in(pod: Pod) -> tuple[Contradiction, ...]:
    return (*among_node_rules(pod["spec"]), *among_pod_rules(pod))


def among_node_rules(spec: PodSpec) -> list[Contradiction]:
    """The terms are alternatives, so one that can be met is enough."""
    selector, terms = required_node_affinity(spec)
    found = [in_term(selector, term, (*NODE_TERMS, index)) for index, term in enumerate(terms or ())]
    return [item for item in found if item] if all(found) else []


def in_term(selector: Selector, term: NodeTerm, field: FieldPath) -> Contradiction | None:
    if not term.expressions and not term.fields:
        return Contradiction(Message("This node selector term is empty, and an empty term matches no node."), (field,))
    for item in term.expressions:
        if item.operator in ("Gt", "Lt") and not INTEGER.fullmatch(item.values[0]):
            sentence = Message(
                "{operator} compares whole numbers and {value} is none, so no node can meet {rule}.",
                operator=item.operator,
                value=item.values[0],
                rule=item,
            )
            return Contradiction(sentence, (field,))
    requirements = (*selector.requirements, *term.expressions, *term.fields)
    if (key := unmeetable_key(requirements)) is None:
        return None
    rules = listed(item for item in requirements if item.key == key)
    if any(item.key == key for item in selector.requirements):
        sentence = Message(
            "No node can meet {rules} at once, yet both the nodeSelector and the node affinity must hold.", rules=rules
        )
        return Contradiction(sentence, (("spec", "nodeSelector", key), field))
    return Contradiction(
        Message("No node can meet {rules} at once, yet all the expressions of a term must hold.", rules=rules), (field,)
    )


def among_pod_rules(pod: Pod) -> Iterator[Contradiction]:
    namespace = pod["metadata"]["namespace"]
    required = [term for term in affinity_terms(pod["spec"], namespace) if term.is_required]
    affinities = [term for term in required if not term.is_anti]
    for affinity in affinities:
        for anti_affinity in (term for term in required if term.is_anti and rules_out(affinity, term)):
            yield Contradiction(conflict_sentence(pod, affinity, anti_affinity), (affinity.field, anti_affinity.field))
    wanted = [item for term in affinities for item in term.pods.selector.requirements]
    if any(term.pods.selector.matches_nothing for term in affinities):
        fields = tuple(term.field for term in affinities if term.pods.selector.matches_nothing)
        yield Contradiction(Message("This pod affinity has no labelSelector, so no pod can ever match it."), fields)
    elif (key := unmeetable_key(wanted)) is not None:
        rules = listed(item for item in wanted if item.key == key)
        sentence = Message(
            "One and the same pod must match all the required pod affinity terms, and none can meet {rules}.",
            rules=rules,
        )
        yield Contradiction(sentence, tuple(term.field for term in affinities))


def rules_out(affinity: AffinityTerm, anti_affinity: AffinityTerm) -> bool:
    """Two pods on one node share every other domain as well."""
    return affinity.topology_key in (anti_affinity.topology_key, HOSTNAME) and is_subset(
        affinity.pods, anti_affinity.pods
    )


def is_subset(inner: PodMatch, outer: PodMatch) -> bool:
    everywhere = outer.namespace_selector == Selector()
    same_selector = inner.namespace_selector.matches_nothing or inner.namespace_selector == outer.namespace_selector
    if not (everywhere or (same_selector and {*inner.namespaces} <= {*outer.namespaces})):
        return False
    if inner.selector.matches_nothing or outer.selector.matches_nothing:
        return False
    opposites = (Requirement(item.key, OPPOSITE[item.operator], item.values) for item in outer.selector.requirements)
    return all(unmeetable_key([*inner.selector.requirements, opposite]) is not None for opposite in opposites)


def conflict_sentence(pod: Pod, affinity: AffinityTerm, anti_affinity: AffinityTerm) -> str:
    conflict = Message(
        "The pod must share {affinity_key} with a pod that has {selector}, yet must not share {anti_key} with one.",
        affinity_key=affinity.topology_key,
        selector=str(affinity.pods),
        anti_key=anti_affinity.topology_key,
    )
    if affinity.pods.selector.matches(labels_of(pod)):
        return paragraph(conflict, Message("Only the first replica can pass both rules."))
    return paragraph(conflict, Message("No node can pass both rules."))
