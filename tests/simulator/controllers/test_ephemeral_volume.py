from tests.builders import manifest, pod, run
from tests.simulator.cluster_views import KUBEADM, states

CLAIM = {"accessModes": ["ReadWriteOnce"], "storageClassName": "fast", "resources": {"requests": {"storage": "1Gi"}}}
FILES = {
    "class": manifest("StorageClass", "fast", provisioner="podium.local/simple"),
    "pod": pod(volumes=[{"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": CLAIM}}}]),
}


def claims(simulation):
    return [claim["metadata"]["name"] for claim in simulation.api.store.all("PersistentVolumeClaim")]


def test_the_claim_comes_and_goes_with_its_pod():
    simulation = run("kubectl apply -f class -f pod", files=FILES, **KUBEADM)
    assert (states(simulation), claims(simulation)) == ({"web": "Running"}, ["web-scratch"])

    simulation.run("kubectl delete pod web")
    assert claims(simulation) == []


def test_a_bare_cluster_says_that_it_makes_none():
    simulation = run(files=FILES)
    result = simulation.run("kubectl apply -f class -f pod")

    assert (states(simulation), claims(simulation)) == ({"web": "Pending"}, [])
    assert "does not simulate ephemeral volumes" in result.notices[0]
