"""The installed Firefox against a real server. Any script error or server traceback fails the test.

Selenium drives it, through geckodriver: Playwright needs a build of Firefox of its own.
"""

import os
import shutil

import pytest
from selenium import webdriver

from benchmarks.servers import Podium
from tests.firefox.page import Page
from tests.programs import installed

# Firefox must contact nothing but the test's server, which needs no DNS.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@pytest.fixture(scope="module")
def firefox():
    """With both paths given, Selenium runs no Selenium Manager, and so downloads nothing."""
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = shutil.which("firefox-esr") or installed("firefox"), True
    options.add_argument("-headless")
    options.preferences.update(PREFERENCES)
    environment = os.environ | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"), env=environment)) as driver:
        yield driver


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Podium(tmp_path_factory.mktemp("podium")) as podium:
        yield podium


@pytest.fixture
def new_page(firefox, server, tmp_path):
    """Each host name has cookies of its own, and so is another visitor. Each page leaves a last screenshot."""
    pages, errors = [], []
    handler = firefox.script.add_javascript_error_handler(errors.append)

    def open_page(host="127.0.0.1", size=(1440, 900)):
        pages.append(Page(firefox, f"http://{host}:{server.port}", size))
        return pages[-1]

    yield open_page
    firefox.script.remove_javascript_error_handler(handler)
    for number, page in enumerate(pages):
        page.driver.save_screenshot(tmp_path / f"page-{number}.png")
        page.close()
    assert errors == []
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def page(new_page):
    return new_page()
