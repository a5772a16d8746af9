"""What `record.py` stored with each release opens at a server that has migrated it."""

import asyncio
import json
import re
from collections import Counter

import pytest

from benchmarks.clients import hear
from simulator.scenario_file import load_scenario
from tests.sampling import one_in, slow
from tests.stored.databases import MINUTES_LEFT, RELEASES, migrated, returning
from tests.stored.pictures import Stage, Tree, placements_of, stage_at

# Each server takes seconds to start. test_version_2.py always opens the second release's database.
FOLDERS = [pytest.param(path, id=path.name, marks=() if path.name == "release-1" else slow) for path in RELEASES]


@pytest.fixture(scope="module", params=FOLDERS)
def folder(request):
    return request.param


@pytest.fixture(scope="module")
def stored(folder):
    return RELEASES[folder]


@pytest.fixture(scope="module")
def database(folder, tmp_path_factory):
    with migrated(folder, tmp_path_factory.mktemp("release")) as database:
        yield database


@pytest.fixture(scope="module")
def owner(database):
    return database.owner


@pytest.fixture(scope="module")
def links(folder, stored):
    """By the name of the example that each was made from. The others repeat most of the first release's."""
    return stored["links"] if folder.name == "release-1" else sampled(stored["links"])


def sampled(cases):
    return dict(one_in(12, cases.items()))


def assert_same_picture(shown, recorded, frame):
    """Wording may be corrected, so a headline need only still name one of the pods or nodes that it named."""
    assert shown | {"headline": ""} == recorded | {"headline": ""}, frame
    pods = [recorded["pod"] or "", *(pod for pods in recorded["pods"].values() for pod in pods)]
    names = {*recorded["verdicts"], *(pod.rpartition("/")[2] for pod in pods)}
    was_named, is_named = (names.intersection(re.findall(r"[\w-]+", item["headline"])) for item in (recorded, shown))
    assert not was_named or was_named & is_named, frame


def assert_same_frames(visitor, ref, frames):
    """A moment comes with all its beats, so it is asked for again only if it has been given another number."""
    stage = None
    for frame, recorded in frames.items():
        moment, _, beat = frame.rpartition(".")
        if stage and moment == f"{stage.script['step']}.{stage.script['index']}":
            shown = stage.picture(int(beat))
        else:
            stage = stage_at(visitor, ref, frame)
            shown = stage.picture()
        assert_same_picture(shown, recorded, frame)


def page(visitor, path):
    return Tree(visitor.request(path).decode()).root


def assert_same_link(visitor, link):
    assert placements_of(json.loads(visitor.request(f"/s/{link['id']}.json"))["steps"]) == link["placements"]
    assert_same_frames(visitor, f"link-{link['id']}", link["frames"])


def test_every_row_keeps_its_values(database):
    """Columns that were replaced are left to the tests of what they meant. An open poll no longer stores its answer."""
    assert database.rows_before["classroom_vote"]
    for table, rows in database.rows_before.items():
        for before, after in zip(rows, database.rows_after[table], strict=True):
            kept = before.keys() & after.keys() - ({"right"} if table == "classroom_poll" else set())
            assert {name: after[name] for name in kept} == {name: before[name] for name in kept}, table


def test_a_link_has_the_same_pods_nodes_and_frames(links, owner, subtests):
    for name, link in links.items():
        with subtests.test(name):
            assert_same_link(owner, link)


