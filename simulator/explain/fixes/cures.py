"""Fixes for what ails a pod on its node, or a Service. Each is watched for some minutes in a fork of the cluster."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from simulator.explain.failing.ailment import Ailment
from simulator.explain.failing.diagnosis import observe
from simulator.explain.failing.observed import ObservedPod
from simulator.explain.failing.subjects import ailments_of
from simulator.explain.fixes.ailment_changes import changes_for_ailment, changes_for_service, undo_rollout
from simulator.explain.fixes.change import FixContext, ProposedChange
from simulator.explain.fixes.search import MOST_FIXES, ChangeList, Fix, categories_of, harm_of, title_of
from simulator.explain.fixes.side_effects import side_effects
from simulator.explain.pending.workloads import PodOrWorkload, pod_or_workload, pods_lacking, pods_of, top_owner
from simulator.kube.objects import Key, is_ready, key_of
from simulator.kube.types import Pod
from simulator.kubelet.lifecycle.stand_ins import KEEPS_RUNNING
from simulator.messages import Caveat, Message
from simulator.simulation import Simulation

MOST_TRIALS = 16
MOST_CHANGES = 3
SETTLING_SECONDS = 310  # just over the longest back-off
WATCHED_SECONDS = 300


class CureSearch:
    def __init__(self, simulation: Simulation, subject: Key) -> None:
        self.start, self.subject = simulation, subject
        self.workload = top_owner(simulation.api.store, subject)
        self.trials = MOST_TRIALS

    def candidates(self, simulation: Simulation) -> Iterator[ProposedChange]:
        """For the first thing that is still wrong."""
        cluster, store = observe(simulation), simulation.api.store
        if self.subject.kind == "Service":
            for ailment in ailments_of(cluster, self.subject):
                yield from changes_for_service(cluster, simulation.api.get(self.subject), ailment)
            return
        if not (workload := pod_or_workload(store, self.workload)):
            return
        own = store.pod(self.subject) if simulation is self.start or self.workload == self.subject else None
        for pod in [own] if own else reversed(pods_of(store, self.workload)):
            if ailments := ailments_of(cluster, key_of(pod)):
                context = FixContext(
                    simulation, workload, pod, cast("PodOrWorkload", self.start.api.get(self.workload))
                )
                # Any other change to an imported pod would only seem to cure it, since its program is not run.
                if ailments[0].fault == "image" or not ObservedPod(cluster, pod).is_imported:
                    yield from changes_for_ailment(context, pod, ailments[0])
                if simulation is self.start:
                    yield from undo_rollout(context, pod)
                return

    def working_pods(self, simulation: Simulation) -> list[Pod]:
        """Empty unless all that the workload wants are ready, or it is a pod that has completed."""
        store = simulation.api.store
        if not (workload := pod_or_workload(store, self.workload)):
            return []
        if workload["kind"] == "Pod" and workload["status"].get("phase") == "Succeeded":
            return [cast("Pod", workload)]
        pods = pods_of(store, self.workload)
        return pods if all(map(is_ready, pods)) and pods_lacking(store, workload) <= 0 else []

    def is_cured(self, settled: Simulation) -> bool:
        if self.subject.kind == "Service":
            return not ailments_of(observe(settled), self.subject)
        if not (pods := self.working_pods(settled)):
            return False
        later = settled.fork()
        later.run(f"sleep {WATCHED_SECONDS}")
        return restarts_of(self.working_pods(later)) == restarts_of(pods)

    def heals_by_itself(self) -> bool:
        later = self.start.fork()
        later.run(f"sleep {SETTLING_SECONDS}")
        return self.is_cured(later)

    def cures(self, simulation: Simulation, done: ChangeList = ()) -> Iterator[tuple[ChangeList, Simulation]]:
        """Single changes come first. One that only uncovers the next fault is taken further."""
        partial, categories = [], set()
        for change in self.candidates(simulation):
            is_repeat = any(
                (change.category == earlier.category and change.touches == earlier.touches != frozenset())
                or change.line == earlier.line
                for earlier in done
            )
            if self.trials <= 0 or is_repeat or change.category in categories:
                continue
            self.trials -= 1
            trial = simulation.fork()
            if trial.run(change.line).outcome.exit or trial.run(f"sleep {SETTLING_SECONDS}").refused:
                continue
            if self.is_cured(trial):
                categories.add(change.category)
                yield (*done, change), trial
            elif self.first_fault(trial) != self.first_fault(simulation):
                partial.append((change, trial))
        if not categories and len(done) + 1 < MOST_CHANGES:
            for change, trial in partial:
                yield from self.cures(trial, (*done, change))

    def first_fault(self, simulation: Simulation) -> object:
        cluster, store = observe(simulation), simulation.api.store
        keys = [key_of(pod) for pod in reversed(pods_of(store, self.workload))] or [self.subject]
        return next(((item.fault, item.field) for key in keys for item in ailments_of(cluster, key)), None)


def restarts_of(pods: list[Pod]) -> dict[str, list[int]]:
    return {
        pod["metadata"]["uid"]: [status["restartCount"] for status in pod["status"].get("containerStatuses", ())]
        for pod in pods
    }


def find_cures(simulation: Simulation, subject: Key) -> list[Fix]:
    """Up to five, the least harmful first."""
    search, fixes = CureSearch(simulation, subject), []
    if not (ailments := ailments_of(observe(simulation), subject)):
        return []
    if ailments[0].fault == "starting" and search.heals_by_itself():
        return []  # any change would seem to cure it
    for changes, result in search.cures(simulation):
        if subject.kind == "Service":
            fixes.append(Fix(title_of(changes), changes, "", (), outcome=service_outcome(ailments[0])))
            continue
        # Only what the lines themselves move, since other workloads go on in the minutes that follow.
        at_once = simulation.fork()
        for change in changes:
            at_once.run(change.line)
        effects = side_effects(simulation.api.store, at_once.api.store, subject, search.workload)
        pod = search.working_pods(result)[-1]
        fixes.append(
            Fix(
                title_of(changes),
                changes,
                pod["spec"]["nodeName"],
                effects.sentences,
                outcome_of(result, pod, changes),
                (*effects.newly_waiting,),
            )
        )
    return sorted(fixes, key=lambda fix: (bool(fix.left_waiting), harm_of(fix.changes)))[:MOST_FIXES]


def service_outcome(ailment: Ailment) -> Message:
    if ailment.fault == "closed port":
        return Message("The Service then leads to a port that is open.")
    return Message("The Service then has endpoints.")


def outcome_of(result: Simulation, pod: Pod, changes: ChangeList) -> Message:
    is_assumed = (KEEPS_RUNNING,) in result.cluster.runtime.assumptions(pod["metadata"]["uid"]).values()
    if is_assumed or ObservedPod(observe(result), pod).is_imported:
        if "undo" in categories_of(changes):
            return Caveat("It goes back to a revision whose pods are ready. Podium assumed that they stay so.")
        return Caveat("Its image can then be pulled. An import does not show whether its program works.")
    if pod["status"].get("phase") == "Succeeded":
        return Message("The pod then completes.")
    return Message("The pod then becomes ready, and stays so for the five minutes that Podium watched it.")
