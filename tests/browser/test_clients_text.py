"""What a real client sends, a container prints or a class writes stays text on every page that shows it."""

import csv
import json
from urllib.error import HTTPError
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from benchmarks.clients import Visitor
from tests.browser.workbench import Workbench
from tests.playground.demo import HOSTILE
from tests.sampling import slow

SLIDE = f"# {HOSTILE}\n\n[a link](javascript:alert(1)) ![an image](x)"
QUESTION = {"kind": "choice", "text": HOSTILE, "choices": [HOSTILE, "=1+1"], "answer": HOSTILE, "explanation": SLIDE}
START = {"version": 2, "nodes": [{"name": "a"}], "steps": [{"slide": SLIDE}, {"question": QUESTION}]}


def marked(source):
    """Says where it came from, so that each source can be looked for."""
    return f"{source}:{HOSTILE}"


def pod(name, spec=(), **container):
    metadata = {"name": name, "annotations": {"note": marked("annotation")}}
    containers = [{"name": "main", "image": "busybox", **container}]
    return {"metadata": metadata, "spec": {"containers": containers, **dict(spec)}}


COLUMN = {"name": marked("heading"), "type": "string", "jsonPath": ".spec.text"}
SCHEMA = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
DEFINITION = {
    "metadata": {"name": "notes.example.com"},
    "spec": {
        "group": "example.com",
        "scope": "Cluster",
        "names": {"kind": "Note", "plural": "notes"},
        "versions": [
            {"name": "v1", "served": True, "storage": True, "schema": SCHEMA, "additionalPrinterColumns": [COLUMN]}
        ],
    },
}
EVENT = {
    "metadata": {"name": "sent"},
    "involvedObject": {"kind": "Pod", "namespace": "default", "name": "crashes"},
    "type": "Warning",
    "reason": marked("reason"),
    "message": marked("event"),
}
CLAIM = {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": marked("claim")}}]}
CORE = "api/v1/namespaces/default"
WRITES = [
    ("apis/apiextensions.k8s.io/v1/customresourcedefinitions", DEFINITION),
    (
        "apis/example.com/v1/notes",
        {"apiVersion": "example.com/v1", "kind": "Note", "metadata": {"name": "n"}, "spec": {"text": marked("cell")}},
    ),
    ("apis/rbac.authorization.k8s.io/v1/clusterroles", {"metadata": {"name": marked("name")}}),  # few kinds allow it
    (f"{CORE}/pods", pod("waits", CLAIM)),
    (
        f"{CORE}/pods?fieldManager={quote(marked('manager'))}",
        pod("crashes", command=["sh", "-c", 'echo "$TEXT"; exit 1'], env=[{"name": "TEXT", "value": marked("log")}]),
    ),
    (f"{CORE}/events", EVENT),  # it is stored as a step, and not listed
]
READING = (
    "kubectl logs crashes; kubectl get notes; kubectl get clusterroles | grep name:; "
    "kubectl get pod crashes -o jsonpath='{.metadata.annotations.note} {.metadata.managedFields[0].manager}' "
    "--show-managed-fields; kubectl label node a 'x=" + marked("label") + "'"
)


def assert_text(page, selector, *sources):
    for source in sources:
        expect(page.locator(selector).filter(has_text=marked(source) if source else HOSTILE).first).to_be_attached()
    expect(page.locator("img[src=x], [onerror], a[href^=javascript]")).to_have_count(0)


@pytest.fixture
def bench(page, server):
    """A workspace that a client has written to."""
    client = Visitor(server.url)
    made = json.loads(client.request("/api/clusters", json.dumps(START).encode()))
    api = made["server"].removeprefix(server.url)
    for number, (path, body) in enumerate(WRITES):
        header = {"User-Agent": marked("agent")} if number % 2 else {"Kubectl-Command": marked("command")}
        client.request(f"{api}/{path}", json.dumps(body).encode(), {"Content-Type": "application/json", **header})
    labelled = {"metadata": {"name": "labelled", "labels": {"x": HOSTILE}}}
    with pytest.raises(HTTPError, match="422"):
        client.request(f"{api}/{CORE}/configmaps", json.dumps(labelled).encode(), {"Content-Type": "application/json"})
    return Workbench(page, made["url"])


def assert_sheets_are_text(page):
    for pod, source in (("waits", "claim"), ("crashes", "log")):
        page.locator(f'#stage [data-sheet=pending][data-name="default/{pod}"]:visible').first.click()
        assert_text(page, "#sheet", source)
        page.keyboard.press("Escape")


def test_on_the_workbench_its_sheets_a_link_and_an_embed(page, bench):
    bench.type(f"sleep 15; {READING}")
    printed = ("agent", "command", "name", "log", "heading", "cell", "annotation", "manager", "label")
    assert_text(page, "#terminal", *printed)
    for panel, sources in (("Events", ("claim",)), ("Steps", ("agent", "command", "name"))):
        bench.press(panel)
        assert_text(page, "#bench-panel", *sources)

    bench.press("Share")
    link = bench.dialog.get_by_role("textbox").first.input_value().partition("?")[0]
    page.goto(f"{link}?frame=99")
    assert_text(page, "#terminal", *printed)
    assert_sheets_are_text(page)
    for frame, source in ((1, ""), (2, ""), (5, "name"), (6, "agent")):
        page.goto(f"{link}/embed?frame={frame}")
        assert_text(page, "#stage", source)
    page.goto(f"{link}/embed?frame=99")
    assert_sheets_are_text(page)


@slow
def test_on_the_projector_a_students_page_and_the_results(page, new_page, bench):
    bench.type(f"sleep 15; {READING}")
    page.locator("summary", has_text="Present").click()
    page.get_by_role("button", name="From the start").click()
    code, student = page.locator("#invite[open] .big-code").inner_text(), new_page()
    student.goto(f"/r/{code}")
    student.locator("#nickname-button").click()
    student.locator("[name=nickname]").fill(marked("nick"))
    student.keyboard.press("Enter")
    assert_text(student, "#nickname", "nick")
    for viewer in (page, student):
        assert_text(viewer, ".slide", "")

    for _ in range(2):  # the first puts the invitation away
        page.keyboard.press("PageDown")
    student.locator("[data-choice]:visible", has_text=HOSTILE).first.click()
    expect(page.locator("[data-poll]")).to_contain_text("1 vote")
    page.keyboard.press("End")
    assert_text(student, ".own-verdict, [data-verdicts]", "")

    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    for _ in range(len(WRITES) + 1):
        page.request.post(f"/r/{code}/drive/skip", headers={"X-CSRFToken": token})
    assert_text(student, "[data-terminal]", "agent", "command", "name", "log", "heading", "cell", "manager")
    for viewer in (page, student):
        assert_sheets_are_text(viewer)

    page.goto(f"/r/{code}/results")
    assert_text(page, "main", "nick", "")
    _, row = csv.reader(page.request.get(f"/r/{code}/results.csv").text().splitlines())
    assert row == ["1", marked("nick"), "1", HOSTILE, "1"]
