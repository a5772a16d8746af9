import pytest

from simulator.machine.initial_files import KUBELET_CONFIG, KUBELET_KUBECONFIG, UNIT_DROP_IN
from tests.builders import run
from tests.simulator.cluster_views import output, states, taints

BREAKAGES = {
    # fault: (file, right text, wrong text, what the journal says)
    "bad YAML": (KUBELET_CONFIG, "cgroupDriver:", "cgroupDriver", "failed to decode: yaml: line"),
    "a wrong kind": (KUBELET_CONFIG, "KubeletConfiguration", "KubeletConfig", 'no kind \\"KubeletConfig\\"'),
    "a wrong CA file": (KUBELET_CONFIG, "ca.crt", "cb.crt", "unable to load client CA file /etc/kubernetes/pki/cb.crt"),
    "a wrong socket": (KUBELET_CONFIG, "containerd.sock", "docker.sock", "docker.sock: connect: no such file"),
    "a wrong binary": (UNIT_DROP_IN, "/usr/bin/", "/usr/local/bin/", "status=203/EXEC"),
    "an unknown flag": (UNIT_DROP_IN, "=--config", "=--conf", "unknown flag: --conf"),
    "a wrong port": (KUBELET_KUBECONFIG, "6443", "6553", "6553: connect: connection refused"),
}


@pytest.mark.parametrize(("path", "right", "wrong", "cause"), BREAKAGES.values(), ids=BREAKAGES)
def test_a_broken_kubelet_is_found_in_the_journal_and_repaired(path, right, wrong, cause):
    restart = "systemctl daemon-reload; systemctl restart kubelet"
    simulation = run("ssh node01", f"sed -i 's,{right},{wrong},' {path}; {restart}; sleep 60")
    assert "NotReady" in output(simulation, "kubectl get node node01")
    assert cause in output(simulation, "journalctl -u kubelet")

    simulation.run(f"sed -i 's,{wrong},{right},' {path}; {restart}")

    assert "NotReady" not in output(simulation, "kubectl get node node01")
    assert taints(simulation, "node01") == []


def test_a_stopped_runtime_makes_the_node_not_ready():
    simulation = run("ssh node01 systemctl stop containerd; sleep 5")
    assert taints(simulation, "node01") == ["not-ready:NoExecute", "not-ready:NoSchedule"]

    simulation.run("ssh node01 systemctl start containerd")

    assert taints(simulation, "node01") == []


def test_pods_bound_meanwhile_start_when_the_kubelet_does():
    simulation = run("ssh node01 systemctl stop kubelet", "kubectl run web --image=nginx", nodes=["node01"])
    assert states(simulation) == {"web": "Pending"}

    simulation.run("ssh node01 systemctl start kubelet")

    assert states(simulation) == {"web": "Running"}


def test_a_restart_registers_a_deleted_node_again_without_its_labels():
    simulation = run("kubectl delete node node01", nodes=[{"name": "node01", "labels": {"disk": "ssd"}}])

    simulation.run("ssh node01 systemctl restart kubelet")

    listing = output(simulation, "kubectl get nodes --show-labels")
    assert "kubernetes.io/hostname=node01" in listing
    assert "disk=ssd" not in listing


def test_a_setting_that_is_not_read_says_so():
    simulation = run(f"ssh node01 'echo maxPods: 5 >> {KUBELET_CONFIG}; systemctl restart kubelet'")

    assert "Podium does not simulate these kubelet settings: maxPods" in simulation.timeline[-1].notices[0]
