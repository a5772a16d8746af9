"""Tries an exercise as learners would, and says what is wrong with it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from simulator.exercises.checks.wording import shortened
from simulator.exercises.exercise import Exercise
from simulator.exercises.grader import Finding, Grade
from simulator.exercises.trials import OutOfWorkError, Trials
from simulator.exercises.variations.answers import mutants, rewritings
from simulator.exercises.variations.cluster_states import outcome_of
from simulator.exercises.variations.solution import Solution, Variation
from simulator.messages import Message, paragraph
from simulator.simulation import Simulation

MOST_WORK = 10_000_000
MOST_EXAMPLES = 3


class Flaw(NamedTuple):
    text: str
    is_error: bool  # learners would surely get a false verdict; otherwise the author must judge


class Review(NamedTuple):
    problems: tuple[Flaw, ...]  # errors first
    mutants: int = 0  # how many were tried
    rewritings: int = 0
    excused: frozenset[tuple[int, str]] = frozenset()  # the listed names that were needed, by solution

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)


def review(start: Simulation, exercise: Exercise, work: int = MOST_WORK) -> Review:
    """`start` has taken no step. A playground calls `ask(scenario.up_to(0), review, exercise, heavy=True)`."""
    reviewer = Reviewer(Trials(start, exercise, work))
    try:
        reviewer.try_everything()
    except OutOfWorkError:
        reviewer.flaws.append(
            Flaw(Message("The review reached its limit of work, so it did not try everything."), False)
        )
    errors_first = sorted(reviewer.flaws, key=lambda flaw: not flaw.is_error)
    problems = (*errors_first, *map(refusal, reviewer.refused.values()), *map(survival, reviewer.survivors.values()))
    return Review(problems, reviewer.mutants, reviewer.rewritings, frozenset(reviewer.excused))


class Misjudged(NamedTuple):
    """A mutant that kept full marks, or a rewriting that lost them by `failure`."""

    number: int  # of the solution
    name: str
    change: str
    failure: Finding | None


class Reviewer:
    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.flaws: list[Flaw] = []
        self.mutants = self.rewritings = 0
        # Those that are alike are told together.
        self.survivors: defaultdict[tuple[int, str], list[Misjudged]] = defaultdict(list)
        self.refused: defaultdict[tuple[int, str], list[Misjudged]] = defaultdict(list)
        self.excused: set[tuple[int, str]] = set()

    def try_everything(self) -> None:
        """The author's own answers come first, since the work may run out."""
        trials = self.trials
        self.flaws += problems_at_start(trials.grade(trials.start))
        sound = dict(self.sound_solutions())
        mistakes = dict(self.real_mistakes())
        for number, solution in sound.items():
            self.try_rewritings(solution, number)
            self.try_mutants(solution, number, mutants(solution, mistakes if number == min(sound) else {}))

    def sound_solutions(self) -> Iterator[tuple[int, Solution]]:
        if not self.trials.exercise.solutions:
            self.flaws.append(
                Flaw(Message("There is no solution, so nothing shows that full marks can be earned."), False)
            )
        for number, sample in enumerate(self.trials.exercise.solutions, 1):
            solution = self.trials.solve(sample.steps)
            result = self.trials.grade(solution.states[-1])
            self.flaws += problems_of_solution(solution.states[-1], result, number)
            if result.complete:
                yield number, solution

    def real_mistakes(self) -> Iterator[tuple[int, Simulation]]:
        for number, mistake in enumerate(self.trials.exercise.mistakes, 1):
            attempt = self.trials.run(self.trials.start, mistake.steps)
            if self.trials.first_failure(attempt):
                yield number, attempt
            else:
                self.flaws.append(Flaw(Message("Mistake {number} earns full marks.", number=number), True))

    def try_rewritings(self, solution: Solution, number: int) -> None:
        listed = solution.exercise.solutions[number - 1].not_the_same
        for name, rewriting in numbered(rewritings(solution)):
            failure = self.trials.first_failure(self.trials.run_like(solution, rewriting.steps))
            self.rewritings += 1
            if failure and name in listed:
                self.excused.add((number, name))
            elif failure:
                self.refused[number, rewriting.name].append(Misjudged(number, name, rewriting.change, failure))

    def try_mutants(self, solution: Solution, number: int, candidates: Iterable[Variation]) -> None:
        """One that leaves the very cluster that the solution leaves is as right as the solution."""
        listed = solution.exercise.solutions[number - 1].still_right
        solved = outcome_of(solution.states[-1], solution.start, solution.exercise)
        for name, mutant in numbered(candidates):
            attempt = self.trials.run_like(solution, mutant.steps)
            failure = self.trials.first_failure(attempt)
            self.mutants += 1
            if failure or outcome_of(attempt, solution.start, solution.exercise) == solved:
                continue
            if name in listed:
                self.excused.add((number, name))
            else:
                self.survivors[number, mutant.topic].append(Misjudged(number, name, mutant.change, None))


def numbered(variations: Iterable[Variation]) -> Iterator[tuple[str, Variation]]:
    """The second "raise weight" is "raise weight 2", so that a listed reason excuses one variation and no other."""
    seen: Counter[str] = Counter()
    for variation in variations:
        seen[variation.name] += 1
        yield f"{variation.name} {seen[variation.name]}" if seen[variation.name] > 1 else variation.name, variation


def survival(alike: list[Misjudged]) -> Flaw:
    number, names = alike[0].number, ", ".join(item.name for item in alike)
    opening = Message("Solution {number} keeps full marks when it is changed.", number=number)
    advice = Message(
        "If that is wrong, add a check. If not, give the reason for “{names}” under still_right.", names=names
    )
    return Flaw(paragraph(opening, *(item.change for item in alike[:MOST_EXAMPLES]), advice), False)


def refusal(alike: list[Misjudged]) -> Flaw:
    number, _, change, failure = alike[0]
    assert failure
    opening = Message(
        "Solution {number} fails “{title}” when it is written another way.", number=number, title=failure.title
    )
    advice = Message(
        "If that is unfair, loosen the check. If not, give the reason for “{names}” under not_the_same.",
        names=", ".join(item.name for item in alike),
    )
    return Flaw(paragraph(opening, change, failure.found, advice), False)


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


def problems_of_solution(attempt: Simulation, result: Grade, number: int) -> Iterator[Flaw]:
    if failed := next((step for step in attempt.timeline[1:] if step.outcome.exit), None):
        command = shortened(failed.command.partition("\n")[0])
        text = Message("In solution {number}, “{command}” fails.", number=number, command=command)
        yield Flaw(paragraph(text, shortened(" ".join(failed.outcome.text("stderr").split()))), False)
    for finding in result.findings:
        if not finding.passed:
            text = Message(
                "Solution {number} does not earn full marks: it fails “{title}”.", number=number, title=finding.title
            )
            yield Flaw(paragraph(text, finding.found), True)
