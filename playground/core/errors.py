"""Every error as a sentence: a page for a browser, plain text for htmx, and JSON for the rest."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from playground.core.language import say
from simulator.limits import MEGABYTE, WEB, LimitError
from simulator.messages import Message
from simulator.scenario import ScenarioError, ScenarioTooLargeError

TOO_LARGE = Message("Podium's limit is {size} MB for a scenario.", size=WEB.scenario_bytes // MEGABYTE)
HEADINGS = {
    400: Message("Podium cannot use that"),
    403: Message("That is not yours to change"),
    404: Message("Nothing here"),
    409: Message("Something changed meanwhile"),
    413: Message("That is too large"),
    429: Message("Too many requests"),
    500: Message("Podium made a mistake"),
    503: Message("Podium is busy"),
    507: Message("Podium cannot save"),
}


class RefusalError(Exception):
    """Raised anywhere under a view, it becomes the response. Its message is translated then."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message


def error_response(request: HttpRequest, status: int, message: str) -> HttpResponse:
    message = say(message)
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    if request.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        return JsonResponse({"error": message}, status=status)
    context = {"heading": say(HEADINGS[status]), "message": message, "status": status}
    return HttpResponse(render_to_string("error.html", context, request), status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RefusalError):
            return error_response(request, error.status, error.message)
        if isinstance(error, ScenarioError | LimitError):
            return error_response(request, 413 if isinstance(error, ScenarioTooLargeError) else 400, str(error))
        return None


def handler(status: int, message: Message) -> Callable[..., HttpResponse]:
    return lambda request, exception=None, reason=None: error_response(request, status, message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_response(request, 413, TOO_LARGE)
    if isinstance(exception, DisallowedHost):
        return error_response(
            request, 400, Message("Podium is not set up for this host name. Its operator sets PODIUM_URL.")
        )
    return error_response(request, 400, Message("Podium cannot read this request. Reload the page and try again."))


forbidden = handler(403, Message("Only its owner can do that, from the browser that made it."))
stale_form = handler(403, Message("This page is out of date, or the browser blocks cookies. Reload it and try again."))
not_found = handler(404, Message("Check the address. If it was a link or a class, its maker may have deleted it."))
server_error = handler(
    500, Message("The error is in the server's log. Your saved work is safe: go back and try again.")
)
