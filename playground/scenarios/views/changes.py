"""The routes that change a scenario, and Tab completion. They answer in JSON."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from playground.core.errors import RefusalError
from playground.core.sources import open_source
from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.changes import Bench, State
from playground.scenarios.forms.base import RewriteForm, StepForm, first_error
from playground.scenarios.forms.history import REWRITE_FORMS
from playground.scenarios.forms.steps import STEP_FORMS, TypedForm
from playground.scenarios.screen import complete_line, split_typed
from playground.scenarios.workspaces import StaleWorkspaceError
from simulator.scenario import Step

LONGEST_COMPLETED_LINE = 10_000


@require_POST
def change(request: HttpRequest, ref: str, action: str) -> HttpResponse:
    bench = Bench(request, open_source(request, ref))
    form_class = STEP_FORMS.get(action) or (REWRITE_FORMS.get(action) if bench.source.assisted else None)
    if form_class is None:
        raise Http404
    throttle(request, "step")
    form = form_class(request.POST, request.FILES)
    if not form.is_valid():
        raise RefusalError(400, first_error(form))
    try:
        return JsonResponse(perform(bench, form))
    except StaleWorkspaceError as error:
        present = Bench(request, open_source(request, ref)).state()
        return JsonResponse({"error": error.message, "state": present}, status=error.status)


def perform(bench: Bench, form: StepForm | RewriteForm) -> State:
    given = form.cleaned_data
    if given["revision"] != bench.revision:
        raise StaleWorkspaceError
    if isinstance(form, RewriteForm):
        return bench.rewrite(form.rewritten(bench.source.scenario))
    if isinstance(form, TypedForm):
        commands, unfinished = ask(bench.source.scenario, split_typed, given["typed"])
        return bench.take([*given["saves"], *(Step(run=line) for line in commands)], unfinished=unfinished)
    return bench.take([*given["saves"], *form.new_steps()])


@require_POST
def complete(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = open_source(request, ref).scenario
    return JsonResponse(ask(scenario, complete_line, request.POST.get("line", "")[:LONGEST_COMPLETED_LINE]))
