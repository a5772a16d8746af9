from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.explain.pending.blocked_nodes import MOST_SENTENCES, blocked_nodes
from simulator.explain.pending.diagnosis import why_pending
from tests.builders import pod, pod_key, run

NODE = st.fixed_dictionaries(
    {
        "cpu": st.integers(1, 40).map("{}00m".format),
        "memory": st.sampled_from(["1Gi", "2Gi", "8Gi"]),
        "taints": st.lists(st.sampled_from(["gpu=true:NoSchedule", "spot:NoSchedule"]), unique=True),
        "labels": st.sampled_from([{}, {"disk": "hdd"}, {"disk": "nvme"}]),
        "unschedulable": st.booleans(),
    }
)


def detail_for(nodes, **spec):
    named = [{"name": f"n{index:03}", **node} for index, node in enumerate(nodes)]
    simulation = run(nodes=named, objects=[pod(requests={"cpu": 3, "memory": "4Gi"}, **spec)])
    return why_pending(simulation, pod_key("web")).detail


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.sampled_from([1, 5, 29, 31, 120]).flatmap(lambda size: st.lists(NODE, min_size=size, max_size=size)))
def test_what_is_said_of_a_group_is_true_of_every_node_in_it(nodes):
    detail = detail_for(nodes, nodeSelector={"disk": "ssd"})

    groups = blocked_nodes(detail)

    assert sorted(node for group in groups for node in group.nodes) == sorted(detail.nodes)
    for group in groups:
        for node in group.nodes:
            assert [blocker.plugin for blocker in group.blockers] == list(detail.blockers[node])
            for blocker in group.blockers:
                assert blocker.is_reported == (detail.rejected_by[node] == blocker.plugin)
                unsaid = str(blocker.sentence)
                for own, first in zip(
                    *(detail.blockers[n][blocker.plugin] for n in (node, group.nodes[0])), strict=True
                ):
                    example = f"`{own.message()}`. On {group.nodes[0]}, for example: {first.explain()}"
                    said = example if unsaid.startswith("`") else own.explain()
                    assert unsaid.startswith(said)
                    unsaid = unsaid.removeprefix(said).lstrip()
                assert not unsaid


def test_nodes_that_one_filter_refuses_for_different_reasons_stay_apart():
    nodes = [{"taints": ["gpu:NoSchedule"]}, {"taints": ["spot:NoSchedule"]}, {"cpu": 1}, {"memory": "1Gi"}] * 10

    groups = blocked_nodes(detail_for(nodes))

    assert [(len(group.nodes), *(blocker.sentence for blocker in group.blockers)) for group in groups] == [
        (10, "The pod does not tolerate gpu:NoSchedule."),
        (10, "The pod does not tolerate spot:NoSchedule."),
        (10, "The pod requests 3 CPU, and the whole node has 1."),
        (10, "The pod requests 4Gi memory, and the whole node has 1Gi."),
    ]


def test_nodes_that_differ_only_in_their_numbers_become_one_group_with_an_example():
    nodes = [{"cpu": f"{index + 1}00m"} for index in range(MOST_SENTENCES + 1)]

    [group] = blocked_nodes(detail_for(nodes))

    assert group.blockers[0].sentence.startswith("`Insufficient cpu`. On n000, for example: The pod requests 3 CPU")
