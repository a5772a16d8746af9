import json

import pytest
from django.test import Client

from playground.core import addresses
from playground.links.models import Link
from playground.study.models import Attempt
from simulator.exercises.catalog import exercise_data, exercise_scenario, exercise_titles
from simulator.exercises.exercise import read_exercise
from simulator.scenario_file import step_to_data
from tests.playground.demo import DEMO, SECRET


def commands(lecture):
    return [step.run for step in lecture.room.workspace.scenario.steps]


def test_forward_plays_every_prepared_step_and_back_retraces_them(lecture):
    visited = [lecture.room.position]
    while (frame := lecture.drive("forward")) != visited[-1]:
        visited.append(frame)

    assert len(commands(lecture)) == 3
    assert [lecture.drive("back") for _ in visited[1:]] == visited[-2::-1]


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


def test_the_presenter_reads_the_notes_and_the_next_step(lecture):
    lecture.drive("forward")

    notes = lecture.presenter.get(f"{lecture.url}/notes").text

    assert all(text in notes for text in (SECRET, "Step 1 of 3", "twin.yaml", "Now a tie"))


def test_the_control_link_lets_another_device_drive(lecture):
    phone, link = Client(), f"{lecture.url}/control/{lecture.room.control_token}"
    phone.get(link)
    assert phone.post(f"{lecture.url}/drive/forward").status_code == 403

    phone.post(link)

    assert phone.post(f"{lecture.url}/drive/forward").json() == {"frame": "1.0.0"}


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
    attempt = Attempt.objects.order_by("started").last()

    steps = json.dumps([step_to_data(step) for step in exercise.solutions[0].steps])
    keen.post(f"/bench/attempt-{attempt.id}/do/steps", {"steps": steps, "revision": 1, "saves": "[]"})
    keen.post(f"{attempt.get_absolute_url()}/check")

    progress = lecture.presenter.get(f"{lecture.url}/progress").text
    assert lecture.frame["exercise"] == exercise_scenario(name).title
    assert "2 started, 1 finished." in progress
    assert progress.count('value="1" max="2"') == len(exercise.checks)
