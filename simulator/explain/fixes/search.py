"""Searches for the least harmful sets of changes, trying each in a fork of the cluster."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import count
from typing import NamedTuple, cast

from simulator.explain.fixes import cause_changes
from simulator.explain.fixes.blocker_changes import changes_for, grouped_by_class, needed_labels
from simulator.explain.fixes.change import FixContext, Harm, ProposedChange
from simulator.explain.fixes.node_changes import new_nodes
from simulator.explain.fixes.side_effects import side_effects
from simulator.explain.pending.diagnosis import trial_cycle
from simulator.explain.pending.workloads import (
    PodOrWorkload,
    daemon_node,
    has_run,
    is_waiting,
    kept_pods_of,
    pod_or_workload,
    pods_lacking,
    pods_of,
    top_owner,
)
from simulator.kube.objects import CONTROL_PLANE, Key, is_finished, is_ready, key_of, labels_of
from simulator.kube.types import Pod
from simulator.messages import Message, Plural
from simulator.scheduler.report import Reason
from simulator.simulation import Simulation

MOST_FIXES = 5
MOST_CHANGES = 8
MOST_NODES = 12
# Trials are counted and not timed, so the same cluster always gets the same fixes. A larger one gets fewer trials.
MOST_TRIALS, FEWEST_TRIALS, OBJECTS_IN_ALL_TRIALS = 150, 12, 60_000

ChangeList = tuple[ProposedChange, ...]


class Fix(NamedTuple):
    title: Message  # in lower case, like a change's
    changes: ChangeList
    node: str
    moves: tuple[Message, ...]
    outcome: Message  # for the subject
    leaves_waiting: bool = False  # other pods of the same workload

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(change.line for change in self.changes)


class NextChange(NamedTuple):
    """A change to try next, the node that it aims for, and the least harm still to come after it."""

    change: ProposedChange
    node: str | None
    harm_ahead: int = 0


def harm_of(changes: ChangeList) -> int:
    """Squared, so that two gentle changes come before one harsh one."""
    return sum(change.harm**2 for change in changes)


class FixSearch:
    def __init__(self, simulation: Simulation, subject: Key) -> None:
        store = simulation.api.store
        self.start, self.subject, self.workload = simulation, subject, top_owner(store, subject)
        size = store.count("Node") + store.count("Pod") + 1
        self.trials = max(FEWEST_TRIALS, min(MOST_TRIALS, OBJECTS_IN_ALL_TRIALS // size))

    def after(self, simulation: Simulation, *changes: ProposedChange) -> Simulation:
        """A failed line does not end the trial, just as it would not end a pasted script."""
        self.trials -= 1
        trial = simulation.fork()
        for change in changes:
            trial.run(change.line)
        return trial

    def pods_in(self, trial: Simulation, key: Key) -> list[Pod]:
        """A short program may have run to its end within the trial, and its pod got a node all the same."""
        earlier = {pod["metadata"]["uid"] for pod in kept_pods_of(self.start.api.store, key) if is_finished(pod)}
        return [
            pod
            for pod in kept_pods_of(trial.api.store, key)
            if not is_finished(pod) or (has_run(pod) and pod["metadata"]["uid"] not in earlier)
        ]

    def node_once_running(self, simulation: Simulation) -> str | None:
        """The pod's node once it runs. If it was replaced, the whole workload must run."""
        store = simulation.api.store
        pods = self.pods_in(simulation, self.subject) if self.subject.kind == "Pod" else []
        if not pods:
            workload = pod_or_workload(store, self.workload)
            pods = self.pods_in(simulation, self.workload) if workload and pods_lacking(store, workload) <= 0 else []
        if not pods or any(map(is_waiting, pods)):
            return None
        nodes = [pod["spec"]["nodeName"] for pod in pods]
        if self.subject.kind == "Pod" and (own := daemon_node(cast("Pod", self.start.api.get(self.subject)))):
            return own if own in nodes else None
        return nodes[-1]

    def outcome(self, simulation: Simulation, node: str) -> Message:
        pods = [pod for pod in self.pods_in(simulation, self.workload) if pod["spec"].get("nodeName") == node]
        if all(map(works, pods)):
            return Message("The pod then runs on {node}.", node=node)
        return Message("The pod then lands on {node}, though it is not ready there at once.", node=node)

    def next_changes(self, simulation: Simulation, target: str | None) -> Iterator[NextChange]:
        store = simulation.api.store
        if not (workload := pod_or_workload(store, self.workload)):
            return
        own = pods_of(store, self.subject) if self.subject.kind == "Pod" and workload == self.original else []
        pod = next(filter(is_waiting, reversed(own or pods_of(store, self.workload))), None)
        context = FixContext(simulation, workload, pod, self.original)
        if pod is None:
            yield from (NextChange(change, None) for change in cause_changes.for_refused_pods(context))
        elif (changes := cause_changes.before_the_filters(context, pod)) is not None:
            yield from (NextChange(change, None) for change in changes)
        else:
            yield from (NextChange(change, None) for change in cause_changes.for_stalled_rollout(context, pod))
            yield from next_changes_for_nodes(context, pod, target if self.workload.kind == "Pod" else None)

    @property
    def original(self) -> PodOrWorkload:
        return cast("PodOrWorkload", self.start.api.get(self.workload))

    def trimmed(self, changes: ChangeList, result: Simulation) -> tuple[ChangeList, Simulation]:
        """Leave out each change that the others can do without."""
        for index in range(len(changes) if len(changes) > 1 else 0):
            rest = changes[:index] + changes[index + 1 :]
            if self.node_once_running(trial := self.after(self.start, *rest)):
                return self.trimmed(rest, trial)
        return changes, result

    def successes(self) -> Iterator[tuple[ChangeList, Simulation]]:
        """The least harmful first, and among equals the longest. No two have the same categories of change."""
        queue: list[tuple[tuple[int, int], int, ChangeList, str | None, Simulation]] = []
        order, found, tried = count(), list[set[str]](), set[tuple[object, ...]]()

        def extend(changes: ChangeList, simulation: Simulation, target: str | None) -> None:
            for change, node, harm_ahead in self.next_changes(simulation, target):
                if not any(change.line == done.line or change.touches & done.touches for done in changes):
                    longer = (*changes, change)
                    heapq.heappush(
                        queue, ((harm_of(longer) + harm_ahead, -len(longer)), next(order), longer, node, simulation)
                    )

        extend((), self.start, None)
        while queue and self.trials > 0:
            _, _, changes, target, simulation = heapq.heappop(queue)
            categories = {change.category for change in changes}
            attempt = (target, *sorted(change.line for change in changes))
            if attempt in tried or any(earlier <= categories for earlier in found):
                continue
            tried.add(attempt)
            trial = self.after(simulation, changes[-1])
            if trial.timeline[-1].outcome.exit:
                continue
            if self.node_once_running(trial):
                changes, trial = self.trimmed(changes, trial)
                found.append({change.category for change in changes})
                yield changes, trial
            elif len(changes) < MOST_CHANGES:
                extend(changes, trial, target)


