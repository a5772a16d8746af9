"""A lesson, an exercise and an exam, as a learner goes through them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.contexts import PHONE, PROJECTOR
from tests.browser.workbench import Workbench
from tests.playground.study.test_authoring import ANSWER, BROKEN

POD = """\
apiVersion: v1
kind: Pod
metadata: {name: checkout, namespace: harbor}
spec:
  containers: [{name: web, image: "httpd:2.4"}]
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
"""
SELECTOR = '  nodeSelector: {node-role.kubernetes.io/control-plane: ""}\n'
FITS = "element => element.scrollWidth <= element.clientWidth"


def predict(page, choice):
    page.get_by_label(choice, exact=True).check()
    page.get_by_role("button", name="Commit and watch").click()


def test_a_lesson(new_page, axe):
    page = new_page(**PROJECTOR)
    bench = Workbench(page, "/lessons/a-pods-way")
    expect(bench.editor).to_contain_text("name: web")
    assert not re.search(r"\b430\b", page.content())  # as a number of its own: a port or a token may hold it
    axe(page)

    predict(page, "node01")
    expect(page.locator(".choices .wrong")).to_contain_text("node01")
    expect(page.locator(".choices .right")).to_contain_text("node02")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    assert page.locator(".study-scroll").evaluate(FITS)
    bench.press("Skip to the result")
    expect(bench.node("node02")).to_contain_text("web")

    page.get_by_role("link", name="Next prediction").click()
    predict(page, "It is bound to node01, but does not start")
    expect(page.locator(".choices .right")).to_contain_text("You were right")
    page.get_by_role("link", name="Now try it yourself").click()
    page.wait_for_url("**/try")
    for command in page.locator(".commands button").all():
        command.click()
    expect(bench.screen).to_contain_text(re.compile(r"api +1/1 +Running"))
    page.reload()
    expect(bench.screen).to_contain_text("systemctl start kubelet")
    bench.press("Start the lesson again")
    bench.press("Cancel")

    page.goto("/lessons")
    expect(page.locator(".lesson-card").first).to_contain_text("1 of 2 right")
    axe(page)


def test_an_exercise(page, axe):
    page.goto("/practice")
    axe(page)
    page.get_by_role("button", name="On the control plane only").click()
    page.wait_for_url("**/attempts/*")
    bench, result = Workbench(page, page.url), page.locator("#result")
    page.get_by_role("button", name="Show a hint").dblclick(delay=150)
    expect(page.locator("#hints .notice")).to_have_count(1)

    bench.type(f"cat > pod.yaml <<'END'\n{POD}END")
    bench.type("k apply -f pod.yaml")
    bench.press("Check my work")
    expect(result).to_contain_text("0 of 4 points.")
    axe(page)
    result.get_by_role("link", name="See why").last.click()
    expect(bench.node("controlplane2")).to_be_visible()
    page.get_by_role("link", name="Back to your attempt").click()

    bench.write(POD + SELECTOR)
    bench.type("k replace --force -f pod.yaml")
    expect(result.get_by_text("This result may be out of date")).to_be_visible()
    bench.press("Check my work")
    expect(result).to_contain_text("Solved: 4 of 4 points.")
    expect(result.get_by_text("This result may be out of date")).to_be_hidden()
    expect(page.locator("#hints .notice")).to_have_count(1)
    result.get_by_role("link", name="Compare with a solution").click()
    expect(bench.screen).to_contain_text("kubectl apply -f checkout.yaml")


def test_an_exam(new_page, axe):
    page = new_page(fresh=True)
    page.clock.install()
    page.goto("/exam")
    page.get_by_role("button", name="Start the clock").click()
    page.wait_for_url("**/exam/*/1")
    bench = Workbench(page, page.url)
    expect(page.locator("#stage")).to_have_count(0)
    expect(bench.type("echo [$do]")).to_contain_text("[]")
    bench.type("k create namespace kept")
    axe(page)

    bench.open_editor("vi answer.yaml")
    bench.write("kind: Pod")

    page.get_by_role("link", name="Next task").click()
    expect(page.get_by_role("heading", name="Task 2 of 9")).to_be_visible()
    bench.press("End the exam")
    expect(bench.dialog.get_by_role("listitem")).to_have_text(["Task 1 answer.yaml"])
    page.go_back()
    expect(page.get_by_role("heading", name="Task 1 of 9")).to_be_visible()
    expect(bench.screen).to_contain_text("namespace/kept created")
    with page.expect_response("**/clock"):
        page.clock.fast_forward("02:00:00")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"5\d:\d\d"))

    bench.press("End the exam")
    expect(bench.dialog.get_by_role("listitem")).to_have_text(["Task 1 answer.yaml"])
    bench.press("End and see my score")
    expect(page.get_by_role("heading", level=1)).to_have_text("0%: not a pass yet")
    first = page.locator("details", has_text="Task 1:")
    first.locator("summary").click()
    axe(page)
    first.get_by_role("link", name="Replay your attempt").click()
    expect(page.locator("#stage")).to_be_visible()
    expect(bench.screen).to_contain_text("namespace/kept created")


def test_a_phone_shows_the_verdict_and_takes_over_progress_though_a_reply_is_lost(new_page, page, console_errors):
    page.goto("/lessons/a-pods-way")
    predict(page, "node02")
    expect(page.locator(".choices .right")).to_be_visible()
    page.goto("/progress")
    page.get_by_role("button", name="Make a secret link").click()
    link = page.locator(".secret-link").input_value()
    page.reload()
    expect(page.locator(".secret-link")).to_have_value(link)

    phone = new_page(**PHONE)
    phone.goto(link)
    phone.route(link, lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)
    with phone.expect_event("requestfailed"):
        phone.get_by_role("button", name="Move it here").click()
    phone = phone.context.new_page()
    phone.goto(link)
    expect(phone.locator(".topic-scores")).to_contain_text("100%")
    assert phone.locator("html").evaluate(FITS)

    phone.goto("/practice/control-plane-only")
    phone.get_by_role("button", name="Start the exercise").click()
    phone.get_by_role("button", name="Check my work").click()
    expect(phone.locator(".grade")).to_be_in_viewport(ratio=1)
    console_errors[:] = [error for error in console_errors if "ERR_FAILED" not in error]


def test_an_author_reads_the_review_and_chooses_what_to_share(page, axe):
    page.goto("/scenarios")
    file = {"name": "own.yaml", "mimeType": "application/yaml", "buffer": json.dumps(BROKEN).encode()}
    page.locator("[name=upload]").set_input_files(file)
    page.get_by_role("button", name="Upload and open").click()
    expect(page.locator("#review")).to_contain_text("is broken before the learner does anything")
    axe(page)

    page.get_by_role("button", name="Share").click()
    link = page.get_by_role("textbox", name="Link")
    without_steps = link.input_value()
    page.get_by_label("Show learners my 1 step too").check()
    expect(link).not_to_have_value(without_steps)

    assert [ANSWER in page.request.get(url).text() for url in (without_steps, link.input_value())] == [False, True]
