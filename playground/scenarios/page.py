"""Renders the workbench, for any source."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from playground.core.sources import Source
from playground.scenarios.changes import Workbench
from playground.scenarios.editing.snippets import snippets
from playground.stage.page import stage_context
from simulator.versions import KUBERNETES_VERSIONS


@dataclass(frozen=True)
class WorkbenchOptions:
    exam: bool = False  # only the terminal and a plain editor
    keep_url: bool = False  # the page finds its workspace again by itself, so a fork leaves the address alone
    frame: str | None = None  # where the stage opens when the address names no frame


def render_workbench(
    request: HttpRequest,
    source: Source,
    template: str = "scenarios/workbench.html",
    context: Mapping[str, object] | None = None,
    options: WorkbenchOptions = WorkbenchOptions(),
) -> HttpResponse:
    state = Workbench(request, source).state()
    own = {
        "section": "playground",
        "source": source,
        "bench": options,
        "screen": state.pop("screen"),
        "state": (state | {"suggestion": ""}) if options.keep_url or options.exam else state,
        "snippets": snippets(),
        "versions": KUBERNETES_VERSIONS,
    }
    stage = {} if options.exam else stage_context(source, request.GET.get("frame") or options.frame)
    response = render(request, template, {**own, **stage, **(context or {})})
    add_never_cache_headers(response)  # or Back would show the page as it was loaded, without the steps since
    return response
