"""A default that is added after a release renames no pod, and so moves none."""

import json

import pytest

from simulator.api.kinds import defaults
from tests.builders import deployment, manifest, placements, pod, run

PROBE = {"httpGet": {"port": 80}}
CONTAINER = {
    "image": "nginx",
    "ports": [{"containerPort": 80}],
    "env": [{"name": "NODE", "valueFrom": {"fieldRef": {"fieldPath": "spec.nodeName"}}}],
    "resources": {"limits": {"cpu": "100m", "memory": "10Mi"}, "requests": {"cpu": "50m"}},
}
SOURCES = {
    "configMap": {"name": "settings", "optional": True},
    "downwardAPI": {},
    "ephemeral": {
        "volumeClaimTemplate": {
            "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
        }
    },
    "hostPath": {"path": "/data"},
    "iscsi": {"targetPortal": "portal", "iqn": "iqn.2001-04.com.example:disk", "lun": 0},
    "projected": {},
    "rbd": {"monitors": ["monitor"], "image": "disk"},
    "secret": {"secretName": "keys", "optional": True},
}
WITH_EVERY_RELEASED_DEFAULT = {
    "serviceAccount": "default",
    "hostNetwork": True,
    "resources": {"limits": {"cpu": "1"}},
    "initContainers": [{"name": "first", **CONTAINER, "ports": [{"containerPort": 81}]}],
    "containers": [
        {"name": "main", **CONTAINER, "livenessProbe": PROBE, "readinessProbe": PROBE, "startupProbe": PROBE}
    ],
    "volumes": [{"name": "bare"}, *({"name": name.lower(), name: source} for name, source in SOURCES.items())],
}
CHANGES = {
    "created": [],
    "patched": ["kubectl set image KIND/web main=nginx:1.28"],
    "read and replaced": ["kubectl get KIND web -o yaml | sed s/1.27/1.28/ | kubectl replace -f -"],
    "read and applied": ["kubectl get KIND web -o json | sed s/1.27/1.28/ | kubectl apply -f -"],
    "undone": [
        "kubectl set image KIND/web main=nginx:1.28",
        "kubectl rollout undo KIND/web",
        "kubectl set image KIND/web main=nginx:1.29",
    ],
    "given another value": ["""kubectl patch KIND web -p '{"spec":{"template":{"spec":{"hostUsers":false}}}}'"""],
}


@pytest.fixture
def add_defaults(monkeypatch):
    """One in a table, one inside a released default, one by assignment, and one for a field that has an alias."""
    released = defaults.pod_spec

    def pod_spec(spec):
        released(spec)
        spec["securityContext"] = {"supplementalGroupsPolicy": "Merge", **spec["securityContext"]}
        spec.setdefault("serviceAccountName", "default")
        spec.setdefault("serviceAccount", "default")
        for container in spec["containers"]:
            container.setdefault("workingDir", "/")

    def add():
        monkeypatch.setitem(defaults.POD_SPEC, "hostUsers", True)
        monkeypatch.setattr(defaults, "pod_spec", pod_spec)

    return add


def workload(kind, **pod_spec):
    spec = deployment(replicas=3, **pod_spec)["spec"]
    if kind == "DaemonSet":
        del spec["replicas"]
    return manifest(kind, "web", spec=spec)


def identities(kind, steps, **pod_spec):
    lines = ["kubectl apply -f web.json", *(step.replace("KIND", kind.lower()) for step in steps), "sleep 60"]
    simulation = run(*lines, nodes=("a", "b", "c", "d"), files={"web.json": workload(kind, **pod_spec)})
    assert [step.outcome.text("stderr") for step in simulation.timeline if step.outcome.exit] == []
    labels = [item["metadata"]["labels"] for item in simulation.api.store.all("Pod")]
    return (placements(simulation), labels), simulation


def static_pod_hash(spec):
    write = {"write": "/etc/kubernetes/manifests/web.json", "text": json.dumps({**pod(), "spec": spec})}
    mirror = run("ssh node01", write).api.store.all("Pod")[0]
    return mirror["metadata"]["annotations"]["kubernetes.io/config.hash"], mirror


@pytest.mark.parametrize("steps", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("kind", ["Deployment", "DaemonSet", "StatefulSet"])
def test_a_new_default_keeps_names_and_nodes(add_defaults, kind, steps):
    before, _ = identities(kind, steps)
    add_defaults()
    after, simulation = identities(kind, steps)

    assert after == before
    assert "workingDir: /" in simulation.run(f"kubectl get {kind.lower()} web -o yaml").outcome.text("stdout")


def test_a_value_that_the_user_wrote_stays_in_the_hash_when_it_becomes_the_default(add_defaults):
    steps = CHANGES["read and replaced"]
    before, _ = identities("Deployment", steps, hostUsers=True)
    add_defaults()

    assert identities("Deployment", steps, hostUsers=True)[0] == before != identities("Deployment", steps)[0]


def test_a_new_default_keeps_a_static_pods_hash(add_defaults):
    before, _ = static_pod_hash(pod()["spec"])
    add_defaults()
    after, mirror = static_pod_hash(pod()["spec"])

    assert after == before
    assert mirror["spec"]["hostUsers"] is True


def test_every_released_default_stays_in_the_hashes():
    """The two values are the first release's."""
    web = deployment()
    web["spec"]["template"]["spec"] = WITH_EVERY_RELEASED_DEFAULT
    simulation = run("kubectl apply -f web.json", files={"web.json": web})

    assert simulation.api.store.all("ReplicaSet")[0]["metadata"]["name"] == "web-bcdbf4dc64"
    assert static_pod_hash(WITH_EVERY_RELEASED_DEFAULT)[0] == "14becf6c1a73df9375281d8755167c32"
