"""The controllers keep counts instead of looking. Whatever is typed, the counts must equal a look."""

from random import Random

import pytest

from simulator.api.quota import quota_usage
from simulator.controllers.ownership import controlled_by
from simulator.controllers.pod_counts import is_active
from simulator.kube.objects import Key, is_ready, is_terminating, labels_of
from tests.builders import run
from tests.simulator.cluster_views import workload

WORKLOADS = {"deploy/web": "Deployment", "sts/db": "StatefulSet", "ds/agent": "DaemonSet", "job/batch": "Job"}
FILES = {
    name.partition("/")[2]: workload(
        kind, name.partition("/")[2], {} if kind == "Job" else {"minReadySeconds": 2}, requests={"cpu": "700m"}
    )
    for name, kind in WORKLOADS.items()
}
ROLLED = ("deploy/web", "sts/db", "ds/agent")
LINES = [
    *(f"kubectl scale {name} --replicas={count}" for name in ROLLED[:2] for count in (0, 3, 7)),
    *(f"kubectl set image {name} main=nginx:{tag}" for name in ROLLED for tag in (2, 3)),
    *(f"kubectl rollout undo {name}" for name in ROLLED),
    *(f"kubectl delete {name} --cascade={way} --wait=false" for name in WORKLOADS for way in ("orphan", "foreground")),
    *(f"kubectl apply -f {name}" for name in FILES),
    *(f"ssh node01 systemctl {verb} kubelet" for verb in ("stop", "start")),
    *(f"sleep {seconds}" for seconds in (3, 60, 400)),
    "kubectl label $(kubectl get pods -o name | tail -1) app=loose --overwrite",
    "kubectl label pods -l app=loose app=web --overwrite",
    "kubectl delete pods --field-selector spec.nodeName=node02 --wait=false",
    "kubectl taint node node02 repair:NoExecute",
    "kubectl taint node node02 repair-",
    "kubectl drain node02 --ignore-daemonsets --force --timeout=5s",
    "kubectl uncordon node02",
    "kubectl delete node node03; kubectl annotate ds --all woken=yes",
]
START = run(
    "kubectl create quota few --hard=pods=12,requests.cpu=8",
    "kubectl create pdb web --selector=app=web --min-available=1",
    f"kubectl apply {' '.join(f'-f {name}' for name in FILES)}",
    nodes=["node01", "node02", "node03"],
    files=FILES,
)


def is_welcome(api, pod):
    node = api.store.get(Key("Node", "", pod["spec"].get("nodeName", "")))
    return node is not None and all(taint["key"] != "repair" for taint in node["spec"].get("taints", ()))


def check_counts(api):
    for owner in api.store.all("ReplicaSet"):
        pods = list(filter(is_active, controlled_by(api, owner, "Pod")))
        status = owner["status"]
        assert (status["replicas"], status.get("readyReplicas", 0)) == (len(pods), sum(map(is_ready, pods)))
        assert len(pods) == owner["spec"]["replicas"] or is_terminating(owner) or "conditions" in status
    for kind, field in (("StatefulSet", "readyReplicas"), ("DaemonSet", "numberReady")):
        for owner in (item for item in api.store.all(kind) if not is_terminating(item)):
            pods = [pod for pod in controlled_by(api, owner, "Pod") if kind == "StatefulSet" or is_welcome(api, pod)]
            assert owner["status"].get(field, 0) == sum(map(is_ready, pods))
    [budget], [quota] = api.store.all("PodDisruptionBudget"), api.store.all("ResourceQuota")
    healthy = [pod for pod in api.store.all("Pod") if is_active(pod) and is_ready(pod)]
    assert budget["status"]["currentHealthy"] == sum(labels_of(pod)["app"] == "web" for pod in healthy)
    assert quota["status"]["used"] == quota_usage(api.store, quota)


@pytest.mark.parametrize("seed", range(5))
def test_counts_hold_and_forks_agree(seed):
    straight, forking = START.fork(), START.fork()
    for line in Random(seed).choices(LINES, k=20):
        assert not straight.run(line).refused
        check_counts(straight.api)
        left_behind, forking = forking, forking.fork()
        left_behind.run("kubectl delete pods --all --wait=false")
        forking.run(line)

    assert straight.api.store.log == forking.api.store.log
