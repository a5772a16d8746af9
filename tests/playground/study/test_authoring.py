"""An instructor's own exercise: its review, and what sharing it gives away."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from playground.classroom.models import Room

pytestmark = pytest.mark.django_db
LABELLED = {"of": "node/a", "has": {"metadata": {"labels": {"x": "1"}}}}
ANSWER = "kubectl label node a x=1"
EXERCISE = {"task": "Label node **a**.", "checks": [{"title": "The secret check", **LABELLED}]}
SCENARIO = {"version": 1, "nodes": [{"name": "a"}], "steps": [ANSWER], "exercise": EXERCISE}
BROKEN = SCENARIO | {"exercise": EXERCISE | {"rules": [{"title": "<b>Too soon</b>", **LABELLED}]}}


def upload(client, scenario):
    file = SimpleUploadedFile("own.yaml", json.dumps(scenario).encode())
    return client.post("/scenarios/upload", {"upload": file})["HX-Redirect"].removeprefix("/w/")


def share(client, key, **choices):
    html = client.post("/links/new", {"ref": f"workspace-{key}", "frame": "1.0", **choices}).json()["html"]
    return re.search(r"/s/\w+", html)[0], html


def test_the_author_sees_the_task_and_what_is_wrong(client):
    key = upload(client, BROKEN)

    page, review = client.get(f"/w/{key}").text, client.post(f"/review/workspace-{key}").json()["html"]

    assert "Label node <strong>a</strong>." in page
    assert 'id="review"' in page
    assert "The rule “&lt;b&gt;Too soon&lt;/b&gt;” is broken before the learner does anything." in review


def test_a_learner_sees_the_task_and_no_review(client, stranger):
    path, _ = share(client, upload(client, BROKEN))

    page = stranger.get(path).text

    assert "Label node <strong>a</strong>." in page
    assert 'id="review"' not in page
    assert stranger.post(f"/review/link-{path.removeprefix('/s/')}").status_code == 404


def test_a_class_shows_no_review(client):
    client.post("/rooms", {"ref": f"workspace-{upload(client, BROKEN)}"})

    page = client.get(f"/r/{Room.objects.get().code}/workbench").text

    assert 'id="bench"' in page
    assert 'id="review"' not in page


def test_the_api_names_the_problems(client):
    sound, broken = (
        client.post("/api/scenarios", json.dumps(scenario), "application/yaml").json()["problems"]
        for scenario in (SCENARIO, BROKEN)
    )

    assert not [problem for problem in sound if problem["is_error"]]
    assert broken[0]["is_error"]
    assert "Too soon" in broken[0]["text"]


def test_the_authors_steps_are_shared_only_when_asked_for(client, stranger):
    key = upload(client, SCENARIO)

    (plain, _), (with_steps, _) = share(client, key), share(client, key, with_steps="on")

    for route in ("", ".yaml", ".json", "/embed"):
        assert ANSWER not in stranger.get(plain + route).text
    assert ANSWER in stranger.get(with_steps).text
    assert ANSWER in client.get(f"/w/{key}").text


def test_the_download_that_share_offers_has_no_checks(client):
    _, dialog = share(client, upload(client, SCENARIO))
    downloads = {name: client.get(url).text for url, name in re.findall(r'href="(/s/[^"]+)">([^<]+)<', dialog)}

    assert "Label node" in downloads["Download YAML"]
    assert "secret check" not in downloads["Download YAML"]
    assert "secret check" in downloads["Your own file"]
