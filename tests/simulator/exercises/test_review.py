"""What an author is told about their own exercise."""

import pickle

import pytest

from simulator.exercises.catalog import expanded
from simulator.exercises.exercise import read_exercise
from simulator.exercises.review import review
from simulator.exercises.shorthand import steps_of
from simulator.messages import Message
from simulator.scenario_file import scenario_from_data
from simulator.simulation import Simulation

START = {
    "nodes": [{"name": "fast", "labels": {"disk": "ssd"}}, {"name": "slow", "labels": {"disk": "hdd"}}],
    "objects": [{"deployment": "web", "replicas": 2}],
}
ON_SSD = {"steps": steps_of([{"patch": "deployment/web", "spec": {"nodeSelector": {"disk": "ssd"}}}], "default")}
ON_FAST = {"title": "On fast", "of": "deployment/web", "running": 2, "nodes": ["fast"]}
SELECTS = {"title": "Selects", "of": "deployment/web", "selects": "disk=ssd"}
FOLLOWS = {
    "title": "Follows",
    "of": "deployment/web",
    "ahead": [{"node": {"name": "faster", "labels": {"disk": "ssd"}}}, {"node": {"name": "plain"}}],
    "fits": ["fast", "faster"],
}
RUNS = {"title": "Runs", "of": "deployment/web", "running": 2}
SPELLED = {"title": "Spelled", "of": "deployment/web", "has": {"pod": {"nodeSelector": {"disk": "ssd"}}}}
SOUND = {"task": "Only on SSDs.", "checks": [ON_FAST, SELECTS], "solutions": [ON_SSD]}


def reviewed(changes, **options):
    return review(Simulation(scenario_from_data(expanded(START))), read_exercise(SOUND | changes), **options)


CASES = {
    # fault: (what differs from a sound exercise, whether it is an error, what is said)
    "a rule that fails at the start": ({"rules": [ON_FAST]}, True, "The rule “On fast” is broken before the learner"),
    "a start with full marks": ({"checks": [RUNS]}, True, "Every check passes at the start"),
    "free points": ({"checks": [ON_FAST, FOLLOWS, RUNS]}, False, "The check “Runs” passes at the start."),
    "no solution": ({"solutions": []}, False, "There is no solution"),
    "a solution that falls short": (
        {"solutions": [ON_SSD, {"steps": ["true"]}]},
        True,
        "Solution 2 does not earn full marks: it fails “On fast”. web-",
    ),
    "a step that fails": (
        {"solutions": [{"steps": ["kubectl get pod x", *ON_SSD["steps"]]}]},
        False,
        "In solution 1, “kubectl get pod x” fails. Error from server (NotFound)",
    ),
    "a mutant that passes": (
        {"checks": [ON_FAST, FOLLOWS]},
        False,
        "Solution 1 keeps full marks when it is changed. It selects disk in (other,ssd) in place of the nodeSelector.",
    ),
    "a rewriting that fails": (
        {"checks": [SPELLED]},
        False,
        "Solution 1 fails “Spelled” when it is written another way. It has required node affinity",
    ),
    "a mistake that passes": ({"mistakes": [ON_SSD]}, True, "Mistake 1 earns full marks."),
}


@pytest.mark.parametrize(("changes", "is_error", "said"), CASES.values(), ids=CASES)
def test_a_fault_is_told(changes, is_error, said):
    result = pickle.loads(pickle.dumps(reviewed(changes)))

    assert any(said in problem.text for problem in result.problems), result.problems
    assert result.has_errors == is_error
    assert all(isinstance(problem.text, Message) for problem in result.problems)


def test_a_sound_exercise_has_no_problem():
    assert reviewed({}).problems == ()


def test_running_out_of_work_is_no_verdict():
    costly = {"steps": ["kubectl scale deployment web --replicas=5000"]}

    (problem,) = reviewed({"solutions": [costly]}, work=200_000).problems

    assert (problem.is_error, "limit of work" in problem.text) == (False, True)


@pytest.mark.parametrize(
    ("name", "problems"), [("weaken nodeSelector", 1), ("drop nodeSelector, weaken nodeSelector 2", 0)]
)
def test_a_reason_excuses_only_the_variation_that_it_names(name, problems):
    solution = ON_SSD | {"still_right": {name: "No other disk is ever bought."}}

    assert len(reviewed({"checks": [ON_FAST, FOLLOWS], "solutions": [solution]}).problems) == problems


def test_a_rewriting_that_the_task_forbids_can_be_listed():
    listed = {"not_the_same": {"affinity for nodeSelector": "The task asks for a nodeSelector."}}

    assert reviewed({"checks": [ON_FAST, SPELLED], "solutions": [ON_SSD | listed]}).problems == ()
