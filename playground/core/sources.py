"""Where a page's scenario comes from. A ref such as `link-ID` names it, and opening it is the access check."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import Http404, HttpRequest

from playground.core.errors import RefusalError
from simulator.messages import Message
from simulator.scenario import Scenario


@dataclass(frozen=True)
class Source:
    ref: str
    scenario: Scenario  # already filtered for this visitor
    workspace: str = ""  # the id of the workspace that this visitor's changes go to; without one, a change forks
    until: str = ""  # the last frame that this visitor may see, if any is held back
    assisted: bool = True  # false in an exam or a drill: no stage, explanations or completion
    revision: int = 0  # of the workspace, when the scenario was read

    @property
    def editable(self) -> bool:
        return bool(self.workspace)


Resolver = Callable[[HttpRequest, str], Source]  # raises Http404 for what this visitor may not see

resolvers: dict[str, Resolver] = {}


def register_source(prefix: str, resolver: Resolver) -> None:
    """An app calls this in `AppConfig.ready`, for the refs `PREFIX-KEY`."""
    resolvers[prefix] = resolver


def open_source(request: HttpRequest, ref: str) -> Source:
    prefix, _, key = ref.partition("-")
    if prefix not in resolvers or not key.isprintable():
        raise Http404
    return resolvers[prefix](request, key)


def open_assisted(request: HttpRequest, ref: str) -> Source:
    """For all that an exam or a drill goes without: the stage, the tabs, and any copy that would have them."""
    source = open_source(request, ref)
    if not source.assisted:
        raise RefusalError(403, Message("Exams and drills have only the terminal and the editor."))
    return source
