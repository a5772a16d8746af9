"""The list of lessons, and a lesson's parts."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from playground.core.errors import RefusalError
from playground.core.sources import Source
from playground.core.throttle import throttle
from playground.core.visitors import known_visitor, visitor_of
from playground.engine import ask
from playground.scenarios.change_keys import once
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.scenarios.sources import source_of, workspaces_of
from playground.study.lessons import Lesson, Part, lessons
from playground.study.models import Prediction
from playground.study.progress import StudyProgress
from playground.study.sources import lesson_named, numbered, open_lesson, predictions_in
from playground.study.views.decorators import learners_page
from simulator.explain.narration.moments import frame_after_cycles
from simulator.messages import Message


@require_safe
@learners_page
def index(request: HttpRequest) -> HttpResponse:
    context = {"section": "lessons", "page": "lessons", "progress": StudyProgress(known_visitor(request.COOKIES))}
    return render(request, "study/lessons.html", context)


@require_safe
def resume(request: HttpRequest, name: str) -> HttpResponse:
    lesson = lesson_named(name)
    answered = len(predictions_in(request, lesson))
    return redirect("study:part", name, answered + 1) if answered < len(lesson.parts) else redirect("study:try", name)


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def part(request: HttpRequest, name: str, number: int) -> HttpResponse:
    lesson = lesson_named(name)
    shown, predictions = numbered(lesson.parts, number), predictions_in(request, lesson)
    if len(predictions) < number - 1:
        return redirect("study:lesson", name)
    if request.method == "POST":
        return predict(request, lesson, number)
    prediction = predictions[number - 1] if len(predictions) >= number else None
    source = resumed_source(request, f"{'revealed' if prediction else 'asked'}-{number}-{name}")
    context = {**lesson_context(lesson, predictions), "number": number, "part": shown, "prediction": prediction}
    frame = answer_frame(lesson, shown) if prediction else None
    return render_workbench(request, source, "study/lesson.html", context, WorkbenchOptions(keep_url=True, frame=frame))


def answer_frame(lesson: Lesson, part: Part) -> str:
    step = len(part.asked.steps) + 1
    after_cycles = ask(part.revealed, frame_after_cycles, step) if lesson.skips_cycles else None
    return str(after_cycles or f"{step}.0")


def resumed_source(request: HttpRequest, key: str) -> Source:
    """A page of a lesson, with whatever this visitor has done on it."""
    source = open_lesson(request, key)
    begun = workspaces_of(request).filter(origin=source.ref).first()
    return source_of(begun) if begun else source


def choice_in(part: Part, fields: QueryDict) -> int:
    choice = next((index for index in range(len(part.choices)) if str(index) == fields.get("choice")), None)
    if choice is None:
        raise RefusalError(400, Message("Choose one of the answers first."))
    return choice


def predict(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    """Only the first answer is kept."""
    shown = lesson.parts[number - 1]
    choice = choice_in(shown, request.POST)
    throttle(request, "step")
    outcome = {"choice": choice, "right": choice == shown.answer}
    Prediction.objects.get_or_create(owner=visitor_of(request), lesson=lesson.id, part=number, defaults=outcome)
    return redirect(f"{reverse('study:part', args=[lesson.id, number])}#reveal")


@require_safe
@learners_page
def try_it(request: HttpRequest, name: str) -> HttpResponse:
    lesson = lesson_named(name)
    predictions = predictions_in(request, lesson)
    if len(predictions) < len(lesson.parts):
        return redirect("study:lesson", name)
    source = resumed_source(request, f"try-{len(lesson.parts)}-{name}")
    following = next((item for item in lessons().values() if item.number > lesson.number), None)
    context = {**lesson_context(lesson, predictions), "part": lesson.parts[-1], "following": following}
    return render_workbench(request, source, "study/lesson_try.html", context, WorkbenchOptions(keep_url=True))


def lesson_context(lesson: Lesson, predictions: list[Prediction]) -> dict[str, object]:
    outcomes = [prediction.right for prediction in predictions]
    return {
        "section": "lessons",
        "lesson": lesson,
        "answered": len(outcomes),
        "outcomes": [*outcomes, *[None] * (len(lesson.parts) - len(outcomes))],
    }


@require_POST
def restart(request: HttpRequest, name: str) -> HttpResponse:
    pages = rf"^lesson-[a-z]+-[0-9]+-{lesson_named(name).id}$"

    def store() -> str:
        Prediction.objects.filter(owner=known_visitor(request.COOKIES), lesson=name).delete()
        # What was tried stays in My scenarios, and the lesson starts clean.
        workspaces_of(request).filter(origin__regex=pages).update(origin="")
        return reverse("study:lesson", args=[name])

    return redirect(once(request, store))
