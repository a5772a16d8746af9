"""One pod's filters, and what they say of a node as it is or as it would be."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Filter, Plugin, Rejection, prepare
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, include
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import Reason

T = TypeVar("T")

NamedFilters = Sequence[tuple[str, Filter]]
TRIAL_COST = 5


class Refusal(NamedTuple):
    """All that Kubernetes keeps of a node's first failing filter."""

    plugin: str
    messages: tuple[str, ...]
    resolvable: bool


class Part(NamedTuple):
    """Of a message, with the nodes that it counts."""

    text: str
    nodes: NodeSet = 0


def first_refusal(filters: NamedFilters, node: NodeInfo) -> Refusal | None:
    for plugin, rule in filters:
        if reasons := rule.filter(node):
            if len(reasons) == 1 or rule.first_reason_only:
                return Refusal(plugin, (reasons[0].message(),), reasons[0].resolvable)
            messages = tuple(dict.fromkeys(reason.message() for reason in reasons))
            return Refusal(plugin, messages, all(reason.resolvable for reason in reasons))
    return None


def unavailable(total: int, groups: Iterable[tuple[Sequence[str], NodeSet]]) -> list[Part]:
    """The sentence "0/3 nodes are available: 1 ..., 2 ....", from the messages of each group of nodes."""
    nodes_by_message: dict[str, NodeSet] = {}
    for messages, nodes in groups:
        for message in messages:
            include(nodes_by_message, message, nodes)
    counts = sorted(Part(f"{nodes.bit_count()} {text}", nodes) for text, nodes in nodes_by_message.items() if nodes)
    separated = [part for count in counts for part in (count, Part(", "))]
    return [Part(f"0/{total} nodes are available: "), *separated[:-1], Part(".")]


class Filters:
    def __init__(self, pod: PodInfo, cluster: Cache, preparing: Sequence[Plugin], running: Sequence[str]) -> None:
        self.pod, self.cluster = pod, cluster
        self.prepared = prepare(preparing, pod, cluster, "preFilter", lambda plugin: plugin.pre_filter(pod, cluster))
        self.rules = [(name, self.prepared[name]) for name in running if name in self.prepared]
        self.rejection: Refusal | None = None
        self.shortlist: tuple[str, frozenset[str]] | None = None  # the only nodes to try, and the plugin that says so
        self.refusing_early: dict[str, Filter] = {}  # these take effect even where their filter is turned off
        for name, rule in self.prepared.items():
            if type(rule) is Rejection:
                self.rejection = self.rejection or Refusal(name, (rule.reason.message(),), resolvable=False)
                self.refusing_early[name] = rule
            elif rule.only_nodes:
                self.shortlist, self.refusing_early[name] = (name, rule.only_nodes), rule

    def refusal(self, node: NodeInfo) -> Refusal | None:
        """The pod must fit both with the pods that are nominated for the node and without them."""
        self.cluster.spend(sum(rule.cost for _, rule in self.rules))
        if nominees := self.nominees(node):
            with self.trial(node) as trial:
                trial.add(*nominees)
                if refusal := first_refusal(self.rules, trial.node):
                    return refusal
        return first_refusal(self.rules, node)

    def blockers(self, node: NodeInfo) -> Mapping[str, tuple[Reason, ...]]:
        """Every reason of every filter, where Kubernetes stops at the first."""
        rules = dict(self.rules) | self.refusing_early
        with self.trial(node) as trial:
            trial.add(*self.nominees(node))
            with_nominees = {name: rule.filter(trial.node) for name, rule in rules.items()}
        found = {name: tuple(with_nominees[name] or rule.filter(node)) for name, rule in rules.items()}
        return {name: reasons for name, reasons in found.items() if reasons}

    def nominees(self, node: NodeInfo) -> list[PodInfo]:
        """The pods whose reserved room this one must respect."""
        waiting = self.cluster.nominated.get(node.name, ())
        return [pod for pod in waiting if pod.spec.priority >= self.pod.spec.priority and pod.key != self.pod.key]

    def remembering(self, purpose: str, ask: Callable[[NodeInfo], T]) -> Callable[[NodeInfo], T]:
        """`ask`, with its answers kept for the pod's kin, if no filter looks beyond the node."""
        if any(rule.tallies for _, rule in self.rules):
            return ask
        answers: dict[Hashable, T] = self.cluster.shared(self.pod, purpose, dict)

        def answer(node: NodeInfo) -> T:
            question = (node, *[pod.key for pod in self.cluster.nominated.get(node.name, ())])
            if question not in answers:
                answers[question] = ask(node)
            return answers[question]

        return answer

    @contextmanager
    def trial(self, node: NodeInfo) -> Iterator[Trial]:
        trial = Trial(self, node)
        yield trial
        trial.undo()


class Trial:
    """A node, and the counts that the filters read, with some pods added or removed for a moment."""

    def __init__(self, filters: Filters, node: NodeInfo) -> None:
        self.node = node
        self._spend = filters.cluster.spend
        self._tallies = [tally for _, rule in filters.rules for tally in rule.tallies]
        self._moves: list[tuple[PodInfo, bool]] = []

    def add(self, *pods: PodInfo) -> None:
        for pod in pods:
            self.node = self.node.with_pod(pod)
            self._count(pod, present=True)
            self._moves.append((pod, True))

    def remove(self, *pods: PodInfo) -> None:
        for pod in pods:
            self.node = self.node.without_pod(pod)
            self._count(pod, present=False)
            self._moves.append((pod, False))

    def undo(self) -> None:
        for pod, was_added in reversed(self._moves):
            self._count(pod, present=not was_added)

    def _count(self, pod: PodInfo, *, present: bool) -> None:
        self._spend(TRIAL_COST * (1 + len(self._tallies)) // 2)
        for tally in self._tallies:
            (tally.add if present else tally.remove)(pod, self.node)
