"""One scheduling cycle: filter the nodes, score those that are left, and choose; or else try preemption."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from operator import not_

from simulator.api.hashing import stable_hash
from simulator.api.objects import Key
from simulator.scheduler.cache import Cache
from simulator.scheduler.config import Profile
from simulator.scheduler.filtering import Filters, Refusal, unavailable
from simulator.scheduler.judging import Judge, Scores
from simulator.scheduler.node_info import NodeInfo
from simulator.scheduler.plugins.default_preemption import Outcome
from simulator.scheduler.pod_info import PodInfo
from simulator.scheduler.report import MessagePart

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

    def __init__(self, pod: PodInfo, profile: Profile, cluster: Cache, judge: Judge, seed: int, start: int) -> None:
        self.pod, self.profile, self.cluster, self.judge = pod, profile, cluster, judge
        self.next_start = start
        self.examined: Sequence[NodeInfo] = ()
        self.verdicts: list[Refusal | None] = []  # one for each examined node
        self.scores: Scores | None = None
        self.preemption: Outcome | None = None
        self.message_parts: list[MessagePart] = []
        self.best: list[str] = []
        self.node: str | None = None
        cluster.spend(CYCLE_COST)
        # A pod that is deleted and made again gets a draw of its own.
        draw = stable_hash(seed, pod.key, cluster.removals.get(pod.key, 0))
        self.filters = Filters(pod, cluster, profile.preparing, profile.filters)
        self.feasible = [] if self.filters.rejection else self._find_feasible()
        if self.feasible:
            self.best = sorted(self._find_best())
            self.node = self.best[draw % len(self.best)]
        elif cluster.nodes:
            self._fail(draw)
        else:
            self.message_parts = [MessagePart("no nodes available to schedule pods")]

    @property
    def message(self) -> str | None:
        return "".join(part.text for part in self.message_parts) or None

    @property
    def victims(self) -> tuple[Key, ...]:
        return chosen.victims if self.preemption and (chosen := self.preemption.chosen) else ()

    @property
    def nominated(self) -> str | None:
        return self.preemption.report.chosen if self.preemption else None

    def refusals(self) -> dict[str, Refusal]:
        if rejection := self.filters.rejection:
            return dict.fromkeys(self.cluster.nodes, rejection)
        refusals = {node.name: verdict for node, verdict in zip(self.examined, self.verdicts, strict=True) if verdict}
        if shortlist := self.filters.shortlist:
            plugin, allowed = shortlist
            left_out = Refusal(plugin, (f"node(s) didn't satisfy plugin(s) [{plugin}]",), resolvable=False)
            refusals |= {name: left_out for name in self.cluster.nodes if name not in allowed}
        return refusals

    def _find_feasible(self) -> list[NodeInfo]:
        cluster = self.cluster
        if (nominated := cluster.nodes.get(self.pod.nominated)) and not self.filters.refusal(nominated):
            self.examined, self.verdicts = [nominated], [None]
            return [nominated]
        nodes = cluster.order
        if shortlist := self.filters.shortlist:
            nodes = [
                nodes[index] for index in sorted(cluster.position[name] for name in shortlist[1] & cluster.nodes.keys())
            ]
        if not nodes:
            return []
        start = self.next_start % len(nodes)
        self._search(nodes[start:] + nodes[:start], nodes_to_find(len(nodes), self.profile))
        self.next_start = (self.next_start + len(self.examined)) % len(cluster.nodes)
        return list(compress(self.examined, map(not_, self.verdicts)))

    def _search(self, nodes: Sequence[NodeInfo], wanted: int) -> None:
        """It stops at the first feasible node that is one too many, and the next search starts there."""
        verdicts, found = self.verdicts, 0
        while found <= wanted and len(verdicts) < len(nodes):
            # Take as many more as should be enough, if the rest are like those so far.
            more = (wanted + 1 - found) * (len(verdicts) + 1) // (found + 1)
            verdicts += self._verdicts_on(nodes[len(verdicts) : len(verdicts) + more])
            found = verdicts.count(None)
        while found > wanted:
            found -= verdicts.pop() is None
        self.examined = nodes[: len(verdicts)]

    def _verdicts_on(self, nodes: Sequence[NodeInfo]) -> list[Refusal | None]:
        verdicts = self.judge.refusals(self.filters.rules, nodes)
        if nominated := self.cluster.nominated:
            for index, node in enumerate(nodes):
                if node.name in nominated:
                    verdicts[index] = self.filters.refusal(node)
        return verdicts

    def _find_best(self) -> list[str]:
        if len(self.feasible) == 1:
            return [self.feasible[0].name]
        pod, cluster, plugins, weights = self.pod, self.cluster, self.profile.plugins, self.profile.weights
        scorers = {name: rule for name in weights if (rule := plugins[name].pre_score(pod, cluster, self.feasible))}
        self.scores = Scores(scorers, weights, self.feasible, self.judge)
        return self.scores.best()

    def _fail(self, draw: int) -> None:
        refusals = self.refusals()
        self.cluster.spend(len(refusals))
        if rejection := self.filters.rejection:
            cause = MessagePart(rejection.messages[0], tuple(refusals))
            self.message_parts = [MessagePart(f"0/{len(refusals)} nodes are available: "), cause, MessagePart(".")]
        else:
            self.message_parts = unavailable(len(refusals), ((name, item.messages) for name, item in refusals.items()))
        if self.profile.preemption:
            self.preemption = self.profile.preemption.post_filter(self.filters, refusals, draw)
            self.message_parts += self.preemption.message
