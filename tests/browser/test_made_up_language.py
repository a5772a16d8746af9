"""No unmarked English is left on the main pages, tabs, dialogs and sheets."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from benchmarks.clients import Visitor
from benchmarks.servers import Podium
from playground.core.packing import unpack
from playground.scenarios.examples import HOME, examples
from playground.study.lessons import LESSONS, lessons
from playground.study.reference import entries
from playground.teaching.ready import ready_classes
from simulator.exercises.catalog import exercise_titles
from simulator.exercises.drills.drill import drills_for
from simulator.exercises.drills.faults import catalogue
from simulator.importing import import_cluster
from simulator.manifests.reading import read_value
from simulator.scenario import Step
from simulator.scenario_file import scenario_from_data
from tests.browser.test_library import NODE, POD
from tests.browser.unmarked import Proofreader
from tests.made_up_language import CODE, SETTINGS, made_up, write_catalogs
from tests.playground.demo import DEMO
from tests.sampling import one_in, slow

DUMP = Path(__file__).parents[1] / "conformance" / "dumps" / "stalled-rollouts.yaml"
# What a fragment of the stage leads to: the next moment, a sheet of each kind, and what a sheet loads by itself.
LINKS = """([source, ref]) => {
    const fragment = new DOMParser().parseFromString(source, "text/html");
    const script = JSON.parse(fragment.querySelector("[data-script]")?.dataset.script ?? "null");
    const frame = script && `${script.step}.${script.index}.${script.cues.length - 1}`; // where all of it is shown
    const address = (route, query) => `/stage/${ref}/${route}?${new URLSearchParams({ frame, ...query })}`;
    const first = (selector, link) => [...fragment.querySelectorAll(selector)].slice(0, 1).map(link);
    const sheet = ({ dataset: { sheet, ...query } }) => address(sheet, query);
    // A pod or a node may be gone by the last beat.
    const shown = (part) =>
        script && part ? { frame: frame.replace(/\\d+$/, part.dataset.beats.split(" ").at(-1)) } : {};
    const pod = (chip) => address("pod", { name: chip.dataset.pod, ...shown(chip.closest(".face")) });
    const node = (card) => address("node", { name: card.dataset.node, ...shown(card.querySelector(".face")) });
    return {
        next: script?.next,
        searches: first("[hx-trigger~=load]", (element) => element.getAttribute("hx-get")),
        sheets: [
            ...["pending", "node", "weights", "seeds"].flatMap((kind) => first(`[data-sheet=${kind}]`, sheet)),
            ...first("button[data-pod]", pod),
            ...first(".board [data-node]", node),
        ],
    };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """English stays the default, so that text which ignores the visitor's language shows."""
    folder = tmp_path_factory.mktemp("made-up")
    write_catalogs(folder)
    with Podium(folder, DJANGO_SETTINGS_MODULE=SETTINGS, STATIC_MAX_AGE="3600") as podium:
        yield podium


@pytest.fixture
def page(new_page):
    return new_page(locale=CODE)


@pytest.fixture
def reader():
    return Proofreader()


def assert_all_marked(reader):
    assert not reader.unmarked, f"Unmarked English:\n{reader.report()}"


def press(page, english):
    page.locator("button, a, summary").filter(has_text=made_up(english), visible=True).first.click()


def visit(page, reader, *paths):
    for path in paths:
        page.goto(path)
        read_page(page, reader)


def read_page(page, reader):
    page.wait_for_load_state()
    if page.locator("#bench").count():
        page.locator(".cm-editor").wait_for(state="attached")
    reader.read(page)


def type_line(page, line):
    page.locator("#terminal-input").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator("#terminal-waiting > *")).to_have_count(0)


def allow_attempts(reader, server):
    """The server chooses their exercises and variants."""
    with closing(sqlite3.connect(server.log.with_name("podium.sqlite3"))) as database:
        for (packed,) in database.execute("SELECT packed_start FROM study_attempt"):
            reader.allow_scenario(unpack(packed))


def test_unmarked_english_is_found_wherever_it_stands(page, reader):
    reader.allow_scenario(examples()[HOME])
    reader.read(
        page,
        f"""<p>{made_up("It goes to {node}, which is {state}.").format(node="worker-1", state="full")}</p>
        <button title="Close" aria-label="Go back">{made_up("Close")}</button><input placeholder="Search">
        <dialog>Cancel</dialog> <code>kubectl get pods</code> <b translate="no">Monday</b> <i>NodeAffinity ssd</i>""",
    )

    assert list(reader.unmarked) == [
        ("p", "full"),
        ("button[title]", "Close"),
        ("button[aria-label]", "Go", "back"),
        ("input[placeholder]", "Search"),
        ("dialog", "Cancel"),
    ]