def works(pod: Pod) -> bool:
    phase = pod["status"].get("phase")
    return phase == "Succeeded" or (phase == "Running" and is_ready(pod))


def next_changes_for_nodes(context: FixContext, pod: Pod, target: str | None) -> Iterator[NextChange]:
    detail = trial_cycle(context.simulation, key_of(pod))
    blockers = detail.blockers if detail else {}
    reasons = {node: [reason for group in plugins.values() for reason in group] for node, plugins in blockers.items()}
    nearest = [target] if target in reasons and target else least_blocked_nodes(reasons)
    nodes = {name: node for name in nearest if (node := context.store.node(name))}
    for name, node in nodes.items():
        options = [list(changes_for(context, pod, node, group)) for group in grouped_by_class(reasons[name])]
        if options and all(options):
            ahead = sum(min(change.harm for change in changes) ** 2 for changes in options[1:])
            yield from (NextChange(change, name, ahead) for change in options[0])
    if target is None:
        workers = [name for name, node in nodes.items() if CONTROL_PLANE not in labels_of(node)]
        for model in workers[:3] or [""]:
            also = needed_labels(reasons.get(model or next(iter(nearest), ""), ()))
            if added := new_nodes(context, pod["spec"], nodes.get(model), also):
                yield NextChange(added[1], added[0])


def least_blocked_nodes(reasons: dict[str, list[Reason]]) -> list[str]:
    """The least blocked nodes, taking one of each kind of blockage before a second of any."""
    seen: dict[tuple[str, ...], int] = {}
    ranks = {}
    for node in sorted(reasons, key=lambda node: len(reasons[node])):
        blockage = tuple(reason.message() for reason in reasons[node])
        ranks[node] = seen[blockage] = seen.get(blockage, 0) + 1
    return sorted(ranks, key=ranks.__getitem__)[:MOST_NODES]


def title_of(changes: ChangeList) -> Message:
    titles = (
        Plural("{change} ({count} time)", "{change} ({count} times)", count=times, change=title) if times > 1 else title
        for title, times in Counter(change.title for change in changes).items()
    )
    return reduce(lambda first, second: Message("{first}, and {second}", first=first, second=second), titles)


def find_fixes(simulation: Simulation, subject: Key) -> list[Fix]:
    """Up to five, the least harmful first. `subject` is a Pending pod, or a workload that lacks pods."""
    search = FixSearch(simulation, subject)
    if not simulation.api.store.get(subject) or search.node_once_running(simulation):
        return []
    ranked = {}
    for changes, result in search.successes():
        effects = side_effects(simulation.api.store, result.api.store, subject, search.workload)
        worst = Harm.DISRUPTS if effects.disrupted else max(change.harm for change in changes)
        node = search.node_once_running(result) or ""
        fix = Fix(
            title_of(changes), changes, node, effects.sentences, search.outcome(result, node), effects.leaves_waiting
        )
        ranked[fix] = (worst, harm_of(changes))
        if len(ranked) == MOST_FIXES:
            break
    return sorted(ranked, key=ranked.__getitem__)
