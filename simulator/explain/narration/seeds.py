"""Runs a scenario under many seeds, to tell the placements that are certain from those that a tie decides."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from simulator.api.store import Store
from simulator.explain.pending.workloads import top_owner
from simulator.kube.objects import Key, is_finished, is_terminating, key_of
from simulator.messages import Message, Plural
from simulator.simulation import Simulation, simulate

SEEDS = 100
MOST_WORK = 10_000_000  # for all the runs together
RUN_COST = 5_000  # beyond what the budget counts
GONE = Message("gone")


class Placements(NamedTuple):
    subject: Key  # a pod, or a workload that has several
    outcomes: list[tuple[str, int]]  # the likeliest first, each with the number of seeds that gave it

    @property
    def is_certain(self) -> bool:
        return len(self.outcomes) == 1


class SeedTrials(NamedTuple):
    seeds: int  # fewer than SEEDS for a large scenario
    workloads: list[Placements]
    pods: list[Placements]

    @property
    def headline(self) -> Message:
        uncertain = sum(not placements.is_certain for placements in self.pods)
        if not self.pods:
            return Message("There are no pods yet, so nothing is left to luck.")
        if not uncertain:
            return Plural(
                "{count} seed gives the same placements: none of them is luck.",
                "All {count} seeds give the same placements: none of them is luck.",
                count=self.seeds,
            )
        return Plural(
            "Luck places {uncertain} of {count} pod. A real cluster may differ.",
            "Luck places {uncertain} of {count} pods. A real cluster may differ.",
            count=len(self.pods),
            uncertain=uncertain,
        )


def try_seeds(simulation: Simulation) -> SeedTrials:
    scenario, budget = simulation.scenario, simulation.api.budget
    seeds = max(2, min(SEEDS, MOST_WORK // (budget.spent + RUN_COST)))
    runs = [outcomes_in(simulation.api.store)]
    for offset in range(1, seeds):
        runs.append(outcomes_in(simulate(replace(scenario, seed=scenario.seed + offset), budget.limits).api.store))
    placements = [
        Placements(subject, Counter(run.get(subject, GONE) for run in runs).most_common()) for subject in runs[0]
    ]
    placements.sort(key=lambda item: item.is_certain)
    return SeedTrials(
        seeds,
        [item for item in placements if item.subject.kind != "Pod"],
        [item for item in placements if item.subject.kind == "Pod"],
    )


def outcomes_in(store: Store) -> dict[Key, str]:
    """Each pod's node, and how each workload's pods are shared among the nodes."""
    outcomes: dict[Key, str] = {}
    shares: dict[Key, Counter[str]] = {}
    for pod in store.all("Pod"):
        if not is_finished(pod) and not is_terminating(pod):
            key = key_of(pod)
            outcomes[key] = pod["spec"].get("nodeName") or "Pending"
            shares.setdefault(top_owner(store, key), Counter())[outcomes[key]] += 1
    for workload, share in shares.items():
        if share.total() > 1:
            outcomes[workload] = ", ".join(f"{node} ×{count}" for node, count in sorted(share.items()))
    return outcomes
