"""Runs and grades many answers to one exercise, within one allowance of work."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from simulator.exercises.exercise import Exercise
from simulator.exercises.grader import Finding, Grade, Grader
from simulator.exercises.variations.solution import Solution
from simulator.scenario import Step
from simulator.simulation import Simulation

TRIAL_COST = 20_000  # for what a trial does besides running steps
UNITS_A_CHARACTER = 2


class OutOfWorkError(Exception):
    pass


class Trials:
    def __init__(self, start: Simulation, exercise: Exercise, work: int) -> None:
        self.start = start
        self.exercise = exercise
        self.work_left = work
        self.cheapest_first = sorted(exercise.checks, key=lambda check: (check.seeds, len(check.ahead)))

    def spend(self, units: int) -> None:
        self.work_left -= units
        if self.work_left < 0:
            raise OutOfWorkError

    def spend_on_writing(self, steps: Sequence[Step]) -> None:
        self.spend(UNITS_A_CHARACTER * sum(len(step.run) + len(step.text) + len(step.saved or "") for step in steps))

    def fork(self, simulation: Simulation) -> Simulation:
        twin = simulation.fork()
        twin.api.budget.limits = replace(twin.api.budget.limits, total_work=self.work_left)
        twin.api.budget.spent = 0
        return twin

    def run(self, simulation: Simulation, steps: Sequence[Step]) -> Simulation:
        attempt = self.fork(simulation)
        for step in steps:
            attempt.run(step)
        self.spend(attempt.api.budget.spent)
        return attempt

    def solve(self, steps: tuple[Step, ...]) -> Solution:
        self.spend_on_writing(steps)
        states = [self.start]
        for step in steps:
            states.append(self.run(states[-1], [step]))
        return Solution(self.exercise, steps, tuple(states))

    def run_like(self, solution: Solution, steps: tuple[Step, ...]) -> Simulation:
        """Goes on from the last step that it shares with the solution."""
        pairs = enumerate(zip(solution.steps, steps, strict=False))
        shared = next((index for index, (own, other) in pairs if own != other), min(len(steps), len(solution.steps)))
        self.spend_on_writing(steps)
        return self.run(solution.states[shared], steps[shared:])

    def grade(self, attempt: Simulation) -> Grade:
        self.spend(TRIAL_COST)
        grader = Grader(self.fork(attempt))
        result = Grade(tuple(map(grader.finding, self.exercise.checks)))
        self.spend(grader.spent)
        return result

    def first_failure(self, attempt: Simulation) -> Finding | None:
        self.spend(TRIAL_COST)
        grader = Grader(self.fork(attempt))
        failure = next((finding for finding in map(grader.finding, self.cheapest_first) if not finding.passed), None)
        self.spend(grader.spent)
        return failure
