"""Shows messages in the visitor's language. Every template has the filter `say` and the tag `script_catalog`."""

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.views.i18n import JavaScriptCatalog

from simulator.messages import translate

SOURCE_LANGUAGE = "en"

register = template.Library()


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
    return translate(text, translation)
