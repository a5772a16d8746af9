"""Searches for the least harmful sets of changes, trying each in a fork of the cluster."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from simulator.explain.fixes import cause_changes
from simulator.explain.fixes.blocker_changes import changes_for, needed_labels, obstacles
from simulator.explain.fixes.change import Change, Harm, Situation
from simulator.explain.fixes.node_changes import new_nodes
from simulator.explain.fixes.side_effects import side_effects
from simulator.explain.pending.diagnosis import trial_cycle
from simulator.explain.pending.workloads import daemon_node, is_pending, pods_lacking, pods_of, top_owner
from simulator.kube.objects import CONTROL_PLANE, Key, Manifest, labels_of
from simulator.scheduler.report import Reason
from simulator.simulation import Simulation

__all__ = ["Change", "Fix", "find_fixes"]

MOST_FIXES = 5
MOST_CHANGES = 8
MOST_NODES = 12
# Trials are counted and not timed, so the same cluster always gets the same fixes. A larger one gets fewer trials.
MOST_TRIALS, FEWEST_TRIALS, OBJECTS_IN_ALL_TRIALS = 150, 12, 60_000


class Fix(NamedTuple):
    title: str
    changes: tuple[Change, ...]
    node: str
    moves: tuple[str, ...]
    leaves_waiting: bool = False  # other pods of the same workload

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(change.line for change in self.changes)


class Lead(NamedTuple):
    """A change to try next, the node that it aims for, and the least harm still to come after it."""

    change: Change
    node: str | None
    harm_ahead: int = 0


def harm_of(changes: tuple[Change, ...]) -> int:
    """Squared, so that two gentle changes come before one harsh one."""
    return sum(change.harm**2 for change in changes)


class Search:
    def __init__(self, simulation: Simulation, subject: Key) -> None:
        store = simulation.api.store
        self.start, self.subject, self.workload = simulation, subject, top_owner(store, subject)
        size = store.count("Node") + store.count("Pod") + 1
        self.trials = max(FEWEST_TRIALS, min(MOST_TRIALS, OBJECTS_IN_ALL_TRIALS // size))

    def after(self, simulation: Simulation, *changes: Change) -> Simulation:
        """A failed line does not end the trial, just as it would not end a pasted script."""
        self.trials -= 1
        trial = simulation.fork()
        for change in changes:
            trial.run(change.line)
        return trial

    def landing(self, simulation: Simulation) -> str | None:
        """The pod's node once it runs. If it was replaced, the whole workload must run."""
        store = simulation.api.store
        pods = pods_of(store, self.subject) if self.subject.kind == "Pod" else []
        if not pods:
            workload = store.get(self.workload)
            pods = pods_of(store, self.workload) if workload and pods_lacking(store, workload) <= 0 else []
        if not pods or any(map(is_pending, pods)):
            return None
        nodes = [str(pod["spec"]["nodeName"]) for pod in pods]
        if self.subject.kind == "Pod" and (own := daemon_node(self.start.api.get(self.subject))):
            return own if own in nodes else None
        return nodes[-1]

    def leads(self, simulation: Simulation, aim: str | None) -> Iterator[Lead]:
        store = simulation.api.store
        if not (workload := store.get(self.workload)):
            return
        own = pods_of(store, self.subject) if self.subject.kind == "Pod" and workload == self.original else []
        pod = next(filter(is_pending, reversed(own or pods_of(store, self.workload))), None)
        situation = Situation(simulation, workload, pod, self.original)
        if pod is None:
            yield from (Lead(change, None) for change in cause_changes.for_refused_pods(situation))
        elif (changes := cause_changes.before_the_filters(situation, pod)) is not None:
            yield from (Lead(change, None) for change in changes)
        else:
            yield from (Lead(change, None) for change in cause_changes.for_stalled_rollout(situation, pod))
            yield from node_leads(situation, pod, aim if self.workload.kind == "Pod" else None)

    @property
    def original(self) -> Manifest:
        return self.start.api.get(self.workload)

    def trimmed(self, changes: tuple[Change, ...], result: Simulation) -> tuple[tuple[Change, ...], Simulation]:
        """Leave out each change that the others can do without."""
        for index in range(len(changes) if len(changes) > 1 else 0):
            rest = changes[:index] + changes[index + 1 :]
            if self.landing(trial := self.after(self.start, *rest)):
                return self.trimmed(rest, trial)
        return changes, result

    def successes(self) -> Iterator[tuple[tuple[Change, ...], Simulation]]:
        """Best first, and among equals the furthest along. No two are made of the same sorts of change."""
        queue: list[tuple[tuple[int, int], int, tuple[Change, ...], str | None, Simulation]] = []
        order, found, tried = count(), list[set[str]](), set[tuple[object, ...]]()

        def extend(changes: tuple[Change, ...], simulation: Simulation, aim: str | None) -> None:
            for change, node, harm_ahead in self.leads(simulation, aim):
                if not any(change.line == done.line or change.touches & done.touches for done in changes):
                    longer = (*changes, change)
                    heapq.heappush(
                        queue, ((harm_of(longer) + harm_ahead, -len(longer)), next(order), longer, node, simulation)
                    )

        extend((), self.start, None)
        while queue and self.trials > 0:
            _, _, changes, aim, simulation = heapq.heappop(queue)
            sorts, attempt = {change.sort for change in changes}, (aim, *sorted(change.line for change in changes))
            if attempt in tried or any(earlier <= sorts for earlier in found):
                continue
            tried.add(attempt)
            trial = self.after(simulation, changes[-1])
            if trial.timeline[-1].outcome.exit:
                continue
            if self.landing(trial):
                changes, trial = self.trimmed(changes, trial)
                found.append({change.sort for change in changes})
                yield changes, trial
            elif len(changes) < MOST_CHANGES:
                extend(changes, trial, aim)


