"""The installed Chromium, for benchmarks, tests and screenshots."""

import contextlib
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

# The headless shell comes first: it starts no browser interface for each visitor, so it runs faster.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    """The one on PATH, or else the one from `playwright install`."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())
