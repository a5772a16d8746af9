"""The recipes in docs/hosting.md, run on loopback with other host names, ports, certificates and paths."""

import asyncio
import json
import re
import sqlite3
import ssl
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from benchmarks import clients
from benchmarks.clients import Visitor, class_demo, hear
from benchmarks.servers import ROOT, Podium, Server, free_port
from simulator.limits import MEGABYTE
from tests.programs import installed
from tests.sampling import slow

pytestmark = slow

HOST = "localhost"
VISITORS_ADDRESS = "127.0.0.2"  # not the proxy's
# These keep Caddy on loopback and out of the trust store, and have it make its own certificate.
CADDY_OPTIONS = "admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1"


class Site(NamedTuple):
    url: str
    podium: Podium
    folder: Path
    certificate: Path


def recipe(language, replacements):
    text = re.search(rf"```{language}\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    for written, actual in replacements.items():
        assert written in text
        text = text.replace(written, actual)
    return text


class Caddy(Server):
    def __init__(self, folder, port, upstream):
        text = recipe("caddyfile", {"podium.example.com": HOST, "127.0.0.1:8000": upstream})
        options = f"{{\n{CADDY_OPTIONS}\nhttp_port {free_port()}\nhttps_port {port}"
        (folder / "Caddyfile").write_text(text.replace("{", options, 1))
        self.certificate = folder / "caddy/pki/authorities/local/root.crt"
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        super().__init__([installed("caddy"), "run"], port, folder / "proxy.log", cwd=folder, env=homes)

    def probe(self):
        """It listens before it has made its certificate."""
        context = ssl.create_default_context(cafile=self.certificate)
        with closing(HTTPSConnection(HOST, self.port, context=context)) as connection:
            connection.connect()


class Nginx(Server):
    def __init__(self, folder, port, upstream):
        self.certificate = folder / "fullchain.pem"
        make = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
        files = ["-keyout", "privkey.pem", "-out", self.certificate]
        subprocess.run([installed("openssl"), *make.split(), *files], cwd=folder, check=True, capture_output=True)
        replacements = {
            "podium.example.com": HOST,
            "127.0.0.1:8000": upstream,
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/podium": str(folder),
            "/var/log/nginx/error.log": f"{folder}/proxy.log",
        }
        temporary = "".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log proxy.log; {temporary}\n{recipe('nginx', replacements)} }}"
        )
        command = [installed("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, port, folder / "proxy.log")


class FromVisitorsAddress(HTTPSHandler):
    def https_open(self, request):
        return self.do_open(HTTPSConnection, request, context=self._context, source_address=(VISITORS_ADDRESS, 0))


@pytest.fixture(scope="module", params=[Caddy, Nginx])
def site(request, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    url = f"https://{HOST}:{port}"
    podium = Podium(folder, PODIUM_URL=url)
    with request.param(folder, port, f"127.0.0.1:{podium.port}") as proxy, podium:
        yield Site(url, podium, folder, proxy.certificate)


@pytest.fixture
def tls(site):
    return ssl.create_default_context(cafile=site.certificate)


@pytest.fixture
def new_visitor(site, tls, monkeypatch):
    monkeypatch.setattr(clients, "OPENER", build_opener(ProxyHandler({}), FromVisitorsAddress(context=tls)))

    def make():
        visitor = Visitor(site.url)
        visitor.headers["Origin"] = site.url
        return visitor

    return make


def test_a_student_follows_a_class_and_votes(new_visitor, tls):
    presenter, student = new_visitor(), new_visitor()
    code = presenter.present(json.dumps(class_demo(1)))

    async def follow():
        async with student.connect(code, ssl=tls) as socket:
            await hear(socket)
            poll = (await hear(socket, frame=presenter.drive(code, "ask")))["poll"]
            student.post(f"/r/{code}/vote", poll=poll["token"], choice=poll["choices"][0])
            return await hear(socket, tallies={poll["token"]: {poll["choices"][0]: 1}})

    assert asyncio.run(follow())["voting"]


def test_podium_sees_the_visitors_address_whatever_they_claim(site, new_visitor):
    presenter = new_visitor()
    presenter.headers["X-Forwarded-For"] = "127.0.0.9"
    code = presenter.present("nodes: [{name: a}]")

    with closing(sqlite3.connect(site.folder / "podium.sqlite3")) as database:
        networks = database.execute("SELECT network FROM classroom_room WHERE code = ?", [code]).fetchall()
    assert networks == [(VISITORS_ADDRESS,)]


def test_a_large_upload_passes_without_a_copy_on_disk_and_podium_refuses_a_larger_one(site, new_visitor):
    def touched():
        return [path.stat().st_mtime_ns for path in site.folder.glob("client_body")]

    def scenario(megabytes):
        return f"#{'x' * 998}\n" * (megabytes * MEGABYTE // 1000) + "title: Large"

    visitor, before = new_visitor(), touched()
    link = visitor.upload(scenario(19)).removeprefix("link-")
    with pytest.raises(HTTPError) as refusal:
        visitor.upload(scenario(22))

    assert b"title: Large" in visitor.request(f"/s/{link}.yaml")
    assert (refusal.value.code, list(json.load(refusal.value))) == (413, ["error"])
    assert touched() == before


@contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_kubectl_watches_and_no_log_has_its_secret_even_when_podium_stops(site, new_visitor):
    visitor = new_visitor()
    made = json.loads(visitor.request("/api/clusters", b"{version: 2, nodes: [{name: a}]}"))
    (site.folder / "config").write_text(made["kubeconfig"])
    environment = {"KUBECONFIG": str(site.folder / "config"), "HOME": str(site.folder)}
    kubectl = [installed("kubectl"), f"--certificate-authority={site.certificate}", "--request-timeout=60s"]

    with running([*kubectl, "get", "nodes", "--watch"], environment) as watch:
        assert [watch.stdout.readline().split()[0] for _ in range(2)] == ["NAME", "a"]
        subprocess.run([*kubectl, "cordon", "a"], env=environment, check=True)
        assert any("SchedulingDisabled" in line for line in watch.stdout)
        assert watch.poll() is None  # so the line did not wait in a buffer for the watch's end

        site.podium.kill()
        with pytest.raises(HTTPError, match="502"):
            visitor.request(made["server"].removeprefix(site.url) + "/version")
        site.podium.start()

    secret = made["server"].rpartition("/")[2]
    assert [log.name for log in site.folder.glob("*.log") if secret in log.read_text()] == []
