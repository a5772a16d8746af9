"""Holds imports to what each dump itself says, before and after a change."""

import json
from functools import cache
from subprocess import CompletedProcess

import dumps
import pytest
from django.utils.html import escape

from playground.cli import main
from playground.stage.pending_sheets import render_pending
from playground.stage.problem_sheets import render_problems
from playground.stage.viewpoint import Viewpoint
from simulator.explain.failing.assumptions import standing_assumptions
from simulator.explain.failing.diagnosis import why_failing
from simulator.explain.narration.frames import Frame
from simulator.explain.pending.diagnosis import waiting, why_pending
from simulator.importing import import_cluster
from simulator.kube.objects import is_ready, key_of
from simulator.scenario import Step
from simulator.scheduler.reported import reported_message
from simulator.simulation import simulate
from tests.simulator.cluster_views import failing

DUMPS = {path.stem: path for path in sorted((dumps.HERE / "dumps").iterdir())}
ROOMY_NODE = Step(node={"name": "roomy", "cpu": 64})


@cache
def imported(name):
    return simulate(import_cluster([DUMPS[name].read_text()]).scenario)


def after(name, *steps):
    simulation = imported(name).fork()
    for step in steps:
        outcome = simulation.run(step).outcome
        assert not outcome.exit, outcome.text("stderr")
    return simulation


def pods(simulation, prefix=""):
    return [pod for pod in simulation.api.store.all("Pod") if pod["metadata"]["name"].startswith(prefix)]


def states(simulation):
    return {
        pod["metadata"]["uid"]: (
            pod["spec"].get("nodeName"),
            pod["status"]["phase"],
            pod["status"].get("containerStatuses"),
            pod["metadata"].get("deletionTimestamp"),
        )
        for pod in pods(simulation)
    }


def named(keys, prefix):
    return next(key for key in keys if key.name.startswith(prefix))


@pytest.mark.parametrize("path", DUMPS.values(), ids=DUMPS)
def test_import_and_explain_agree_with_the_dump(path, capsys):
    def podium(*arguments):
        return CompletedProcess(arguments, main(list(arguments)), *capsys.readouterr())

    assert dumps.difference(podium, path) == ""


@pytest.mark.parametrize("name", DUMPS)
def test_no_sheet_gives_podiums_words_as_those_of_kubernetes(name):
    simulation, viewpoint = imported(name), Viewpoint("example-test", Frame(0), Frame(0))
    overview = render_problems(simulation, viewpoint)
    assert ("Your cluster said" in overview) or not any(map(reported_message, pods(simulation)))
    for key in (*waiting(simulation), *failing(simulation)):
        sheet, reported = render_pending(simulation, viewpoint, key), why_pending(simulation, key).reported

        assert "What Kubernetes says" not in sheet
        assert not reported or escape(reported) in sheet.partition("What your cluster said")[2]


@pytest.mark.parametrize("name", DUMPS)
def test_reading_and_sleeping_change_nothing(name):
    assert after(name, "kubectl get all -A", "sleep 3600").api.store.revision == imported(name).api.store.revision


@pytest.mark.parametrize("name", DUMPS)
def test_no_pod_changes_when_every_object_is_touched(name):
    kinds = "nodes,pods,deployments,replicasets,daemonsets,statefulsets,jobs,cronjobs,pvc,pv"
    touched = after(name, f"kubectl annotate {kinds} -A --all seen=yes", "sleep 200")
    # The quota that refused this one's pods is not in the dump.
    made = {pod["metadata"]["uid"] for pod in pods(touched, "limited")} - states(imported(name)).keys()

    assert {uid: state for uid, state in states(touched).items() if uid not in made} == states(imported(name))


@pytest.mark.parametrize(
    ("name", "pod", "words", "is_unexplained"),
    [
        ("attach-limit-without-csinodes", "archive", "kubectl get csinodes", True),
        ("claim-left-out", "trainer", "kubectl get resourceslices", True),
        ("waiting-pod-outranks-a-running-one", "train", "kubectl get resourceslices", True),
        ("one-namespace", "shop", "kubectl get pods -A -o yaml", True),
        ("pods-without-nodes", "report", "kubectl get nodes", True),
        ("stateful-set-without-claims", "db-2", "kubectl get pvc", True),
        ("scheduler-of-another-name", "api", "settings are not in the dump", False),
    ],
)
def test_what_the_dump_lacks_is_named(name, pod, words, is_unexplained):
    diagnosis = why_pending(imported(name), named(waiting(imported(name)), pod))

    assert words in " ".join(diagnosis.doubts)
    assert diagnosis.is_unexplained == is_unexplained


@pytest.mark.parametrize(
    ("name", "pod"),
    [
        ("stateful-set", "db-2"),
        ("stalled-rollouts", "web"),
        ("daemon-surge", "edge"),
        ("attach-limit", "archive"),
        ("preemption-under-way", "urgent"),
    ],
)
def test_there_is_no_doubt_where_podium_agrees(name, pod):
    diagnosis = why_pending(imported(name), named(waiting(imported(name)), pod))

    assert (diagnosis.doubts, diagnosis.is_unexplained) == ((), False)
    assert diagnosis.reported.partition(". ")[0] == diagnosis.predicted.partition(". ")[0]


