"""No built-in pod fails by accident, and Podium has to assume nothing about any."""

import pytest

from playground.scenarios.editing.snippets import snippets
from playground.scenarios.examples import HOME, examples
from playground.study.lessons import lessons
from playground.study.reference import entries
from simulator.exercises.catalog import exercise_scenario, exercises
from simulator.exercises.grader import WAIT
from simulator.explain.failing.diagnosis import why_failing
from simulator.explain.fixes.search import find_fixes
from simulator.explain.pending.diagnosis import waiting
from simulator.scenario import Step
from simulator.simulation import simulate
from simulator.versions import NEWEST_VERSION
from tests.simulator.cluster_views import failing

# Podium checks no second scheduler's permissions, and a dump has no commands. It says so.
WITH_A_NOTICE = {"example second-scheduler", "example pasted-dump"}
ON_PURPOSE = {
    "example not-running": {"api", "cache", "db", "web"},
    "reference multi-attach": {"second"},
    "example slow-start": {"hasty"},
    "example stalled-rollout": {"web"},
    "example no-endpoints": {"shop"},
    "example two-jobs": {"backup"},
    "reference crash-loop": {"db"},
    "reference image-pull": {"web"},
    "reference config-error": {"web"},
    "lesson labels-and-node-name": {"huge"},
    "lesson classes-and-claims": {"far"},
    "lesson services-and-endpoints": {"shop", "web"},
    "lesson pod-security": {"cache"},
    "lesson rollouts": {"web"},
    "lesson configmaps-and-secrets": {"web"},
    "lesson probes-and-logs": {"api", "frail", "shy", "web"},
    "lesson jobs-and-cronjobs": {"migrate"},
    "exercise before-the-restart": {"checkout"},
}


def lesson_scenarios(lesson):
    tried = lesson.parts[-1].revealed.then(*(Step(run=line) for line in lesson.try_commands))
    return [*(part.revealed for part in lesson.parts), tried]


def exercise_scenarios(name):
    """A repair starts broken on purpose, and pods get as long to start as the grader gives them."""
    start, exercise = exercise_scenario(name), exercises()[name]
    solved = [start.then(*solution.steps, WAIT) for solution in exercise.solutions]
    return solved if exercise.repair else [start, *solved]


def applied(text):
    return examples()[HOME].up_to(0).then(Step(write="new.yaml", text=text), Step(run="kubectl apply -f new.yaml"))


CONTENT = {
    **{f"example {name}": [example] for name, example in examples().items()},
    **{f"reference {name}": [entry.example] for name, entry in entries().items()},
    **{f"lesson {name}": lesson_scenarios(lesson) for name, lesson in lessons().items()},
    **{f"exercise {name}": exercise_scenarios(name) for name in exercises()},
    "snippets": [applied(snippet.text) for snippet in snippets().values() if "image:" in snippet.text],
}


def notices_of(simulation):
    return [notice for step in simulation.timeline for notice in step.notices]


def unwell(simulation):
    """A pod on a NotReady node is not at fault itself."""
    return {key.name for key in failing(simulation) if why_failing(simulation, key).evidence[0].ailment.fault != "node"}


@pytest.mark.parametrize("name", CONTENT)
def test_only_what_is_meant_to_fail_does(name):
    found = set()
    for scenario in CONTENT[name]:
        simulation = simulate(scenario)
        found |= unwell(simulation)
        simulation.run("sleep 600")
        found |= unwell(simulation)

        assert scenario.version == NEWEST_VERSION
        assert name in WITH_A_NOTICE or notices_of(simulation) == []

    assert CONTENT[name]
    assert {pod.partition("-")[0] for pod in found} == ON_PURPOSE.get(name, set())


@pytest.mark.parametrize("name", [name for name in examples() if f"example {name}" not in ON_PURPOSE])
def test_an_examples_pods_run_once_they_get_a_node(name):
    """Even those of a file that no step applies."""
    example = examples()[name]
    simulation = simulate(example.then(*(Step(run=f"kubectl apply -f {file}") for file in example.files)))
    for subject in waiting(simulation)[:1]:
        for step in find_fixes(simulation, subject)[0].steps:
            simulation.run(step)
    simulation.run("sleep 60")

    assert (waiting(simulation), unwell(simulation)) == ([], set())
    assert f"example {name}" in WITH_A_NOTICE or notices_of(simulation) == []
