import math
import re
import threading
from collections.abc import Hashable, Mapping
from functools import cache
from typing import Any

from cachetools import LRUCache, cached
from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from playground.core.language import say
from playground.stage.class_steps import step_label
from playground.stage.plot import plot_of, slider_of
from simulator.explain.narration.wording import duration, short_name
from simulator.limits import MEGABYTE
from simulator.scheduler.report import Candidate, Preemption, SpreadTable

register = template.Library()

CODE = re.compile(r"(`[^`]+`|(?<![\w./-])[\w./-]+=[\w.:-]*\w)")

# The default plugins keep their colour from one cycle to the next.
PLUGIN_HUES = {
    "TaintToleration": 0,
    "NodeResourcesFit": 1,
    "NodeResourcesBalancedAllocation": 2,
    "NodeAffinity": 3,
    "PodTopologySpread": 4,
    "InterPodAffinity": 5,
    "ImageLocality": 6,
}


@cached(LRUCache(10 * MEGABYTE, len), lock=threading.Lock())
def rendered_part(name: str, language: str, **values: Hashable) -> str:
    return render_to_string(name, values)


@register.simple_tag
def include_cached(name: str, /, **values: Hashable) -> str:
    """Like `include ... only`. A command changes few cards and pods, so the others are not rendered again."""
    return rendered_part(name, get_language(), **values)


@register.simple_tag
@cache
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("base/icons.svg"), name)


@register.filter
def prose(sentence: str) -> str:
    """Translates and escapes a sentence, and sets as code its labels and what stands in backticks."""
    parts = enumerate(CODE.split(str(say(sentence))))
    return mark_safe(
        "".join(format_html("<code>{}</code>", part.strip("`")) if index % 2 else escape(part) for index, part in parts)
    )


@register.filter
def plugin_hue(name: str) -> int:
    return PLUGIN_HUES.get(name, len(PLUGIN_HUES))


@register.filter
def seconds_after(time: float, now: float) -> int:
    return math.ceil(time - now)


register.filter(duration)
register.filter(step_label)
register.filter(short_name)
register.filter(plot_of)
register.filter(slider_of)


@register.filter
def breakable(text: str) -> str:
    """Lets a long label, taint or plugin name wrap between its parts."""
    return mark_safe("<wbr>".join(map(escape, re.split(r"(?<=[=:/])|(?<=[a-z]{2})(?=[A-Z][a-z]{2})", text))))


@register.filter
def domain_rows(table: SpreadTable) -> list[tuple[str, int, int | None]]:
    return [(domain, count, table.skew_if_placed.get(domain)) for domain, count in sorted(table.counts.items())]


@register.filter
def at(mapping: Mapping[Any, object], key: object) -> object:
    return mapping.get(key)


@register.filter
def chosen_first(preemption: Preemption) -> list[Candidate]:
    return sorted(preemption.candidates, key=lambda candidate: candidate.node != preemption.chosen)


@register.filter
def pairs(mapping: Mapping[str, object] | None) -> list[tuple[str, object]]:
    """In a template, `mapping.items` would find a node or a label that is named "items"."""
    return list(mapping.items()) if mapping else []
