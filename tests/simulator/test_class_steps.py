"""Slides, questions and fresh starts."""

import pytest

from simulator.explain.narration.frames import Frame
from simulator.explain.narration.questions import pose
from simulator.explain.narration.story import tell
from simulator.results import outcome_digest, result_json
from simulator.scenario import ScenarioError
from simulator.scenario_file import dump_scenario, load_scenario
from simulator.simulation import simulate
from tests.simulator.cluster_views import question_problems

HEAD = "version: 2\nnodes: [{name: node01, pods: 3}]\nsteps:\n"
WEB = "kubectl create deployment web --image=nginx --replicas=4"
CLASS = f"""{HEAD}
- {{slide: "# Pods", minutes: 1.5, notes: Say hello}}
- {{run: {WEB}, question: {{kind: count, explanation: Three fit.}}}}
- question: {{kind: choice, text: "Why?", choices: [Full, 2], answer: Full}}
- start: {{nodes: [{{name: a}}, {{name: b}}], files: {{hello: hi}}}}
- {{run: kubectl run solo --image=nginx, question: {{kind: where}}}}
- exercise: own
"""


def test_a_class_is_saved_without_loss():
    scenario = load_scenario(CLASS)

    assert load_scenario(dump_scenario(scenario)) == scenario


FAULTS = {
    "- {slide: ' '}": "must not be empty",
    "- {slide: a, run: b}": "exactly one of",
    "- {slide: a, minutes: soon}": "a number from 0 to 600",
    "- {question: {kind: where}}": "must be on a step that changes the cluster",
    "- {run: ls, question: {kind: count, answer: 3}}": "Podium works out",
    "- {question: {kind: choice, text: a, choices: [b, b], answer: b}}": "all different",
    "- {question: {kind: choice, text: a, choices: [b, c], answer: d}}": "one of its choices",
    "- {start: {steps: [ls]}}": "not a known key",
    "- {start: {setup: [{start: {}}]}}": "goes only in a scenario's steps",
}


@pytest.mark.parametrize(("step", "cause"), FAULTS.items())
def test_a_wrong_step_is_refused_with_its_cause(step, cause):
    with pytest.raises(ScenarioError, match=cause):
        load_scenario(HEAD + step)


def test_a_slide_takes_no_time():
    start, slide = simulate(load_scenario(HEAD + "- slide: Hello")).timeline

    assert (slide.time, slide.revision) == (start.time, start.revision)


def test_the_engine_answers_also_after_its_cluster_is_replaced():
    simulation = simulate(load_scenario(CLASS))

    assert pose(simulation, 2)[2:4] == (list("012345"), ["3"])
    assert pose(simulation, 5)[1:4] == ("solo", ["a", "b", ""], ["a", "b"])
    assert question_problems(simulation) == {}


def test_a_crashing_pod_does_not_count_as_running():
    step = "- {run: 'kubectl run bad --image=busybox -- false; sleep 15', question: {kind: count}}"

    assert pose(simulate(load_scenario(HEAD + step)), 1).right == ["0"]


def test_a_question_without_a_subject_says_so():
    steps = "- {run: ls, question: {kind: where}}\n- {run: ls, question: {kind: count, about: wbe}}"

    assert question_problems(simulate(load_scenario(HEAD + steps))) == {
        1: "The scheduler tries no pod in this step.",
        2: "Nothing here is named wbe.",
    }


def test_a_fresh_start_leaves_earlier_steps_as_they_were():
    scenario = load_scenario(CLASS)
    whole, first_part = simulate(scenario), simulate(scenario.up_to(3))

    assert result_json(whole)["steps"][:3] == result_json(first_part)["steps"]
    assert tell(whole, Frame(2, 2)).beats == tell(first_part, Frame(2, 2)).beats
    assert [pod["name"] for pod in result_json(whole)["steps"][-1]["pods"]] == ["solo"]
    assert whole.cluster_start.files == {"hello": "hi"}
    assert outcome_digest(whole) != outcome_digest(simulate(load_scenario(CLASS.replace("pods: 3", "pods: 2"))))


def test_a_start_that_fails_keeps_the_cluster():
    simulation = simulate(load_scenario(HEAD + "- start: {setup: [kubectl get nothing]}\n- kubectl get nodes"))

    assert "setup[0] failed" in simulation.timeline[1].outcome.text("stderr")
    assert "node01" in simulation.timeline[2].outcome.text("stdout")
