import pytest

from simulator.api.intake import decode
from simulator.api.resources import resource_of
from tests.builders import run


@pytest.mark.parametrize("cluster", ["bare", "kubeadm"])
def test_a_node_like_the_one_before_is_stored_as_if_it_had_been_decoded(cluster):
    nodes = [{"name": "cp", "role": "control-plane"}, {"name": "a"}, {"name": "b", "labels": {"disk": "ssd"}}]
    api = run({"node": {"name": "c"}}, nodes=nodes, cluster=cluster).api

    for node in api.store.all("Node"):
        assert decode(resource_of(api.store, "Node"), node, "strict", api.budget)[0] == node
