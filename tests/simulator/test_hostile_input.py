"""Any input gives a result or a user's error. PODIUM_FUZZ_ROUNDS makes a long run of this."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from simulator.explain.pending.diagnosis import waiting, why_pending
from simulator.importing import import_cluster
from simulator.kube.schema import reference_to, resolve
from simulator.manifests.checking import problems_in
from simulator.manifests.pasting import repair
from simulator.manifests.reading import read_documents, read_value
from simulator.manifests.writing import to_yaml
from simulator.results import result_json
from simulator.scenario import ScenarioError, Step
from simulator.scenario_file import load_scenario, scenario_to_data
from simulator.simulation import simulate
from tests.builders import run

FIRST, ROUNDS = (
    int(os.environ.get(f"PODIUM_FUZZ_{name}", default)) for name, default in (("FIRST", 0), ("ROUNDS", 40))
)
CASES = Path(__file__).parents[1] / "conformance" / "cases"
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    3,
    1.5,
    2**40,
    "",
    "x",
    "50%",
    "1Gi",
    "a/b",
    "é\n",
    [],
    [None],
    ["x"],
    [{}],
    {},
    {"x": "y"},
]
ODD_TEXT = [*":-#&*!|>'\"{}[],?%@\t\n \ufeff\x00é", "---\n", "<<: ", "*a", "&a ", "!!int ", "? "]
LOOKS = "kubectl get -f f -o wide; kubectl describe -f f; kubectl describe pods,nodes; kubectl get all; sleep 70"


@pytest.fixture(scope="module")
def scenarios():
    families = ("basics", "operations", "reports", "workloads")
    return [load_scenario(path.read_bytes()) for family in families for path in sorted((CASES / family).glob("*.yaml"))]


@pytest.fixture(scope="module")
def manifests(scenarios):
    """One list for each kind, so that rare kinds get their turn."""
    found = [item.value for scenario in scenarios for text in scenario.files.values() for item in read_documents(text)]
    found += read_value((Path(__file__).parent / "importing" / "dump.yaml").read_text())["items"]
    found += [item for scenario in scenarios for item in scenario.objects]
    return [[item for item in found if item["kind"] == kind] for kind in sorted({item["kind"] for item in found})]


def rounds():
    return map(Random, range(FIRST, FIRST + ROUNDS))


def sample(random, schema, depth=0):
    """A value of the right type, which reaches the rules behind decoding."""
    schema = resolve(schema)
    if names := sorted(schema.get("properties", ())):
        chosen = random.sample(names, min(len(names), random.randint(0, 3))) if depth < 4 else []
        return {name: sample(random, schema["properties"][name], depth + 1) for name in chosen}
    if "items" in schema:
        return [sample(random, schema["items"], depth + 1)]
    kinds = {"integer": [0, -1, 1, 5], "boolean": [True, False], "object": [{}, {"cpu": "1"}]}
    return random.choice(kinds.get(schema.get("type"), ["", "x", "1", "Always", "2025-01-01T00:00:00Z"]))


def damaged(random, value):
    """One field removed, given an odd value, or added."""
    root = json.loads(json.dumps(value))
    places, holders = [], [(root, reference_to(str(root.get("apiVersion")), str(root.get("kind"))) or {})]
    for holder, schema in holders:
        schema = resolve(schema)
        places.append((holder, schema))
        for key, item in enumerate(holder) if isinstance(holder, list) else holder.items():
            if isinstance(item, dict | list):
                holders.append((item, schema.get("items") or schema.get("properties", {}).get(key, {})))
    holder, schema = random.choice(places)
    keys = list(range(len(holder)) if isinstance(holder, list) else holder)
    if isinstance(holder, dict) and "properties" in schema and random.random() < 0.5:
        name = random.choice(sorted(schema["properties"]))
        holder[name] = sample(random, schema["properties"][name])
    elif keys and random.random() < 0.4:
        del holder[random.choice(keys)]
    elif keys:
        holder[random.choice(keys)] = random.choice(ODD_VALUES)
    return root


def look_at(simulation):
    assert len(result_json(simulation)["steps"]) == len(simulation.timeline) - 1
    assert all(why_pending(simulation, subject).headline for subject in waiting(simulation))


def test_damaged_manifests(manifests):
    for random in rounds():
        sound = random.choice(random.choice(manifests))
        broken = damaged(random, sound)
        steps = random.choice([["kubectl apply -f f"], ["kubectl apply -f sound", "kubectl apply -f f"]])
        files = {"sound": sound, "f": broken}

        look_at(run("kubectl create ns shop", *steps, LOOKS, "kubectl delete -f f --wait=false", files=files))
        assert all(problem.line >= 1 for problem in problems_in(to_yaml(broken)))


def test_damaged_patches(manifests):
    for random in rounds():
        sound = random.choice(random.choice(manifests))
        patch = damaged(random, sound)
        patch[random.choice(["$patch", "$retainKeys", "$setElementOrder/x", "kind"])] = random.choice(ODD_VALUES)
        operation = {"op": random.choice(["add", "move", "copy", "test", "replace"]), "from": "/spec", "value": patch}
        operation["path"] = random.choice(["", "/", "/spec", "/spec/x/0", "/metadata/name", "/status"])
        lines = [f"kubectl patch -f f --patch-file p {flag}" for flag in ("", "--type=merge", "--subresource=status")]
        files = {"f": sound, "p": patch, "j": [operation]}

        look_at(run("kubectl apply -f f", *lines, "kubectl patch -f f --patch-file j --type=json", LOOKS, files=files))


def test_damaged_scenarios_and_dumps(scenarios, manifests):
    for random in rounds():
        objects = [random.choice(random.choice(manifests)) for _ in range(3)]
        broken = [damaged(random, objects[0]), *objects[1:]]
        data = scenario_to_data(random.choice(scenarios).up_to(2))
        for text in (json.dumps(damaged(random, data)), json.dumps({**data, "objects": broken})):
            with suppress(ScenarioError):
                look_at(simulate(load_scenario(text).then(Step(run=LOOKS))))
        with suppress(ScenarioError):
            look_at(simulate(import_cluster([json.dumps(item) for item in broken]).scenario))


def test_damaged_text(manifests):
    for random in rounds():
        characters = list(random.choice([to_yaml, json.dumps])(random.choice(random.choice(manifests))))
        for _ in range(3):
            characters[random.randrange(len(characters))] = random.choice(ODD_TEXT)
        text = "".join(characters)

        look_at(run("kubectl apply -f f", files={"f": text}))
        assert all(problem.line >= 1 for problem in problems_in(repair(text)))
