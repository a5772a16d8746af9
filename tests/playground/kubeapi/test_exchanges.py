import contextlib
import itertools
import json
from unittest.mock import Mock

import pytest
from django.test import Client

from playground.core import throttle
from playground.core.throttle import MINUTE, Rate
from playground.kubeapi import exchanges
from playground.scenarios import changes
from playground.scenarios.models import Workspace
from simulator.scenario import Step
from tests.playground.kubeapi.cluster import MAPS, PODS, START, pod

MERGE = "application/merge-patch+json"


def test_only_an_accepted_write_is_a_step(cluster):
    requests = [("GET", PODS), ("POST", f"{PODS}?dryRun=All", pod("dry")), *[("POST", PODS, pod("web"))] * 2]

    assert [cluster.send(*request).code for request in requests] == [200, 201, 201, 409]
    assert [step.request["body"]["metadata"]["name"] for step in cluster.workspace.scenario.steps] == ["web"]


def test_a_scenario_that_cannot_start_makes_no_cluster(db):
    faulty = json.dumps(START | {"setup": ["false"]})

    assert Client().post("/api/clusters", faulty, content_type="text/plain").status_code == 400
    assert not Workspace.objects.exists()


def test_the_key_of_the_page_and_the_secret_of_the_api_do_not_stand_for_each_other(cluster):
    secret, key = cluster.prefix.removeprefix("/k/"), cluster.made["url"].partition("=")[2]
    cluster.prefix = f"/k/{key}"

    assert cluster.call("GET", PODS)["reason"] == "Unauthorized"
    assert [Client().get(f"/w/{cluster.tab.id}/open", {"key": given}).status_code for given in (secret, key)] == [
        404,
        200,
    ]


def test_revoking_closes_the_api_and_the_page_key(cluster):
    cluster.tab.client.post(f"/bench/{cluster.tab.ref}/clients/revoke")

    assert (cluster.send("GET", PODS).code, Client().get(cluster.made["url"]).status_code) == (401, 404)


def test_a_mistake_is_logged_without_the_secret(cluster, monkeypatch, caplog):
    monkeypatch.setattr(exchanges, "read", None)

    assert cluster.call("GET", PODS)["code"] == 500
    assert PODS in caplog.text
    assert cluster.prefix[-20:] not in caplog.text


def test_a_client_uses_its_visitors_rate_limit_and_is_told_to_retry(cluster, monkeypatch):
    for action in ("revoke", "connect"):
        cluster.tab.client.post(f"/bench/{cluster.tab.ref}/clients/{action}")
    cluster.prefix = "/k/" + cluster.tab.get("kubeconfig").text.split("/k/")[1].split()[0]
    monkeypatch.setitem(throttle.RATES, "step", (Rate(2, MINUTE), Rate(100, MINUTE)))
    cluster.tab.type("true")

    first, second = (cluster.send("POST", MAPS, {"metadata": {"name": name}}) for name in "ab")

    assert (first.code, second.code, dict(second.headers)["Retry-After"]) == (201, 429, "10")


def test_a_client_uses_the_quota(cluster, settings):
    settings.VISITOR_QUOTA_MB = 0

    assert cluster.send("POST", MAPS, {"metadata": {"name": "a"}, "data": {"a": "x" * 1000}}).code == 413
    assert cluster.workspace.step_count == 0


def test_a_typed_line_need_not_have_seen_a_clients_write(cluster):
    cluster.send("POST", PODS, pod("web"))

    state = cluster.tab.type("kubectl get pods -o name")

    assert (state["steps"], state["whole"], "pod/web" in state["screen"]) == (2, True, True)


@pytest.mark.parametrize("overtaken", [changes, exchanges])
def test_a_write_that_is_overtaken_runs_again_after_the_other(cluster, monkeypatch, overtaken):
    append_steps = overtaken.append_steps

    def after_another(workspace, *arguments, **options):
        monkeypatch.setattr(overtaken, "append_steps", append_steps)
        exchanges.write(cluster.workspace, first)
        append_steps(workspace, *arguments, **options)

    first = Step(request={"method": "POST", "path": MAPS, "body": {"metadata": {"name": "first"}}})
    monkeypatch.setattr(overtaken, "append_steps", after_another)

    if overtaken is changes:
        assert "configmap/first" in cluster.tab.type("kubectl get configmaps -o name")["screen"]
    else:
        assert cluster.send("POST", MAPS, {"metadata": {"name": "second"}}).code == 201
    assert (cluster.workspace.scenario.steps[0], cluster.workspace.step_count) == (first, 2)


def test_a_client_that_writes_without_a_pause_gives_way_to_a_typed_line(cluster, monkeypatch):
    append_steps, names = changes.append_steps, itertools.count()

    class GaveWay(BaseException):
        pass

    def after_a_client(*arguments):
        with contextlib.suppress(GaveWay):
            cluster.send("POST", MAPS, {"metadata": {"name": f"map-{next(names)}"}})
        append_steps(*arguments)

    monkeypatch.setattr(changes, "append_steps", after_a_client)
    monkeypatch.setattr("playground.kubeapi.server.in_turn", lambda request, work: work())  # the line has the turn
    cluster.wall.sleep = Mock(side_effect=GaveWay)

    assert "configmap/map-0" in cluster.tab.type("kubectl get configmaps -o name")["screen"]
    assert cluster.send("POST", MAPS, {"metadata": {"name": "afterwards"}}).code == 201


def test_a_version_from_before_an_undo_is_not_taken_for_a_new_one(cluster):
    cluster.send("POST", MAPS, {"metadata": {"name": "kept"}})
    old = cluster.call("POST", MAPS, {"metadata": {"name": "twice"}})["metadata"]
    token = cluster.call("GET", f"{MAPS}?limit=1")["metadata"]["continue"]
    cluster.tab.do("rewind", step=1)
    new = cluster.call("POST", MAPS, {"metadata": {"name": "twice"}})["metadata"]
    page = cluster.call("GET", f"{MAPS}?limit=1")

    assert int(new["resourceVersion"]) == int(old["resourceVersion"]) + 10**9
    assert int(page["items"][0]["metadata"]["resourceVersion"]) > 10**9
    assert cluster.call("GET", f"{MAPS}?watch=1&resourceVersion={old['resourceVersion']}")["object"]["code"] == 410
    assert cluster.send("GET", f"{MAPS}?watch=1&resourceVersion={new['resourceVersion']}").body == b""
    assert [cluster.send("GET", f"{MAPS}?continue={at}").code for at in (token, page["metadata"]["continue"])] == [
        410,
        200,
    ]
    assert (
        cluster.send("DELETE", f"{MAPS}/twice", {"preconditions": {"resourceVersion": old["resourceVersion"]}}).code
        == 409
    )
    assert [cluster.send("PATCH", f"{MAPS}/twice", {"metadata": seen}, MERGE).code for seen in (old, new)] == [409, 200]


def test_a_caption_keeps_the_versions_and_another_kubernetes_does_not(cluster):
    def version():
        return int(cluster.call("GET", MAPS)["metadata"]["resourceVersion"])

    cluster.tab.type("kubectl create configmap kept")
    before = version()

    cluster.tab.do("caption", step=1, caption="Look")
    assert version() == before
    cluster.tab.do("version", kubernetes="1.35")
    assert version() > 10**9


def test_a_write_is_answered_with_what_podium_assumed(cluster):
    unknown = {"metadata": {"name": "own"}, "spec": {"containers": [{"name": "main", "image": "example.com/own:1"}]}}

    assert "example.com/own" in dict(cluster.send("POST", PODS, unknown).headers)["Warning"]
