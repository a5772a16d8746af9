from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from playground.classroom.models import Room
from playground.links.models import Link
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import create_workspace
from simulator.scenario import Scenario
from tests.playground.demo import upload


@pytest.mark.django_db
def test_abandoned_workspaces_and_rooms_go_and_links_stay(client, capsys):
    ref = f"link-{upload(client)['id']}"
    ended, moving = (client.post("/rooms", {"ref": ref}).json()["code"] for _ in range(2))
    client.post(f"/r/{ended}/drive/end")
    create_workspace("someone", Scenario(title="old"))
    long_ago = timezone.now() - timedelta(days=91)
    Workspace.objects.update(updated=long_ago)
    Link.objects.update(created=long_ago)
    Room.objects.filter(code=ended).update(updated=long_ago)
    create_workspace("someone", Scenario(title="new"))

    call_command("tidy")

    assert sorted(Workspace.objects.values_list("title", flat=True)) == ["A demo", "new"]
    assert (Room.objects.get().code, Link.objects.count()) == (moving, 2)
    assert capsys.readouterr().out == "Removed 2 workspace(s) and 1 room(s).\n"
