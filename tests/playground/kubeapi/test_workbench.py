"""The page's side of a client: the dialog, the news, and all that works on a client's steps."""

import html
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from django.test import Client, RequestFactory

from playground.classroom import actions
from playground.classroom.script import upcoming
from playground.kubeapi.exchanges import exchange
from playground.kubeapi.models import Connection
from playground.scenarios.models import Workspace
from playground.study.models import Attempt
from simulator.rest.calls import HttpRequest
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate
from tests.playground.classroom.conftest import Class
from tests.playground.demo import DEMO, pod, upload
from tests.playground.scenarios.bench_client import Tab

pytestmark = pytest.mark.django_db
RELEASE = "sh.helm.release.v1.web.v1"


def send(method, path, body):
    """As helm would, to the one workspace that is connected."""
    headers = {"content-type": "application/json", "user-agent": "Helm/4.2.0"}
    http = HttpRequest(method, f"/api/v1/namespaces/default/{path}", headers, body.encode())
    assert exchange(RequestFactory().get("/"), Connection.objects.get().workspace, http).status_code < 300


def helm_install():
    def release(status):
        return json.dumps({"metadata": {"name": RELEASE, "labels": {"status": status}}, "stringData": {"a": "b"}})

    send("POST", "secrets", release("pending-install"))
    send("POST", "pods", pod("chart", "100m"))
    send("PUT", f"secrets/{RELEASE}", release("deployed"))


def connect(client, ref):
    return html.unescape(client.post(f"/bench/{ref}/clients/connect").json()["html"])


def secret():
    return Connection.objects.get().id


def news(tab, steps, **open_parts):
    parts = {f"open-{name}": value for name, value in {"steps": steps, "frame": steps, **open_parts}.items()}
    state = tab.get("news", revision=tab.revision, steps=steps, **parts).json()
    tab.revision = state["revision"]
    return state


def pods_in(scenario):
    return {pod["metadata"]["name"] for pod in simulate(scenario).api.store.all("Pod")}


@pytest.fixture
def tab():
    """A visitor who has forked the home page's example, with its one step, by opening the dialog."""
    tab = Tab()
    tab.do("own")
    tab.dialog = connect(tab.client, tab.ref)
    return tab


@pytest.mark.skipif(sys.platform == "win32", reason="runs bash")
def test_the_line_points_one_shell_at_a_private_copy_of_the_kubeconfig(tab, tmp_path):
    (own := tmp_path / "own").write_text("my contexts")
    line = re.search(r'data-copy="(export .*)">', tab.dialog)[1]
    variables = {"KUBECONFIG": str(own), "TMPDIR": str(tmp_path)}

    written = Path(
        subprocess.check_output(["bash", "-c", f"{line}; echo $KUBECONFIG"], env=variables, text=True).strip()
    )

    assert yaml.safe_load(written.read_text()) == yaml.safe_load(tab.get("kubeconfig").text)
    assert (written.stat().st_mode & 0o077, own.read_text()) == (0, "my contexts")


def test_revoking_ends_the_address_and_the_next_one_differs(tab):
    first = secret()
    assert first in connect(tab.client, tab.ref)
    assert first not in tab.client.get(f"/w/{tab.id}").text

    tab.client.post(f"/bench/{tab.ref}/clients/revoke")

    assert tab.get("kubeconfig").status_code == 404
    assert first not in connect(tab.client, tab.ref)


def test_a_visitors_secret_does_not_open_their_page(tab):
    assert Client().get(f"/w/{tab.id}/open", {"key": Connection.objects.get().page_key}).status_code == 404


def test_an_exam_has_no_dialog(client):
    page = client.get(client.post("/exam").url, follow=True).text

    assert "terminal-input" in page
    assert "own kubectl" not in page
    assert client.post(f"/bench/attempt-{Attempt.objects.first().id}/clients/connect").status_code == 403


def test_the_news_has_only_the_new_steps_and_lets_a_playing_action_go_on(tab):
    helm_install()

    midway = news(Tab(tab.client, tab.ref, tab.revision + 2), 3, playing=True)
    state = news(tab, 1, playing=True)

    assert (state["whole"], state["steps"], state["secrets"]) == (False, 4, [RELEASE])
    assert re.findall('data-step="(.)"', state["screen"]) == ["2", "3", "4"]
    assert state["stage"]["play"]
    assert (midway["steps"], midway["stage"]) == (4, None)


