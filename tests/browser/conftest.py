"""Chromium against a real server. Any console error, CSP violation or server traceback fails the test."""

import itertools
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.browsers import chromium, find_chromium
from benchmarks.servers import Podium
from tests.sampling import IS_EXHAUSTIVE

PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Podium(tmp_path_factory.mktemp("podium")) as podium:
        yield podium


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright's event loop would be in the way of Django's and asyncio's tests."""
    if not find_chromium():
        pytest.skip("Chromium is not on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def console_errors():
    """A test that provokes an error asserts on this list, then clears it."""
    return []


@pytest.fixture
def new_page(browser, server, console_errors):
    """Each call is another visitor, with their own cookies. It takes Playwright's context options."""
    contexts = []
    logged = len(server.log.read_text())

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        context = browser.new_context(**{"base_url": server.url, "viewport": {"width": 1440, "height": 900}, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda error: console_errors.append(str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    errors = list(console_errors)
    for context in contexts:
        context.close()
    log = server.log.read_text()[logged:]
    assert "Traceback" not in log, log
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def axe():
    """`axe(page)` fails on any accessibility violation. Each look takes seconds, so a sample has a test's first."""
    looks = itertools.count()

    def check(page):
        if next(looks) and not IS_EXHAUSTIVE:
            return
        # Preloading copies style sheets into inline styles, which the CSP refuses.
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()

    return check
