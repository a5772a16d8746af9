from pathlib import Path

import pytest
import yaml

from tests.builders import run

RECORDED = yaml.safe_load((Path(__file__).parent / "like_jq.yaml").read_text(encoding="utf-8"))
START = run(version=2, files={"pods.json": RECORDED.pop("input")})
RUNAWAYS = [
    "[range(1e12)]",
    'reduce range(99) as $i ("ab"; . + .)',
    "reduce range(99) as $i ([1]; [., .]) | tojson",
    "reduce range(9999) as $i ([]; [.]) | flatten",
    ".[1e12] = 1",
    '"ab" * 1e12',
    "{a: range(999), b: range(999), c: range(999)}",
    "(" * 5000,
    "." + " + ." * 5000,
    ".a" * 5000,
]


@pytest.mark.parametrize("case", [case for cases in RECORDED.values() for case in cases], ids=lambda case: case["run"])
def test_prints_what_jq_prints(case):
    outcome = START.fork().run(f"{case['run']} < pods.json").outcome

    assert (outcome.exit, outcome.text("stdout")) == (case.get("exit", 0), case["stdout"])
    assert case.get("stderr", "") in outcome.text("stderr")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("jq -n 'walk(.)'", "Podium's jq has no function walk/1.\n"),
        ("jq -n lenght", "Podium's jq has no function lenght/0. Did you mean length?\n"),
        ("jq -n 'def f: .; f'", "Podium does not simulate jq's def.\n"),
        (r"""echo '"\ud800"' | jq error""", "jq: error (at <stdin>:0): ?\n"),
        ("kubectl get nodes | jq .", "jq reads JSON. Give kubectl -o json.\n"),
    ],
)
def test_says_what_it_lacks(line, said):
    assert START.fork().run(line).outcome.text("stderr").endswith(said)


@pytest.mark.parametrize("program", RUNAWAYS, ids=lambda program: program[:40])
def test_a_runaway_program_is_refused(program, monkeypatch):
    monkeypatch.setattr("simulator.shell.meter.MAX_SHELL_WORK", 200_000)

    assert START.fork().run(f"jq -n '{program}'").refused


def test_version_1_has_none():
    assert run("echo 1 | jq .").timeline[-1].outcome.exit == 127
