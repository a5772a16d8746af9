"""A class's outline, with the form of one item beside it."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.forms.base import first_error
from playground.scenarios.models import Workspace
from playground.scenarios.sources import own_workspace
from playground.teaching.outcomes import outcome_of, outcomes_from
from playground.teaching.outline import KINDS, items_of, minutes_of
from playground.teaching.places import Place, needed_place, place_of
from simulator.exercises.drills.scenarios import built_in_scenario
from simulator.exercises.exercise import Exercise, is_gradable, read_exercise
from simulator.rest.actions import secrets_in
from simulator.scenario import OWN_EXERCISE, Scenario, Step


def exercise_of(scenario: Scenario, step: Step) -> Exercise | None:
    if step.exercise == OWN_EXERCISE and is_gradable(scenario.exercise):
        return read_exercise(scenario.exercise)
    try:
        built_in = built_in_scenario(step.exercise)
    except KeyError:
        return None
    return read_exercise(built_in.exercise)


def outline_context(workspace: Workspace, place: Place | None) -> dict[str, object]:
    scenario = workspace.scenario
    outcomes = ask(scenario, outcomes_from, 0)
    rows = [
        {
            "item": item,
            "outcome": outcomes[item.position],
            "lacks_exercise": item.step.exercise and not exercise_of(scenario, item.step),
        }
        for item in items_of(scenario.steps)
    ]
    return {
        "workspace": workspace,
        "rows": rows,
        "kinds": KINDS,
        "place": place,
        "current": place and place.item,
        "minutes": minutes_of(scenario.steps),
        "unaskable": sum(bool(outcome.problem) for outcome in outcomes),
        "can_undo": workspace.edits.filter(is_undone=False).exists(),
        "can_redo": workspace.edits.filter(is_undone=True).exists(),
    }


def preview_context(scenario: Scenario, position: int, step: Step) -> dict[str, object]:
    return {
        "step": step,
        "exercise": exercise_of(scenario, step),
        "outcome": ask(scenario.up_to(position).then(step), outcome_of, position + 1),
    }


@require_safe
@never_cache
def page(request: HttpRequest, key: str) -> HttpResponse:
    workspace = own_workspace(request, key)
    scenario, place = workspace.scenario, place_of(request, workspace.scenario)
    context = outline_context(workspace, place)
    context |= {"section": "teach", "scenario": scenario, "has_secrets": secrets_in(scenario.steps)}
    if place:
        item_id = place.item.id if place.item else request.GET.get("item", "")
        query = {"kind": place.kind, "item": item_id, "after": request.GET.get("after", "")}
        context |= {
            "form": place.form(scenario),
            "query": urlencode({name: value for name, value in query.items() if value}),
            "draft": item_id.partition("-")[2] or place.kind,
        }
    if place and place.item:
        context |= preview_context(scenario, place.position, place.item.step)
    return render(request, "teaching/prepare.html", context)


@require_POST
def preview(request: HttpRequest, key: str) -> HttpResponse:
    scenario = own_workspace(request, key).scenario
    throttle(request, "step")
    place = needed_place(request, scenario)
    form = place.form(scenario, request.POST)
    if not form.is_valid():
        return render(request, "teaching/_preview.html", {"unfinished": first_error(form)})
    return render(request, "teaching/_preview.html", preview_context(scenario, place.position, form.new_step()))
