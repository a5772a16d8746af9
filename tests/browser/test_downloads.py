import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from simulator.limits import WEB
from tests.browser.workbench import Workbench


def pod(name):
    return f"apiVersion: v1\nkind: Pod\nmetadata: {{name: {name}}}\nspec: {{containers: [{{name: a, image: nginx}}]}}\n"


SMALL_LIMIT = 1_000_000
ODD_FILES = {
    "/two": pod("two").encode("utf-16"),
    "/latin": f"# é\n{pod('latin')}".encode("latin-1"),
    "/page": b"<!DOCTYPE html><title>pod.yaml</title>",
    "/huge": b"#" * (SMALL_LIMIT + 1),
}


class Site(BaseHTTPRequestHandler):
    """Any page may read it, but for /closed."""

    def do_GET(self):
        self.server.visits.append(self.headers)
        self.send_response(404 if self.path == "/missing" else 200)
        if self.path != "/closed":
            self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(ODD_FILES.get(self.path) or pod(self.path[1:]).encode())


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.visits, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield server
        server.shutdown()


def test_the_browser_fetches_a_manifest_once_and_the_step_keeps_it(page, site):
    bench = Workbench(page)
    printed = bench.type(f"k create ns a\nk apply -f {site.url}/one && k apply -f {site.url}/two\nk get pods -o name")
    expect(printed).to_contain_text("pod/one\npod/two")

    page.reload()
    expect(bench.screen).to_contain_text("pod/two created")
    assert [("Chrome" in visit["User-Agent"], visit["Cookie"], visit["Referer"]) for visit in site.visits] == [
        (True, None, None)
    ] * 2

    page.route(
        "https://raw.githubusercontent.com/**/examples/pods/a.yaml", lambda route: route.fulfill(body=pod("docs"))
    )
    expect(bench.type("k apply -f https://k8s.io/examples/pods/a.yaml")).to_contain_text("pod/docs created")


def lower_the_limit(route):
    """The page gives a site 20 seconds, in which a busy machine may not send it 20 MB."""
    state = route.fetch().json()
    assert state["download"]["mostBytes"] == WEB.scenario_bytes
    state["download"]["mostBytes"] = SMALL_LIMIT
    route.fulfill(json=state)


def test_a_file_that_cannot_be_fetched_is_pasted_or_its_lines_come_back(page, site, console_errors):
    bench = Workbench(page)
    bench.input.fill(f"k apply -f {site.url}/closed")
    bench.input.press("Enter")
    expect(bench.dialog).to_contain_text("does not let other pages read this file")
    bench.dialog.get_by_role("textbox").fill(pod("pasted"))
    bench.press("Run the command")
    expect(bench.screen).to_contain_text("pod/pasted created")

    bench.input.fill(f"k create ns a\nk apply -f {site.url}/missing\nk get pods")
    bench.input.press("Enter")
    expect(bench.dialog).to_contain_text("The site answered 404")
    bench.press("Cancel")
    expect(bench.input).to_have_value(f"k apply -f {site.url}/missing\nk get pods")
    expect(bench.screen).to_contain_text("namespace/a created")

    for name, reason in (("latin", "not text in UTF-8"), ("page", "This is a web page")):
        bench.input.fill(f"k apply -f {site.url}/{name}")
        bench.input.press("Enter")
        expect(bench.dialog).to_contain_text(reason)
        bench.press("Cancel")
        expect(bench.input).to_have_value(f"k apply -f {site.url}/{name}")

    page.route("**/do/type", lower_the_limit, times=1)
    bench.input.fill(f"k apply -f {site.url}/huge")
    bench.input.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("/huge is over 1 MB")
    console_errors.clear()  # the browser logs both failed requests
