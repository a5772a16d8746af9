"""One pod's filters, and what they say of a node as it is or as it would be."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec import Struct

from simulator.scheduler.cache import Cache
from simulator.scheduler.costs import cost_per_node
from simulator.scheduler.framework import FilterRule, Plugin, PreFilterRejection
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.node_sets import NodeSet, include
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.preparing import Prepared, prepare
from simulator.scheduler.report import Reason

T = TypeVar("T")

PreparedFilters = Sequence[Prepared[FilterRule]]
MOVE_COST = 5  # of adding or removing one pod in a dry run


class FilterStatus(Struct, frozen=True):
    """All that Kubernetes keeps of a node's first failing filter."""

    plugin: str
    messages: tuple[str, ...]
    resolvable: bool


class MessageSpan(NamedTuple):
    """A piece of the FailedScheduling message, with the nodes that it counts."""

    text: str
    nodes: NodeSet = 0


def first_failure(filters: PreparedFilters, node: NodeInfo) -> FilterStatus | None:
    for prepared in filters:
        if reasons := prepared.rule.filter(node):
            if len(reasons) == 1 or prepared.rule.first_reason_only:
                return FilterStatus(prepared.plugin, (reasons[0].message(),), reasons[0].resolvable)
            messages = tuple(dict.fromkeys(reason.message() for reason in reasons))
            return FilterStatus(prepared.plugin, messages, all(reason.resolvable for reason in reasons))
    return None


def unavailable(total: int, groups: Iterable[tuple[Sequence[str], NodeSet]]) -> list[MessageSpan]:
    """The sentence "0/3 nodes are available: 1 ..., 2 ....", from the messages of each group of nodes."""
    nodes_by_message: dict[str, NodeSet] = {}
    for messages, nodes in groups:
        for message in messages:
            include(nodes_by_message, message, nodes)
    counts = sorted(
        MessageSpan(f"{nodes.bit_count()} {text}", nodes) for text, nodes in nodes_by_message.items() if nodes
    )
    separated = [part for count in counts for part in (count, MessageSpan(", "))]
    return [MessageSpan(f"0/{total} nodes are available: "), *separated[:-1], MessageSpan(".")]


class PreFilterResult(NamedTuple):
    """The only nodes to try, and the plugin that says so."""

    plugin: str
    node_names: frozenset[str]


class Filters:
    def __init__(self, pod: PodInfo, cluster: Cache, preparing: Sequence[Plugin], enabled: Sequence[str]) -> None:
        self.pod, self.cluster = pod, cluster
        self.prepared = prepare(preparing, pod, cluster, "preFilter", lambda plugin: plugin.pre_filter(pod, cluster))
        self.running = [self.prepared[name] for name in enabled if name in self.prepared]
        self.rejection: FilterStatus | None = None
        self.pre_filter_result: PreFilterResult | None = None
        self.refusing_early: dict[str, FilterRule] = {}  # these take effect even where their filter is turned off
        for name, prepared in self.prepared.items():
            rule = prepared.rule
            if type(rule) is PreFilterRejection:
                self.rejection = self.rejection or FilterStatus(name, (rule.reason.message(),), resolvable=False)
                self.refusing_early[name] = rule
            elif rule.node_names:
                self.pre_filter_result, self.refusing_early[name] = PreFilterResult(name, rule.node_names), rule

    @cached_property
    def _cost(self) -> int:
        return cost_per_node(self.running, self.cluster)

    def failure(self, node: NodeInfo) -> FilterStatus | None:
        """The pod must fit both with the pods that are nominated for the node and without them."""
        self.cluster.spend(self._cost)
        if nominated := self.nominated_pods(node):
            with self.dry_run(node) as dry_run:
                dry_run.add(*nominated)
                if status := first_failure(self.running, dry_run.node):
                    return status
        return first_failure(self.running, node)

    def blockers(self, node: NodeInfo) -> Mapping[str, tuple[Reason, ...]]:
        """Every reason of every filter, where Kubernetes stops at the first."""
        rules = {prepared.plugin: prepared.rule for prepared in self.running} | self.refusing_early
        with self.dry_run(node) as dry_run:
            dry_run.add(*self.nominated_pods(node))
            with_nominated = {name: rule.filter(dry_run.node) for name, rule in rules.items()}
        found = {name: tuple(with_nominated[name] or rule.filter(node)) for name, rule in rules.items()}
        return {name: reasons for name, reasons in found.items() if reasons}

    def nominated_pods(self, node: NodeInfo) -> list[PodInfo]:
        """The pods whose reserved room this one must respect."""
        waiting = self.cluster.nominated.get(node.name, ())
        return [pod for pod in waiting if pod.spec.priority >= self.pod.spec.priority and pod.key != self.pod.key]

    def memoized(self, purpose: str, ask: Callable[[NodeInfo], T]) -> Callable[[NodeInfo], T]:
        """`ask`, with its answers kept for equivalent pods, if no filter looks beyond the node."""
        if any(prepared.reuse != "same node" for prepared in self.running):
            return ask
        answers: dict[Hashable, T] = self.cluster.per_equivalence_class(self.pod, purpose, dict)

        def answer(node: NodeInfo) -> T:
            question = (node, *[pod.key for pod in self.cluster.nominated.get(node.name, ())])
            if question not in answers:
                answers[question] = ask(node)
            return answers[question]

        return answer

    @contextmanager
    def dry_run(self, node: NodeInfo) -> Iterator[DryRun]:
        dry_run = DryRun(self, node)
        yield dry_run
        dry_run.undo()


class DryRun:
    """A node, and the counts that the filters read, with some pods added or removed for a moment."""

    def __init__(self, filters: Filters, node: NodeInfo) -> None:
        self.node = node
        self._spend = filters.cluster.spend
        self._counters = [counter for prepared in filters.running for counter in prepared.counters]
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
        self._spend(MOVE_COST * (1 + len(self._counters)) // 2)
        for counter in self._counters:
            (counter.add if present else counter.remove)(pod, self.node)
