"""A lesson, an exercise and an exam, as a learner goes through them."""

import re

from playwright.sync_api import expect

from tests.browser.workbench import Workbench

POD = """\
apiVersion: v1
kind: Pod
metadata: {name: checkout, namespace: harbor}
spec:
  containers: [{name: web, image: "httpd:2.4"}]
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]
"""
SELECTOR = '  nodeSelector: {node-role.kubernetes.io/control-plane: ""}\n'


def predict(page, choice):
    page.get_by_label(choice, exact=True).check()
    page.get_by_role("button", name="Commit and watch").click()


def test_a_lesson(page, axe):
    bench = Workbench(page, "/lessons/a-pods-way")
    expect(bench.editor).to_contain_text("name: web")
    assert "430" not in page.content()
    axe(page)

    predict(page, "node01")
    expect(page.locator(".choices .wrong")).to_contain_text("node01")
    expect(page.locator(".choices .right")).to_contain_text("node02")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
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

    page.goto("/lessons")
    expect(page.locator(".lesson-card").first).to_contain_text("1 of 2 right")
    axe(page)


def test_an_exercise(page, axe):
    page.goto("/practice")
    axe(page)
    page.get_by_role("button", name="On the control plane only").click()
    page.wait_for_url("**/attempts/*")
    bench, result = Workbench(page, page.url), page.locator("#result")
    page.get_by_role("button", name="Show a hint").click()
    expect(page.locator("#hints .notice")).to_have_count(1)

    bench.type(f"cat > pod.yaml <<'END'\n{POD}END")
    bench.type("k apply -f pod.yaml")
    bench.press("Check my work")
    expect(result).to_contain_text("Nothing keeps a new pod off node01, node02.")
    axe(page)
    result.get_by_role("link", name="See why").last.click()
    expect(bench.node("controlplane2")).to_be_visible()
    page.get_by_role("link", name="Back to your attempt").click()

    bench.write(POD + SELECTOR)
    bench.type("k replace --force -f pod.yaml")
    bench.press("Check my work")
    expect(result).to_contain_text("Solved: 4 of 4 points.")
    result.get_by_role("link", name="Compare with a solution").click()
    expect(bench.screen).to_contain_text("kubectl apply -f checkout.yaml")


def test_an_exam(page, axe):
    page.goto("/exam")
    page.get_by_role("button", name="Start the clock").click()
    page.wait_for_url("**/exam/*/1")
    bench = Workbench(page, page.url)
    expect(page.locator("#stage")).to_have_count(0)
    expect(bench.type("echo [$do]")).to_contain_text("[]")
    bench.type("k create namespace kept")
    axe(page)

    page.get_by_role("link", name="Next task").click()
    expect(page.get_by_role("heading", name="Task 2 of 9")).to_be_visible()
    page.get_by_role("link", name="Previous").click()
    expect(page.get_by_role("heading", name="Task 1 of 9")).to_be_visible()
    page.reload()
    expect(bench.screen).to_contain_text("namespace/kept created")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"5\d:\d\d"))

    bench.press("End the exam")
    bench.press("End and see my score")
    expect(page.get_by_role("heading", level=1)).to_have_text("0%: not a pass yet")
    first = page.locator("details", has_text="Task 1:")
    first.locator("summary").click()
    axe(page)
    first.get_by_role("link", name="Replay your attempt").click()
    expect(page.locator("#stage")).to_be_visible()
    expect(bench.screen).to_contain_text("namespace/kept created")
