import pytest

from simulator.runtime import pacing, processes
from simulator.shell.meter import KEPT_CHARACTERS_A_UNIT
from tests.builders import manifest
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, cost_of, pod_of, started, state_of
from tests.simulator.test_fork import expected, faults

COUNTER = 'i=0; while true; do echo "$i $(date +%T)"; i=$((i+1)); sleep 2; done'
STEADY = [
    "sleep infinity",
    "tail -f /dev/null",
    COUNTER,
    "while :; do echo hi; sleep 1; done",
    "while sleep 1; do date; done | tee /tmp/log",
    "while true; do for n in a b; do echo $n $RANDOM >> /tmp/log; sleep 1; done; done",
    "trap exit TERM; while true; do sleep 5 & wait $!; done",
    "until [ -f /tmp/go ]; do echo waiting; sleep 1; done",
    "until nslookup db; do sleep 2; done",
    "while true; do :; done",
    "until [ -f /tmp/go ]; do :; done",
]
SHARED = {"logs": {"emptyDir": {}}}
WRITER = container("i=0; while true; do echo $i >> /logs/a; i=$((i+1)); sleep 1; done", mounts={"logs": "/logs"})
GAP = "Podium left some lines out of this log, because a loop made too many of them.\n"


@pytest.mark.parametrize("script", STEADY)
def test_a_day_of_a_steady_loop_costs_what_a_minute_does(script):
    simulation = started(pod_of(container(script)), setup=["sleep 10"])

    assert cost_of(simulation.fork(), "sleep 1d") == cost_of(simulation, "sleep 1m")
    assert state_of(simulation) == ("Running", None)


@pytest.mark.parametrize("script", STEADY[2:-2])
def test_a_log_worked_out_later_is_the_one_made_on_time(script, monkeypatch):
    def log():
        return printed(started(pod_of(container(script))), "sleep 60; kubectl logs app --timestamps")

    later = log()
    monkeypatch.setattr(processes, "pace_of", lambda *_: None)

    assert later == log()


def test_a_counter_is_right_after_a_year():
    simulation = started(pod_of(container(COUNTER)))

    assert printed(simulation, "sleep 360d; kubectl logs app --tail=1") == f"{360 * 43200} 09:00:00\n"
    assert printed(simulation, "kubectl logs app | head -1") == f"{GAP}0 09:00:00\n"


def test_a_tail_loses_no_earlier_lines():
    simulation = started(pod_of(container(COUNTER)), setup=["sleep 999"])

    assert printed(simulation, "kubectl logs app --tail=1; kubectl logs app | wc -l") == "500 09:16:40\n501\n"


def test_a_follower_keeps_up_with_a_writer_that_nobody_watched():
    follower = container("tail -n+1 -F /logs/a", "follower", mounts={"logs": "/logs"})
    simulation = started(pod_of(WRITER, follower, volumes=SHARED))

    assert printed(simulation, "sleep 4; kubectl logs app -c follower") == "0\n1\n2\n3\n4\n"
    assert printed(simulation, "sleep 86395; kubectl logs app -c follower --tail=1") == "86400\n"
    assert "files that it writes lack some lines" in simulation.timeline[-1].notices[0]


@pytest.mark.parametrize(
    "watcher",
    [
        container("until grep -q 40 /logs/a; do sleep 1; done", "a", mounts={"logs": "/logs"}),
        container(
            "trap exit TERM; sleep 1d & wait",
            "a",
            mounts={"logs": "/logs"},
            livenessProbe={"exec": {"command": ["sh", "-c", "! grep 40 /logs/a"]}, "periodSeconds": 1},
        ),
    ],
    ids=["a loop", "a probe"],
)
def test_whoever_polls_a_file_sees_it_change_on_time(watcher):
    simulation = started(pod_of(WRITER, watcher, volumes=SHARED))

    simulation.run("sleep 38")
    assert state_of(simulation)[0] == "Running"
    simulation.run("sleep 5")
    assert state_of(simulation)[1] is not None


def test_a_probe_of_another_file_costs_nothing_until_that_file_changes():
    main = {**WRITER, "readinessProbe": {"exec": {"command": ["cat", "/logs/ready"]}}}
    simulation = started(pod_of(main, volumes=SHARED), setup=["kubectl exec app -- touch /logs/ready", "sleep 60"])

    assert cost_of(simulation.fork(), "sleep 1d") == cost_of(simulation, "sleep 1m")
    assert "1/1" in printed(simulation, "kubectl get pod app")
    assert "0/1" in printed(simulation, "kubectl exec app -- rm /logs/ready; sleep 40; kubectl get pod app")


