"""One scheduling cycle: filter the nodes, score those that are left, and choose; or else try preemption."""

from __future__ import annotations

from simulator.kube.hashing import stable_hash
from simulator.kube.objects import Key
from simulator.scheduler.config import Profile
from simulator.scheduler.evaluator import NodeEvaluator, NodesByStatus, Scores
from simulator.scheduler.filtering import Filters, FilterStatus, MessageSpan, unavailable
from simulator.scheduler.framework import ErrorText, PluginError
from simulator.scheduler.node_sets import NodeSet, include, nth_position, positions, rotated, within
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.preemption import PostFilterResult
from simulator.scheduler.preparing import prepare
from simulator.scheduler.report import Candidate

FEWEST_NODES_TO_FIND = 100
CYCLE_COST = 100


def nodes_to_find(total: int, profile: Profile) -> int:
    """In a large cluster the search stops early, once it has this many feasible nodes."""
    if not profile.weights:
        return 1
    percentage = profile.percentage_to_score or max(5, 50 - total // 125)
    return max(FEWEST_NODES_TO_FIND, total * percentage // 100)


class Decision:
    """Making one runs the cycle. It writes nothing."""

    def __init__(self, pod: PodInfo, profile: Profile, evaluator: NodeEvaluator, seed: int, start: int) -> None:
        self.pod, self.profile, self.evaluator, self.cluster = pod, profile, evaluator, evaluator.cluster
        cluster = evaluator.cluster
        self.next_start = start
        self.statuses: NodesByStatus = {}  # on the nodes that were examined
        self.scores: Scores | None = None
        self.preemption: PostFilterResult | None = None
        self.message_parts: list[MessageSpan] = []
        self.best: NodeSet = 0
        self.node: str | None = None
        self.is_error = False
        self.deallocates: Key | None = None
        cluster.spend(CYCLE_COST)
        draw = stable_hash(seed, pod.key, pod.incarnation)
        self.filters = Filters(pod, cluster, profile.preparing, profile.filters)
        if cluster.nodes and not self.filters.rejection:
            self._filter()
            self._end_at_error()
        self.feasible: NodeSet = self.statuses.get(None, 0)
        if self.feasible:
            self._choose(draw)
        elif not cluster.nodes:
            self.message_parts = [MessageSpan("no nodes available to schedule pods")]
        elif not self.is_error:
            self._fail(seed, draw)

    @property
    def message(self) -> str | None:
        return "".join(part.text for part in self.message_parts) or None

    @property
    def chosen_for_preemption(self) -> Candidate | None:
        return self.preemption.chosen if self.preemption else None

    def failures(self) -> dict[FilterStatus, NodeSet]:
        everywhere = self.cluster.all_nodes
        if rejection := self.filters.rejection:
            return {rejection: everywhere}
        failures = {status: nodes for status, nodes in self.statuses.items() if status}
        if result := self.filters.pre_filter_result:
            plugin, allowed = result
            left_out = FilterStatus(plugin, (f"node(s) didn't satisfy plugin(s) [{plugin}]",), resolvable=False)
            failures[left_out] = everywhere - self.cluster.node_set(allowed)
        return failures

    def _filter(self) -> None:
        cluster, result = self.cluster, self.filters.pre_filter_result
        if (nominated := cluster.nodes.get(self.pod.nominated)) and not self.filters.failure(nominated):
            self.statuses = {None: cluster.node_set([nominated.name])}
            return
        total = len(cluster.order)
        nodes = cluster.node_set(result.node_names) if result else cluster.all_nodes
        self._search(nodes, self.next_start % total, total)
        self.next_start = (self.next_start + sum(self.statuses.values()).bit_count()) % total

    def _end_at_error(self) -> None:
        for status, nodes in self.statuses.items():
            if status and isinstance(status.messages[0], ErrorText):
                self.is_error, self.message_parts = True, [MessageSpan(str.__str__(status.messages[0]), nodes)]
                self.statuses.pop(None, None)
                return

    def _search(self, nodes: NodeSet, start: int, total: int) -> None:
        """It stops at the first feasible node that is one too many, and the next search starts there."""
        wanted = nodes_to_find(nodes.bit_count(), self.profile)
        reach = min(total, max(wanted + 2, self.evaluator.last_reach * 9 // 8))
        self.statuses = statuses = self._statuses_of(nodes & rotated((1 << reach) - 1, start, total))
        while (found := statuses.get(None, 0).bit_count()) <= wanted and reach < total:
            # Reach as far as should be enough, if the rest are like those so far.
            seen, reach = reach, min(total, 1 + (wanted + 1) * (reach + 1) // (found + 1))
            for status, group in self._statuses_of(nodes & rotated((1 << reach) - (1 << seen), start, total)).items():
                include(statuses, status, group)
        if found > wanted:
            reach = nth_position(rotated(statuses[None], total - start, total), wanted)
            self.statuses = within(statuses, rotated((1 << reach) - 1, start, total))
        self.evaluator.last_reach = reach

    def _statuses_of(self, nodes: NodeSet) -> NodesByStatus:
        cluster = self.cluster
        reserved = nodes & cluster.node_set(cluster.nominated) if cluster.nominated else 0
        statuses = self.evaluator.filter(self.filters.running, nodes ^ reserved)
        if reserved:
            cluster.spend(2 * len(cluster.nominated))
            failure = self.filters.memoized("reserved room", self.filters.failure)
            for position in positions(reserved):
                include(statuses, failure(cluster.order[position]), 1 << position)
        return statuses

    def _choose(self, draw: int) -> None:
        try:
            self.best = self._find_best()
        except PluginError as error:
            self.is_error, self.message_parts = True, [MessageSpan(str(error))]
        else:
            self.node = self.cluster.order[nth_position(self.best, draw % self.best.bit_count())].name

    def _find_best(self) -> NodeSet:
        pod, cluster, feasible = self.pod, self.cluster, self.feasible
        if feasible.bit_count() == 1:
            return feasible
        scorers = prepare(
            self.profile.scoring, pod, cluster, "preScore", lambda it: it.pre_score(pod, cluster, feasible)
        )
        self.scores = Scores(scorers, self.profile.weights, feasible, self.evaluator)
        return self.scores.best()

    def _fail(self, seed: int, draw: int) -> None:
        failures, total = self.failures(), len(self.cluster.nodes)
        if rejection := self.filters.rejection:
            cause = MessageSpan(rejection.messages[0], failures[rejection])
            self.message_parts = [MessageSpan(f"0/{total} nodes are available: "), cause, MessageSpan(".")]
        else:
            self.message_parts = unavailable(total, ((item.messages, nodes) for item, nodes in failures.items()))
        phrase, is_over = "", False
        if self.profile.devices:
            phrase, self.deallocates, is_over = self.profile.devices.post_filter(self.filters, failures)
        if self.profile.preemption and not is_over:
            resolvable = sum(nodes for status, nodes in failures.items() if status.resolvable)
            self.preemption = self.profile.preemption.post_filter(self.filters, resolvable, seed, draw)
        if phrase and not (self.preemption and (self.preemption.chosen or self.preemption.is_error)):
            self.message_parts.append(MessageSpan(f" {phrase}," if self.preemption else f" {phrase}"))
        if self.preemption:
            self.message_parts += self.preemption.message
