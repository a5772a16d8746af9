"""Tries an exercise as learners would, and says what is wrong with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from simulator.exercises.checks.wording import shortened
from simulator.exercises.exercise import Exercise, SampleAttempt
from simulator.exercises.grader import Grade, Grader
from simulator.messages import Message, paragraph
from simulator.scenario import Step
from simulator.simulation import Simulation

MOST_WORK = 10_000_000
TRIAL_COST = 20_000  # so at most 500 answers are tried


class Flaw(NamedTuple):
    text: str
    is_error: bool  # learners would surely get a false verdict; otherwise the author must judge


class Review(NamedTuple):
    problems: tuple[Flaw, ...]  # errors first

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)


class OutOfWorkError(Exception):
    pass


class Trials:
    """Runs and grades answers in copies of a cluster. All of them together get `work` units."""

    def __init__(self, exercise: Exercise, work: int = MOST_WORK) -> None:
        self.exercise = exercise
        self.work_left = work

    def spend(self, units: int) -> None:
        self.work_left -= units
        if self.work_left < 0:
            raise OutOfWorkError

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

    def grade(self, attempt: Simulation) -> Grade:
        self.spend(TRIAL_COST)
        grader = Grader(self.fork(attempt))
        result = Grade(tuple(map(grader.finding, self.exercise.checks)))
        self.spend(grader.spent)
        return result


def review(start: Simulation, exercise: Exercise, work: int = MOST_WORK) -> Review:
    """`start` has taken no step. A playground calls `ask(scenario.up_to(0), review, exercise, heavy=True)`."""
    problems: list[Flaw] = []
    try:
        problems.extend(problems_of(start, Trials(exercise, work)))
    except OutOfWorkError:
        problems.append(Flaw(Message("The review reached its limit of work, so it did not try everything."), False))
    return Review(tuple(sorted(problems, key=lambda problem: not problem.is_error)))


def problems_of(start: Simulation, trials: Trials) -> Iterator[Flaw]:
    exercise = trials.exercise
    yield from problems_at_start(trials.grade(start))
    if not exercise.solutions:
        yield Flaw(Message("There is no solution, so nothing shows that full marks can be earned."), False)
    for number, solution in enumerate(exercise.solutions, 1):
        yield from problems_of_solution(start, trials, solution, number)
    for number, mistake in enumerate(exercise.mistakes, 1):
        if trials.grade(trials.run(start, mistake.steps)).complete:
            yield Flaw(Message("Mistake {number} earns full marks.", number=number), True)


def problems_at_start(result: Grade) -> Iterator[Flaw]:
    for finding in result.findings:
        if not finding.points and not finding.passed:
            broken = Message("The rule “{title}” is broken before the learner does anything.", title=finding.title)
            yield Flaw(paragraph(broken, finding.found), True)
    checks = [finding for finding in result.findings if finding.points]
    if all(finding.passed for finding in checks):
        yield Flaw(Message("Every check passes at the start, so there is nothing to do."), True)
        return
    for finding in checks:
        if finding.passed:
            free = Message("The check “{title}” passes at the start. Make it a rule.", title=finding.title)
            yield Flaw(free, False)


def problems_of_solution(start: Simulation, trials: Trials, solution: SampleAttempt, number: int) -> Iterator[Flaw]:
    attempt = trials.run(start, solution.steps)
    if failed := next((result for result in attempt.timeline[1:] if result.outcome.exit), None):
        command = shortened(failed.command.partition("\n")[0])
        text = Message("In solution {number}, “{command}” fails.", number=number, command=command)
        yield Flaw(paragraph(text, shortened(" ".join(failed.outcome.text("stderr").split()))), False)
    for finding in trials.grade(attempt).findings:
        if not finding.passed:
            text = Message(
                "Solution {number} does not earn full marks: it fails “{title}”.", number=number, title=finding.title
            )
            yield Flaw(paragraph(text, finding.found), True)