def node_leads(situation: Situation, pod: Manifest, aim: str | None) -> Iterator[Lead]:
    detail = trial_cycle(situation.simulation, Key("Pod", pod["metadata"]["namespace"], pod["metadata"]["name"]))
    blockers = detail.blockers if detail else {}
    reasons = {node: [reason for group in plugins.values() for reason in group] for node, plugins in blockers.items()}
    nearest = [aim] if aim in reasons and aim else varied(reasons)
    for name in nearest:
        node = situation.get("Node", name)
        options = [list(changes_for(situation, pod, node, group)) for group in obstacles(reasons[name])]
        if options and all(options):
            ahead = sum(min(change.harm for change in changes) ** 2 for changes in options[1:])
            yield from (Lead(change, name, ahead) for change in options[0])
    if aim is None:
        workers = [name for name in nearest if CONTROL_PLANE not in labels_of(situation.get("Node", name))]
        for model in workers[:3] or [""]:
            also = needed_labels(reasons.get(model or next(iter(nearest), ""), ()))
            if added := new_nodes(situation, pod["spec"], situation.get("Node", model) or None, also):
                yield Lead(added[1], added[0])


def varied(reasons: dict[str, list[Reason]]) -> list[str]:
    """The least blocked nodes, taking one of each kind of blockage before a second of any."""
    seen: dict[tuple[str, ...], int] = {}
    ranks = {}
    for node in sorted(reasons, key=lambda node: len(reasons[node])):
        blockage = tuple(reason.message() for reason in reasons[node])
        ranks[node] = seen[blockage] = seen.get(blockage, 0) + 1
    return sorted(ranks, key=ranks.__getitem__)[:MOST_NODES]


def title_of(changes: tuple[Change, ...]) -> str:
    repeats = Counter(change.title for change in changes)
    first, *others = (title if times == 1 else f"{title} ({times} times)" for title, times in repeats.items())
    return ", and ".join([first, *(other[0].lower() + other[1:] for other in others)])


def find_fixes(simulation: Simulation, subject: Key) -> list[Fix]:
    """Up to five, the least harmful first. `subject` is a Pending pod, or a workload that lacks pods."""
    search = Search(simulation, subject)
    if not simulation.api.store.get(subject) or search.landing(simulation):
        return []
    ranked = {}
    for changes, result in search.successes():
        effects = side_effects(simulation.api.store, result.api.store, subject, search.workload)
        worst = Harm.DISRUPTS if effects.casualties else max(change.harm for change in changes)
        fix = Fix(title_of(changes), changes, search.landing(result) or "", effects.sentences, effects.leaves_waiting)
        ranked[fix] = (worst, harm_of(changes))
        if len(ranked) == MOST_FIXES:
            break
    return sorted(ranked, key=ranked.__getitem__)
