"""Starting an exam, sitting it, and its result."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from playground.core.throttle import throttle
from playground.core.visitors import known_visitor, visitor_of
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.exams import MINUTES, PASS_PERCENT, hand_in, result_of, start_exam
from playground.study.models import Exam
from playground.study.sources import numbered, open_attempt
from simulator.exercises.catalog import exercise_titles
from simulator.exercises.exercise import TOPICS

PAST_EXAMS_SHOWN = 10
EXAM_CONTEXT = {
    "section": "practice",
    "page": "exam",
    "minutes": MINUTES,
    "pass_percent": PASS_PERCENT,
    "task_count": len(TOPICS),
}


def exams_of(request: HttpRequest) -> QuerySet[Exam]:
    return Exam.objects.filter(owner=known_visitor(request.COOKIES)).order_by("-started")


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    running = exams_of(request).filter(ends__gt=timezone.now()).first()
    if request.method == "POST":
        throttle(request, "create")
        return redirect(running or start_exam(visitor_of(request)))
    ended = exams_of(request).filter(ends__lte=timezone.now())[:PAST_EXAMS_SHOWN]
    past = [(item, result_of(item)) for item in ended]
    return render(request, "study/exams.html", {**EXAM_CONTEXT, "running": running, "past": past})


@require_safe
def exam(request: HttpRequest, key: str) -> HttpResponse:
    found = get_object_or_404(exams_of(request), id=key)
    if found.seconds_left:
        return redirect("study:exam_task", key, 1)
    result, titles = result_of(found), exercise_titles()
    rows = [
        {"attempt": attempt, "topic": name, "title": titles.get(attempt.exercise_id, attempt.start.title)}
        for topic, name in TOPICS.items()
        for attempt in result.attempts
        if attempt.exercise.topic == topic
    ]
    return render(request, "study/exam_result.html", {**EXAM_CONTEXT, "result": result, "rows": rows})


@require_safe
def task(request: HttpRequest, key: str, number: int) -> HttpResponse:
    found = get_object_or_404(exams_of(request), id=key)
    if not found.seconds_left:
        return redirect(found)
    attempts = list(
        found.attempts.defer("packed_start", "workspace__start").select_related("workspace").order_by("position")
    )
    attempt = numbered(attempts, number)
    context = {
        **EXAM_CONTEXT,
        "exam": found,
        "number": number,
        "task": attempt.exercise.task,
        "points": sum(check.points for check in attempt.exercise.checks),
        "begun": [bool(item.workspace and item.workspace.step_count) for item in attempts],
    }
    options = WorkbenchOptions(exam=True, keep_url=True)
    return render_workbench(request, open_attempt(request, attempt.id), "study/exam_task.html", context, options)


@require_POST
def finish(request: HttpRequest, key: str) -> HttpResponse:
    found = get_object_or_404(exams_of(request), id=key)
    hand_in(found)
    return redirect(found)
