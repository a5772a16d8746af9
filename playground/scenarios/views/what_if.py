"""The dialog "What if...". Asking stores nothing. An answer becomes a workspace of its own when it is opened."""

import json
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from playground.core.language import say
from playground.core.sources import open_assisted
from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.changes import new_workspace_once
from playground.scenarios.forms.base import validated
from playground.scenarios.forms.what_if import QUESTION_FORMS, TrialForm
from playground.scenarios.what_if import render_questions
from simulator.planning.questions import plan
from simulator.scenario_file import step_to_data


@require_POST
def questions(request: HttpRequest, ref: str) -> HttpResponse:
    return JsonResponse({"html": ask(open_assisted(request, ref).scenario, render_questions)})


@require_POST
def answer(request: HttpRequest, ref: str, name: str) -> HttpResponse:
    if name not in QUESTION_FORMS:
        raise Http404
    scenario = open_assisted(request, ref).scenario
    throttle(request, "search")
    question = validated(QUESTION_FORMS[name](request.POST, request.FILES)).question()
    found = ask(scenario, plan, question, heavy=True)
    steps = [step_to_data(replace(step, caption=str(say(step.caption)))) for step in found.steps]
    context = {"answer": found, "ref": ref, "after": len(scenario.steps), "steps": json.dumps(steps)}
    return JsonResponse({"html": render_to_string("scenarios/what_if/answer.html", context, request)})


@require_POST
def open_trial(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = validated(TrialForm(request.POST)).scenario_after(open_assisted(request, ref).scenario)
    return redirect(new_workspace_once(request, scenario))
