"""Who is asking. There are no accounts: a visitor is a random cookie, and only its hash is stored."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from playground.core.interfaces import View

COOKIE = "podium_visitor"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
RENEW = "podium.renew_visitor"
ACTS_FOR = "podium.acts_for"


class Principal(NamedTuple):
    """Whose limits and share a client without cookies uses, such as a visitor's kubectl. It owns nothing by this."""

    visitor: str
    browser: str


def fingerprint(secret: str) -> str:
    """What is stored in a secret's place: 64 characters."""
    return hashlib.sha256(secret.encode()).hexdigest()


def known_visitor(cookies: Mapping[str, str]) -> str:
    """The visitor's id, or "" for one who has changed nothing yet."""
    return fingerprint(cookies[COOKIE]) if cookies.get(COOKIE) else ""


def visitor_charged(request: HttpRequest) -> str:
    principal: Principal | None = request.META.get(ACTS_FOR)
    return principal.visitor if principal else known_visitor(request.COOKIES)


def visitor_of(request: HttpRequest) -> str:
    """The id to store as an owner. The response sets or renews the cookie."""
    request.COOKIES[COOKIE] = request.COOKIES.get(COOKIE) or secrets.token_urlsafe(32)
    request.META[RENEW] = True
    return known_visitor(request.COOKIES)


def is_visitor(request: HttpRequest, owner: str) -> bool:
    return bool(owner) and secrets.compare_digest(known_visitor(request.COOKIES), owner)


def remember_visitor(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.META.get(RENEW):
            token, secure = request.COOKIES[COOKIE], settings.CSRF_COOKIE_SECURE
            response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
        # Most pages differ by visitor, so no shared cache may keep one.
        response.headers.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware
