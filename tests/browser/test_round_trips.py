"""A change takes one request, whose answer updates the terminal, the stage and the open tab."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import present
from tests.browser.contexts import PATIENCE_MS
from tests.browser.workbench import Workbench
from tests.sampling import slow

SCENARIO_ROUTE = re.compile(r"/(?:bench|stage|r)/[^/]+/((?:do|panel|dialog)/.*|moment|state)")

# Until a class's socket has brought the page's own revision, a late frame may send the stage back for an older moment.
ROOM_HAS_CAUGHT_UP = """async (patience) => {
    if (!document.body.dataset.room) return;
    const { room } = await import("/static/classroom/room.js");
    const { session } = await import("/static/scenarios/session.js");
    await new Promise((done, fail) => {
        const look = () => room.frame?.revision >= session.revision && done();
        room.addEventListener("frame", look);
        look();
        setTimeout(fail, patience, new Error("The room did not catch up"));
    });
}"""


def record_requests(page):
    """The routes asked for a scenario's state from now on."""
    routes = []

    def note(request):
        if match := SCENARIO_ROUTE.fullmatch(urlsplit(request.url).path):
            routes.append(match[1])

    page.wait_for_load_state("networkidle")
    page.on("request", note)
    return routes


def expect_on_stage(page, command):
    expect(page.locator(".mark.current")).to_contain_text(command)


def test_a_command_a_form_and_an_undo(page):
    bench = Workbench(page)
    panel = page.locator("#bench-panel")
    bench.press("Nodes")
    expect(panel).to_contain_text("worker-2")
    requests = record_requests(page)

    expect(bench.type("kubectl label node worker-2 gpu=yes")).to_contain_text("node/worker-2 labeled")
    expect_on_stage(page, "gpu=yes")
    expect(panel).to_contain_text("gpu=yes")
    assert requests == ["do/type"]

    bench.press("Change worker-2")
    page.get_by_label("Label key").fill("fast")
    bench.press("Set label")
    expect_on_stage(page, "fast=")
    expect(bench.dialog).to_contain_text("fast=")
    expect(panel).to_contain_text("fast=")
    assert requests[1:] == ["dialog/node", "do/label"]

    bench.press("Close")
    bench.press("Steps")
    bench.press("Undo")
    expect_on_stage(page, "gpu=yes")
    expect(panel.locator("ol")).not_to_contain_text("fast=")
    assert requests[3:] == ["panel/steps", "do/rewind"]


def test_pods_appear_without_waiting_for_the_moments_that_follow(page):
    bench = Workbench(page)
    page.route("**/stage/*/moment*", lambda route: None)  # never answered

    bench.type("kubectl apply -f web.yaml")

    expect_on_stage(page, "apply -f web.yaml")


def in_a_lesson(page, server):
    return "/lessons/a-pods-way"


def in_an_exercise(page, server):
    page.goto("/practice")
    page.get_by_role("button", name="On the control plane only").click()
    page.wait_for_url("**/attempts/*")
    return page.url


def in_a_class(page, server):
    return f"/r/{present(page, server)}/workbench"


@pytest.mark.parametrize("address", [in_a_lesson, in_an_exercise, in_a_class])
@slow
def test_other_workbenches(page, server, address):
    bench = Workbench(page, address(page, server))
    page.evaluate(ROOM_HAS_CAUGHT_UP, PATIENCE_MS)
    requests = record_requests(page)

    for command in ("echo one", "echo two"):
        bench.type(command)
        expect_on_stage(page, command)
        page.evaluate(ROOM_HAS_CAUGHT_UP, PATIENCE_MS)

    assert requests == ["do/type", "do/type"]
