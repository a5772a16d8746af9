import pytest

from tests.builders import manifest
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, pod_of, started, state_of


def service(name, app, **spec):
    return manifest(
        "Service", name, spec={"selector": {"app": app}, "ports": [{"port": 8000, "targetPort": 80}], **spec}
    )


def site(configuration):
    main = container(image="nginx", mounts={"site": "/etc/nginx/conf.d"})
    files = manifest("ConfigMap", "site", data={"a.conf": configuration})
    return started(files, pod_of(main, volumes={"site": {"configMap": {"name": "site"}}}))


CLUSTER = started(
    manifest("Namespace", "other"),
    pod_of(container(image="nginx"), name="web", hostname="one", subdomain="all"),
    pod_of(container(image="nginx", readinessProbe={"tcpSocket": {"port": 1}}), name="unready"),
    pod_of(container(image="redis"), name="cache"),
    pod_of(container(image="curlimages/curl", command=["sleep", "1d"]), name="client"),
    service("web", "web", type="NodePort"),
    service("all", "web", clusterIP="None"),
    service("unready", "unready"),
    service("typo", "wbe"),
    service("cache", "cache"),
    manifest("Service", "alias", spec={"type": "ExternalName", "externalName": "web.default.svc.cluster.local"}),
)
EXIT_CODES = {
    "web:8000": 0,
    "web.default:8000": 0,
    "web.default.svc.cluster.local:8000/index.html?a=1": 0,
    "alias:8000": 0,
    "one.all": 0,
    "web:8000/nope": 22,
    "web.other:8000": 6,
    "wbe:8000": 6,
    "unready:8000": 7,
    "typo:8000": 7,
    "cache:8000": 7,
    "all:8000": 7,
    "web:80": 28,
    "example.com": 127,
}


@pytest.mark.parametrize(("url", "code"), EXIT_CODES.items())
def test_a_service_leads_only_to_its_ready_endpoints(url, code):
    assert CLUSTER.fork().run(f"kubectl exec client -- curl -f -m 2 '{url}'").outcome.exit == code


def test_a_server_logs_its_requests():
    line = "kubectl exec client -- wget -qO- web:8000/nope; kubectl logs web --tail=1"

    assert '"GET /nope HTTP/1.1" 404' in printed(CLUSTER.fork(), line)


def test_a_node_reaches_a_node_port_but_has_no_cluster_dns():
    port = "$(kubectl get service web -o jsonpath='{.spec.ports[0].nodePort}')"

    assert "Welcome to nginx" in printed(CLUSTER.fork(), f"ssh node02 curl localhost:{port}")
    assert printed(CLUSTER.fork(), "ssh node02 curl web") == "curl: (6) Could not resolve host: web\n"


def test_a_network_policy_is_said_not_to_be_enforced():
    simulation, policy = CLUSTER.fork(), manifest("NetworkPolicy", "deny", spec={"podSelector": {}})
    simulation.api.create({**policy, "apiVersion": "networking.k8s.io/v1"})

    assert simulation.run("kubectl exec web -- curl localhost").notices == ()
    assert "does not enforce NetworkPolicies" in simulation.run("kubectl exec client -- curl web:8000").notices[0]


def test_names_resolve_only_while_coredns_is_ready():
    simulation = started(
        pod_of(container("sleep 1d")), cluster="kubeadm", nodes=[{"name": "cp", "role": "control-plane"}, "n"]
    )

    assert "Address: 10.96.0.1\n" in printed(simulation, "kubectl exec app -- nslookup kubernetes")
    simulation.run("kubectl scale -n kube-system deployment/coredns --replicas=0")
    assert "no servers could be reached" in printed(simulation, "kubectl exec app -- nslookup kubernetes")


def test_nginx_serves_as_it_is_configured():
    simulation = site('server { listen 81; root /etc; location = /ok { return 200 "fine\\n"; } }')

    def fetch(place):
        return printed(simulation, f"kubectl exec app -- curl -sSf localhost{place} 2>&1 | head -1")

    assert [fetch(":81/ok"), fetch(":81/hostname")] == ["fine\n", "app\n"]
    assert fetch(":81/").endswith("error: 403\n")
    assert "Failed to connect" in fetch(":80")


@pytest.mark.parametrize(
    ("command", "lack"),
    [
        ("curl -sL localhost", "following a redirect"),
        ("curl -s -w '%{http_code} %{time_total}' localhost", "the option -w %{time_total}"),
        ("nginx -T", "the option -T"),
        ("kill -HUP 1", "the signal HUP"),
    ],
)
def test_a_command_says_what_it_cannot_do(command, lack):
    simulation = site("server { return 301 /new; }")

    assert printed(simulation, f"kubectl exec app -- {command}").startswith(f"Podium does not simulate {lack}.")


@pytest.mark.parametrize(
    ("configuration", "complaint"),
    [
        ("server {\n listen 80\n}", 'unexpected "}" in /etc/nginx/conf.d/a.conf:3'),
        ("events {}", '"events" directive is not allowed here in /etc/nginx/conf.d/a.conf:1'),
        ("server { location / { proxy_pass http://api:80; } }", 'host not found in upstream "api"'),
    ],
)
def test_nginx_refuses_a_broken_configuration(configuration, complaint):
    simulation = site(configuration)

    assert state_of(simulation) == ("Error", 1)
    assert f"nginx: [emerg] {complaint}" in printed(simulation, "kubectl logs app")
