import json
from dataclasses import replace

import pytest
from django.test import Client

from playground.core.packing import pack
from playground.links import results
from playground.links.models import Link
from simulator.limits import WEB
from simulator.results import result_json
from simulator.scenario_file import load_scenario, scenario_from_data
from simulator.simulation import simulate
from tests.playground.demo import DEMO, SECRET, upload

pytestmark = pytest.mark.django_db

PLAIN = "title: Grüße\nnodes: [{name: a}]\nsteps: [kubectl run web --image=nginx]\n"


@pytest.fixture
def client():
    return Client(enforce_csrf_checks=True)


@pytest.mark.parametrize(
    "content_type",
    ["application/yaml", "application/x-www-form-urlencoded", "multipart/form-data", "text/plain; charset=latin-1"],
)
def test_the_body_is_the_file_whatever_its_type(client, content_type):
    body = b"\xef\xbb\xbf" + PLAIN.replace("\n", "\r\n").encode()

    response = client.generic("POST", "/api/scenarios", body, content_type)

    made = response.json()
    assert (response.status_code, set(made)) == (201, {"id", "url", "delete_token"})
    assert made["url"] == f"http://testserver/s/{made['id']}"
    assert Link.objects.get().title == "Grüße"
    assert not response.cookies


REFUSED = {
    "empty": (b"", 400, "empty"),
    "not YAML": (b"nodes: [", 400, "Line"),
    "not UTF-8": ("title: é".encode("latin-1"), 400, "UTF-8"),
    "a misspelt key": (b"node: []", 400, "Did you mean nodes?"),
    "it cannot start": (b"objects: [{apiVersion: v1, kind: Nonsense, metadata: {name: x}}]", 400, "Nonsense"),
    "a faulty exercise": (b"exercise: {task: x, checks: 3}", 400, "checks"),
    "nested too deep": (b"title: " + b"[" * 5000, 400, "100"),
    "just too large": (b"#" * (WEB.scenario_bytes + 1), 413, "20 MB"),
    "far too large": (b"#" * (WEB.scenario_bytes * 2), 413, "20 MB"),
}


@pytest.mark.parametrize(("body", "status", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause_and_stores_nothing(client, body, status, cause):
    response = client.generic("POST", "/api/scenarios", body)

    assert response.status_code == status
    assert cause in response.json()["error"]
    assert not Link.objects.exists()


def test_a_file_that_curl_d_has_put_on_one_line_gets_the_right_flag(client):
    response = client.generic("POST", "/api/scenarios", PLAIN.replace("\n", ""), "application/x-www-form-urlencoded")

    assert "--data-binary" in response.json()["error"]


def test_the_result_is_what_the_command_line_prints(client):
    response = client.get(f"/s/{upload(client)['id']}.json")

    assert response.json() == json.loads(json.dumps(result_json(simulate(scenario_from_data(DEMO)))))


def test_a_result_that_is_too_large_is_refused(client, monkeypatch):
    monkeypatch.setattr(results, "MOST_RESULT_BYTES", 100)

    assert "podium simulate" in client.get(f"/s/{upload(client)['id']}.json").json()["error"]


def test_its_maker_downloads_a_link_without_loss_and_stamped(client):
    made = upload(client)

    text = client.get(f"/s/{made['id']}.yaml", headers={"Authorization": f"Bearer {made['delete_token']}"}).content

    assert replace(load_scenario(text), digest="") == scenario_from_data(DEMO)
    assert b"\nkubernetes: " in text
    assert b"\ndigest: " in text


@pytest.mark.parametrize("path", ["/s/{}", "/s/{}.yaml", "/s/{}.json", "/s/{}/embed", "/bench/link-{}/download"])
def test_others_get_no_notes(client, path):
    response = client.get(path.format(upload(client)["id"]))

    assert response.status_code == 200
    assert SECRET not in response.text


def test_only_its_token_deletes_a_link(client):
    made, other = upload(client), upload(client)

    def delete(token):
        return client.delete(f"/api/scenarios/{made['id']}", headers={"Authorization": token}).status_code

    assert [delete(""), delete("Bearer "), delete("Bearer é"), delete(f"Bearer {other['delete_token']}")] == [403] * 4
    assert [delete(f"Bearer {made['delete_token']}") for _ in range(2)] == [204, 404]
    assert {client.get(f"/s/{made['id']}{end}").status_code for end in ("", ".yaml", ".json", "/embed")} == {404}


@pytest.mark.parametrize("end", ["", "/embed"])
def test_a_link_says_when_a_correction_changed_its_result(client, end):
    link = Link.objects.get(id=upload(client)["id"])
    assert "has been corrected" not in client.get(f"/s/{link.id}{end}").text

    Link.objects.update(packed=pack(replace(link.scenario, digest="an older one")), content_hash="other")

    assert "has been corrected" in client.get(f"/s/{link.id}{end}").text
