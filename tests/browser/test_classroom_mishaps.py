"""A class as it really goes: double clicks, second tabs, small screens and a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import TALL_PHONE, headline, present
from tests.browser.contexts import PROJECTOR
from tests.browser.stage import button
from tests.playground.demo import DEMO, SECRET, pod
from tests.sampling import slow

ROUND_TRIP_MS = 250


def slowed(page):
    conditions = {"offline": False, "latency": ROUND_TRIP_MS, "downloadThroughput": -1, "uploadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions)
    return page


def class_menu(page, name):
    page.locator("summary", has_text="Class").click()
    page.locator(".menu-items").get_by_text(name).click()


@pytest.fixture
def start(new_page, server):
    """The presenter's projector, and a student's phone."""

    def start_class(scenario=DEMO, screen=PROJECTOR):
        presenter, student = new_page(**screen), new_page(**TALL_PHONE)
        student.goto(f"/r/{present(presenter, server, scenario)}")
        button(presenter, "Go to the demo").click()
        expect(presenter.locator(".following")).to_have_text("1 following")
        return slowed(presenter), slowed(student)

    return start_class


@slow
def test_a_verdict_is_the_same_in_every_tab_and_stays_in_view_until_it_is_seen(start, axe):
    presenter, student = start()
    second_tab = student.context.new_page()
    second_tab.goto(student.url)
    button(presenter, "Ask the class").click()
    button(student.locator("[data-ballot]"), "big").click()
    expect(second_tab.locator("[data-poll]")).to_contain_text("You chose big.")
    button(presenter, "Previous").click()
    expect(button(presenter, "Next")).to_be_visible()
    button(second_tab.locator("[data-ballot]"), "small-1").click()
    expect(student.locator("[data-poll]")).to_contain_text("You chose small-1.")
    button(presenter, "Next").click()
    student.evaluate("scrollTo(0, document.body.scrollHeight)")

    button(presenter, "Reveal").dblclick()
    button(presenter, "Reveal").click(force=True)
    expect(presenter.locator("[data-poll]")).to_contain_text("web goes to big. 0 of 1 got it.")
    class_menu(presenter, "End the class")
    button(presenter, "End and share the replay").dblclick()

    expect(student.locator("[data-ended]")).to_be_in_viewport(ratio=1)
    expect(student.locator(".own-verdict")).to_be_in_viewport(ratio=1)
    second_tab.reload()
    for tab in (student, second_tab):
        expect(tab.locator(".own-verdict")).to_contain_text("You were wrong. You chose small-1. web goes to big.")
    axe(second_tab)
    button(student, "OK").click()
    expect(second_tab.locator(".own-verdict")).to_have_count(0)
    expect(presenter.get_by_label("Type a command")).to_be_hidden()
    presenter.get_by_role("link", name="Results").click()
    expect(presenter.locator("main")).to_contain_text("0 of 1 got it.")
    axe(presenter)


def test_a_small_projector_shows_no_notes_and_runs_each_line_once(start, console_errors):
    presenter, student = start(screen={"viewport": {"width": 853, "height": 480}})

    button(presenter, "Next").click()
    presenter.get_by_label("Type a command").fill("echo once")
    presenter.keyboard.press("Enter")
    presenter.keyboard.press("Enter")
    presenter.keyboard.insert_text("echo after")
    presenter.keyboard.press("Enter")

    expect(student.locator(".typed")).to_contain_text(["kubectl apply", "echo once", "echo after"])
    expect(student.locator(".typed")).to_have_count(3)
    expect(presenter.locator(".toast")).to_have_count(0)
    console_errors[:] = [error for error in console_errors if "409" not in error]  # such a line is sent again
    assert "Now a tie" not in presenter.content()
    button(presenter, "Notes").click()
    expect(presenter.locator("[data-notes]")).to_contain_text("Now a tie")


@slow
def test_edit_plays_the_unsaved_text_and_hides_notes_and_an_open_polls_answer(start):
    presenter, student = start()
    presenter.get_by_role("link", name="Edit").click()
    button(presenter, "web.yaml").click()
    presenter.locator(".cm-content").press("Control+a")
    presenter.keyboard.insert_text(pod("edited", 4))

    button(presenter, "Next").click()
    expect(student.locator(".subject")).to_contain_text("kubectl apply")
    button(presenter, "Steps").click()
    expect(presenter.locator("#bench-panel")).to_contain_text("One pod")
    assert SECRET not in presenter.locator("body").inner_text()
    button(presenter, "Events").click()
    expect(presenter.locator("#bench-panel")).to_contain_text("Successfully assigned default/edited to big")

    button(presenter, "Ask the class").click()
    expect(headline(presenter)).to_contain_text("edited is next in the queue")
    expect(presenter.locator("body")).not_to_contain_text("Successfully assigned")
    expect(presenter.locator("#terminal")).not_to_contain_text("big")

    button(presenter, "Reveal").click()
    expect(presenter.locator("#bench-panel")).to_contain_text("Successfully assigned")
    expect(presenter.locator("#terminal")).to_contain_text("big")


@slow
def test_a_student_who_looks_around_keeps_their_place_and_can_walk_on(start):
    presenter, student = start()
    button(presenter, "Next").dblclick()
    expect(headline(student)).to_contain_text("web is next in the queue")
    student.locator(".node[data-node=big] .node-name").click()
    expect(student.locator(".sheet")).to_be_visible()

    button(presenter, "Next").click()
    expect(button(student, "Return to live")).to_be_visible()
    expect(student.locator(".sheet")).to_be_visible()
    button(student, "Close").click()
    expect(student.locator("[data-live]")).to_be_visible()

    student.locator("[data-player=back]").click()
    with student.expect_response("**/moment?frame=1.1.0"):
        button(presenter, "Skip to this step's result").click()
    expect(student.locator("#stage")).not_to_have_attribute("aria-busy", "true")
    for _ in range(10):
        student.locator("[data-player=step]").click(force=True)
    expect(student.locator("[data-live]")).to_be_visible()
    expect(headline(student)).to_have_text(headline(presenter).inner_text())


@slow
def test_a_poll_on_many_nodes_names_them_and_keeps_each_count_in_its_cell(start, axe):
    presenter, student = start(DEMO | {"nodes": [{"name": f"node-{number}", "cpu": 8} for number in range(36)]})
    button(presenter, "Ask the class").click()

    student.get_by_label("Find a node by name").fill("27")
    expect(student.locator("[data-ballot] button")).to_have_text(["Pending", "node-27"])
    button(student.locator("[data-ballot]"), "node-27").click()

    expect(presenter.locator("[data-poll]")).to_contain_text("Most chosen: node-27 (1).")
    cell = presenter.locator(".cell[data-node=node-27]")
    assert cell.locator(".votes").bounding_box() == cell.bounding_box()
    axe(student)


@slow
def test_a_long_output_leaves_the_projectors_node_cards_whole(start):
    presenter, _ = start()

    presenter.get_by_label("Type a command").fill("kubectl describe nodes")
    presenter.keyboard.press("Enter")

    expect(presenter.locator("[data-terminal]")).to_contain_text("Allocatable")
    expect(presenter.locator("[data-terminal]")).to_be_in_viewport()
    expect(presenter.locator(".node[data-node=big]")).to_be_in_viewport(ratio=1)
