"""What the home page costs a first visitor, on a server that has just started. Run: python -m benchmarks.first_visit"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Request

from benchmarks.browsers import chromium
from benchmarks.servers import Podium

EDITOR = "/vendor/codemirror/"  # loaded once the page works
MOST_BYTES = 200_000


def bytes_received(browser: Browser, url: str, language: str) -> int:
    """The headers and compressed bodies of all that the page asks for until the editor shows."""
    requests: list[Request] = []
    with browser.new_context(locale=language) as context:
        page = context.new_page()
        page.on("request", lambda request: requests.append(request))
        page.goto(url)
        page.locator(".cm-content").wait_for()
        sizes = [request.sizes() for request in requests.copy() if EDITOR not in request.url]
    headers = sum(size["responseHeadersSize"] for size in sizes)
    total = headers + sum(size["responseBodySize"] for size in sizes)
    print(f"{language}: {total / 1000:.0f} kB in {len(sizes)} files, of which {headers / 1000:.0f} kB are headers")
    return total


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server, chromium() as browser:
        largest = max(bytes_received(browser, server.url, language) for language in ("en", "zh-CN"))
    if largest > MOST_BYTES:
        sys.exit(f"A first visit must take at most {MOST_BYTES // 1000} kB.")


if __name__ == "__main__":
    main()
