"""The routes that change a scenario, and Tab completion. They answer in JSON."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from playground.core.language import say
from playground.core.sources import open_source
from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.changes import State, Workbench
from playground.scenarios.forms.base import RewriteForm, StepForm, validated
from playground.scenarios.forms.history import REWRITE_FORMS
from playground.scenarios.forms.open_parts import OpenPartsForm
from playground.scenarios.forms.steps import STEP_FORMS, TypedForm
from playground.scenarios.terminal import complete_line
from playground.scenarios.workspaces import StaleWorkspaceError
from simulator.limits import WEB
from simulator.scenario import Step
from simulator.shell.splitting import split_commands

LONGEST_COMPLETED_LINE = 10_000


@require_POST
def change(request: HttpRequest, ref: str, action: str) -> HttpResponse:
    source = open_source(request, ref)
    form_class = STEP_FORMS.get(action) or (REWRITE_FORMS.get(action) if source.assisted else None)
    if form_class is None:
        raise Http404
    throttle(request, "step")
    form = validated(form_class(request.POST, request.FILES))
    parts = validated(OpenPartsForm(request.POST)).parts
    try:
        return JsonResponse(perform(Workbench(request, source, parts), form))
    except StaleWorkspaceError as error:
        present = Workbench(request, open_source(request, ref), parts).state()
        return JsonResponse({"error": say(error.message), "state": present}, status=error.status)


def perform(workbench: Workbench, form: StepForm | RewriteForm) -> State:
    given = form.cleaned_data
    if given["revision"] != workbench.revision:
        raise StaleWorkspaceError
    if isinstance(form, RewriteForm):
        return workbench.rewrite(form.rewritten(workbench.source.scenario))
    if isinstance(form, TypedForm):
        commands, unfinished = split_commands(given["typed"], WEB)
        return workbench.append([*given["saves"], *(Step(run=line) for line in commands)], unfinished)
    return workbench.append([*given["saves"], *form.new_steps()])


@require_POST
def complete(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = open_source(request, ref).scenario
    return JsonResponse(ask(scenario, complete_line, request.POST.get("line", "")[:LONGEST_COMPLETED_LINE]))
