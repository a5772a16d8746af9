import pytest
from django.test import Client

from playground.classroom import codes
from playground.classroom.models import Room
from playground.classroom.moves import MOVES
from playground.classroom.urls import urlpatterns
from playground.core.throttle import MINUTE, Rate
from playground.scenarios.forms.history import HISTORY_FORMS
from playground.scenarios.forms.steps import STEP_FORMS

GUESSES = 3
OPEN_TO_ALL = {
    "join",
    "follow",
    "vote",
    "seen",
    "nickname",
    "fork",
    "attempt",
    "present",
    "change",
}  # a student's change forks
PRESENTERS_ALONE = {
    "projector": [("GET", "projector")],
    "workbench": [("GET", "workbench")],
    "state": [("GET", "state")],
    "notes": [("GET", "notes")],
    "pace": [("GET", "pace")],
    "progress": [("GET", "progress")],
    "results": [("GET", "results")],
    "results-csv": [("GET", "results.csv")],
    "control": [("GET", f"control/{'0' * 32}"), ("POST", f"control/{'0' * 32}")],
    "drive": [("POST", f"drive/{action}") for action in (*MOVES, "go", "pace", "withdraw", "exercise", "end")],
}


@pytest.fixture(autouse=True)
def few_guesses(monkeypatch):
    monkeypatch.setattr(codes, "WRONG_CODES", Rate(GUESSES, 10 * MINUTE))


def state(lecture):
    return list(Room.objects.values()), lecture.room.workspace.revision, lecture.room.presenters.count()


@pytest.fixture(params=["a stranger", "a student", "another room's presenter"])
def outsider(request, lecture, start_class):
    if request.param == "a student":
        return lecture.student()
    return Client() if request.param == "a stranger" else start_class().presenter


def test_every_route_is_either_open_or_tested_as_closed():
    assert {pattern.name for pattern in urlpatterns} == OPEN_TO_ALL | set(PRESENTERS_ALONE)


def test_only_a_presenter_may_use_a_presenters_routes(lecture, outsider):
    before = state(lecture)

    for requests in PRESENTERS_ALONE.values():
        for method, path in requests:
            assert outsider.generic(method, f"{lecture.url}/{path}").status_code == 403, path

    assert state(lecture) == before


def test_nobody_else_changes_or_opens_the_rooms_workspace(lecture, outsider):
    lecture.drive("skip")
    before, workspace = state(lecture), lecture.room.workspace
    fields = {"saves": "[]", "typed": "true", "steps": '["true"]', "step": 0, "title": "x", "kubernetes": "1.34"}

    for action in (*STEP_FORMS, *HISTORY_FORMS):
        for revision in (0, workspace.revision):
            outsider.post(f"/bench/{lecture.ref}/do/{action}", fields | {"revision": revision})
        assert outsider.post(f"/bench/{workspace.ref}/do/{action}", fields).status_code == 404

    assert outsider.get(workspace.get_absolute_url()).status_code == 404
    assert outsider.post(f"{workspace.get_absolute_url()}/delete").status_code == 404
    assert state(lecture) == before


def test_the_control_link_is_on_no_students_page(lecture):
    assert lecture.room.control_token not in lecture.student().get(lecture.url).text + str(lecture.frame)


def test_another_site_cannot_drive_with_the_presenters_cookie(lecture):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = lecture.presenter.cookies

    assert forged.post(f"{lecture.url}/drive/forward").status_code == 403
    assert forged.get(f"{lecture.url}/drive/forward").status_code == 405


def test_a_code_may_be_typed_loosely(lecture, client):
    assert client.get("/join", {"code": f" {lecture.code[:3].lower()}-{lecture.code[3:]}"}).url == lecture.url


@pytest.mark.parametrize("path", ["/join?code={}", "/r/{}", "/stage/room-{}/moment", "/bench/room-{}/download"])
def test_a_guesser_cannot_tell_a_right_code_from_a_wrong_one(lecture, path):
    guesser = Client(REMOTE_ADDR="203.0.113.9")
    for number in range(GUESSES):
        assert guesser.get(f"/r/A{number}").status_code == 404

    assert [guesser.get(path.format(code)).status_code for code in (lecture.code, "AAAAAA")] == [429, 429]


@pytest.mark.parametrize("address", ["127.0.0.1", "203.0.113.9"], ids=["the presenter's network", "another"])
def test_a_guesser_does_not_lock_out_the_class_at_the_same_address(lecture, address):
    if address != lecture.room.network:
        Client(REMOTE_ADDR=address).get(lecture.url)
    for number in range(GUESSES + 1):
        Client(REMOTE_ADDR=address).get(f"/r/A{number}")

    assert Client(REMOTE_ADDR=address).get(lecture.url).status_code == 200
