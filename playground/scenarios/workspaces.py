"""Stores workspaces. A write succeeds only on the revision that its caller has seen."""

import contextlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.dispatch import Signal
from django.utils import timezone

from playground.core.errors import TOO_LARGE, RefusalError
from playground.scenarios.models import StoredStep, Workspace
from playground.storage.holdings import hold, hold_scenario
from playground.storage.packing import split
from playground.storage.quotas import check_quotas
from simulator.limits import WEB, LimitError
from simulator.messages import Message
from simulator.scenario import Scenario, Step
from simulator.scenario_file import step_to_data

T = TypeVar("T")

MOST_RETRIES = 20
LONGEST_HOLD_SECONDS = 60
HOLD_POLL_SECONDS = 0.02
BYTES_PER_ROW = 80  # of a step, beyond its text
COUNTED_EVERY = 500  # characters of steps, so that most commands need no query for the quotas

workspace_changed = Signal()  # sent after the change is stored, with `workspace`, and `is_append` if it added steps
workspace_closed = Signal()  # sent with `workspace_id`, when it is kept but may change no more

Alongside = Callable[[], object]  # stores whatever belongs in the same transaction


class StaleWorkspaceError(RefusalError):
    def __init__(self) -> None:
        super().__init__(
            409, Message("This scenario was changed in another tab. What you typed is kept: send it again.")
        )


class OvertakenError(StaleWorkspaceError):
    """Another change was stored while this one ran."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace


def retry_if_overtaken(attempt: Callable[[], T]) -> T:
    """`attempt` reads the workspace afresh.

    A retry holds the clock and the clients, by putting `clock_synced` ahead, or a slow change would never be stored.
    """
    try:
        return attempt()
    except OvertakenError as error:
        row = Workspace.objects.filter(id=error.workspace.id)
    held_until = time.time() + LONGEST_HOLD_SECONDS
    try:
        for _ in range(MOST_RETRIES):
            row.update(clock_synced=held_until)
            with contextlib.suppress(OvertakenError):
                return attempt()
    finally:
        row.filter(clock_synced=held_until).update(clock_synced=time.time())
    raise StaleWorkspaceError


def wait_while_held(workspace_id: str) -> None:
    while Workspace.objects.filter(id=workspace_id, clock_synced__gt=time.time()).exists():
        time.sleep(HOLD_POLL_SECONDS)


def create_workspace(owner: str, scenario: Scenario, origin: str = "") -> Workspace:
    start, steps = split(scenario.up_to(0)), packed(scenario.steps)
    workspace = Workspace(owner=owner, origin=origin, title=scenario.title, start=start.text, step_count=len(steps))
    with transaction.atomic():
        workspace.size = checked_size(hold_scenario(workspace, "start", start), steps, len(steps))
        workspace.save(force_insert=True)
        add_rows(workspace, 0, steps)
        if sum(map(len, steps)) >= COUNTED_EVERY:
            check_quotas(count_steps(workspace))
    return workspace


def append_steps(
    workspace: Workspace,
    new_steps: Sequence[Step],
    alongside: Alongside = lambda: None,
    *,
    is_from_client: bool = False,
) -> None:
    steps, first = packed(new_steps), workspace.step_count
    size = checked_size(workspace.size, steps, first + len(steps))
    is_count_due = size // COUNTED_EVERY > workspace.size // COUNTED_EVERY
    waited_step = workspace.scenario.steps[-1:] if workspace.waited else ()
    discarded = workspace.discarded_histories + any(step.start for step in new_steps)
    with transaction.atomic():
        save_next_revision(
            workspace,
            step_count=first + len(steps),
            size=size,
            discarded_histories=discarded,
            is_from_client=is_from_client,
        )
        for data in packed(waited_step):
            workspace.steps.filter(position=first - 1).update(data=data)
        add_rows(workspace, first, steps)
        alongside()
        if is_count_due:
            check_quotas(count_steps(workspace))
    workspace_changed.send(Workspace, workspace=workspace, is_append=True)


def rewrite(workspace: Workspace, scenario: Scenario, alongside: Alongside = lambda: None) -> None:
    start, steps = split(scenario.up_to(0)), packed(scenario.steps)
    is_undo = len(steps) < workspace.step_count
    discarded = workspace.discarded_histories + (is_undo or history_of(scenario) != history_of(workspace.scenario))
    with transaction.atomic():
        save_next_revision(
            workspace,
            title=scenario.title,
            start=start.text,
            step_count=len(steps),
            rewrites=workspace.rewrites + 1,
            discarded_histories=discarded,
        )
        workspace.size = checked_size(hold_scenario(workspace, "start", start), steps, len(steps))
        workspace.save(update_fields=["size"])
        workspace.steps.all().delete()
        add_rows(workspace, 0, steps)
        alongside()
        added = count_steps(workspace)
        if not is_undo:  # which must work at a quota too
            check_quotas(added)
    workspace_changed.send(Workspace, workspace=workspace)


def history_of(scenario: Scenario) -> Scenario:
    """Without its words about itself. A wait that changes anything makes a revision, so that is left out too."""
    steps = tuple(replace(step, caption="", notes="", minutes=0, waited=0) for step in scenario.steps)
    return replace(scenario, title="", description="", digest="", steps=steps)


def count_steps(workspace: Workspace) -> int:
    """Counts them, and the undone ones, towards the quotas. Returns how many bytes they have gained."""
    done = workspace.steps.aggregate(total=Sum(Length("data") + BYTES_PER_ROW, default=0))
    undone = workspace.undone.aggregate(total=Sum("size", default=0))
    return hold(workspace, "steps", done["total"] + undone["total"])


def save_next_revision(workspace: Workspace, *, is_from_client: bool = False, **fields: object) -> None:
    if is_from_client:
        fields["client_changes"] = workspace.client_changes + 1
    else:
        fields |= {"client_changes": 0, "clock_synced": None}
    fields |= {"revision": workspace.revision + 1, "updated": timezone.now(), "waited": 0}
    if not Workspace.objects.filter(id=workspace.id, revision=workspace.revision).update(**fields):
        raise OvertakenError(workspace)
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
