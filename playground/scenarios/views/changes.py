"""The routes that change a scenario, and Tab completion. They answer in JSON."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from playground.core.language import say
from playground.core.sources import open_source
from playground.core.throttle import throttle
from playground.engine import ask
from playground.scenarios.change_keys import earlier_result
from playground.scenarios.changes import State, StoredChange, Workbench, outcome_in
from playground.scenarios.forms.base import RewriteForm, StepForm, validated
from playground.scenarios.forms.history import HISTORY_FORMS, RedoForm
from playground.scenarios.forms.open_parts import OpenPartsForm
from playground.scenarios.forms.steps import STEP_FORMS
from playground.scenarios.terminal import complete_line
from playground.scenarios.workspaces import StaleWorkspaceError, retry_if_overtaken

LONGEST_COMPLETED_LINE = 10_000

AnyChangeForm = StepForm | RewriteForm | RedoForm


@require_POST
def change(request: HttpRequest, ref: str, action: str) -> HttpResponse:
    source = open_source(request, ref)
    form_class = STEP_FORMS.get(action) or (HISTORY_FORMS.get(action) if source.assisted else None)
    if form_class is None:
        raise Http404
    throttle(request, "step")
    form = validated(form_class(request.POST, request.FILES))
    parts = validated(OpenPartsForm(request.POST)).parts
    unused = [source]  # a retry opens it again

    def attempt() -> State:
        workbench = Workbench(request, unused.pop() if unused else open_source(request, ref), parts)
        return repeated(workbench, form) or perform(workbench, form)

    try:
        return JsonResponse(retry_if_overtaken(attempt))
    except StaleWorkspaceError as error:
        if state := repeated(Workbench(request, source, parts), form):  # it was stored while this request ran
            return JsonResponse(state)
        present = Workbench(request, open_source(request, ref), parts).state()
        return JsonResponse({"error": say(error.message), "state": present}, status=error.status)


def perform(workbench: Workbench, form: AnyChangeForm) -> State:
    if not workbench.is_current(form.cleaned_data["revision"]):
        raise StaleWorkspaceError
    is_behind = form.cleaned_data["revision"] != workbench.revision
    state = carry_out(workbench, form)
    if is_behind and not state["whole"]:
        return workbench.state() | outcome_in(state) | {"typed": state["history"]}
    return state


def carry_out(workbench: Workbench, form: AnyChangeForm) -> State:
    if isinstance(form, RewriteForm):
        return workbench.rewrite(form.rewritten(workbench.source.scenario))
    if isinstance(form, RedoForm):
        return workbench.redo(form.undone_ids)
    return workbench.append(form.all_steps(workbench.source.scenario)) | {"unfinished": form.unfinished}


def repeated(workbench: Workbench, form: AnyChangeForm) -> State | None:
    """The answer to a change that is stored already, whose first answer may have been lost."""
    request = workbench.request
    if (result := earlier_result(request)) is None:
        return None
    stored = StoredChange.parse(result)
    present = Workbench(request, open_source(request, stored.ref), workbench.parts)
    if isinstance(form, StepForm):
        steps = form.all_steps(present.source.scenario.up_to(stored.steps_before))
        return present.repeat(steps, stored.steps_before) | {"unfinished": form.unfinished}
    return present.state()


@require_POST
def complete(request: HttpRequest, ref: str) -> HttpResponse:
    scenario = open_source(request, ref).scenario
    return JsonResponse(ask(scenario, complete_line, request.POST.get("line", "")[:LONGEST_COMPLETED_LINE]))
