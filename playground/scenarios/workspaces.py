"""Stores workspaces. A write succeeds only on the revision that its caller has seen."""

import json
from collections.abc import Callable, Sequence

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from playground.core.errors import TOO_LARGE, RefusalError
from playground.core.packing import pack
from playground.scenarios.models import StoredStep, Workspace
from simulator.limits import WEB, LimitError
from simulator.messages import Message
from simulator.scenario import Scenario, Step
from simulator.scenario_file import step_to_data

workspace_changed = Signal()  # sent with `workspace`, after the change is stored

Alongside = Callable[[], object]  # stores whatever belongs in the same transaction


class StaleWorkspaceError(RefusalError):
    def __init__(self) -> None:
        super().__init__(
            409, Message("This scenario was changed in another tab. What you typed is kept: send it again.")
        )


def create_workspace(owner: str, scenario: Scenario, origin: str = "") -> Workspace:
    start, steps = pack(scenario.up_to(0)), packed(scenario.steps)
    size = checked_size(len(start), steps, len(steps))
    with transaction.atomic():
        workspace = Workspace.objects.create(
            owner=owner, origin=origin, title=scenario.title, start=start, step_count=len(steps), size=size
        )
        add_rows(workspace, 0, steps)
    return workspace


def append_steps(workspace: Workspace, new_steps: Sequence[Step], alongside: Alongside = lambda: None) -> None:
    steps, first = packed(new_steps), workspace.step_count
    size = checked_size(workspace.size, steps, first + len(steps))
    with transaction.atomic():
        save_next_revision(workspace, step_count=first + len(steps), size=size)
        add_rows(workspace, first, steps)
        alongside()
    workspace_changed.send(Workspace, workspace=workspace)


def rewrite(workspace: Workspace, scenario: Scenario, alongside: Alongside = lambda: None) -> None:
    start, steps = pack(scenario.up_to(0)), packed(scenario.steps)
    size = checked_size(len(start), steps, len(steps))
    with transaction.atomic():
        rewrites = workspace.rewrites + 1
        save_next_revision(
            workspace, title=scenario.title, start=start, step_count=len(steps), size=size, rewrites=rewrites
        )
        workspace.steps.all().delete()
        add_rows(workspace, 0, steps)
        alongside()
    workspace_changed.send(Workspace, workspace=workspace)


def save_next_revision(workspace: Workspace, **fields: object) -> None:
    fields |= {"revision": workspace.revision + 1, "updated": timezone.now()}
    if not Workspace.objects.filter(id=workspace.id, revision=workspace.revision).update(**fields):
        raise StaleWorkspaceError
    vars(workspace).update(fields)


def packed(steps: Sequence[Step]) -> list[str]:
    return [json.dumps(step_to_data(step), separators=(",", ":")) for step in steps]


def add_rows(workspace: Workspace, first: int, steps: list[str]) -> None:
    StoredStep.objects.bulk_create(
        StoredStep(workspace=workspace, position=position, data=data) for position, data in enumerate(steps, first)
    )


def check_step_count(count: int) -> None:
    if count > WEB.steps:
        raise LimitError(
            Message("Podium's limit is {most:,} steps in a scenario. Rewind it, or start another.", most=WEB.steps)
        )


def checked_size(before: int, steps: list[str], step_count: int) -> int:
    check_step_count(step_count)
    size = before + sum(map(len, steps))
    if size > WEB.scenario_bytes:
        raise LimitError(TOO_LARGE)
    return size
