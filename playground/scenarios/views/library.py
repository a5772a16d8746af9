"""My scenarios: the visitor's workspaces, and copies and downloads of any source."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from playground.core.language import say
from playground.core.throttle import throttle
from playground.scenarios.changes import new_workspace_once
from playground.scenarios.forms.base import validated
from playground.scenarios.forms.history import TitleForm
from playground.scenarios.scenario_text import write_scenario
from playground.scenarios.sources import assisted_source, own_workspace, workspaces_of
from playground.scenarios.workspaces import rewrite
from simulator.messages import Message


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    context = {"section": "playground", "page": "mine", "workspaces": workspaces_of(request)}
    return render(request, "scenarios/mine.html", context)


@require_POST
def rename(request: HttpRequest, key: str) -> HttpResponse:
    workspace = own_workspace(request, key)
    throttle(request, "step")
    form = validated(TitleForm({"revision": workspace.revision, **request.POST.dict()}))
    rewrite(workspace, form.rewritten(workspace.scenario))
    return redirect("scenarios:mine")


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    own_workspace(request, key).delete()
    return redirect("scenarios:mine")


@require_POST
def copy(request: HttpRequest, ref: str) -> HttpResponse:
    """With `step`, a branch: the copy ends after that step."""
    scenario, step = assisted_source(request, ref).scenario, request.POST.get("step", "")
    if step.isdecimal() and len(step) < 10:
        title = Message("{title} (from step {number})", title=scenario.title, number=int(step))
        scenario = scenario.up_to(int(step))
    else:
        title = Message("{title} (copy)", title=scenario.title)
    return redirect(new_workspace_once(request, replace(scenario, title=say(title))))


@require_safe
def download(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = assisted_source(request, ref).scenario
    disposition = content_disposition_header(True, f"{slugify(scenario.title)[:60] or 'scenario'}.yaml")
    text = write_scenario(scenario)
    return HttpResponse(text, "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition})
