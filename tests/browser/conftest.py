"""Chromium against a real server. Any console error, CSP violation or server traceback fails the test."""

import itertools
from contextlib import ExitStack
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.browsers import chromium, find_chromium
from benchmarks.servers import Podium
from tests.browser.contexts import PATIENCE_MS, Contexts
from tests.browser.stage import wait_for_stillness
from tests.sampling import IS_EXHAUSTIVE

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Podium(tmp_path_factory.mktemp("podium"), DJANGO_SETTINGS_MODULE="tests.browser.settings") as podium:
        yield podium


@pytest.fixture(scope="package")
def contexts():
    """Not for the whole session: Playwright's event loop would be in the way of Django's and asyncio's tests."""
    if not find_chromium():
        pytest.skip("Chromium is not on PATH")
    with chromium() as browser:
        yield Contexts(browser)


@pytest.fixture
def console_errors():
    """A test that provokes an error asserts on this list, then clears it."""
    return []


@pytest.fixture
def new_page(contexts, server, console_errors):
    """Each call is another visitor, with their own cookies. It takes Playwright's context options, and `fresh`."""
    listening = ExitStack()
    logged = len(server.log.read_text())

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        page = contexts.new_page(base_url=server.url, **options)
        for event, listener in (("console", note), ("weberror", lambda error: console_errors.append(str(error.error)))):
            page.context.on(event, listener)
            listening.callback(page.context.remove_listener, event, listener)
        return page

    yield open_page
    errors = list(console_errors)
    listening.close()
    contexts.close_pages()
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
        wait_for_stillness(page)  # text that is fading in has too little contrast
        # Preloading copies style sheets into inline styles, which the CSP refuses.
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()

    return check
