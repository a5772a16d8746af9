from dataclasses import replace

import pytest

from playground.scenarios import models
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import (
    StaleWorkspaceError,
    append_steps,
    create_workspace,
    rewrite,
    workspace_changed,
)
from simulator.limits import WEB, LimitError
from simulator.scenario import Scenario, Step

pytestmark = pytest.mark.django_db

STEPS = (Step("ls", caption="Look", notes="Pause"), Step(write="ü.txt", text="a\0b\r\n"), Step(node={"name": "n2"}))
SCENARIO = Scenario(title="Stored", nodes=({"name": "n1"},), files={"z": "1", "a": "2"}, steps=STEPS)


def reloaded(workspace):
    return Workspace.objects.get(id=workspace.id)


def test_a_new_process_reads_what_was_stored():
    workspace = create_workspace("me", SCENARIO.up_to(1))
    append_steps(workspace, STEPS[1:])
    models.loaded.clear()

    assert reloaded(workspace).scenario == SCENARIO
    assert list(reloaded(workspace).scenario.files) == ["z", "a"]


def test_many_small_values_weigh_more_in_the_cache_than_their_text():
    workspace = create_workspace("me", Scenario(nodes=tuple({"name": f"n{index}"} for index in range(100))))
    models.loaded.clear()

    assert len(reloaded(workspace).scenario.nodes) == 100
    assert models.loaded.currsize > 5 * workspace.size


def test_only_new_steps_are_read(django_assert_num_queries):
    workspace = create_workspace("me", SCENARIO)
    before = workspace.scenario
    append_steps(workspace, [Step("pwd")])
    again = reloaded(workspace)

    with django_assert_num_queries(1):
        after = again.scenario

    assert after.steps == (*STEPS, Step("pwd"))
    assert after.nodes is before.nodes
    assert all(new is old for new, old in zip(after.steps, before.steps, strict=False))


def test_a_rewrite_replaces_what_is_cached():
    workspace = create_workspace("me", SCENARIO)
    changed = replace(workspace.scenario.up_to(2).then(Step("pwd")), title="Renamed")

    rewrite(workspace, changed)

    assert (reloaded(workspace).scenario, reloaded(workspace).title) == (changed, "Renamed")


@pytest.mark.parametrize("write", [lambda row: append_steps(row, [Step("late")]), lambda row: rewrite(row, SCENARIO)])
def test_a_write_on_an_old_revision_is_refused(write):
    workspace = create_workspace("me", SCENARIO)
    stale = reloaded(workspace)
    append_steps(workspace, [Step("first")])

    with pytest.raises(StaleWorkspaceError):
        write(stale)

    assert reloaded(workspace).scenario == SCENARIO.then(Step("first"))


@pytest.mark.parametrize(
    ("steps", "limit"),
    [([Step("ls")] * WEB.steps, "2,000 steps"), ([Step(write="big", text="x" * WEB.scenario_bytes)], "20 MB")],
    ids=["steps", "size"],
)
def test_a_limit_is_named_and_nothing_is_stored(steps, limit):
    workspace = create_workspace("me", SCENARIO)

    with pytest.raises(LimitError, match=limit):
        append_steps(workspace, steps)

    assert reloaded(workspace).scenario == SCENARIO


def test_each_change_is_signalled():
    workspace, seen = create_workspace("me", SCENARIO), []

    def note(workspace, **_):
        seen.append(len(workspace.scenario.steps))

    workspace_changed.connect(note)
    append_steps(workspace, [Step("pwd")])
    rewrite(workspace, SCENARIO.up_to(1))

    assert seen == [4, 1]
