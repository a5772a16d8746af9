from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from playground.core.visitors import COOKIE, fingerprint
from playground.study.lessons import lessons
from playground.study.models import Handover

pytestmark = pytest.mark.django_db
LESSON = lessons()["taints"]


def answer(client, outcomes):
    for number, (part, mark) in enumerate(zip(LESSON.parts, outcomes, strict=False), 1):
        client.post(f"/lessons/taints/{number}", {"choice": (part.answer + (mark == "-")) % len(part.choices)})


def outcomes_of(client):
    marks = client.get("/lessons/taints/1").context["outcomes"]
    return "".join("+" if mark else "-" for mark in marks if mark is not None)


def make_link(client):
    return client.post("/progress", follow=True).context["link"]


MERGES = {
    # rule: (on the old device, on the new one, afterwards)
    "the better run arrives": ("+++", "---", "+++"),
    "the better run stays": ("---", "+++", "+++"),
    "a finished lesson stays finished": ("--+", "++", "+++"),
    "two runs do not add up": ("+--", "-+-", "-+-"),
    "a lesson of one device is kept": ("", "+-", "+-"),
}


@pytest.mark.parametrize(("old", "new", "merged"), MERGES.values(), ids=MERGES)
def test_a_move_keeps_the_better_result(client, stranger, old, new, merged):
    answer(client, old)
    answer(stranger, new)

    stranger.post(make_link(client), follow=True)

    assert (outcomes_of(stranger), outcomes_of(client)) == (merged, "")


def test_a_move_can_be_repeated_and_needs_nothing_from_its_reply(client, stranger):
    answer(client, "+-")
    link = make_link(client)
    stranger.get(link)
    retrying = Client()
    retrying.cookies[COOKIE] = stranger.cookies[COOKIE].value

    stranger.post(link)
    answer(client, "-")

    assert retrying.post(link).url == retrying.get(link).url == "/progress"
    assert (outcomes_of(retrying), outcomes_of(client)) == ("+-", "-")
    assert Client().post(link, follow=True).status_code == 404


def test_nothing_moves_to_a_browser_that_has_no_cookie_yet(client, stranger):
    answer(client, "+")

    assert stranger.post(make_link(client)).status_code == 307
    assert outcomes_of(client) == "+"


def test_the_work_of_a_try_step_moves_too(client, stranger):
    answer(client, "+++")
    client.post("/bench/lesson-try-3-taints/do/type", {"typed": "echo my own work", "revision": 0})

    stranger.post(make_link(client), follow=True)

    assert "echo my own work" in stranger.get("/lessons/taints/try").text


def test_a_link_stays_on_the_page_until_it_is_cancelled(client, stranger):
    link = make_link(client)

    assert client.get("/progress").context["link"] == make_link(client) == link
    assert stranger.get(link).status_code == 200

    client.post("/progress", {"cancel": ""})

    assert stranger.get(link).status_code == 404
    assert make_link(client) != link


def test_a_link_with_a_random_secret_still_works(client, stranger):
    answer(client, "+")
    owner, expires = fingerprint(client.cookies[COOKIE].value), timezone.now() + timedelta(days=1)
    Handover.objects.create(owner=owner, secret_hash=fingerprint("stored-by-a-release"), expires=expires)
    assert client.get("/progress").context["link"] == ""

    stranger.post("/progress/stored-by-a-release", follow=True)

    assert outcomes_of(stranger) == "+"


@pytest.mark.parametrize("path", ["/exam", "/practice", "/practice/silent-pending", "/lessons/taints/1", "/progress"])
def test_a_page_of_progress_is_not_kept_for_back(client, path):
    assert "no-store" in client.get(path)["Cache-Control"]
