import pytest
from django.test import Client

from playground.scenarios.models import Workspace
from playground.storage import quotas
from playground.storage.models import SharedStart
from tests.playground.storage.sizes import large, post_upload, type_line, upload_workspace

pytestmark = pytest.mark.django_db

KILOBYTE = 1_000


@pytest.fixture(autouse=True)
def small_quotas(settings, monkeypatch):
    """In kilobytes, so that the scenarios can be small."""
    monkeypatch.setattr(quotas, "MEGABYTE", KILOBYTE)
    monkeypatch.setattr(quotas, "LARGE_WRITE", 10 * KILOBYTE)
    settings.VISITOR_QUOTA_MB, settings.ADDRESS_QUOTA_MB = 100, 250


def uploads(client, letters):
    return [post_upload(client, large(40 * KILOBYTE, letter)).status_code < 400 for letter in letters]


def test_a_visitor_is_refused_in_words_and_nothing_is_stored(client):
    assert uploads(client, "ab") == [True, True]

    refusal = post_upload(client, large(40 * KILOBYTE, "c"))

    assert (refusal.status_code, "one visitor may store 100 MB" in refusal.text) == (413, True)
    assert (Workspace.objects.count(), SharedStart.objects.count()) == (2, 2)
    assert uploads(Client(), "c") == [True]


def test_deleting_makes_room(client):
    assert uploads(client, "abc") == [True, True, False]

    client.post(f"{Workspace.objects.first().get_absolute_url()}/delete")

    assert uploads(client, "c") == [True]


def test_a_start_counts_once_however_many_have_it(client):
    assert uploads(client, "a" * 10) == [True] * 10
    assert [uploads(Client(), "a") for _ in range(10)] == [[True]] * 10


def test_new_cookies_meet_the_quota_of_the_address_and_a_class_there_types_on():
    assert [uploads(Client(), letter)[0] for letter in "abcde"] == [True] * 4 + [False]

    assert "your network" in post_upload(Client(), large(40 * KILOBYTE)).text
    assert type_line(Client(), "example-prefer-ssd", "ls").status_code == 200
    assert uploads(Client(REMOTE_ADDR="203.0.113.9"), "e") == [True]


def test_steps_count_also_when_they_are_undone_and_undo_is_never_refused(client, settings):
    ref, line = upload_workspace(client, large(1)), f"true {'x' * 40 * KILOBYTE}"
    assert [type_line(client, ref, line, revision).status_code for revision in (1, 2, 3)] == [200, 200, 413]
    assert type_line(client, ref, "ls", 3).status_code == 200
    settings.VISITOR_QUOTA_MB = 50

    assert client.post(f"/bench/{ref}/do/rewind", {"step": 0, "revision": 4}).json()["steps"] == 0

    settings.VISITOR_QUOTA_MB = 100
    assert type_line(client, ref, line, 5).status_code == 413


def test_a_script_without_cookies_is_one_visitor_and_deleting_its_links_makes_room():
    def post(letter):
        return Client().post("/api/scenarios", large(40 * KILOBYTE, letter), content_type="application/json")

    first, _, refusal = (post(letter).json() for letter in "abc")
    assert "one visitor may store" in refusal["error"]
    assert uploads(Client(), "d") == [True]

    Client().delete(f"/api/scenarios/{first['id']}", headers={"Authorization": f"Bearer {first['delete_token']}"})

    assert post("c").status_code == 201
