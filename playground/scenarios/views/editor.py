"""What the editor asks about its text. No scenario is involved."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from playground.core.errors import RefusalError
from playground.core.language import say
from playground.core.throttle import throttle
from playground.engine import compute
from playground.scenarios.editing.completion import options_at
from playground.scenarios.editing.snippets import insert_snippet, snippets
from simulator.manifests.checking import problems_in
from simulator.manifests.pasting import repair
from simulator.messages import Message

LONG_TEXT = 30_000
LONGEST_TEXT = 2_000_000


def text_of(request: HttpRequest, field: str) -> str:
    throttle(request, "step")
    text = request.POST.get(field, "").replace("\r\n", "\n")
    if len(text) > LONGEST_TEXT:
        raise RefusalError(413, Message("The editor's help is limited to {most:,} characters.", most=LONGEST_TEXT))
    return text


def check_text(text: str) -> dict[str, object]:
    problems = [{"line": problem.line, "message": say(problem.message)} for problem in problems_in(text)]
    repaired = repair(text) if problems else text
    return {"problems": problems, "repaired": None if repaired == text else repaired}


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    text = text_of(request, "text")
    return JsonResponse(compute(check_text, text, heavy=len(text) > LONG_TEXT))


@require_POST
def complete(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"options": options_at(text_of(request, "before"), request.POST.get("below", ""))})


@require_POST
def snippet(request: HttpRequest) -> HttpResponse:
    text, name, line = text_of(request, "text"), request.POST.get("name", ""), request.POST.get("line", "")
    if name not in snippets() or not (line.isdecimal() and len(line) < 10):
        raise Http404
    insertion = compute(insert_snippet, snippets()[name], text, int(line), heavy=len(text) > LONG_TEXT)
    return JsonResponse({**insertion._asdict(), "note": say(insertion.note)})
