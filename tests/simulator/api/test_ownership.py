"""What the recordings in tests/conformance/cases/ownership cannot show."""

import json

import pytest

from simulator.rest.calls import HttpRequest, read_call
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

WEB = "/apis/apps/v1/namespaces/default/deployments/web"
FILE = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: main, image: "nginx:1.27"}]}
"""
APPLY = "kubectl apply --server-side -f web.yaml"
MANAGERS = "-o jsonpath='{range .metadata.managedFields[*]}{.manager}/{.subresource} {end}'"


def started(*lines, version=2):
    simulation = Simulation(Scenario(version=version, nodes=({"name": "node01"},), files={"web.yaml": FILE}))
    for line in lines:
        assert run(simulation, line).exit == 0
    return simulation


def run(simulation, line):
    return simulation.run(Step(line)).outcome


def send(simulation, method, target, body="", content_type="application/apply-patch+yaml"):
    call = read_call(HttpRequest(method, target, {"content-type": content_type}, body.encode()))
    return simulation.run(call.step).response if call.step else simulation.answer(call.request)


def test_an_apply_creates_and_applying_it_again_changes_nothing():
    simulation = started()
    assert send(simulation, "PATCH", f"{WEB}?fieldManager=helm", FILE).code == 201
    run(simulation, "sleep 30")
    before = send(simulation, "GET", WEB).body

    again = send(simulation, "PATCH", f"{WEB}?fieldManager=helm", FILE)

    assert (again.code, again.body) == (200, before)


def test_a_conflict_names_its_field_for_programs():
    simulation = started(APPLY)
    scale = json.dumps(
        {"apiVersion": "autoscaling/v1", "kind": "Scale", "metadata": {"name": "web"}, "spec": {"replicas": 2}}
    )

    refused = send(simulation, "PATCH", f"{WEB}/scale?fieldManager=robot", scale)
    forced = send(simulation, "PATCH", f"{WEB}/scale?fieldManager=robot&force=true", scale)

    cause = {"reason": "FieldManagerConflict", "message": 'conflict with "kubectl"', "field": ".spec.replicas"}
    assert (refused.code, refused.body["details"]["causes"]) == (409, [cause])
    assert (forced.body["kind"], forced.body["spec"]) == ("Scale", {"replicas": 2})
    assert 'conflict with "robot" with subresource "scale": .spec.replicas' in run(simulation, APPLY).text("stderr")


def test_components_own_what_they_made_and_changed():
    simulation = started(APPLY, "kubectl run solo --image=nginx", "sleep 10")

    def managers(target):
        return set(run(simulation, f"kubectl get {target} {MANAGERS}").text("stdout").split())

    assert managers("deploy web") == {"kubectl/", "kube-controller-manager/status"}
    assert managers("pod solo") == {"kubectl-run/", "kubelet/status"}
    assert managers("$(kubectl get pod -l app=web -o name)") == {"kube-controller-manager/", "kubelet/status"}


def test_an_autoscaler_takes_the_replicas():
    simulation = started(APPLY, "kubectl autoscale deploy web --min=2 --max=3", "sleep 60")

    refusal = run(simulation, APPLY).text("stderr")

    assert 'conflict with "kube-controller-manager" with subresource "scale" using apps/v1: .spec.replicas' in refusal


@pytest.mark.parametrize("metadata", ["", []])
def test_metadata_that_is_no_mapping_is_refused(metadata):
    body = json.dumps({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata})

    assert ".metadata: expected map" in send(started(), "PATCH", f"{WEB}?fieldManager=helm", body).body["message"]


def test_a_fork_and_a_new_object_of_the_same_name_have_their_own_owners():
    simulation = started(APPLY)
    twin = simulation.fork()

    run(twin, "kubectl scale deploy web --replicas=2")

    assert (run(simulation, APPLY).exit, run(twin, APPLY).exit) == (0, 1)
    assert run(twin, f"kubectl delete deploy web; {APPLY}").exit == 0


def test_version_1_applies_without_conflicts_as_it_was_released_and_says_so():
    result = started(APPLY, "kubectl scale deploy web --replicas=2", version=1).run(Step(APPLY))

    assert result.outcome.exit == 0
    assert "reports no conflicts" in result.notices[0]


@pytest.mark.parametrize("fields", [{"k:{": {}}, {"f:spec": 3}, {"nonsense": {}}, None])
def test_owners_that_cannot_be_read_are_ignored(fields):
    simulation = started(APPLY)
    entry = {"manager": "x", "operation": "Update", "fieldsType": "FieldsV1" if fields else "?", "fieldsV1": fields}
    patch = json.dumps({"metadata": {"managedFields": [entry]}})

    patched = send(simulation, "PATCH", WEB, patch, "application/merge-patch+json").body

    assert [entry["manager"] for entry in patched["metadata"]["managedFields"]] == [
        "kubectl",
        "kube-controller-manager",
    ]


def test_faults_that_each_repeat_a_long_key_are_refused_before_they_fill_the_memory():
    containers = [{"name": "x" * 500_000, "args": [1] * 100_000}]
    body = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"containers": containers}}
    request = {"method": "PATCH", "path": "/api/v1/namespaces/default/pods/web?fieldManager=a", "patchType": "apply"}

    assert started().run(Step(request={**request, "body": body})).refused
