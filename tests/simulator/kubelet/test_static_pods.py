import json

import pytest

from simulator.machine.containers import containers_on
from simulator.machine.machine import journal_of
from simulator.scenario import Step
from tests.builders import pod, pod_key, run
from tests.simulator.cluster_views import change_node, output, states, taints

FOLDER = "/etc/kubernetes/manifests"


def with_file(text=None, name="web.yaml", **keys):
    simulation = run(**keys)
    simulation.run(Step(write=f"node01:{FOLDER}/{name}", text=json.dumps(pod()) if text is None else text))
    return simulation


def test_a_file_gives_a_mirror_pod_until_it_is_removed():
    simulation = with_file()
    assert states(simulation) == {"web-node01": "Running"}

    simulation.run(f"ssh node01 rm {FOLDER}/web.yaml")

    assert states(simulation) == {}
    assert containers_on(simulation.api.store, "node01") == []


def test_a_deleted_mirror_returns_with_its_container_undisturbed():
    simulation = with_file()
    before, containers = simulation.api.get(pod_key("web-node01")), containers_on(simulation.api.store, "node01")

    simulation.run("kubectl delete pod web-node01")

    assert simulation.api.get(pod_key("web-node01"))["metadata"]["uid"] != before["metadata"]["uid"]
    assert containers_on(simulation.api.store, "node01") == containers


def test_it_tolerates_every_no_execute_taint():
    simulation = with_file()
    uid = simulation.api.get(pod_key("web-node01"))["metadata"]["uid"]

    simulation.run("kubectl taint node node01 repair:NoExecute; sleep 400")

    assert taints(simulation, "node01") == ["repair:NoExecute"]
    assert simulation.api.get(pod_key("web-node01"))["metadata"]["uid"] == uid


NOT_PODS = {
    "bad YAML": ("kind: [", "yaml: line"),
    "an empty file": ("", "not a v1 Pod: apiVersion not set, kind not set"),
    "a list": ("- a", "not a v1 Pod"),
    "another kind": ("apiVersion: v1\nkind: Service", "kind Service"),
    "no name": ("apiVersion: v1\nkind: Pod", "metadata.name"),
    "no containers": ("apiVersion: v1\nkind: Pod\nmetadata: {name: a}", "spec.containers: Required value"),
    "a wrong type": ("apiVersion: v1\nkind: Pod\nspec: {containers: 3}", "cannot unmarshal"),
}


@pytest.mark.parametrize(("text", "cause"), NOT_PODS.values(), ids=NOT_PODS)
def test_the_journal_says_why_a_file_is_no_pod(text, cause):
    simulation = with_file(text)

    assert states(simulation) == {}
    assert cause in journal_of(simulation.api.store, "node01")[-1].text


def test_dot_files_are_skipped():
    assert states(with_file(name=".web.yaml")) == {}


def test_a_backup_beside_the_manifest_does_not_win():
    simulation = with_file()
    simulation.run(f"ssh node01 'cd {FOLDER}; cp web.yaml web.yaml.bak; sed -i s/1.27/1.28/ web.yaml'")

    assert [item.image for item in containers_on(simulation.api.store, "node01")] == ["nginx:1.28"]


def test_a_new_folder_counts_once_the_kubelet_restarts():
    simulation = with_file()
    simulation.run(f"ssh node01 sed -i s,{FOLDER},/etc/elsewhere, /var/lib/kubelet/config.yaml")
    assert states(simulation) == {"web-node01": "Running"}

    simulation.run("ssh node01 systemctl restart kubelet")

    assert states(simulation) == {}


def test_the_container_runs_while_its_mirror_waits_for_a_namespace():
    simulation = with_file(json.dumps(pod(namespace="team")))
    assert "web-node01" in output(simulation, "ssh node01 crictl ps")
    assert "Failed creating a mirror pod" in output(simulation, "ssh node01 journalctl -u kubelet")

    simulation.run("kubectl create namespace team")

    assert simulation.api.store.get(pod_key("web-node01", "team"))


def test_it_displaces_an_ordinary_pod():
    hog = pod("hog", nodeName="node01", requests={"cpu": "4"})
    simulation = with_file(json.dumps(pod(requests={"cpu": "1"})), objects=[hog])

    assert states(simulation) == {"hog": "Preempting", "web-node01": "Running"}


def test_preempting_its_mirror_frees_nothing():
    urgent = pod("urgent", requests={"cpu": "3"}, priorityClassName="high")
    simulation = with_file(json.dumps(pod(requests={"cpu": "3"})), nodes=["node01"], files={"urgent": urgent})

    simulation.run("kubectl create priorityclass high --value=10; kubectl apply -f urgent")

    assert states(simulation) == {"urgent": "OutOfcpu", "web-node01": "Running"}


def test_a_node_added_again_starts_empty():
    simulation = with_file(
        json.dumps(pod(requests={"cpu": "4"})), files={"big": pod("big", nodeName="node01", requests={"cpu": "4"})}
    )
    simulation.run("kubectl delete node node01")

    change_node(simulation, "node01")
    simulation.run("kubectl apply -f big")

    assert states(simulation) == {"big": "Running"}
