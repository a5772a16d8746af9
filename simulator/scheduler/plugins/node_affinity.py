"""Chooses nodes by their labels: `nodeSelector`, and required and preferred node affinity."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from simulator.kube.objects import FieldPath
from simulator.kube.selectors import (
    INTEGER,
    PREFERRED,
    REQUIRED,
    NodeTerm,
    RequiredNodeAffinity,
    Requirement,
    node_terms,
)
from simulator.messages import listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import Field
from simulator.scheduler.framework import MAX_SCORE, Explanation, Filter, Plugin, PluginError, Rejection, Role, Scorer
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import NodePreference, PodInfo, node_preferences
from simulator.scheduler.report import Reason

AFFINITY = ("spec", "affinity", "nodeAffinity")
TERMS = (*AFFINITY, REQUIRED, "nodeSelectorTerms")
NAME_FIELD = "metadata.name"


def describe_unmet(unmet: Sequence[Requirement], node: str, labels: Mapping[str, str]) -> str:
    """Such as "needs disk=ssd, but the node has disk=hdd"."""
    known = {**labels, NAME_FIELD: node}
    found = (f"{item.key}={known[item.key]}" if item.key in known else f"no {item.key} label" for item in unmet)
    wanted = (f"no {item.key} label" if item.operator == "DoesNotExist" else item for item in unmet)
    return f"needs {listed(wanted)}, but the node has {listed(dict.fromkeys(found))}"


def describe_terms(owner: str, terms: Sequence[NodeTerm], node: str, labels: Mapping[str, str]) -> str:
    """Why the node meets none of them, by the term that it comes closest to."""
    misses = [unmet for term in terms if (unmet := term.unmet(node, labels))]
    if not misses:
        return f"The {owner} has only an empty term, which matches no node."
    closest = describe_unmet(min(misses, key=len), node, labels)
    if len(terms) == 1:
        return f"The {owner} {closest}."
    return f"None of the {owner}'s {len(terms)} terms fits. The closest {closest}."


@dataclass
class SelectorMismatch:
    node: str
    labels: Mapping[str, str]
    unmet_selector: tuple[Requirement, ...]
    unmet_terms: tuple[NodeTerm, ...] | None  # all the alternatives, when the node meets none

    resolvable = False

    @property
    def field(self) -> FieldPath:
        return ("spec", "nodeSelector") if self.unmet_selector else TERMS

    def message(self) -> str:
        return "node(s) didn't match Pod's node affinity/selector"

    def explain(self) -> str:
        sentences = []
        if self.unmet_selector:
            sentences.append(f"The nodeSelector {describe_unmet(self.unmet_selector, self.node, self.labels)}.")
        if self.unmet_terms is not None:
            sentences.append(describe_terms("node affinity", self.unmet_terms, self.node, self.labels))
        return " ".join(sentences)


@dataclass
class EnforcedMismatch:
    node: str
    labels: Mapping[str, str]
    unmet_terms: tuple[NodeTerm, ...]

    field = ()
    resolvable = False

    def message(self) -> str:
        return "node(s) didn't match scheduler-enforced node affinity"

    def explain(self) -> str:
        return describe_terms("scheduler's addedAffinity", self.unmet_terms, self.node, self.labels)


class ConflictingNames:
    field = TERMS
    resolvable = False

    def message(self) -> str:
        return "pod affinity terms conflict"

    def explain(self) -> str:
        return "The node affinity asks for a node with two different names."


@dataclass(frozen=True)
class RequiredLabels(Filter):
    own: RequiredNodeAffinity
    enforced: tuple[NodeTerm, ...] | None
    only_nodes: frozenset[str] | None = None

    first_reason_only = True

    @property
    def cost(self) -> int:
        terms = (*(self.own.terms or ()), *(self.enforced or ()))
        return 3 + len(self.own.selector.requirements) + sum(1 + len(term.expressions) for term in terms)

    def filter(self, node: NodeInfo) -> list[Reason]:
        name, labels = node.name, node.labels
        if self.enforced is not None and not any(term.matches(name, labels) for term in self.enforced):
            return [EnforcedMismatch(name, labels, self.enforced), *self._own_mismatch(name, labels)]
        return self._own_mismatch(name, labels)

    def _own_mismatch(self, name: str, labels: Mapping[str, str]) -> list[Reason]:
        if self.own.matches(name, labels):
            return []
        unmet = tuple(item for item in self.own.selector.requirements if not item.matches(labels))
        meets_a_term = any(term.matches(name, labels) for term in self.own.terms or ())
        return [SelectorMismatch(name, labels, unmet, None if meets_a_term else self.own.terms)]


@dataclass(frozen=True)
class PreferredLabels(Scorer):
    preferences: tuple[NodePreference, ...]

    @property
    def cost(self) -> int:
        return sum(2 + len(preference.term.expressions) for preference in self.preferences)

    def met_by(self, node: NodeInfo) -> list[NodePreference]:
        return [preference for preference in self.preferences if preference.term.matches(node.name, node.labels)]

    def score(self, node: NodeInfo) -> int:
        return sum(preference.weight for preference in self.met_by(node))

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return MAX_SCORE * raw // (highest or 1)

    def explain(self, node: NodeInfo) -> Explanation:
        met = [(",".join(map(str, term.expressions + term.fields)), weight) for term, weight in self.met_by(node)]
        summary = f"It matches {listed(term for term, _ in met)}." if met else "It has none of the preferred labels."
        lines = [*(f"{term}: +{weight}" for term, weight in met), f"sum of the weights met: {self.score(node)}"]
        return Explanation(summary, lines, (*AFFINITY, PREFERRED))

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> str:
        if not highest:
            return "no node meets a preference, so each gets 0"
        return f"against the best node: 100 × {raw} ÷ {highest} = {self.normalize(raw, lowest, highest)}"


def named_nodes(terms: Sequence[NodeTerm] | None) -> frozenset[str] | None:
    """The only possible nodes, when every term names its own, as a DaemonSet's pods do."""
    names: set[str] = set()
    for term in terms or ():
        choices = [set(field.values) for field in term.fields if field.operator == "In"]
        if not choices:
            return None
        names |= set.intersection(*choices)
    return frozenset(names) if terms else None


