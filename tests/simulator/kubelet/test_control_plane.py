import pytest

from simulator.scenario import ScenarioError
from tests.builders import pod_key, run
from tests.simulator.cluster_views import KUBEADM, census, output

FOLDER = "/etc/kubernetes/manifests"
JOURNAL = "journalctl -u kubelet"
LOGS = "kubectl logs -n kube-system PROGRAM-cp"

BREAKAGES = {
    # fault: (sed script, the pod's status, where to look, what it says)
    "bad YAML": ("s/^spec:/spec/", "NotFound", JOURNAL, "Could not process manifest file"),
    "a wrong binary": ("s/- PROGRAM/- kube-oops/", "CrashLoopBackOff", JOURNAL, "executable file not found in $PATH"),
    "a wrong image": ("s/:v1/:vv1/", "ImagePullBackOff", JOURNAL, "not found"),
    "an unknown flag": ("s/--leader-elect/--leader/", "CrashLoopBackOff", LOGS, "unknown flag: --leader"),
    "a wrong kubeconfig": (
        "s,--kubeconfig=.*,--kubeconfig=/x.conf,",
        "CrashLoopBackOff",
        LOGS,
        "stat /x.conf: no such",
    ),
    "a wrong host path": ("s,path: /etc/kubernetes/,path: /etc/,", "CrashLoopBackOff", LOGS, "no configuration"),
    "an oversized request": ("s/cpu: .*/cpu: 4/", "NotFound", JOURNAL, "no set of running pods found to reclaim"),
}
WHILE_DOWN = {"kube-scheduler": {"Pending -": 1}, "kube-controller-manager": {}}


@pytest.fixture(scope="module")
def start():
    return run("ssh cp", **KUBEADM)


@pytest.fixture
def simulation(start):
    return start.fork()


def test_kube_system_is_running(simulation):
    pods = simulation.api.store.all("Pod", "kube-system")

    assert [item["status"]["phase"] for item in pods] == ["Running"] * 8
    assert {"etcd-cp", "kube-apiserver-cp", "kube-scheduler-cp"} < {item["metadata"]["name"] for item in pods}


@pytest.mark.parametrize("program", WHILE_DOWN)
@pytest.mark.parametrize(("script", "status", "look", "cause"), BREAKAGES.values(), ids=BREAKAGES)
def test_a_broken_manifest_stops_its_program_until_repaired(simulation, program, script, status, look, cause):
    path = f"{FOLDER}/{program}.yaml"
    simulation.run(f"cp {path} /tmp/good; sed -i '{script.replace('PROGRAM', program)}' {path}")
    simulation.run("kubectl create deployment web --image=nginx")

    assert census(simulation) == WHILE_DOWN[program]
    assert status in output(simulation, f"kubectl get pod -n kube-system {program}-cp")
    assert cause in output(simulation, look.replace("PROGRAM", program))
    simulation.run(f"cp /tmp/good {path}")
    assert census(simulation) == {"Running node01": 1}


def test_without_its_manifest_a_pod_gets_no_event(simulation):
    simulation.run(f"mv {FOLDER}/kube-scheduler.yaml /tmp; kubectl run web --image=nginx")

    assert [event for event in simulation.api.events if event.about["metadata"]["name"] == "web"] == []
    assert census(simulation) == {"Pending -": 1}


def test_the_scheduler_outlives_its_kubelet(simulation):
    simulation.run(f"systemctl stop kubelet; rm {FOLDER}/kube-scheduler.yaml; kubectl run web --image=nginx")

    assert census(simulation) == {"Running node01": 1}


@pytest.mark.parametrize(("seconds", "restarts"), [(5, 1), (35, 3), (86400, 292)])
def test_restarts_follow_the_clock_without_timers(simulation, seconds, restarts):
    simulation.run(f"sed -i s/--leader-elect/--leader/ {FOLDER}/kube-scheduler.yaml; sleep {seconds}")

    mirror = simulation.api.get(pod_key("kube-scheduler-cp", "kube-system"))
    assert mirror["status"]["containerStatuses"][0]["restartCount"] == restarts
    assert simulation.timeline[-1].due == ()


def test_losing_etcd_is_not_simulated_and_says_so(simulation):
    assert "Podium does not simulate a change to etcd" in simulation.run(f"rm {FOLDER}/etcd.yaml").notices[0]


def test_a_new_image_restarts_a_container(simulation):
    simulation.run("kubectl run web --image=nginx:1.27; kubectl set image pod/web web=nginx:1.28")

    container = simulation.api.get(pod_key("web"))["status"]["containerStatuses"][0]
    assert (container["image"], container["restartCount"]) == ("nginx:1.28", 1)


def test_kubeadm_needs_a_control_plane_node():
    with pytest.raises(ScenarioError, match="role: control-plane"):
        run(cluster="kubeadm")
