"""What a presenter does to a room. Each change is stored before it is announced or acknowledged."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from playground.classroom import places
from playground.classroom.exercises import assignment_of, exercise_sent_by
from playground.classroom.models import Room, new_code
from playground.classroom.moves import Move, Steps, go
from playground.classroom.pace import start_on_plan
from playground.classroom.polls import advance_polls, question_reached, standings_at, start_poll, withdraw_poll
from playground.classroom.script import played_count
from playground.core.notifications import notify
from playground.core.throttle import network_asking
from playground.core.visitors import visitor_of
from playground.engine import ask
from playground.links.saving import save_link
from playground.scenarios.change_keys import once
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import append_steps, create_workspace, workspace_changed, workspace_closed
from playground.stage.class_steps import opening_slide
from playground.storage.holdings import hold_scenario
from playground.storage.packing import split
from simulator.explain.narration.frames import Frame
from simulator.rest.actions import action_at
from simulator.scenario import Scenario

ROOMS_OWNER = "a room"  # matches no visitor, so a room's workspace opens only through the room


def open_new_room(request: HttpRequest, scenario: Scenario, frame: Frame, *, is_rehearsal: bool = False) -> str:
    """Returns its code. Steps after `frame` wait in the script, so what the presenter types goes in before them."""
    frame = max(frame, opening_slide(scenario) or frame)
    played = replace(scenario.up_to(frame.step), exercise=None)
    question = ask(played, places.prepared_question, frame._replace(step=len(played.steps)))
    position, script, steps = ask(played, places.exact_frame, frame), split(scenario), len(played.steps)

    @transaction.atomic
    def store() -> str:
        while Room.objects.filter(code=(code := new_code())).exists():
            pass
        room = Room.objects.create(
            code=code,
            network=network_asking(request),
            workspace=create_workspace(ROOMS_OWNER, played),
            packed_script=script.text,
            played_at=list(range(steps)),
            step_count=steps,
            position=str(position),
            is_rehearsal=is_rehearsal,
        )
        hold_scenario(room.workspace, "script", script)
        room.presenters.create(visitor=visitor_of(request))
        if question:
            start_poll(room, question)
        return code

    return once(request, store)


def update(room: Room, **fields: Any) -> None:
    Room.objects.filter(id=room.id).update(version=F("version") + 1, updated=timezone.now(), **fields)
    vars(room).update(fields)
    transaction.on_commit(partial(notify, f"room-{room.id}"))


def make_move(request: HttpRequest, room: Room, move: Move, **fields: Any) -> None:
    """The steps, the position, the polls and the request's key are one transaction. The engine is asked before it."""
    scenario = room.workspace.scenario.then(*move.steps)
    standings = standings_at(room, scenario, move.frame)
    question = move.question or question_reached(room, scenario, move.frame)
    if move.frame.step > room.frame.step and (exercise := exercise_sent_by(room, scenario.steps[move.frame.step - 1])):
        fields.setdefault("exercise", exercise)
    if not room.started:
        fields["started"] = start_on_plan(room, move.frame.step)
    if move.steps:
        fields["step_count"] = len(scenario.steps)
    if move.prepared:
        positions = range(len(scenario.steps) - len(move.prepared), len(scenario.steps))
        fields["played_at"] = [*room.played_at[: played_count(room)], *positions]

    def store() -> str:
        update(room, position=str(move.frame), **fields)
        advance_polls(room, standings)
        if question:
            start_poll(room, question)
        if fields.get("exercise"):
            assignment_of(room, room.exercise)
        return room.position

    if move.steps:
        append_steps(room.workspace, move.steps, partial(once, request, store))
    else:
        once(request, store)


@transaction.atomic
def withdraw(room: Room) -> None:
    update(room)
    withdraw_poll(room)


@transaction.atomic
def send_exercise(room: Room, exercise: str) -> None:
    """An empty name takes the exercise back."""
    update(room, exercise=exercise)
    if exercise:
        assignment_of(room, exercise)


def end(request: HttpRequest, room: Room, saves: Steps) -> None:
    """Going to the last frame reveals every poll. The replay is the host's, whichever device ends the class."""
    scenario = room.workspace.scenario.then(*saves)
    move = go(room, Frame(len(scenario.steps)), saves)
    make_move(request, room, move, replay=save_link(scenario, maker=room.host).id, exercise="")
    workspace_closed.send(Workspace, workspace_id=room.workspace_id)


@receiver(workspace_changed)
def follow_workspace(workspace: Workspace, is_append: bool = False, **signal: Any) -> None:
    """The presenter typed, edited or undid something."""
    if workspace.owner != ROOMS_OWNER:
        return
    room, scenario = Room.objects.get(workspace=workspace), workspace.scenario
    if is_append and workspace.step_count == room.step_count:
        return  # `make_move` stored the room with the steps, and another version would send its frame twice
    if workspace.step_count > room.step_count:
        # A client's later requests must not take the class past the pods that its first ones made.
        first = action_at(scenario.steps, room.step_count + 1).first
        frame = max(ask(scenario, places.frame_for_typed, first), room.frame)
    else:
        frame = ask(scenario, places.exact_frame, min(room.frame, Frame(workspace.step_count)))
    standings = standings_at(room, scenario, frame)
    moved = {} if frame == room.frame else {"position": str(frame)}  # another device may have moved on meanwhile
    with transaction.atomic():
        update(room, step_count=workspace.step_count, **moved)
        advance_polls(room, standings)
