"""How many pods of some kind each topology domain holds. Counted once, then kept up to date as pods come and go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from simulator.kube.objects import Key
from simulator.kube.selectors import RequiredNodeAffinity
from simulator.kube.taints import HARD_EFFECTS, Toleration, untolerated
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, exclude, include, within
from simulator.scheduler.pod_info import AffinityTerm, PodInfo, PodMatch

EVERY_POD = "every pod"
POD_COST = 3
TERM_COST = 4  # of looking one up


class NodeScope(NamedTuple):
    """The nodes whose pods count."""

    keys: tuple[str, ...] = ()
    affinity: RequiredNodeAffinity | None = None
    tolerations: tuple[Toleration, ...] | None = None

    @property
    def cost(self) -> int:
        terms = self.affinity.terms or () if self.affinity else ()
        return 2 + sum(1 + len(term.expressions) for term in terms) + len(self.tolerations or ()) + len(self.keys) // 8

    def includes(self, node: NodeInfo) -> bool:
        if self.affinity and not self.affinity.matches(node.name, node.labels):
            return False
        if self.tolerations is not None and untolerated(node.taints, self.tolerations, HARD_EFFECTS):
            return False
        return all(map(node.labels.__contains__, self.keys))


class Query(NamedTuple):
    topology_key: str
    matching: tuple[PodMatch, ...] = ()  # a pod must match them all
    holding: AffinityTerm | Key | None = None  # a term or a claim that the pod must have
    scope: NodeScope | None = None
    with_terminating: bool = True
    by_node: bool = False  # each node that has the key is a domain, whatever its value


def tags_of(pod: PodInfo) -> list[Hashable]:
    """What a pod can be looked up by."""
    claims = [use.claim for use in pod.claims] if pod.spec.volumes else ()
    return [EVERY_POD, *pod.labels.items(), *pod.spec.affinity_terms, *claims]


class Topology:
    """The nodes, divided by their value of one label. Those that lack it are under None."""

    def __init__(self, order: Sequence[NodeInfo], key: str, by_node: bool) -> None:
        self.domain_of = {
            node.name: node.name if by_node and key in node.labels else node.labels.get(key) for node in order
        }
        self.members: dict[str | None, NodeSet] = {}
        for position, domain in enumerate(self.domain_of.values()):
            include(self.members, domain, 1 << position)
        self.labelled: NodeSet = (1 << len(order)) - 1 - self.members.get(None, 0)

    def domains_among(self, nodes: NodeSet) -> int:
        """Lacking the label counts as a domain too."""
        return len(within(self.members, nodes))


class Tally:
    """The answer to one query."""

    def __init__(self, query: Query, counts: Counts) -> None:
        self.query = query
        self.topology = topology = counts.topology(query.topology_key, query.by_node)
        self.pods: dict[str | None, dict[Key, None]] = {}  # by domain
        self.by_count: dict[int | None, NodeSet] = {0: topology.labelled, None: topology.members.get(None, 0)}
        requirements = sum(len(match.selector.requirements) for match in query.matching)
        self.cost = POD_COST + requirements + (query.scope.cost if query.scope else 0)  # of counting one pod
        self._counts = counts

    def at(self, node: NodeInfo) -> int | None:
        """The count in the node's domain, or None when it lacks the topology key."""
        domain = self.topology.domain_of[node.name]
        return None if domain is None else len(self.pods.get(domain, ()))

    def pods_near(self, node: NodeInfo) -> tuple[Key, ...]:
        domain = self.topology.domain_of[node.name]
        return () if domain is None else tuple(self.pods.get(domain, ()))

    @property
    def occupied_domains(self) -> int:
        return len(self.pods) - (None in self.pods)

    @cached_property
    def domains(self) -> Collection[str]:
        """Empty ones too."""
        return self._counts.domains_in(self.query.scope or NodeScope(), self.query.topology_key)

    @property
    def minimum(self) -> int:
        some_are_empty = self.occupied_domains < len(self.domains)
        return 0 if some_are_empty else min(filter(None, self.by_count), default=0)

    def add(self, pod: PodInfo, node: NodeInfo) -> None:
        if self._includes(pod, node):
            domain = self.topology.domain_of[node.name]
            pods = self.pods.setdefault(domain, {})
            before, pods[pod.key] = len(pods), None
            self._recount(domain, before, len(pods))

    def remove(self, pod: PodInfo, node: NodeInfo) -> None:
        domain = self.topology.domain_of[node.name]
        if pod.key in (pods := self.pods.get(domain, {})):
            del pods[pod.key]
            self._recount(domain, len(pods) + 1, len(pods))
            if not pods:
                del self.pods[domain]

    def _recount(self, domain: str | None, before: int, after: int) -> None:
        if domain is not None:
            exclude(self.by_count, before, self.topology.members[domain])
            include(self.by_count, after, self.topology.members[domain])

    def _includes(self, pod: PodInfo, node: NodeInfo) -> bool:
        query = self.query
        if (pod.terminating and not query.with_terminating) or (query.holding and not pod.holds(query.holding)):
            return False
        for match in query.matching:
            if not match.matches(pod, self._counts.namespace_labels):
                return False
        return query.scope is None or query.scope.includes(node)


