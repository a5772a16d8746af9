import pytest

from tests.builders import pod, run

CASES = {
    "declared usage, or else requests": ("k top pods", "NAME CPU(cores) MEMORY(bytes)|api 500m 1024Mi|web 900m 128Mi"),
    "the largest first": ("k top pod --sort-by=cpu --no-headers", "web 900m 128Mi|api 500m 1024Mi"),
    "a selector": ("k top po -A -l app=api --containers --no-headers", "default api main 500m 1024Mi"),
    "a total": ("k top pod --sum | tail -1", "1400m 1152Mi"),
    "nodes": ("k top node --sort-by memory --no-headers", "node02 500m 12% 1024Mi 12%|node01 900m 22% 128Mi 1%"),
    "a silent node": ("ssh node01 systemctl stop kubelet; k top no node01 | tail -1", "node01" + " <unknown>" * 4),
    "a pending pod": (
        "k top pod big 2>&1 | cat",
        'Error from server (NotFound): podmetrics.metrics.k8s.io "default/big" not found',
    ),
    "no pods": ("k top pod -n kube-public 2>&1", "No resources found in kube-public namespace."),
}


@pytest.mark.parametrize(("line", "rows"), CASES.values(), ids=CASES)
def test_top(line, rows):
    pods = [
        pod("web", requests={"cpu": "100m", "memory": "128Mi"}, nodeName="node01"),
        pod("api", requests={"cpu": "500m", "memory": "1Gi"}, nodeName="node02"),
        pod("big", requests={"cpu": "99"}),
    ]
    printed = run(line, objects=pods, usage={"web": {"cpu": "900m"}}).timeline[-1].outcome.text("stdout")

    assert [" ".join(row.split()) for row in printed.splitlines()] == rows.split("|")
