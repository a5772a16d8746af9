from playwright.sync_api import expect

from tests.browser.workbench import Workbench


def test_a_dead_scheduler_is_repaired_and_a_static_pod_made_from_the_terminal_alone(page):
    bench = Workbench(page, "/examples/dead-scheduler")
    expect(bench.type("k get pod web")).to_contain_text("Pending")
    expect(bench.type("k get pods -n kube-system")).not_to_contain_text("kube-scheduler")

    bench.type("ssh control-plane")
    expect(page.locator("#terminal-prompt")).to_contain_text("root@control-plane")
    bench.type("mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/")
    bench.input.press("Control+d")
    expect(page.locator("#terminal-prompt")).to_contain_text("user@podium")
    expect(bench.type("k get pod web")).to_contain_text("Running")

    bench.type("ssh worker-1\nk run probe --image=nginx $do > /etc/kubernetes/manifests/probe.yaml")
    expect(bench.type("k get pod probe-worker-1")).to_contain_text("Running")

    bench.open_editor("vi /etc/kubernetes/manifests/probe.yaml")
    bench.write("apiVersion: v1\nkind: Pod\nmetadata: {name: renamed}\nspec: {containers: [{name: a, image: nginx}]}\n")
    bench.press("Save and close")
    expect(bench.input).to_be_focused()
    expect(bench.type("k get pods")).to_contain_text("renamed-worker-1")


def test_history_control_keys_and_completion(page):
    bench, keys = Workbench(page), page.keyboard
    bench.input.press("ArrowRight")
    expect(bench.input).to_have_value("kubectl apply -f web.yaml")
    keys.press("Control+c")
    expect(bench.screen).to_contain_text("web.yaml^C")

    keys.type("k desc")
    keys.press("Tab")
    expect(bench.input).to_have_value("k describe ")
    keys.type("node w")
    keys.press("Tab")
    expect(bench.input).to_have_value("k describe node worker-")
    keys.press("Tab")
    expect(bench.screen).to_contain_text("worker-1  worker-2")

    bench.type("echo one two")
    for key, line in [
        ("ArrowUp", "echo one two"),
        ("Alt+Backspace", "echo one "),
        ("Control+a", "echo one "),
        ("Control+y", "twoecho one "),
        ("Control+k", "two"),
        ("Control+u", ""),
        ("ArrowUp", "kubectl apply -f db.yaml"),
        ("Control+c", ""),
    ]:
        keys.press(key)
        expect(bench.input).to_have_value(line)

    keys.press("Control+r")
    keys.type("db.y\n")
    expect(bench.screen.locator(".entry").last).to_contain_text("apply -f db.yaml")
    bench.type("clear")
    expect(bench.screen).to_have_text("")


def test_a_here_document_typed_at_speed_and_kubectl_edit(page):
    bench = Workbench(page)
    bench.input.focus()
    page.keyboard.type("cat <<EOF > note.txt\nfirst\n\n")
    expect(page.locator("#terminal-prompt")).to_have_text(">")
    page.keyboard.type("second\nEOF\nwc -l note.txt\n")
    expect(bench.screen).to_contain_text("3 note.txt")
    expect(page.locator("#editor-tabs")).to_contain_text("note.txt")

    bench.open_editor("kubectl edit node worker-2")
    page.keyboard.type(":%s/disk: hdd/disk: nvme/\n:wq\n")
    expect(bench.screen).to_contain_text("node/worker-2 edited")
    expect(bench.input).to_be_focused()
    expect(bench.type("k get nodes -l disk=nvme")).to_contain_text("worker-2")


def test_a_lost_connection_is_shown_and_nothing_typed_is_lost(page, console_errors):
    bench = Workbench(page)
    page.context.set_offline(True)
    bench.write("note: typed offline")
    bench.type("cat web.yaml")
    expect(page.locator("#terminal-problem")).to_contain_text("cannot be reached")
    expect(bench.input).to_have_value("cat web.yaml")

    page.context.set_offline(False)
    bench.input.press("Enter")
    expect(bench.screen).to_contain_text("note: typed offline")
    expect(page.locator("#terminal-problem")).to_be_empty()
    assert all("ERR_INTERNET_DISCONNECTED" in error for error in console_errors)
    console_errors.clear()


def test_two_tabs_cannot_overwrite_each_other(page, console_errors):
    first = Workbench(page)
    first.type("echo start")
    second = Workbench(page.context.new_page(), page.url)
    first.type("echo from the first")

    second.type("echo from the second")

    expect(second.page.locator("#terminal-problem")).to_contain_text("another tab")
    expect(second.screen).to_contain_text("from the first")
    second.input.press("Enter")
    expect(second.screen).to_contain_text("from the second")
    assert "409" in console_errors.pop()