def test_one_undo_takes_back_a_helm_install_and_redo_brings_it_back(tab):
    helm_install()
    panel = news(tab, 1, panel="steps")["panel"]["html"]
    assert "# helm install web" in panel

    undone = tab.do("rewind", step=re.search(r'id="undo".*?value="(\d+)"', panel)[1], **{"open-panel": "steps"})

    assert (undone["steps"], undone["secrets"]) == (1, [])
    assert "# helm install web" in undone["panel"]["html"]
    tab.do("redo", undone=re.search(r'id="redo".*?value="(\d+)"', undone["panel"]["html"])[1])
    assert "chart" in pods_in(Workspace.objects.get().scenario)


def test_links_copies_and_downloads_replay_without_the_client_or_its_secret(tab):
    helm_install()
    shared = tab.client.post("/links/new", {"ref": tab.ref}).json()["html"]
    link = re.search(r'href="(\S+\.yaml)"', shared)[1]
    copy = tab.client.post(f"/bench/{tab.ref}/copy").url.rpartition("/")[2]

    for response in (Client().get(link), tab.get("download"), tab.client.get(f"/bench/workspace-{copy}/download")):
        assert secret() not in response.text
        assert "chart" in pods_in(load_scenario(response.text))
    assert tab.client.get(f"/bench/workspace-{copy}/kubeconfig").status_code == 404
    assert tab.client.get("/scenarios").text.count("It holds Secrets") == 2


def test_an_exercise_can_be_solved_by_a_client(client):
    check = {"title": "It runs", "of": "pod/chart", "has": {"status": {"phase": "Running"}}}
    link = upload(client, DEMO | {"exercise": {"task": "Run it.", "checks": [check]}})
    client.post(f"/practice/shared/{link['id']}")
    attempt = Attempt.objects.get()
    connect(client, f"attempt-{attempt.id}")

    def is_solved():
        return "Solved" in client.post(f"/attempts/{attempt.id}/check", headers={"HX-Request": "true"}).text

    assert not is_solved()
    helm_install()
    assert is_solved()


def test_a_class_waits_at_a_charts_first_pod_and_never_sees_the_secret():
    lecture = Class()
    dialog = connect(lecture.presenter, lecture.ref)

    helm_install()

    assert secret() not in dialog
    assert secret() in lecture.presenter.get(f"/bench/{lecture.ref}/kubeconfig").text
    assert lecture.student().get(f"/bench/{lecture.ref}/kubeconfig").status_code == 403
    assert lecture.frame["terminal"][-1]["command"] == "# helm: create pod chart"
    lecture.drive("ask")
    assert lecture.frame["poll"]["pod"] == "chart"
    assert lecture.presenter.post(f"/bench/{lecture.ref}/clients/revoke").status_code == 403
    lecture.drive("end")
    assert not Connection.objects.exists()


def test_a_class_can_be_asked_about_a_prepared_helm_install(tab):
    helm_install()
    scenario = yaml.safe_load(tab.get("download").text)
    lecture = Class(scenario, frame="1")

    lecture.drive("ask")

    assert lecture.frame["poll"]["pod"] == "chart"
    assert upcoming(lecture.room) == ()


def test_a_presenters_move_that_a_client_overtakes_is_played_after_the_clients_write(monkeypatch):
    lecture = Class(DEMO | {"steps": ["kubectl create namespace prepared"]})
    connect(lecture.presenter, lecture.ref)
    append_steps = actions.append_steps

    def after_a_client(*arguments):
        monkeypatch.setattr(actions, "append_steps", append_steps)
        send("POST", "configmaps", '{"metadata": {"name": "first"}}')
        append_steps(*arguments)

    monkeypatch.setattr(actions, "append_steps", after_a_client)
    lecture.drive("forward")

    commands = [step.command for step in lecture.room.workspace.scenario.steps]
    assert commands == ["# helm: create configmap first", "kubectl create namespace prepared"]
    assert upcoming(lecture.room) == ()
