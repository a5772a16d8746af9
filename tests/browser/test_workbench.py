import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.workbench import Workbench

FIRST_VISIT_BYTES = 300_000
POD = """apiVersion: v1
kind: Pod
metadata: {name: api}
spec:
  nodeSelector: {tier: gold}
  containers: [{name: api, image: nginx}]
"""


def restart_step(bench, label):
    """The stage plays a new step by itself, so it may have moved on, or ended. A press on its mark pauses it."""
    expect(bench.page.locator(".mark.current")).to_contain_text(label)
    bench.press(label)
    expect(bench.page.locator("#stage")).not_to_have_attribute("aria-busy", "true")


def step_until(bench, phase):
    for _ in range(20):
        if bench.page.locator('.phase[data-state="now"] .now', has_text=phase).count():
            return
        shown = bench.page.url
        bench.press("Step")
        expect(bench.page).not_to_have_url(shown)
    pytest.fail(f"Stepping never reached {phase}")


def test_apply_watch_the_cycle_fix_a_pending_pod_and_share(page, new_page):
    bench = Workbench(page)
    bench.write(
        POD.replace("  nodeSelector: {tier: gold}\n", "").replace("nginx", "nginx, resources: {requests: {cpu: 2}}")
    )
    expect(bench.type("kubectl apply -f web.yaml")).to_contain_text("pod/api created")
    restart_step(bench, "apply -f web.yaml")

    step_until(bench, "Queue")
    expect(bench.headline).to_contain_text("api is next in the queue")
    step_until(bench, "Filter 5 → 2")
    expect(bench.node("control-plane").locator(".verdict:visible")).to_contain_text("TaintToleration")
    expect(bench.node("worker-4").locator(".verdict:visible")).to_contain_text("only 500m")
    expect(page.locator(".cm-line.lit")).to_contain_text("requests: {cpu: 2}")
    step_until(bench, "Score 3 of 3")
    expect(page.locator(".node .total:visible")).to_have_text(["417", "435"])
    step_until(bench, "Bind")
    bench.press("Skip to the result")
    expect(bench.node("worker-2").locator('.pod[data-pod="default/api"]:visible')).to_be_visible()

    bench.write(POD.replace("name: api}", "name: gold}"))
    bench.type("kubectl apply -f web.yaml")
    expect(page.locator(".mark.current")).to_have_attribute("data-step", "5")
    bench.press("Skip to the result")
    expect(page.locator(".pending .message:visible")).to_contain_text(
        "4 node(s) didn't match Pod's node affinity/selector"
    )
    bench.type("kubectl label node worker-1 tier=gold")
    restart_step(bench, "label node worker-1 tier=gold")
    step_until(bench, "Filter 5 → 1")
    sentence = bench.headline.inner_text()

    bench.press("Share")
    visitor = Workbench(new_page(), bench.dialog.get_by_role("textbox").first.input_value())
    expect(visitor.headline).to_have_text(sentence)
    expect(visitor.type("kubectl get pod gold -o wide")).to_contain_text("worker-1")
    assert "/w/" in visitor.page.url
    page.reload()
    expect(bench.headline).to_have_text(sentence)
    expect(bench.screen).not_to_contain_text("get pod gold")


def test_a_newcomer_is_led_from_the_first_cycle_to_a_command_by_keyboard_alone(page):
    bench = Workbench(page)
    invitation = page.get_by_role("button", name="kubectl apply -f web.yaml")
    expect(invitation).to_be_hidden()

    page.keyboard.press("End")
    expect(invitation).to_be_visible()
    invitation.press("Enter")
    expect(bench.screen).to_contain_text("deployment.apps/web created")
    expect(page.locator(".your-turn")).to_have_count(0)


def test_a_first_visit_is_light_and_asks_no_other_host(new_page, server):
    page, responses = new_page(fresh=True), []
    page.on("response", lambda response: responses.append(response))
    Workbench(page)

    assert all(response.url.startswith(server.url) for response in responses)
    before_the_editor = [response for response in responses if "codemirror" not in response.url]
    assert sum(len(gzip.compress(response.body())) for response in before_the_editor) < FIRST_VISIT_BYTES


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_the_page_fits_and_is_accessible(new_page, axe, width, scheme):
    page = new_page(viewport={"width": width, "height": 720}, color_scheme=scheme, reduced_motion="reduce")
    Workbench(page).type("kubectl get pods -o wide; kubectl get nothing")

    axe(page)
    expect(page.locator("html")).to_have_js_property("scrollWidth", width)


def test_hostile_text_stays_text(page):
    hostile = '</textarea></script></pre>"><img src=x onerror=alert(1)>'
    bench = Workbench(page)

    def assert_shown_as_text(place):
        expect(place).to_contain_text(hostile)
        expect(page.locator("img")).to_have_count(0)

    name = hostile.replace("/", "")
    bench.type(f"echo '{hostile}' | tee '{name}' > db.yaml; cat db.yaml")
    assert_shown_as_text(bench.screen.locator(".stdout").last)
    expect(page.locator("#editor-tabs")).to_contain_text(name)
    bench.choose("Scenarios", "Rename this scenario")
    page.get_by_label("Title").fill(hostile)
    page.get_by_label("Description").fill(hostile)
    bench.press("Save")
    assert_shown_as_text(page.locator("h1"))
    bench.press("Steps")
    bench.press("Options for step 2")
    page.get_by_label("Caption").fill(hostile)
    page.get_by_label("Notes").fill(hostile)
    bench.press("Save")
    assert_shown_as_text(page.locator("#bench-panel"))
    assert_shown_as_text(page.locator("#stage .caption"))

    page.reload()
    assert_shown_as_text(bench.screen)
    bench.press("db.yaml")
    assert_shown_as_text(bench.editor)
    bench.choose("Scenarios", "Change the starting cluster")
    assert_shown_as_text(bench.dialog.locator("textarea"))
    for path, place in [("/scenarios", ".workspace-name"), ("/", "#bench-welcome")]:
        page.goto(path)
        assert_shown_as_text(page.locator(place))
