import pytest

from tests.builders import deployment, run
from tests.simulator.cluster_views import census, change_node, states, workload

TOO_BIG = {"nodeName": "node01", "requests": {"cpu": "6"}}
TOLERANT = {"tolerations": [{"key": "repair", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 0}]}


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "DaemonSet"])
def test_a_loop_is_cut_explained_and_ends_when_the_node_grows(kind):
    spec = {"nodeName": "node01"} if kind == "DaemonSet" else TOO_BIG
    simulation = run(nodes=[{"name": "node01", "pods": 0}], files={"w": workload(kind, **spec)})

    assert "Podium stops after 5 rounds" in simulation.run("kubectl apply -f w").notices[0]
    before = census(simulation)
    simulation.run("sleep 86400")
    assert census(simulation) == before
    change_node(simulation, "node01", cpu=8, pods=10)
    assert census(simulation)["Running node01"] == 1


@pytest.mark.parametrize("spec", [{"nodeName": "node01"}, TOLERANT], ids=["pinned", "tolerated for no time"])
def test_a_loop_of_taint_evictions_is_cut(spec):
    simulation = run(nodes=[{"name": "node01", "taints": ["repair:NoExecute"]}], objects=[deployment(**spec)])
    assert "evicted by a NoExecute taint" in simulation.timeline[0].notices[0]

    simulation.run("kubectl taint node node01 repair-")

    assert census(simulation) == {"Running node01": 1}


def test_a_slow_loop_is_cut_too():
    patient = {"tolerations": [{**TOLERANT["tolerations"][0], "tolerationSeconds": 5}]}
    simulation = run(nodes=[{"name": "node01", "taints": ["repair:NoExecute"]}], objects=[deployment(**patient)])

    assert simulation.run("sleep 60").notices == ()
    assert "Podium stops after 100 rounds" in simulation.run("sleep 86400").notices[0]


def test_evicting_many_pods_in_turn_is_no_loop(monkeypatch):
    monkeypatch.setattr("simulator.controllers.replacement_loops.MOST_ROUNDS", 5)
    simulation = run(nodes=["node01"], objects=[deployment(replicas=8)])
    change_node(simulation, "node01", pressure=["disk"])

    simulation.run("sleep 100")

    assert census(simulation) == {"Evicted node01": 8, "Pending -": 8}


def test_many_evictions_in_one_instant_are_no_loop():
    names = [f"n{index}" for index in range(9)]
    line = f"for n in {' '.join(names[:-1])}; do kubectl taint node $n repair:NoExecute; done"
    simulation = run(line, nodes=names, objects=[deployment(replicas=9)])

    assert census(simulation) == {"Running n8": 9}
    assert simulation.timeline[-1].notices == ()


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "DaemonSet", "Job"])
def test_a_refused_workload_tries_again_when_admission_changes(kind):
    simulation = run("kubectl apply -f w", nodes=["node01"], files={"w": workload(kind, priorityClassName="gold")})
    assert "FailedCreate" in [event.reason for event in simulation.api.events]

    simulation.run("kubectl create priorityclass gold --value=5")

    assert census(simulation) == {"Running node01": 1}


def test_a_failure_rule_without_a_status_matches_a_true_condition():
    rule = {"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}
    job = workload("Job", spec={"backoffLimit": 0, "podFailurePolicy": {"rules": [rule]}})
    simulation = run("kubectl drain node01", "kubectl uncordon node01", "sleep 10", nodes=["node01"], objects=[job])

    assert list(states(simulation).values()) == ["Running"]
