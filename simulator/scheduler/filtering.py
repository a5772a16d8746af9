"""One pod's filters, and what they say of a node as it is or as it would be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from simulator.scheduler.cache import Cache
from simulator.scheduler.framework import Filter, Plugin, Rejection, prepare
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import MessagePart, Reason

NamedFilters = Sequence[tuple[str, Filter]]
TRIAL_COST = 5


class Refusal(NamedTuple):
    """All that Kubernetes keeps of a node's first failing filter."""

    plugin: str
    messages: tuple[str, ...]
    resolvable: bool


def first_refusal(filters: NamedFilters, node: NodeInfo) -> Refusal | None:
    for plugin, rule in filters:
        if reasons := rule.filter(node):
            reported = reasons[:1] if rule.first_reason_only else reasons
            messages = tuple(dict.fromkeys([reason.message() for reason in reported]))
            return Refusal(plugin, messages, all(reason.resolvable for reason in reported))
    return None


def unavailable(total: int, messages: Iterable[tuple[str, Sequence[str]]]) -> list[MessagePart]:
    """The sentence "0/3 nodes are available: 1 ..., 2 ....", from each node's messages."""
    nodes_by_message: dict[str, list[str]] = {}
    for node, texts in messages:
        for text in texts:
            nodes_by_message.setdefault(text, []).append(node)
    counts = sorted(MessagePart(f"{len(nodes)} {text}", tuple(nodes)) for text, nodes in nodes_by_message.items())
    separated = [part for count in counts for part in (count, MessagePart(", "))]
    return [MessagePart(f"0/{total} nodes are available: "), *separated[:-1], MessagePart(".")]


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
