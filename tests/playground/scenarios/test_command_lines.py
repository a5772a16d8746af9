import html
import json
import re

import pytest

POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: mine}\nspec: {containers: [{name: a, image: nginx}]}\n# $(x EOF\n"
ELSEWHERE = {
    "at home": "true",
    "in another folder": "mkdir d; cd d",
    "with another HOME": "HOME=/tmp",
    "as root": "sudo -i",
    "on a node": "ssh worker-1",
}


@pytest.mark.parametrize("name", ["a.yaml", "a b; rm $x.yaml", "/tmp/a.yaml"])
@pytest.mark.parametrize("move", ELSEWHERE.values(), ids=ELSEWHERE)
def test_apply_applies_the_editors_file(tab, move, name):
    tab.run({"write": name, "text": "old"}, move, f"echo other > '{name}'")
    saves = json.dumps([{"write": name, "text": POD}])

    assert "pod/mine created" in tab.do("apply", name=name, saves=saves)["screen"]


def test_a_pods_menu_acts_on_that_pod_whatever_the_context(tab):
    tab.run(
        "k create ns dev; k run twin --image=nginx; k run twin --image=nginx -n dev",
        "k config set-context --current --namespace=dev",
    )
    menu = tab.get("dialog/pod", name="default/twin").text

    for line in re.findall(r'data-run="(.*?)"', menu):
        assert line.endswith("-n default")
    tab.run(html.unescape(line))

    assert ">\ndev\n<" in tab.type("k get pods -A | awk '/twin/ {print $1}'")["screen"]


def test_a_line_for_a_fresh_terminal_first_goes_home(tab):
    tab.run("mkdir d; cd d; k config set-context --current --namespace=dev", "ssh worker-1", "ssh worker-2")

    state = tab.do("run-at-home", line="kubectl apply -f web.yaml")

    assert "deployment.apps/web created" in state["screen"]
    assert state["prompt"] == "user@podium:~$ "
    assert tab.do("run-at-home", line="ls")["history"] == ["ls"]


def test_a_new_file_is_saved_on_the_machine_where_it_was_opened(tab):
    state = tab.run("ssh worker-1", {"write": "podium:/tmp/note", "text": "mine"})

    assert state["files"] == [["/tmp/note", "mine"]]


def test_a_file_is_suggested_only_where_its_name_finds_it(tab):
    assert [tab.type(line)["suggestion"] for line in ("cd /tmp", "cd")] == ["", "kubectl apply -f web.yaml"]
