import pytest

from tests.builders import pod, run

CASES = {
    "by label": ("k logs -n kube-system -l component=kube-scheduler --tail=1 --prefix", "[pod/kube-scheduler-main/"),
    "an ordinary pod": ("k logs web", "Podium does not simulate the programs in ordinary pods."),
    "through a workload": ("k logs -n kube-system deploy/coredns", "Podium does not simulate"),
    "the kind as a word": ("k logs pod web", "Leave out the kind: kubectl logs web"),
    "no earlier run": ("k logs -p -n kube-system etcd-main", 'previous terminated container "etcd"'),
    "no kubelet": ("ssh main systemctl stop kubelet; k logs -n kube-system etcd-main", "connection refused"),
}


@pytest.mark.parametrize(("line", "expected"), CASES.values(), ids=CASES)
def test_logs(line, expected):
    simulation = run(
        line, cluster="kubeadm", nodes=({"name": "main", "role": "control-plane"}, "node01"), objects=[pod()]
    )

    assert expected in "".join(piece.text for piece in simulation.timeline[-1].outcome.printed)


def test_a_workloads_pods_are_found_by_its_selector_though_its_template_has_changed():
    relabel = """k patch deploy web -p '{"spec":{"paused":true,"template":{"metadata":{"labels":{"new":"yes"}}}}}'"""
    simulation = run("k create deploy web --image=nginx", "sleep 10", relabel, "k logs deploy/web", version=2)

    assert simulation.timeline[-1].outcome.exit == 0
