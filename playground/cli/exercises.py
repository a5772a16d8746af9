"""`podium exercises` and `podium grade`. They need neither Django nor a database."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from simulator.exercises.catalog import EXERCISES, exercise_data, exercise_scenario, exercises, texts_in
from simulator.exercises.exercise import read_exercise
from simulator.exercises.grader import attempt_at, grade
from simulator.kube.objects import Manifest
from simulator.limits import COMMAND_LINE
from simulator.scenario import ScenarioError
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate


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
    if exercise_id not in texts_in(EXERCISES):
        return refuse(f'there is no exercise "{exercise_id}". `podium exercises` lists them.')
    try:
        work = load_scenario(path.read_bytes(), COMMAND_LINE)
        start = exercise_scenario(exercise_id, work.variant)
        result = grade(simulate(attempt_at(start, work), COMMAND_LINE), read_exercise(start.exercise))
    except OSError as error:
        return refuse(f"{path}: {error.strerror}")
    except ScenarioError as error:
        return refuse(f"{path}: {error}")
    for finding in result.findings:
        worth = f"{finding.points if finding.passed else 0}/{finding.points}" if finding.points else "rule"
        print(f"{'PASS' if finding.passed else 'FAIL'}  {worth:4}  {finding.title}\n{'':12}{finding.found}")
    print(f"{result.earned} of {result.possible} points{', since a rule was broken' if result.forfeited else ''}")
    return 0 if result.complete else 1


def refuse(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 2
