"""What the recordings of a real node cannot hold: exact times, memory, nodes that fail, and cost."""

from dataclasses import replace

import pytest

from simulator.kube.objects import condition_of, is_ready
from simulator.limits import WEB
from tests.builders import deployment, pod, pod_key, run
from tests.simulator.cluster_views import KUBEADM, change_node, output

NGINX = {"name": "main", "image": "nginx:1.27"}


def script(text, name="main", **fields):
    return {"name": name, "image": "busybox:1.36", "command": ["sh", "-c", text], **fields}


def started(*containers, keys=None, **spec):
    """One pod, made at second 0. The clock then stands at second 1."""
    files = {"web.json": pod(containers=list(containers), **spec)}
    return run("kubectl apply -f web.json", files=files, **{"version": 2, "nodes": ["node01"], **(keys or {})})


def seconds_of(simulation, reason):
    events = (event for event in simulation.api.events if event.reason == reason and event.occurrences)
    return [event.time - simulation.timeline[0].time for event in events]


def row(simulation, name="web"):
    return " ".join(output(simulation, f"kubectl get pod {name} --no-headers").split()[1:4])


def status_of(simulation, name="web"):
    return simulation.api.get(pod_key(name))["status"]


def test_the_pause_between_restarts_doubles_up_to_five_minutes():
    simulation = started(script("exit 1"))
    simulation.run("sleep 1000")

    assert seconds_of(simulation, "Started") == [0, 1, 11, 31, 71, 151, 311, 611, 911]
    assert row(simulation) == "0/1 CrashLoopBackOff 8"


def test_a_container_that_ran_for_ten_minutes_restarts_without_a_pause():
    simulation = started(script("sleep 700; exit 1"))
    simulation.run("sleep 2200")

    assert seconds_of(simulation, "Started") == [0, 701, 1402, 2103]


def test_the_pause_between_pulls_doubles_up_to_five_minutes():
    simulation = started({**NGINX, "image": "nginx:1.277"})
    first = row(simulation)
    simulation.run("sleep 1000")

    assert first == "0/1 ErrImagePull 0"
    assert seconds_of(simulation, "Pulling") == [0, 10, 30, 70, 150, 310, 610, 910]
    assert row(simulation) == "0/1 ImagePullBackOff 0"


def test_the_next_restart_is_shown_as_due_but_a_probe_is_not():
    probed = {**NGINX, "readinessProbe": {"tcpSocket": {"port": 80}, "initialDelaySeconds": 100}}
    simulation = started(probed, script("exit 1", "side"))

    assert [str(due.what) for due in simulation.timeline[-1].due] == ["The container side of web is restarted."]


RESTARTS = {
    # rule: (the pod's policy, the exit code, the pod's row after 5 seconds)
    "Always restarts a success": ("Always", 0, "0/1 CrashLoopBackOff 1"),
    "OnFailure leaves a success": ("OnFailure", 0, "0/1 Completed 0"),
    "OnFailure restarts a failure": ("OnFailure", 1, "0/1 CrashLoopBackOff 1"),
    "Never leaves a failure": ("Never", 1, "0/1 Error 0"),
}


@pytest.mark.parametrize(("policy", "code", "expected"), RESTARTS.values(), ids=RESTARTS)
def test_restart_policy(policy, code, expected):
    simulation = started(script(f"exit {code}"), restartPolicy=policy)
    simulation.run("sleep 5")

    assert row(simulation) == expected


def limited(memory):
    return {**NGINX, "resources": {"limits": {"memory": memory}}}


def test_a_container_over_its_memory_limit_is_killed_and_stays_on_its_node():
    simulation = started(limited("100Mi"), keys={"usage": {"web": {"memory": "250Mi"}}})
    simulation.run("sleep 60")

    [container] = status_of(simulation)["containerStatuses"]
    ended = container["lastState"]["terminated"]
    assert (ended["reason"], ended["exitCode"]) == ("OOMKilled", 137)
    assert row(simulation) == "0/1 CrashLoopBackOff 3"
    assert "web" not in output(simulation, "kubectl top pods")


def test_a_container_at_its_memory_limit_runs():
    simulation = started(limited("250Mi"), keys={"usage": {"web": {"memory": "250Mi"}}})

    assert row(simulation) == "1/1 Running 0"


