import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.limits import WEB
from simulator.results import outcome_digest, result_json
from simulator.scenario import ScenarioError, Step
from simulator.scenario_file import dump_scenario
from tests.builders import deployment, placements, pod, run

LINES = [
    "kubectl create deployment web --image=nginx --replicas=3",
    "kubectl scale deployment web --replicas=7",
    "kubectl set resources deployment web --requests=cpu=1500m",
    "kubectl rollout undo deployment web",
    "kubectl run solo --image=nginx",
    "kubectl delete pods -l app=web",
    "kubectl drain node01 --force",
    "kubectl uncordon node01",
    "kubectl taint node node02 a=b:NoExecute",
    "kubectl create quota q --hard=pods=4",
    "ssh node02 sudo systemctl stop kubelet",
    "sleep 400",
    "x=$x.; echo $x >> f; cat f",
    "kubectl get all -o wide; kubectl get events",
]
SOME_LINES = st.lists(st.sampled_from(LINES), max_size=5)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(SOME_LINES, SOME_LINES, SOME_LINES)
def test_going_on_from_a_fork_equals_a_replay_whatever_its_parent_does(first, parents, childs):
    parent = run(LINES[0], *first)
    child = parent.fork()
    for simulation, lines in ((parent, parents), (child, childs)):
        for line in lines:
            simulation.run(line)

    assert result_json(child) == result_json(run(LINES[0], *first, *childs))
    assert result_json(parent) == result_json(run(LINES[0], *first, *parents))


def test_processes_with_different_hash_seeds_agree(tmp_path):
    path = tmp_path / "scenario.yaml"
    path.write_text(dump_scenario(run(*LINES, *LINES, nodes=("node01", "node02", "node03")).scenario))
    command = [sys.executable, Path(__file__).parents[2] / "manage.py", "simulate", "--json", path]

    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "123"}

    assert len(outputs) == 1


def test_names_and_ties_are_pinned():
    """A change here would reshuffle every saved link."""
    assert placements(run(LINES[0], nodes=list("abcde"))) == {
        "web-c8495f8757-5d8dg": "d",
        "web-c8495f8757-8zcnp": "e",
        "web-c8495f8757-lhq7g": "c",
    }


def test_the_seed_decides_ties_but_not_names():
    results = [placements(run(LINES[0], nodes=list("abcde"), seed=seed)) for seed in range(5)]

    assert len({tuple(result) for result in results}) == 1
    assert len({tuple(result.values()) for result in results}) > 1


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("kubectl create deployment big --image=x --replicas=1000000000", "10,000 pods"),
        ("sleep 1e12", "365 days"),
        ("kubectl create deployment big --image=x --replicas=9000", "units of work"),
    ],
)
def test_a_step_past_a_limit_is_undone_and_the_next_one_works(line, limit):
    limits = replace(WEB, step_work=100_000)
    simulation = run(f"kubectl run early --image=x; {line}", "kubectl run later --image=x", limits=limits)

    refused = simulation.timeline[1]
    assert refused.refused
    assert limit in refused.outcome.text("stderr")
    assert list(placements(simulation)) == ["later"]


def test_the_history_is_bounded_and_a_step_that_changes_less_still_runs():
    lines = "kubectl create deployment web --image=x --replicas=50", "kubectl run later --image=x"
    simulation = run(*lines, limits=replace(WEB, changes=100))

    assert "100 changes to objects" in simulation.timeline[1].outcome.text("stderr")
    assert list(placements(simulation)) == ["later"]


def test_once_the_whole_budget_is_spent_every_step_is_refused_and_the_cluster_stays():
    nodes, limits = [{"name": "cp", "role": "control-plane"}, "a"], replace(WEB, total_work=200_000)
    lines = ["kubectl run early --image=x", "kubectl create deployment big --image=x --replicas=9000", "ls", "ls"]

    simulation = run(*lines, nodes=nodes, cluster="kubeadm", limits=limits)

    assert [result.refused for result in simulation.timeline[1:]] == [False, True, True, True]
    assert "in one scenario" in simulation.timeline[-1].outcome.text("stderr")
    assert placements(simulation)["early"] == "a"


def test_resizing_a_node_keeps_the_rest_and_wakes_a_pending_pod():
    simulation = run("kubectl label node a k=v", nodes=["a"], objects=[pod(requests={"cpu": "6"})])
    assert placements(simulation) == {"web": None}

    simulation.run(Step(node={"name": "a", "cpu": 8}))

    assert placements(simulation) == {"web": "a"}
    assert simulation.run("kubectl get nodes -l k=v -o name").outcome.text("stdout") == "node/a\n"


def test_setup_steps_are_part_of_the_start():
    simulation = run(setup=["kubectl run web --image=x"])

    assert (len(simulation.timeline), list(placements(simulation))) == (1, ["web"])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"objects": [deployment(replicas=-1)]}, r"objects\[0\]: .*spec.replicas"),
        ({"nodes": ["Node One"]}, r"nodes\[0\]: .*RFC 1123"),
        ({"setup": ["false"]}, r"setup\[0\] failed"),
    ],
)
def test_a_start_that_cannot_be_is_named(keys, words):
    with pytest.raises(ScenarioError, match=words):
        run(**keys)


def test_the_digest_follows_placements():
    here, there = (run(objects=[pod(nodeSelector={"kubernetes.io/hostname": node})]) for node in ("node01", "node02"))

    assert outcome_digest(here) == outcome_digest(here.fork()) != outcome_digest(there)
