"""What the generated manifests cannot show: the starting cluster, and one object beside another."""

import json

import pytest

from simulator.api.errors import ApiError
from simulator.kube.objects import Key, dig, with_field
from tests.builders import bare_api, deployment, manifest, pod, pod_key, run

BAD_HOSTNAME = {"hostname": "db.example.com"}


def service(name, **spec):
    return manifest("Service", name, spec={"type": "NodePort", "ports": [{"port": 80, "nodePort": 30080}], **spec})


def test_a_starting_object_may_break_a_rule_that_a_client_may_not():
    api = bare_api()
    api.load(pod("old", **BAD_HOSTNAME))

    with pytest.raises(ApiError, match="must not contain dots"):
        api.create(pod("new", **BAD_HOSTNAME), by_client=True)
    assert api.patch(pod_key("old"), {"metadata": {"labels": {"a": "b"}}}, "merge").manifest["metadata"]["labels"]
    with pytest.raises(ApiError, match=r"^Pod \"old\" is invalid: metadata.finalizers\[0\]"):
        api.patch(pod_key("old"), {"metadata": {"finalizers": ["cleanup"]}}, "merge")


def test_a_starting_deployment_that_breaks_such_a_rule_still_scales():
    simulation = run("kubectl scale deployment web --replicas=3", objects=[deployment(**BAD_HOSTNAME)])

    assert simulation.api.store.count("Pod") == 3


def test_the_setup_of_version_1_may_break_it_too():
    line = "kubectl create rolebinding {} --role=a/b --user=jane"
    simulation = run(line.format("later"), setup=[line.format("early")])

    assert [item["metadata"]["name"] for item in simulation.api.store.all("RoleBinding")] == ["early"]


@pytest.mark.parametrize(
    ("asked", "why"),
    [({}, "provided port is already allocated"), ({"clusterIP": "10.96.0.10"}, "provided IP is already allocated")],
)
def test_a_service_cannot_take_what_another_holds(asked, why):
    api = bare_api()
    api.create(service("first", clusterIP="10.96.0.10"))

    with pytest.raises(ApiError, match=why):
        api.create(service("second", **asked), by_client=True)


def test_a_change_of_type_gives_up_the_node_port():
    api = bare_api()
    api.create(service("web"))

    spec = api.patch(Key("Service", "default", "web"), {"spec": {"type": "ClusterIP"}}, "merge").manifest["spec"]

    assert (dig(spec, "ports", 0, "nodePort"), spec.get("externalTrafficPolicy")) == (None, None)


@pytest.mark.parametrize(("kubernetes", "stored"), [("1.34", None), ("1.37", "db")])
def test_a_gated_field_is_dropped_only_by_the_recorded_version(kubernetes, stored):
    simulation = run(objects=[pod(hostnameOverride="db")], version=2, kubernetes=kubernetes)

    assert simulation.api.get(pod_key("web"))["spec"].get("hostnameOverride") == stored


def test_version_1_keeps_a_zero_that_its_pods_are_named_from():
    probe = ("spec", "template", "spec", "containers", 0, "readinessProbe")
    given = with_field(deployment(), probe, {"tcpSocket": {"port": 80}, "periodSeconds": 0})

    stored = [run(objects=[given], version=version).api.store.all("Deployment")[0] for version in (1, 2)]

    assert [dig(one, *probe, "periodSeconds") for one in stored] == [0, 10]


@pytest.mark.parametrize(("kubernetes", "pods"), [("1.36", 0), ("1.37", 1)])
def test_labelling_by_mount_option_is_accepted_from_its_version(kubernetes, pods):
    files = {"p.json": json.dumps(pod(securityContext={"seLinuxChangePolicy": "MountOption"}))}

    assert run("kubectl create -f p.json", files=files, kubernetes=kubernetes).api.store.count("Pod") == pods


def test_an_init_container_may_have_its_own_restart_policy():
    once = {"name": "once", "image": "busybox", "command": ["false"], "restartPolicy": "Never"}
    files = {"p.json": json.dumps(pod(initContainers=[once]))}
    simulation = run("kubectl create -f p.json", "sleep 30", files=files, version=2)

    assert simulation.api.get(pod_key("web"))["status"]["phase"] == "Failed"


def test_a_secrets_key_without_a_value_is_there():
    secret = manifest("Secret", "tls", type="kubernetes.io/tls", data={"tls.crt": None, "tls.key": None})

    assert bare_api().create(secret, by_client=True).manifest["data"] == {"tls.crt": "", "tls.key": ""}


@pytest.mark.parametrize(
    ("change", "is_resize"), [({"resources": {"requests": {"cpu": "1"}}}, True), ({"args": ["a"]}, False)]
)
def test_a_change_of_resources_alone_is_pointed_to_the_resize_subresource(change, is_resize):
    api = bare_api(pod())
    name = pod()["spec"]["containers"][0]["name"]

    with pytest.raises(ApiError) as refusal:
        api.patch(pod_key("web"), {"spec": {"containers": [{"name": name, **change}]}}, "strategic")
    assert ("--subresource=resize" in refusal.value.hint) == is_resize


def test_classes_that_name_an_old_node_label_are_warned_of():
    api, old = bare_api(), "beta.kubernetes.io/os"
    topologies = [{"matchLabelExpressions": [{"key": old, "values": ["linux"]}]}]
    storage = api.create(manifest("StorageClass", "a", provisioner="a", allowedTopologies=topologies))
    runtime = api.create(manifest("RuntimeClass", "a", handler="a", scheduling={"nodeSelector": {old: "linux"}}))

    why = 'deprecated since v1.14; use "kubernetes.io/os" instead'
    assert storage.warnings == (f"allowedTopologies[0].matchLabelExpressions[0].key: {why}",)
    assert runtime.warnings == (f"scheduling.nodeSelector: {why}",)


def test_a_pods_own_negative_request_is_refused_though_no_container_asks_for_any():
    manifest_text = json.dumps(pod(resources={"requests": {"cpu": "-1"}}))
    outcome = run(version=2, files={"f": manifest_text}).run("kubectl apply -f f").outcome

    assert 'spec.resources.requests[cpu]: Invalid value: "-1"' in outcome.text("stderr")
    assert "aggregate" not in outcome.text("stderr")