def test_a_pod_that_is_not_restarted_ends_as_oom_killed():
    simulation = started(limited("100Mi"), restartPolicy="Never", keys={"usage": {"web": {"memory": "250Mi"}}})

    assert (row(simulation), status_of(simulation)["phase"]) == ("0/1 OOMKilled 0", "Failed")


def test_a_program_that_would_end_at_once_is_killed_over_its_memory_limit_too():
    container = {**limited("100Mi"), "command": ["true"]}
    simulation = started(container, restartPolicy="Never", keys={"usage": {"web": {"memory": "250Mi"}}})

    assert (row(simulation), status_of(simulation)["phase"]) == ("0/1 OOMKilled 0", "Failed")


STOPS = {
    # rule: (the container, the flags of `kubectl delete`, seconds until the pod is gone)
    "a server ends on SIGTERM": (NGINX, "", 0),
    "sleep ignores SIGTERM": (script("sleep 3600"), "", 30),
    "the command's grace period wins": (script("sleep 3600"), "--grace-period=7", 7),
    "SIGTERM follows the preStop hook": ({**NGINX, "lifecycle": {"preStop": {"sleep": {"seconds": 12}}}}, "", 12),
    "a hook that uses up the grace period leaves two seconds": (
        script("sleep 3600", lifecycle={"preStop": {"exec": {"command": ["sleep", "100"]}}}),
        "",
        32,
    ),
}


@pytest.mark.parametrize(("container", "flags", "seconds"), STOPS.values(), ids=STOPS)
def test_time_to_stop(container, flags, seconds):
    simulation = started(container)
    before = simulation.api.clock.now
    result = simulation.run(f"kubectl delete pod web {flags}")

    assert (result.outcome.exit, result.time - before - 1) == (0, seconds)


def test_a_grace_period_longer_than_any_other_wait_is_waited_for():
    simulation = started(script("sleep 100000"), terminationGracePeriodSeconds=3600)

    assert output(simulation, "kubectl delete pod web") == 'pod "web" deleted from default namespace\n'
    assert not simulation.api.store.all("Pod")


def test_a_liveness_probe_kills_at_its_threshold():
    simulation = started({**NGINX, "livenessProbe": {"tcpSocket": {"port": 81}, "periodSeconds": 5}})
    simulation.run("sleep 16")

    assert seconds_of(simulation, "Unhealthy") == [5, 10, 15]
    assert seconds_of(simulation, "Started") == [0, 15]


def test_readiness_needs_its_successes_in_a_row():
    simulation = started({**NGINX, "readinessProbe": {"tcpSocket": {"port": 80}, "successThreshold": 3}})
    result = simulation.run("kubectl wait pod/web --for=condition=Ready")

    assert result.time - simulation.timeline[0].time == 21


