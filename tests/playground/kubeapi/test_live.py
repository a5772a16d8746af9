"""Against a real server: streams, and the real kubectl and helm."""

import contextlib
import json
import os
import subprocess
import time
from pathlib import Path
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.servers import Podium
from playground.kubeapi.feeds import MOST_FOR_VISITOR
from tests.playground.kubeapi.cluster import MAPS, PODS, pod
from tests.playground.kubeapi.live import LiveCluster
from tests.programs import required

WATCH = "/api/v1/namespaces/default/secrets?watch=1"
SECRET = (WATCH.partition("?")[0], {"metadata": {"name": "new"}})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Podium(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()
    assert "/k/" not in server.log.read_text()


@pytest.fixture
def live(server):
    return LiveCluster(server)


def events(watch):
    return [(event["type"], event["object"].get("code")) for event in map(json.loads, watch)]


def test_a_watch_and_the_page_hear_of_a_write_and_an_undo_expires_the_watch(live):
    address, cookie = f"{live.url.replace('http', 'ws')}/ws/bench/{live.ref}", {"Cookie": live.owner.headers["Cookie"]}
    with live.open(WATCH) as watch, connect(address, origin=live.url, additional_headers=cookie, proxy=None) as page:
        assert json.loads(page.recv(60)) == {"revision": 1}
        live.call(*SECRET)
        assert json.loads(watch.readline())["type"] == "ADDED"
        assert json.loads(page.recv(60)) == {"revision": 2}

        live.owner.post(f"/bench/{live.ref}/do/title", title="A title ends no watch", revision=2)
        live.call(SECRET[0], {"metadata": {"name": "later"}})
        assert json.loads(watch.readline())["type"] == "ADDED"

        live.owner.post(f"/bench/{live.ref}/do/rewind", step=0, revision=4)

        assert events(watch) == [("ERROR", 410)]
    with connect(address, origin=live.url, proxy=None) as stranger, pytest.raises(ConnectionClosed, match="4404"):
        stranger.recv(60)


def test_a_watch_ends_at_its_timeout_with_a_bookmark_and_revoking_ends_every_stream_with_its_cause(live):
    live.call(PODS, pod("quiet"))
    with (
        live.open(f"{WATCH}&timeoutSeconds=1&allowWatchBookmarks=true") as brief,
        live.open(WATCH) as lasting,
        live.open(f"{PODS}/quiet/log?follow=true") as log,
    ):
        assert events(brief) == [("BOOKMARK", None)]

        live.owner.post(f"/bench/{live.ref}/clients/revoke")

        assert events(lasting) == [("ERROR", 401)]
        assert log.read().startswith(b"Podium has ended this log: This address is wrong or was revoked.")


def test_a_followed_log_grows_with_the_wall_clock_and_ends_with_its_container(live):
    live.call(PODS, pod("talk", "echo one; sleep 1; echo two", restartPolicy="Never"))

    with live.open(f"{PODS}/talk/log?follow=true&timestamps=true") as log:
        assert log.read().split()[1::2] == [b"one", b"two"]


def test_watches_hold_no_thread_are_limited_and_are_given_back_on_hanging_up(live, server):
    with contextlib.ExitStack() as stack:
        for _ in range(MOST_FOR_VISITOR):
            stack.enter_context(live.open(WATCH))
        with pytest.raises(HTTPError, match="429"):
            live.open(WATCH)
        assert live.call(MAPS)["kind"] == "ConfigMapList"
        assert len(list(Path(f"/proc/{server.process.pid}/task").glob("*"))) < 50
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with contextlib.suppress(HTTPError), live.open(WATCH):
            return
    pytest.fail("the watches were not given back")


def test_the_real_kubectl_and_helm_work(live, tmp_path):
    paths = {name: required(name) for name in ("kubectl", "helm")}
    (tmp_path / "config").write_text(live.made["kubeconfig"])
    needed_by_windows = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    homes = dict.fromkeys(("HOME", "USERPROFILE", "APPDATA"), str(tmp_path))
    environment = {"KUBECONFIG": str(tmp_path / "config"), **homes, **needed_by_windows}

    def run(line):
        name, *arguments = line.split()
        done = subprocess.run(
            [paths[name], *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("helm create shop")
    run("helm install shop ./shop --wait --timeout 100s")
    run("helm upgrade shop ./shop --set replicaCount=3")
    assert "successfully rolled out" in run("kubectl rollout status deployment/shop")
    assert run("kubectl get pods").count("Running") == 3
    run("helm rollback shop 1")
    assert run("kubectl get deployment shop -o jsonpath={.spec.replicas}") == "1"
    run("helm uninstall shop")
    run("kubectl create deployment web --image=nginx")
    assert run("kubectl get deployments -o name") == "deployment.apps/web\n"
