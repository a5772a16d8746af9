"""Shows the simulator's messages in the visitor's language. Every template has the filter `say`."""

from django import template
from django.utils import translation

from simulator.messages import translate

register = template.Library()


@register.filter
def say(text: str) -> str:
    return translate(text, translation)
