"""A scenario's version survives wherever the playground keeps it."""

import pytest

from playground.core.packing import unpack
from playground.engine.keys import keys_of
from playground.links.models import Link
from playground.scenarios.models import Workspace
from simulator.scenario import Scenario
from tests.playground.demo import DEMO, upload


@pytest.mark.parametrize("row", ['{"version":1,"title":"Old","kubernetes":"1.37"}', '{"title":"Old"}'])
def test_an_older_row_is_version_1(row):
    assert unpack(row) == Scenario(title="Old", version=1)


def test_versions_do_not_share_a_cached_simulation():
    assert keys_of(Scenario(version=1)).prefixes != keys_of(Scenario(version=2)).prefixes


@pytest.mark.django_db
@pytest.mark.parametrize("version", [1, 2])
def test_a_link_its_download_its_fork_and_the_forks_link_keep_the_version(client, version):
    link_id = upload(client, DEMO | {"version": version})["id"]

    fork = client.post(f"/bench/link-{link_id}/do/type", {"typed": "true", "revision": 0, "saves": "[]"}).json()["ref"]
    client.post("/links/new", {"ref": fork})

    assert client.get(f"/s/{link_id}.yaml").text.startswith(f"version: {version}\n")
    assert Workspace.objects.get().scenario.version == version
    assert [link.scenario.version for link in Link.objects.all()] == [version, version]
