"""What a presenter does to a room. Each change is stored before it is announced or acknowledged."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone

from playground.classroom import places
from playground.classroom.models import Poll, Room, new_code
from playground.classroom.notifications import notify_hubs
from playground.core.errors import RefusalError
from playground.engine import ask
from playground.links.saving import save_link
from playground.scenarios.models import Workspace
from playground.scenarios.workspaces import append_steps, create_workspace, workspace_changed
from playground.storage.holdings import hold_scenario
from playground.storage.packing import split
from simulator.explain.narration.frames import Frame, first_frame
from simulator.messages import Message
from simulator.scenario import Scenario, Step

ROOMS_OWNER = "a room"  # matches no visitor, so a room's workspace opens only through the room


def open_new_room(scenario: Scenario, frame: Frame, presenter: str, network: str) -> Room:
    """Steps after `frame` wait in the script, so what the presenter types goes in before them."""
    played = replace(scenario.up_to(frame.step), exercise=None)
    position, script, steps = ask(played, places.exact_frame, frame), split(scenario), len(played.steps)
    with transaction.atomic():
        while Room.objects.filter(code=(code := new_code())).exists():
            pass
        room = Room.objects.create(
            code=code,
            network=network,
            workspace=create_workspace(ROOMS_OWNER, played),
            packed_script=script.text,
            script_played=steps,
            step_count=steps,
            position=str(position),
        )
        hold_scenario(room.workspace, "script", script)
        room.presenters.create(visitor=presenter)
    return room


def update(room: Room, **fields: Any) -> None:
    Room.objects.filter(id=room.id).update(version=F("version") + 1, updated=timezone.now(), **fields)
    vars(room).update(fields)
    transaction.on_commit(partial(notify_hubs, room.id))


def move(room: Room, frame: Frame, **fields: Any) -> None:
    """Leaving a poll's frame ends the voting."""
    with transaction.atomic():
        update(room, position=str(frame), **fields)
        Poll.objects.filter(room=room).exclude(position=str(frame)).update(closed=True)


def upcoming(room: Room) -> tuple[Step, ...]:
    return room.script.steps[room.script_played :]


def go(room: Room, frame: Frame) -> None:
    move(room, ask(room.workspace.scenario, places.exact_frame, frame))


def back(room: Room) -> None:
    move(room, ask(room.workspace.scenario, places.frame_before, room.frame))


def forward(room: Room) -> None:
    scenario = room.workspace.scenario
    if frame := ask(scenario, places.frame_after, room.frame):
        move(room, frame)
    elif steps := upcoming(room)[:1]:
        play_prepared(
            room, steps[0], ask(scenario.then(*steps), places.exact_frame, first_frame(len(scenario.steps) + 1))
        )


def skip(room: Room) -> None:
    """Goes to this step's result. If the room is already there, goes to the next step's result."""
    if ask(room.workspace.scenario, places.exact_frame, Frame(room.frame.step)) == room.frame:
        forward(room)
    go(room, Frame(room.frame.step))


def play_prepared(room: Room, step: Step, frame: Frame) -> None:
    with transaction.atomic():
        move(room, frame, script_played=room.script_played + 1, step_count=room.workspace.step_count + 1)
        append_steps(room.workspace, [step])


def ask_class(room: Room) -> None:
    """Opens a poll on the next scheduling cycle: in the steps played so far, or else in the next prepared step."""
    scenario, prepared = room.workspace.scenario, upcoming(room)[:1]
    question = ask(scenario.then(*prepared), places.next_question, room.frame)
    if question is None:
        raise RefusalError(
            409, Message("No pod is about to be scheduled. Step on, or run a command that makes one, then ask.")
        )
    with transaction.atomic():
        if question.frame.step > len(scenario.steps):
            play_prepared(room, prepared[0], question.frame)
        else:
            move(room, question.frame)
        Poll.objects.filter(room=room).delete()
        Poll.objects.create(
            room=room,
            position=str(question.frame),
            answered_at=str(question.answered_at),
            pod=question.pod,
            choices=question.choices,
            right=question.right,
        )


def send_exercise(room: Room, exercise: str) -> None:
    """An empty name withdraws the exercise."""
    update(room, exercise=exercise, exercise_round=room.exercise_round + 1)


def end(room: Room, presenter: str) -> None:
    scenario = room.workspace.scenario
    frame = ask(scenario, places.exact_frame, Frame(len(scenario.steps)))
    move(room, frame, replay=save_link(scenario, maker=presenter).id, exercise="")


@receiver(workspace_changed)
def follow_workspace(workspace: Workspace, **signal: Any) -> None:
    """The presenter typed, edited or undid something."""
    if workspace.owner != ROOMS_OWNER:
        return
    room = Room.objects.get(workspace=workspace)
    frame = room.frame
    if workspace.step_count != room.step_count:
        frame = ask(workspace.scenario, places.frame_for_typed, room.step_count + 1)
    with transaction.atomic():
        move(room, frame, step_count=workspace.step_count)
        Poll.objects.filter(room=room).delete()
