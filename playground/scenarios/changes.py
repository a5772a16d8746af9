"""Changes a source: in place when it is the visitor's own, else by forking a workspace."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from playground.core.sources import Source
from playground.core.throttle import throttle
from playground.core.visitors import visitor_of
from playground.engine import ask
from playground.scenarios.models import Workspace
from playground.scenarios.screen import first_edit, screen_since
from playground.scenarios.workspaces import append_steps, check_step_count, create_workspace, rewrite
from simulator.scenario import Scenario, Step
from simulator.scenario_file import step_to_data

State = dict[str, Any]  # what static/scenarios/session.js holds


class Bench:
    """A source, as one request sees and changes it. Nothing is stored until the engine has run it."""

    def __init__(self, request: HttpRequest, source: Source) -> None:
        self.request = request
        self.source = source
        self.workspace = get_object_or_404(Workspace, id=source.workspace) if source.editable else None

    @property
    def revision(self) -> int:
        return self.workspace.revision if self.workspace else 0

    def state(self, screen: State | None = None, **news: object) -> State:
        """Without `screen`, all that a page needs to start from."""
        scenario = self.source.scenario
        return {
            **(screen or ask(scenario, screen_since, None)),
            "whole": screen is None,
            "ref": self.source.ref,
            "url": self.workspace.get_absolute_url() if self.workspace else "",
            "revision": self.revision,
            "steps": len(scenario.steps),
            "title": scenario.title,
            "kubernetes": scenario.kubernetes,
            "edit": None,
            "dropped": [],
            "unread": "",
            "unfinished": "",
            **news,
        }

    def take(self, steps: Sequence[Step], **news: object) -> State:
        """Appends steps, up to the first that opens an editor. The lines after that one are handed back."""
        before = self.source.scenario
        since = len(before.steps)
        check_step_count(since + len(steps))
        if opened := ask(before.then(*steps), first_edit, since):
            index, edit = opened
            # Without a file to write, the line runs again with the saved text, so it must not have run before.
            line = None if edit.path else steps[index].run
            news |= {"edit": {**edit._asdict(), "line": line}, "unread": "\n".join(s.run for s in steps[index + 1 :])}
            steps = steps[: index + 1 if edit.path else index]
        after = before.then(*steps)
        screen = ask(after, screen_since, since)
        if steps and self.workspace:
            append_steps(self.workspace, steps)
            self.source = replace(self.source, scenario=after)
        elif steps:
            self.fork(after)
        return self.state(screen, **news)

    def rewrite(self, scenario: Scenario) -> State:
        dropped = self.source.scenario.steps[len(scenario.steps) :]
        screen = ask(scenario, screen_since, None)
        if self.workspace:
            rewrite(self.workspace, scenario)
            self.source = replace(self.source, scenario=scenario)
        else:
            self.fork(scenario)
        return self.state(screen, whole=True, dropped=[step_to_data(step) for step in dropped])

    def fork(self, scenario: Scenario) -> None:
        self.workspace = new_workspace(self.request, scenario, self.source.ref)
        self.source = replace(self.source, ref=self.workspace.ref, scenario=scenario, workspace=self.workspace.id)


def new_workspace(request: HttpRequest, scenario: Scenario, origin: str = "") -> Workspace:
    throttle(request, "create")
    return create_workspace(visitor_of(request), scenario, origin)
