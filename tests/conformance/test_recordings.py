"""Replays every recording of real Kubernetes, by the checker's own rules."""

import json
from functools import cache
from itertools import chain

import check
import pytest

from simulator.limits import COMMAND_LINE
from simulator.results import result_json
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

CASES = check.HERE / "cases"
TRANSCRIPTS = sorted(CASES.rglob("*.yaml"))
DECISIONS = sorted(CASES.rglob("*.jsonl.gz"))
SHARDS = 4


@cache
def cases_in(path):
    return check.load([path])


def difference(case):
    """Empty when some seed reproduces a real run."""
    found = []
    for seed in chain(*check.SEED_ROUNDS) if isinstance(case.real, list) else [0]:
        scenario = load_scenario(case.text + (f"\nseed: {seed}\n".encode() if seed else b""), COMMAND_LINE)
        found.append(case.difference(json.loads(json.dumps(result_json(simulate(scenario, COMMAND_LINE))))))
        if not found[-1]:
            return ""
    return max(found, key=check.step_reached)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_transcript(path):
    [case] = cases_in(path)

    assert difference(case) == ""


@pytest.mark.parametrize("shard", range(SHARDS))
@pytest.mark.parametrize("path", DECISIONS, ids=lambda path: path.name)
def test_decisions(path, shard):
    differences = {case.name: difference(case) for case in cases_in(path)[shard::SHARDS]}

    assert {name: text for name, text in differences.items() if text} == {}


def test_a_wrong_result_is_noticed():
    [case] = cases_in(CASES / "basics" / "node-selector.yaml")
    wrong = check.Case(case.name, case.family, case.text.replace(b"node02 disktype", b"node01 disktype"), case.real)

    assert "real" in difference(wrong)
