import pytest

from simulator.kube.objects import ZONE, dig
from tests.builders import manifest, pod, run
from tests.simulator.cluster_views import KUBEADM, states

NODES = [{"name": "node01", "labels": {ZONE: "a"}}]


def claimed(provisioner, **keys):
    storage_class = manifest("StorageClass", "fast", provisioner=provisioner, volumeBindingMode="WaitForFirstConsumer")
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}, "storageClassName": "fast"}
    user = pod(volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}])
    return run(objects=[storage_class, manifest("PersistentVolumeClaim", "data", spec=spec), user], **keys)


DRIVERS = {
    "Podium's own, in the node's zone": ("podium.local/simple", {"nodes": NODES}, ZONE),
    "any in kubeadm, on the node": ("rancher.io/local-path", KUBEADM, "kubernetes.io/hostname"),
}


@pytest.mark.parametrize(("provisioner", "keys", "label"), DRIVERS.values(), ids=DRIVERS)
def test_a_volume_is_made_for_the_pod_and_deleted_with_its_claim(provisioner, keys, label):
    simulation = claimed(provisioner, **keys)

    [volume] = simulation.api.store.all("PersistentVolume")
    assert (volume["status"]["phase"], volume["spec"]["capacity"]) == ("Bound", {"storage": "2Gi"})
    assert (
        dig(volume, "spec", "nodeAffinity", "required", "nodeSelectorTerms", 0, "matchExpressions", 0, "key") == label
    )
    assert states(simulation) == {"web": "Running"}
    simulation.run("kubectl delete pod/web pvc/data")
    assert simulation.api.store.all("PersistentVolume") == []


def test_a_bare_cluster_says_that_it_lacks_other_drivers():
    simulation = claimed("ebs.csi.aws.com")

    assert simulation.api.store.all("PersistentVolume") == []
    assert "Podium does not simulate the driver ebs.csi.aws.com" in simulation.timeline[0].notices[0]
