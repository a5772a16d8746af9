"""Works out where a presenter's key press leads. Nothing is stored here."""

import threading
from typing import NamedTuple

from cachetools import LRUCache, cached

from playground.classroom import places
from playground.classroom.models import Room
from playground.classroom.polls import UNDECIDED, open_poll, question_of
from playground.classroom.script import next_action
from playground.core.errors import RefusalError
from playground.engine import ask
from simulator.explain.narration.frames import LAST, Frame, first_frame
from simulator.messages import Message
from simulator.scenario import Step

Steps = tuple[Step, ...]


class Move(NamedTuple):
    frame: Frame
    saves: Steps = ()  # of the editor's text
    prepared: Steps = ()  # the action that is played, if any
    question: places.Question | None = None

    @property
    def steps(self) -> Steps:
        return (*self.saves, *self.prepared)


def go(room: Room, frame: Frame, saves: Steps = (), prepared: Steps = ()) -> Move:
    return Move(ask(room.workspace.scenario.then(*saves, *prepared), places.exact_frame, frame), saves, prepared)


def back(room: Room, saves: Steps) -> Move:
    return Move(ask(room.workspace.scenario, places.frame_before, room.frame))


@cached(
    LRUCache(1_000), key=lambda room: (room.workspace_id, room.workspace.revision, room.position), lock=threading.Lock()
)
def next_frame(room: Room) -> Frame | None:
    """The hub asks while the presenter talks, so the key press finds the answer here."""
    return ask(room.workspace.scenario, places.frame_after, room.frame)


def forward(room: Room, saves: Steps) -> Move:
    """The editor's text is saved just before a prepared step. Any sooner, it would take the class past the rest."""
    if frame := next_frame(room):
        return Move(frame)
    if prepared := next_action(room):
        return go(room, first_frame(room.workspace.step_count + len(saves) + 1), saves, prepared)
    return Move(room.frame)


def skip(room: Room, saves: Steps) -> Move:
    """To this step's result. If the room is already there, to the next step's result or question."""
    result = go(room, Frame(room.frame.step))
    if result.frame != room.frame:
        return result
    onward = forward(room, saves)
    if ask(room.workspace.scenario.then(*onward.steps), places.prepared_question, onward.frame):
        return onward
    return go(room, Frame(onward.frame.step), onward.saves, onward.prepared)


def reveal(room: Room, saves: Steps) -> Move:
    """Towards a poll's answer, and never past it. Only "where will it go?" is worth every beat of a cycle."""
    if not (poll := room.polls.filter(state__in=UNDECIDED).order_by("asked").last()):
        return Move(room.frame)
    onward = forward(room, ())
    return onward if poll.kind == "where" else go(room, onward.frame._replace(beat=LAST), prepared=onward.prepared)


def ask_class(room: Room, saves: Steps) -> Move:
    """The next prepared question or scheduling cycle: in the steps played so far, or else in the next prepared step."""
    if poll := open_poll(room):
        return Move(poll.frame, question=question_of(poll))
    scenario = room.workspace.scenario
    if question := ask(scenario, places.next_question, room.frame):
        return Move(question.frame, question=question)
    prepared = next_action(room)
    if prepared and (question := ask(scenario.then(*saves, *prepared), places.next_question, room.frame)):
        return Move(question.frame, saves, prepared, question)
    raise RefusalError(
        409, Message("No pod is about to be scheduled. Step on, or run a command that makes one, then ask.")
    )


MOVES = {"forward": forward, "back": back, "skip": skip, "reveal": reveal, "ask": ask_class}
