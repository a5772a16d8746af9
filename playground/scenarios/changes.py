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
from playground.scenarios.inspecting import render_steps_panel
from playground.scenarios.models import Workspace
from playground.scenarios.updates import OpenParts, PageUpdate, page_update
from playground.scenarios.workspaces import append_steps, check_step_count, create_workspace, rewrite
from simulator.scenario import Scenario, Step
from simulator.scenario_file import step_to_data

State = dict[str, Any]  # `WorkbenchState` in static/scenarios/types.d.ts


class Workbench:
    """The workbench during one request. A change is one engine call, and is stored only after the engine has run it."""

    def __init__(self, request: HttpRequest, source: Source, parts: OpenParts | None = None) -> None:
        self.request = request
        self.source = source
        self.parts = parts if parts and source.assisted else OpenParts()  # an exam has only the terminal and the editor
        self.workspace = get_object_or_404(Workspace, id=source.workspace) if source.editable else None

    @property
    def revision(self) -> int:
        return self.workspace.revision if self.workspace else 0

    def state(self) -> State:
        """All that a page needs to start from."""
        scenario = self.source.scenario
        return self._state_with(self._update(scenario, None), whole=True)

    def append(self, steps: Sequence[Step], unfinished: str = "") -> State:
        """Appends steps, up to the first that opens an editor."""
        since = len(self.source.scenario.steps)
        check_step_count(since + len(steps))
        update = self._update(self.source.scenario.then(*steps), since)
        if kept := steps[: update.step_count - since]:
            after = self.source.scenario.then(*kept)
            if self.workspace:
                append_steps(self.workspace, kept)
                self.source = replace(self.source, scenario=after)
            else:
                self._fork(after)
        return self._state_with(update, unfinished=unfinished)

    def rewrite(self, scenario: Scenario) -> State:
        dropped = self.source.scenario.steps[len(scenario.steps) :]
        update = self._update(scenario, None)
        if self.workspace:
            rewrite(self.workspace, scenario)
            self.source = replace(self.source, scenario=scenario)
        else:
            self._fork(scenario)
        return self._state_with(update, whole=True, dropped=[step_to_data(step) for step in dropped])

    def _update(self, scenario: Scenario, since: int | None) -> PageUpdate:
        return ask(scenario, page_update, self.source.ref, since, self.parts)

    def _state_with(self, update: PageUpdate, **fields: object) -> State:
        scenario = self.source.scenario
        # The engine never sees notes, so this tab is rendered here.
        steps_panel = {"name": "steps", "html": render_steps_panel(scenario)} if self.parts.panel == "steps" else None
        return {
            "ref": self.source.ref,
            "url": self.workspace.get_absolute_url() if self.workspace else "",
            "revision": self.revision,
            "steps": len(scenario.steps),
            "title": scenario.title,
            "kubernetes": scenario.kubernetes,
            "whole": False,
            "edit": None,
            "dropped": [],
            "unread": "",
            "unfinished": "",
            "stage": None,
            "panel": steps_panel,
            "dialog": "",
            **update.fields,
            **fields,
        }

    def _fork(self, scenario: Scenario) -> None:
        self.workspace = new_workspace(self.request, scenario, self.source.ref)
        self.source = replace(self.source, ref=self.workspace.ref, scenario=scenario, workspace=self.workspace.id)


def new_workspace(request: HttpRequest, scenario: Scenario, origin: str = "") -> Workspace:
    throttle(request, "create")
    return create_workspace(visitor_of(request), scenario, origin)
