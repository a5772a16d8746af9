import os
import stat
import subprocess
import sys

import ifaddr
import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.test import Client

from benchmarks.servers import ROOT
from playground.cli.serve import own_url
from playground.core import addresses
from playground.core.secret_key import stored_secret_key
from playground.links import views
from tests.playground.demo import upload

BROWSER = {"Accept": "text/html"}


def manage(folder, *words, **variables):
    environment = os.environ | {"PODIUM_DATA_DIR": str(folder)} | variables
    return subprocess.run(
        [sys.executable, "manage.py", *words], cwd=ROOT, env=environment, capture_output=True, text=True
    )


def test_the_hosted_set_up_passes_the_deployment_check(tmp_path):
    checked = manage(tmp_path, "check", "--deploy", "--fail-level=WARNING", PODIUM_URL="https://podium.example.com")

    assert checked.returncode == 0, checked.stderr


def test_a_public_address_without_its_scheme_is_refused_in_words(tmp_path):
    assert "must look like https://" in manage(tmp_path, "check", PODIUM_URL="podium.example.com").stderr


def test_several_workers_without_redis_are_refused_in_words(tmp_path):
    assert "need REDIS_URL" in manage(tmp_path, "serve", "--workers", "2").stderr


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("laptop", "laptop")])
def test_the_printed_address_is_one_that_a_browser_opens(host, shown):
    assert own_url(host, 8000) == f"http://{shown}:8000"


def test_a_class_is_not_sent_to_a_virtual_adapter_of_windows(monkeypatch):
    described = {"Hyper-V Virtual Ethernet Adapter": "172.20.0.1", "Intel(R) Wi-Fi 6": "192.168.1.7"}
    adapters = [ifaddr.Adapter("{GUID}", name, [ifaddr.IP(address, 24, name)]) for name, address in described.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert addresses.lan_address() == "192.168.1.7"


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_the_secret_key_is_made_once_and_private(tmp_path):
    assert stored_secret_key(tmp_path) == stored_secret_key(tmp_path)
    (key,) = tmp_path.iterdir()
    assert stat.S_IMODE(key.stat().st_mode) == 0o600 or sys.platform == "win32"  # which has no such modes


@pytest.mark.django_db
def test_the_visitors_cookie_is_secure_behind_tls(client, settings):
    settings.CSRF_COOKIE_SECURE = True

    cookie = client.post("/rooms", {"ref": f"link-{upload(client)['id']}"}).cookies["podium_visitor"]

    assert (cookie["secure"], cookie["httponly"], cookie["samesite"]) == (True, True, "Lax")


@pytest.mark.django_db
def test_health_follows_the_database_whatever_the_host_name(client, monkeypatch, settings):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = ["podium.example.com"], True

    def refuse():
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    with monkeypatch.context() as patch:
        patch.setattr(connection, "cursor", refuse)
        assert client.get("/healthz").status_code == 503


@pytest.mark.django_db
def test_an_error_is_logged_and_gives_a_helpful_page(monkeypatch, caplog):
    monkeypatch.setattr(views, "open_link", lambda *args: 1 / 0)

    response = Client(raise_request_exception=False).get("/s/abc", headers=BROWSER)

    assert response.status_code == 500
    assert "Your saved work is safe" in response.text
    assert "ZeroDivisionError" not in response.text
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("headers", "kind"), [(BROWSER, "text/html"), ({"HX-Request": "true"}, "text/plain"), ({}, "application/json")]
)
def test_an_error_comes_in_the_form_that_its_reader_wants(client, headers, kind):
    response = client.get("/nowhere", headers=headers)

    assert (response.status_code, response["Content-Type"].partition(";")[0]) == (404, kind)
    assert "Check the address" in response.text


@pytest.mark.django_db
def test_a_form_that_cannot_be_read_is_a_helpful_refusal(client):
    response = client.generic("POST", "/rooms", b"x", "multipart/form-data", headers=BROWSER)

    assert response.status_code == 400
    assert "Open the playground" in response.text
