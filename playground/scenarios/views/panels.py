"""The tabs beside the editor, and the dialogs. Each is a fragment for htmx."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from playground.engine import ask
from playground.scenarios.forms.history import start_text
from playground.scenarios.inspecting import Facts, events_panel, new_node_dialog, node_dialog, nodes_panel, pod_dialog
from playground.scenarios.sources import assisted_source
from simulator.scenario import Scenario

CLUSTER_PANELS = {"nodes": nodes_panel, "events": events_panel}
CLUSTER_DIALOGS = {"node": node_dialog, "new-node": new_node_dialog, "pod": pod_dialog}


@require_GET
def panel(request: HttpRequest, ref: str, name: str) -> HttpResponse:
    source = assisted_source(request, ref)
    if name not in (*CLUSTER_PANELS, "steps"):
        raise Http404
    facts = ask(source.scenario, CLUSTER_PANELS[name]) if name in CLUSTER_PANELS else {"steps": source.scenario.steps}
    return render(request, f"scenarios/panels/{name}.html", facts)


@require_GET
def dialog(request: HttpRequest, ref: str, kind: str) -> HttpResponse:
    source = assisted_source(request, ref)
    name = request.GET.get("name", "")
    kind = "start" if (kind, name) == ("step", "0") else kind
    facts = dialog_facts(source.scenario, kind, name)
    template = "gone" if facts is None else kind.replace("-", "_")
    return render(request, f"scenarios/dialogs/{template}.html", {"source": source, **(facts or {})})


def dialog_facts(scenario: Scenario, kind: str, name: str) -> Facts | None:
    if kind in CLUSTER_DIALOGS:
        return ask(scenario, CLUSTER_DIALOGS[kind], name)
    if kind == "step":
        steps = {str(number): step for number, step in enumerate(scenario.steps, 1)}
        return {"number": int(name), "step": steps[name]} if name in steps else None
    if kind == "start":
        return {"start": start_text(scenario)}
    if kind == "title":
        return {}
    raise Http404
