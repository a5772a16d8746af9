import json

import pytest
from django.test import Client

from playground.core import addresses
from playground.links.models import Link
from playground.study.models import Attempt
from simulator.exercises.catalog import exercise_data, exercise_scenario, exercise_titles
from simulator.exercises.exercise import read_exercise
from simulator.scenario_file import step_to_data
from tests.playground.demo import DEMO, SECRET, pod


def commands(lecture):
    return [step.run for step in lecture.room.workspace.scenario.steps]


def solve(student, name):
    """In the attempt that was started last."""
    attempt, solution = Attempt.objects.latest("started"), read_exercise(exercise_scenario(name).exercise).solutions[0]
    steps = json.dumps([step_to_data(step) for step in solution.steps])
    student.post(f"/bench/attempt-{attempt.id}/do/steps", {"steps": steps, "revision": 1, "saves": "[]"})
    student.post(f"{attempt.get_absolute_url()}/check")


def test_forward_plays_every_prepared_step_and_back_retraces_them(lecture):
    visited = [lecture.room.position]
    while (frame := lecture.drive("forward")) != visited[-1]:
        visited.append(frame)

    assert len(commands(lecture)) == 3
    assert [lecture.drive("back") for _ in visited[1:]] == visited[-2::-1]


def test_playing_a_prepared_step_changes_the_room_once(lecture):
    before = lecture.room

    lecture.drive("skip")

    assert (lecture.room.step_count, lecture.room.version) == (before.step_count + 1, before.version + 1)


def test_a_room_can_start_at_a_frame(start_class):
    lecture = start_class(frame="2.1.1")

    assert (lecture.room.position, len(commands(lecture))) == ("2.1.1", 2)


def test_what_the_presenter_types_goes_in_before_the_prepared_steps(lecture):
    lecture.drive("skip")
    lecture.change("type", typed="echo aside")
    assert lecture.frame["terminal"][-1]["output"] == "aside\n"

    lecture.drive("skip")

    assert commands(lecture)[1:] == ["echo aside", "kubectl apply -f twin.yaml # upcoming"]


def test_a_typed_pod_waits_to_be_asked_about(lecture):
    lecture.change("type", typed="kubectl run typed --image=nginx")
    lecture.drive("ask")

    assert lecture.frame["poll"]["pod"] == "typed"


def test_undo_takes_the_class_back_too(lecture):
    lecture.drive("skip", "ask")
    lecture.change("rewind", step=1)

    assert (lecture.room.frame.step, lecture.frame["poll"]) == (1, None)


@pytest.mark.parametrize("kept", [0, 1, 2])
def test_prepared_steps_that_were_undone_are_played_again(lecture, kept):
    lecture.drive("skip", "skip", "skip")
    prepared = commands(lecture)

    lecture.change("rewind", step=kept)
    lecture.drive(*["skip"] * (3 - kept))

    assert commands(lecture) == prepared


def test_a_prepared_step_that_was_redone_or_captioned_is_not_played_again(lecture):
    lecture.drive("skip")
    lecture.change("caption", step=1, caption="Another")
    lecture.change("rewind", step=0)
    lecture.change("redo", undone=lecture.room.workspace.undone.get().id)

    lecture.drive("skip", "skip")

    assert commands(lecture) == [step.run for step in lecture.room.script.steps[:2]]


def test_a_command_typed_in_an_undone_steps_place_does_not_replace_it(lecture):
    lecture.drive("skip")
    lecture.change("rewind", step=0)
    lecture.change("type", typed="echo aside")

    lecture.drive("skip")

    assert commands(lecture) == ["echo aside", lecture.room.script.steps[0].run]


@pytest.mark.parametrize("action", ["forward", "skip", "ask", "end"])
def test_the_editors_text_is_saved_before_a_prepared_step_or_the_end(lecture, action):
    edited = pod("edited", 1)

    answer = lecture.presenter.post(
        f"{lecture.url}/drive/{action}", {"saves": json.dumps([{"write": "web.yaml", "text": edited}])}
    )

    assert answer.json()["played"]
    assert step_to_data(lecture.room.workspace.scenario.steps[0]) == {"write": "web.yaml", "text": edited}


@pytest.mark.parametrize("action", ["forward", "skip", "end"])
def test_a_repeated_request_moves_the_room_once(lecture, action):
    def press():
        return lecture.presenter.post(f"{lecture.url}/drive/{action}", headers={"Idempotency-Key": "a"}).json()["frame"]

    first, version = press(), lecture.room.version

    assert (press(), lecture.room.version) == (first, version)


