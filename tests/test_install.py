"""Installed from a wheel or from a git URL, away from the checkout, Podium is the whole product."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from benchmarks.clients import Visitor, hear
from benchmarks.servers import ROOT, Server, free_port
from tests.sampling import slow

SCENARIO = """\
version: 2
nodes: [{name: a, cpu: 2}]
steps:
  - kubectl create deployment web --image=nginx
  - kubectl create deployment big --image=nginx; kubectl set resources deployment big --requests=cpu=3
  - echo 调度 | grep -E '调.'
"""
# Here, as on Windows, a file is read as UTF-8 only if the code says so.
NOT_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@dataclass
class Installed:
    folder: Path
    podium: Path
    environment: dict[str, str]

    def output(self, *command):
        return subprocess.check_output(command, cwd=self.folder, env=self.environment, encoding="utf-8")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, pytest.param(git_url, marks=slow)])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "my tools"
    site = folder / "site"
    pip("install", "--no-deps", "--no-build-isolation", "--no-compile", "--target", site, request.param(folder))
    (folder / "scenario.yaml").write_text(SCENARIO, encoding="utf-8", newline="\r\n")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PODIUM", "DJANGO"))}
    environment |= NOT_UTF8 | {
        "PYTHONPATH": str(site),
        "PYTHONDONTWRITEBYTECODE": "",
        "PODIUM_DATA_DIR": str(folder / "data"),
    }
    return Installed(folder, site / "bin" / "podium", environment)


@pytest.fixture(scope="module")
def url(installed):
    port = free_port()
    command = [installed.podium, "serve", "--port", str(port)]
    with Server(command, port, installed.folder / "serve.log", cwd=installed.folder, env=installed.environment):
        yield f"http://127.0.0.1:{port}"


def test_the_installed_copy_is_the_one_that_runs(installed):
    code = "import simulator; from playground.settings import ASSETS; print(simulator.__file__, ASSETS, sep='\\n')"

    paths = installed.output(sys.executable, "-c", code).splitlines()

    assert [Path(path).is_relative_to(installed.folder) for path in paths] == [True, True]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("simulate scenario.yaml", "\n调度\n"),
        ("explain scenario.yaml", "Insufficient cpu"),
        ("plan fit deployment/web --cluster scenario.yaml --json", '"ok": true'),
    ],
    ids=["simulate", "explain", "plan"],
)
def test_a_command_answers(installed, words, expected):
    assert expected in installed.output(installed.podium, *words.split())


@pytest.mark.parametrize(
    ("path", "language", "expected"),
    [
        ("/", "en", "kubectl apply"),
        ("/static/base/tokens.css", "en", "--accent"),
        ("/lessons", "en", "Taints"),
        ("/lessons", "zh-hans", "污点"),
    ],
)
def test_a_page_is_served(url, path, language, expected):
    assert expected in Visitor(url).request(path, headers={"Accept-Language": language}).decode()


def test_every_catalogue_of_translations_is_compiled(installed):
    compiled = installed.folder.glob("site/playground/locale/zh_Hans/LC_MESSAGES/*")

    assert {path.name for path in compiled} == {"content.json", "django.mo", "djangojs.mo"}


def test_a_link_has_its_preview_picture(url):
    visitor = Visitor(url)

    picture = visitor.request(f"/s/{visitor.upload(SCENARIO).removeprefix('link-')}.png")

    assert Image.open(BytesIO(picture)).size == (1200, 630)


def test_a_class_follows_its_presenter(url):
    presenter = Visitor(url)
    code = presenter.present(SCENARIO)

    async def follow():
        async with Visitor(url).connect(code) as socket:
            first = await hear(socket)
            return first, await hear(socket, frame=await asyncio.to_thread(presenter.drive, code, "forward"))

    first, moved = asyncio.run(follow())

    assert moved["frame"] != first.get("frame")


@pytest.mark.skipif(not shutil.which("kubectl"), reason="kubectl is not installed")
def test_the_real_kubectl_works(installed, url):
    made = json.loads(Visitor(url).request("/api/clusters", SCENARIO.encode()))
    (installed.folder / "config").write_text(made["kubeconfig"], encoding="utf-8")
    kubectl = ("kubectl", "--kubeconfig=config", "--cache-dir=cache")

    installed.output(*kubectl, "create", "deployment", "shop", "--image=nginx")  # sent as protobuf

    assert installed.output(*kubectl, "get", "pods", "-l", "app=shop", "-o=jsonpath={..nodeName}") == "a"
