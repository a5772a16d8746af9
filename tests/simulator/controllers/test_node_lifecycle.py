import pytest

from simulator.kube.objects import is_ready
from tests.builders import deployment, manifest, pod, pod_key, run
from tests.simulator.cluster_views import census, states, taints, workload

BOTH = ["unreachable:NoExecute", "unreachable:NoSchedule"]
TIMELINE = {
    # seconds after the kubelet stops: (its node's taints, pods)
    49: ([], {"Running node01": 1}),
    50: (["unreachable:NoSchedule"], {"Running node01": 1}),
    55: (BOTH, {"Running node01": 1}),
    354: (BOTH, {"Running node01": 1}),
    355: (BOTH, {"Terminating node01": 1, "Running node02": 1}),
}
NODES = [{"name": "node01", "cpu": 16}, "node02"]


def stopped(seconds, *objects, nodes=NODES, down=("node01",)):
    stops = "".join(f"ssh {node} systemctl stop kubelet; " for node in down)
    return run(f"{stops}sleep {seconds - 1}", nodes=nodes, objects=list(objects))


@pytest.mark.parametrize("seconds", TIMELINE)
def test_the_timeline_of_a_stopped_kubelet(seconds):
    simulation = stopped(seconds, deployment())

    assert (taints(simulation, "node01"), census(simulation)) == TIMELINE[seconds]


def test_pods_lose_ready_and_regain_it_when_the_kubelet_is_back_in_time():
    simulation = stopped(100, pod())
    assert not is_ready(simulation.api.get(pod_key("web")))

    simulation.run("ssh node01 systemctl start kubelet; sleep 600")

    assert is_ready(simulation.api.get(pod_key("web")))


WAYS_OUT = {
    "the kubelet returns": "ssh node01 systemctl start kubelet",
    "the deletion is forced": "kubectl delete pod web-0 $now",
    "the node is deleted": "kubectl delete node node01; sleep 60",
    "the node is out of service": "kubectl taint node node01 node.kubernetes.io/out-of-service:NoExecute",
}


@pytest.mark.parametrize("line", WAYS_OUT.values(), ids=WAYS_OUT)
def test_a_stateful_set_waits_for_its_terminating_pod(line):
    simulation = stopped(3600, workload("StatefulSet"))
    assert census(simulation) == {"Terminating node01": 1}

    simulation.run(line)

    assert states(simulation) == {"web-0": "Running"}


ZONES = {
    # rule: (nodes, those down, seconds, those with a NoExecute taint)
    "one node every ten seconds": (5, 2, 60, 1),
    "then the next": (5, 2, 65, 2),
    "none when all are down": (2, 2, 600, 0),
    "none when most of a small zone is down": (5, 3, 600, 0),
    "half is not most": (6, 3, 600, 3),
}


@pytest.mark.parametrize(("size", "down", "seconds", "tainted"), ZONES.values(), ids=ZONES)
def test_eviction_is_paced_by_zone(size, down, seconds, tainted):
    names = [f"n{index}" for index in range(size)]
    simulation = stopped(seconds, nodes=names, down=names[:down])

    assert sum(taints(simulation, name) == BOTH for name in names) == tainted


def test_an_imported_node_keeps_its_conditions_and_taints_until_its_kubelet_starts():
    given = {"taints": [{"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}]}
    node = manifest("Node", "old", spec=given, status={"conditions": [{"type": "Ready", "status": "Unknown"}]})
    simulation = run("sleep 600", objects=[node])
    assert taints(simulation, "old") == ["unreachable:NoSchedule"]

    simulation.run("ssh old systemctl start kubelet")

    assert taints(simulation, "old") == []
