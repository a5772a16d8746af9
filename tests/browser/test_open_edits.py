"""What `vi` and `kubectl edit` have opened is saved when the user says so, and only then."""

from playwright.sync_api import expect

from tests.browser.held import Held
from tests.browser.workbench import Workbench
from tests.sampling import slow


def output_of(bench, line):
    return bench.type(line).locator(".stdout")


def test_vi_has_its_keys_and_a_way_out(page, axe):
    bench, way_out = Workbench(page), page.get_by_role("button", name="Use ordinary keys")
    bench.open_editor("vi note")
    axe(page)
    page.keyboard.type("iHello hello")
    page.keyboard.press("Escape")
    page.keyboard.type(":s/hello/you/\n:wq\n")
    expect(bench.input).to_be_focused()
    expect(output_of(bench, "cat note")).to_have_text("Hello you")
    expect(page.get_by_label("Vim keys")).not_to_be_checked()

    bench.open_editor("nano note")
    expect(way_out).to_be_hidden()
    bench.press("Cancel")
    bench.open_editor("vi /tmp/other")
    way_out.click()
    page.keyboard.type("i:wq")
    bench.type("ssh worker-1")
    bench.press("Save and close")
    expect(bench.input).to_be_focused()
    expect(output_of(bench, "exit\ncat /tmp/other")).to_have_text("i:wq")

    page.reload()
    bench.open_editor("vi empty.yaml")
    expect(way_out).to_be_hidden()
    bench.press("Save and close")
    expect(output_of(bench, "ls")).to_contain_text("empty.yaml")


def test_a_command_does_not_save_what_vi_has_open(page):
    bench = Workbench(page)
    bench.open_editor("echo before > note; vi note")
    bench.write("after")
    expect(output_of(bench, "cat note")).to_have_text("before")
    bench.press("Cancel")
    expect(output_of(bench, "cat note")).to_have_text("before")

    bench.open_editor("vi note && cat note")
    bench.write("in its own folder")
    bench.type("cd /tmp")
    bench.press("Save and close")
    expect(page.locator("#toasts")).to_contain_text("This edit began at user@podium:~$")
    bench.type("cd")
    bench.press("Save and close")
    expect(bench.screen.locator(".stdout").last).to_have_text("in its own folder")

    bench.press("note")
    bench.write("an ordinary tab again")
    expect(output_of(bench, "cat note")).to_have_text("an ordinary tab again")


def test_kubectl_edit_keeps_what_changed_meanwhile(page):
    bench = Workbench(page)
    bench.type("k create deploy api --image=nginx")
    bench.open_editor("k edit deploy api")
    page.keyboard.type(":%s/image: nginx/image: httpd/\n:w\n")
    bench.type("k scale deploy api --replicas=3")
    page.reload()
    bench.press("deployment.apps/api, not saved")
    expect(page.locator(".cm-vim-panel")).to_be_visible()
    bench.editor.focus()
    page.keyboard.type(":q\n")

    expect(bench.screen).to_contain_text("deployment.apps/api edited")
    expect(output_of(bench, "k get deploy api -o jsonpath='{.spec.replicas} {..image}'")).to_have_text("3 httpd")


def test_a_refused_edit_reopens_and_leaving_it_keeps_a_copy(page):
    bench = Workbench(page)
    bench.type("k create deploy api --image=nginx")
    bench.open_editor("k edit deploy api")
    page.keyboard.type(":q!\n")
    expect(bench.input).to_be_focused()

    bench.open_editor("k edit deploy api")
    page.keyboard.type(":%s/ replicas: 1/ replicas: -1/\n:wq\n")
    expect(bench.editor).to_contain_text("# * spec.replicas: Invalid value: -1")
    page.keyboard.type(":q!\n")

    expect(bench.screen).to_contain_text("A copy of your changes has been stored")
    expect(bench.input).to_be_focused()


@slow
def test_a_branch_takes_unsaved_text_along(page):
    bench = Workbench(page)
    bench.type("echo one\necho two")
    bench.write("not saved yet")
    bench.press("Steps")
    bench.press("Options for step 2")
    bench.dialog.get_by_role("button", name="Branch from here").dblclick()

    expect(page.locator("h1")).to_contain_text("from step 2")
    expect(output_of(bench, "cat web.yaml")).to_have_text("not saved yet")
    page.goto("/scenarios")
    expect(page.locator(".workspace-name")).to_have_count(2)


def test_closing_the_tab_with_unsaved_text_asks_first_but_a_link_saves_it(page):
    bench, asked = Workbench(page), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    bench.write("not saved yet")
    page.get_by_role("link", name="Lessons", exact=True).click()
    page.get_by_role("link", name="Podium", exact=True).click()
    page.locator("#bench-welcome a").click()
    expect(bench.screen).to_contain_text("save web.yaml")
    expect(bench.editor).to_have_text("not saved yet")
    assert asked == []

    bench.write("nor this")
    with page.expect_event("dialog"):
        page.close(run_before_unload=True)
    assert asked == ["beforeunload"]


def test_a_file_that_changes_under_unsaved_text_says_so(page):
    bench, toasts = Workbench(page), page.locator("#toasts")
    bench.write("saved by the next command")
    bench.open_editor("vi web.yaml")
    bench.write("mine")
    bench.type("true")
    assert toasts.inner_text() == ""

    bench.type("echo more >> web.yaml")

    expect(toasts).to_contain_text("web.yaml has changed since you began to edit it.")
    expect(bench.editor).to_have_text("mine")


def test_escape_warns_once_before_it_drops_a_dialogs_text(page):
    bench = Workbench(page)
    bench.choose("Scenarios", "Change the starting cluster")
    bench.dialog.get_by_role("textbox").press("Escape")
    expect(bench.dialog).to_have_count(0)

    bench.choose("Scenarios", "Change the starting cluster")
    bench.dialog.get_by_role("textbox").fill("nodes: []")
    page.keyboard.press("Escape")
    expect(bench.dialog).to_contain_text("Your text is not saved.")
    page.keyboard.press("Escape")
    expect(bench.dialog).to_have_count(0)


def test_a_link_asks_before_it_leaves_an_open_edit(page):
    bench, asked = Workbench(page), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    bench.open_editor("vi note")
    page.keyboard.type("ihello")

    with page.expect_event("dialog"):
        page.get_by_role("link", name="Lessons", exact=True).click()

    assert asked == ["confirm"]
    expect(bench.editor).to_have_text("hello")


def asks_before_a_reload(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_a_reload_asks_while_a_dialog_has_text_or_a_command_has_no_answer(page):
    bench = Workbench(page)
    bench.choose("Scenarios", "Change the starting cluster")
    expect(bench.dialog.locator("textarea")).to_be_visible()
    assert not asks_before_a_reload(page)
    bench.dialog.locator("textarea").fill("nodes: []")
    assert asks_before_a_reload(page)
    bench.press("Close")
    assert not asks_before_a_reload(page)

    held = Held(page, "**/do/type")
    bench.input.fill("kubectl create namespace a")
    bench.input.press("Enter")
    held.wait()
    assert asks_before_a_reload(page)
    held.release()
    expect(bench.screen).to_contain_text("namespace/a created")
    assert not asks_before_a_reload(page)
