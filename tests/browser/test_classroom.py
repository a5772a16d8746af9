import re

import pytest
from playwright.sync_api import expect

from playground.teaching.ready import ready_classes
from simulator.scenario_file import scenario_to_data
from tests.browser.classroom import TALL_PHONE, headline, present
from tests.browser.contexts import PROJECTOR
from tests.playground.demo import DEMO, HOSTILE, SECRET


def expect_all(pages, selector, text):
    for page in pages:
        expect(page.locator(selector)).to_contain_text(text)


def test_a_presenter_and_two_students(new_page, server, axe, console_errors):
    presenter, ada, ben = new_page(**PROJECTOR), new_page(), new_page(**TALL_PHONE)
    everyone = (presenter, ada, ben)
    code = present(presenter, server)
    expect(presenter.locator("#invite")).to_contain_text("podium serve --host 0.0.0.0")

    ada.goto("/join")
    ada.get_by_label("The code").fill(code.lower())
    ada.keyboard.press("Enter")
    expect(presenter.locator(".following")).to_have_text("1 following")
    presenter.keyboard.press("PageDown")  # puts the invitation away
    presenter.keyboard.press("PageDown")
    ben.goto(f"/r/{code}")
    expect_all(everyone, ".caption", "One pod")
    expect(ada.locator("[data-terminal]")).to_contain_text("kubectl apply -f web.yaml")
    expect(ada.locator("[data-file]")).to_contain_text('"name": "web"')

    presenter.get_by_role("button", name="Ask the class").click()
    expect_all(everyone, "[data-question]", "Where will web go?")
    ada.locator(".node[data-node=big]").click()
    ben.locator("[data-ballot]").get_by_role("button", name="Pending").click()
    expect_all(everyone, "[data-poll]", "2 votes.")
    expect(presenter.locator(".node[data-node=big]")).to_contain_text("1 vote")
    for page in everyone:
        axe(page)
        assert SECRET not in page.content()
    assert ben.evaluate("document.documentElement.scrollWidth <= innerWidth")

    server.kill()
    try:
        expect(ben.locator("[data-offline]")).to_be_visible()
    finally:
        server.start()  # later tests share it
    for page in everyone:
        expect(page.locator("[data-offline]")).to_be_hidden()
    assert all("WebSocket" in error or "ERR_CONNECTION" in error for error in console_errors)
    console_errors.clear()

    presenter.get_by_role("button", name="Reveal").click()
    expect_all(everyone, "[data-question]", "web goes to big.")
    expect(ada.locator("[data-verdicts]")).to_contain_text("You were right. You chose big. web goes to big. 1 of 2")
    expect(ben.locator("[data-verdicts]")).to_contain_text("You were wrong. You chose Pending.")

    ada.keyboard.press("ArrowLeft")
    expect(ada.get_by_role("button", name="Return to live")).to_be_visible()
    looking_at = headline(ada).inner_text()
    presenter.get_by_label("Type a command").fill("echo aside")
    presenter.keyboard.press("Enter")
    expect_all((presenter, ben), ".subject", "echo aside")
    expect(headline(ada)).to_have_text(looking_at)
    ada.get_by_role("button", name="Return to live").click()
    expect(ada.locator(".subject")).to_contain_text("echo aside")

    with ada.context.expect_page() as opened:
        ada.get_by_role("button", name="Fork a copy").click()
    fork = opened.value
    fork.wait_for_url("**/w/**")
    fork.locator("#terminal-input").fill("kubectl delete pod web")
    fork.keyboard.press("Enter")
    expect(fork.locator("#terminal")).to_contain_text('pod "web" deleted')
    expect(ben.locator(".node[data-node=big]")).to_contain_text("web")

    presenter.locator("summary", has_text="Class").click()
    presenter.get_by_role("button", name="End the class").click()
    presenter.get_by_role("button", name="End and share the replay").click()
    ben.get_by_role("link", name="Open the replay").click()
    expect(ben).to_have_url(re.compile("/s/"))
    expect(ben.locator("#terminal")).to_contain_text("echo aside")


@pytest.fixture
def hostile():
    steps = [{"run": f"echo '{HOSTILE}'", "caption": HOSTILE, "notes": HOSTILE}, *DEMO["steps"]]
    return DEMO | {"title": HOSTILE, "steps": steps, "files": {HOSTILE: HOSTILE} | DEMO["files"]}


