"""`/healthz`. It is a middleware, ahead of the host and TLS checks, since a load balancer asks by address."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from playground.core.interfaces import View


def health() -> HttpResponse:
    """Redis is not asked: without it a class is slower, but nothing is lost."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")


def answer_health_checks(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        return health() if request.path == "/healthz" else get_response(request)

    return middleware