def test_an_examples_address_shows_the_same_frames(links, owner, subtests):
    """The links were made from the release's examples. An address names no version, so it opens today's example."""
    for name, link in links.items():
        example, frames = name.partition("-")[2], link["frames"]
        frame = list(frames)[len(frames) // 2]
        with subtests.test(name):
            shown = Stage(owner.request(f"/examples/{example}?frame={frame}")).picture()

            assert_same_picture(shown, frames[frame], frame)
            assert_same_frames(owner, f"example-{example}", frames)


@pytest.mark.parametrize("route", ["", "/embed"])
def test_a_links_page_opens_at_its_frame_and_reports_no_change(links, owner, route):
    for link in links.values():
        frame = list(link["frames"])[len(link["frames"]) // 2]
        html = owner.request(f"/s/{link['id']}{route}?frame={frame}")

        assert_same_picture(Stage(html).picture(), link["frames"][frame], frame)
        assert b"corrected since this link was made" not in html


def test_a_workspace_keeps_what_its_editor_saved(folder, stored, owner):
    workspace = stored["workspace"]
    steps = load_scenario(owner.request(f"/bench/{workspace['ref']}/download")).steps

    assert steps == load_scenario(workspace["file"]).steps
    assert "nginx:1.28" in steps[-1].saved
    assert b"kubectl edit deployment edited" in owner.request(workspace["url"])
    frames = workspace["frames"] if folder.name == "release-1" else sampled(workspace["frames"])
    assert_same_frames(owner, workspace["ref"], frames)


def test_a_class_goes_on_with_its_poll_and_votes(stored, owner):
    room = stored["class"]
    code, token, (first, *others) = room["code"], room["poll"]["token"], room["votes"]
    student = returning(owner.url, first["headers"])

    async def listen(**wanted):
        async with student.connect(code) as socket:
            return await hear(socket, **wanted)

    assert_same_picture(Stage(student.request(f"/r/{code}")).picture(), room["picture"], room["frame"])
    assert asyncio.run(listen(frame=room["frame"]))["poll"] == room["poll"]
    assert asyncio.run(listen(voting=True))["tallies"] == {token: Counter(vote["choice"] for vote in room["votes"])}

    student.post(f"/r/{code}/vote", poll=token, choice=others[0]["choice"])
    assert asyncio.run(listen(tallies={token: {others[0]["choice"]: len(room["votes"])}}))["voting"]

    assert asyncio.run(listen(frame=owner.drive(code, "skip")))["frame"] != room["frame"]


def test_progress_is_kept(stored, owner):
    progress = stored["progress"]
    resumed = owner.request(f"/lessons/{progress['lesson']}").decode()

    assert f"asked-{progress['answered'] + 1}-{progress['lesson']}" in resumed
    assert re.search(r"\b1 of \d", page(owner, "/progress").of_class("table")[0].text)
    assert "Solved" in page(owner, f"/attempts/{progress['attempt']}").text
    assert b"Solved" in owner.request(f"/attempts/{progress['attempt']}/check", b"")


def test_stored_work_keeps_its_version(stored, owner):
    version = load_scenario(stored["workspace"]["file"]).version
    attempt = stored["progress"]["attempt"]
    refs = (
        stored["workspace"]["ref"],
        f"room-{stored['class']['code']}",
        f"attempt-{attempt}",
        f"replay-{attempt}-work-1",
    )

    assert {load_scenario(owner.request(f"/bench/{ref}/download")).version for ref in refs} == {version}


def test_an_exam_goes_on_and_can_be_handed_in(stored, owner):
    exam = stored["exam"]
    tasks = [page(owner, f"/exam/{exam['id']}/{number + 1}") for number in range(exam["tasks"])]
    clock = next(item for item in tasks[0].walk() if item.attributes.get("role") == "timer")

    assert 0 < int(clock.attributes["data-seconds"]) <= 60 * MINUTES_LEFT
    assert [exam["line"] in task.text for task in tasks] == [True] + [False] * (exam["tasks"] - 1)
    assert len({task.of_class("task")[0].text for task in tasks}) == exam["tasks"]

    result = owner.request(f"/exam/{exam['id']}/finish", b"").decode()
    assert 'role="timer"' not in result
    assert re.search(r"\d+%", result)
    replay = re.search(r"/attempts/(\w+)/", result)[1]
    graded = load_scenario(owner.request(f"/bench/replay-{replay}-work-1/download"))
    assert graded.version == load_scenario(stored["workspace"]["file"]).version
