import pytest

from tests.builders import pod, pod_key, run
from tests.simulator.cluster_views import change_node, states

PORT = {"containers": [{"name": "main", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]}
NEIGHBOUR = pod(
    "first",
    nodeName="node01",
    requests={"cpu": "2", "memory": "1Gi", "example.com/gpu": "1"},
    limits={"example.com/gpu": "1"},
)
SHORT = "Node didn't have enough resource: "
GPU = {"example.com/gpu": "1"}

REJECTIONS = {
    # rule: (node, pod, reason, text)
    "cpu": ({}, {"requests": {"cpu": "3"}}, "OutOfcpu", f"{SHORT}cpu, requested: 3000, used: 2000, capacity: 4000"),
    "memory in bytes": (
        {},
        {"requests": {"memory": "8Gi"}},
        "OutOfmemory",
        f"{SHORT}memory, requested: 8589934592, used: 1073741824, capacity: 8589934592",
    ),
    "the pod count comes first": (
        {"pods": 1},
        {"requests": {"cpu": "3"}},
        "OutOfpods",
        f"{SHORT}pods, requested: 1, used: 1, capacity: 1",
    ),
    "an extended resource": (
        {"resources": GPU},
        {"limits": GPU},
        "OutOfexample.com/gpu",
        f"{SHORT}example.com/gpu, requested: 1, used: 1, capacity: 1",
    ),
    "a node selector": (
        {},
        {"nodeSelector": {"disk": "ssd"}},
        "NodeAffinity",
        "Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector",
    ),
    "disk pressure": (
        {"pressure": ["disk"]},
        {"requests": {"cpu": "1"}},
        "Evicted",
        "The node had condition: [DiskPressure]. ",
    ),
    "memory pressure, for BestEffort": (
        {"pressure": ["memory"]},
        {},
        "Evicted",
        "The node had condition: [MemoryPressure]. ",
    ),
}
ADMITTED = {
    "an exact fit": ({}, {"requests": {"cpu": "2"}}),
    "a cordon": ({"unschedulable": True}, {}),
    "a NoSchedule taint": ({"taints": ["gpu:NoSchedule"]}, {}),
    "a resource that the node lacks entirely": ({}, {"limits": GPU}),
    "memory pressure, for Burstable": ({"pressure": ["memory"]}, {"requests": {"cpu": "1"}}),
    "memory pressure, tolerated": ({"pressure": ["memory"]}, {"tolerations": [{"operator": "Exists"}]}),
    "disk pressure, for a critical pod": ({"pressure": ["disk"]}, {"priorityClassName": "system-node-critical"}),
}


def pinned(node, spec):
    files = {"pod.json": pod(nodeName="node01", **spec)}
    return run("kubectl apply -f pod.json", nodes=[{"name": "node01", **node}], objects=[NEIGHBOUR], files=files)


@pytest.mark.parametrize(("node", "spec", "reason", "text"), REJECTIONS.values(), ids=REJECTIONS)
def test_rejects(node, spec, reason, text):
    api = pinned(node, spec).api

    status = api.get(pod_key("web"))["status"]
    assert (status["phase"], status["reason"], status["message"]) == ("Failed", reason, f"Pod was rejected: {text}")
    assert ("Warning", reason, text) in [(event.type, event.reason, event.message) for event in api.events]


@pytest.mark.parametrize(("node", "spec"), ADMITTED.values(), ids=ADMITTED)
def test_admits(node, spec):
    assert states(pinned(node, spec))["web"] == "Running"


def test_a_host_port_is_held_until_its_pod_leaves():
    files = {name: pod(name, nodeName="node01", **PORT) for name in "abc"}
    simulation = run("kubectl apply -f a -f b", "kubectl delete pod a", "kubectl apply -f c", files=files)

    assert states(simulation) == {"b": "NodePorts", "c": "Running"}


def test_a_no_execute_taint_is_checked_when_no_controller_evicts_first():
    files = {"pod": pod(nodeName="node01")}
    nodes = [{"name": "cp", "role": "control-plane"}, {"name": "node01", "taints": ["gpu:NoExecute"]}]
    stop = "ssh cp rm /etc/kubernetes/manifests/kube-controller-manager.yaml"

    assert states(run(stop, "kubectl apply -f pod", cluster="kubeadm", nodes=nodes, files=files)) == {
        "web": "TaintToleration"
    }


def test_a_critical_pod_displaces_the_closest_fit_and_spares_guaranteed_pods():
    sure = {"cpu": "1", "memory": "1Gi"}
    running = [
        pod("guaranteed", nodeName="node01", requests=sure, limits=sure),
        pod("large", nodeName="node01", requests={"cpu": "2"}),
        pod("small", nodeName="node01", requests={"cpu": "1"}),
    ]
    critical = pod(nodeName="node01", requests={"cpu": "1"}, priorityClassName="system-node-critical")
    simulation = run("kubectl apply -f pod", objects=running, files={"pod": critical})

    assert states(simulation) == {"guaranteed": "Running", "large": "Running", "small": "Preempting", "web": "Running"}


def test_a_pod_loaded_with_a_status_is_not_checked_but_takes_room():
    loaded = pod("loaded", nodeName="node01", requests={"cpu": "9"}) | {"status": {"phase": "Running"}}
    simulation = run(
        "kubectl apply -f pod", objects=[loaded], files={"pod": pod(nodeName="node01", requests={"cpu": "1"})}
    )

    assert states(simulation) == {"loaded": "Running", "web": "OutOfcpu"}


def test_a_pod_waits_for_its_node_to_exist():
    simulation = run(objects=[pod(nodeName="late")])
    assert states(simulation) == {"web": "Pending"}

    change_node(simulation, "late")

    assert states(simulation) == {"web": "Running"}


def test_addresses_stay_distinct_when_they_wrap_round():
    simulation = run("kubectl create deployment web --image=nginx --replicas=100", nodes=["node01"])
    simulation.run("kubectl run kept --image=nginx; kubectl rollout restart deploy/web")
    simulation.run("kubectl rollout restart deploy/web")

    assert len({item["status"]["podIP"] for item in simulation.api.store.all("Pod")}) == 101