def test_an_english_visitor_gets_english_and_no_catalogue(new_page, page):
    english, requested = new_page(locale="en-GB"), []
    english.on("request", lambda request: requested.append(request.url))
    english.goto("/exam")
    page.goto("/exam")

    expect(english.locator("h1")).to_have_text("A timed exam")
    expect(page.locator("h1")).to_have_text(made_up("A timed exam"))
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    assert [url for url in requested if "/languages/" in url] == []


@pytest.mark.parametrize("name", one_in(9, examples()))
def test_every_frame_of_an_example_and_its_sheets(page, reader, name):
    reader.allow_scenario(examples()[name])
    visit(page, reader, f"/examples/{name}")
    ref, frame, searched = page.locator("#stage").get_attribute("data-stage-ref"), "0.0", set()

    def read(path):
        response = page.request.get(path, headers={"Accept-Language": CODE})
        assert response.ok, path
        reader.read(page, response.text())
        return page.evaluate(LINKS, [response.text(), ref])

    while frame:
        moment = read(f"/stage/{ref}/moment?frame={frame}")
        for sheet in moment["sheets"]:
            for search in read(sheet)["searches"]:
                # Searches are slow, so an example runs one of each kind.
                if (route := search.partition("?")[0]) not in searched:
                    searched.add(route)
                    read(search)
        frame = moment["next"]
    assert_all_marked(reader)


@slow
def test_the_workbench_with_its_tabs_and_dialogs(page, reader):
    line, misspelt = "kubectl apply -f web.yaml", POD + "  nodeNam: worker-1\n"
    reader.allow_scenario(examples()[HOME].then(Step(run=line), Step(write="web.yaml", text=misspelt), Step(run=line)))
    visit(page, reader, "/")
    type_line(page, line)
    page.locator("[data-player=skip]").click()
    page.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text(misspelt)
    expect(page.locator("#editor-problems")).to_be_visible()
    reader.read(page)

    for tab in ("nodes", "events", "steps"):
        with page.expect_response(f"**/panel/{tab}") as panel:
            page.locator(f"[data-panel={tab}]").click()
        reader.read(page, panel.value.text())
    ref = page.locator("#bench").get_attribute("data-ref")
    pod = page.locator(".board [data-pod]").first.get_attribute("data-pod")
    for dialog in ("title", "start", "new-node", "step?name=1", "node?name=worker-1", f"pod?name={pod}", "node?name=x"):
        response = page.request.get(f"/bench/{ref}/dialog/{dialog}", headers={"Accept-Language": CODE})
        assert response.ok, dialog
        reader.read(page, response.text())

    press(page, "What if…")
    page.locator("[name=question][value=lose]").check()
    page.locator("[data-question=lose] button").click()
    expect(page.locator(".what-if-answer")).to_be_visible()
    reader.read(page)
    page.keyboard.press("Escape")

    press(page, "Share")
    page.locator("dialog[open] [data-copy]").first.click()
    expect(page.locator(".toast")).to_be_visible()
    reader.read(page)
    link = page.locator("dialog[open] input").first.input_value().partition("?")[0]
    visit(page, reader, link, f"{link}/embed", "/links", "/scenarios", "/")
    assert_all_marked(reader)


def test_the_gallery_importing_and_errors(page, reader, console_errors):
    reader.allow_content([[example.title, example.description] for example in examples().values()])
    reader.allow_scenario(scenario_from_data({"version": 1, "objects": [yaml.safe_load(NODE), yaml.safe_load(POD)]}))
    visit(page, reader, "/examples", "/scenarios", "/links", "/s/missing", "/join?code=222222", "/import")

    page.locator("[name=pasted]").fill(f"{NODE}---\n{POD}")
    page.locator("form.drop button.primary").click()
    expect(page.locator("#outcome a")).to_be_visible()
    reader.read(page)

    console_errors[:] = [error for error in console_errors if "404" not in error]
    assert_all_marked(reader)


def test_what_is_wrong_in_a_dump(page, reader):
    reader.allow_scenario(import_cluster([DUMP.read_text()]).scenario)
    page.goto("/import")
    page.locator("[name=pasted]").fill(json.dumps(read_value(DUMP.read_text())))
    page.locator("form.drop button.primary").click()
    page.locator("#outcome a").click()

    expect(page.locator("#sheet .problem").first).to_be_visible()
    read_page(page, reader)
    assert_all_marked(reader)


@slow
def test_lessons_and_the_reference(page, reader):
    lesson, entry = next(iter(lessons().values())), next(iter(entries().values()))
    reader.allow_content([[item.title, item.summary] for item in lessons().values()])
    reader.allow_content(yaml.safe_load(min(LESSONS.iterdir()).read_text()))
    for number, part in enumerate(lesson.parts, 1):
        reader.allow_scenario(part.revealed)
        visit(page, reader, f"/lessons/{lesson.id}/{number}")
        page.locator("[name=choice]").first.check()
        press(page, "Commit and watch")
        page.wait_for_url("**#reveal")
        read_page(page, reader)
    visit(page, reader, f"/lessons/{lesson.id}/try", "/lessons")

    reader.allow_content([[item.section, item.term, item.text] for item in entries().values()])
    reader.allow_scenario(entry.example)
    visit(page, reader, "/reference", f"/reference/{entry.id}")
    assert_all_marked(reader)