@pytest.mark.parametrize(
    ("name", "pod", "words"),
    [
        ("containers-that-fail", "crash", "exited with the code 3"),
        ("containers-that-fail", "unready", "readiness probe fails"),
        ("containers-that-fail", "killed", "liveness probe"),
        ("containers-that-fail", "finishes", "finished at once"),
        ("containers-that-fail", "migrate", "`schema` exited"),
        ("containers-that-fail", "no-volume", "cannot mount the volume `settings`"),
        ("containers-that-fail", "no-key", "has no key"),
        ("containers-that-fail", "refused", "refused it"),
        ("pods-that-do-not-start", "web", "no such tag"),
        ("crashed-scheduler", "kube-scheduler", "CrashLoopBackOff"),
        ("preemption-under-way", "kept", "example.com/backup"),
    ],
)
def test_a_pod_on_a_node_is_explained_from_its_status_and_events(name, pod, words):
    diagnosis = why_failing(imported(name), named(failing(imported(name)), pod))

    assert words in diagnosis.headline
    assert diagnosis.evidence[0].log is None


@pytest.mark.parametrize(
    ("name", "pod", "runs"),
    [
        ("stalled-rollouts", "web", True),
        ("scheduler-of-another-name", "api", True),
        ("new-volume-and-too-much-cpu", "db-0", True),
        ("no-free-device", "train", False),
        ("crashed-scheduler", "web", False),
    ],
)
def test_a_new_node_takes_only_a_pod_whose_reason_is_known(name, pod, runs):
    key = named(waiting(imported(name)), pod)

    assert is_ready(after(name, ROOMY_NODE, "sleep 10").api.get(key)) == runs


def test_the_replacement_of_an_unexplained_pod_waits_too():
    without_class = DUMPS["no-free-device"].read_text().replace("kind: DeviceClass", "kind: Unknown")
    simulation = simulate(import_cluster([without_class]).scenario)
    key = named(waiting(simulation), "train")
    simulation.run(f"kubectl delete pod {key.name}")

    [replacement] = waiting(simulation)
    assert replacement != key
    assert why_pending(simulation, replacement).is_unexplained


def test_new_replicas_do_as_their_siblings_do():
    simulation = after("containers-that-fail", "kubectl scale deployment idle crash --replicas=3")
    assert len([notice for notice in simulation.timeline[-1].notices if "Podium assumed" in notice]) == 2
    simulation.run("sleep 600")

    assert list(map(is_ready, pods(simulation, "idle"))) == [True] * 3
    assert list(map(is_ready, pods(simulation, "crash"))) == [False] * 3


def test_a_new_image_does_not_heal_another_container():
    assert not is_ready(*pods(after("containers-that-fail", "kubectl set image pod/migrate main=nginx"), "migrate"))


def test_a_new_image_is_pulled():
    lines = (f"kubectl set image deployment/idle main=busybox:{tag}" for tag in ("1.35", "1.360"))
    simulation = after("containers-that-fail", *lines, "sleep 100")

    ready = {pod["spec"]["containers"][0]["image"]: is_ready(pod) for pod in pods(simulation, "idle")}
    assert ready == {"busybox:1.35": True, "busybox:1.360": False}


def test_a_preemption_goes_on_after_the_first_change():
    simulation = after("preemption-under-way", "kubectl label node node01 a=b", "sleep 310")

    assert [is_ready(pod) for pod in (*pods(simulation, "urgent"), *pods(simulation, "victim"))] == [True]
    assert pods(simulation, "kept")


def test_pods_are_replaced_though_only_they_were_dumped():
    [old] = pods(imported("one-namespace"), "mail")
    simulation = after("one-namespace", f"kubectl delete pod {old['metadata']['name']}")

    [new] = pods(simulation, "mail")
    assert key_of(new) != key_of(old)
    assert is_ready(new)
    assert "made up these Deployments" in " ".join(standing_assumptions(simulation))


def test_a_claim_that_was_left_out_is_assumed_and_said_to_be():
    simulation = after("stateful-set-without-claims", "kubectl delete pod db-0")

    assert is_ready(*pods(simulation, "db-0"))
    assert any("data-db-0 is not in the dump" in notice for notice in simulation.timeline[-1].notices)


def test_a_stateful_set_rolls_when_its_template_is_the_first_change():
    simulation = after("stateful-set", "kubectl set image sts/db main=postgres:17 && kubectl scale sts db --replicas=2")

    assert [(pod["spec"]["containers"][0]["image"], is_ready(pod)) for pod in pods(simulation)] == [
        ("postgres:17", True)
    ] * 2


def test_a_secret_is_missing_where_the_dump_has_the_others():
    [secret] = imported("scheduler-of-another-name").api.store.all("Secret")
    absent, api = key_of(secret)._replace(name="absent"), after("scheduler-of-another-name").api

    assert not api.is_taken_to_exist(absent)
    assert api.is_taken_to_exist(absent._replace(kind="ConfigMap"))


def test_a_new_pod_may_use_what_an_import_drops():
    container = {"name": "a", "image": "nginx", "envFrom": [{"secretRef": {"name": "keys"}}]}
    spec = json.dumps({"spec": {"serviceAccountName": "app", "containers": [container]}})
    simulation = after("stalled-rollouts", f"kubectl run new --image=nginx --overrides='{spec}'")

    assert is_ready(*pods(simulation, "new"))
    notices = " ".join(simulation.timeline[-1].notices)
    assert "assumed that default/keys exists" in notices
    assert "assumed that default/app exists" in notices
