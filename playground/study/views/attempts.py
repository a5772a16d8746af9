"""An attempt at an exercise or a drill, with its hints and checks."""

from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from playground.core.addresses import public_url
from playground.core.errors import RefusalError
from playground.core.throttle import throttle
from playground.links.models import Link
from playground.scenarios.change_keys import once
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.attempts import (
    LINK_GROUP,
    earlier_attempt,
    exam_with_task,
    grade_attempt,
    is_grade_current,
    own_attempt,
    refuse_exam_task,
)
from playground.study.models import Attempt
from playground.study.sources import may_see_solutions, open_attempt
from playground.study.views.decorators import learners_page
from simulator.exercises.catalog import exercises
from simulator.exercises.exercise import TOPICS
from simulator.messages import Message


def attempt_context(request: HttpRequest, attempt: Attempt) -> dict[str, object]:
    """Only what this learner has asked to see."""
    exercise, names = attempt.exercise, list(exercises())
    gives_help = exam_with_task(request, attempt.exercise_id) is None
    hints = exercise.hints if gives_help else ()
    is_practice = bool(attempt.exercise_id in names and not attempt.group)
    return {
        "section": "practice",
        "attempt_id": attempt.id,
        "exam": attempt.exam,
        "drill": attempt.drill,
        "drill_url": attempt.drill and public_url(request, reverse("study:drill", args=[attempt.exercise_id])),
        "topic": TOPICS.get(exercise.topic, Message("Exercise")),
        "task": exercise.task,
        "is_repair": exercise.repair,
        "hints": hints[: attempt.hints_seen],
        "hints_left": len(hints[attempt.hints_seen :]),
        "grade": attempt.grade,
        "with_help": attempt.solved_with_help,
        "checked_revision": attempt.workspace.revision if attempt.workspace and is_grade_current(attempt) else 0,
        "offers_solution": gives_help and offers_solution(attempt),
        "solution_is_free": may_see_solutions(attempt),
        "is_practice": is_practice,
        "again_url": again_url(attempt),
        "following": names[(names.index(attempt.exercise_id) + 1) % len(names)] if is_practice else "",
    }


def again_url(attempt: Attempt) -> str:
    """Empty if the attempt came from a class, or if its exercise or link is gone."""
    if not attempt.group and attempt.drill:
        return reverse("study:drill", args=[attempt.exercise_id])
    if not attempt.group and attempt.exercise_id in exercises():
        return reverse("study:exercise", args=[attempt.exercise_id])
    link_id = attempt.group.removeprefix(LINK_GROUP)
    exists = attempt.group.startswith(LINK_GROUP) and Link.objects.filter(id=link_id).exists()
    return reverse("study:shared", args=[link_id]) if exists else ""


def offers_solution(attempt: Attempt) -> bool:
    """In a class, a student sees the solution only after finding one."""
    in_class = bool(attempt.group) and not attempt.group.startswith(LINK_GROUP)
    return bool(attempt.exercise.solutions) and (may_see_solutions(attempt) or not in_class)


def practice_attempt(request: HttpRequest, key: str) -> Attempt:
    found = own_attempt(request, key)
    if found.exam:
        raise RefusalError(403, Message("An exam has no hints or checks. Your score comes when it ends."))
    return found


@require_safe
@learners_page
def page(request: HttpRequest, key: str) -> HttpResponse:
    found = own_attempt(request, key)
    if found.exam:
        return redirect(found.exam)
    context = attempt_context(request, found) | {"earlier": earlier_attempt(request, found)}
    source, template = open_attempt(request, key), "study/drill.html" if found.drill else "study/attempt.html"
    return render_workbench(
        request, source, template, context, WorkbenchOptions(exam=not source.assisted, keep_url=True)
    )


def fragment_or_redirect(request: HttpRequest, found: Attempt, fragment: str) -> HttpResponse:
    return (
        render(request, fragment, attempt_context(request, found))
        if "HX-Request" in request.headers
        else redirect(found)
    )


@require_POST
def check(request: HttpRequest, key: str) -> HttpResponse:
    found = practice_attempt(request, key)
    throttle(request, "search")
    grade_attempt(found)
    return fragment_or_redirect(request, found, "study/_drill_result.html" if found.drill else "study/_result.html")


@require_POST
def hint(request: HttpRequest, key: str) -> HttpResponse:
    found = practice_attempt(request, key)
    refuse_exam_task(request, found.exercise_id)
    with_hints_left = Attempt.objects.filter(id=key, hints_seen__lt=len(found.exercise.hints))
    once(request, lambda: str(with_hints_left.update(hints_seen=F("hints_seen") + 1)))
    return fragment_or_redirect(request, own_attempt(request, key), "study/_hints.html")


@require_POST
@learners_page
def give_up(request: HttpRequest, key: str) -> HttpResponse:
    found = practice_attempt(request, key)
    refuse_exam_task(request, found.exercise_id)
    if not offers_solution(found):
        raise Http404
    Attempt.objects.filter(id=key).update(solution_seen=True)
    return redirect("study:diagnosis", key) if found.drill else redirect("study:replay", key, "solution", 1)
