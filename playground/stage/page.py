"""How other pages put the stage on screen."""

from django.utils.safestring import SafeString, mark_safe

from playground.core.sources import Source
from playground.engine import ask
from playground.stage.scene import render_moment
from playground.stage.viewpoint import Viewpoint
from simulator.explain.narration.frames import Frame, parse_frame


def viewpoint_of(source: Source, frame: str | None) -> Viewpoint:
    """At the frame that was asked for, or else the last that this visitor may see."""
    end = Frame(len(source.scenario.steps))
    until = min(parse_frame(source.until) or end, end)
    return Viewpoint(source.ref, min(parse_frame(frame) or until, until), until)


def moment_html(source: Source, frame: str | None) -> SafeString:
    """The same for every viewer: it holds no token and nothing of the request."""
    return mark_safe(ask(source.scenario, render_moment, viewpoint_of(source, frame)))


def stage_context(source: Source, frame: str | None = None) -> dict[str, object]:
    return context_around(moment_html(source, frame), source)


def context_around(moment: SafeString, source: Source) -> dict[str, object]:
    return {"stage": {"ref": source.ref, "steps": len(source.scenario.steps), "moment": moment}}
