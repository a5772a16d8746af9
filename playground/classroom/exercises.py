"""The exercise that a presenter has sent to the room."""

from playground.classroom.models import Room
from playground.study.catalog import exercise_scenario, exercise_titles
from playground.study.exercise import is_gradable
from simulator.scenario import Scenario

OWN = "*"  # the one that came with the presented scenario


def exercise_choices(room: Room) -> dict[str, str]:
    return ({OWN: room.script.title} if is_gradable(room.script.exercise) else {}) | exercise_titles()


def sent_scenario(room: Room) -> Scenario:
    """With its checks: never for a response."""
    return room.script if room.exercise == OWN else exercise_scenario(room.exercise)


def attempts_group(room: Room) -> str:
    return f"room:{room.workspace_id}:{room.exercise_round}"
