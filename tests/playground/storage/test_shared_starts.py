from dataclasses import replace

import pytest
from django.test import Client

from playground.core.packing import pack
from playground.links.models import Link
from playground.scenarios import models
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import create_workspace, rewrite
from playground.storage import packing
from playground.storage.models import Holding, SharedStart
from simulator.scenario import Scenario, Step
from tests.playground.demo import upload
from tests.playground.storage.sizes import database_bytes, large, type_line, upload_workspace

pytestmark = pytest.mark.django_db

LARGE = Scenario(
    title="Large",
    description="{Braces}",
    nodes=({"name": "n"},),
    objects=({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}, "data": {"z": "ü\0", "a": ""}},),
    usage={"default/web": {"cpu": "1"}},
    files={"z": "x" * 20_000, "a": ""},
    setup=(Step("true", notes="Hidden"),),
    steps=(Step("ls"),),
    exercise={"task": "Do it"},
    seed=7,
    version=2,
)


def in_new_process(workspace):
    for cache in (models.loaded, packing.kept, packing.kept_starts):
        cache.clear()
    return Workspace.objects.get(id=workspace.id).scenario


def test_a_scenario_with_a_shared_start_comes_back_the_same():
    workspace = create_workspace("me", LARGE)

    assert pack(in_new_process(workspace)) == pack(LARGE)
    assert workspace.size == pytest.approx(len(pack(LARGE)), rel=0.01)


@pytest.mark.parametrize(
    ("change", "starts"),
    [
        ({"title": "Other"}, 1),
        ({"seed": 8}, 1),
        ({"version": 1}, 1),
        ({"scheduler": {"profiles": []}}, 1),
        ({"nodes": ({"name": "m"},)}, 2),
        ({"objects": ()}, 2),
        ({"usage": {}}, 2),
        ({"files": dict(reversed(LARGE.files.items()))}, 2),
        ({"setup": (Step("true"),)}, 2),
    ],
)
def test_scenarios_share_a_start_only_when_its_bulk_is_the_same(change, starts):
    create_workspace("me", LARGE)
    other = create_workspace("you", replace(LARGE, **change))

    assert SharedStart.objects.count() == starts
    assert pack(in_new_process(other)) == pack(replace(LARGE, **change))


def test_forks_share_their_start_in_memory_too():
    first, second = (create_workspace(owner, LARGE) for owner in ("me", "you"))

    assert first.scenario.objects is second.scenario.objects


def test_a_start_is_removed_with_the_last_scenario_that_has_it():
    first, second = (create_workspace(owner, LARGE) for owner in ("me", "you"))

    first.delete()
    assert in_new_process(second) == LARGE
    second.delete()
    assert (SharedStart.objects.count(), Holding.objects.count()) == (0, 0)


def test_a_start_that_is_replaced_is_removed():
    workspace = create_workspace("me", LARGE)

    rewrite(workspace, replace(LARGE, files={}))

    assert (SharedStart.objects.count(), in_new_process(workspace).files) == (0, {})


def test_a_row_that_holds_its_whole_start_opens_and_can_be_changed():
    start = pack(LARGE.up_to(0))
    workspace = Workspace.objects.create(owner="me", title="Large", start=start, step_count=0, size=len(start))

    rewrite(workspace, workspace.scenario.then(*LARGE.steps))

    assert (in_new_process(workspace), SharedStart.objects.count()) == (LARGE, 1)


def test_copies_links_and_a_class_add_little_to_the_database(client):
    ref = upload_workspace(client, large(300_000))
    before = database_bytes()

    for _ in range(10):
        assert client.post(f"/bench/{ref}/copy").status_code == 302
    assert client.post("/links/new", {"ref": ref}).status_code < 400
    code = client.post("/rooms", {"ref": ref}).json()["code"]
    for _ in range(10):
        assert type_line(Client(), f"room-{code}", "ls").status_code == 200

    assert Workspace.objects.count() == 22
    assert database_bytes() - before < 100_000


def test_a_fork_outlives_the_link_whose_start_it_shares(client):
    type_line(client, f"link-{upload(client, large(20_000))['id']}", "ls")
    assert SharedStart.objects.count() == 1

    Link.objects.all().delete()

    assert in_new_process(Workspace.objects.get()).files == large(20_000)["files"]
