"""The tabs beside the editor, and the dialogs. Each is a fragment for htmx."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from playground.core.sources import open_assisted
from playground.engine import ask
from playground.scenarios.forms.history import start_text
from playground.scenarios.history import render_steps_panel
from playground.scenarios.inspecting import (
    CLUSTER_DIALOGS,
    CLUSTER_PANELS,
    TemplateContext,
    dialog_template,
    render_cluster_dialog,
    render_cluster_panel,
)
from simulator.rest.actions import action_at
from simulator.scenario import Scenario


@require_GET
def panel(request: HttpRequest, ref: str, name: str) -> HttpResponse:
    source = open_assisted(request, ref)
    if name in CLUSTER_PANELS:
        return HttpResponse(ask(source.scenario, render_cluster_panel, name))
    if name == "steps":
        return HttpResponse(render_steps_panel(source))
    raise Http404


@require_GET
def dialog(request: HttpRequest, ref: str, kind: str) -> HttpResponse:
    source = open_assisted(request, ref)
    name = request.GET.get("name", "")
    if kind in CLUSTER_DIALOGS:
        return HttpResponse(ask(source.scenario, render_cluster_dialog, kind, name))
    kind = "start" if (kind, name) == ("step", "0") else kind
    context = scenario_dialog(source.scenario, kind, name)
    return render(request, dialog_template(kind, context), {"source": source, **(context or {})})


def scenario_dialog(scenario: Scenario, kind: str, name: str) -> TemplateContext | None:
    if kind == "step":
        steps = {str(number): step for number, step in enumerate(scenario.steps, 1)}
        if name not in steps:
            return None
        return {"number": int(name), "step": steps[name], "action": action_at(scenario.steps, int(name))}
    if kind == "start":
        return {"start": start_text(scenario)}
    if kind == "title":
        return {}
    raise Http404
