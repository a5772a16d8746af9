"""A program written against a release keeps working."""

import json
import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name

import pytest

from benchmarks.servers import ROOT
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate
from tests.stored.python_api import parameters_of

RECORDS = sorted(Path(__file__).parent.glob("release-*/python-api.json"))


def takes_the_same_calls(released, now):
    """New parameters must be optional, and come after the released positional ones."""
    positional = [item for item in released if item[1].startswith("POSITIONAL")]
    added = [item for item in now if item not in released]
    return (
        now[: len(positional)] == positional
        and all(item in now for item in released)
        and all(default is not None or kind.startswith("VAR") for _, kind, default in added)
    )


def fault_of(name, released):
    try:
        now = parameters_of(resolve_name(name))
    except (AttributeError, ImportError):
        return "is gone"
    return (
        None if released is None or takes_the_same_calls(released, now or []) else f"took {released}, and takes {now}"
    )


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_released_names_take_the_same_arguments(record):
    faults = {name: fault_of(name, released) for name, released in json.loads(record.read_text()).items()}

    assert {name: fault for name, fault in faults.items() if fault} == {}


@pytest.mark.parametrize(
    ("now", "is_compatible"),
    [
        (lambda scenario, limit=1, added=None: None, True),
        (lambda scenario, added=None, limit=1: None, False),
        (lambda scenario, limit=1, *, required: None, False),
        (lambda renamed, limit=1: None, False),
        (lambda scenario, limit=2: None, False),
        (lambda scenario: None, False),
    ],
)
def test_a_changed_signature_is_noticed(now, is_compatible):
    assert takes_the_same_calls(parameters_of(lambda scenario, limit=1: None), parameters_of(now)) == is_compatible


def test_a_steps_result_turns_into_json_as_a_dataclass():
    simulation = simulate(load_scenario("{nodes: [{name: node01}], steps: [kubectl run web --image=nginx]}"))

    result = json.loads(json.dumps(asdict(simulation.timeline[1])))

    assert [cycle["node"] for cycle in result["cycles"]] == ["node01"]


def test_the_manuals_example_prints_what_it_says():
    program, output = re.search(
        r"```python\n(.*?)```\s+```text\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S
    ).groups()

    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == output
