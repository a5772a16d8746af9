"""The scheduler: watches for pods without a node, runs a cycle for each, and writes what it decided."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from simulator.api.server import ApiServer
from simulator.clock import Due
from simulator.kube.objects import Key, Manifest
from simulator.scheduler import writes
from simulator.scheduler.cache import Cache
from simulator.scheduler.config import Profile, load_config
from simulator.scheduler.cycle import Decision
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.queue import Queue, Ticket
from simulator.scheduler.report import Cycle
from simulator.scheduler.shortcuts import QuickJudge
from simulator.scheduler.storage import is_bound

RETRY_COST = 10


class Failure(NamedTuple):
    reason: str
    message: str
    nodes_examined: int
    nominated: str  # what the pod's nominatedNodeName is to be
    victims: tuple[Key, ...] = ()


class Scheduler:
    def __init__(self, api: ApiServer, config: Manifest | None) -> None:
        """Raises ConfigError."""
        self.api = api
        self.profiles = load_config(config, api.settings.kubernetes)
        self.progress: Callable[[int, int], None] | None = None
        self._cache = Cache(api.store, api.budget.spend)
        self._queue = Queue()
        self._cycles: list[Cycle] = []
        self._start = 0
        self._awaiting_volumes: Cycle | None = None
        # The cache's counters as they stood when the waiting pods were last retried, and last reported.
        self._retried_openings = self._retried_changes = self._reported_changes = 0
        self._forget()

    def fork(self, api: ApiServer) -> Scheduler:
        twin = copy.copy(self)
        twin.api, twin._cache = api, self._cache.fork(api.store, api.budget.spend)
        twin._queue, twin._cycles = self._queue.fork(), self._cycles.copy()
        twin._forget()
        return twin

    def take_cycles(self) -> tuple[Cycle, ...]:
        """Ends a step. Nothing stays remembered, so the next step costs the same here as in a fork."""
        cycles, self._cycles = tuple(self._cycles), []
        self._cache.forget()
        self._forget()
        return cycles

    def due(self) -> Iterable[Due]:
        return ()

    def work(self) -> None:
        last_seen = self._cache.revision
        self._watch()
        self._finish_delayed_binding()
        self._retry_waiting_pods()
        self._drain()
        if self.api.store.revision == last_seen:
            self._retry_stale_messages()
            self._drain()

    def _drain(self) -> None:
        while self._queue.line and not self._awaiting_volumes:
            self._schedule(self._queue.pop())

    def _forget(self) -> None:
        self._judge = QuickJudge(self._cache)
        self._failures: dict[Hashable, Failure] = {}  # by kin, in the cluster as it is now
        self._failures_seen_at = self._cache.changes

    def _watch(self, ignoring: Key | None = None) -> None:
        for key in self._cache.catch_up():
            pod = self._cache.pods.get(key)
            if pod and key != ignoring and self._is_ours_to_place(pod):
                self._queue.add(pod)
            else:
                self._queue.remove(key)

    def _is_ours_to_place(self, pod: PodInfo) -> bool:
        held_back = pod.node or pod.terminating or pod.spec.raw.get("schedulingGates")
        return not held_back and pod.spec.scheduler_name in self.profiles

    def _retry_waiting_pods(self) -> None:
        cache = self._cache
        if cache.changes == self._retried_changes:
            return
        only_placements = cache.openings == self._retried_openings
        self._retried_openings, self._retried_changes = cache.openings, cache.changes
        for ticket in self._queue.first_of_each_group():
            self.api.budget.spend(1)
            if not only_placements or self._profile(ticket.pod).may_gain_from_company(ticket.pod):
                self._queue.retry(ticket, quiet=True)

    def _retry_stale_messages(self) -> None:
        """Only once the cluster rests, or each placement would rewrite the message of every waiting pod."""
        if self._reported_changes != self._cache.changes:
            self._reported_changes = self._cache.changes
            for ticket in self._queue.waiting():
                self.api.budget.spend(RETRY_COST)
                result = self._decide(ticket.pod)
                if not isinstance(result, Failure) or result.message != ticket.message:
                    self._queue.retry(ticket, quiet=False)

    def _profile(self, pod: PodInfo) -> Profile:
        return self.profiles[pod.spec.scheduler_name]

    def _decide(self, pod: PodInfo) -> Decision | Failure:
        if self._failures_seen_at != self._cache.changes:
            self._failures, self._failures_seen_at = {}, self._cache.changes
        if self._failures and pod.kin in self._failures:
            return self._failures[pod.kin]
        decision = Decision(pod, self._profile(pod), self._judge, self.api.settings.seed, self._start)
        if decision.node:
            return decision
        nominated = pod.nominated if not decision.preemption or decision.preemption.keeps_nomination else ""
        reason = "SchedulerError" if decision.feasible else "Unschedulable"
        failure = Failure(reason, decision.message or "", decision.next_start - self._start, nominated)
        if chosen := decision.chosen_for_preemption:
            return failure._replace(nominated=chosen.node, victims=chosen.victims)
        self._failures[pod.kin] = failure
        return failure

    def _schedule(self, ticket: Ticket) -> None:
        pod, result = ticket.pod, self._decide(ticket.pod)
        if isinstance(result, Failure) and ticket.quiet and not result.victims and result.nominated == pod.nominated:
            self._queue.set_aside(ticket)
            return
        if ticket.quiet and (next_of_kin := self._queue.first_of_kin(pod)):
            self._queue.retry(next_of_kin, quiet=True)
        for sentence in self._profile(pod).unsimulated(pod, self._cache):
            self.api.notice(sentence)
        if isinstance(result, Failure):
            self._fail(ticket, result)
        else:
            self._place(ticket, result)
        if self.progress:
            self.progress(len(self._cycles), len(self._queue.line))

    def _place(self, ticket: Ticket, decision: Decision) -> None:
        node, revision = self._cache.nodes[decision.node or ""], self.api.store.revision
        rules = [rule for _, rule in decision.filters.rules]
        for manifest in [manifest for rule in rules for manifest in rule.reserve(node)]:
            self.api.put(manifest)
            self._watch()
        if any(rule.delays_binding(node) for rule in rules):
            # The line stands still for a moment, so that the next pod meets this one on its node.
            if self.api.store.revision > revision:
                self._awaiting_volumes = self._cycle(ticket, revision, node.name)
            self._queue.set_aside(ticket)
        else:
            writes.bind(self.api, ticket.pod, node.name)
            self._cache.set_pod(ticket.pod.key, ticket.pod._replace(node=node.name, nominated=""))
            self._cycles.append(self._cycle(ticket, revision, node.name))
        self._start = decision.next_start

    def _finish_delayed_binding(self) -> None:
        """A pod whose volumes are slow to come stays set aside, with no message, until they do."""
        cycle, self._awaiting_volumes = self._awaiting_volumes, None
        pod = self._cache.pods.get(cycle.pod) if cycle else None
        if cycle and cycle.node and pod and all(is_bound(self.api.store.get(use.claim)) for use in pod.claims):
            writes.bind(self.api, pod, cycle.node)
            self._cycles.append(replace(cycle, revision_after=self.api.store.revision))
            self._watch()

    def _fail(self, ticket: Ticket, failure: Failure) -> None:
        pod, revision, node = ticket.pod, self.api.store.revision, failure.nominated
        if failure.victims:
            writes.preempt(self.api, pod, node, failure.victims, self._cache.nominated.get(node, ()))
        writes.report_failure(self.api, pod, failure.reason, failure.message, node)
        self._cycles.append(self._cycle(ticket, revision, None, failure))
        self._start = (self._start + failure.nodes_examined) % (len(self._cache.nodes) or 1)
        self._watch(ignoring=pod.key)
        tried = ticket._replace(pod=self._cache.pods[pod.key], attempts=ticket.attempts + 1, message=failure.message)
        self._queue.set_aside(tried)

    def _cycle(self, ticket: Ticket, revision: int, node: str | None, failure: Failure | None = None) -> Cycle:
        return Cycle(
            pod=ticket.pod.key,
            revision=revision,
            revision_after=self.api.store.revision,
            time=self.api.clock.now,
            node=node,
            message=failure.message if failure else None,
            nominated=failure.nominated if failure and failure.victims else None,
            victims=failure.victims if failure else (),
            attempt=ticket.attempts + 1,
            queued_behind=len(self._queue.line),
            next_in_queue=self._queue.next_in_line(),
            start_index=self._start,
        )
