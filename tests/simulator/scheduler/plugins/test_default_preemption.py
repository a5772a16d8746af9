import pytest

from tests.builders import manifest, pod
from tests.simulator.scheduler.trials import trial

CLASSES = [manifest("PriorityClass", f"p{value}", value=value) for value in (1, 2, 3, 9)]


def running(name, node, priority, cpu, minute=0):
    status = {"phase": "Running", "startTime": f"2025-01-01T00:{minute:02}:00Z"}
    return pod(name, nodeName=node, priorityClassName=f"p{priority}", requests={"cpu": str(cpu)}) | {"status": status}


def budget(app):
    spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
    return manifest("PodDisruptionBudget", "guard", spec=spec)


def preempting(objects, **more):
    return trial(objects=[*CLASSES, *objects], priorityClassName="p9", requests={"cpu": "2"}, **more)


CASES = {
    # why the node is chosen: (what runs, the victims)
    "it is the only node where evicting pods makes room": (
        [running("a", "n1", 1, 2), running("b", "n1", 2, 2), running("equal", "n2", 9, 4)],
        ["a"],
    ),
    "its victims break the fewest disruption budgets": (
        [running("a", "n1", 3, 4), running("guarded", "n2", 1, 4), budget("guarded")],
        ["a"],
    ),
    "its most important victim has the lowest priority": (
        [running("a", "n1", 1, 1), running("b", "n1", 1, 1), running("c", "n1", 9, 2), running("d", "n2", 2, 4)],
        ["a", "b"],
    ),
    "it has the fewest victims, or those of the lowest priorities": (
        [running("a", "n1", 2, 4), running("b", "n2", 2, 1), running("c", "n2", 1, 1), running("d", "n2", 9, 2)],
        ["a"],
    ),
    "its most important victim started last": ([running("a", "n1", 1, 4, minute=5), running("b", "n2", 1, 4)], ["a"]),
}


@pytest.mark.parametrize(("why", "case"), CASES.items(), ids=CASES)
def test_choice_of_node(why, case):
    objects, victims = case

    detail = preempting(objects)

    assert sorted(victim.name for victim in detail.cycle.victims) == victims
    assert detail.preemption.why == f"n1 is chosen because {why}."


def test_a_guarded_pod_is_reprieved_first():
    objects = [running("guarded", "n1", 1, 2), running("other", "n1", 3, 2), budget("guarded")]

    (candidate,) = preempting(objects, nodes={"n1": {}}).preemption.candidates

    assert ([key.name for key in candidate.victims], [key.name for key in candidate.reprieved]) == (
        ["other"],
        ["guarded"],
    )


def test_each_other_node_says_why_evicting_would_not_help():
    nodes = {"n1": {"taints": ["a:NoSchedule"]}, "n2": {}, "n3": {}}
    objects = [running("a", "n2", 9, 4), running("b", "n3", 9, 3), running("c", "n3", 1, 1)]

    assert preempting(objects, nodes=nodes).preemption.refusals == {
        "n1": "Evicting pods would not change what blocks this node.",
        "n2": "No pod here has a lower priority.",
        "n3": "The pod would not fit even without all the pods of lower priority.",
    }


@pytest.mark.parametrize(
    ("kubernetes", "ending"),
    [("1.36", ""), ("1.37", " preemption: found a potential placement for pod on node n1, preempting 1 victims")],
)
def test_from_1_37_the_message_announces_a_preemption(kubernetes, ending):
    detail = preempting([running("a", "n1", 1, 4)], nodes={"n1": {}}, kubernetes=kubernetes)

    assert detail.cycle.message == f"0/1 nodes are available: 1 Insufficient cpu.{ending}"
