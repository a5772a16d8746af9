"""`podium exercises` and `podium grade`. They need neither Django nor a database."""

from __future__ import annotations

import json
from pathlib import Path

from playground.cli.files import in_file, read_file
from playground.cli.output import one_line, refuse, show
from simulator.exercises.catalog import EXERCISES, exercise_data, exercises, texts_in
from simulator.exercises.drills.drill import drill_named
from simulator.exercises.drills.scenarios import built_in_scenario
from simulator.exercises.exercise import is_gradable, read_exercise
from simulator.exercises.grader import Grade, attempt_at, grade
from simulator.exercises.review import review
from simulator.kube.objects import Manifest
from simulator.limits import COMMAND_LINE
from simulator.messages import Message, Plural, paragraph
from simulator.scenario import ScenarioError
from simulator.scenario_file import load_scenario
from simulator.simulation import Simulation, simulate

REVIEW_WORK = 300_000_000


def print_exercises(as_json: bool) -> int:
    entries = list(map(listing, exercises()))
    if as_json:
        print(json.dumps(entries))
    else:
        for entry in entries:
            print(f"{entry['id']:26} {entry['topic']:15} {entry['title']}")
    return 0


def listing(exercise_id: str) -> Manifest:
    scenario = exercise_data(exercise_id)
    exercise = scenario.pop("exercise")
    return {
        "id": exercise_id,
        "title": scenario["title"],
        "topic": exercise["topic"],
        "scenario": {**scenario, "description": exercise["task"]},
        **{key: [item["steps"] for item in exercise[key]] for key in ("solutions", "mistakes")},
    }


def print_grade(exercise_id: str, path: Path) -> int:
    if exercise_id not in texts_in(EXERCISES) and not drill_named(exercise_id):
        return refuse(Message('there is no exercise "{id}". `podium exercises` lists them.', id=exercise_id))
    try:
        work = load_scenario(read_file(path), COMMAND_LINE)
        start = built_in_scenario(exercise_id, work.variant)
        result = grade(simulate(attempt_at(start, work), COMMAND_LINE), read_exercise(start.exercise))
    except ScenarioError as error:
        return refuse(in_file(path, str(error)))
    for finding in result.findings:
        worth = f"{finding.points if finding.passed else 0}/{finding.points}" if finding.points else Message("rule")
        mark = Message("PASS") if finding.passed else Message("FAIL")
        show(f"{mark}  {worth:4}  {finding.title}\n{'':12}{one_line(finding.found)}")
    print(score(result))
    return 0 if result.complete else 1


def print_review(path: Path) -> int:
    try:
        scenario = load_scenario(read_file(path), COMMAND_LINE)
        if not is_gradable(scenario.exercise):
            raise ScenarioError(Message("It has no exercise with checks. A learner's copy holds only the task."))
        result = review(Simulation(scenario, COMMAND_LINE), read_exercise(scenario.exercise), REVIEW_WORK)
    except ScenarioError as error:
        return refuse(in_file(path, str(error)))
    for problem in result.problems:
        text = one_line(problem.text)
        show(
            Message("error: {problem}", problem=text)
            if problem.is_error
            else Message("warning: {problem}", problem=text)
        )
    found = Plural("{count} problem.", "{count} problems.", count=len(result.problems))
    tried = Message(
        "Mutants tried: {mutants}. Rewritings tried: {rewritings}.",
        mutants=result.mutants,
        rewritings=result.rewritings,
    )
    show(paragraph(found, tried))
    return 1 if result.problems else 0


def score(result: Grade) -> Message:
    if result.forfeited:
        return Plural(
            "0 of {count} point, since a rule was broken",
            "0 of {count} points, since a rule was broken",
            count=result.possible,
        )
    return Plural(
        "{earned} of {count} point", "{earned} of {count} points", count=result.possible, earned=result.earned
    )
