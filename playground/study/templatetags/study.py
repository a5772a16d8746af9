from django import template

from playground.core.markdown import render_inline, render_markdown
from playground.core.sources import Source
from simulator.exercises.exercise import is_gradable

register = template.Library()
register.filter("markdown", render_markdown)
register.filter("inline_markdown", render_inline)

OWN_SOURCES = ("workspace-", "link-")  # not a class, whose screen may be a projector


@register.inclusion_tag("study/_own_exercise.html")
def own_exercise(source: Source, shared_link: str = "") -> dict[str, object]:
    """The task of the exercise that a scenario carries, and for its author the review."""
    exercise = source.scenario.exercise if source.ref.startswith(OWN_SOURCES) else None
    task = exercise.get("task") if exercise else None
    return {
        "task": task if isinstance(task, str) else "",
        "is_author": is_gradable(exercise),
        "shared_link": shared_link,
    }
