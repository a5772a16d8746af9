from pathlib import Path

from playwright.sync_api import expect

from tests.browser.workbench import Workbench

NODE = "apiVersion: v1\nkind: Node\nmetadata: {name: n1}\nstatus: {allocatable: {cpu: '2', memory: 2Gi, pods: '9'}}\n"
POD = """apiVersion: v1
kind: Pod
metadata: {name: big}
spec:
  containers:
  - {name: c, image: nginx, env: [{name: PASSWORD, value: hunter2}], resources: {requests: {cpu: 3}}}
"""
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "nodes.yaml"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_your_own_cluster(page, axe, console_errors):
    page.goto("/import")
    pasted = page.get_by_label("Paste YAML or JSON")
    pasted.fill("kind: [")
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#outcome")).to_contain_text("Line 2")
    expect(pasted).to_have_value("kind: [")
    assert "400" in console_errors.pop()

    pasted.fill(POD)
    page.evaluate(DROP, NODE)
    expect(page.locator("#outcome")).to_contain_text("1 node and 1 pod, 1 of them Pending")
    expect(page.locator("#outcome")).to_contain_text("environment", ignore_case=True)
    axe(page)
    page.get_by_role("link", name="Open in the playground").click()
    expect(page.locator(".pending .message:visible")).to_contain_text("1 Insufficient cpu")


def test_my_scenarios(page, axe):
    bench = Workbench(page)
    bench.write("kept: true")
    with page.expect_download() as download:
        bench.choose("Scenarios", "Download as YAML")
    assert "kept: true" in Path(download.value.path()).read_text()

    bench.choose("Scenarios", "My scenarios")
    bench.press("Rename")
    bench.dialog.get_by_label("Title").fill("Monday")
    bench.press("Save")
    expect(page.get_by_role("link", name="Monday")).to_be_visible()
    axe(page)
    bench.press("Delete")
    bench.press("Delete for good")
    expect(page.locator("main")).to_contain_text("There are none yet")

    page.get_by_label("Choose a scenario file").set_input_files(download.value.path())
    bench.press("Upload and open")
    expect(bench.editor).to_have_text("kept: true")
