import json
import re
from pathlib import Path

import pytest

from playground.cli import main
from playground.cli.output import show
from simulator.scenario_file import dump_scenario, load_scenario
from simulator.simulation import simulate
from tests.builders import deployment, placements, pod, run

ROOT = Path(__file__).parents[3]
DUMP = ROOT / "tests" / "simulator" / "importing" / "dump.yaml"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="scenario.yaml"):
        (tmp_path / name).write_text(content if isinstance(content, str) else dump_scenario(content.scenario))
        return str(tmp_path / name)

    return save


def test_simulate_prints_a_transcript_and_succeeds_whatever_the_steps_do(saved, capsys):
    assert main(["simulate", saved(run("kubectl run web --image=x", "kubectl get pod other"))]) == 0

    printed = capsys.readouterr()
    assert "$ kubectl run web --image=x\npod/web created\n" in printed.out
    assert 'pods "other" not found' in printed.err


def test_each_file_gets_its_own_line_of_json(saved, capsys):
    files = [saved("nodez: []", "bad.yaml"), "absent.yaml", saved(run("kubectl run web --image=x"))]

    assert main(["simulate", "--json", *files]) == 1

    bad, absent, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert "Did you mean nodes?" in bad["error"]
    assert absent == {"error": "No such file or directory."}
    assert good["steps"][0]["pods"][0]["phase"] == "Running"


def test_the_example_in_the_docs_runs():
    example = re.search(r"```yaml.*?\n(.*?)```", (ROOT / "docs" / "scenarios.md").read_text(), re.DOTALL)[1]

    nodes = placements(simulate(load_scenario(example)))

    assert (nodes["db"], len(nodes), all(nodes.values())) == ("node01", 4, True)


def test_the_steps_that_explain_prints_can_be_appended(saved, capsys):
    simulation = run(nodes=["a"], objects=[pod(nodeSelector={"disk": "ssd"})])

    assert main(["explain", "--json", saved(simulation)]) == 0

    [pending] = json.loads(capsys.readouterr().out)["pending"]
    assert (pending["pod"], pending["blockers"]) == ("default/web", {"a": ["NodeAffinity"]})
    for step in pending["fixes"][0]["steps"]:
        simulation.run(step)
    assert placements(simulation) == {"web": "a"}


def test_every_waiting_replica_gets_a_fix_that_works_for_it(saved, capsys):
    simulation = run(nodes=["a"], objects=[deployment(replicas=3, requests={"cpu": 3})])
    main(["explain", "--json", saved(simulation)])

    entries = json.loads(capsys.readouterr().out)["pending"]
    assert len(entries) == 2
    for pending in entries:
        fixed = simulation.fork()
        for step in pending["fixes"][0]["steps"]:
            fixed.run(step)
        assert placements(fixed).get(pending["pod"].removeprefix("default/"), "replaced")


def test_explain_reads_a_dump(capsys):
    assert main(["explain", str(DUMP)]) == 0

    printed = capsys.readouterr().out
    assert printed.startswith("shop/stuck:")
    assert "kubectl label node birch disk=nvme" in printed


def test_import_prints_a_scenario_and_says_what_it_dropped(capsys):
    assert main(["import", str(DUMP)]) == 0

    printed = capsys.readouterr()
    assert "stuck" in placements(simulate(load_scenario(printed.out)))
    assert "Values of Secrets and ConfigMaps: 1 dropped" in printed.err


def test_import_names_a_file_that_is_not_utf_8(tmp_path, capsys):
    (tmp_path / "dump.yaml").write_text("# café\n" + DUMP.read_text(), encoding="cp1252")

    assert main(["import", str(tmp_path / "dump.yaml")]) == 1
    assert "dump.yaml: Line 1: the file is not UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["explain", "simulate"])
def test_control_characters_from_a_file_do_not_reach_the_terminal(saved, capsys, command):
    simulation = run("k get pod web -o jsonpath='{.spec.schedulerName}'", objects=[pod(schedulerName="a\x1b[2J\x9b\r")])

    main([command, saved(simulation)])

    printed = "".join(capsys.readouterr())
    assert r"a\x1b[2J\x9b\x0d" in printed
    assert not set(printed) & set("\x1b\x9b\r")


def test_the_line_ends_of_http_are_printed_as_line_ends(capsys):
    show("HTTP/1.1 200 OK\r\nServer: nginx\r\n", end="")

    assert capsys.readouterr().out == "HTTP/1.1 200 OK\nServer: nginx\n"


def test_explain_gives_a_failing_pod_its_cause_and_says_what_it_assumed(saved, capsys):
    steps = ["k run shop --image=example/shop:2", "k run box --image=busybox -- sh -c 'echo no db; exit 3'", "sleep 60"]
    path = saved(run(*steps, version=2))

    main(["explain", path])
    text = capsys.readouterr()
    main(["explain", "--json", path])
    data = json.loads(capsys.readouterr().out)

    assert "default/box (CrashLoopBackOff): The program of `box` exited with the code 3." in text.out
    assert "    no db\n" in text.out
    assert [(item["pod"], item["stoppedAt"], item["log"]) for item in data["failing"]] == [
        ("default/box", "ready", "no db")
    ]
    assert data["notices"] == text.err.splitlines()
    assert text.err.startswith("About `shop`: Podium does not know the image example/shop:2.")


def test_twenty_stuck_replicas_on_many_nodes_are_one_screen_and_twenty_entries(saved, capsys):
    nodes = [{"name": f"n{number}", "cpu": 1 + number % 15} for number in range(60)]
    path = saved(run(nodes=nodes, objects=[deployment(replicas=20, requests={"cpu": 20})]))

    main(["explain", path])
    lines = capsys.readouterr().out.splitlines()
    main(["explain", "--json", path])
    entries = json.loads(capsys.readouterr().out)["pending"]

    assert lines[0] == "20 pods of default/web (Pending, no replica is ready):"
    assert len(lines) < 24
    assert len({entry["pod"] for entry in entries if entry["fixes"] and entry["reported"] is None}) == 20


@pytest.mark.parametrize(
    ("selector", "flags", "code"), [({}, ["--exit-code"], 0), ({"a": "b"}, ["--exit-code"], 1), ({"a": "b"}, [], 0)]
)
def test_explain_fails_for_an_unwell_pod_only_when_asked_to(saved, selector, flags, code):
    assert main(["explain", *flags, saved(run(objects=[pod(nodeSelector=selector)]))]) == code


def test_pods_that_cannot_be_read_are_not_called_well(tmp_path, capsys):
    node = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "uid": "1"}}
    odd = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "b", "uid": "2", "generation": "one"}}
    (dump := tmp_path / "dump.json").write_text(json.dumps({"kind": "List", "items": [node, odd]}))

    assert main(["explain", "--exit-code", str(dump)]) == 1
    assert capsys.readouterr().out.startswith("Podium could not read some pods")
