"""My scenarios: the visitor's workspaces, and copies and downloads of any source."""

import json
from dataclasses import replace

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from playground.core.language import content, say
from playground.core.sources import open_assisted
from playground.core.throttle import throttle
from playground.scenarios.change_keys import earlier_result, once
from playground.scenarios.changes import new_workspace, new_workspace_once
from playground.scenarios.forms.base import first_error
from playground.scenarios.forms.history import TitleForm
from playground.scenarios.models import StoredStep, Workspace
from playground.scenarios.scenario_text import write_scenario
from playground.scenarios.sources import own_workspace, workspaces_of
from playground.scenarios.workspaces import rewrite
from simulator.messages import Message
from simulator.rest.actions import secrets_in
from simulator.scenario import Scenario
from simulator.scenario_file import parse_steps
from simulator.versions import NEWEST_VERSION


def holding_secrets(workspaces: QuerySet[Workspace]) -> set[str]:
    """Their ids. Only the steps that could hold one are read."""
    rows = StoredStep.objects.filter(workspace__in=workspaces, data__icontains="secret").values_list(
        "workspace", "data"
    )
    return {workspace for workspace, data in rows if secrets_in(parse_steps([json.loads(data)]))}


def render_list(request: HttpRequest, refusal: str = "") -> HttpResponse:
    workspaces = workspaces_of(request)
    context = {"section": "playground", "page": "mine", "workspaces": workspaces, "refusal": refusal}
    context["with_secrets"] = holding_secrets(workspaces)
    return render(request, "scenarios/mine.html", context, status=400 if refusal else 200)


@require_safe
@never_cache
def mine(request: HttpRequest) -> HttpResponse:
    return render_list(request)


@require_POST
def rename(request: HttpRequest, key: str) -> HttpResponse:
    workspace = own_workspace(request, key)
    throttle(request, "step")
    form = TitleForm({"revision": workspace.revision, **request.POST.dict()})
    if not form.is_valid():
        return render_list(request, first_error(form))
    rewrite(workspace, form.rewritten(workspace.scenario))
    return redirect("scenarios:mine")


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    if earlier_result(request) is None:  # a second press finds it gone
        workspace = own_workspace(request, key)
        once(request, lambda: str(workspace.delete()[0]))
    return redirect("scenarios:mine")


def copy_of(request: HttpRequest, ref: str) -> Scenario:
    """With `step`, a branch: the copy ends after that step. With `upgrade`, it is of the newest version."""
    scenario, step = open_assisted(request, ref).scenario, request.POST.get("step", "")
    if step.isdecimal() and len(step) < 10:
        title = Message("{title} (from step {number})", title=content(scenario.title), number=int(step))
        scenario = scenario.up_to(int(step))
    elif "upgrade" in request.POST:
        title = Message("{title} (version {number})", title=content(scenario.title), number=NEWEST_VERSION)
        scenario = replace(scenario, version=NEWEST_VERSION, digest="")
    else:
        title = Message("{title} (copy)", title=content(scenario.title))
    return replace(scenario, title=say(title))


@require_POST
def copy(request: HttpRequest, ref: str) -> HttpResponse:
    return redirect(new_workspace_once(request, copy_of(request, ref)))


@require_POST
def branch(request: HttpRequest, ref: str) -> HttpResponse:
    """A copy for a script, which takes the editor's unsaved text along."""
    scenario = copy_of(request, ref)
    workspace = own_workspace(request, once(request, lambda: new_workspace(request, scenario).id))
    return JsonResponse({"ref": workspace.ref, "url": workspace.get_absolute_url()})


@require_safe
def download(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = open_assisted(request, ref).scenario
    disposition = content_disposition_header(True, f"{slugify(scenario.title)[:60] or 'scenario'}.yaml")
    text = write_scenario(scenario)
    return HttpResponse(text, "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition})