def test_a_probe_that_keeps_failing_is_counted_but_not_run():
    simulation = started({**NGINX, "readinessProbe": {"tcpSocket": {"port": 81}}})
    simulation.run("sleep 1d")

    counts = output(simulation, "kubectl get events --field-selector reason=Unhealthy -o jsonpath='{..count}'")
    assert counts == str(1 + 86_400 // 10)
    assert len(seconds_of(simulation, "Unhealthy")) == 3


def test_a_day_with_probed_pods_is_no_more_work_than_a_minute():
    probes = {kind: {"httpGet": {"port": 80}} for kind in ("livenessProbe", "readinessProbe")}
    start = run("sleep 30", objects=[deployment(replicas=20, containers=[NGINX | probes])], version=2)
    minute, day = start.fork(), start.fork()
    minute.run("sleep 1m")
    day.run("sleep 1d")

    assert day.api.budget.spent == minute.api.budget.spent
    assert all(map(is_ready, day.api.store.all("Pod")))


def test_a_crash_loop_that_would_pass_the_limits_is_refused_early():
    limits = replace(WEB, step_work=200_000)
    simulation = started(script("exit 1"), keys={"limits": limits})

    assert "this wait would pass it" in output(simulation, "sleep 300d")
    assert simulation.api.budget.spent < limits.step_work // 4
    simulation.run("sleep 20")
    assert row(simulation) == "0/1 CrashLoopBackOff 2"


def test_a_burst_at_the_start_of_a_long_wait_is_no_reason_to_refuse_it():
    job = script("sleep 100; exit 1")
    objects = [pod(f"job-{index}", containers=[job], activeDeadlineSeconds=700) for index in range(10)]
    simulation = run(objects=objects, version=2, limits=replace(WEB, step_work=200_000))

    assert not simulation.run("sleep 300d").refused
    assert row(simulation, "job-0") == "0/1 Error 5"


def test_a_stopped_kubelet_reports_an_exit_when_it_is_back():
    simulation = started(script("sleep 20"), restartPolicy="Never")
    simulation.run("ssh node01 sudo systemctl stop kubelet; sleep 40")
    meanwhile = status_of(simulation)["phase"]
    simulation.run("ssh node01 sudo systemctl start kubelet")

    assert (meanwhile, status_of(simulation)["phase"]) == ("Running", "Succeeded")


@pytest.mark.parametrize(("port", "expected"), [(80, True), (81, False)])
def test_a_kubelet_that_is_back_reports_real_readiness(port, expected):
    simulation = started({**NGINX, "readinessProbe": {"tcpSocket": {"port": port}}})
    simulation.run("ssh node01 sudo systemctl stop kubelet; sleep 100")
    assert not is_ready(simulation.api.get(pod_key("web")))
    simulation.run("ssh node01 sudo systemctl start kubelet")

    assert is_ready(simulation.api.get(pod_key("web"))) == expected


def test_an_evicted_pod_gets_no_grace_period():
    simulation = started(script("sleep 3600"))
    change_node(simulation, "node01", pressure=["memory"])

    evicted = simulation.api.get(pod_key("web"))
    assert (evicted["status"]["phase"], evicted["status"]["reason"]) == ("Failed", "Evicted")
    assert condition_of(evicted, "DisruptionTarget")["reason"] == "TerminationByKubelet"


def loaded_crash():
    waiting = {"waiting": {"reason": "CrashLoopBackOff"}}
    container = {"name": "main", "image": "nginx:1.27", "ready": False, "restartCount": 7, "state": waiting}
    container["lastState"] = {"terminated": {"exitCode": 1, "reason": "Error"}}
    return pod(nodeName="node01") | {"status": {"phase": "Running", "containerStatuses": [container]}}


def test_a_pod_that_came_with_a_status_keeps_it():
    simulation = run(objects=[loaded_crash()], version=2)
    before = status_of(simulation)
    simulation.run("kubectl label pod web tier=front; sleep 1h")

    assert status_of(simulation) == before
    assert row(simulation) == "0/1 CrashLoopBackOff 7"


def test_a_pod_that_came_with_a_status_goes_on_from_it_when_its_image_changes():
    simulation = run("kubectl set image pod/web main=nginx:1.28", objects=[loaded_crash()], version=2)

    assert row(simulation) == "1/1 Running 8"


def test_a_static_pod_crashes_in_its_mirror_and_goes_with_its_file():
    simulation = run(version=2, **KUBEADM)
    path = "/etc/kubernetes/manifests/box.yaml"
    simulation.run(f"kubectl run box --image=busybox $do | ssh node01 sudo tee {path}; sleep 20")
    crashing = row(simulation, "box-node01")
    simulation.run(f"ssh node01 sudo rm {path}; sleep 100")

    assert crashing == "0/1 CrashLoopBackOff 2"
    assert not simulation.api.store.get(pod_key("box-node01"))
    assert simulation.cluster.due() == []


def test_a_kubeadm_cluster_starts_with_every_pod_ready():
    simulation = run("sleep 1h", version=2, **KUBEADM)

    assert {is_ready(item) for item in simulation.api.store.all("Pod", "kube-system")} == {True}


@pytest.mark.parametrize(
    ("kubernetes", "event", "thresholds"),
    [
        ("1.34", "  Started container main", "#success=1 #failure=3"),
        ("1.37", "  spec.containers{main}: Container started", "successThreshold=1 failureThreshold=3"),
    ],
)
def test_describe_uses_the_words_of_the_version(kubernetes, event, thresholds):
    simulation = started({**NGINX, "livenessProbe": {"tcpSocket": {"port": 80}}}, keys={"kubernetes": kubernetes})

    description = output(simulation, "kubectl describe pod web")
    assert event in description
    assert thresholds in description


def test_a_watch_of_a_crash_loop_does_not_claim_that_the_cluster_rests():
    printed = output(started(script("exit 1")), "kubectl get pods -w")

    assert "The cluster has more to do later." in printed
