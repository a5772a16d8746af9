from simulator.explain.narration.happenings import happenings_of
from simulator.kube.objects import Key
from tests.builders import deployment, manifest, pod, run
from tests.simulator.cluster_views import KUBEADM, output


def service(**spec):
    return manifest("Service", "web", spec={"ports": [{"port": 80}], **spec})


def conditions(simulation):
    slices = simulation.api.store.all("EndpointSlice")
    return [entry["conditions"] for item in slices for entry in item["endpoints"] or ()]


def address_groups(simulation):
    subsets = simulation.api.get(Key("Endpoints", "default", "web")).get("subsets", ())
    return [name for subset in subsets for name in subset if name != "ports"]


def sleeper(**spec):
    return pod(containers=[{"name": "main", "image": "busybox:1.36", "command": ["sleep", "3600"]}], **spec)


def test_an_unready_pod_is_listed_apart_unless_the_service_publishes_it():
    gated = sleeper(readinessGates=[{"conditionType": "example.com/never"}])
    simulation = run(version=2, objects=[gated, service(selector={"app": "web"})])

    assert address_groups(simulation) == ["notReadyAddresses"]
    simulation.run("""kubectl patch service web -p '{"spec":{"publishNotReadyAddresses":true}}'""")
    assert address_groups(simulation) == ["addresses"]
    assert conditions(simulation) == [{"ready": True, "serving": False, "terminating": False}]


def test_a_terminating_pod_stays_in_the_slice_alone():
    simulation = run(
        "kubectl delete pod web --wait=false", version=2, objects=[sleeper(), service(selector={"app": "web"})]
    )

    assert address_groups(simulation) == []
    assert conditions(simulation) == [{"ready": False, "serving": True, "terminating": True}]
    simulation.run("sleep 30")
    assert conditions(simulation) == []


def test_a_slice_holds_a_hundred_endpoints_and_an_empty_one_goes():
    simulation = run(version=2, objects=[deployment(replicas=130), service(selector={"app": "web"})])

    assert sorted(len(item["endpoints"]) for item in simulation.api.store.all("EndpointSlice")) == [30, 100]
    simulation.run("kubectl scale deployment web --replicas=0")
    assert [item["endpoints"] for item in simulation.api.store.all("EndpointSlice")] == [None]


def test_endpoints_written_by_hand_are_mirrored_and_go_with_their_service():
    subsets = [{"addresses": [{"ip": "192.0.2.7"}], "ports": [{"port": 5432}]}]
    simulation = run(version=2, objects=[service(), manifest("Endpoints", "web", subsets=subsets)])

    assert output(simulation, "kubectl describe service web | grep Endpoints").split()[1] == "192.0.2.7:5432"
    simulation.run("kubectl delete service web")
    assert simulation.api.store.all("Endpoints") == simulation.api.store.all("EndpointSlice") == []


def test_kubeadm_has_endpoints_for_the_api_server_and_for_dns():
    simulation = run(version=2, **KUBEADM)

    rows = [
        line.split() for line in output(simulation, "kubectl get endpoints -A --no-headers 2>/dev/null").splitlines()
    ]
    assert [row[1] for row in rows] == ["kubernetes", "kube-dns"]
    assert rows[0][2] == "192.168.1.1:6443"
    assert rows[1][2].count(":53") == 3


def test_what_the_cluster_keeps_by_itself_is_not_told():
    line = "kubectl create namespace shop && kubectl -n shop create service clusterip web --tcp=80"
    simulation = run(line, "kubectl delete namespace shop", version=2)

    assert [item.subject.kind for item in happenings_of(simulation, 1)] == ["Namespace", "Service"]
    assert simulation.timeline[2].notices == ()
    assert simulation.api.store.get(Key("Namespace", "", "shop")) is None


def test_version_1_keeps_none_and_says_so():
    simulation = run("kubectl get endpoints", objects=[pod(), service(selector={"app": "web"})])

    assert simulation.api.store.all("Endpoints") == simulation.api.store.all("ServiceAccount") == []
    assert "does not simulate the endpoints" in simulation.timeline[1].notices[0]
