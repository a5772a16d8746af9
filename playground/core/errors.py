"""Every error as a sentence: a page for a browser, plain text for htmx, and JSON for the rest."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from simulator.limits import MEGABYTE, WEB, LimitError
from simulator.scenario import ScenarioError, ScenarioTooLargeError

TOO_LARGE = f"Podium's limit is {WEB.scenario_bytes // MEGABYTE} MB for a scenario."
HEADINGS = {
    400: "Podium cannot use that",
    403: "That is not yours to change",
    404: "Nothing here",
    409: "Something changed meanwhile",
    413: "That is too large",
    429: "Too many requests",
    500: "Podium made a mistake",
    503: "Podium is busy",
}


class RefusalError(Exception):
    """Raised anywhere under a view, it becomes the response. Its message is for the visitor."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message


def error_response(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    if request.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        return JsonResponse({"error": message}, status=status)
    context = {"heading": HEADINGS[status], "message": message, "status": status}
    return HttpResponse(render_to_string("error.html", context, request), status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RefusalError):
            return error_response(request, error.status, error.message)
        if isinstance(error, ScenarioError | LimitError):
            return error_response(request, 413 if isinstance(error, ScenarioTooLargeError) else 400, str(error))
        return None


def handler(status: int, message: str) -> Callable[..., HttpResponse]:
    return lambda request, exception=None, reason=None: error_response(request, status, message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_response(request, 413, TOO_LARGE)
    if isinstance(exception, DisallowedHost):
        return error_response(request, 400, "Podium is not set up for this host name. Its operator sets PODIUM_URL.")
    return error_response(request, 400, "Podium cannot read this request. Reload the page and try again.")


forbidden = handler(403, "Only its owner can do that, from the browser that made it.")
stale_form = handler(403, "This page is out of date, or the browser blocks cookies. Reload it and try again.")
not_found = handler(404, "Check the address. If it was a link or a class, its maker may have deleted it.")
server_error = handler(500, "The error is in the server's log. Your saved work is safe: go back and try again.")
