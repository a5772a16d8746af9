"""The list of exercises, and starting one."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from playground.core.errors import RefusalError
from playground.core.visitors import known_visitor
from playground.links.sources import whole_scenario
from playground.study.attempts import (
    LINK_GROUP,
    latest_in_group,
    latest_practice,
    refuse_exam_task,
    running_exams,
    start_attempt,
    start_practice,
)
from playground.study.progress import StudyProgress, shared_exercises
from playground.study.views.decorators import learners_page
from simulator.exercises.catalog import exercise_scenario, exercises
from simulator.exercises.exercise import is_gradable, read_exercise
from simulator.messages import Message
from simulator.scenario import Scenario


@require_safe
@learners_page
def index(request: HttpRequest) -> HttpResponse:
    context = {
        "section": "practice",
        "page": "practice",
        "progress": StudyProgress(known_visitor(request.COOKIES)),
        "shared": shared_exercises(known_visitor(request.COOKIES)),
        "running": running_exams(request).first(),
    }
    return render(request, "study/practice.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def exercise(request: HttpRequest, name: str) -> HttpResponse:
    if name not in exercises():
        raise Http404
    refuse_exam_task(request, name)
    begun = latest_practice(request, name)
    if request.method == "POST" and (not begun or "again" in request.POST):
        begun = start_practice(request, name)
    return redirect(begun) if begun else invitation(request, exercise_scenario(name))


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def shared(request: HttpRequest, link_id: str) -> HttpResponse:
    scenario, group = whole_scenario(link_id), f"{LINK_GROUP}{link_id}"
    if not is_gradable(scenario.exercise):
        raise RefusalError(
            404, Message("This link has no checks, so it is not an exercise. Ask its author for their own link.")
        )
    if request.method == "POST":
        return redirect(start_attempt(request, scenario, group=group, again="again" in request.POST))
    begun = latest_in_group(request, group)
    return redirect(begun) if begun else invitation(request, scenario)


def invitation(request: HttpRequest, scenario: Scenario, page: str = "practice") -> HttpResponse:
    task = read_exercise(scenario.exercise).task
    context = {"section": "practice", "page": page, "title": scenario.title, "task": task}
    return render(request, "study/invitation.html", context)
