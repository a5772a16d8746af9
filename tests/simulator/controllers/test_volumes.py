import pytest

from simulator.kube.objects import ZONE, dig
from tests.builders import manifest, pod, run
from tests.simulator.cluster_views import output, states

NODES = [{"name": "cp", "role": "control-plane"}, *({"name": name, "labels": {ZONE: "a"}} for name in ("n1", "n2"))]
GROW = """kubectl patch pvc data -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'"""


def user(name, node):
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return pod(name, volumes=volumes, nodeSelector={"kubernetes.io/hostname": node})


def claimed(*steps, provisioner="ebs.csi.aws.com", mode="ReadWriteOnce", version=2, objects=()):
    storage_class = manifest("StorageClass", "fast", provisioner=provisioner, allowVolumeExpansion=True)
    spec = {"accessModes": [mode], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": "fast"}
    objects = [storage_class, manifest("PersistentVolumeClaim", "data", spec=spec), *objects]
    files = {"first.json": user("first", "n1"), "near.json": user("near", "n1"), "far.json": user("far", "n2")}
    return run(*steps, version=version, cluster="kubeadm", nodes=NODES, objects=objects, files=files)


def attached_nodes(simulation):
    return [item["spec"]["nodeName"] for item in simulation.api.store.all("VolumeAttachment")]


def sizes(simulation):
    [volume], claim = simulation.api.store.all("PersistentVolume"), simulation.api.store.claim("default", "data")
    return volume["spec"]["capacity"]["storage"], claim["status"]["capacity"]["storage"]


SECOND_PODS = {
    # rule: (the second pod, the claim, its phase)
    "a disk is shared on its node": ("near", {}, "Running"),
    "but not with another node": ("far", {}, "Pending"),
    "unless it is ReadWriteMany": ("far", {"mode": "ReadWriteMany"}, "Running"),
    "a file server is never attached": ("far", {"provisioner": "nfs.csi.k8s.io"}, "Running"),
    "version 1 attaches nothing": ("far", {"version": 1}, "Running"),
}


@pytest.mark.parametrize(("second", "claim", "phase"), SECOND_PODS.values(), ids=SECOND_PODS)
def test_a_second_pod_of_one_claim(second, claim, phase):
    simulation = claimed("kubectl apply -f first.json", f"kubectl apply -f {second}.json", **claim)

    assert states(simulation) == {"first": "Running", second: phase}


def test_a_disk_moves_once_its_pod_is_gone():
    simulation = claimed("kubectl apply -f first.json", "kubectl apply -f far.json")

    assert "Volume is already used by pod(s) first" in output(simulation, "kubectl describe pod far")
    simulation.run("kubectl delete pod first")
    assert (states(simulation), attached_nodes(simulation)) == ({"far": "Running"}, ["n2"])


def test_a_failed_node_keeps_its_disk_for_six_minutes():
    lost = "ssh n1 sudo systemctl stop kubelet; sleep 60; kubectl delete pod first --force; kubectl apply -f far.json"
    simulation = claimed("kubectl apply -f first.json", lost, "sleep 350")

    assert (states(simulation), attached_nodes(simulation)) == ({"far": "Pending"}, ["n1"])
    simulation.run("sleep 10")
    assert (states(simulation), attached_nodes(simulation)) == ({"far": "Running"}, ["n2"])


def test_a_claim_in_use_grows_at_once():
    assert sizes(claimed("kubectl apply -f first.json", GROW)) == ("2Gi", "2Gi")


def test_an_unused_claim_waits_for_a_pod_to_finish_growing():
    simulation = claimed(GROW)

    assert sizes(simulation) == ("2Gi", "1Gi")
    assert "FileSystemResizePending" in output(simulation, "kubectl describe pvc data")
    simulation.run("kubectl apply -f first.json")
    assert sizes(simulation) == ("2Gi", "2Gi")
    assert "conditions" not in simulation.api.store.claim("default", "data")["status"]


DECLARED = {"apiVersion": "storage.k8s.io/v1", "kind": "CSIDriver", "metadata": {"name": "example.com"}, "spec": {}}
PROVISIONERS = {
    # rule: (the class, the claim's phase, its last event)
    "a misspelt built-in name": ({"provisioner": "kubernetes.io/no-provisoner"}, "Pending", "ProvisioningFailed"),
    "a misspelt driver": ({"provisioner": "ebs.csi.aws.con"}, "Pending", "ExternalProvisioning"),
    "a declared driver": ({"provisioner": "example.com", "objects": [DECLARED]}, "Bound", "ProvisioningSucceeded"),
    "any name in version 1": ({"provisioner": "ebs.csi.aws.con", "version": 1}, "Bound", "ProvisioningSucceeded"),
}


@pytest.mark.parametrize(("keys", "phase", "reason"), PROVISIONERS.values(), ids=PROVISIONERS)
def test_provisioners(keys, phase, reason):
    api = claimed(**keys).api

    assert dig(api.store.claim("default", "data"), "status", "phase") == phase
    assert [event.reason for event in api.events if event.about["kind"] == "PersistentVolumeClaim"][-1] == reason


def test_a_misspelt_driver_gets_a_suggestion():
    notices = claimed(provisioner="ebs.csi.aws.con").timeline[0].notices

    assert any(notice.endswith("Did you mean ebs.csi.aws.com?") for notice in notices)
