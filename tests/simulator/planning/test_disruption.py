"""`lose` and `drain`."""

from dataclasses import replace

import pytest

from simulator.limits import WEB
from simulator.planning.drain import Drain
from simulator.planning.lose import Lose
from simulator.planning.nodes import Nodes
from simulator.planning.questions import NodeChoice
from simulator.scenario import ScenarioError
from tests.builders import manifest, placements, pod
from tests.simulator.planning.clusters import (
    NODES,
    ask,
    budget,
    cluster,
    database,
    dumped,
    job,
    priority,
    replayed,
    workload,
)

FIRST, POOL = NodeChoice(["n1"]), NodeChoice(selector="pool=general")
AGENT = workload("agent", cpu="100m", kind="DaemonSet")
UNREACHABLE = {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}
PAIR = workload(replicas=2, cpu="500m")

LOSSES = {
    # rule: (objects, the answer, words)
    "replicas move, and a DaemonSet's pod need not": ([PAIR, AGENT], True, "whole again within 5m"),
    "they need room": ([workload(replicas=4)], False, "2 pods that no node takes"),
    "a bare pod is gone": ([pod(nodeName="n1")], False, "lost for good"),
    "a StatefulSet waits for the Node's deletion": (
        [workload(replicas=2, kind="StatefulSet")],
        False,
        "comes back once",
    ),
    "and then for its volume's zone": (database(2), False, "node affinity"),
    "a long toleration is waited for": (
        [workload(replicas=2, tolerations=[{**UNREACHABLE, "tolerationSeconds": 7200}])],
        True,
        "within 2h",
    ),
    "an endless one is not": ([workload(replicas=2, tolerations=[UNREACHABLE])], False, "for ever"),
    "a preempted pod is a loss too": (
        [
            priority("high", 9),
            workload(replicas=2, priorityClassName="high"),
            workload("low", nodeSelector={"kubernetes.io/hostname": "n2"}),
        ],
        False,
        "`low` has 1 pod",
    ),
    "pods that waited before do not count": ([PAIR, workload("big", cpu="9")], True, "waiting already"),
}


@pytest.mark.parametrize(("objects", "ok", "words"), LOSSES.values(), ids=LOSSES)
def test_lose(objects, ok, words):
    answer, said = ask(cluster(*objects), Lose(FIRST))

    assert (answer.ok, words in said) == (ok, True), said


def test_pods_that_are_starting_are_let_start_first():
    _, said = ask(cluster(workload(replicas=2, kind="StatefulSet"), steps=()), Lose(POOL))

    assert "keeps 2 pods" in said


def test_nothing_is_evicted_when_every_node_is_lost():
    answer, said = ask(cluster(PAIR), Lose(POOL))

    assert (answer.ok, "stops evicting" in said) == (False, True)


def test_the_control_plane_is_not_survived():
    simulation = cluster(nodes=[{"name": "n1", "role": "control-plane"}, "n2"], cluster="kubeadm")

    assert "etcd" in ask(simulation, Lose(FIRST))[0].problems[0].headline


DRAINS = {
    # rule: (objects, extra nodes, the answer, words)
    "a budget is waited for": ([workload(replicas=3, cpu="500m"), budget(maxUnavailable=1), AGENT], 0, True, "All 2"),
    "it may never allow it": ([PAIR, budget(minAvailable=2)], 0, False, "needs 2 healthy pods"),
    "two budgets forbid it": ([PAIR, budget(minAvailable=1), budget("other", minAvailable=1)], 0, False, "overlap"),
    "pods need room meanwhile": ([workload(replicas=4)], 0, False, "2 of 2 nodes"),
    "which a surge gives": ([workload(replicas=4)], 1, True, "copy of n1 in zone a"),
    "less its DaemonSets": ([AGENT, workload(replicas=2, cpu="1900m")], 1, True, "All 2"),
    "a bare pod blocks it": ([pod(nodeName="n2")], 0, False, "--force"),
    "a volume needs a node in its zone": (database(2), 1, False, "1 of 2 nodes cannot be drained cleanly: n2"),
    "so the surge goes round the zones": (database(2), 2, True, "n2 in zone b"),
    "scratch data is lost": ([workload(volumes=[{"name": "tmp", "emptyDir": {}}])], 0, True, "emptyDir data of `web`"),
}


@pytest.mark.parametrize(("objects", "surge", "ok", "words"), DRAINS.values(), ids=DRAINS)
def test_drain(objects, surge, ok, words):
    answer, said = ask(cluster(*objects), Drain(POOL, surge))

    assert (answer.ok, words in said) == (ok, True), said


def test_a_drains_scenario_ends_at_the_first_node_that_fails():
    simulation = cluster(workload(replicas=4))

    nodes = placements(replayed(simulation, ask(simulation, Drain(POOL))[0])).values()

    assert sorted(nodes, key=str) == [None, None, "n2", "n2"]


