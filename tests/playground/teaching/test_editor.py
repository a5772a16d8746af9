from dataclasses import replace

import pytest

from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import rewrite
from playground.teaching import forms
from simulator.exercises.drills.drill import drills_for
from simulator.scenario import Question, Scenario, Step
from tests.playground.demo import HOSTILE

RUN = "kubectl run web --image=nginx"
CHOICE = {"question": "choice", "ask": "Why?", "choice_1": "A", "choice_3": "B", "answer": "choice_3"}


def test_each_kind_of_item_becomes_its_step(editor):
    editor.add("slide", slide="Two\r\nlines", notes="Smile", minutes="1.5")
    editor.add("file", write="a.txt", text="a\r\n")
    editor.add("step", run=RUN, caption="Go", minutes="2")
    editor.add("question", run="kubectl delete pod web", question="count", about="web", choice_1="left over")
    editor.add("question", **CHOICE, explanation="So.")
    editor.add("exercise", exercise="divide-a-node")

    assert editor.steps[1:] == (
        Step(slide="Two\nlines", notes="Smile", minutes=1.5),
        Step(write="a.txt", text="a\n"),
        Step(run=RUN, caption="Go", minutes=2),
        Step(run="kubectl delete pod web", question=Question("count", about="web")),
        Step(question=Question("choice", "Why?", choices=("A", "B"), answer="B", explanation="So.")),
        Step(exercise="divide-a-node"),
    )
    for number in range(2, 8):
        assert editor.client.get(editor.url, {"item": editor.id_of(number)}).status_code == 200


def test_a_drill_that_was_chosen_stays_a_choice_under_a_new_title(editor):
    drill = drills_for("Mine")[0]
    editor.add("exercise", exercise=drill.id)
    editor.post("rename", title="Another")

    page = editor.client.get(editor.url, {"item": editor.id_of(2)}).text

    assert "<h1>Another</h1>" in page
    assert f'<option value="{drill.id}" selected>' in page
    assert "no such exercise" not in page


REFUSED = {
    "A slide needs some text": ("slide", {"slide": " \n"}),
    "Minutes": ("slide", {"slide": "A", "minutes": "-1"}),
    "Give a command": ("question", {"question": "where"}),
    "Write the question": ("question", CHOICE | {"ask": " "}),
    "all different": ("question", CHOICE | {"choice_1": "B"}),
    "Mark the choice": ("question", CHOICE | {"answer": "choice_2"}),
    "Exercise": ("exercise", {"exercise": "own"}),
}


def test_an_unfinished_item_is_refused_with_the_reason(editor):
    for reason, (kind, fields) in REFUSED.items():
        assert reason in editor.post("save", {"kind": kind}, **fields).json()["error"]
        assert reason in editor.post("preview", {"kind": kind}, **fields).text
    assert editor.titles == ["Mine"]


def test_every_change_can_be_undone_and_done_again(editor):
    history = [editor.titles]
    for change in (
        lambda: editor.add("slide", slide="B"),
        lambda: editor.post("save", {"kind": "slide", "after": editor.id_of(1)}, slide="A"),
        lambda: editor.post("move", item=editor.id_of(1), by=5),
        lambda: editor.post("move", item=editor.id_of(2), by=-1),
        lambda: editor.post("save", {"kind": "slide", "item": editor.id_of(2)}, slide="C"),
        lambda: editor.post("delete", item=editor.id_of(1)),
    ):
        change()
        history.append(editor.titles)

    assert [" ".join(titles) for titles in history[2:]] == ["Mine A B", "A B Mine", "B A Mine", "B C Mine", "C Mine"]
    for titles in [*history[-2::-1], history[0]]:
        editor.post("history")
        assert editor.titles == titles
    for titles in history[1:3]:
        editor.post("history", redo="")
        assert editor.titles == titles
    editor.add("slide", slide="D")
    editor.post("history", redo="")
    assert editor.titles == ["Mine", "A", "B", "D"]


def test_undo_leaves_alone_what_the_workbench_has_changed_since(editor):
    editor.add("slide", slide="A")
    workspace = Workspace.objects.get()
    rewrite(workspace, workspace.scenario.up_to(1).then(Step(run="ls")))

    assert editor.post("history").status_code == 409
    assert editor.titles == ["Mine", "ls"]


