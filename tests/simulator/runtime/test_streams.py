"""kubectl logs, exec, run -it and cp, and crictl."""

import pytest

from tests.builders import pod, run
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, pod_of, started

STOPPED = "Podium stopped this command, which would go on running. Start it with timeout 30 to watch longer.\n"
TICKS = "i=0; while true; do echo $i; i=$((i+1)); sleep 10; done"


@pytest.fixture
def web():
    return started(pod_of(container(image="nginx"), name="web", nodeName="node01", restartPolicy="Always"))


@pytest.mark.parametrize(
    ("script", "line", "shown"),
    [
        (TICKS, "sleep 35; kubectl logs app --since=20s", "2\n3\n"),
        (TICKS, "kubectl logs app --timestamps --prefix", "[pod/app/main] 2026-01-01T09:00:00.000000000Z 0\n"),
        (TICKS, "kubectl logs -f app", f"0\n{STOPPED}"),
        (TICKS, "timeout 25 kubectl logs -f app", "0\n1\n2\n"),
        ("echo a; sleep 60; printf b", "kubectl logs -f app", "a\nb"),
        ("echo a; printf b; sleep 1d", "kubectl logs app --tail=1", "a\n"),
        ("seq 12", "kubectl logs -l app=app | head -1", "3\n"),
        ("sleep 1d", "kubectl exec app -- sh -c 'echo hook > /proc/1/fd/1'; kubectl logs app", "hook\n"),
        ("sleep 1d", "seq 3 | kubectl exec -i app -- tac", "3\n2\n1\n"),
        ("sleep 1d", "kubectl exec app -- sh -c 'sleep 5; date +%S'", "05\n"),
        (
            "sleep 1d",
            "kubectl exec app -- sh -c 'echo a; tail -f /dev/null' | cat",
            f"{STOPPED}command terminated with exit code 130\na\n",
        ),
    ],
)
def test_logs_and_exec(script, line, shown):
    assert printed(started(pod_of(container(script))), line) == shown


def test_a_shell_stays_open_until_exit(web):
    web.run("kubectl exec -it web -- bash")
    web.run("cd /tmp; x=inside")

    assert web.terminal.prompt == "root@web:/tmp# "
    assert printed(web, "nope\necho $? $x") == "bash: nope: command not found\n127 inside\n"
    assert printed(web, "tail -f /dev/null") == STOPPED
    assert printed(web, "k get pods -o name").endswith("exit leaves the container.\npod/web\n")
    assert printed(web, "exit 3\necho $? $x") == "command terminated with exit code 3\n3\n"
    assert web.terminal.prompt == "user@podium:~$ "


def test_a_command_for_a_node_reaches_it_from_inside_a_container(web):
    node = web.api.store.all("Node")[0]["metadata"]["name"]
    web.run("kubectl exec -it web -- bash")

    assert printed(web, f"ssh {node} hostname").endswith(f"exit leaves the container.\n{node}\n")
    assert printed(web, f"ssh {node}") == "bash: ssh: command not found\n"


def test_a_shell_closes_with_its_container(web):
    web.run("kubectl exec -it web -- sh")
    web.run("kubectl delete pod web")

    assert "you are back on your own machine" in printed(web, "ls")
    assert web.terminal.prompt == "user@podium:~$ "


def test_run_with_rm_deletes_the_pod_when_its_command_ends():
    simulation = started()
    line = "kubectl run --attach --rm a --image=busybox --restart=Never -- sh -c 'echo a; sleep 5; echo b; exit 2'"

    assert (
        printed(simulation, line) == 'a\nb\npod "a" deleted from default namespace\npod default/a terminated (Error)\n'
    )
    simulation.run("kubectl run -it --rm b --image=busybox")
    assert printed(simulation, "hostname; exit") == 'b\npod "b" deleted from default namespace\n'
    assert printed(simulation, "sleep 30; kubectl get pods -o name") == ""


def test_a_shell_that_is_restarted_can_be_attached_to_again():
    simulation = started()
    simulation.run("kubectl run -it box --image=busybox")

    assert printed(simulation, "x=1; exit\necho $?").endswith("command when the pod is running\n0\n")
    assert printed(simulation, "kubectl attach -qit box\necho new$x") == "new\n"


def test_cp_and_exec_see_the_same_files(web):
    web.run("mkdir -p site/css; echo hi > site/index.html; echo x > site/css/a; kubectl cp site web:/tmp")
    web.run("kubectl exec web -- sh -c 'echo more >> /tmp/site/index.html'; kubectl cp web:/tmp/site back")

    assert printed(web, "cat back/index.html back/css/a") == "hi\nmore\nx\n"


def test_crictl_agrees_with_kubectl(web):
    web.run("kubectl exec web -- curl localhost; ssh node01")
    log = printed(web, "kubectl logs web")

    assert printed(web, "old=$(crictl ps -q); crictl logs $old") == log
    assert printed(web, "crictl exec $old hostname") == "web\n"
    web.run("crictl stop $old")
    assert printed(web, "crictl ps -aq | wc -l") == "2\n"
    assert printed(web, "crictl logs $old") == printed(web, "kubectl logs web --previous") != log


@pytest.mark.parametrize("line", ["exec web -- ls", "cp web:/a a", "attach web", "debug web"])
def test_version_1_has_no_way_into_a_container(line):
    assert printed(run(objects=[pod()]), f"kubectl {line}") == (
        f"Podium does not simulate kubectl {line.split()[0]}.\n"
        "In a scenario of version 1, pods are placed and started, but no program runs in them.\n"
    )