def test_a_loop_that_waits_for_a_service_ends_when_it_comes():
    simulation = started(pod_of(container("until nslookup db >/dev/null; do echo waiting; sleep 2; done")))
    simulation.run("sleep 1001; kubectl create service clusterip db --tcp=80")

    assert state_of(simulation) == ("Completed", 0)
    assert printed(simulation, "kubectl logs app | uniq -c | xargs") == "501 waiting\n"


def test_a_loop_that_must_run_is_refused_early_and_can_be_deleted(monkeypatch):
    monkeypatch.setattr(pacing, "SHARE_OF_LOOPS", 300)
    simulation = started(pod_of(container("i=1; while [ $i != 0 ]; do i=$((i+1)); sleep 1; done")))

    assert "such as that in app" in printed(simulation, "sleep 1d")
    assert simulation.run("kubectl delete pod app; sleep 1d").outcome.exit == 0


@pytest.mark.parametrize(
    "script",
    ["i=1; while [ $i != 0 ]; do i=$((i+1)); done", "f() { f & f; }; f", "x=a; while x=$x$x; do :; done", "seq 1e9"],
)
def test_a_runaway_script_stops_only_itself(script, monkeypatch):
    monkeypatch.setattr("simulator.runtime.container_shell.MOST_WORK_A_TURN", 30_000)
    simulation = started(pod_of(container(script)))

    assert simulation.api.budget.spent < 1_000_000
    assert cost_of(simulation, "sleep 1d") < 1_000


@pytest.mark.parametrize(
    "script",
    [
        "x='sleep 1; " + "{ " * 20 + "eval $x" + "; :; }" * 20 + "'; eval $x",
        "while true; do nc -w 1e-300 10.0.0.9 80; done",
        "x=$(sleep 1e300); date",
    ],
    ids=["nests further each second", "waits for next to nothing", "waits past the calendar"],
)
def test_a_script_that_never_ends_keeps_running(script):
    simulation = started(pod_of(container(script)))

    assert cost_of(simulation, "sleep 500; kubectl logs app --tail=1") < 1_000_000
    assert state_of(simulation) == ("Running", None)


@pytest.mark.parametrize("script", ["a=$(printf %01000000d); sleep 9", "printf %01000000d | { sleep 9; cat; }"])
def test_text_that_a_waiting_script_keeps_costs_as_much_as_a_file(script):
    assert started(pod_of(container(script))).api.budget.spent > 1_000_000 // KEPT_CHARACTERS_A_UNIT


def test_jobs_that_start_jobs_count_as_a_loop(monkeypatch):
    monkeypatch.setattr(pacing, "SHARE_OF_LOOPS", 1_000)

    assert "such as that in app" in printed(
        started(), "kubectl run app --image=busybox -- sh -c 'f() { f & }; f; sleep 9'"
    )


def test_many_loops_that_are_behind_can_be_deleted_at_once(monkeypatch):
    monkeypatch.setattr(pacing, "SHARE_OF_LOOPS", 300)
    pods = [
        pod_of(WRITER, name=f"p{n}", volumes={"logs": {"hostPath": {"path": "/a"}}}, nodeName=f"n{n}") for n in range(9)
    ]
    simulation = started(*pods, nodes=[f"n{n}" for n in range(9)], setup=["sleep 1d"])

    assert cost_of(simulation, "kubectl delete pods --all") < 500_000
    assert printed(simulation, "ssh n8 tail -1 /a/a") == "86431\n"


def test_running_containers_fork_cleanly():
    web = pod_of(
        container(image="nginx", mounts={"host": "/host"}), name="web", volumes={"host": {"hostPath": {"path": "/a"}}}
    )
    service = manifest("Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]})
    client = container("f() { local x=1; wget -qO- web; sleep 2; }; while true; do f; done", "client")
    steps = [
        "sleep 5",
        "kubectl exec -it web -- bash",
        "x=1; touch /host/a; sleep 1",
        "exit",
        "kubectl logs app",
        "kubectl delete pod app",
    ]

    assert faults(started(web, service, pod_of(WRITER, client, volumes=SHARED)), steps) == expected()
