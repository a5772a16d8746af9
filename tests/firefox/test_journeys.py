"""The main journeys, in Firefox. The tests in tests/browser go through them in more detail, in Chromium."""

from urllib.parse import urlsplit

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from benchmarks.clients import Visitor
from benchmarks.servers import ROOT
from tests.sampling import slow

pytestmark = slow

PHONE, PROJECTOR = (390, 780), (1280, 720)
POD = "{apiVersion: v1, kind: Pod, metadata: {name: api}, spec: {containers: [{name: main, image: nginx}]}}"


def step_until(page, words):
    while words not in (said := page.find(".headline.now").text):
        page.click("[data-player=step]")
        page.until(lambda _: page.find(".headline.now").text != said, f"The stage stopped at: {said}")


def test_commands_are_typed_stepped_through_and_shared(new_page):
    page, reader = new_page(), new_page("localhost", PHONE)
    page.goto("/")
    page.find(".cm-editor")
    page.find("#terminal-input").send_keys("kubectl ru", Keys.TAB)
    page.until(lambda _: page.find("#terminal-input").get_property("value") == "kubectl run ")
    page.type("api --image=nginx", "pod/api created")
    page.until(lambda driver: "/w/" in driver.current_url)
    page.goto(urlsplit(page.driver.current_url).path + "?frame=2.0.0")
    step_until(page, "api is next in the queue")
    step_until(page, "points")
    page.find(".node .total")
    sentence = page.find(".headline.now").text
    page.press("Share")
    link = urlsplit(page.find("dialog[open] [data-shared] input").get_property("value"))
    page.keys(Keys.ESCAPE)

    reader.goto(f"{link.path}?{link.query}")
    reader.find(".headline.now", sentence)
    reader.assert_fits()


def test_a_file_is_edited_checked_and_applied(page):
    page.goto("/")
    page.click(".cm-content")
    page.control("a")
    page.keys(POD.replace("image:", "imag:"))
    page.find(".cm-lintRange-error")
    page.control("a")
    page.keys(POD)
    page.type("kubectl apply -f web.yaml", "pod/api created")
    page.press("Skip to the result")
    page.find('.node .pod[data-pod="default/api"]')

    page.find("#terminal-input").send_keys(Keys.ARROW_UP)
    assert page.find("#terminal-input").get_property("value") == "kubectl apply -f web.yaml"
    page.reload()
    page.find(".cm-content", "name: api")


def test_an_exercise_is_solved(page):
    selector = '"nodeSelector": {"node-role.kubernetes.io/control-plane": ""}'
    toleration = '"tolerations": [{"key": "node-role.kubernetes.io/control-plane", "operator": "Exists"}]'
    container = '"containers": [{"name": "web", "image": "httpd:2.4"}]'
    overrides = f"""--overrides='{{"spec": {{{selector}, {toleration}, {container}}}}}'"""
    page.goto("/practice")
    page.press("On the control plane only")
    page.press("Show a hint")
    page.find("#hints .notice")
    page.type(f"k run checkout -n harbor --image=httpd:2.4 {overrides}", "pod/checkout created")
    page.press("Check my work")
    page.find("#result", "Solved: 4 of 4 points.")


def test_a_dump_is_imported_and_a_fix_is_tried(new_page):
    page = new_page()
    page.goto("/import")
    page.driver.find_element("css selector", "input[type=file]").send_keys(
        str(ROOT / "tests/conformance/dumps/daemon-surge.yaml")
    )
    page.click("main form button.primary")
    page.press("Open in the playground")
    page.find("#sheet .problem", "didn't have free ports")
    page.find(".fix", "Turn off the surge")
    page.click(".fix button", "Apply")
    page.find("#terminal-screen", "patched")


def test_a_class_is_presented_and_a_student_votes(new_page):
    presenter, student = new_page(size=PROJECTOR), new_page("localhost", PHONE)
    presenter.goto("/lessons/taints")
    presenter.press("Present")
    code = presenter.find("#invite[open] .big-code").text
    student.goto("/join")
    student.find("[name=code]").send_keys(code, Keys.ENTER)
    student.find(".slide h1", "Taints and tolerations")

    presenter.keys(Keys.PAGE_DOWN * 3)  # the first puts the invitation away
    student.click("[data-choice=node02]")
    presenter.find("[data-poll]", "1 vote")
    presenter.keys(Keys.END)
    student.find(".own-verdict", "You were right.")
    student.assert_fits()


def test_the_workbench_is_used_in_chinese(page):
    page.goto("/examples/taints")
    page.press("中文")
    page.find("button", "分享")
    page.type("echo 你好; kubectl run big --image=nginx", "你好\npod/big created")
    page.click("[data-player=skip]")
    page.find('.node .pod[data-pod="default/big"]')
    page.assert_fits()


def test_after_a_reload_the_speed_that_is_shown_is_the_one_that_plays(page):
    """Firefox puts back what was chosen in a form's fields, and tells no script."""
    link = Visitor(page.origin).upload("{nodes: [{name: a}], steps: [kubectl run web --image=nginx]}")
    page.goto(f"/s/{link.removeprefix('link-')}/embed")
    Select(page.find("[data-speed]")).select_by_value("2")
    page.reload()
    page.find(".headline.now")

    assert page.find("[data-speed]").get_property("value") == "1"
