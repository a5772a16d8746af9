import pytest

from simulator.runtime.programs.client import FAIL
from simulator.runtime.programs.jobs import PROMPT
from simulator.runtime.programs.servers import LISTEN
from simulator.runtime.steadiness import FOLLOW, INTERRUPTIBLE_SLEEP
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, pod_of, started, state_of

# Each runs to its end. The messages are those of busybox 1.35, dash 0.5 and bash 5.2.
SCRIPTS = {
    "a loop goes on after each sleep": ("for i in 1 2; do sleep 2; echo $i $(date +%S); done", "1 02\n2 04\n", 0),
    "a function keeps its locals": ("f() { local x=$1; sleep 1; echo $x; }; x=a; f b; echo $x", "b\na\n", 0),
    "a condition can sleep": ("i=0; while sleep 1 && [ $i != 2 ]; do i=$((i+1)); done; date +%S", "03\n", 0),
    "a redirect stays open": ("{ echo a; sleep 1; echo b; } > /f; cat /f", "a\nb\n", 0),
    "a pipe's reader waits for all": ("{ echo b; sleep 1; echo a; } | sort", "a\nb\n", 0),
    "a loop keeps its input": ("seq 2 | while read n; do sleep 1; echo $n; done", "1\n2\n", 0),
    "a substitution can sleep": ("x=$(sleep 3; echo a); echo $x; date +%S", "a\n03\n", 0),
    "set -e holds after a sleep": ("set -e; sleep 1; false; echo no", "", 1),
    "jobs run side by side": ("(sleep 2; echo b) & (sleep 1; echo a) & wait; date +%S", "a\nb\n02\n", 0),
    "wait gives a job's status": ("sleep 9 & kill $!; wait $!", "", 143),
    "timeout ends a sleep": ("timeout 2 sleep 9; echo $? $(date +%S)", "Terminated\n143 02\n", 0),
    "exec leaves nothing of the shell": ("exec sleep 1; echo no", "", 0),
    "an exit trap runs": ("trap 'echo bye' EXIT; sleep 1; exit 3", "bye\n", 3),
    "an exit trap runs once": ("f() { echo bye; trap f EXIT; }; trap f EXIT", "bye\n", 0),
    "a name too long is no file": ("sleep 1; [[ -f $(printf %05000d) ]]", "", 1),
    "ash has no braces": ("echo {1..3}", "{1..3}\n", 0),
    "a missing folder": ("echo > no/x", "sh: can't create no/x: nonexistent directory\n", 1),
    "a missing script": ("sh 'sleep 5'", "sh: can't open 'sleep 5': No such file or directory\n", 2),
    "busybox's tools": (
        "ls x; rm x",
        "ls: x: No such file or directory\nrm: can't remove 'x': No such file or directory\n",
        1,
    ),
}
OTHER_SHELLS = {
    "dash": (["sh", "-c", "echo -e 'a\\tb'\nnope"], "-e a\tb\nsh: 2: nope: not found\n"),
    "bash": (["bash", "-c", "echo {1..2}\nnope"], "1 2\nbash: line 2: nope: command not found\n"),
}
ON_TERM = {
    # script: seconds until the pod is gone
    "sleep 1d": 30,
    "trap 'exit 0' TERM; sleep 1d": 30,
    "trap 'exit 0' TERM; while true; do sleep 7; done": 7,
    "trap 'exit 0' TERM; while true; do sleep 100 & wait $!; done": 0,
    "trap 'sleep 4; exit' TERM; tail -f /dev/null & wait": 4,
    "echo starting; nginx -g 'daemon off;'": 0,
    "nginx -g 'daemon off;'; echo stopped": 30,
}


@pytest.mark.parametrize(("script", "log", "code"), SCRIPTS.values(), ids=SCRIPTS)
def test_a_script_runs_on_the_clock(script, log, code):
    simulation = started(pod_of(container(script)))

    assert printed(simulation, "sleep 10; kubectl logs app") == log
    assert state_of(simulation)[1] == code


@pytest.mark.parametrize(("command", "log"), OTHER_SHELLS.values(), ids=OTHER_SHELLS)
def test_each_shell_keeps_its_own_ways(command, log):
    assert printed(started(pod_of(container(image="ubuntu", command=command))), "kubectl logs app") == log


@pytest.mark.parametrize(("script", "seconds"), ON_TERM.items())
def test_the_first_process_gets_only_the_signals_that_it_handles(script, seconds):
    simulation = started(pod_of(container(script, image="nginx")))

    assert f"real\t0m{seconds}.000s" in printed(simulation, "time kubectl delete pod app")


@pytest.mark.parametrize(
    "name", [FAIL, FOLLOW, INTERRUPTIBLE_SLEEP, LISTEN, PROMPT, "/" + "x" * 5000], ids=lambda name: name[:30]
)
def test_no_name_of_a_command_breaks_the_simulation(name):
    simulation = started(pod_of(container(f"'{name}' & '{name}' a b c & sleep 1")))

    assert not simulation.run("sleep 2").refused
    assert state_of(simulation) == ("Completed", 0)


def test_variables_are_expanded_in_order():
    env = [{"name": "A", "value": "$(B)"}, {"name": "B", "value": "b"}, {"name": "C", "value": "$(B)$$(B)"}]
    simulation = started(pod_of(container(command=["echo", "$(A)", "$(C)", "$(KUBERNETES_SERVICE_PORT)"], env=env)))

    assert printed(simulation, "kubectl logs app") == "$(B) b$(B) 443\n"
