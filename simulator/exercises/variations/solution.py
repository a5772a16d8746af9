"""A solution as it ran, and the shapes of what is made from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from simulator.api.store import Store
from simulator.exercises.checks.context import pods_of
from simulator.exercises.exercise import Exercise
from simulator.kube.objects import labels_of, template_path
from simulator.kube.types import Pod
from simulator.scenario import Step
from simulator.simulation import Simulation


class Variation(NamedTuple):
    """Another answer to the task."""

    name: str  # such as "raise weight". It has no value in it, so that an exercise can list it for every variant
    change: str  # how it differs from the solution, as a sentence
    steps: tuple[Step, ...]

    @property
    def topic(self) -> str:
        """The name without its verb."""
        return self.name.partition(" ")[2]


@dataclass(frozen=True)
class Solution:
    exercise: Exercise
    steps: tuple[Step, ...]
    states: tuple[Simulation, ...]  # at the start, and after each step

    @property
    def start(self) -> Store:
        return self.states[0].api.store

    @property
    def end(self) -> Store:
        return self.states[-1].api.store

    @cached_property
    def node_labels(self) -> dict[str, dict[str, str]]:
        return {node["metadata"]["name"]: labels_of(node) for node in self.end.all("Node")}

    @cached_property
    def graded_pods(self) -> list[Pod]:
        subjects = {key for check in self.exercise.checks if check.points for key in check.subjects}
        return [
            pod for key in sorted(subjects) if template_path(key.kind) is not None for pod in pods_of(self.end, key)
        ]

    @cached_property
    def used_nodes(self) -> list[str]:
        return sorted({pod["spec"]["nodeName"] for pod in self.graded_pods if "nodeName" in pod["spec"]})

    def acting_steps(self) -> Iterator[tuple[int, Step]]:
        """Not those that only look, such as `kubectl get`."""
        for index, step in enumerate(self.steps):
            before, after = self.states[index : index + 2]
            if trace_of(before) != trace_of(after):
                yield index, step

    def with_step(self, index: int, *steps: Step) -> tuple[Step, ...]:
        return (*self.steps[:index], *steps, *self.steps[index + 1 :])


def trace_of(simulation: Simulation) -> tuple[object, ...]:
    return simulation.api.store.revision, simulation.terminal.files, simulation.terminal.prompt
