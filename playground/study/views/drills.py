"""Drills: choosing a level, a drill's link, and its diagnosis. The attempt itself is like any other."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from playground.engine import ask
from playground.study.attempts import attempts_of, latest_practice, own_attempt, start_attempt
from playground.study.sources import may_see_solutions
from playground.study.views.attempts import attempt_context
from playground.study.views.decorators import learners_page
from playground.study.views.practice import invitation
from simulator.exercises.drills.diagnosis import diagnose
from simulator.exercises.drills.drill import ID_PREFIX, LEVELS, drill_named, new_drill
from simulator.exercises.drills.scenarios import drill_scenario

CONTEXT = {"section": "practice", "page": "drills"}
MOST_LISTED = 30


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def index(request: HttpRequest) -> HttpResponse:
    if (level := request.POST.get("level", "")) in LEVELS:
        new = new_drill(level)
        return redirect(start_attempt(request, drill_scenario(new), new.id))
    tried = attempts_of(request).filter(exercise_id__startswith=ID_PREFIX).order_by("-started")[:MOST_LISTED]
    return render(request, "study/drills.html", {**CONTEXT, "tried": tried})


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def drill(request: HttpRequest, name: str) -> HttpResponse:
    if not (found := drill_named(name)):
        raise Http404
    begun = latest_practice(request, name)
    if request.method == "POST" and (not begun or "again" in request.POST):
        begun = start_attempt(request, drill_scenario(found), name)
    return redirect(begun) if begun else invitation(request, drill_scenario(found), "drills")


@require_safe
@learners_page
def diagnosis(request: HttpRequest, key: str) -> HttpResponse:
    attempt = own_attempt(request, key)
    if not attempt.drill or not may_see_solutions(attempt):
        return redirect(attempt)
    diagnoses = ask(attempt.start, diagnose, attempt.drill)
    return render(
        request, "study/diagnosis.html", {**attempt_context(request, attempt), **CONTEXT, "diagnoses": diagnoses}
    )
