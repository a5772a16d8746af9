"""Finding out why a kubelet or the scheduler is down, and repairing it, from the terminal alone."""

import pytest

from simulator.machine.initial_files import KUBELET_CONFIG, MANIFESTS, UNIT_DROP_IN
from tests.builders import placements, run
from tests.simulator.cluster_views import printed

SCHEDULER = f"{MANIFESTS}/kube-scheduler.yaml"


@pytest.fixture(scope="module")
def start():
    return run(cluster="kubeadm", nodes=({"name": "main", "role": "control-plane"}, "node01"))


@pytest.fixture
def simulation(start):
    return start.fork()


KUBELET_FAULTS = {
    # fault: (how it is broken, where to look, what that shows, the repair)
    "stopped": ("systemctl stop kubelet", "systemctl status kubelet", "inactive (dead)", "service kubelet start"),
    "disabled": (
        "systemctl disable --now kubelet",
        "systemctl is-enabled kubelet",
        "disabled",
        "systemctl enable --now kubelet",
    ),
    "a wrong certificate": (
        f"sed -i s/ca.crt/no.crt/ {KUBELET_CONFIG}; systemctl restart kubelet",
        "journalctl -u kubelet --since '5 min ago' | tail -3",
        "unable to load client CA file",
        f"sed -i s/no.crt/ca.crt/ {KUBELET_CONFIG}; systemctl restart kubelet",
    ),
    "a wrong program": (
        f"sed -i s,usr/bin,opt, {UNIT_DROP_IN}; systemctl daemon-reload; systemctl restart kubelet",
        "systemctl status kubelet | grep Process",
        "status=203/EXEC",
        f'sed -i "s,/opt/kubelet,$(which kubelet)," {UNIT_DROP_IN}; systemctl daemon-reload; systemctl restart kubelet',
    ),
    "no runtime": ("systemctl stop containerd", "crictl ps", "containerd.sock", "systemctl start containerd"),
}


@pytest.mark.parametrize(("damage", "look", "clue", "repair"), KUBELET_FAULTS.values(), ids=KUBELET_FAULTS)
def test_a_kubelet(simulation, damage, look, clue, repair):
    simulation.run("ssh node01")
    simulation.run(f"{damage}; sleep 60")

    assert "NotReady" in printed(simulation, "k get node node01")
    assert clue in printed(simulation, look)
    simulation.run(f"{repair}; sleep 15")
    assert " Ready" in printed(simulation, "k get node node01")


SCHEDULER_FAULTS = {
    "moved away": (
        f"mv {SCHEDULER} /tmp",
        "crictl ps -a -q --name scheduler | wc -l",
        "0",
        f"mv /tmp/*.yaml {MANIFESTS}",
    ),
    "a wrong program": (
        f"sed -i 's/- kube-scheduler$/&r/' {SCHEDULER}",
        "journalctl -u kubelet -n 5",
        "executable file not found",
        f"sed -i s/schedulerr/scheduler/ {SCHEDULER}",
    ),
    "a wrong flag, by crictl": (
        f"sed -i s/--leader-elect/--leader/ {SCHEDULER}",
        "crictl logs $(crictl ps -a | awk '/scheduler/ {print $1}')",
        "unknown flag: --leader",
        f"sed -i s/--leader=/--leader-elect=/ {SCHEDULER}",
    ),
    "a wrong flag, by kubectl": (
        f"cp {SCHEDULER} ~; sed -i s/--leader-elect/--leader/ {SCHEDULER}",
        "k -n kube-system logs kube-scheduler-main",
        "unknown flag: --leader",
        f"cp ~/kube-scheduler.yaml {MANIFESTS}/",
    ),
}


@pytest.mark.parametrize(("damage", "look", "clue", "repair"), SCHEDULER_FAULTS.values(), ids=SCHEDULER_FAULTS)
def test_the_scheduler(simulation, damage, look, clue, repair):
    simulation.run(f"ssh main\n{damage}\nk run web --image=nginx")

    assert placements(simulation)["web"] is None
    assert clue in printed(simulation, look)
    simulation.run(repair)
    assert placements(simulation)["web"] == "node01"


