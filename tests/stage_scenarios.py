"""Scenarios that the narration's, the stage's and the browser's tests share."""

from simulator.kube.objects import HOSTNAME, ZONE
from simulator.kube.selectors import PREFERRED, REQUIRED
from simulator.manifests.writing import to_yaml
from tests.builders import deployment, manifest, pod

PREFERS_SSD = {"weight": 50, "preference": {"matchExpressions": [{"key": "disk", "operator": "In", "values": ["ssd"]}]}}
APART = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": "web"}}}
AFFINITY = {"nodeAffinity": {PREFERRED: [PREFERS_SSD]}, "podAntiAffinity": {REQUIRED: [APART]}}
WEB_YAML = to_yaml(deployment(requests={"cpu": "1", "memory": "1Gi"}, affinity=AFFINITY))
APPLY = "kubectl apply -f web.yaml"


def prefers_ssd(*steps):
    """worker-1 is full, worker-2 is empty, and worker-3 is half full but has the SSD."""
    return {
        "nodes": [
            {"name": "control-plane", "role": "control-plane"},
            {"name": "worker-1", "labels": {ZONE: "a", "disk": "ssd"}},
            {"name": "worker-2", "labels": {ZONE: "a", "disk": "hdd"}},
            {"name": "worker-3", "labels": {ZONE: "b", "disk": "ssd"}},
        ],
        "objects": [
            pod("batch", nodeName="worker-1", requests={"cpu": "3500m"}),
            pod("db", nodeName="worker-3", requests={"cpu": "2", "memory": "2Gi"}),
        ],
        "files": {"web.yaml": WEB_YAML},
        "steps": list(steps),
    }


def needs_a_label(*steps):
    """The pod wants a label that no node has, and node02 has a taint besides."""
    return {
        "nodes": [{"name": "node01"}, {"name": "node02", "taints": ["gpu=true:NoSchedule"]}],
        "files": {"web.yaml": to_yaml(pod(nodeSelector={"disk": "ssd"}))},
        "steps": [APPLY, *steps],
    }


def preempts():
    full = [
        pod("low", nodeName="node01", requests={"cpu": "3"}),
        pod("small", nodeName="node01", requests={"cpu": "1"}),
    ]
    return {
        "nodes": [{"name": "node01"}],
        "objects": [manifest("PriorityClass", "urgent", value=1000), *full],
        "files": {"web.yaml": to_yaml(pod(priorityClassName="urgent", requests={"cpu": "2"}))},
        "steps": [APPLY],
    }


def many(nodes, replicas, *steps, **spec):
    return {
        "nodes": [
            {"name": f"n{index}", "labels": {ZONE: "abc"[index % 3], "rack": f"r{index % 2}"}} for index in range(nodes)
        ],
        "files": {"web.yaml": to_yaml(deployment(replicas=replicas, requests={"cpu": "100m"}, **spec))},
        "steps": [APPLY, *steps],
    }


def line_of(text, words):
    return next(number for number, line in enumerate(text.splitlines(), 1) if words in line)