@slow
def test_practice_and_progress(page, reader, server):
    reader.allow_content(exercise_titles(), [lesson.title for lesson in lessons().values()])
    visit(page, reader, "/practice")
    page.locator("button.primary[form=start]").click()
    page.wait_for_url("**/attempts/*")
    allow_attempts(reader, server)
    attempt = page.url
    page.locator("#next-hint").click()
    expect(page.locator("#hints .notice")).to_be_visible()
    press(page, "Check my work")
    expect(page.locator("#result .findings")).to_be_visible()
    read_page(page, reader)
    visit(page, reader, attempt, f"{attempt.partition('?')[0]}/work/1", "/practice", "/progress")
    press(page, "Make a secret link")
    link = page.locator(".secret-link").input_value()
    reader.read(page)
    visit(page, reader, link)
    assert_all_marked(reader)


def test_a_drill(page, reader, server):
    visit(page, reader, "/drills")
    page.goto("/drills/drill-1-easy-0")
    press(page, "Start the drill")
    page.wait_for_url("**/attempts/*")
    allow_attempts(reader, server)
    reader.allow_content([[fault.title, fault.cause] for fault in catalogue()])
    press(page, "Check my work")
    expect(page.locator("#result .findings")).to_be_visible()
    reader.read(page)
    page.locator(".study-foot summary").click()
    page.locator("[formaction$=solution]").click()
    page.wait_for_url("**/diagnosis")
    visit(page, reader, page.url, "/drills")
    assert_all_marked(reader)


def test_an_exam(page, reader, server):
    reader.allow_content(exercise_titles())
    visit(page, reader, "/exam")
    press(page, "Start the clock")
    page.wait_for_url("**/exam/*/1")
    allow_attempts(reader, server)
    read_page(page, reader)
    press(page, "End the exam")
    press(page, "End and see my score")
    page.locator(".exam-tasks").wait_for()
    # The tasks are drawn at random, and some findings quote what only the grader's copy of the cluster prints.
    page.locator(".findings p").evaluate_all("found => found.forEach((item) => item.remove())")
    read_page(page, reader)
    visit(page, reader, "/exam")
    assert_all_marked(reader)


@slow
def test_a_class(new_page, page, reader, server):
    reader.allow_scenario(scenario_from_data({"version": 1, **DEMO}))
    reader.allow_content(exercise_titles())
    student = new_page(locale=CODE)
    page.goto(json.loads(Visitor(server.url).request("/api/scenarios", json.dumps(DEMO).encode()))["url"])
    press(page, "Present")
    page.locator("[data-present=start]").click()
    code = page.locator("#invite[open] .big-code").inner_text()
    reader.allow_content([drill.title for drill in drills_for(code)])
    page.keyboard.press("Escape")
    page.locator("[data-toggle=notes]").click()
    visit(student, reader, "/join", page.locator("#control input").input_value(), f"/r/{code}")

    def read_both(selector, english):
        for viewer in (page, student):
            expect(viewer.locator(selector)).to_contain_text(made_up(english))
            reader.read(viewer)

    press(page, "Ask the class")
    read_both("[data-poll]", "votes.")
    student.locator(".node[data-node=big]").click()
    read_both("[data-poll]", "1 vote.")
    press(page, "Reveal")
    read_both(".room-notices", "got it.")

    page.locator("[data-open-dialog=exercise]").dispatch_event("click")
    page.locator("[data-send-exercise] button").click()
    expect(page.locator("[data-progress] table")).to_be_visible()
    student.locator("[data-exercise] button").click()
    expect(page.locator("[data-progress]")).to_contain_text(made_up("1 started"))
    allow_attempts(reader, server)
    reader.read(page)
    visit(page, reader, f"/r/{code}/workbench", f"/r/{code}/results", "/join")
    assert_all_marked(reader)


def test_preparing_a_class(page, reader):
    for ready in ready_classes().values():
        reader.allow_content(ready.title, ready.description, [step.slide for step in ready.steps])
    reader.allow_content([[lesson.title, lesson.summary] for lesson in lessons().values()])
    reader.allow_content(list(exercise_titles().values()))
    reader.names.add("code")  # Markdown's example, between backticks
    visit(page, reader, "/teach")
    press(page, "Start a class of your own")
    page.locator("[name=title]").fill("7")
    page.keyboard.press("Enter")
    page.wait_for_url("**/prepare")

    visit(page, reader, page.url, *(f"{page.url}?kind={kind}" for kind in ("slide", "question", "file")), "/teach")
    assert_all_marked(reader)
