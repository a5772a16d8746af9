from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from playground.scenarios import change_keys
from playground.scenarios.models import ChangeKey, Workspace
from playground.scenarios.views import changes
from tests.playground.scenarios.bench_client import HOME, Tab

CHANGES = {
    "a command": ("type", {"typed": "echo once"}, 3),
    "a button": ("steps", {"steps": '["sleep 5"]'}, 3),
    "Undo": ("rewind", {"step": 1}, 1),
}


@pytest.mark.parametrize("knows_the_new_revision", [False, True])
@pytest.mark.parametrize(("action", "fields", "steps"), CHANGES.values(), ids=CHANGES)
def test_a_repeat_is_answered_and_not_stored(owner, action, fields, steps, knows_the_new_revision):
    owner.post(action, change_key="k", **fields)
    owner.revision += knows_the_new_revision

    state = owner.do(action, change_key="k", **fields)

    assert (state["steps"], state["whole"], Workspace.objects.get().revision) == (steps, True, 2)


def test_a_repeat_of_the_first_change_finds_its_workspace_and_its_editor(tab):
    typed = {"typed": "vi web.yaml\necho after", "change_key": "k"}
    first = tab.post("type", **typed).json()

    second = tab.do("type", **typed)

    assert (second["ref"], second["edit"]) == (Workspace.objects.get().ref, first["edit"])
    assert (second["steps"], second["unread"]) == (2, "echo after")


@pytest.mark.parametrize("visitor", ["tab", "owner"])
def test_a_repeat_that_overtakes_its_original(request, visitor, monkeypatch):
    tab, perform = request.getfixturevalue(visitor), changes.perform
    if visitor == "tab":
        tab.client.cookies.load({"podium_visitor": "known"})

    def overtaken(*arguments):
        monkeypatch.undo()
        tab.post("type", typed="echo once", change_key="k")
        return perform(*arguments)

    monkeypatch.setattr(changes, "perform", overtaken)

    assert tab.type("echo once", change_key="k")["history"].count("echo once") == 1
    assert Workspace.objects.count() == 1


def test_a_refused_change_does_not_use_up_its_key(owner):
    assert owner.post("start", start="nodes: 1", change_key="k").status_code == 400
    assert owner.do("start", start="title: Mended", change_key="k")["title"] == "Mended"


def test_a_key_belongs_to_its_visitor(tab):
    tab.type("echo mine", change_key="k")

    assert "mine" not in Tab().type("echo yours", change_key="k")["screen"]


MAKERS = {
    "a copy": (f"/bench/{HOME}/copy", dict),
    "an upload": ("/scenarios/upload", lambda: {"upload": SimpleUploadedFile("a.yaml", b"title: A")}),
    "an import": ("/import", lambda: {"pasted": "{apiVersion: v1, kind: Node, metadata: {name: a}}"}),
}


@pytest.mark.parametrize(("path", "fields"), MAKERS.values(), ids=MAKERS)
def test_each_key_makes_one_workspace(tab, path, fields):
    for key in "aab":
        tab.client.post(path, fields(), headers={change_keys.HEADER: key})

    assert Workspace.objects.count() == 2


def test_old_keys_are_forgotten(owner):
    for key in "ab":
        owner.type("true", change_key=key)
    ChangeKey.objects.filter(key=ChangeKey.objects.first().key).update(created=timezone.now() - timedelta(days=2))

    change_keys.forget_old_keys_sometimes("00")

    assert ChangeKey.objects.count() == 1
