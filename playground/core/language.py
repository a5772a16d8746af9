"""Shows messages in the visitor's language. Every template has the filters and tags of this module."""

import json
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.middleware.locale import LocaleMiddleware
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from playground.core.visitors import COOKIE_SECONDS
from simulator.content_text import ContentCatalog
from simulator.messages import Message, translate

SOURCE_LANGUAGE = "en"
LANGUAGES_WITHOUT_SPACES = ("zh", "ja")

register = template.Library()


class LanguageMiddleware(LocaleMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        patch_vary_headers(response, ["Cookie"])  # Django reads the switch's cookie, but names only Accept-Language
        return super().process_response(request, response)


@require_safe
def choose_language(request: HttpRequest, language: str) -> HttpResponseBase:
    """A link and not a form, so that it works on error pages, and the workbench saves its files before it leaves.

    It returns to the Referer, since a page's address changes as one works in it.
    """
    if language not in dict(settings.LANGUAGES):
        raise Http404
    page = request.headers.get("Referer", "")
    response = HttpResponseRedirect(page if url_has_allowed_host_and_scheme(page, request.get_host()) else "/")
    secure = settings.CSRF_COOKIE_SECURE
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, COOKIE_SECONDS, secure=secure, samesite="Lax")
    return response


@register.simple_tag
def script_catalog() -> str:
    """Loads the translations for static/base/i18n.js. The scripts hold the English themselves."""
    language = translation.get_language()
    if language == SOURCE_LANGUAGE:
        return ""
    return format_html('<script defer src="{}"></script>', reverse("script-catalog", args=[language]))


def serve_script_catalog(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view()(request)


@register.filter
def say(text: str) -> str:
    return translate(text, translation, content)


@register.simple_tag
def space() -> str:
    """What stands between two sentences."""
    return "" if str(translation.get_language()).startswith(LANGUAGES_WITHOUT_SPACES) else " "


@register.filter
def content(text: str, beside: str = "") -> str:
    """Translates built-in content, and leaves a user's own text alone.

    A user may well write the same choice or check as we did, so those come `beside` their question or task, and
    are translated only if it is.
    """
    if isinstance(text, Message):
        return say(text)
    catalog = content_catalog(translation.get_language())
    if not catalog or not text or (beside and catalog.translate(beside) == beside):
        return text
    return catalog.translate(text)


@cache
def content_catalog(language: str) -> ContentCatalog | None:
    path = Path(settings.LOCALE_PATHS[0], translation.to_locale(language), "LC_MESSAGES", "content.json")
    return ContentCatalog(json.loads(path.read_bytes())) if path.exists() else None
