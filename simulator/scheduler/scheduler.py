"""The scheduler: watches for pods without a node, runs a cycle for each, and writes what it decided."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from simulator.api.dump import replica_of
from simulator.api.server import ApiServer
from simulator.clock import Due
from simulator.kube.objects import Key, Manifest
from simulator.kube.schedulers import SchedulerProcess
from simulator.messages import Caveat
from simulator.scheduler import writes
from simulator.scheduler.assumptions import snapshot_assumptions
from simulator.scheduler.cache import Cache
from simulator.scheduler.caching_evaluator import CachingEvaluator
from simulator.scheduler.config import Profile, load_config
from simulator.scheduler.cycle import Decision
from simulator.scheduler.framework import Reads
from simulator.scheduler.plugins.dynamic_resources import SHORTER_MESSAGE
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.queue import QueuedPod, SchedulingQueue
from simulator.scheduler.report import Cycle
from simulator.scheduler.reported import is_accounted_for
from simulator.scheduler.storage import claim_of, is_bound

RETRY_COST = 10


class Failure(NamedTuple):
    reason: str
    message: str
    nodes_examined: int
    nominated: str  # what the pod's nominatedNodeName is to be
    filters: tuple[str, ...]
    victims: tuple[Key, ...] = ()
    deallocates: Key | None = None  # a resource claim

    def changes_nothing_for(self, pod: PodInfo) -> bool:
        return not self.victims and not self.deallocates and self.nominated == pod.nominated


class Scheduler:
    def __init__(self, api: ApiServer, config: Manifest | None) -> None:
        """Raises KeyFaultError."""
        self.api = api
        self.profiles = load_config(config, api.settings.kubernetes, api.settings.version)
        self._served = frozenset(self.profiles)  # the others are of schedulers that have stopped
        self._processes: tuple[SchedulerProcess, ...] = ()
        self.progress: Callable[[int, int], None] | None = None
        self._cache = Cache(api.store, api.budget.spend)
        # Such a plugin may tell any two pods apart, and any write may change its answer.
        self._a_plugin_reads_anything = any(
            plugin.reads is Reads.ANYTHING
            for profile in self.profiles.values()
            for plugin in (*profile.preparing, *profile.scoring)
        )
        self._queue = SchedulingQueue(groups_pods=not self._a_plugin_reads_anything)
        self._cycles: list[Cycle] = []
        self._start = 0
        self._held: frozenset[tuple[Key, str]] = frozenset()  # by `replica_of`
        self._awaiting_volumes: Cycle | None = None
        # The cache's counters as they stood when the waiting pods were last retried, and last reported.
        self._retried_besides_placements = self._retried_changes = self._reported_changes = 0
        self._forget()

    def fork(self, api: ApiServer) -> Scheduler:
        twin = copy.copy(self)
        twin.api, twin._cache = api, self._cache.fork(api.store, api.budget.spend)
        twin._queue, twin._cycles = self._queue.fork(), self._cycles.copy()
        twin._forget()
        return twin

    def serve(self, processes: tuple[SchedulerProcess, ...]) -> None:
        """From now on, place the pods of these schedulers, and no others. One that is new tries all of its pods."""
        if processes == self._processes:
            return
        self._processes, settings = processes, self.api.settings
        configs = {name: process.config for process in reversed(processes) for name in process.profiles}
        reconfigured = {name for name in self._served & configs.keys() if self.profiles[name].config != configs[name]}
        changed = (self._served ^ configs.keys()) | reconfigured
        self._served, self.profiles = frozenset(configs), self.profiles.copy()
        for name in sorted(changed & self._served):
            self.profiles[name] = load_config(configs[name], settings.kubernetes, settings.version)[name]
        if changed:
            self._cache.forget()
            self._forget()
            self._watch()
            self._requeue([key for key, pod in self._cache.pods.items() if pod.spec.scheduler_name in changed])

    def take_over(self) -> None:
        """The waiting pods of a snapshot go on waiting. Those that Podium cannot account for are never tried."""
        self._watch()
        waiting, held = [], set()
        while self._queue.active:
            queued = self._queue.pop()
            result, pod = self._decide(queued.pod), self.api.get(queued.pod.key)
            if isinstance(result, Failure) and not result.victims and is_accounted_for(pod, result.message):
                waiting.append(queued._replace(attempts=1, message=result.message))
            else:
                held.add(replica_of(pod))
        self._held = frozenset(held)
        for queued in waiting:
            if not self.holds(self.api.get(queued.pod.key)):
                self._queue.add_unschedulable(queued)
        self._retried_changes = self._reported_changes = self._cache.changes

    def holds(self, pod: Manifest) -> bool:
        """Whether it waits for a reason that Podium does not know, or is a replica like one that does."""
        return bool(self._held) and "nodeName" not in pod["spec"] and replica_of(pod) in self._held

    def cache_copy(self, spend: Callable[[int], None]) -> Cache:
        """Much quicker than reading the whole store again."""
        cache = self._cache.fork(self.api.store, spend)
        cache.catch_up()
        return cache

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
        self._schedule_active_pods()
        if self.api.store.revision == last_seen:
            self._retry_stale_messages()
            self._schedule_active_pods()

    def _schedule_active_pods(self) -> None:
        while self._queue.active and not self._awaiting_volumes:
            self._schedule(self._queue.pop())

    def _forget(self) -> None:
        self._evaluator = CachingEvaluator(self._cache)
        self._failures: dict[Hashable, Failure] = {}  # by equivalence class, in the cluster as it is now
        self._failures_seen_at = self._cache.changes

    def _watch(self, ignoring: Key | None = None) -> None:
        if self._a_plugin_reads_anything and self._cache.revision != self.api.store.revision:
            self._cache.note_change()
        self._requeue(self._cache.catch_up(), ignoring)

    def _requeue(self, keys: Iterable[Key], ignoring: Key | None = None) -> None:
        for key in keys:
            pod = self._cache.pods.get(key)
            if pod and key != ignoring and self._is_ours_to_place(pod):
                self._queue.add(pod)
            else:
                self._queue.remove(key)

    def _is_ours_to_place(self, pod: PodInfo) -> bool:
        held_back = pod.node or pod.terminating or pod.spec.raw.get("schedulingGates")
        if not held_back and self._held and self.holds(manifest := self.api.get(pod.key)):
            workload, _ = replica_of(manifest)
            self.api.notice(
                Caveat(
                    "In the dump, {workload} waits for a reason that Podium cannot reproduce, so Podium does not "
                    "place it or pods like it.",
                    workload=f"{workload.kind} {workload}",
                )
            )
            return False
        return not held_back and pod.spec.scheduler_name in self._served

    def _retry_waiting_pods(self) -> None:
        cache = self._cache
        if cache.changes == self._retried_changes:
            return
        only_placements = cache.changes_besides_placements == self._retried_besides_placements
        self._retried_besides_placements, self._retried_changes = cache.changes_besides_placements, cache.changes
        for queued in self._queue.first_of_each_class():
            self.api.budget.spend(1)
            if not only_placements or self._profile(queued.pod).may_fit_after_pod_added(queued.pod):
                self._queue.retry(queued, quiet=True)

    def _retry_stale_messages(self) -> None:
        """Only once the cluster rests, or each placement would rewrite the message of every waiting pod."""
        if self._reported_changes != self._cache.changes:
            self._reported_changes = self._cache.changes
            for queued in self._queue.unschedulable():
                self.api.budget.spend(RETRY_COST)
                result = self._decide(queued.pod)
                if not isinstance(result, Failure) or result.message != queued.message:
                    self._queue.retry(queued, quiet=False)

    def _profile(self, pod: PodInfo) -> Profile:
        return self.profiles[pod.spec.scheduler_name]

    def _decide(self, pod: PodInfo) -> Decision | Failure:
        if self._failures_seen_at != self._cache.changes:
            self._failures, self._failures_seen_at = {}, self._cache.changes
        if self._failures and self._queue.class_of(pod) in self._failures:
            return self._failures[self._queue.class_of(pod)]
        decision = Decision(pod, self._profile(pod), self._evaluator, self.api.settings.seed, self._start)
        if decision.node:
            return decision
        nominated = pod.nominated if not decision.preemption or decision.preemption.keeps_nomination else ""
        reason = "SchedulerError" if decision.is_error else "Unschedulable"
        failure = Failure(
            reason,
            decision.message or "",
            decision.next_start - self._start,
            nominated,
            tuple(decision.filters.prepared),
            deallocates=decision.deallocates,
        )
        if chosen := decision.chosen_for_preemption:
            return failure._replace(nominated=chosen.node, victims=chosen.victims)
        self._failures[self._queue.class_of(pod)] = failure
        return failure

    def _schedule(self, queued: QueuedPod) -> None:
        pod, profile = queued.pod, self._profile(queued.pod)
        if profile.devices and not profile.devices.pre_enqueue(pod, self._cache):
            self._queue.add_unschedulable(queued)
            return
        result = self._decide(pod)
        if isinstance(result, Failure) and queued.quiet and result.changes_nothing_for(pod):
            self._queue.add_unschedulable(queued)
            return
        # One that is ahead has had its turn, and waits for its volumes. Two such would wake each other for ever.
        if queued.quiet and (equivalent := self._queue.first_equivalent_to(pod)) and queued < equivalent:
            self._queue.retry(equivalent, quiet=True)
        assumed = snapshot_assumptions(self.api.store, self.api.dump, pod) if self.api.dump else ()
        for sentence in (*profile.unsimulated(pod, self._cache), *assumed):
            self.api.notice(sentence)
        if isinstance(result, Failure):
            self._fail(queued, result)
        else:
            self._place(queued, result)
        if self.progress:
            self.progress(len(self._cycles), len(self._queue.active))

    def _place(self, queued: QueuedPod, decision: Decision) -> None:
        node, revision = self._cache.nodes[decision.node or ""], self.api.store.revision
        rules = [prepared.rule for prepared in decision.filters.running]
        for manifest in [manifest for rule in rules for manifest in rule.reserve(queued.pod, node)]:
            writes.reserve(self.api, manifest)
            self._watch()
        if any(rule.delays_binding(node) for rule in rules):
            # Pause the queue while the volume is provisioned, so that the next pod sees this one on its node.
            if self.api.store.revision > revision:
                self._awaiting_volumes = self._cycle(queued, revision, decision)
            self._queue.add_unschedulable(queued)
        else:
            self._cache.set_pod(queued.pod.key, writes.bind(self.api, queued.pod, node.name))
            self._cycles.append(self._cycle(queued, revision, decision))
        self._start = decision.next_start

    def _finish_delayed_binding(self) -> None:
        """A pod whose claims are not bound by now waits with the unschedulable ones, without a message."""
        cycle, self._awaiting_volumes = self._awaiting_volumes, None
        pod = self._cache.pods.get(cycle.pod) if cycle else None
        if cycle and cycle.node and pod and all(is_bound(claim_of(self.api.store, use)) for use in pod.claims):
            writes.bind(self.api, pod, cycle.node)
            self._cycles.append(replace(cycle, revision_after=self.api.store.revision))
            self._watch()

    def _fail(self, queued: QueuedPod, failure: Failure) -> None:
        pod, revision, node = queued.pod, self.api.store.revision, failure.nominated
        if failure.victims:
            writes.preempt(self.api, pod, node, failure.victims, self._cache.nominated.get(node, ()))
        if failure.deallocates:
            writes.deallocate(self.api, failure.deallocates)
        settings = self.api.settings
        if settings.kubernetes_rules.reports_idle_deallocation and not (
            settings.rules.allocates_devices or queued.attempts or failure.victims
        ):
            self.api.notice(SHORTER_MESSAGE)
        writes.report_failure(self.api, pod, failure.reason, failure.message, node)
        self._cycles.append(self._cycle(queued, revision, failure))
        self._start = (self._start + failure.nodes_examined) % (len(self._cache.nodes) or 1)
        self._watch(ignoring=pod.key)
        tried = queued._replace(pod=self._cache.pods[pod.key], attempts=queued.attempts + 1, message=failure.message)
        self._queue.add_unschedulable(tried)

    def _cycle(self, queued: QueuedPod, revision: int, result: Decision | Failure) -> Cycle:
        if isinstance(result, Failure):
            node, failure, filters = None, result, result.filters
        else:
            node, failure, filters = result.node, None, tuple(result.filters.prepared)
        return Cycle(
            pod=queued.pod.key,
            revision=revision,
            revision_after=self.api.store.revision,
            time=self.api.clock.now,
            node=node,
            message=failure.message if failure else None,
            nominated=failure.nominated if failure and failure.victims else None,
            victims=failure.victims if failure else (),
            attempt=queued.attempts + 1,
            queued_behind=len(self._queue.active),
            next_in_queue=self._queue.next_pods(),
            start_index=self._start,
            filters=filters,
            config=self._profile(queued.pod).config,
        )
