import pytest

from simulator.runtime.images.registry import look_up
from simulator.scenario import ScenarioError
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, pod_of, started, state_of

PULLS = {
    "found": """nginx nginx:1.14.2 nginx:1.7.9 nginx:stable-alpine3.20-slim nginx:1-alpine httpd:2.4.41-alpine
        busybox:1.28.4 busybox:stable-glibc alpine:edge alpine:20240923 ubuntu:jammy-20240111 ubuntu:22.04 redis:8.0-M03
        redis:32bit postgres:17beta1 postgres:9.6.24 mysql:5.7.44 mysql:8.0-oraclelinux9 registry.k8s.io/pause:3.9
        curlimages/curl:7.88.1 public.ecr.aws/docker/library/nginx:1.27""",
    "assumed": f"""nginx:1.31 nginx:1.29-newdistro postgres:19 ubuntu:resolute python:3.13 mono localhost:5000/app:v1
        nginx@sha256:{"0" * 64}""",
    "not found": """nginx:1.277 nginx:1.161 nginx:1.91 nginx:2.0 nginx:latst nginx:broken nginx:1.27-alpin nginx:v1.27
        busybox:1.99 redis:99 mysql:6.0 ubuntu:jamy ngnix busybx:1.36""",
    "invalid name": "Nginx:1.27 nginx: nginx::1 /nginx nginx/ nginx@sha256:12",
}
API = {"tags": ["1.0"], "ports": [8080], "pages": {"/healthz": "ok\n"}, "needs": ["DB"], "log": ["100% up 启动"]}


@pytest.mark.parametrize(("name", "outcome"), [(name, key) for key, names in PULLS.items() for name in names.split()])
def test_only_an_impossible_image_fails_to_pull(name, outcome):
    assert look_up(name, {}).pull.outcome == outcome


@pytest.mark.parametrize(
    ("image", "fields", "state", "logged"),
    [
        ("nginx", {}, ("Running", None), "ready for start up"),
        ("httpd", {}, ("Running", None), "resuming normal operations"),
        ("redis:alpine", {"args": ["--port", "7000"]}, ("Running", None), "Ready to accept connections"),
        ("registry.k8s.io/pause", {}, ("Running", None), ""),
        ("ubuntu", {}, ("Completed", 0), ""),
        ("alpine", {"stdin": True}, ("Running", None), ""),
        ("curlimages/curl", {}, ("Error", 2), "try 'curl --help'"),
        ("postgres", {}, ("Error", 1), "You must specify POSTGRES_PASSWORD"),
        ("postgres", {"env": [{"name": "POSTGRES_PASSWORD", "value": "x"}]}, ("Running", None), "ready to accept"),
        ("mysql:8", {}, ("Error", 1), "MYSQL_ROOT_PASSWORD"),
        ("nginx", {"securityContext": {"runAsUser": 101}}, ("Error", 1), "(13: Permission denied)"),
        ("nginx", {"securityContext": {"readOnlyRootFilesystem": True}}, ("Error", 1), "(30: Read-only file system)"),
        ("nginx", {"securityContext": {"runAsNonRoot": True}}, ("CreateContainerConfigError", None), "waiting"),
        ("nginx", {"args": ["sleeep"]}, ("Error", 127), "exec: sleeep: not found"),
        ("nginx:alpine", {"command": ["bash"]}, ("StartError", 128), ""),
        ("busybox", {"command": ["sleep 3600"]}, ("StartError", 128), ""),
    ],
)
def test_an_image_starts_as_the_real_one_does(image, fields, state, logged):
    simulation = started(pod_of(container(image=image, **fields)))

    assert state_of(simulation) == state
    assert logged in printed(simulation, "kubectl logs app")
    assert simulation.timeline[0].notices == ()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"image": "shop/api"}, "Podium does not know the image shop/api."),
        ({"script": "echo a; dd if=/dev/zero of=/x; exit 1"}, "Podium does not simulate the program dd."),
        ({"script": "cat /proc/meminfo"}, "Podium does not simulate /proc/meminfo in a container."),
        ({"script": "wget example.com"}, "Podium does not simulate hosts outside the cluster, such as example.com."),
        ({"script": "cat /app/version", "image": "shop/api"}, "Podium does not know the files of shop/api."),
    ],
)
def test_what_cannot_be_interpreted_keeps_running_and_is_recorded(fields, cause):
    probe = {"httpGet": {"port": 9000}}
    simulation = started(*(pod_of(container(readinessProbe=probe, **fields), name=name) for name in ("app", "twin")))
    uid = simulation.api.store.all("Pod")[0]["metadata"]["uid"]
    assumed = f"{cause} It assumed that the container keeps running and answers."

    assert "1/1 Running" in printed(simulation, "sleep 20; kubectl get pod app | xargs")
    assert simulation.cluster.runtime.assumptions(uid)["main"][-1] == assumed
    assert simulation.timeline[0].notices.count(assumed) == 1


