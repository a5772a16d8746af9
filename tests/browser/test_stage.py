"""The cycle, the player, and a cluster that lives."""

import re

from playwright.sync_api import expect

from tests.browser.contexts import PHONE
from tests.browser.stage import button, headline, node, open_stage, step_until, wait_for_stillness
from tests.builders import pod
from tests.stage_scenarios import APPLY, many, preempts, prefers_ssd


def test_a_cycle_steps_through_its_four_stages_without_the_network(page, axe, console_errors):
    open_stage(page, prefers_ssd(APPLY), "1.1.0")
    page.locator(".cm-content").wait_for()
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    expect(page.locator(".phase[aria-current]")).to_have_text("Queue", use_inner_text=True)

    assert step_until(page, "NodeResourcesFit strikes out worker-1") == 2
    expect(node(page, "worker-1").locator(".verdict.now")).to_contain_text("requests 1 CPU, and only 500m")
    expect(page.locator(".now .filters .current")).to_contain_text("PodFitsResources")
    expect(page.locator(".lit").filter(has_text="cpu")).to_be_visible()

    step_until(page, "NodeAffinity gives worker-3 the most, 200 points")
    expect(page.locator(".now .score-row .total")).to_have_text(["815", "652"])
    expect(node(page, "worker-3")).to_have_attribute("data-state", "leading")
    wait_for_stillness(page)
    widths = [piece.bounding_box()["width"] for piece in page.locator(".now .score-row").first.locator(".piece").all()]
    assert widths[0] > widths[1] > 0
    axe(page)

    step_until(page, "goes to worker-3")
    expect(page.locator(".now .handover li strong")).to_have_text(["Scheduler", "API server", "Kubelet on worker-3"])
    expect(node(page, "worker-3").locator(".face.now")).to_contain_text(re.compile(r"CPU 3 of 4.*web-", re.S))

    step_until(page, "The scheduler placed")
    page.keyboard.press("ArrowLeft")
    expect(headline(page)).to_contain_text("goes to worker-3")
    expect(page).to_have_url(re.compile(r"frame=1\.1\.7$"))
    expect(page.locator("[data-narrator]")).to_contain_text("goes to worker-3")
    console_errors[:] = [error for error in console_errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_fifty_replicas_play_to_the_end_and_the_timeline_scrubs_back(page):
    open_stage(page, many(3, 50), "1.2.0")
    page.get_by_label("Speed").select_option("4")

    button(page, "Play").click()
    expect(headline(page)).to_contain_text("The scheduler placed 50 pods")
    expect(button(page, "Replay")).to_be_visible()

    page.get_by_label("Timeline").click(position={"x": 10, "y": 10})
    expect(headline(page)).to_contain_text("runs no pods")
    button(page, "Skip to the result").click()
    expect(headline(page)).to_contain_text("The scheduler placed 50 pods")


def test_the_pod_travels_to_its_node_unless_motion_is_reduced(page):
    travelling = "document.getAnimations().some(({effect}) => effect.target.matches('.node .pod[data-pod*=web]'))"
    press_and_look = (
        f"async () => {{ await (await import('/static/stage/stage.js')).stage.step(); return {travelling} }}"
    )
    open_stage(page, prefers_ssd(APPLY), "1.1.6")
    assert page.evaluate(press_and_look)
    wait_for_stillness(page)

    page.emulate_media(reduced_motion="reduce")
    button(page, "Back").click()
    expect(headline(page)).to_contain_text("NodeAffinity gives")
    assert not page.evaluate(press_and_look)


def test_skipping_ahead_types_sleep_and_the_eviction_comes(page):
    patient = pod(
        "db", nodeName="node01", tolerations=[{"key": "repair", "effect": "NoExecute", "tolerationSeconds": 120}]
    )
    open_stage(
        page, {"nodes": [{"name": "node01"}], "objects": [patient], "steps": ["k taint node node01 repair:NoExecute"]}
    )
    expect(page.locator(".countdown")).to_have_text("in 1m 59s")

    page.get_by_role("button", name="Skip ahead").click()
    expect(page.locator("#terminal-screen")).to_contain_text("sleep 119")
    expect(headline(page)).to_contain_text("db is evicted from node01")
    expect(page.locator(".clock .now")).to_have_text("09:02:01")
    expect(node(page, "node01").locator(".pod")).to_have_count(0)


def test_preemption_names_its_victims_on_a_dark_phone(new_page, axe):
    page = new_page(viewport={"width": 390, "height": 844}, color_scheme="dark", reduced_motion="reduce")
    open_stage(page, preempts(), "1.1.2")

    expect(page.locator(".now .preemption .chosen td")).to_have_text(["low (0)", "small (0)"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    axe(page)


def test_a_large_cluster_is_a_heat_map_that_groups_by_any_label(page, axe):
    open_stage(page, many(150, 1), "1.1.1")
    expect(page.locator(".board .cell[data-state=unseen]")).to_have_count(50)
    expect(page.locator(".domain-name")).to_have_text(["zone a", "zone b", "zone c"])

    page.get_by_label("Group the nodes by a label").select_option("rack")
    page.get_by_role("button", name="Bind").click()
    expect(page.locator(".board .cell[data-state=chosen]")).to_have_count(1)
    button(page, "Step").click()
    expect(headline(page)).to_contain_text("The scheduler placed")
    expect(page.locator(".domain-name")).to_have_text(["rack r0", "rack r1"])
    axe(page)

    node(page, "n77").click()
    expect(page.locator("#sheet")).to_contain_text("kubernetes.io/hostname=n77")


def test_a_moment_that_cannot_be_fetched_is_reported_and_can_be_tried_again(page, console_errors):
    open_stage(page, prefers_ssd(APPLY), "0")
    page.route("**/moment?frame=1", lambda route: route.abort(), times=1)

    button(page, "Skip to the result").click()
    expect(page.locator("#toasts")).to_contain_text("Podium cannot be reached")
    button(page, "Skip to the result").click()
    expect(headline(page)).to_contain_text("The scheduler placed")
    console_errors.clear()


def test_on_a_phone_what_a_beat_is_about_is_on_screen(new_page):
    page = new_page(**PHONE)
    page.goto("/?frame=1.1.2")
    expect(node(page, "worker-4").locator(".verdict.now")).to_be_in_viewport(ratio=1)

    button(page, "Bind").click()
    expect(node(page, "worker-3")).to_be_in_viewport(ratio=1)
    expect(page.locator(".now .score-row").nth(1)).to_be_in_viewport(ratio=1)

    button(page, "Skip to the result").click()
    expect(node(page, "worker-3").locator('.now [data-pod="default/db"]')).to_be_in_viewport()


def test_long_node_names_stay_apart_in_the_scores(page):
    nodes = [{"name": f"gke-prod-cluster-default-pool-1a2b3c4d-{end}"} for end in ("x7k2", "m9q4")]
    open_stage(page, {"nodes": nodes, "steps": ["k run web --image=nginx"]}, "1.1.99")

    name = page.locator(".now .score-row > strong").first
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_command_keeps_the_cards_on_the_page_and_leaves_them_as_a_reload_would(page):
    nodes = [{"name": name, "labels": {"disk": disk}} for name, disk in zip("abc", ("ssd", "hdd", "ssd"), strict=True)]
    open_stage(page, {"nodes": nodes, "steps": ["kubectl create deployment web --image=nginx --replicas=6"]})
    card = node(page, "b").element_handle()

    page.get_by_label("Command").fill("kubectl scale deployment web --replicas=2; kubectl cordon c")
    page.keyboard.press("Enter")
    expect(page.locator(".mark.current")).to_contain_text("cordon")
    expect(page.locator("#player")).to_have_attribute("data-mode", "ended")
    assert card.evaluate("card => card.isConnected")

    page.locator("[data-grouping]").select_option("disk")
    changed = page.locator(".board").aria_snapshot()
    page.reload()
    page.locator("[data-grouping]").select_option("disk")
    assert page.locator(".board").aria_snapshot() == changed
    assert "Cordoned" in changed