def test_a_repeated_request_changes_the_class_once(editor):
    first, second = (editor.add("slide", slide="A", change_key="1").json() for _ in range(2))
    editor.add("slide", slide="A")
    twin = editor.id_of(2)
    for _ in range(2):
        editor.post("delete", item=twin, change_key="2")

    assert first == second
    assert editor.titles == ["Mine", "A"]


def test_a_second_tab_finds_a_moved_item_and_overwrites_no_other_text(editor):
    editor.add("slide", slide="A")
    seen = {"kind": "slide", "item": editor.id_of(2)}
    editor.post("move", item=editor.id_of(2), by=-1)

    assert not editor.post("save", seen, slide="From one tab").json()["isCopy"]
    assert editor.post("save", seen, slide="From another").json()["isCopy"]
    assert editor.post("delete", item=seen["item"]).status_code == 409
    assert editor.titles == ["From one tab", "Mine", "From another"]


def test_a_second_tab_that_changes_the_description_keeps_the_first_ones_title(editor):
    shown = {"shown_title": "Mine", "shown_description": ""}
    editor.post("rename", **shown, title="Taints", description="")
    editor.post("rename", **shown, title="Mine", description="For Monday")

    scenario = Workspace.objects.get().scenario
    assert (scenario.title, scenario.description) == ("Taints", "For Monday")


def test_the_outline_gives_each_answer_and_warns_of_a_question_that_cannot_be_asked(editor):
    editor.add("step", run="kubectl create deployment web --image=nginx --replicas=0; kubectl cordon node01")
    editor.add("question", run="kubectl scale deployment web --replicas=1", question="where")
    page = editor.client.get(editor.url).text
    assert "node02" in page
    assert "cannot be asked" not in page

    outline = editor.post("move", item=editor.id_of(3), by=-1).text

    assert "1 question cannot be asked where it stands." in outline
    assert "The scheduler tries no pod in this step." in outline


def test_what_the_form_has_no_field_for_is_kept(editor):
    step = Step(node={"name": "extra"}, waited=5)
    workspace = Workspace.objects.get()
    rewrite(workspace, workspace.scenario.then(step))

    editor.post("save", {"item": editor.id_of(2)}, caption="More room", run="ignored")

    assert editor.steps[1] == replace(step, caption="More room")


@pytest.mark.parametrize(("typed", "stored"), [("HELLO", "Hello\n"), ("HELLO!", "HELLO!")])
def test_translated_text_stays_english_unless_it_is_changed(monkeypatch, typed, stored):
    monkeypatch.setattr(forms, "content", lambda text, beside="": text.upper())
    form = forms.SlideForm({"slide": typed, "minutes": "2"}, Scenario(), Step(slide="Hello\n"))

    assert form.is_valid()
    assert form.new_step() == Step(slide=stored, minutes=2)


def test_a_reworded_question_takes_its_choices_as_they_were_shown(monkeypatch):
    monkeypatch.setattr(forms, "content", lambda text, beside="": text.upper())
    step = Step(question=Question("choice", "Which?", choices=("a", "b"), answer="b"))

    form = forms.StepForm(CHOICE, Scenario(), step)

    assert form.is_valid()
    assert form.new_step().question.choices == ("A", "B")


def test_an_instructors_text_stays_text(editor):
    editor.add("slide", slide=HOSTILE, notes=HOSTILE)
    editor.add("question", **CHOICE | {"ask": HOSTILE, "choice_3": HOSTILE}, run=f"echo '{HOSTILE}'", caption=HOSTILE)
    editor.post("rename", title=HOSTILE, description=HOSTILE)

    for path in ("/teach", editor.url, *(f"{editor.url}?item={editor.id_of(number)}" for number in (2, 3))):
        page = editor.client.get(path).text
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Step(usage={"api": {"cpu": "10m"}}), "Each pod of api now uses 10m CPU."),
        (Step(usage={"api": {"totalCpu": "2", "memory": "1Gi"}}), "of 2 CPU. Each pod of api now uses 1Gi of memory."),
        (Step(node={"name": "extra"}), "Node extra is added or changed."),
    ],
)
def test_the_outline_puts_a_step_without_a_command_into_words(editor, step, words):
    workspace = Workspace.objects.get(id=editor.key)
    rewrite(workspace, workspace.scenario.then(step))

    page = editor.client.get(editor.url).text

    assert words in page
    assert step.command not in page