def test_a_node_that_was_cordoned_stays_so():
    simulation = cluster(PAIR, steps=["sleep 30", "kubectl cordon n1"])

    assert ask(simulation, Drain(POOL))[0].ok is False


PARTIAL_DUMPS = {
    # rule: (objects, the dumped kinds, the answer, words)
    "no nodes": ([PAIR], "Pod", None, "get nodes"),
    "a Deployment is made from its pods": ([PAIR], "Node Pod", True, "lacks the Deployment"),
    "a StatefulSet is not": ([workload(replicas=2, kind="StatefulSet")], "Node Pod", None, "get statefulsets"),
}


@pytest.mark.parametrize("question", [Lose(FIRST), Drain(FIRST)], ids=["lose", "drain"])
@pytest.mark.parametrize(("objects", "kinds", "ok", "words"), PARTIAL_DUMPS.values(), ids=PARTIAL_DUMPS)
def test_a_partial_dump(question, objects, kinds, ok, words):
    answer, said = ask(dumped(cluster(*objects), kinds), question)

    assert (answer.ok, words in said) == (ok, True), said


def test_a_volume_that_was_not_dumped_may_not_follow_its_pod():
    answer, said = ask(dumped(cluster(*database(2)), "Node Pod StatefulSet"), Drain(FIRST))

    assert (answer.ok, "lacks the volumes" in said) == (None, True), said


def with_attach_limits(replicas):
    disks, db = database(replicas)
    nodes = [{**NODES[0], "name": name, "attachLimits": {"disk.podium.local": 1}} for name in (NODES[0]["name"], "n2")]
    simulation = cluster({**disks, "provisioner": "disk.podium.local"}, db, nodes=nodes)
    return dumped(simulation, extra=simulation.api.store.all("CSINode"))


def test_a_drain_stops_at_the_other_nodes_attach_limit():
    answer, said = ask(with_attach_limits(2), Drain(FIRST))

    assert (answer.ok, "volume" in said) == (False, True), said


def test_a_new_node_has_the_attach_limit_of_its_pool():
    assert sum(ask(with_attach_limits(4), Nodes())[0].add.values()) == 2


def test_pods_that_were_given_a_sidecar_leave_no_answer():
    simulation = cluster(PAIR)
    sidecar = {"name": "proxy", "image": "proxy", "resources": {"requests": {"cpu": "100m"}}}
    pods = [
        {**item, "spec": {**item["spec"], "containers": [*item["spec"]["containers"], sidecar]}}
        for item in simulation.api.store.all("Pod")
    ]

    answer, said = ask(dumped(simulation, "Node Deployment ReplicaSet", pods), Lose(FIRST))

    assert (answer.ok, "request more than their template" in said) == (None, True), said


def test_too_much_work_is_no_answer():
    answer, _ = ask(
        cluster(workload(replicas=4), steps=(), limits=replace(WEB, total_work=20_000), version=1), Drain(POOL, 9)
    )

    assert answer.ok is None


@pytest.mark.parametrize(
    ("nodes", "words"),
    [
        (NodeChoice(), "at least one node"),
        (NodeChoice(["n11"]), "Did you mean n1"),
        (NodeChoice(selector="pool=genral"), "Did you mean pool=general"),
        (NodeChoice(selector="pool in"), "cannot be read"),
    ],
)
def test_the_nodes_must_exist(nodes, words):
    with pytest.raises(ScenarioError, match=words):
        ask(cluster(), Lose(nodes))


def test_a_pod_that_has_found_room_on_a_surge_node_must_find_it_again():
    assert ask(cluster(workload(replicas=6)), Drain(NodeChoice(["n1"]), surge=1))[0].ok is False


def test_a_dump_without_pods_earns_no_yes():
    nodes_alone, choice = dumped(cluster(workload()), "Node"), NodeChoice(["n1"])

    assert [ask(nodes_alone, question(choice))[0].ok for question in (Lose, Drain)] == [None, None]


def test_a_new_pod_is_not_taken_for_a_dumped_one_of_the_same_name():
    assert ask(dumped(cluster(job())), Drain(NodeChoice(["n1", "n2"])))[0].ok


def test_pods_that_ignore_the_cordon_are_named():
    assert "despite its cordon" in ask(cluster(workload(nodeName="n1")), Drain(NodeChoice(["n1"])))[1]


@pytest.mark.parametrize(("counted", "ok"), [("pods", True), ("count/pods", False)])
def test_a_quota_stops_counting_the_pods_that_a_dead_node_keeps(counted, ok):
    simulation = cluster(manifest("ResourceQuota", "q", spec={"hard": {counted: "2"}}), workload(replicas=2))

    assert ask(simulation, Lose(NodeChoice(["n1"])))[0].ok is ok
