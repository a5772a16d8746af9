"""How many pods of some kind each topology domain holds. Counted once, then kept up to date as pods come and go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from simulator.kube.objects import Key
from simulator.kube.selectors import RequiredNodeAffinity
from simulator.kube.taints import HARD_EFFECTS, ParsedToleration, untolerated
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, exclude, include, within
from simulator.scheduler.pod_info import AffinityTerm, PodInfo, PodMatch

EVERY_POD = "every pod"
POD_COST = 3
TERM_COST = 4  # of looking up an affinity term


class NodeScope(Struct, frozen=True):
    """The nodes whose pods count."""

    keys: tuple[str, ...] = ()
    affinity: RequiredNodeAffinity | None = None
    tolerations: tuple[ParsedToleration, ...] | None = None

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


class CountQuery(Struct, frozen=True):
    topology_key: str
    matching: tuple[PodMatch, ...] = ()  # a pod must match them all
    holding: AffinityTerm | Key | None = None  # a term or a claim that the pod must have
    scope: NodeScope | None = None
    with_terminating: bool = True
    by_node: bool = False  # each node that has the key is a domain, whatever its value


def tags_of(pod: PodInfo) -> list[Hashable]:
    """The keys under which a pod is indexed: its labels, its affinity terms and its claims."""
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
        self.everywhere: NodeSet = (1 << len(order)) - 1
        self.labelled: NodeSet = self.everywhere - self.members.get(None, 0)

    def domains_among(self, nodes: NodeSet) -> int:
        """Lacking the label counts as a domain too."""
        return len(within(self.members, nodes))


class PodCounter:
    """The pods that one query selects, by domain."""

    def __init__(self, query: CountQuery, counts: CounterIndex) -> None:
        self.query = query
        self.topology = topology = counts.topology(query.topology_key, query.by_node)
        self.pods: dict[str | None, dict[Key, None]] = {}  # by domain
        unlabelled = topology.members.get(None, 0)
        self.by_count: dict[int | None, NodeSet] = within({0: topology.labelled, None: unlabelled}, topology.everywhere)
        requirements = sum(len(match.selector.requirements) for match in query.matching)
        self.cost = POD_COST + requirements + (query.scope.cost if query.scope else 0)  # of counting one pod
        self._counts = counts

    def at(self, node: NodeInfo) -> int | None:
        """The count in the node's domain, or None when it lacks the topology key."""
        domain = self.topology.domain_of[node.name]
        return None if domain is None else len(self.pods.get(domain, ()))

    def pods_in_domain(self, node: NodeInfo) -> tuple[Key, ...]:
        domain = self.topology.domain_of[node.name]
        return () if domain is None else tuple(self.pods.get(domain, ()))

    @property
    def occupied_domains(self) -> int:
        return len(self.pods) - (None in self.pods)

    @cached_property
    def domains(self) -> Collection[str]:
        """All in the query's scope, including those without a selected pod."""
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
            members = self.topology.members[domain]
            exclude(self.by_count, before, members)
            include(self.by_count, after, members)

    def _includes(self, pod: PodInfo, node: NodeInfo) -> bool:
        query = self.query
        if (pod.terminating and not query.with_terminating) or (query.holding and not pod.holds(query.holding)):
            return False
        for match in query.matching:
            if not match.matches(pod, self._counts.namespace_labels):
                return False
        return query.scope is None or query.scope.includes(node)


class CounterIndex:
    """All the counters. They are valid until a node's labels or taints, or a namespace's labels, change.

    Pods, counters and terms are indexed by tag, so a new pod is checked only against the counters that could select it.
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
        self._counters: dict[CountQuery, PodCounter] = {}
        self._pods_by_tag: defaultdict[Hashable, dict[Key, PodInfo]] = defaultdict(dict)
        self._counters_by_tag: defaultdict[Hashable, list[PodCounter]] = defaultdict(list)
        self._terms_by_tag: defaultdict[Hashable, list[AffinityTerm]] = defaultdict(list)
        self._terms: set[AffinityTerm] = set()
        self._topologies: dict[tuple[str, bool], Topology] = {}
        self._domains: dict[tuple[NodeScope, str], Collection[str]] = {}
        for node in order:
            for pod in node.pods:
                self.add(pod, node)

    def counter(self, query: CountQuery) -> PodCounter:
        self._spend(TERM_COST * (1 + len(query.matching)) + (query.scope.cost if query.scope else 0))
        if (counter := self._counters.get(query)) is None:
            counter = self._counters[query] = PodCounter(query, self)
            for tag in [query.holding] if query.holding else self._rarest_tags(query.matching):
                self._counters_by_tag[tag].append(counter)
                self._spend(counter.cost * len(self._pods_by_tag[tag]))
                for pod in self._pods_by_tag[tag].values():
                    counter.add(pod, self._nodes[pod.node])
        return counter

    @property
    def term_count(self) -> int:
        """Terms are only ever added, so `terms_about` gives the same for as long as this does."""
        return len(self._terms)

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
            for counter in self._counters_by_tag.get(tag, ()):
                counter.add(pod, node)
                work += counter.cost
        self._spend(work)

    def remove(self, pod: PodInfo, node: NodeInfo) -> None:
        self._spend(TERM_COST * len(pod.spec.affinity_terms))
        for tag in tags_of(pod):
            self._pods_by_tag[tag].pop(pod.key, None)
            self._spend(len(self._counters_by_tag.get(tag, ())))
            for counter in self._counters_by_tag.get(tag, ()):
                counter.remove(pod, node)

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
        """The values of the most selective `In` requirement, as tags. Every matching pod has one of them."""

        def entries_under(tags: list[Hashable]) -> int:
            indexes = (self._pods_by_tag, self._counters_by_tag, self._terms_by_tag)
            return sum(len(index.get(tag, ())) for index in indexes for tag in tags)

        choices: list[list[Hashable]] = [
            [(requirement.key, value) for value in dict.fromkeys(requirement.values)]
            for match in matching
            for requirement in match.selector.requirements
            if requirement.operator == "In"
        ]
        return min(choices, key=entries_under, default=[EVERY_POD])
