"""A click acts once, however early or often it is made, and its result can be seen."""

from playwright.sync_api import expect

from tests.browser.contexts import PHONE
from tests.browser.held import Held
from tests.browser.workbench import Workbench


def test_clicks_and_commands_wait_for_the_scripts(page):
    held = Held(page, "**/scenarios/session*.js")
    page.goto("/", wait_until="commit")
    page.get_by_role("textbox", name="Command").fill("echo early")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Steps", exact=True).dblclick()
    held.release()

    expect(page.locator("#terminal-screen .stdout").last).to_have_text("early")
    expect(page.locator("#bench-panel")).to_contain_text("echo early")


def test_a_second_press_stores_nothing(page):
    bench = Workbench(page, "/examples/no-room")
    entries = bench.screen.locator(".entry")

    def press_twice(button):
        held = Held(page, "**/do/*")
        button.press("Enter")
        page.keyboard.press("Enter")
        held.release()

    bench.type("echo once")
    bench.press("Steps")
    bench.press("Undo")
    expect(bench.screen).not_to_contain_text("once")
    page.reload()
    bench.press("Steps")
    press_twice(page.get_by_role("button", name="Redo"))
    expect(bench.screen).to_contain_text("once")

    page.locator("#editor-tabs button").first.click()
    press_twice(page.get_by_role("button", name="Apply", exact=True))
    expect(bench.type("echo end")).to_contain_text("end")
    expect(entries.filter(has_text="echo once")).to_have_count(1)
    expect(entries.filter(has_text="apply -f ~/")).to_have_count(1)


def test_sharing_waits_for_every_line_that_was_typed(page):
    bench, held = Workbench(page), Held(page, "**/do/type")
    for line in ("echo first", "echo second"):
        bench.input.fill(line)
        bench.input.press("Enter")
    bench.press("Share")

    held.release_one()
    held.wait()
    page.wait_for_timeout(300)  # for a link that is made too soon
    held.release()

    assert "echo second" in page.request.get(page.get_by_role("textbox", name="Link").input_value()).text()


def test_a_command_whose_answer_was_lost_is_stored_once(page, console_errors):
    bench = Workbench(page)
    bench.type("echo start")

    def lose_the_answer_to(line):
        page.route("**/do/type", lambda route: (route.fetch(), route.abort()), times=1)
        bench.type(line)
        expect(bench.input).to_have_value(line)

    lose_the_answer_to("echo a >> log")
    bench.type("echo a >> log")
    expect(bench.type("wc -l log")).to_contain_text("1 log")

    lose_the_answer_to("echo a >> log")
    bench.type("true")  # refused, and the page catches up
    bench.type("echo a >> log")
    expect(bench.type("wc -l log")).to_contain_text("3 log")
    assert all("ERR_FAILED" in error or "409" in error for error in console_errors)
    console_errors.clear()


def test_a_phone_shows_what_a_menu_printed(new_page, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    bench, output = Workbench(page), page.locator("#last-output")
    bench.press("Actions for worker-1")
    assert page.get_by_label("Taint key").bounding_box()["width"] > 90
    bench.press("Describe")

    expect(output.locator(".stdout")).to_contain_text("Name:")
    expect(output).to_be_in_viewport(ratio=1)
    axe(page)
    bench.press("Hide the output")
    bench.type("true")
    bench.press("Apply")
    expect(bench.screen).to_contain_text("web created")
    page.evaluate("() => new Promise((done) => setTimeout(done))")
    expect(output).to_be_hidden()


def test_dialogs_start_fresh_and_a_rename_reaches_the_tab(page):
    bench = Workbench(page)
    bench.press("New file")
    page.get_by_label("Start from a file").set_input_files(
        {"name": "web.yaml", "mimeType": "text/yaml", "buffer": b"a"}
    )
    expect(bench.dialog.locator("[name=name]")).to_have_value("web.yaml")
    bench.press("Create")
    expect(bench.dialog).to_contain_text("already")
    bench.press("Cancel")
    bench.press("New file")
    expect(bench.dialog).not_to_contain_text("already")
    bench.press("Create")
    expect(page.locator("#editor-tabs [aria-current]")).to_have_text("pod.yaml")
    expect(bench.editor).to_have_text("")

    for title in ("$& one", "Podium"):
        bench.choose("Scenarios", "Rename this scenario")
        page.get_by_label("Title").fill(title)
        bench.press("Save")
        expect(page).to_have_title(f"{title} · Podium")


def test_an_early_import_is_sent_although_htmx_starts_on_a_timer(page):
    page.add_init_script("const real = setTimeout; setTimeout = (run, wait = 500, ...rest) => real(run, wait, ...rest)")
    held = Held(page, "**/htmx.min.js")
    page.goto("/import", wait_until="commit")
    page.locator("[name=pasted]").fill("{apiVersion: v1, kind: Node, metadata: {name: one}}")
    page.locator("#import .primary").click()
    held.release()

    expect(page.get_by_role("link", name="Open in the playground")).to_be_visible()