def check_numbers(preferences: Sequence[NodePreference]) -> None:
    """The API server lets `Gt` compare with a word. A required term then matches no node; a preferred one fails."""
    errors = [
        f'[{index}].matchExpressions[{place}].values[0]: Invalid value: "{item.values[0]}": '
        "for 'Gt', 'Lt' operators, the value must be an integer"
        for index, preference in enumerate(preferences)
        for place, item in enumerate(preference.term.expressions)
        if item.operator in ("Gt", "Lt") and item.values and not INTEGER.fullmatch(item.values[0])
    ]
    if errors:
        text = errors[0] if len(errors) == 1 else f"[{', '.join(errors)}]"
        raise PluginError(f'running PreScore plugin "NodeAffinity": {text}')


def check_term(term: Field) -> None:
    term.only("matchExpressions", "matchFields")
    for requirement in (*term["matchExpressions"].entries(), *term["matchFields"].entries()):
        requirement.only("key", "operator", "values")["key"].text()
        operator = requirement["operator"].choice(("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"))
        values = [value.text() for value in requirement["values"].entries()]
        if bool(values) == operator.endswith(("Exists", "Exist")):
            requirement["values"].refuse(f"must be {'empty' if values else 'given'} for the operator {operator}")


class NodeAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    as_filter = Role("Does the node have the labels that the pod requires?", "PodSelectorMatches (MatchNodeSelector)")
    as_scorer = Role("How many of the pod's preferred labels does it have?", "NodeAffinityPriority")
    arguments = ("addedAffinity",)

    def configure(self, args: Field) -> None:
        added = args["addedAffinity"].only(REQUIRED, PREFERRED)
        for term in added[REQUIRED].only("nodeSelectorTerms")["nodeSelectorTerms"].entries():
            check_term(term)
        for preference in added[PREFERRED].entries():
            preference.only("weight", "preference")["weight"].number(1, 100)
            check_term(preference["preference"])
        self.enforced = node_terms(added[REQUIRED].value)
        self.added_preferences = node_preferences(added.value or {})

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> Filter | None:
        own = pod.spec.required_nodes
        if own.terms is None and self.enforced is None and not own.selector.requirements:
            return None
        names = named_nodes(own.terms)
        return Rejection(ConflictingNames()) if names == frozenset() else RequiredLabels(own, self.enforced, names)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> Scorer | None:
        check_numbers(pod.spec.preferred_nodes)
        preferences = self.added_preferences + pod.spec.preferred_nodes
        return PreferredLabels(preferences) if preferences else None
