"""Users' text in the places that show other people's work. The workbench's and a room's have tests of their own."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.clients import Visitor
from tests.playground.demo import HOSTILE, pod

MARKDOWN = f"{HOSTILE} [a link](javascript:alert(1)) ![an image](x)"
CHECK = {"title": HOSTILE, "of": "node/a", "has": {"metadata": {"annotations": {"x": HOSTILE}}}}
# The API server refuses markup in a name or a label, so it is put in the fields that take any text.
SCENARIO = {
    "title": f"</title>{HOSTILE}",
    "description": MARKDOWN,
    "nodes": [{"name": "a", "images": {HOSTILE: "500Mi"}}, {"name": "b"}],
    "files": {
        "web.yaml": pod("web", 1).replace('"nginx"', json.dumps(HOSTILE)),
        "odd.yaml": pod("odd", 1, volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": HOSTILE}}]),
    },
    "steps": [
        f"kubectl label node a 'x={HOSTILE}'",
        {"node": {"name": HOSTILE}},
        {"run": "kubectl apply -f web.yaml", "caption": HOSTILE},
        f"kubectl apply -f odd.yaml # {HOSTILE}",
    ],
    "exercise": {"task": MARKDOWN, "checks": [CHECK], "hints": [MARKDOWN]},
}


@pytest.fixture
def link(server):
    return Visitor(server.url).upload(json.dumps(SCENARIO)).removeprefix("link-")


def shows_as_text(page, selector, text=HOSTILE):
    expect(page.locator(selector).filter(has_text=text).first).to_be_attached()
    expect(page.locator("img[src=x], [onerror], a[href^=javascript]")).to_have_count(0)


def test_in_a_link_its_preview_and_its_embed(page, link):
    for path in (f"/s/{link}/embed", f"/s/{link}"):
        page.goto(f"{path}?frame=3")
        for selector in ("h1", ".caption"):
            shows_as_text(page, selector)
        assert SCENARIO["title"] in page.title()
        for name in ("og:title", "og:description"):
            assert HOSTILE in page.locator(f'meta[property="{name}"]').get_attribute("content")

    page.goto(f"/s/{link}?frame=4")
    for selector in ("#terminal .stderr", "#stage"):
        shows_as_text(page, selector)
    page.get_by_role("button", name="Events", exact=True).click()
    shows_as_text(page, "#bench-panel")
    page.locator("#stage [data-sheet=pending]:visible").first.click()
    shows_as_text(page, "#sheet")


def test_in_an_instructors_exercise(page, link):
    page.goto(f"/practice/shared/{link}")
    shows_as_text(page, "main p")

    page.locator("main form button").click()
    page.get_by_role("button", name="hint").click()
    page.get_by_role("button", name="Check").click()

    for selector in ("h1", "#hints", "#result"):
        shows_as_text(page, selector)


def test_in_a_refusal(page, console_errors):
    name = HOSTILE.replace('"', "")  # a browser rewrites the quotes in a file's name
    page.goto("/import")
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/yaml", "buffer": b"caf\xe9"})
    page.locator("main form button.primary").click()
    shows_as_text(page, "#outcome", name)

    page.goto("/join")
    page.get_by_label("The code").evaluate("(field, text) => (field.value = text)", HOSTILE)
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("alert")).to_contain_text("No class has that code")
    expect(page.get_by_label("The code")).to_have_value(HOSTILE)

    assert all("status of 4" in error for error in console_errors)
    console_errors.clear()
