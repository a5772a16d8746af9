"""The exercise that a presenter has sent to the room."""

from playground.classroom.models import Room
from simulator.exercises.catalog import exercise_scenario, exercise_titles, exercises
from simulator.exercises.exercise import TOPICS, is_gradable
from simulator.messages import Message
from simulator.scenario import Scenario

OWN = "*"  # the one that came with the presented scenario


def exercise_choices(room: Room) -> dict[str, str]:
    return ({OWN: room.script.title} if is_gradable(room.script.exercise) else {}) | exercise_titles()


def choices_by_topic(room: Room) -> dict[str, dict[str, str]]:
    topics: dict[str, dict[str, str]] = {}
    for name, title in exercise_choices(room).items():
        topic = Message("From this scenario") if name == OWN else TOPICS[exercises()[name].topic]
        topics.setdefault(topic, {})[name] = title
    return topics


def sent_scenario(room: Room) -> Scenario:
    """It includes the checks and solutions, so it must never reach a response."""
    return room.script if room.exercise == OWN else exercise_scenario(room.exercise)


def attempts_group(room: Room) -> str:
    return f"room:{room.workspace_id}:{room.exercise_round}"
