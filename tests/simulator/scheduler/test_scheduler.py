"""The scheduler in a running cluster: its queue, its retries and what it writes."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from simulator.kube.objects import condition_of
from simulator.limits import WEB
from simulator.scenario import Step
from simulator.scheduler.replay import explain_cycle, explain_now
from simulator.scheduler.tuning import with_weights
from tests.builders import deployment, manifest, placements, pod, pod_key, run
from tests.simulator.scheduler.trials import REQUIRED, pod_term, trial

HIGH = manifest("PriorityClass", "high", value=100)
WHOLE_NODE = {"cpu": "4"}
ONE_NODE = ["node01"]


def tried(result):
    return [(cycle.pod.name, cycle.node) for cycle in result.cycles]


def message_of(simulation, name):
    return condition_of(simulation.api.get(pod_key(name)), "PodScheduled").get("message")


def scheduler_events(simulation):
    return [(event.reason, event.message) for event in simulation.api.events if event.source == "default-scheduler"]


def test_the_queue_goes_by_priority_then_arrival():
    start = run(nodes=ONE_NODE, objects=[HIGH, pod("b"), pod("a"), pod("c", priorityClassName="high")]).timeline[0]

    assert [cycle.pod.name for cycle in start.cycles] == ["c", "b", "a"]
    assert (start.cycles[0].queued_behind, start.cycles[0].next_in_queue) == (2, (pod_key("b"), pod_key("a")))


HELD_BACK = {"a gate": {"schedulingGates": [{"name": "wait"}]}, "another scheduler": {"schedulerName": "nobody"}}


@pytest.mark.parametrize("spec", HELD_BACK.values(), ids=HELD_BACK)
def test_a_pod_that_is_held_back_gets_no_cycle(spec):
    simulation = run(objects=[pod(**spec)])

    assert (simulation.timeline[0].cycles, placements(simulation)) == ((), {"web": None})


RETRIES = {
    # what changes: (the waiting pod's spec, the step)
    "a node's label": ({"nodeSelector": {"a": "b"}}, "kubectl label node node01 a=b"),
    "a pod leaves": ({"requests": WHOLE_NODE}, "kubectl delete pod old"),
    "a node grows": ({"requests": WHOLE_NODE}, {"node": {"name": "node01", "cpu": 8}}),
    "a pod's label": ({"affinity": {"podAntiAffinity": {REQUIRED: [pod_term("old")]}}}, "kubectl label pod old app-"),
    "a pod that it needs arrives": (
        {"affinity": {"podAffinity": {REQUIRED: [pod_term("db")]}}},
        "kubectl apply -f db.json",
    ),
}


@pytest.mark.parametrize(("spec", "step"), RETRIES.values(), ids=RETRIES)
def test_a_waiting_pod_is_tried_again(spec, step):
    objects = [pod("old", requests={"cpu": "1"}), pod(**spec)]

    simulation = run(step, nodes=ONE_NODE, objects=objects, files={"db.json": pod("db")})

    assert tried(simulation.timeline[0])[-1] == ("web", None)
    assert tried(simulation.timeline[1])[-1] == ("web", "node01")
    assert simulation.timeline[1].cycles[-1].attempt == 2


def test_a_retry_shows_only_when_the_message_changes():
    steps = ("kubectl label node node01 a=b", "kubectl taint node node01 a:NoSchedule")

    simulation = run(*steps, nodes=ONE_NODE, objects=[pod(requests={"cpu": "5"})])

    assert [len(result.cycles) for result in simulation.timeline] == [1, 0, 1]
    assert "1 node(s) had untolerated taint(s)" in message_of(simulation, "web")


def test_a_later_placement_refreshes_an_earlier_message():
    simulation = run(
        nodes=ONE_NODE, objects=[pod(requests={"cpu": "5", "memory": "5Gi"}), pod("b", requests={"memory": "5Gi"})]
    )

    assert "1 Insufficient cpu, 1 Insufficient memory." in message_of(simulation, "web")


def test_room_for_two_of_many_waiting_replicas_costs_two_cycles():
    objects = [deployment(replicas=30, requests={"cpu": "1"})]

    simulation = run({"node": {"name": "node01", "cpu": 6}}, nodes=ONE_NODE, objects=objects)

    assert [node for _, node in tried(simulation.timeline[1])] == ["node01", "node01"]


def test_preemption_evicts_then_binds_in_a_later_cycle():
    files = {"web.json": pod(requests=WHOLE_NODE, priorityClassName="high")}

    simulation = run(
        "kubectl apply -f web.json", nodes=ONE_NODE, objects=[HIGH, pod("old", requests=WHOLE_NODE)], files=files
    )

    first, second = simulation.timeline[1].cycles
    assert (first.nominated, first.victims, second.node) == ("node01", (pod_key("old"),), "node01")
    assert scheduler_events(simulation)[1:] == [
        ("Preempted", f"Preempted by pod {simulation.api.get(pod_key('web'))['metadata']['uid']} on node node01"),
        ("FailedScheduling", first.message),
        ("Scheduled", "Successfully assigned default/web to node01"),
    ]


def test_preempting_a_static_pod_makes_no_real_room():
    static = json.dumps(pod("static", requests=WHOLE_NODE))
    steps = (
        "ssh node01",
        f"echo '{static}' | sudo tee /etc/kubernetes/manifests/a.yaml",
        "exit",
        "kubectl apply -f web",
    )
    files = {"web": pod(requests=WHOLE_NODE, priorityClassName="high")}

    simulation = run(*steps, nodes=ONE_NODE, objects=[HIGH], files=files)

    assert tried(simulation.timeline[-1]) == [("web", None), ("web", "node01")]
    assert simulation.api.get(pod_key("web"))["status"]["reason"] == "OutOfcpu"


def test_pods_with_provisioned_volumes_get_one_cycle_each_and_see_each_other():
    late = manifest("StorageClass", "late", provisioner="podium.local/simple", volumeBindingMode="WaitForFirstConsumer")
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": "late", "resources": {"requests": {"storage": "1Gi"}}}
    claims = [manifest("PersistentVolumeClaim", name, spec=spec) for name in "ab"]
    pods = [
        pod(name, requests=WHOLE_NODE, volumes=[{"name": "d", "persistentVolumeClaim": {"claimName": name}}])
        for name in "ab"
    ]

    simulation = run(objects=[late, *claims, *pods])

    assert dict(tried(simulation.timeline[0])) == placements(simulation)
    assert sorted(node for _, node in tried(simulation.timeline[0])) == ["node01", "node02"]


def test_replicas_whose_volume_is_never_made_come_to_rest():
    late = manifest("StorageClass", "late", provisioner="ebs.csi.aws.com", volumeBindingMode="WaitForFirstConsumer")
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": "late", "resources": {"requests": {"storage": "1Gi"}}}
    web = deployment(replicas=3, volumes=[{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}])
    objects = [late, manifest("PersistentVolumeClaim", "data", spec=spec), web]

    simulation = run("k label node node01 a=b", objects=objects)

    assert not simulation.timeline[-1].refused
    assert [item["spec"].get("nodeName") for item in simulation.api.store.all("Pod")] == [None] * 3


def test_seeds_draw_evenly_among_tied_nodes():
    drawn = Counter(trial({"n1": {}, "n2": {}, "n3": {}}, seed=seed).cycle.node for seed in range(90))

    assert min(drawn[name] for name in ("n1", "n2", "n3")) >= 20


def test_a_large_cluster_is_searched_in_part_and_in_turn():
    names = [f"n{index}" for index in range(150)]
    simulation = run(nodes=names, objects=[pod("a"), pod("b")])

    first, second = (explain_cycle(simulation.api, cycle, None) for cycle in simulation.timeline[0].cycles)

    assert (list(first.examined), list(second.examined)) == (names[:100], names[:50] + names[100:])


def test_a_what_if_decides_again_and_writes_nothing():
    simulation = run(objects=[pod("old", nodeName="node01", requests={"cpu": "2", "memory": "4Gi"}), pod()])
    (cycle,), revision = simulation.timeline[0].cycles, simulation.api.store.revision
    packing = with_weights(None, "default-scheduler", {}, "MostAllocated")

    assert (cycle.node, explain_cycle(simulation.api, cycle, packing).cycle.node) == ("node02", "node01")
    assert explain_now(simulation.api, pod_key("web"), None).cycle.node == "node02"
    assert simulation.api.store.revision == revision


def test_a_pod_that_is_made_again_queues_as_a_new_one():
    objects = [HIGH, pod("first", requests={"cpu": "5"}), pod(requests={"cpu": "5"})]
    simulation = run(nodes=ONE_NODE, objects=objects)
    simulation.api.delete(pod_key("web"))
    simulation.api.create(pod(requests={"cpu": "5"}, priorityClassName="high"))

    cycle, *_ = simulation.run(Step(node={"name": "node01", "cpu": 5})).cycles

    assert (cycle.pod.name, cycle.node, cycle.attempt) == ("web", "node01", 1)


def test_a_flood_of_pods_with_many_terms_is_refused_before_any_is_scheduled():
    term = {"labelSelector": {"matchLabels": {"app": "web"}}}
    terms = [{**term, "topologyKey": f"key{number}"} for number in range(300)]
    files = {"web": deployment(replicas=900, affinity={"podAntiAffinity": {REQUIRED: terms}})}
    simulation, cycles = run(files=files, limits=replace(WEB, step_work=3_000_000)), []
    simulation.cluster.scheduler.progress = lambda done, left: cycles.append(done)

    assert "units of work" in simulation.run("kubectl apply -f web").outcome.text("stderr")
    assert cycles == []