def test_the_workbench_and_a_second_device_drive_together_and_text_stays_text(new_page, server, hostile):
    laptop, phone, student = new_page(), new_page(**TALL_PHONE), new_page()
    code = present(laptop, server, hostile)
    student.goto(f"/r/{code}")
    laptop.goto(f"/r/{code}/workbench")
    phone.goto(laptop.locator("#control input").input_value())
    phone.get_by_role("button", name="Take control").click()

    phone.get_by_role("button", name="Next").click()
    for page in (laptop, phone):
        page.get_by_role("button", name="Notes").click()
    expect_all((laptop, phone), "[data-notes]", HOSTILE)
    expect(laptop.locator("#terminal .stdout")).to_contain_text(HOSTILE)
    for selector in (".caption", "[data-terminal]", "[data-file-tabs]", "h1"):
        expect(student.locator(selector)).to_contain_text(HOSTILE)
    assert [page.locator("img[src=x]").count() for page in (laptop, phone, student)] == [0, 0, 0]

    phone.get_by_role("button", name="Ask the class").click()
    expect(headline(laptop)).to_contain_text("web is next in the queue")
    student.locator(".node[data-node=big]").click()
    expect(laptop.locator("[data-poll]")).to_contain_text("1 vote.")

    laptop.locator("#terminal-input").fill("kubectl run typed --image=nginx")
    laptop.keyboard.press("Enter")
    expect_all((laptop, phone, student), ".subject", "kubectl run typed")
    laptop.locator("[data-player=step]").click()
    for page in (laptop, phone, student):
        expect(headline(page)).to_contain_text("typed is next in the queue")

    laptop.locator("summary", has_text="Class").click()
    laptop.get_by_role("button", name="Send an exercise").click()
    laptop.get_by_role("button", name="Send", exact=True).click()
    student.get_by_role("button", name="Start the exercise").click()
    expect(laptop.locator("[data-progress]")).to_contain_text("1 started, 0 finished.")


def test_a_lesson_is_presented_to_a_phone(new_page, server, axe):
    presenter, student = new_page(**PROJECTOR), new_page(**TALL_PHONE)
    presenter.goto("/lessons/taints")
    presenter.get_by_role("button", name="Present").click()
    student.goto(f"/r/{presenter.locator('#invite[open] .big-code').inner_text()}")
    expect(student.locator(".slide h1")).to_have_text("Taints and tolerations")

    for _ in range(3):  # the first puts the invitation away
        presenter.keyboard.press("PageDown")
    expect(student.locator("[data-choice=node02]")).to_be_enabled()
    presenter.keyboard.press("PageUp")
    student.locator("[data-ballot]").get_by_role("button", name="node02").click()  # the stage has left the question
    presenter.keyboard.press("PageDown")
    expect(presenter.locator("[data-choice=node02] .votes")).to_have_text("1 vote")
    student.reload()
    expect(student.locator("[data-choice=node02]")).to_have_attribute("aria-pressed", "true")
    axe(student)

    presenter.keyboard.press("End")
    expect(student.locator(".own-verdict")).to_contain_text("You were right.")
    expect_all((presenter, student), ".question-card", "A toleration is permission")


def test_a_question_fits_the_projector_with_its_file_and_then_with_its_answer(new_page, server):
    presenter, ready = new_page(**PROJECTOR), ready_classes()["keeping-pods-together-and-apart"]
    start, *_ = (step for step in ready.steps if step.start)
    asked = next(step for step in ready.steps if "cache.yaml" in step.run)
    present(presenter, server, scenario_to_data(start.start.then(asked)))
    presenter.keyboard.press("PageDown")  # puts the invitation away
    presenter.keyboard.press("End")

    for part in (".asked-file", ".board"):
        expect(presenter.locator(part)).to_be_in_viewport(ratio=0.99)
    assert presenter.locator(".asked-file pre").evaluate("code => parseFloat(getComputedStyle(code).fontSize)") > 13
    presenter.keyboard.press("End")
    expect(presenter.locator(".panel.pending")).to_be_in_viewport(ratio=0.99)
