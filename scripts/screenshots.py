"""Retakes the pictures in docs/images/. From the checkout: python -m scripts.screenshots"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.servers import ROOT, Podium

IMAGES = ROOT / "docs" / "images"


def workbench(page: Page) -> None:
    page.goto("/")
    while not page.locator('.phase[data-state="now"] .now', has_text="Score 4 of 4").count():
        page.get_by_role("button", name="Step", exact=True).click()
    expect(page.locator(".cm-line.lit").first).to_be_visible()


def pending(page: Page) -> None:
    page.goto("/examples/missing-label?frame=1")
    page.get_by_role("button", name="Why is it Pending?").click()
    page.locator("#sheet [data-steps]").first.wait_for()


def node(page: Page) -> None:
    page.goto("/examples/taints?frame=2")
    page.get_by_role("button", name="Nodes", exact=True).click()
    page.get_by_role("button", name="Change worker-2").click()
    page.get_by_role("dialog").wait_for()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        for scene in (workbench, pending, node):
            scene(page)
            page.mouse.move(0, 0)
            page.wait_for_load_state("networkidle")
            page.screenshot(path=IMAGES / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
