"""On its own, since PostgreSQL cannot change a table's rows and its columns in one transaction."""

import json
import math
from typing import Any

from django.db import migrations


def effect_of(step: Any) -> Any:
    fields = {"run": step} if isinstance(step, str) else step
    return {name: value for name, value in fields.items() if name not in ("caption", "notes")}


def find_played_steps(room: Any) -> list[int]:
    """A prepared step that was undone is not found, so it will be played again."""
    prepared = json.loads(room.packed_script).get("steps", [])[: room.script_played]
    found: list[int] = []
    for stored in room.workspace.steps.order_by("position"):
        if len(found) < len(prepared) and effect_of(json.loads(stored.data)) == effect_of(prepared[len(found)]):
            found.append(stored.position)
    return found


def order_of(frame: str) -> list[float]:
    """A step's number alone means its end."""
    return [*map(int, frame.split(".")), math.inf]


def fill_poll(poll: Any) -> None:
    """A poll that was revealed keeps the answer that its class was given. Any other is judged when it is revealed."""
    position = poll.room.position
    if poll.closed and order_of(position) >= order_of(poll.answered_at):
        poll.state, poll.revealed_at = "revealed", poll.answered_at
        poll.votes.update(is_right=False, verdict_seen=position != poll.answered_at)
        poll.votes.filter(choice__in=poll.right).update(is_right=True)
    else:
        poll.state, poll.right = "closed" if poll.closed else "open", None
    poll.save()


def fill_assignments(room: Any, attempts: Any) -> None:
    """Attempts name their round, so exercises that were taken back get their results again."""
    groups = attempts.filter(group__startswith=f"room:{room.workspace_id}:").values_list("group", "exercise_id")
    sent = {int(group.rpartition(":")[2]): exercise or "*" for group, exercise in groups}
    if room.exercise:
        sent[room.exercise_round] = room.exercise
    for number, exercise in sent.items():
        room.assignments.create(number=number, exercise=exercise)


def fill_records(apps: Any, schema_editor: Any) -> None:
    for room in apps.get_model("classroom", "Room").objects.iterator(chunk_size=10):
        room.played_at = find_played_steps(room)
        room.save(update_fields=["played_at"])
        fill_assignments(room, apps.get_model("study", "Attempt").objects)
    for poll in apps.get_model("classroom", "Poll").objects.iterator(chunk_size=10):
        fill_poll(poll)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_polls_and_exercises_as_records"), ("study", "0001_initial")]

    operations = [migrations.RunPython(fill_records)]
