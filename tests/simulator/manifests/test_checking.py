import pytest

from simulator.manifests.checking import problems_in

KUBELET = "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: 10\n"
FILES = {
    # file: (text, the lines of its problems)
    "a kubelet's configuration": (KUBELET, []),
    "a scheduler's": ("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n", []),
    "a kubeconfig": ("apiVersion: v1\nkind: Config\nclusters: []\n", []),
    "a slip in a configuration": (KUBELET.replace("maxPods: ", "maxPods："), [3]),
    "a repeated key": (f"{KUBELET}maxPods: 20\n", [4]),
    "a manifest beside one": (f"{KUBELET}---\napiVersion: v1\nkind: Pdo\n", [6]),
}


@pytest.mark.parametrize(("text", "lines"), FILES.values(), ids=FILES)
def test_a_components_own_file_is_checked_only_as_yaml(text, lines):
    assert [problem.line for problem in problems_in(text)] == lines
