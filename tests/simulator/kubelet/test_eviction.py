from tests.builders import manifest, pod, pod_key, run
from tests.simulator.cluster_views import census, change_node, states, taints, workload

USAGE = {"greedy": {"memory": "900Mi"}, "hungry": {"memory": "300Mi"}, "important": {"memory": "2Gi"}}


def resident(name, **spec):
    return pod(name, nodeName="node01", requests={"memory": "100Mi"}, **spec)


def pressed():
    objects = [
        manifest("PriorityClass", "high", value=1000),
        resident("critical", priorityClassName="system-node-critical"),
        resident("frugal"),
        resident("greedy"),
        resident("hungry"),
        resident("important", priorityClassName="high"),
    ]
    simulation = run(objects=objects, usage=USAGE)
    change_node(simulation, "node01", pressure=["memory"])
    return simulation


def test_pods_go_by_excess_then_priority_and_critical_ones_stay():
    simulation = pressed()
    simulation.run("sleep 600")

    evictions = [event for event in simulation.api.events if event.reason == "Evicted"]
    assert [event.about["metadata"]["name"] for event in evictions] == ["greedy", "hungry", "important", "frugal"]
    assert [event.time - evictions[0].time for event in evictions] == [0, 10, 20, 30]
    assert states(simulation)["critical"] == "Running"


def test_the_message_and_the_countdown_name_the_pods():
    simulation = pressed()

    assert simulation.api.get(pod_key("greedy"))["status"]["message"] == (
        "The node was low on resource: memory. "
        "Container main was using 900Mi, request is 100Mi, has larger consumption of memory. "
    )
    assert [due.what for due in simulation.timeline[-1].due] == [
        "hungry is evicted from node01, which is low on memory."
    ]


def test_the_taint_outlasts_the_pressure_by_five_minutes():
    simulation = pressed()
    change_node(simulation, "node01", pressure=[])

    simulation.run("sleep 295")
    assert taints(simulation, "node01") == ["memory-pressure:NoSchedule"]
    assert states(simulation)["hungry"] == "Running"
    simulation.run("sleep 5")
    assert taints(simulation, "node01") == []


def test_pressure_does_not_chase_a_daemon_for_ever():
    simulation = run(objects=[workload("DaemonSet")], nodes=["node01"])
    change_node(simulation, "node01", pressure=["memory"])

    assert simulation.timeline[-1].due == ()
    assert census(simulation) == {"Running node01": 1}
