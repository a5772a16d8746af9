import re
from dataclasses import replace

import pytest

from playground.scenarios import history
from playground.scenarios.models import UndoneSteps, Workspace
from simulator.limits import WEB
from tests.playground.scenarios.bench_client import Tab


def commands():
    return [step.command for step in Workspace.objects.get().scenario.steps]


def buttons(tab):
    """What Redo would send, and then each Run again, on a page that has just loaded."""
    redo, *runs = re.findall(r'name="undone" value="([\d ]*)"', tab.get("panel/steps").text)
    return redo, runs


def redo(tab):
    return tab.do("redo", undone=buttons(tab)[0])


def test_redo_passes_steps_that_opened_an_editor(tab):
    tab.type("vi web.yaml")
    tab.run({"write": "web.yaml", "text": "a"}, "echo one", "echo two")
    before = Workspace.objects.get().scenario
    tab.do("rewind", step=0)

    state = redo(tab)

    assert (Workspace.objects.get().scenario, state["edit"], buttons(tab)) == (before, None, ("", []))


BETWEEN = {
    "a rename": ("title", {"title": "Other"}),
    "a caption": ("caption", {"step": 1, "caption": "Look"}),
    "another version": ("version", {"kubernetes": "1.34"}),
}


@pytest.mark.parametrize(("action", "fields"), BETWEEN.values(), ids=BETWEEN)
def test_redo_survives(owner, action, fields):
    owner.do("rewind", step=1)
    owner.do(action, **fields)

    redo(owner)

    assert commands()[1:] == ["echo mine"]


def test_an_examples_own_steps_can_be_redone(tab):
    tab.do("rewind", step=0)
    redo(tab)

    assert commands() == ["kubectl apply -f db.yaml"]


def test_each_redo_takes_back_one_undo(tab):
    tab.type("echo a\necho b")
    tab.do("rewind", step=2)
    tab.do("rewind", step=1)

    assert [redo(tab)["steps"], redo(tab)["steps"], commands()[1:]] == [2, 3, ["echo a", "echo b"]]


def test_a_new_step_ends_redo_but_the_undone_steps_can_run_again(tab):
    tab.type("echo a\necho b")
    tab.do("rewind", step=2)
    tab.do("rewind", step=1)
    tab.type("echo new")

    next_redo, [run] = buttons(tab)
    tab.do("redo", undone=run)

    assert (next_redo, commands()[1:]) == ("", ["echo new", "echo a", "echo b"])


def test_steps_are_redone_once_and_only_in_their_own_workspace(owner):
    owner.do("rewind", step=1)
    undone, _ = buttons(owner)
    stranger = Tab()
    stranger.type("ls")

    assert stranger.post("redo", undone=undone).status_code == 409
    assert [owner.do("redo", undone=undone)["steps"], owner.post("redo", undone=undone).status_code] == [2, 409]


def test_no_more_is_kept_than_a_scenario_may_hold(owner, monkeypatch):
    monkeypatch.setattr(history, "WEB", replace(WEB, steps=2))
    for word in "abc":
        owner.type(f"echo {word}")
        owner.do("rewind", step=2)

    assert sorted(map(str, UndoneSteps.objects.all())) == ["echo b", "echo c"]