class Counts:
    """It holds while the nodes' labels and taints and the namespaces stay as they are.

    Pods, tallies and terms are all filed under tags, so a new pod meets only the tallies that it may belong to.
    """

    def __init__(
        self,
        order: Sequence[NodeInfo],
        namespace_labels: Mapping[str, Mapping[str, str]],
        spend: Callable[[int], None],
    ) -> None:
        self.namespace_labels = namespace_labels
        self._order = order
        self._nodes = {node.name: node for node in order}
        self._spend = spend
        self._tallies: dict[Query, Tally] = {}
        self._pods_by_tag: defaultdict[Hashable, dict[Key, PodInfo]] = defaultdict(dict)
        self._tallies_by_tag: defaultdict[Hashable, list[Tally]] = defaultdict(list)
        self._terms_by_tag: defaultdict[Hashable, list[AffinityTerm]] = defaultdict(list)
        self._terms: set[AffinityTerm] = set()
        self._topologies: dict[tuple[str, bool], Topology] = {}
        self._domains: dict[tuple[NodeScope, str], Collection[str]] = {}
        for node in order:
            for pod in node.pods:
                self.add(pod, node)

    def tally(self, query: Query) -> Tally:
        self._spend(TERM_COST * (1 + len(query.matching)) + (query.scope.cost if query.scope else 0))
        if (tally := self._tallies.get(query)) is None:
            tally = self._tallies[query] = Tally(query, self)
            for tag in [query.holding] if query.holding else self._rarest_tags(query.matching):
                self._tallies_by_tag[tag].append(tally)
                self._spend(tally.cost * len(self._pods_by_tag[tag]))
                for pod in self._pods_by_tag[tag].values():
                    tally.add(pod, self._nodes[pod.node])
        return tally

    def terms_about(self, pod: PodInfo) -> list[AffinityTerm]:
        """The affinity terms of other pods that select this one."""
        if not self._terms:
            return []
        terms = [term for tag in (EVERY_POD, *pod.labels.items()) for term in self._terms_by_tag.get(tag, ())]
        self._spend(POD_COST * len(terms))
        return [term for term in terms if term.pods.matches(pod, self.namespace_labels)]

    def note_terms(self, pod: PodInfo) -> None:
        for term in pod.spec.affinity_terms:
            if term not in self._terms:
                self._terms.add(term)
                for tag in self._rarest_tags([term.pods]):
                    self._terms_by_tag[tag].append(term)

    def add(self, pod: PodInfo, node: NodeInfo) -> None:
        self.note_terms(pod)
        work = POD_COST + TERM_COST * len(pod.spec.affinity_terms)
        for tag in tags_of(pod):
            self._pods_by_tag[tag][pod.key] = pod
            for tally in self._tallies_by_tag.get(tag, ()):
                tally.add(pod, node)
                work += tally.cost
        self._spend(work)

    def remove(self, pod: PodInfo, node: NodeInfo) -> None:
        self._spend(TERM_COST * len(pod.spec.affinity_terms))
        for tag in tags_of(pod):
            self._pods_by_tag[tag].pop(pod.key, None)
            self._spend(len(self._tallies_by_tag.get(tag, ())))
            for tally in self._tallies_by_tag.get(tag, ()):
                tally.remove(pod, node)

    def topology(self, key: str, by_node: bool) -> Topology:
        if (key, by_node) not in self._topologies:
            self._spend(len(self._order))
            self._topologies[key, by_node] = Topology(self._order, key, by_node)
        return self._topologies[key, by_node]

    def domains_in(self, scope: NodeScope, key: str) -> Collection[str]:
        if (scope, key) not in self._domains:
            self._spend(scope.cost * len(self._nodes))
            nodes = filter(scope.includes, self._nodes.values())
            self._domains[scope, key] = tuple({node.labels[key]: None for node in nodes if key in node.labels})
        return self._domains[scope, key]

    def _rarest_tags(self, matching: Iterable[PodMatch]) -> list[Hashable]:
        """Tags of which every matching pod has one."""

        def crowd(tags: list[Hashable]) -> int:
            indexes = (self._pods_by_tag, self._tallies_by_tag, self._terms_by_tag)
            return sum(len(index.get(tag, ())) for index in indexes for tag in tags)

        choices: list[list[Hashable]] = [
            [(requirement.key, value) for value in dict.fromkeys(requirement.values)]
            for match in matching
            for requirement in match.selector.requirements
            if requirement.operator == "In"
        ]
        return min(choices, key=crowd, default=[EVERY_POD])
