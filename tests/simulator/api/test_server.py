"""What the recordings cannot show: hints, limits, identity and loading."""

import pytest

from simulator.api.errors import ApiError
from simulator.kube.objects import Key, with_field
from simulator.limits import LimitError
from simulator.manifests.checking import problems_in
from simulator.manifests.writing import to_yaml
from tests.builders import bare_api, deployment, manifest, pod, pod_key

HINTS = {
    "a misspelt field": (pod(nodeSelecter={}), "Did you mean nodeSelector?"),
    "a field in the wrong case": (pod(nodeselector={}), "Did you mean nodeSelector?"),
    "a field one level too high": (pod(nodeAffinity={}), "nodeAffinity belongs under affinity"),
    "a map for a list": (pod(tolerations={"key": "a"}), "tolerations takes a list"),
    "a boolean for text": (pod(nodeSelector={"ssd": True}), "put the value in quotes"),
    "a misspelt value": (pod(tolerations=[{"key": "a", "effect": "noschedule"}]), "Did you mean NoSchedule?"),
    "an old API version": (deployment() | {"apiVersion": "extensions/v1beta1"}, "apiVersion: apps/v1"),
}


@pytest.mark.parametrize(("wrong", "hint"), HINTS.values(), ids=HINTS)
def test_a_refusal_comes_with_help(wrong, hint):
    with pytest.raises(ApiError) as caught:
        bare_api().create(wrong)

    assert hint in caught.value.hint


def test_the_editor_finds_the_line():
    text = to_yaml(pod("good")) + "---\n" + to_yaml(pod(restartPolicy="never"))

    [problem] = problems_in(text)

    assert text.splitlines()[problem.line - 1] == "  restartPolicy: never"
    assert "Did you mean Never?" in problem.message


def test_creating_changes_neither_the_manifest_nor_on_a_dry_run_the_store():
    api, given = bare_api(), deployment(limits={"cpu": 1})
    revision = api.store.revision

    api.create(given, dry_run=True)

    assert (given, api.store.revision) == (deployment(limits={"cpu": 1}), revision)


def test_an_object_made_again_has_a_new_uid():
    api = bare_api()
    first = api.create(pod()).manifest
    api.delete(pod_key("web"))

    assert api.create(pod()).manifest["metadata"]["uid"] != first["metadata"]["uid"]


def test_a_controllers_pod_follows_a_new_limit_range():
    api = bare_api()
    template = api.create(deployment()).manifest["spec"]["template"]
    metadata = {"generateName": "web-", "namespace": "default"}
    before = api.create_pod(template, metadata)
    api.create(manifest("LimitRange", "l", spec={"limits": [{"type": "Container", "default": {"cpu": "1"}}]}))

    after = api.create_pod(template, metadata)

    assert before["spec"]["containers"][0]["resources"] == {}
    assert after["spec"]["containers"][0]["resources"]["requests"] == {"cpu": "1"}


def test_an_object_goes_with_its_last_finalizer():
    api, key = (
        bare_api(manifest("ConfigMap", "c", {"finalizers": ["example.com/hold"]})),
        Key("ConfigMap", "default", "c"),
    )
    api.delete(key)
    assert "deletionTimestamp" in api.get(key)["metadata"]

    api.patch(key, {"metadata": {"finalizers": None}}, "merge")

    assert api.store.get(key) is None


def test_a_pod_that_was_admitted_elsewhere_is_not_admitted_again():
    running = pod(nodeName="a", priority=7, priorityClassName="gone") | {"status": {"phase": "Running"}}

    stored = bare_api(running).get(pod_key("web"))

    assert (stored["spec"]["priority"], stored["status"]["phase"]) == (7, "Running")


def test_too_many_replicas_are_refused_before_any_is_made():
    with pytest.raises(LimitError, match="10,000 pods"):
        bare_api().create(with_field(deployment(), ("spec", "replicas"), 1_000_000_000))


def test_no_two_services_get_one_address_or_node_port():
    def service(name, **spec):
        return manifest("Service", name, spec={"type": "NodePort", "ports": [{"port": 80}], **spec})

    api = bare_api()
    due = api.create(service("web"), by_client=True, dry_run=True).manifest["spec"]
    api.create(service("first", clusterIP=due["clusterIP"], ports=due["ports"]), by_client=True)
    given = api.create(service("web"), by_client=True).manifest["spec"]

    assert given["clusterIP"] != due["clusterIP"]
    assert given["ports"][0]["nodePort"] != due["ports"][0]["nodePort"]