def test_a_repeated_request_makes_one_room_and_one_fork(lecture):
    student, key = lecture.student(), {"Idempotency-Key": "a"}

    rooms = {student.post("/rooms", {"ref": lecture.ref}, headers=key).json()["code"] for _ in range(2)}
    forks = {student.post(f"{lecture.url}/fork", headers=key).url for _ in range(2)}

    assert (len(rooms), len(forks)) == (1, 1)


def test_a_class_that_is_ended_from_another_device_is_among_its_hosts_links(lecture):
    lecture.second_device().post(f"{lecture.url}/drive/end")

    assert lecture.room.replay in lecture.presenter.get("/links").text


def test_the_presenter_reads_the_notes_and_the_next_step(lecture):
    lecture.drive("forward")

    notes = lecture.presenter.get(f"{lecture.url}/notes").text

    assert all(text in notes for text in (SECRET, "Step 1 of 3", "twin.yaml", "Now a tie"))


def test_the_control_link_lets_another_device_drive(lecture):
    phone, link = Client(), f"{lecture.url}/control/{lecture.room.control_token}"
    phone.get(link)
    assert phone.post(f"{lecture.url}/drive/forward").status_code == 403

    phone.post(link)

    assert phone.post(f"{lecture.url}/drive/forward").json()["frame"] == "1.0.0"


def test_ending_leaves_a_replay_of_what_was_played(lecture):
    lecture.drive("skip", "forward", "end")

    replay = Client().get(f"{lecture.frame['replay']}.yaml").text

    assert len(Link.objects.get(id=lecture.room.replay).scenario.steps) == 2
    assert "upcoming" in replay
    assert SECRET not in replay
    assert lecture.presenter.post(f"{lecture.url}/drive/forward").status_code == 409


@pytest.mark.parametrize(
    ("listens", "host", "address", "hint"),
    [
        ("127.0.0.1", "localhost:8000", "localhost:8000/join", True),
        ("0.0.0.0", "localhost:8000", "192.168.1.7:8000/join", False),
        ("0.0.0.0", "laptop.local:8000", "laptop.local:8000/join", False),
    ],
)
def test_the_invitation_names_an_address_that_students_can_reach(
    lecture, settings, monkeypatch, listens, host, address, hint
):
    settings.LISTEN_HOST = listens
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.7")

    page = lecture.presenter.get(f"{lecture.url}/projector", headers={"Host": host}).text

    assert address in page
    assert ("podium serve --host 0.0.0.0" in page) == hint


@pytest.mark.parametrize("own", [False, True])
def test_the_presenter_watches_an_exercise_being_passed(start_class, own):
    name = next(iter(exercise_titles()))
    lecture = start_class(exercise_data(name) if own else DEMO)
    exercise = read_exercise(exercise_scenario(name).exercise)
    lecture.drive("exercise", exercise="*" if own else name)
    idle, keen = lecture.student(), lecture.student()
    for student in (idle, keen):
        student.post(f"{lecture.url}/attempt")

    solve(keen, name)

    progress = lecture.presenter.get(f"{lecture.url}/progress").text
    assert lecture.frame["exercise"] == exercise_scenario(name).title
    assert "2 started, 1 finished." in progress
    assert progress.count('value="1" max="2"') == len(exercise.checks)


AFTERWARDS = {
    "sent again": lambda lecture, names: lecture.drive("exercise", exercise=names[0]),
    "taken back": lambda lecture, names: lecture.drive("exercise", exercise=""),
    "another is sent": lambda lecture, names: lecture.drive("exercise", exercise=names[1]),
    "the class ends": lambda lecture, names: lecture.drive("end"),
}


@pytest.mark.parametrize("afterwards", AFTERWARDS.values(), ids=AFTERWARDS)
def test_an_open_attempt_goes_on_counting(lecture, afterwards):
    names, student = list(exercise_titles()), lecture.student()
    lecture.drive("exercise", exercise=names[0])
    student.post(f"{lecture.url}/attempt")

    afterwards(lecture, names)
    solve(student, names[0])

    for path in ("progress", "results"):
        assert "1 started, 1 finished." in lecture.presenter.get(f"{lecture.url}/{path}").text
