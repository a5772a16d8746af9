from playwright.sync_api import expect

from tests.browser.workbench import Workbench

POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: mine\nspec:\n  containers:\n  - name: a\n    image: nginx\n"


def test_completion_errors_repair_and_snippets(page):
    bench, problem = Workbench(page), page.locator("#editor-problems")
    bench.press("New file")
    bench.press("Create")
    expect(page.locator("#editor-tabs [aria-current]")).to_have_text("pod.yaml")

    bench.write(POD.replace("  name: mine", "\u00a0\u00a0name：mine") + "  nodeSelecter: {disk: hdd}\n  ")
    expect(problem).to_contain_text("Line 4")
    bench.press("Repair")
    expect(problem).to_contain_text("nodeSelector")

    bench.write(POD + "# so that the cursor is on the last line in view\n" * 20 + "  ")
    expect(problem).to_be_hidden()
    page.keyboard.type("schedulerN")
    expect(problem).to_be_visible()
    expect(page.get_by_role("option", name="schedulerName")).to_be_in_viewport()
    page.get_by_role("option", name="schedulerName").click()
    page.keyboard.insert_text("default-scheduler")
    bench.choose("Insert", "Node selector")
    expect(page.locator(".cm-line.lit")).to_have_text(["nodeSelector:", "disk: ssd"])

    page.reload()
    bench.press("pod.yaml, not saved")
    bench.press("Apply")
    expect(bench.screen).to_contain_text("pod/mine created")
    expect(bench.type("k get pod mine -o jsonpath={.spec.nodeSelector}")).to_contain_text('{"disk":"ssd"}')


def test_forms_add_change_and_remove_a_node(page, axe, console_errors):
    bench = Workbench(page)
    bench.press("Nodes")
    bench.press("Add a node")
    bench.dialog.get_by_label("Memory").fill("lots")
    bench.press("Add the node")
    expect(bench.dialog).to_contain_text("Give a quantity")
    assert "400" in console_errors.pop()
    bench.dialog.get_by_label("Memory").fill("32Gi")
    bench.press("Add the node")
    expect(bench.node("worker-5")).to_contain_text("32Gi")

    bench.press("Actions for worker-5")
    page.get_by_label("Taint key").fill("gpu")
    bench.press("Add taint")
    expect(bench.screen).to_contain_text("kubectl taint node worker-5 gpu:NoSchedule")
    expect(bench.dialog.locator(".tainted")).to_be_visible()
    axe(page)
    bench.press("Remove the taint gpu")
    expect(bench.dialog.locator(".tainted")).to_have_count(0)
    bench.press("Stop the kubelet")
    bench.type("sleep 60")
    expect(page.locator("#bench-panel")).to_contain_text("NotReady")
    bench.press("Events")
    expect(page.locator("#bench-panel")).to_contain_text("NodeNotReady")

    bench.press("Actions for worker-5")
    bench.press("Delete")
    expect(bench.screen).to_contain_text('node "worker-5" deleted')


def test_undo_redo_version_and_branch(page):
    bench = Workbench(page)
    bench.type("echo one\necho two")
    original = page.url.partition("?")[0]
    bench.press("Steps")
    bench.press("Undo")
    expect(bench.screen).not_to_contain_text("two")
    bench.press("Redo")
    expect(bench.screen).to_contain_text("two")

    bench.choose("Kubernetes", "Kubernetes 1.34")
    expect(bench.type("kubectl version")).to_contain_text("v1.34.3")

    bench.press("Options for step 2")
    bench.press("Branch from here")
    expect(page.locator("h1")).to_contain_text("from step 2")
    expect(bench.screen).not_to_contain_text("two")
    page.goto(original)
    expect(bench.screen).to_contain_text("two")
