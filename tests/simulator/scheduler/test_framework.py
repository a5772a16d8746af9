"""What the framework does for a new plugin: it is correct with no declaration, and asked less often with one."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from simulator.kube.objects import Key
from simulator.messages import Message
from simulator.scheduler import config
from simulator.scheduler.framework import FilterRule, Plugin, PluginRole, Reads, ScoreRule
from simulator.scheduler.plugins.node_unschedulable import Cordoned
from tests.builders import deployment, placements, pod, run
from tests.simulator.scheduler.trials import REQUIRED, sentences, trial

MANUAL = Path(__file__).parents[3] / "docs" / "scheduler.md"


@pytest.fixture
def register(monkeypatch):
    def add(plugin, weight=0):
        monkeypatch.setitem(config.PLUGINS, plugin, weight)
        monkeypatch.setitem(config.DEFAULT_WEIGHTS, plugin.__name__, weight)
        monkeypatch.setitem(config.POINTS_OF, plugin.__name__, plugin.points)

    return add


def filter_plugin(admits):
    """Its rule is the same object for every pod, so only the missing declaration keeps answers from being reused."""

    class Admits(FilterRule):
        def filter(self, node):
            return [] if admits(self.pod, node, self.cluster) else [Cordoned()]

    class Custom(Plugin):
        points = ("filter",)
        as_filter = PluginRole(Message("Is it admitted?"))
        rule = Admits()

        def pre_filter(self, pod, cluster):
            self.rule.pod, self.rule.cluster = pod, cluster
            return self.rule

    return Custom


def test_the_plugin_in_the_manual_works(register):
    names = {"__name__": __name__}
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1], names)
    register(names["Maintenance"])

    detail = trial({"n1": {"labels": {"maintenance": "repairs"}}, "n2": {}})

    assert (detail.cycle.node, sentences(detail, "Maintenance")) == ("n2", {"n1": ["It is closed for repairs."]})


def test_a_filter_may_read_other_nodes(register):
    def emptiest(pod, node, cluster):
        return len(node.pods) == min(len(other.pods) for other in cluster.nodes.values())

    register(filter_plugin(emptiest))

    simulation = run(nodes=["big", {"name": "small", "cpu": 1}], objects=[deployment(replicas=6)])

    assert [cycle.node is not None for cycle in simulation.timeline[0].cycles] == [True] * 6
    assert sorted(placements(simulation).values()) == ["big"] * 3 + ["small"] * 3


def test_a_filter_may_tell_replicas_apart_and_read_any_kind(register):
    register(filter_plugin(lambda pod, node, cluster: cluster.store.get(Key("ConfigMap", "default", pod.key.name))))
    simulation = run(nodes=["n1"], objects=[deployment(replicas=3)])
    first, second, last = (cycle.pod.name for cycle in simulation.timeline[0].cycles)

    simulation.run(f"kubectl create configmap {last}")

    assert placements(simulation) == {first: None, second: None, last: "n1"}


def test_a_scorer_may_read_other_nodes(register):
    @dataclass  # not hashable, which only a plugin that declares `reads` has to be
    class Favourite(ScoreRule):
        name: str

        def score(self, node):
            return 100 * (node.name == self.name)

        def explain(self, node):
            raise NotImplementedError

    class RoundRobin(Plugin):
        points = ("score",)
        as_scorer = PluginRole(Message("Is it the node's turn?"))

        def pre_score(self, pod, cluster, feasible):
            return Favourite(f"n{sum(len(node.pods) for node in cluster.nodes.values()) % 3}")

    register(RoundRobin, weight=100)

    simulation = run(nodes=["n0", "n1", "n2"], objects=[deployment(replicas=6)])

    assert [cycle.node for cycle in simulation.timeline[0].cycles] == ["n0", "n1", "n2"] * 2


@pytest.mark.parametrize(("reads", "questions"), [(Reads.ANYTHING, 40), (Reads.NODE, 13), (Reads.POD_COUNTS, 4)])
def test_a_declaration_saves_questions(register, reads, questions):
    asked = []
    plugin = filter_plugin(lambda pod, node, cluster: asked.append(node.name) or True)
    plugin.reads = reads
    register(plugin)

    run(nodes=[f"n{index}" for index in range(10)], objects=[deployment(replicas=4)])

    assert len(asked) == questions


def node_terms(count):
    terms = [{"matchExpressions": [{"key": f"k{index}", "operator": "DoesNotExist"}]} for index in range(count)]
    return {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": terms}}}}


def tolerations(count):
    return {"tolerations": [{"key": f"k{index}", "operator": "Exists"} for index in range(count)]}


@pytest.mark.parametrize("spec", [node_terms, tolerations])
def test_a_large_rule_is_charged_for_every_node(spec):
    taints = [f"t{index}:PreferNoSchedule" for index in range(4)]

    def spent(nodes, size):
        entries = [{"name": f"n{index}", "taints": taints} for index in range(nodes)]
        return run(nodes=entries, objects=[pod(**spec(size))]).api.budget.spent

    assert (spent(12, 101) - spent(12, 1)) - (spent(2, 101) - spent(2, 1)) == 10 * 100 * 2
