"""Voting, and what a class may know of a poll."""

from typing import Any

from django.db import transaction
from django.db.models import Count

from playground.classroom.models import Poll, Room, Vote
from playground.core.errors import RefusalError
from simulator.messages import Message

MOST_BUTTONS = 12  # beyond that, students tap the nodes themselves


def cast_vote(room: Room, token: str, visitor: str, choice: str) -> None:
    """A second vote replaces the first."""
    with transaction.atomic():
        poll = Poll.objects.select_for_update().filter(room=room, closed=False).first()
        if poll is None or poll.token != token:
            raise RefusalError(409, Message("Voting has closed."))
        if choice not in poll.choices:
            raise RefusalError(400, Message("Choose one of the nodes, or Pending."))
        poll.votes.update_or_create(visitor=visitor, defaults={"choice": choice})


def own_vote(room: Room, visitor: str) -> dict[str, str]:
    return dict(Vote.objects.filter(poll__room=room, visitor=visitor).values_list("poll__token", "choice"))


def tally_of(poll: Poll) -> dict[str, int]:
    return dict(poll.votes.values_list("choice").annotate(Count("id")).order_by("choice"))


def public_poll(room: Room) -> dict[str, Any] | None:
    """A poll is shown during its own cycle. Its answer is included only at that cycle's last beat."""
    poll = Poll.objects.filter(room=room).first()
    if poll is None or room.frame[:2] != poll.frame[:2]:
        return None
    right = poll.right if poll.closed and room.position == poll.answered_at else None
    choices = poll.choices if len(poll.choices) <= MOST_BUTTONS else []
    return {"token": poll.token, "pod": poll.pod, "open": not poll.closed, "choices": choices, "right": right}
