"""Exercises: the list, an attempt with its hints and checks, and replays."""

from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from playground.core.errors import RefusalError
from playground.core.throttle import throttle
from playground.core.visitors import known_visitor
from playground.engine import ask
from playground.links.sources import whole_scenario
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.attempts import (
    attempts_of,
    grade_attempt,
    latest_practice,
    own_attempt,
    start_attempt,
    start_practice,
)
from playground.study.models import Attempt
from playground.study.progress import StudyProgress
from playground.study.sources import may_see_solutions, numbered, open_attempt, open_replay
from simulator.exercises.catalog import exercise_scenario, exercises
from simulator.exercises.checks.context import TimelinePosition
from simulator.exercises.exercise import TOPICS, is_gradable, read_exercise
from simulator.explain.narration.frames import Frame
from simulator.explain.narration.moments import cycle_frames
from simulator.messages import Message
from simulator.scenario import Scenario
from simulator.simulation import Simulation

LINK_GROUP = "link:"


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {"section": "practice", "page": "practice", "progress": StudyProgress(known_visitor(request.COOKIES))}
    return render(request, "study/practice.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def exercise(request: HttpRequest, name: str) -> HttpResponse:
    if name not in exercises():
        raise Http404
    begun = latest_practice(request, name)
    if request.method == "POST" and (not begun or "again" in request.POST):
        begun = start_practice(request, name)
    return redirect(begun) if begun else invitation(request, exercise_scenario(name))


@require_http_methods(["GET", "HEAD", "POST"])
def shared(request: HttpRequest, link_id: str) -> HttpResponse:
    scenario, group = whole_scenario(link_id), f"{LINK_GROUP}{link_id}"
    if not is_gradable(scenario.exercise):
        raise RefusalError(
            404, Message("This link has no checks, so it is not an exercise. Ask its author for their own link.")
        )
    if request.method == "POST" or attempts_of(request).filter(group=group).exists():
        return redirect(start_attempt(request, scenario, group=group))
    return invitation(request, scenario)


def invitation(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    context = {"section": "practice", "title": scenario.title, "task": read_exercise(scenario.exercise).task}
    return render(request, "study/invitation.html", context)


def panel(attempt: Attempt) -> dict[str, object]:
    """Only what this learner has asked to see."""
    exercise, names = attempt.exercise, list(exercises())
    is_practice = bool(attempt.exercise_id in names and not attempt.group)
    return {
        "section": "practice",
        "attempt_id": attempt.id,
        "exam": attempt.exam,
        "topic": TOPICS.get(exercise.topic, Message("Exercise")),
        "task": exercise.task,
        "hints": exercise.hints[: attempt.hints_seen],
        "hints_left": len(exercise.hints) - attempt.hints_seen,
        "grade": attempt.grade,
        "offers_solution": offers_solution(attempt),
        "solution_is_free": may_see_solutions(attempt),
        "practised": attempt.exercise_id if is_practice else "",
        "following": names[(names.index(attempt.exercise_id) + 1) % len(names)] if is_practice else "",
    }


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
def attempt(request: HttpRequest, key: str) -> HttpResponse:
    found = own_attempt(request, key)
    if found.exam:
        return redirect(found.exam)
    return render_workbench(
        request, open_attempt(request, key), "study/attempt.html", panel(found), WorkbenchOptions(keep_url=True)
    )


def updated(request: HttpRequest, found: Attempt, fragment: str) -> HttpResponse:
    return render(request, fragment, panel(found)) if "HX-Request" in request.headers else redirect(found)


@require_POST
def check(request: HttpRequest, key: str) -> HttpResponse:
    found = practice_attempt(request, key)
    throttle(request, "search")
    grade_attempt(found)
    return updated(request, found, "study/_result.html")


@require_POST
def hint(request: HttpRequest, key: str) -> HttpResponse:
    found = practice_attempt(request, key)
    Attempt.objects.filter(id=key, hints_seen__lt=len(found.exercise.hints)).update(hints_seen=F("hints_seen") + 1)
    return updated(request, own_attempt(request, key), "study/_hints.html")


@require_POST
def give_up(request: HttpRequest, key: str) -> HttpResponse:
    if not offers_solution(practice_attempt(request, key)):
        raise Http404
    Attempt.objects.filter(id=key).update(solution_seen=True)
    return redirect("study:replay", key, "solution", 1)


@require_safe
def replay(request: HttpRequest, key: str, kind: str, number: int) -> HttpResponse:
    source, found = open_replay(request, f"{key}-{kind}-{number}"), own_attempt(request, key)
    context, frame = {**panel(found), "kind": kind, "number": number}, "1.0"
    if kind == "solution":
        context["notes"] = [solution.note for solution in found.exercise.solutions]
    elif kind == "check" and found.grade:
        context["finding"] = finding = numbered(found.grade.findings, number)
        assert finding.evidence
        frame = ask(source.scenario, frame_at, finding.evidence.moment)
    return render_workbench(request, source, "study/replay.html", context, WorkbenchOptions(frame=frame))


def frame_at(simulation: Simulation, position: TimelinePosition) -> str:
    """The frame of a finding's cycle. If a later version of the engine lacks that cycle, the step's last frame."""
    cycles = cycle_frames(simulation, position.step) if position.cycle is not None else []
    return str(
        next((frame for index, (frame, _) in enumerate(cycles) if index == position.cycle), Frame(position.step))
    )
