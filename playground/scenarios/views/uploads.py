"""Makes a workspace from a scenario file, or from the visitor's own cluster. A refusal leaves the form as it was."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.changes import new_workspace_once
from playground.scenarios.forms.base import first_error
from playground.scenarios.forms.uploads import ClusterForm, ScenarioUploadForm
from playground.scenarios.importing import cluster_summary, import_uploads
from playground.scenarios.scenario_text import read_scenario
from simulator.exercises.exercise import is_gradable, read_exercise
from simulator.importing.documents import DUMP_COMMAND
from simulator.limits import LimitError
from simulator.scenario import ScenarioError


def validate(request: HttpRequest, form: forms.Form) -> None:
    throttle(request, "search")
    if not form.is_valid():
        raise ScenarioError(first_error(form))


def refusal(request: HttpRequest, error: Exception) -> HttpResponse:
    return render(request, "scenarios/_refusal.html", {"message": str(error)}, status=400)


@require_POST
def upload_scenario(request: HttpRequest) -> HttpResponse:
    form = ScenarioUploadForm(request.POST, request.FILES)
    try:
        validate(request, form)
        scenario = read_scenario(form.cleaned_data["upload"])
        if is_gradable(scenario.exercise):
            read_exercise(scenario.exercise)
        ask(scenario, cluster_summary)  # one that cannot start is not stored
        return HttpResponseClientRedirect(new_workspace_once(request, scenario))
    except (ScenarioError, LimitError) as error:
        return refusal(request, error)


@require_http_methods(["GET", "HEAD", "POST"])
def own_cluster(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "scenarios/import.html", {"section": "playground", "page": "import", "command": DUMP_COMMAND}
        )
    form = ClusterForm(request.POST, request.FILES)
    try:
        validate(request, form)
        (scenario, notes), notices, legend = import_uploads(form.all_uploads, form.cleaned_data["replace_names"])
        summary = ask(scenario, cluster_summary)
        url = new_workspace_once(request, scenario)
    except (ScenarioError, LimitError) as error:
        return refusal(request, error)
    dropped = [note for note in notes if note not in notices]
    context = {"url": url, "summary": summary, "notices": notices, "dropped": dropped, "legend": legend}
    return render(request, "scenarios/_imported.html", context)
