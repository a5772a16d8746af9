"""A replica that the runtime makes only when asked is the same as one that it made at once."""

import pytest

from simulator.runtime import runtime
from tests.builders import run

EACH = "for pod in $(kubectl get pods -l app=web -o name); do kubectl {}; done"
BEFORE = (
    "kubectl create deployment web --image={image} --replicas=2; kubectl create service clusterip early --tcp=80",
    "sleep 100; kubectl scale deployment web --replicas=4; sleep 100",
    "kubectl expose deployment web --port=80; kubectl label pods --all tier=front; sleep 100",
)
LOOKS = {
    "logs": EACH.format("logs --timestamps $pod"),
    "variables": EACH.format("exec $pod -- env"),
    "files": EACH.format("exec $pod -- cat /etc/hosts /var/run/secrets/kubernetes.io/serviceaccount/token"),
    "network": "kubectl run box --image=busybox --rm -i --restart=Never -- "
    "sh -c 'for n in 1 2 3 4 5 6; do wget -qO- web | wc -l; done'",
    "new image": "kubectl set image pods -l app=web '*=nginx:1.28'; " + EACH.format("logs --previous $pod"),
    "stopping": "time kubectl delete pods -l app=web; kubectl get pods",
}


def deferred_count(simulation):
    return sum(bool(sandbox.deferred) for sandbox in simulation.cluster.runtime.state.sandboxes.values())


@pytest.mark.parametrize("image", ["nginx:1.27", "example.com/shop:1"])
@pytest.mark.parametrize("line", LOOKS.values(), ids=LOOKS)
def test_nobody_can_tell(line, image, monkeypatch):
    steps = [step.format(image=image) for step in BEFORE]
    lazy = run(*steps, version=2)
    deferred = deferred_count(lazy)
    seen = lazy.run(line).outcome
    monkeypatch.setattr(runtime, "note_model", lambda *_: None)
    eager = run(*steps, version=2)

    assert (deferred, deferred_count(eager)) == (3, 0)
    assert seen.printed
    assert seen == eager.run(line).outcome


def test_each_replica_has_what_was_assumed():
    simulation = run("kubectl create deployment web --image=example.com/shop:1 --replicas=2", version=2)

    first, second = (
        simulation.cluster.runtime.assumptions(pod["metadata"]["uid"]) for pod in simulation.api.store.all("Pod")
    )
    assert first
    assert first == second
