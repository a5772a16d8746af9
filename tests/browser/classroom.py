"""Starts a class, and reads its pages."""

import json

from benchmarks.clients import Visitor
from tests.playground.demo import DEMO

TALL_PHONE = {"viewport": {"width": 390, "height": 780}}


def present(page, server, scenario=DEMO):
    """The room's code. The maker's token keeps the notes in."""
    made = json.loads(Visitor(server.url).request("/api/scenarios", json.dumps(scenario).encode()))
    page.set_extra_http_headers({"Authorization": f"Bearer {made['delete_token']}"})
    page.goto(made["url"])
    page.locator("summary", has_text="Present").click()
    page.get_by_role("button", name="From the start").click()
    return page.locator("#invite[open] .big-code").inner_text()


def headline(page):
    return page.locator(".headline:visible")
