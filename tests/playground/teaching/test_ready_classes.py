"""Each ready class is played from start to end."""

import re
from functools import cache

import pytest

from playground.teaching.outline import minutes_of, sections_of
from playground.teaching.ready import read_class, ready_classes
from simulator.exercises.catalog import exercises
from simulator.explain.narration.questions import PENDING, pose
from simulator.scheduler.replay import explain_cycle
from simulator.simulation import Simulation
from tests.simulator.cluster_views import failing, question_problems

NODE, TOGETHER, NOT_RUNNING = "how-a-pod-gets-its-node", "keeping-pods-together-and-apart", "why-a-pod-is-not-running"

# By a class's name: the pods that it makes fail, by their names up to the first dash.
PODS_MEANT_TO_FAIL = {NOT_RUNNING: {"web", "api", "hello", "hog", "mailer", "shop"}}

# The answers to "where" and "count", in order, as the explanations and notes give them.
ANSWERS = {
    NODE: ["node02", "2", "node02", PENDING, "node01", "1"],
    TOGETHER: ["4", "2", "3", "node04", PENDING, "1", "5"],
    NOT_RUNNING: [PENDING, "node02", "2", "0"],
}

# What choices and captions claim: after the command with these words, how many of an app's pods show each text.
CLAIMS = [
    (NODE, "sleep 600; kubectl get", "api", {"Running": 2, "Pending": 2, "node01": 1, "node02": 1}),
    (NODE, "burst.yaml", "burst", {"1/1 Running": 1}),
    (NODE, "label node", "db", {"1/1 Running": 1, "node01": 1}),
    (NODE, "--replicas=0", "shop", {"1/1 Running": 3, "Pending": 0}),
    (TOGETHER, "web.yaml", "web", {"1/1 Running": 3, "node03": 0}),
    (TOGETHER, "set image", "cache", {"1/1 Running": 2, "Pending": 1}),
    (TOGETHER, "maxUnavailable", "cache", {"nginx:1.28": 2, "nginx:1.27": 0, "1/1 Running": 2}),
    (TOGETHER, "--replicas=8", "shop", {"node0[12]": 3, "node0[34]": 2, "Pending": 3}),
    (TOGETHER, "uncordon", "shop", {"node0[12]": 4, "node0[34]": 4}),
    (NOT_RUNNING, "--replicas=5", "web", {"1/1 Running": 3, "Pending": 0}),
    (NOT_RUNNING, "hog.yaml", "hog", {"CrashLoopBackOff 1": 1}),
    (NOT_RUNNING, "logs deployment/mailer", "mailer", {"CrashLoopBackOff": 1, "exit=1": 1}),
    (NOT_RUNNING, "configMapKeyRef", "mailer", {"1/1 Running 0": 1, "CrashLoopBackOff": 0}),
    (NOT_RUNNING, "sleep 300", "shop", {"0/1 Running 0": 1}),
]
IMAGE_AND_EXIT = "{.items[*].spec.containers[0].image} exit={.items[*].status.containerStatuses[0].lastState..exitCode}"


@cache
def played(name):
    """The cluster after each step."""
    simulation, moments = Simulation(ready_classes()[name]), []
    for step in ready_classes()[name].steps:
        simulation.run(step)
        moments.append(simulation.fork())
    return moments


def after(name, words):
    return next(moment for moment in played(name) if words in moment.timeline[-1].command)


def printed(moment, line):
    return " ".join(moment.fork().run(line).outcome.text("stdout").split())


def failing_now_or_soon(simulation):
    later = simulation.fork()
    later.run("sleep 600")
    return {key.name.partition("-")[0] for moment in (simulation, later) for key in failing(moment)}


def mishaps(scenario):
    simulation, pods = Simulation(scenario), set()
    for step, following in zip(scenario.steps, [*scenario.steps[1:], None], strict=True):
        simulation.run(step)
        is_last_in_its_cluster = following is None or following.start
        pods |= {key.name.partition("-")[0] for key in failing(simulation)}
        pods |= failing_now_or_soon(simulation) if is_last_in_its_cluster else set()
    return {
        "questions": question_problems(simulation),
        "pods": pods,
        "commands": {result.command for result in simulation.timeline if result.outcome.exit},
        "notices": [notice for result in simulation.timeline for notice in result.notices],
    }


@pytest.mark.parametrize("name", ready_classes())
def test_every_question_can_be_asked_and_nothing_fails_by_accident(name):
    assert mishaps(ready_classes()[name]) == {
        "questions": {},
        "pods": PODS_MEANT_TO_FAIL.get(name, set()),
        "commands": set(),
        "notices": [],
    }


@pytest.mark.parametrize("name", ready_classes())
def test_a_class_has_an_outline_timings_questions_and_a_closing_exercise(name):
    steps = ready_classes()[name].steps

    assert sum(section.minutes for section in sections_of(steps)) == pytest.approx(minutes_of(steps))
    assert all(step.minutes for step in steps if step.slide or step.question or step.exercise)
    assert 40 <= minutes_of(steps) <= 50
    assert {step.question.kind for step in steps if step.question} == {"where", "count", "choice"}
    assert all(step.notes and step.question.explanation for step in steps if step.question)
    assert [step.exercise for step in steps if step.exercise][-1] in exercises()


@pytest.mark.parametrize("name", ready_classes())
def test_the_engine_gives_the_answers_that_the_text_explains(name):
    end = played(name)[-1]
    polls = filter(None, (pose(end, number) for number in range(len(end.timeline))))

    assert [poll.right for poll in polls if poll.question.kind != "choice"] == [[right] for right in ANSWERS[name]]


@pytest.mark.parametrize(("name", "words", "app", "counts"), CLAIMS)
def test_the_pods_end_up_as_the_text_says(name, words, app, counts):
    get = f"kubectl get pods -l app={app} -o"
    shown = printed(after(name, words), f"{get} wide; {get} jsonpath='{IMAGE_AND_EXIT}'")

    assert {text: len(re.findall(text, shown)) for text in counts} == counts


@pytest.mark.parametrize("name", ready_classes())
def test_what_a_note_quotes_is_in_its_steps_output_or_in_the_list_of_pods(name):
    for moment in played(name):
        result = moment.timeline[-1]
        for quoted in re.findall('"(.+?)"', result.step.notes):
            assert quoted in result.outcome.text("stdout") + printed(moment, "kubectl get pods")


def test_a_lone_preference_of_weight_one_gets_200_points():
    moment = after(NODE, "db.yaml")
    scores = explain_cycle(moment.api, moment.timeline[-1].cycles[0], None).scores

    assert [scores[node]["NodeAffinity"].weighted for node in ("node01", "node02")] == [200, 0]


def test_a_broken_class_is_found_out():
    found = mishaps(
        read_class("""
            like: two-workers
            steps:
              - {apply: {deployment: db, image: postgres}, question: {kind: where}}
              - start: {like: two-zones, objects: [{pod: web}]}
              - {run: kubectl get pod db, question: {kind: where}}
            """)
    )

    assert (list(found["questions"]), found["pods"], found["commands"]) == ([4], {"db"}, {"kubectl get pod db"})
