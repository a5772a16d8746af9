"""Chooses nodes by their labels: `nodeSelector`, and required and preferred node affinity."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec import Struct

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
from simulator.messages import Message, Plural, listed
from simulator.scheduler.cache import Cache
from simulator.scheduler.fields import ConfigField
from simulator.scheduler.framework import (
    MAX_SCORE,
    Explanation,
    FilterRule,
    Plugin,
    PluginError,
    PluginRole,
    PreFilterRejection,
    Reads,
    ScoreRule,
)
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet
from simulator.scheduler.pod_info import NodePreference, PodInfo, node_preferences
from simulator.scheduler.report import Reason
from simulator.scheduler.wording import closest_mismatch, label_mismatch

AFFINITY = ("spec", "affinity", "nodeAffinity")
TERMS = (*AFFINITY, REQUIRED, "nodeSelectorTerms")


class SelectorMismatch(Struct):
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

    def explain(self) -> Message:
        if self.unmet_terms is None:
            return self._explain_selector()
        affinity = self._explain_terms(self.unmet_terms)
        if not self.unmet_selector:
            return affinity
        return Message("{first} {second}", first=self._explain_selector(), second=affinity)

    def _explain_selector(self) -> Message:
        wanted, found = label_mismatch(self.unmet_selector, self.node, self.labels)
        return Message("The nodeSelector needs {wanted}, but the node has {found}.", wanted=wanted, found=found)

    def _explain_terms(self, terms: Sequence[NodeTerm]) -> Message:
        closest = closest_mismatch(terms, self.node, self.labels)
        if not closest:
            return Message("The node affinity has only an empty term, which matches no node.")
        if len(terms) == 1:
            return Message(
                "The node affinity needs {wanted}, but the node has {found}.",
                wanted=closest.wanted,
                found=closest.found,
            )
        return Plural(
            "None of the node affinity's {count} term fits. {closest}",
            "None of the node affinity's {count} terms fits. {closest}",
            count=len(terms),
            closest=closest.as_closest(),
        )


class EnforcedMismatch(Struct):
    node: str
    labels: Mapping[str, str]
    unmet_terms: tuple[NodeTerm, ...]

    field = ()
    resolvable = False

    def message(self) -> str:
        return "node(s) didn't match scheduler-enforced node affinity"

    def explain(self) -> Message:
        closest = closest_mismatch(self.unmet_terms, self.node, self.labels)
        if not closest:
            return Message("The scheduler's addedAffinity has only an empty term, which matches no node.")
        if len(self.unmet_terms) == 1:
            return Message(
                "The scheduler's addedAffinity needs {wanted}, but the node has {found}.",
                wanted=closest.wanted,
                found=closest.found,
            )
        return Plural(
            "None of the scheduler's addedAffinity's {count} term fits. {closest}",
            "None of the scheduler's addedAffinity's {count} terms fits. {closest}",
            count=len(self.unmet_terms),
            closest=closest.as_closest(),
        )


class ConflictingNames:
    field = TERMS
    resolvable = False

    def message(self) -> str:
        return "pod affinity terms conflict"

    def explain(self) -> Message:
        return Message("The node affinity asks for a node with two different names.")


class RequiredLabels(FilterRule, Struct, frozen=True):
    own: RequiredNodeAffinity
    enforced: tuple[NodeTerm, ...] | None
    node_names: frozenset[str] | None = None

    first_reason_only = True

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


class PreferredLabels(ScoreRule, Struct, frozen=True):
    preferences: tuple[NodePreference, ...]

    def met_by(self, node: NodeInfo) -> list[NodePreference]:
        return [preference for preference in self.preferences if preference.term.matches(node.name, node.labels)]

    def score(self, node: NodeInfo) -> int:
        return sum(preference.weight for preference in self.met_by(node))

    def normalize(self, raw: int, lowest: int, highest: int) -> int:
        return MAX_SCORE * raw // (highest or 1)

    def explain(self, node: NodeInfo) -> Explanation:
        met = [(",".join(map(str, term.expressions + term.fields)), weight) for term, weight in self.met_by(node)]
        if met:
            summary = Message("It matches {terms}.", terms=listed(term for term, _ in met))
        else:
            summary = Message("It has none of the preferred labels.")
        lines = [Message("{term}: +{weight}", term=term, weight=weight) for term, weight in met]
        lines.append(Message("sum of the weights met: {total}", total=self.score(node)))
        return Explanation(summary, lines, (*AFFINITY, PREFERRED))

    def explain_normalizing(self, raw: int, lowest: int, highest: int) -> Message:
        if not highest:
            return Message("no node meets a preference, so each gets 0")
        formula = f"100 × {raw} ÷ {highest} = {self.normalize(raw, lowest, highest)}"
        return Message("against the best node: {formula}", formula=formula)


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


def check_term(term: ConfigField) -> None:
    term.only("matchExpressions", "matchFields")
    for requirement in (*term["matchExpressions"].entries(), *term["matchFields"].entries()):
        requirement.only("key", "operator", "values")["key"].text()
        operator = requirement["operator"].choice(("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"))
        values = [value.text() for value in requirement["values"].entries()]
        takes_values = operator not in ("Exists", "DoesNotExist")
        if values and not takes_values:
            requirement["values"].refuse(Message("must be empty for the operator {operator}", operator=operator))
        if takes_values and not values:
            requirement["values"].refuse(Message("must be given for the operator {operator}", operator=operator))


class NodeAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    reads = Reads.NODE
    as_filter = PluginRole(
        Message("Does the node have the labels that the pod requires?"), "PodSelectorMatches (MatchNodeSelector)"
    )
    as_scorer = PluginRole(Message("How many of the pod's preferred labels does it have?"), "NodeAffinityPriority")
    arguments = ("addedAffinity",)

    def configure(self, args: ConfigField) -> None:
        added = args["addedAffinity"].only(REQUIRED, PREFERRED)
        for term in added[REQUIRED].only("nodeSelectorTerms")["nodeSelectorTerms"].entries():
            check_term(term)
        for preference in added[PREFERRED].entries():
            preference.only("weight", "preference")["weight"].number(1, 100)
            check_term(preference["preference"])
        self.enforced = node_terms(added[REQUIRED].value)
        self.added_preferences = node_preferences(added.value or {})

    def pre_filter(self, pod: PodInfo, cluster: Cache) -> FilterRule | None:
        own = pod.spec.required_nodes
        if own.terms is None and self.enforced is None and not own.selector.requirements:
            return None
        names = named_nodes(own.terms)
        if names == frozenset():
            return PreFilterRejection(ConflictingNames())
        return RequiredLabels(own, self.enforced, names)

    def pre_score(self, pod: PodInfo, cluster: Cache, feasible: NodeSet) -> ScoreRule | None:
        check_numbers(pod.spec.preferred_nodes)
        preferences = self.added_preferences + pod.spec.preferred_nodes
        return PreferredLabels(preferences) if preferences else None
