"""The mutants and rewritings that are made from a solution."""

import json
import random

import pytest

from simulator.exercises.catalog import exercise_scenario, expanded
from simulator.exercises.exercise import read_exercise
from simulator.exercises.review import MOST_WORK
from simulator.exercises.trials import Trials
from simulator.exercises.variations.answers import mutants, rewritings
from simulator.scenario import Step
from simulator.scenario_file import scenario_from_data
from simulator.simulation import Simulation

KINDS = {
    # name: (exercise, text in the variation's steps)
    "percent min-available": ("write-a-budget", "--min-available=25%"),
    "change image": ("apart-and-beside", "image: redis:7"),
    "change effect": ("dedicate-a-node", ":NoExecute"),
    "weaken operator": ("either-of-two-values", "operator: Exists"),
    "weaken nodeSelector": ("label-and-select", "operator: Exists"),
    "split term": ("both-not-either", "- matchExpressions"),
    "prefer podAntiAffinity": ("same-zone-other-node", "podAffinityTerm"),
    "host names for nodeSelector": ("selector-matches-nothing", "kubernetes.io/hostname"),
    "host names for nodeAffinity": ("first-and-second-choice", "kubernetes.io/hostname"),
    "move resources": ("requests-and-limits", "name: second"),
    "mount emptyDir": ("follow-the-volume", "emptyDir"),
    "add toleration": ("half-tolerated", "key: other"),
    "add nodeName": ("claim-a-gpu", "nodeName"),
    "delete Pod": ("evict-all-but-one", "kubectl delete pod probe"),
    "undo Node": ("drain-a-node", "kubectl patch node node02"),
    "double value until the end": ("just-below-the-highest", "kubectl delete priorityclass"),
    "halve cpu until the end": ("default-requests", "kubectl delete limitrange"),
    "drop tolerations and steer": ("one-reason-hides-another", '"taints": null'),
    "other units": ("requests-and-limits", '"0.25"'),
    "full image name": ("static-pod", "--image=docker.io/library/nginx:1.27"),
    "trailing slash": ("follow-the-volume", "/data/"),
    "other order": ("write-a-quota", "--hard=requests.memory"),
    "tolerate any value": ("half-tolerated", "operator: Exists"),
}


def variations_of(trials, steps):
    solution = trials.solve(tuple(steps))
    return solution, [*mutants(solution, {}), *rewritings(solution)]


@pytest.mark.parametrize(("name", "exercise_id", "text"), [(name, *row) for name, row in KINDS.items()], ids=KINDS)
def test_each_kind_is_made_and_the_cluster_accepts_it(name, exercise_id, text):
    """A mutant that is refused would lose marks without testing any check."""
    scenario = exercise_scenario(exercise_id)
    trials = Trials(Simulation(scenario), read_exercise(scenario.exercise), MOST_WORK)
    solution, made = variations_of(trials, trials.exercise.solutions[0].steps)

    steps = next(
        item.steps for item in made if item.name == name and any(text in step.run + step.text for step in item.steps)
    )

    assert steps != solution.steps
    assert [
        step.outcome.text("stderr") for step in trials.run_like(solution, steps).timeline if step.outcome.exit
    ] == []


@pytest.fixture(scope="module")
def trials():
    start = Simulation(scenario_from_data(expanded({"like": "two-workers", "objects": [{"deployment": "web"}]})))
    exercise = read_exercise({"task": "Go.", "checks": [{"title": "Runs", "of": "deployment/web", "running": 3}]})
    return Trials(start, exercise, 10 * MOST_WORK)


DEPLOYMENT = json.dumps(expanded({"objects": [{"deployment": "web", "replicas": 3}]})["objects"][0])
WAYS_TO_SCALE = {
    "a flag": Step(run="kubectl scale deployment web --replicas=3"),
    "a flag and a space": Step(run="k scale deploy web --replicas 3"),
    "a patch": Step(run="""kubectl patch deployment web -p '{"spec": {"replicas": 3}}'"""),
    "a JSON patch": Step(
        run="""k patch deploy web --type json -p '[{"op": "replace", "path": "/spec/replicas", "value": 3}]'"""
    ),
    "a here-document": Step(run=f"cat <<EOF | kubectl apply -f -\n{DEPLOYMENT}\nEOF"),
    "an edit": Step(run="kubectl edit deployment web", saved=DEPLOYMENT),
}


@pytest.mark.parametrize("step", WAYS_TO_SCALE.values(), ids=WAYS_TO_SCALE)
def test_a_value_is_found_however_the_author_wrote_it(trials, step):
    solution, made = variations_of(trials, [step])

    raised = trials.run_like(solution, next(item.steps for item in made if item.name == "raise replicas"))

    assert raised.api.store.count("Pod") == 4


def test_a_file_of_any_shape_is_varied_or_left_alone(trials):
    fields = ["nodeSelector", "affinity", "nodeAffinity", "podAffinity", "containers", "tolerations", "volumes", "op"]
    fields += ["matchExpressions", "matchLabels", "labelSelector", "nodeSelectorTerms", "volumeMounts", "key", "path"]
    fields += ["operator", "values", "value", "image", "cpu", "requiredDuringSchedulingIgnoredDuringExecution"]
    chance = random.Random(0)

    def anything(depth):
        shape = chance.randrange(6 if depth else 1)
        if not shape:
            return chance.choice([None, True, 3, 0.5, "", "In", "add", "/a/0", "1e99"])
        items = [anything(depth - 1) for _ in range(chance.randrange(4))]
        return items if shape < 3 else {chance.choice(fields): item for item in items}

    made = [variations_of(trials, [Step(write="a.yaml", text=json.dumps(anything(3)))])[1] for _ in range(500)]

    assert sum(len(variations) > 1 for variations in made) > 20
