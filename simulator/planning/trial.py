"""A fork of the cluster in which a question takes its steps, and which knows the workloads that are worse off."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from simulator.api.store import Store
from simulator.clock import Due
from simulator.explain.fixes.change import kubectl
from simulator.explain.pending.workloads import WORKLOADS, pods_of
from simulator.kube.objects import Key, is_finished, is_ready, is_terminating
from simulator.limits import Budget, LimitError
from simulator.messages import Message
from simulator.planning.standing import (
    Shortfall,
    belongs_to_node,
    node_of,
    outdated_pods,
    owning_workload,
    shortfall_of,
)
from simulator.scenario import Step
from simulator.simulation import Simulation
from simulator.timeline import StepResult

PATIENCE_SECONDS = 15 * 60  # without any gain
FIRST_PAUSE, LONGEST_PAUSE = 5, 300

Progress = Callable[[int, int], None]  # done, of how many; 0 when that is not known


def kubectl_on(verb: str, key: Key, *words: str) -> str:
    return kubectl(verb, f"{key.kind.lower()}/{key.name}", "-n", key.namespace, *words)


class Trial:
    def __init__(self, simulation: Simulation, progress: Progress | None = None) -> None:
        self.origin = simulation
        self.before = simulation.api.store
        self.baseline = self.before  # no workload may do worse than there
        self.simulation = simulation.fork()
        self.progress = progress or (lambda done, total: None)
        self.lost: frozenset[str] = frozenset()
        self.subjects: frozenset[Key] = frozenset()  # these must run whole; any other, as well as it did before
        self._suspects: set[Key] = set()
        self._seen = self.store.revision
        self._work = Budget(simulation.api.budget.limits)  # forks share it, so that a search ends

    @property
    def store(self) -> Store:
        return self.simulation.api.store

    @property
    def now(self) -> float:
        return self.simulation.api.clock.now

    @property
    def results(self) -> list[StepResult]:
        return self.simulation.timeline[len(self.origin.timeline) :]

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(result.step for result in self.results if result.step)

    @property
    def victims(self) -> list[Key]:
        """The pods that were preempted."""
        return [victim for result in self.results for cycle in result.cycles for victim in cycle.victims]

    def fork(self) -> Trial:
        twin = copy.copy(self)
        twin.simulation, twin._suspects = self.simulation.fork(), self._suspects.copy()
        return twin

    def run(self, step: Step | str, caption: str = "") -> StepResult:
        """Raises LimitError."""
        spent = self.simulation.api.budget.spent
        result = self.simulation.run(replace(Step(run=step) if isinstance(step, str) else step, caption=caption))
        if result.refused:
            raise LimitError(Message("One of its steps is more work than Podium allows."))
        self._work.begin_step()
        self._work.spend(self.simulation.api.budget.spent - spent)
        return result

    def begin(self) -> None:
        """A scenario may end in a node's shell, or with pods that are still starting. Those are let start first."""
        session = self.simulation.terminal.session
        for _ in range(len(session.logins) - 1 + bool(session.attached)):
            self.run("exit")
        starting = [pod for pod in self.store.all("Pod") if node_of(pod) and pod["status"].get("phase") == "Pending"]
        if starting and not self.origin.cluster_start.snapshot:
            self.require(owning_workload(self.store, pod) for pod in starting)
            self.rest()
            self.require(())
            self.before = self.baseline = self.store.fork()

    def require(self, workloads: Iterable[Key]) -> None:
        self.subjects = frozenset(workloads)
        self._suspects |= self.subjects

    def lose(self, nodes: Iterable[str]) -> None:
        self.lost = frozenset(nodes)
        self._suspects |= {owning_workload(self.store, pod) for node in self.lost for pod in self.store.pods_on(node)}

    def setbacks(self) -> dict[Key, Shortfall]:
        """Only what has changed since the last look is counted again, since a cluster may have thousands of pods."""
        changes, self._seen = self.store.changes_since(self._seen), self.store.revision
        self._suspects |= {
            owning_workload(self.store, manifest)
            for change in changes
            if change.key.kind in ("Pod", *WORKLOADS) and (manifest := change.new or change.old)
        }
        found = {key: self._shortfall(key) for key in sorted(self._suspects) if self._counts(key)}
        worse = {key: shortfall for key, shortfall in found.items() if shortfall.exceeds(self.allowance(key))}
        self._suspects = set(worse)
        return worse

    def allowance(self, key: Key) -> Shortfall:
        return Shortfall() if key in self.subjects else shortfall_of(self.baseline, key)

    def _shortfall(self, key: Key) -> Shortfall:
        shortfall = shortfall_of(self.store, key, self.lost)
        return shortfall._replace(outdated=outdated_pods(self.store, key)) if key in self.subjects else shortfall

    def _counts(self, key: Key) -> bool:
        if key in self.subjects:
            return True
        if key.kind == "Pod" and (pod := self.before.pod(key)):
            return not (is_finished(pod) or is_terminating(pod) or (belongs_to_node(pod) and node_of(pod) in self.lost))
        return self.before.get(key) is not None

    def rest(self) -> dict[Key, Shortfall]:
        """Lets time pass until no workload is worse off, or waiting no longer helps. Returns those that still are."""
        pause, least, deadline = FIRST_PAUSE, math.inf, 0.0
        while setbacks := self.setbacks():
            if (total := sum(map(sum, setbacks.values()))) < least:
                least, deadline = total, self.now + PATIENCE_SECONDS
            awaited = [due.time for due in self._awaited(setbacks) if due.time <= deadline or due.node in self.lost]
            if not awaited:
                break
            self.run(f"sleep {max(math.ceil(min(awaited) - self.now), pause)}")
            pause = min(3 * pause, LONGEST_PAUSE)
        return setbacks

    def _awaited(self, setbacks: Iterable[Key]) -> Iterable[Due]:
        """What may still help. A pod that crashes elsewhere in the cluster is no reason to wait."""
        pods = {
            f"{key.namespace}/{pod['metadata']['name']}": pod for key in setbacks for pod in pods_of(self.store, key)
        }
        is_starting = any(node_of(pod) not in ("", *self.lost) and not is_ready(pod) for pod in pods.values())
        for due in self.simulation.cluster.coming():
            if due.pod is None or due.pod in pods:
                if is_starting or not due.is_routine:
                    yield due
            elif (other := self.store.pod(Key("Pod", *due.pod.split("/")))) and is_terminating(other):
                yield due
