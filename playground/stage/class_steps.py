"""How the stage shows a slide, a question with its answer, and an exercise that is sent, in the active language."""

import html
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import strip_tags

from playground.core.language import content, say
from playground.core.markdown import render_inline, render_markdown
from simulator.exercises.drills.drill import drill_named
from simulator.exercises.drills.scenarios import built_in_scenario
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.questions import PENDING, pose
from simulator.explain.narration.story import Story
from simulator.messages import Message
from simulator.scenario import Scenario, Step
from simulator.simulation import Simulation

LONGEST_FILE = 4_000


class Option(NamedTuple):
    choice: str
    label: str
    is_right: bool


class SentExercise(NamedTuple):
    title: str
    url: str


def plain(markdown: str) -> str:
    return html.unescape(strip_tags(render_inline(markdown)))


def question_text(kind: str, text: str, subject: str) -> str:
    """In Markdown."""
    if text:
        return content(text)
    if kind == "where":
        return say(Message("Where will {pod} go?", pod=subject) if subject else Message("Where will it go?"))
    if subject:
        return say(Message("How many pods of {name} will run?", name=subject))
    return say(Message("How many of the new pods will run?"))


def choice_label(kind: str, text: str, choice: str) -> str:
    return content(choice, text) if kind == "choice" else "Pending" if choice == PENDING else choice


def sent_exercise(name: str) -> SentExercise | None:
    """None unless it is built in."""
    try:
        title = built_in_scenario(name).title
    except KeyError:
        return None
    return SentExercise(title, reverse("study:drill" if drill_named(name) else "study:exercise", args=[name]))


def step_label(step: Step) -> str:
    """One line of plain text for a step."""
    if step.slide:
        return plain(content(step.slide).strip().partition("\n")[0].lstrip("#>-* ")) or say(Message("A slide"))
    if step.exercise:
        return content(sent.title if (sent := sent_exercise(step.exercise)) else Message("An exercise"))
    if step.question and step.only_shows:
        return plain(content(step.question.text))
    return say(Message("A fresh cluster")) if step.start else step.command


def opening_slide(scenario: Scenario) -> Frame | None:
    """Where a class begins, if that is not with its cluster."""
    return Frame(1) if scenario.steps and scenario.steps[0].slide else None


def class_context(simulation: Simulation, story: Story) -> dict[str, object]:
    """Empty for the moments of an ordinary step, and for those between a question and its answer."""
    number = story.frame.step
    step = simulation.timeline[number].step
    if step and step.slide:
        return {"slide": render_markdown(content(step.slide))}
    if step and step.exercise:
        return {"sends_exercise": True, "sent": sent_exercise(step.exercise)}
    is_answered = story.beats[-1].rest is not None
    if not step or not (story.is_question or is_answered) or not (posed := pose(simulation, number)):
        return {}
    kind, text = posed.question.kind, posed.question.text
    right = posed.right if is_answered else []
    files = simulation.timeline[number - 1].files
    named = [] if is_answered else [word for word in step.run.split() if word in files]
    question = {
        "kind": kind,
        "text": render_inline(question_text(kind, text, posed.subject)),
        "options": [Option(choice, choice_label(kind, text, choice), choice in right) for choice in posed.choices],
        "right": [choice_label(kind, text, choice) for choice in right],
        "problem": posed.problem,
        "is_answered": is_answered,
        "explanation": is_answered and render_markdown(content(posed.question.explanation)),
        "files": {name: files[name][:LONGEST_FILE] for name in named[:1]},
    }
    return {"question": question}
