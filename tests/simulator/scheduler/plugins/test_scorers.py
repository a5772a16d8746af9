"""Each scorer's points and the arithmetic that it shows. The recorded decisions check the points at large."""

import pytest

from tests.builders import manifest, pod
from tests.simulator.scheduler.trials import PREFERRED, pod_term, points, profile, spread, trial, zones

BUSY = {"objects": [pod("old", nodeName="n1", requests={"cpu": "2", "memory": "1Gi"})]}
SMALL = {"requests": {"cpu": "1", "memory": "1Gi"}}
CURVE = {"shape": [{"utilization": 0, "score": 10}, {"utilization": 70, "score": 0}]}


def prefer(key, weight):
    return {"weight": weight, "preference": {"matchExpressions": [{"key": key, "operator": "Exists"}]}}


CASES = {
    # rule: (plugin, the trial, weighted points on n1 and n2, n1's summary and arithmetic before the weight)
    "least allocated": (
        "NodeResourcesFit",
        BUSY | SMALL,
        [50, 81],
        [
            "With the pod, 25% of its CPU and 75% of its memory would be free.",
            "CPU: (4 − 3) × 100 ÷ 4 = 25",
            "memory: (8Gi − 2Gi) × 100 ÷ 8Gi = 75",
            "average: (25 + 75) ÷ 2 = 50",
        ],
    ),
    "most allocated, with assumed requests": (
        "NodeResourcesFit",
        BUSY | {"config": profile(NodeResourcesFit={"scoringStrategy": {"type": "MostAllocated"}})},
        [33, 2],
        [
            "With the pod, 52% of its CPU and 14% of its memory would be requested.",
            "a request that is left out counts as 100m CPU or 200Mi memory",
            "CPU: 2.1 × 100 ÷ 4 = 52",
            "memory: 1.2Gi × 100 ÷ 8Gi = 14",
            "average: (52 + 14) ÷ 2 = 33",
        ],
    ),
    "a shape, where a zero leaves the average": (
        "NodeResourcesFit",
        BUSY
        | SMALL
        | {
            "config": profile(
                NodeResourcesFit={
                    "scoringStrategy": {"type": "RequestedToCapacityRatio", "requestedToCapacityRatio": CURVE}
                }
            )
        },
        [65, 74],
        [
            "With the pod, 75% of its CPU and 25% of its memory would be requested.",
            "CPU: 3 × 100 ÷ 4 = 75, where the shape gives 0",
            "memory: 2Gi × 100 ÷ 8Gi = 25, where the shape gives 65",
            "average: (65) ÷ 1 = 65",
        ],
    ),
    "to 1.35, the balance": (
        "NodeResourcesBalancedAllocation",
        BUSY | SMALL | {"kubernetes": "1.35"},
        [75, 93],
        [
            "With the pod, 75% of its CPU and 25% of its memory would be requested.",
            "balance with the pod: (1 − |0.75 − 0.25| ÷ 2) × 100 = 75",
        ],
    ),
    "from 1.36, the change in balance": (
        "NodeResourcesBalancedAllocation",
        BUSY | SMALL | {"kubernetes": "1.36"},
        [72, 71],
        [
            "With the pod, 75% of its CPU and 25% of its memory would be requested, less even than now.",
            "balance with the pod: (1 − |0.75 − 0.25| ÷ 2) × 100 = 75",
            "balance without it: (1 − |0.5 − 0.125| ÷ 2) × 100 = 81",
            "change (75 is none): 50 + (50 + 75 − 81) ÷ 2 = 72",
        ],
    ),
    "soft taints": (
        "TaintToleration",
        {
            "nodes": {
                "n1": {"taints": ["a:PreferNoSchedule"]},
                "n2": {"taints": [f"{key}:PreferNoSchedule" for key in "abc"]},
            }
        },
        [201, 0],
        [
            "The pod does not tolerate a:PreferNoSchedule.",
            "untolerated PreferNoSchedule taints: 1",
            "against the most on any node: 100 − 100 × 1 ÷ 3 = 67",
        ],
    ),
    "preferred labels": (
        "NodeAffinity",
        {
            "nodes": {"n1": {"labels": {"ssd": ""}}, "n2": {"labels": {"ssd": "", "gpu": ""}}},
            "affinity": {"nodeAffinity": {PREFERRED: [prefer("ssd", 10), prefer("gpu", 20)]}},
        },
        [66, 200],
        ["It matches ssd.", "ssd: +10", "sum of the weights met: 10", "against the best node: 100 × 10 ÷ 30 = 33"],
    ),
    "an image": (
        "ImageLocality",
        {"nodes": {"n1": {"images": {"nginx:1.27": "400Mi"}}, "n2": {}}},
        [18, 0],
        [
            "It already has nginx:1.27.",
            "nginx:1.27: 400Mi × 1 of 2 nodes = 200Mi",
            "the sum, kept between 23Mi and 1000Mi: 200Mi",
            "100 × (200Mi − 23Mi) ÷ (1000Mi − 23Mi) = 18",
        ],
    ),
    "preferred anti-affinity": (
        "InterPodAffinity",
        BUSY | {"affinity": {"podAntiAffinity": {PREFERRED: [{"weight": 40, "podAffinityTerm": pod_term("old")}]}}},
        [0, 200],
        [
            "The pod is pushed away by old.",
            "1 pod with app=old, on this node: 1 × −40 = −40",
            "sum: −40",
            "its place between the lowest sum, −40, and the highest, 0: 100 × 0 ÷ 40 = 0",
        ],
    ),
    "a Service brings the default spreading": (
        "PodTopologySpread",
        {
            "nodes": zones(n1="a", n2="b"),
            "objects": [
                manifest("Service", "front", spec={"selector": {"app": "new"}, "ports": [{"port": 80}]}),
                pod("old", {"app": "new"}, nodeName="n1"),
            ],
        },
        [132, 200],
        [
            "The pod would join 1 matching pod on this node and 1 matching pod in zone a.",
            "on this node: 1 × ln(2 domains + 2) + maxSkew 3 − 1 = 3.39",
            "in zone a: 1 × ln(2 domains + 2) + maxSkew 5 − 1 = 5.39",
            "crowding, rounded: 9",
            "against the most and the least crowded: 100 × (9 + 6 − 9) ÷ 9 = 66",
        ],
    ),
    "a node without the key is not ranked": (
        "PodTopologySpread",
        {"nodes": zones(n1=None, n2="b"), "topologySpreadConstraints": spread(action="ScheduleAnyway")},
        [0, 200],
        ["It has no topology.kubernetes.io/zone label to spread over.", "not ranked: 0"],
    ),
}


@pytest.mark.parametrize(("plugin", "setup", "weighted", "lines"), CASES.values(), ids=CASES)
def test_score(plugin, setup, weighted, lines):
    detail = trial(**setup)
    shown = detail.scores["n1"][plugin]

    assert list(points(detail, plugin).values()) == weighted
    assert [shown.summary, *shown.arithmetic[:-1]] == lines
    assert shown.arithmetic[-1].endswith(f"= {weighted[0]}")


def test_one_feasible_node_is_not_scored():
    detail = trial({"n1": {}})

    assert (detail.scores, detail.best, detail.cycle.node) == ({}, ("n1",), "n1")


def test_a_scorer_with_nothing_to_do_is_marked_skipped():
    working = [info.name for info in trial().scorers if not info.skipped]

    assert working == ["TaintToleration", "NodeResourcesFit", "ImageLocality"]
