"""Where a page's scenario comes from. A ref such as `link-ID` names it, and opening it is the access check."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest
from django.utils.module_loading import import_string

from playground.core.errors import RefusalError
from simulator.scenario import Scenario

# Each is `(request, key) -> Source`, and raises Http404 for what this visitor may not see.
RESOLVERS = {
    "workspace": "playground.scenarios.sources.open_workspace",
    "example": "playground.scenarios.sources.open_example",
    "link": "playground.links.sources.open_link",
    "room": "playground.classroom.sources.open_room",
    "lesson": "playground.study.sources.open_lesson",
    "attempt": "playground.study.sources.open_attempt",
    "replay": "playground.study.sources.open_replay",
    "reference": "playground.study.sources.open_reference",
}


@dataclass(frozen=True)
class Source:
    ref: str
    scenario: Scenario  # already filtered for this visitor
    workspace: str = ""  # the id of the workspace that this visitor's changes go to; without one, a change forks
    until: str = ""  # the last frame that this visitor may see, if any is held back
    assisted: bool = True  # false in an exam: no stage, explanations or completion

    @property
    def editable(self) -> bool:
        return bool(self.workspace)


def open_source(request: HttpRequest, ref: str) -> Source:
    prefix, _, key = ref.partition("-")
    if prefix not in RESOLVERS or not key.isprintable():
        raise Http404
    source: Source = import_string(RESOLVERS[prefix])(request, key)
    return source


def open_to_copy(request: HttpRequest, ref: str) -> Source:
    """For sharing and presenting, which would bring the stage into an exam."""
    source = open_source(request, ref)
    if not source.assisted:
        raise RefusalError(403, "An exam's task cannot be shared or presented while the exam runs.")
    return source
