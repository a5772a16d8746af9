"""Grades the cluster that an attempt leaves behind, looking ahead in copies of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from simulator.exercises.checks import objects, pods, texts
from simulator.exercises.checks.look import Look, Moment, Verdict, described
from simulator.exercises.checks.recreating import recreating
from simulator.exercises.exercise import Check, Exercise, Recreate
from simulator.kube.objects import Key
from simulator.limits import LimitError
from simulator.scenario import Scenario, ScenarioError, Step
from simulator.scenario_file import parse_steps, step_to_data
from simulator.simulation import Simulation

EXPECTATIONS: dict[str, Callable[[Look, Any], Verdict]] = {
    "running": pods.running,
    "pending": pods.pending,
    "nodes": pods.nodes,
    "counts": pods.counts,
    "beside": pods.beside,
    "away_from": pods.away_from,
    "requests": pods.requests,
    "fits": pods.fits,
    "favours": pods.favours,
    "undisturbed": pods.undisturbed,
    "has": objects.has,
    "has_any": objects.has_any,
    "between": objects.between,
    "absent": objects.absent,
    "unchanged": objects.unchanged,
    "lines": texts.lines,
    "ordered_lines": texts.ordered_lines,
    "prints": texts.prints,
}
ABOUT_ABSENCE = {"absent", "unchanged", "undisturbed"}
LOOK_COST = 3  # units of work for each change in the store's log
NO_SUBJECT = Key("", "", "")


class Evidence(NamedTuple):
    """The attempt under `seed`, followed by `steps`, shows why at `moment`."""

    seed: int
    steps: tuple[Step, ...]
    moment: Moment


class Finding(NamedTuple):
    title: str
    points: int  # none for a rule
    passed: bool
    found: str
    evidence: Evidence | None = None

    def to_data(self) -> list[Any]:
        shown = self.evidence
        return [*self[:-1], shown and [shown.seed, list(map(step_to_data, shown.steps)), shown.moment]]

    @classmethod
    def from_data(cls, data: list[Any]) -> Finding:
        title, points, passed, found, shown = data
        evidence = shown and Evidence(shown[0], tuple(parse_steps(shown[1])), Moment(*shown[2]))
        return cls(title, points, passed, found, evidence)


@dataclass(frozen=True)
class Grade:
    findings: tuple[Finding, ...]

    @property
    def possible(self) -> int:
        return sum(finding.points for finding in self.findings)

    @property
    def forfeited(self) -> bool:
        """Breaking a rule costs every point: removing the obstacle is not part of a solution."""
        return any(not finding.passed and not finding.points for finding in self.findings)

    @property
    def earned(self) -> int:
        return 0 if self.forfeited else sum(finding.points for finding in self.findings if finding.passed)

    @property
    def complete(self) -> bool:
        return self.earned == self.possible


def attempt_at(exercise: Scenario, work: Scenario) -> Scenario:
    """Only the seed and the steps are the learner's: the cluster is always the exercise's own."""
    return replace(exercise, seed=work.seed, steps=work.steps, digest="")


def grade(simulation: Simulation, exercise: Exercise) -> Grade:
    grader = Grader(simulation)
    return Grade(tuple(map(grader.finding, exercise.checks)))


class Grader:
    """All the look-aheads together get one scenario's budget of work."""

    def __init__(self, simulation: Simulation) -> None:
        self.attempt = simulation
        self.by_seed = {simulation.start.seed: simulation}
        self.spent = 0

    def finding(self, check: Check) -> Finding:
        try:
            finding = self.examine(self.attempt, check)
            for seed in range(self.attempt.start.seed + 1, self.attempt.start.seed + 1 + check.seeds):
                if finding.passed and not (other := self.examine(self.with_seed(seed), check)).passed:
                    return other._replace(found=f"It held by luck. With ties broken another way: {other.found}")
        except (LimitError, ScenarioError) as error:
            return Finding(check.title, check.points, False, f"It could not be checked. {error}")
        return finding

    def with_seed(self, seed: int) -> Simulation:
        if seed not in self.by_seed:
            again = Simulation(replace(self.attempt.start, seed=seed), self.attempt.api.budget.limits)
            self.spent += again.api.budget.spent
            for step in self.attempt.scenario.steps:
                self.run(again, step)
            self.by_seed[seed] = again
        return self.by_seed[seed]

    def spend(self, simulation: Simulation, units: int) -> None:
        budget = simulation.api.budget
        budget.spent, self.spent = self.spent, self.spent + units
        budget.begin_step()
        budget.spend(units)

    def run(self, simulation: Simulation, step: Step) -> str:
        """What went wrong, if anything."""
        self.spend(simulation, 1)
        outcome = simulation.run(step).outcome
        self.spent = simulation.api.budget.spent
        return objects.quoted(" ".join(outcome.text("stderr").split()) or "no message") if outcome.exit else ""

    def examine(self, attempt: Simulation, check: Check) -> Finding:
        future = attempt.fork()
        verdict = self.look_ahead(future, check)
        evidence = None
        if verdict.moment and not verdict.passed:
            evidence = Evidence(future.start.seed, future.scenario.steps[len(attempt.timeline) - 1 :], verdict.moment)
        return Finding(check.title, check.points, verdict.passed, verdict.found, evidence)

    def look_ahead(self, future: Simulation, check: Check) -> Verdict:
        start, recreated_at = future.api.store.at(future.timeline[0].revision), 0
        for item in check.ahead:
            steps = [item] if isinstance(item, Step) else recreating(future.api.store, check.subjects, item.replicas)
            if isinstance(item, Recreate):
                recreated_at = len(future.timeline)
            for step in steps:
                if problem := self.run(future, step):
                    found = f"In a copy of the cluster, “{step.command.splitlines()[0]}” failed: {problem}"
                    return Verdict(False, found, Moment(len(future.timeline) - 1))
        subjects = check.subjects or (NO_SUBJECT,)
        self.spend(future, LOOK_COST * len(subjects) * future.api.store.revision)
        verdict = judged([Look(future, start, check, subject, recreated_at) for subject in subjects])
        if check.ahead and (not verdict.passed or check.ahead != (Recreate(),)):
            return verdict._replace(found=f"{what_was_tried(check)} {verdict.found}")
        return verdict


def judged(looks: list[Look]) -> Verdict:
    """The first expectation that fails, or all that was found."""
    found: list[str] = []
    for look in looks:
        subject, expects = look.subject, look.check.expects
        if subject.name and not look.store.get(subject) and not expects.keys() & ABOUT_ABSENCE:
            where = f" in the namespace {subject.namespace}" if subject.namespace else ""
            return Verdict(False, f"There is no {described(subject)}{where}.")
        named = f"{described(subject)} "
        for name, wanted in expects.items():
            verdict = EXPECTATIONS[name](look, wanted)
            if not verdict.passed:
                return verdict
            is_named = any(text.startswith(named) for text in found)
            found.append(verdict.found.replace(named, "It ", 1) if is_named else verdict.found)
    return Verdict(True, " ".join(dict.fromkeys(found)))


def what_was_tried(check: Check) -> str:
    def told(item: Step | Recreate) -> str:
        if isinstance(item, Recreate):
            return f"asked for {item.replicas} new replicas" if item.replicas else "made the pods again"
        if item.node is None:
            return item.caption or f"ran “{item.command}”"
        labels = ", ".join(f"{name}={value}" for name, value in item.node.get("labels", {}).items())
        return item.caption or f"added {item.node['name']}" + (f" ({labels})" if labels else "")

    return f"In a copy of the cluster, the grader {', then '.join(map(told, check.ahead))}."
