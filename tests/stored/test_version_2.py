"""What `record_version_2.py` stored opens whole: scenario files, history, a client's steps, slides and a drill."""

import csv
import io
import json
import re

import pytest

from simulator.results import outcome_digest, result_json
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate
from tests.stored.databases import RELEASES, migrated, returning
from tests.stored.pictures import placements_of
from tests.stored.test_releases import assert_same_frames, assert_same_link, page, sampled

FOLDER = next(folder for folder in RELEASES if folder.name == "release-2")
STORED = RELEASES[FOLDER]


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    with migrated(FOLDER, tmp_path_factory.mktemp("release")) as database:
        yield database.owner


def assert_same_work(owner, work):
    assert load_scenario(owner.request(f"/bench/{work['ref']}/download")) == load_scenario(work["file"])
    assert_same_frames(owner, work["ref"], sampled(work["frames"]))


@pytest.mark.parametrize("name", STORED["files"])
def test_a_file_replays_as_written_as_downloaded_and_as_a_link(owner, name):
    link = STORED["files"][name]
    written, downloaded = load_scenario((FOLDER / name).read_bytes()), load_scenario(link["saved"])

    assert placements_of(result_json(simulate(written))["steps"]) == link["placements"]
    assert outcome_digest(simulate(downloaded)) == downloaded.digest
    assert load_scenario(owner.request(f"/s/{link['id']}.yaml")) == downloaded
    assert_same_link(owner, link | {"frames": sampled(link["frames"])})


def test_undone_steps_can_be_run_again(owner):
    history = STORED["history"]
    ref = history["ref"]
    panel = page(owner, f"/bench/{ref}/panel/steps")
    undone = next(item.attributes["value"] for item in panel.walk() if item.attributes.get("id") == "redo")

    assert len(load_scenario(owner.request(f"/bench/{ref}/download")).steps) == history["steps"]
    owner.post(f"/bench/{ref}/do/redo", revision=history["revision"], undone=undone)
    assert_same_work(owner, history)


def test_a_clients_steps_replay_and_its_address_still_answers(owner):
    clients = STORED["clients"]
    assert_same_work(owner, clients)

    pods = json.loads(owner.request(f"{clients['api']}/api/v1/pods"))["items"]
    assert {pod["metadata"]["name"]: pod["spec"]["nodeName"] for pod in pods} == clients["pods"]


def test_a_class_in_preparation_keeps_its_undo_and_redo(owner):
    outline = STORED["outline"]

    def slides_after(button):
        html = owner.request(f"{outline['path']}/history", button).decode()
        return [name for name in ("kept", "undone") if outline[name] in html]

    assert slides_after(b"redo=1") == ["kept", "undone"]
    assert slides_after(b"") == ["kept"]
    assert slides_after(b"") == []


def test_a_class_keeps_its_slide_nicknames_and_results(owner):
    room = STORED["slides"]
    student = returning(owner.url, room["student"])
    results = owner.request(f"/r/{room['code']}/results.csv").decode("utf-8-sig")
    (_, *rows), (_, *recorded) = (csv.reader(io.StringIO(text)) for text in (results, room["results"]))

    assert rows == recorded
    assert page(student, f"/r/{room['code']}").of_class("slide")[0].text.strip() == room["slide"]
    assert room["nickname"] in student.request(f"/r/{room['code']}").decode()


def test_a_drill_has_the_same_pods_and_its_repair_passes(owner):
    drill = STORED["drill"]
    begun = owner.request(f"/drills/{drill['id']}").decode()

    assert f"attempt-{drill['attempt']}" in begun
    assert sorted(set(re.findall(r"booking-\w+-\w{5}", begun))) == drill["pods"]
    assert b"Repaired." in owner.request(f"/attempts/{drill['attempt']}/check", b"")
