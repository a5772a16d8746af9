"""What a release stored opens whole in every later one. Add a folder for a new format, and never edit an old one."""

import json
import shutil
from pathlib import Path

import pytest

from benchmarks.clients import Visitor
from benchmarks.servers import Podium
from simulator.results import outcome_digest, result_json
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

FOLDERS = sorted(Path(__file__).parent.glob("format-*"))


def placements_by_step(result):
    return [" ".join(f"{pod['name']}@{pod['node']}" for pod in step["pods"]) for step in result["steps"]]


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def stored(request):
    return request.param, json.loads((request.param / "index.json").read_text())


@pytest.fixture(scope="module")
def owner(stored, tmp_path_factory):
    """The visitor who made the database, at a server that has just migrated a copy of it."""
    folder, index = stored
    data = tmp_path_factory.mktemp("stored")
    shutil.copy(folder / "podium.sqlite3", data)
    with Podium(data) as server:
        visitor = Visitor(server.url)
        visitor.headers["Cookie"] = index["cookie"]
        yield visitor


def test_scenario_files_replay_to_the_same_placements(stored):
    folder, index = stored
    for name, link in index["links"].items():
        scenario = load_scenario((folder / f"{name}.yaml").read_bytes())
        simulation = simulate(scenario)

        assert placements_by_step(result_json(simulation)) == link["placements"], name
        assert outcome_digest(simulation) == scenario.digest, name


def test_links_replay_to_the_same_placements(stored, owner):
    for name, link in stored[1]["links"].items():
        assert placements_by_step(json.loads(owner.request(f"/s/{link['id']}.json"))) == link["placements"], name
        assert (
            load_scenario(owner.request(f"/s/{link['id']}.yaml")).nodes
            == load_scenario((stored[0] / f"{name}.yaml").read_bytes()).nodes
        )


def test_workspaces_rooms_and_study_open(stored, owner):
    for path, words in stored[1]["pages"].items():
        assert words in owner.request(path).decode(), path
