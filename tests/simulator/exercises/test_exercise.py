"""The `exercise` key is checked as strictly as the rest of a scenario."""

from pathlib import Path

import pytest

from simulator.exercises.exercise import is_gradable, read_exercise
from simulator.exercises.grader import grade
from simulator.exercises.review import review
from simulator.kube.objects import Key
from simulator.messages import Message
from simulator.scenario import ScenarioError
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

RUNS = {"title": "It runs", "of": "pod/web", "running": 1}


def with_check(**changes):
    return {"task": "Run it.", "checks": [{key: value for key, value in (RUNS | changes).items() if value is not None}]}


FAULTS = {
    "not a mapping": ("text", "exercise must be a mapping"),
    "no task": ({"checks": [RUNS]}, "needs the key task"),
    "no checks": ({"task": "Run it.", "checks": []}, "at least one check"),
    "a misspelt key": (with_check() | {"hint": ["x"]}, "Did you mean hints"),
    "an unknown topic": (with_check() | {"topic": "dns"}, "exercise.topic must be one of resources"),
    "a misspelt expectation": (
        with_check(runing=1),
        r"checks\[0\].runing is not a known key. Did you mean running",
    ),
    "a count as text": (with_check(running="2"), r"checks\[0\].running must be a whole number"),
    "a count as a boolean": (with_check(running=True), "must be a whole number"),
    "an expectation without its value": (
        {"task": "Run it.", "checks": [RUNS | {"nodes": None}]},
        "nodes must not be empty",
    ),
    "too many hints": (with_check() | {"hints": ["x"] * 11}, "hints takes at most 10 items"),
    "no points": (with_check(points=0), "points must be a whole number from 1"),
    "nothing expected": (with_check(running=None), "expects nothing"),
    "no subject": (with_check(of=None), "running needs the key of"),
    "no file": (with_check(lines=["a"]), "lines needs the key file"),
    "nothing to print": (with_check(prints="a"), "prints needs the key ahead"),
    "an unknown kind": (with_check(of="deplyoment/web"), "must be KIND, KIND/NAME"),
    "a node has no pods of its own": (with_check(of="node/a"), "must name pods or workloads"),
    "nothing named to recreate": (with_check(of="pods", fits=["a"]), "must name what to recreate"),
    "a range of one": (with_check(requests={"cpu": ["1"]}), r"requests must be a mapping, each value \[least, most\]"),
    "a number for a resource": (with_check(requests={1: [1, 2]}), "requests must be"),
    "a bad quantity": (with_check(requests={"cpu": ["1", "lots"]}), "requests must be"),
    "a bad selector": (with_check(selects="disk in ssd"), "selects must be a label selector"),
    "a priority of one": (with_check(priority=[1]), r"priority must be \[least, most\]"),
    "seconds in words": (with_check(stays_for={"a": "long"}), "stays_for.a must be a whole number"),
    "an excuse without a reason": (
        with_check() | {"solutions": [{"steps": ["ls"], "still_right": {"raise cpu": None}}]},
        "must not be empty",
    ),
    "a bad step": (with_check(ahead=[{"rnu": "ls"}]), r"ahead\[0\].*rnu"),
    "too many replicas": (with_check(ahead=[{"recreate": 10**9}]), "recreate must be a whole number from 1 to 1000"),
    "a rule with points": (
        with_check() | {"rules": [RUNS | {"points": 1}]},
        r"rules\[0\].points is not a known key",
    ),
    "a solution without steps": (with_check() | {"solutions": [{"note": "x"}]}, "needs the key steps"),
}


@pytest.mark.parametrize(("data", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named(data, message):
    with pytest.raises(ScenarioError, match=message) as caught:
        read_exercise(data)

    assert isinstance(str(caught.value), Message)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("deploy/web", Key("Deployment", "shop", "web")),
        ("other/po/web", Key("Pod", "other", "web")),
        ("nodes", Key("Node", "", "")),
    ],
)
def test_subjects(text, key):
    data = with_check(of=text, running=None, unchanged=True) | {"namespace": "shop"}

    assert read_exercise(data).checks[0].subjects == (key,)


@pytest.mark.parametrize(
    ("data", "gradable"), [(None, False), ({"task": "Go."}, False), ({"task": 1}, True), (with_check(), True)]
)
def test_a_task_alone_is_no_exercise(data, gradable):
    assert is_gradable(data) == gradable


def test_the_manuals_example_works():
    manual = (Path(__file__).parents[3] / "docs/exercises.md").read_text(encoding="utf-8")
    scenario = load_scenario(manual.split("```yaml file=ssd.yaml\n")[1].split("```")[0])
    exercise = read_exercise(scenario.exercise)

    attempts = (scenario, scenario.then(*exercise.solutions[0].steps))

    assert [grade(simulate(attempt), exercise).earned for attempt in attempts] == [0, 3]
    assert review(simulate(scenario), exercise).problems == ()
