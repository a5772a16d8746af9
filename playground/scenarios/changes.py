"""Changes a source: in place when it is the visitor's own, else by forking a workspace."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from playground.core.language import content
from playground.core.sources import Source
from playground.core.throttle import throttle
from playground.core.visitors import visitor_of
from playground.engine import ask
from playground.scenarios.change_keys import once, record_key
from playground.scenarios.history import keep_undone, render_steps_panel, undone_steps
from playground.scenarios.models import Workspace
from playground.scenarios.updates import OpenParts, PageUpdate, page_update
from playground.scenarios.workspaces import (
    OvertakenError,
    StaleWorkspaceError,
    append_steps,
    check_step_count,
    create_workspace,
    rewrite,
)
from simulator.rest.actions import secrets_in
from simulator.scenario import Scenario, Step

State = dict[str, Any]  # `WorkbenchState` in static/scenarios/types.d.ts
OUTCOME_FIELDS = ("edit", "download", "unread", "unfinished", "saved", "failed")


class StoredChange(NamedTuple):
    """What a change's key remembers."""

    ref: str
    steps_before: int

    def __str__(self) -> str:
        return f"{self.ref} {self.steps_before}"

    @classmethod
    def parse(cls, text: str) -> "StoredChange":
        ref, steps_before = text.split()
        return cls(ref, int(steps_before))


class Workbench:
    """The workbench during one request. A change is one engine call, and is stored only after the engine has run it."""

    def __init__(self, request: HttpRequest, source: Source, parts: OpenParts | None = None) -> None:
        self.request = request
        self.source = source
        self.parts = parts if parts and source.assisted else OpenParts()  # an exam has only the terminal and the editor
        self.workspace = get_object_or_404(Workspace, id=source.workspace) if source.editable else None

    @property
    def revision(self) -> int:
        return self.source.revision

    def is_current(self, revision: int) -> bool:
        """Whether only API clients have changed the workspace since then. A page need not have seen their changes."""
        workspace = self.workspace
        if workspace and workspace.revision != self.revision:
            raise OvertakenError(workspace)
        return self.revision - (workspace.client_changes if workspace else 0) <= revision <= self.revision

    def catch_up(self, revision: int, step_count: int) -> State:
        """For a page that has this revision with so many steps: only the later steps, if nothing else has changed."""
        workspace, scenario = self.workspace, self.source.scenario
        if (
            workspace
            and revision >= workspace.revision - workspace.client_changes
            and 0 <= step_count <= len(scenario.steps)
        ):
            return self._state_with(self._update(scenario, step_count))
        return self.state()

    def state(self) -> State:
        """All that a page needs to start from."""
        scenario = self.source.scenario
        return self._state_with(self._update(scenario, None), whole=True)

    def append(self, steps: Sequence[Step]) -> State:
        """Appends steps, up to the first that opens an editor."""
        since = len(self.source.scenario.steps)
        check_step_count(since + len(steps))
        update = self._update(self.source.scenario.then(*steps), since, opens_editor=True)
        if kept := steps[: update.step_count - since]:
            self._store(self.source.scenario.then(*kept), added=kept)
        return self._state_with(update)

    def repeat(self, steps: Sequence[Step], since: int) -> State:
        """Answers a second time for steps that were stored after step `since`."""
        first = self._update(self.source.scenario.up_to(since).then(*steps), since, opens_editor=True).fields
        return self.state() | outcome_in(first)

    def redo(self, undone_ids: Sequence[int]) -> State:
        steps, since = undone_steps(self.source.workspace, undone_ids), len(self.source.scenario.steps)
        check_step_count(since + len(steps))
        scenario = self.source.scenario.then(*steps)
        update = self._update(scenario, since)
        self._store(scenario, added=steps, redone_ids=undone_ids)
        return self._state_with(update)

    def rewrite(self, scenario: Scenario) -> State:
        update = self._update(scenario, None)
        self._store(scenario)
        return self._state_with(update, whole=True)

    def _update(self, scenario: Scenario, since: int | None, *, opens_editor: bool = False) -> PageUpdate:
        return ask(scenario, page_update, self.source.ref, since, self.parts, opens_editor)

    def _store(self, scenario: Scenario, added: Sequence[Step] = (), redone_ids: Sequence[int] = ()) -> None:
        """The change, its key and the history are one transaction."""
        before, workspace = self.source.scenario.steps, self.workspace

        def update_history(changed: Workspace) -> None:
            keep_undone(changed, len(scenario.steps), before[len(scenario.steps) :])
            if redone_ids:
                changed.undone.filter(id__in=redone_ids).delete()

        def fork() -> str:
            self.workspace = new_workspace(self.request, scenario, self.source.ref)
            update_history(self.workspace)
            return str(StoredChange(self.workspace.ref, len(before)))

        if workspace is None:
            once(self.request, fork)
            if self.workspace is None:  # its repeat came first
                raise StaleWorkspaceError
            self.source = replace(self.source, ref=self.workspace.ref, workspace=self.workspace.id)
        else:

            def alongside() -> None:
                update_history(workspace)
                record_key(self.request, str(StoredChange(self.source.ref, len(before))))

            if added:
                workspace.waited = before[-1].waited if before else 0  # the time at which the engine ran them
                append_steps(workspace, added, alongside)
            else:
                rewrite(workspace, scenario, alongside)
        assert self.workspace
        self.source = replace(self.source, scenario=scenario, revision=self.workspace.revision)

    def _state_with(self, update: PageUpdate, **fields: object) -> State:
        scenario = self.source.scenario
        # The engine never sees notes, so this tab is rendered here.
        steps_panel = (
            {"name": "steps", "html": render_steps_panel(self.source)} if self.parts.panel == "steps" else None
        )
        return {
            "ref": self.source.ref,
            "url": self.workspace.get_absolute_url() if self.workspace else "",
            "revision": self.revision,
            "steps": len(scenario.steps),
            "title": content(scenario.title),
            "kubernetes": scenario.kubernetes,
            "secrets": secrets_in(scenario.steps),
            "whole": False,
            "edit": None,
            "download": None,
            "unread": "",
            "unfinished": "",
            "stage": None,
            "panel": steps_panel,
            "dialog": "",
            **update.fields,
            **fields,
        }


def outcome_in(state: State) -> State:
    """What came of the change itself, as against how the scenario now stands."""
    return {name: state[name] for name in OUTCOME_FIELDS if name in state}


def new_workspace(request: HttpRequest, scenario: Scenario, origin: str = "") -> Workspace:
    throttle(request, "create")
    return create_workspace(visitor_of(request), scenario, origin)


def new_workspace_once(request: HttpRequest, scenario: Scenario, origin: str = "") -> str:
    """Returns its address. A repeated request gets that of the workspace which the first one made."""
    return once(request, lambda: new_workspace(request, scenario, origin).get_absolute_url())