STATIC_PODS = {
    "scp": f"k run web --image=nginx $do > web.yaml; scp web.yaml node01:{MANIFESTS}/",
    "a pipe into ssh": f"k run web --image=nginx $do | ssh root@node01 sudo tee {MANIFESTS}/web.yaml",
    "a redirect on the node": f"ssh node01\nk run web --image=nginx $do > {MANIFESTS}/web.yaml",
    "a script for ssh": f"ssh node01 <<'EOF'\ncd {MANIFESTS}\nk run web --image=nginx $do > web.yaml\nEOF",
}


@pytest.mark.parametrize("line", STATIC_PODS.values(), ids=STATIC_PODS)
def test_a_static_pod_starts_within_the_line(simulation, line):
    assert printed(simulation, f"{line}\nk get pods -o name").endswith("pod/web-node01\n")


def test_a_kubelet_misses_the_moment_when_a_redirect_empties_a_file(simulation):
    simulation.run(STATIC_PODS["a redirect on the node"])

    assert "Could not process" not in printed(simulation, "journalctl -u kubelet")
    assert "No resources" in printed(simulation, f"> {MANIFESTS}/web.yaml; k get pods")


def test_logins_nest_and_each_has_its_own_shell(simulation):
    lines = ("x=1", "ssh node01", "cd /etc; echo [$x]", "sudo -i", "false", "exit", "exit", "echo $x")
    results = [simulation.run(line) for line in lines]

    assert [result.prompt for result in results[2:]] == [
        *("root@node01:~# ", "root@node01:/etc# ", "root@node01:~# ", "root@node01:~# "),
        *("root@node01:/etc# ", "user@podium:~$ "),
    ]
    assert "".join(result.outcome.text("stdout") for result in results) == "[]\n1\n"
    assert results[5].outcome.exit == 0


ANSWERS = {
    "a command's status": ("ssh node01 'hostname; exit 3'; echo $?; hostname", "node01\n3\npodium\n"),
    "a wrong host": ("ssh node1", "Could not resolve hostname node1: Name or service not known\nDid you mean node01?"),
    "not on a node": ("crictl ps", "Log in to one first"),
    "a pod taken for a service": ("ssh main systemctl restart kube-scheduler", "is a pod, not a service"),
    "the verb last": ("ssh main systemctl kubelet status", "systemctl status kubelet"),
    "a unit without -u": ("ssh main journalctl kubelet", "journalctl -u kubelet"),
    "a unit changed on disk": (f"ssh main 'echo >> {UNIT_DROP_IN}; systemctl restart kubelet'", "daemon-reload"),
    "the unit's files": ("ssh main systemctl cat kubelet", f"# {UNIT_DROP_IN}\n[Service]"),
    "the kubelet's flags": ("ssh node01 ps aux | grep kubelet", f"--config={KUBELET_CONFIG}"),
    "sandboxes": ("ssh main crictl pods --name etcd", "Ready   etcd-main   kube-system"),
    "a machine outlives its Node": (
        "ssh node01; k delete no node01; touch a; ps aux; crictl ps; ls",
        "kube-system\na\n",
    ),
    "the kubelet's place": ("ssh node01 whereis kubelet", "kubelet: /usr/bin/kubelet"),
    "the kubelet run by hand": ("ssh node01 /usr/bin/kubelet", "Podium does not simulate kubelet"),
    "log files": ("ssh main ls /var/log/pods", "crictl logs ID"),
    "the journal by priority": ("ssh main journalctl -u kubelet -p err", "Its errors start with E"),
    "sudo cd": ("sudo cd /root", "sudo: cd: command not found"),
    "a copy from a node": (f"scp node01:{KUBELET_CONFIG} .; grep static config.yaml", MANIFESTS),
}


@pytest.mark.parametrize(("line", "answer"), ANSWERS.values(), ids=ANSWERS)
def test_answers(simulation, line, answer):
    assert answer in printed(simulation, line)


def test_hints_stay_off_on_a_node_and_in_a_pipeline(simulation):
    simulation.run("PODIUM_HINTS=off; ssh node01")

    assert printed(simulation, "k get podz | cat") == 'error: the server doesn\'t have a resource type "podz"\n'
    assert "Podium does not simulate log files" in printed(simulation, "ls /var/log/pods")
