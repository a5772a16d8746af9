"""Each example does what its description says."""

import pytest

from playground.scenarios.examples import examples
from simulator.explain.failing.diagnosis import why_failing
from simulator.explain.fixes.cures import find_cures
from simulator.planning.lose import Lose
from simulator.planning.questions import NodeChoice, plan
from simulator.simulation import simulate
from tests.simulator.cluster_views import failing

# Each app's nodes at the end, in order. None is a Pending pod.
OUTCOMES = {
    "prefer-ssd": {"db": ["worker-3"]},
    "no-room": {"report": [None]},
    "missing-label": {"db": [None]},
    "taints": {"notebook": ["worker-1"], "train": ["worker-2"]},
    "one-per-node": {"web": [None, "worker-1", "worker-2", "worker-3", "worker-4"]},
    "preemption": {"checkout": ["worker-1"]},
    "drain": {"web": ["worker-2"] * 3 + ["worker-3"] * 3},
    "volume-zone": {"db": [None]},
    "dead-scheduler": {"web": [None]},
    "more-replicas": {"web": ["worker-1"] * 3},
    "more-nodes": {"web": ["general-new-2"] * 2, "logs": ["general-new-1", "general-new-2"]},
    "attach-limit": {"db": [None, "worker-1", "worker-1", "worker-2", "worker-2"]},
    "pod-security": {"agent": [], "web": ["worker-1", "worker-2"]},
    "second-scheduler": {"batch": ["worker-1"] * 3, "web": ["worker-1", "worker-2", "worker-3"]},
    "pasted-dump": {"report": [None]},
}


def nodes_of(simulation, app):
    pods = [pod for pod in simulation.api.store.all("Pod") if pod["metadata"]["name"].split("-")[0] == app]
    return sorted((pod["spec"].get("nodeName") for pod in pods if "deletionTimestamp" not in pod["metadata"]), key=str)


@pytest.mark.parametrize("name", examples())
def test_an_example_runs_cleanly(name):
    simulation = simulate(examples()[name])

    assert [result.outcome.text("stderr") for result in simulation.timeline if result.outcome.exit] == []
    assert {app: nodes_of(simulation, app) for app in OUTCOMES.get(name, {})} == OUTCOMES.get(name, {})


def test_the_other_examples_make_their_point():
    def placed(name, app):
        return nodes_of(simulate(examples()[name]), app)

    assert placed("side-by-side", "web") == placed("side-by-side", "cache") != [None, None]
    assert placed("zone-spread", "web").count(None) == 1
    assert set(placed("node-failure", "web")) == {"worker-1", "worker-3"}
    assert len(set(placed("bin-packing", "render"))) == 2
    assert None not in placed("many-nodes", "web")


def test_each_broken_pod_stops_at_its_own_fault_and_has_a_fix():
    simulation = simulate(examples()["not-running"])
    faults = {key.name: why_failing(simulation, key).evidence[0].ailment.fault for key in failing(simulation)}

    assert faults == {"web": "image", "cache": "reference", "db": "exit", "api": "probe"}
    assert all(find_cures(simulation, key) for key in failing(simulation))


def test_a_deferred_resize_is_granted_once_the_other_pod_has_gone():
    simulation = simulate(examples()["resize"])

    def granted():
        return simulation.api.store.all("Pod")[0]["status"]["containerStatuses"][0]["resources"]["requests"]["cpu"]

    assert granted() == "2"
    simulation.run("kubectl delete pod web")
    assert granted() == "3"


def test_what_if_can_answer_for_the_pasted_dump():
    answer = plan(simulate(examples()["pasted-dump"]), Lose(NodeChoice(("node-b1",))))

    assert answer.ok is False
