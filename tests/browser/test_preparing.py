from playwright.sync_api import expect

from tests.browser.contexts import PROJECTOR
from tests.browser.held import Held
from tests.browser.workbench import Workbench


def test_a_class_is_written_reordered_and_rehearsed(page, axe):
    page.on("dialog", lambda dialog: dialog.accept())
    items, preview = page.locator("li.item"), page.locator("#preview")
    page.goto("/teach")
    page.get_by_role("button", name="Start a class of your own").click()
    page.get_by_label("Title").fill("Monday")
    page.keyboard.press("Enter")

    page.wait_for_url("**/prepare")
    held = Held(page, "**/prepare.js")
    page.get_by_role("link", name="Slide", exact=True).click()
    page.get_by_label("Text").fill("## Binding")  # before the page's script has arrived
    held.release()
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.reload()
    expect(preview.locator("h2")).to_have_text("Binding")
    page.get_by_role("link", name="Question").click()  # saves the slide first
    expect(items).to_have_count(2)
    page.get_by_label("Command").fill("kubectl run web --image=nginx")
    expect(preview).to_contain_text("Where will web go?")
    axe(page)
    page.get_by_role("button", name="Save").dblclick()
    expect(items).to_contain_text(["Monday", "Binding", "kubectl run"])
    expect(page.locator("#item-title")).to_be_focused()

    page.get_by_label("Move item 3 up").press("Enter")
    expect(page.get_by_label("Move item 2 up")).to_be_focused()
    items.last.locator(".handle").drag_to(items.first, target_position={"x": 9, "y": 2})
    expect(items.first.locator(".handle")).to_have_text("1")
    expect(items).to_contain_text(["Binding", "Monday", "kubectl run"])
    page.get_by_role("button", name="Undo").click()
    expect(items).to_contain_text(["Monday", "kubectl run", "Binding"])

    page.get_by_role("button", name="Rehearse").click()
    expect(page.locator(".topbar")).to_contain_text("Rehearsal")
    expect(page.locator(".topbar")).not_to_contain_text("following")
    page.get_by_role("button", name="Next").click()
    page.locator(".node[data-node=node01]").click()
    expect(page.locator("[data-poll]")).to_contain_text("1 vote")


def test_every_pending_card_fits_on_a_small_projector(new_page):
    page = new_page(**PROJECTOR)
    bench = Workbench(page)
    bench.type(
        """for p in a b c; do k run $p --image=nginx --overrides='{"spec":{"nodeSelector":{"'$p'":""}}}'; done"""
    )
    bench.choose("Present", "From this frame")
    page.get_by_role("button", name="Go to the demo").click()
    page.keyboard.press("End")
    expect(page.locator(".now > .pending")).to_have_count(3)
    expect(page.locator(".now > .pending").last).to_be_in_viewport(ratio=0.99)


def test_typing_outlives_a_reload_and_the_way_to_the_outline(page):
    bench = Workbench(page)
    bench.input.fill("half a li")
    page.reload()
    expect(bench.input).to_have_value("half a li")

    page.locator(".cm-editor").wait_for()
    bench.write("# mine")
    bench.press("Steps")
    bench.press("Slides and questions")  # saving the file redraws this button
    expect(page.locator("li.file-item")).to_have_count(1)
