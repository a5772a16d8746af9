"""What the study pages have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from playground.study.attempts import ExamTaskError

View = Callable[..., HttpResponse]


def learners_page(view: View) -> View:
    """A page that shows or starts a learner's work. Back asks for it again, and a task of a running exam says so."""

    @wraps(view)
    @never_cache
    def page(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except ExamTaskError as error:
            context = {"section": "practice", "message": error.message, "exam": error.exam}
            return render(request, "study/exam_in_progress.html", context, status=error.status)

    return page
