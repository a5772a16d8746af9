"""Commands that wait do so on the simulated clock, and never for ever."""

import pytest

from tests.builders import deployment, placements, pod, run

NODES = ["node01", {"name": "control-plane", "role": "control-plane"}]
STOP_KUBELET = "ssh node01 sudo systemctl stop kubelet"
ENDLESS = {
    "a budget that allows nothing": (
        ["kubectl create pdb all --selector=app=api --max-unavailable=0", "kubectl drain node01 --force"],
        "a disruption budget goes on refusing",
    ),
    "a pod on a silent node": ([STOP_KUBELET, "kubectl delete pod web"], "pod web stays Terminating"),
    "a drain of a silent node": ([STOP_KUBELET, "kubectl drain node01 --force"], "stays Terminating"),
    "a finalizer": (
        ["""kubectl patch pod web -p '{"metadata":{"finalizers":["a.example/b"]}}'""", "kubectl delete pod web"],
        "It waits for the finalizer a.example/b.",
    ),
    "a paused rollout": (
        [
            "kubectl rollout pause deploy api",
            "kubectl set image deploy api main=b",
            "kubectl rollout status deploy api",
        ],
        "the rollout is stalled",
    ),
}


def last_of(*steps):
    simulation = run(*steps, nodes=NODES, objects=[pod(), deployment("api")])
    before, last = simulation.timeline[-2:]
    return simulation, last.outcome, last.time - before.time


@pytest.mark.parametrize(("steps", "words"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_wait_ends_with_a_word_from_podium(steps, words):
    _, outcome, _ = last_of(*steps)

    assert outcome.exit == 1
    assert "Podium stopped this command" in outcome.text("stderr")
    assert words in outcome.text("stderr")


def test_a_stalled_rollout_runs_into_its_deadline():
    _, outcome, seconds = last_of(
        "kubectl set resources deploy api --requests=cpu=9", "kubectl rollout status deploy api"
    )

    assert outcome.text("stderr") == 'error: deployment "api" exceeded its progress deadline\n'
    assert 595 < seconds < 605


def test_a_timeout_moves_the_clock_by_as_much():
    _, outcome, seconds = last_of("kubectl wait --for=delete pod/web --timeout=2m")

    assert (outcome.exit, seconds) == (1, 121)


def test_a_watch_follows_an_eviction_that_is_due():
    simulation, outcome, _ = last_of(STOP_KUBELET, "kubectl get pod web -w --no-headers")

    assert [line.split()[2] for line in outcome.text("stdout").splitlines()][-1] == "Terminating"
    assert outcome.exit == 0
    assert "web" in placements(simulation)


def test_a_watch_of_a_resting_cluster_takes_no_time():
    _, outcome, seconds = last_of("kubectl get pod web -w -o name")

    assert (outcome.text("stdout"), seconds) == ("pod/web\n", 1)
