import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from django.template import Context, Template
from django.utils import translation

from playground.classroom.lesson_classes import lesson_class
from playground.scenarios.examples import examples
from playground.study.lessons import lessons
from playground.study.reference import entries
from playground.teaching.ready import ready_classes
from scripts.compile_catalogs import languages
from scripts.extract_messages import SOURCES, extract
from scripts.translations import entries_of, fill, write_files
from simulator.content_text import ContentCatalog, paragraphs
from simulator.exercises.catalog import EXERCISES, exercise_scenario, texts_in
from simulator.exercises.drills.drill import drills_for
from simulator.exercises.drills.scenarios import drill_scenario
from simulator.exercises.exercise import read_exercise


@pytest.fixture(scope="module")
def english():
    return {domain: extract(domain) for domain in SOURCES}


@pytest.mark.parametrize("language", languages(), ids=lambda folder: folder.name)
def test_a_language_is_complete_and_up_to_date(english, language):
    faults = [
        f"{entry.file}.po: {fault}: {entry.message.id}"
        for entry in entries_of(language, english)
        for fault in entry.faults()
    ]

    assert not faults, "\n".join(["Run `make messages`, and see locale/README.md.", *faults])


def texts_of(scenario):
    yield from (scenario.title, scenario.description)
    for step in scenario.steps:
        yield from (step.caption, step.notes, step.slide)
        if question := step.question:
            yield from (question.text, question.explanation, *question.choices)
    if scenario.exercise:
        exercise = read_exercise(scenario.exercise)
        yield from (exercise.task, *exercise.hints, *(solution.note for solution in exercise.solutions))
        for check in exercise.checks:
            yield from (check.title, *(getattr(step, "caption", "") for step in check.ahead))


def test_all_built_in_text_is_recognised_as_it_is_shown(english):
    catalog = ContentCatalog({message.id: message.id for message in english["content"] if message.id})
    scenarios = [
        *examples().values(),
        *ready_classes().values(),
        *map(lesson_class, lessons().values()),
        *(entry.example for entry in entries().values()),
        *map(exercise_scenario, texts_in(EXERCISES)),
        *map(drill_scenario, drills_for("any")),
    ]
    shown = {paragraph for scenario in scenarios for text in texts_of(scenario) for paragraph in paragraphs(text)}

    assert [paragraph for paragraph in shown if catalog.paragraph(paragraph) != paragraph] == []


def catalog_of(*texts):
    catalog = Catalog()
    for text in texts:
        catalog.add(text, locations=[("a.py", 1)], auto_comments=["area"])
    return catalog


REFUSED = {
    "a parameter": ("django", "{pod} waits.", "{node} 在等待。", "loses {pod}, invents {node}"),
    "its format": ("django", ("A pod", "{count:,} pods"), "{count} 个", "loses {count:,}, invents {count}"),
    "a template's": ("django", "%(count)s left", "还剩 %(count)", "loses %(count)s, invents %"),
    "a lone brace": ("djangojs", "Saved.", "已保存{", "invents {"),
    "a tag": ("django", '<a href="/">Home</a>', "<a>首页</a>", 'loses <a href="/">, invents <a>'),
    "a placeholder": ("content", "Drain <a>.", "腾空节点。", "loses <a>"),
    "code": ("content", "Set `replicas`.", "设置 `副本`。", "loses `replicas`, invents `副本`"),
}


@pytest.mark.parametrize(("domain", "text", "translation", "faults"), REFUSED.values(), ids=REFUSED)
def test_a_translation_keeps_what_is_not_words(tmp_path, domain, text, translation, faults):
    (language := tmp_path / "zh_Hans").mkdir()
    [entry] = found = entries_of(language, {domain: catalog_of(text)})

    assert fill(language, found, [f"{entry.key} {translation}"]) == [f"{entry.key}: {faults}"]
    assert list(entry.faults()) == ["missing"]


def test_changed_english_outdates_its_translation_until_an_update(tmp_path):
    language, reworded = tmp_path / "zh_Hans", {"django": catalog_of("Yes.", "Not now.")}
    first = entries_of(language, {"django": catalog_of("Yes.", "No.")})
    assert fill(language, first, [f"{first[0].key} 是。", f"{first[1].key} 否。"]) == []

    def faults():
        return {entry.message.id: list(entry.faults()) for entry in entries_of(language, reworded)}

    assert faults() == {"Yes.": [], "Not now.": ["missing"], "No.": ["outdated"]}
    write_files(language, entries_of(language, reworded), {"django/area"})
    assert faults() == {"Yes.": [], "Not now.": ["missing"]}


def test_no_template_puts_a_bare_space_between_two_sentences():
    unseen = r"(?:</?strong>|\{% (?:if|endif|else|for|empty)\b[^%]*%\})*"
    end = r'(?:[.:?]" %\}|[.:?]\{% endblocktranslate %\}|\|prose \}\})'
    start = r"(?:\{% (?:block)?translate|\{\{ [^}]*\|(?:prose|say|content))"
    join = re.compile(f"{end}{unseen} {unseen}{start}")
    templates = Path(__file__).parents[1].glob("templates/**/*.html")

    assert [path.name for path in templates if join.search(path.read_text(encoding="utf-8"))] == [], "Use {% space %}."


@pytest.mark.parametrize(("language", "between"), [("en", " "), ("zh-hans", "")])
def test_the_space_between_sentences_follows_the_language(language, between):
    with translation.override(language):
        assert Template("{% space %}").render(Context()) == between
