"""A starting cluster may be a partial dump. The controllers must not tidy it away."""

import pytest

from simulator.kube.objects import Key
from tests.builders import manifest, pod, run
from tests.simulator.cluster_views import states, workload

RUNNING = {"status": {"phase": "Running"}}


def owned(kind, name):
    item = pod(name, labels={"app": "web", "controller-revision-hash": "5d8f7c9b4"}, nodeName="node01") | RUNNING
    owner = {"apiVersion": "apps/v1", "kind": kind, "name": "web", "uid": "from-elsewhere", "controller": True}
    item["metadata"]["ownerReferences"] = [owner]
    return item


def test_a_pod_without_its_owner_stays():
    assert states(run("sleep 60", objects=[owned("ReplicaSet", "web-a")])) == {"web-a": "Running"}


def test_a_pod_applied_without_its_owner_is_collected():
    assert states(run("kubectl apply -f pod", files={"pod": owned("ReplicaSet", "web-a")})) == {}


def test_a_daemon_without_revisions_is_not_restarted():
    owner = workload("DaemonSet")
    owner["metadata"]["uid"] = "from-elsewhere"

    assert states(run(nodes=["node01"], objects=[owner, owned("DaemonSet", "web-a")])) == {"web-a": "Running"}


@pytest.mark.parametrize("phase", ["Running", "Pending"])
def test_a_terminating_pod_stays_so(phase):
    item = pod(nodeName="node01") | {"status": {"phase": phase, "startTime": "2026-01-01T08:00:00Z"}}
    item["metadata"] |= {"deletionTimestamp": "2026-01-01T08:30:00Z", "deletionGracePeriodSeconds": 30}

    assert states(run(objects=[item])) == {"web": "Terminating"}


def test_a_bound_claim_without_its_volume_stays_bound():
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "volumeName": "gone"}
    simulation = run(objects=[manifest("PersistentVolumeClaim", "data", spec=spec, status={"phase": "Bound"})])

    assert simulation.api.get(Key("PersistentVolumeClaim", "default", "data"))["status"]["phase"] == "Bound"


def test_a_failure_without_reason_or_message_is_no_obstacle():
    failure = {"type": "ReplicaFailure", "status": "True"}
    replica_set = workload("ReplicaSet") | {"status": {"replicas": 0, "conditions": [failure]}}
    replica_set["metadata"]["labels"] = {"app": "web"}
    objects = [workload("Deployment"), replica_set]

    assert list(states(run(objects=objects)).values()) == ["Running"]