@pytest.mark.parametrize(
    "main",
    [
        container(
            "touch /var/ok; sleep 10; rm /var/ok; sleep 600",
            image="shop/api",
            livenessProbe={"exec": {"command": ["cat", "/var/ok"]}, "periodSeconds": 3},
        ),
        container(
            image="registry.k8s.io/e2e-test-images/agnhost:2.40",
            args=["liveness"],
            livenessProbe={"httpGet": {"path": "/healthz", "port": 8080}, "periodSeconds": 3},
        ),
    ],
    ids=["a file that an unknown image removed", "agnhost"],
)
def test_a_container_that_turns_unhealthy_fails_its_probe(main):
    simulation = started(pod_of(main))

    assert "Killing" not in printed(simulation, "sleep 9; kubectl get events")
    assert "Killing" in printed(simulation, "sleep 15; kubectl get events")


@pytest.mark.parametrize(("size", "state"), [("50M", ("Running", None)), ("250M", ("OOMKilled", 137))])
def test_stress_is_killed_above_its_memory_limit(size, state):
    command, resources = ["stress", "--vm", "1", "--vm-bytes", size], {"limits": {"memory": "100Mi"}}

    assert state_of(started(pod_of(container(image="polinux/stress", command=command, resources=resources)))) == state


def test_an_init_container_that_cannot_be_interpreted_is_assumed_to_succeed():
    simulation = started(pod_of(container(image="nginx"), initContainers=[container(name="m", image="shop/migrate")]))

    assert state_of(simulation) == ("Running", None)
    assert simulation.timeline[0].notices[0].endswith("It assumed that the init container succeeds.")


def test_a_scenario_declares_an_image():
    pods = [
        pod_of(container(image="shop/api:1.0", env=[{"name": "DB", "value": "x"}])),
        pod_of(container(image="docker.io/shop/api:1.0"), name="bare"),
        pod_of(container(image="shop/api:1.1"), name="wrong"),
    ]
    simulation = started(*pods, images={"shop/api": API | {"startSeconds": 20}})

    assert [state_of(simulation, name)[0] for name in ("app", "bare", "wrong")] == ["Running", "Error", "ErrImagePull"]
    assert printed(simulation, "kubectl logs bare") == "api: DB is not set\n"
    assert "Failed to connect" in printed(simulation, "kubectl exec app -- curl localhost:8080/healthz")
    assert printed(simulation, "sleep 20; kubectl exec app -- curl localhost:8080/healthz") == "ok\n"
    assert (
        printed(simulation, "kubectl exec app -- curl localhost:8080/; kubectl logs app")
        == "404 page not found\n100% up 启动\n"
    )


def test_a_declared_image_replaces_the_catalogues():
    simulation = started(pod_of(container(image="nginx")), images={"nginx": {"log": ["mine"]}})

    assert printed(simulation, "kubectl logs app") == "mine\n"


def test_a_declared_image_is_named_without_its_tag():
    with pytest.raises(ScenarioError, match="without a tag"):
        started(images={"shop/api:1.0": API})
