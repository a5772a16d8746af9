"""Trying again what was got wrong."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from playground.core.throttle import throttle
from playground.scenarios.page import WorkbenchOptions, render_workbench
from playground.study.attempts import attempts_of, own_attempt
from playground.study.mistakes import failed_tasks, task_of, try_again
from playground.study.models import Prediction
from playground.study.sources import lesson_named, numbered, predictions_in
from playground.study.views.decorators import learners_page
from playground.study.views.lessons import answer_frame, choice_in, lesson_context, resumed_source


@require_POST
@learners_page
def task(request: HttpRequest, key: str) -> HttpResponse:
    """Another tab may have solved it, or failed it again, since the list was shown."""
    wanted = task_of(own_attempt(request, key))
    failed = next((item for item in failed_tasks(attempts_of(request)) if task_of(item.attempt) == wanted), None)
    return redirect(try_again(request, failed) if failed else "study:progress")


@require_http_methods(["GET", "HEAD", "POST"])
@learners_page
def prediction(request: HttpRequest, name: str, number: int) -> HttpResponse:
    """The lesson's score keeps the first answer, so a later one is only in the address."""
    lesson = lesson_named(name)
    part, predictions = numbered(lesson.parts, number), predictions_in(request, lesson)
    if len(predictions) < number:
        return redirect("study:lesson", name)
    if request.method == "POST":
        choice = choice_in(part, request.POST)
        throttle(request, "step")
        if choice == part.answer:
            Prediction.objects.filter(id=predictions[number - 1].id).update(corrected=True)
        return redirect(f"{request.path}?choice={choice}#reveal")
    answer, frame = None, None
    if "choice" in request.GET:
        choice = choice_in(part, request.GET)
        answer, frame = Prediction(choice=choice, right=choice == part.answer), answer_frame(lesson, part)
    source = resumed_source(request, f"{'revealed' if answer else 'asked'}-{number}-{name}")
    context = {**lesson_context(lesson, predictions), "number": number, "part": part, "prediction": answer}
    options = WorkbenchOptions(keep_url=True, frame=frame)
    return render_workbench(request, source, "study/lesson_again.html", context, options)
